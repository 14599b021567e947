//! The lesson: hide two ships, miss, hit, and follow two wounded ships until they sink.

use super::{Battleship, Level, Setup};
use crate::battleship::gunner::Gunner;
use crate::battleship::{Cell, Cells, Fleet, FleetRules, Ship, Spacing};
use crate::engine::lesson::{Lesson, Prompt};
use crate::engine::{Deal, DealNumber, Game, History};
use crate::words::{phrase, words};

const ENEMY: [&str; 2] = ["3 F4 down", "2 B6 across"];
/// The cells that the lesson points at: open water, and one of each ship.
const WATER: &str = "C3";
const FIRST_SHIP: &str = "F5";
const SECOND_SHIP: &str = "B6";

pub(super) const LESSON: Lesson<Battleship> = Lesson { start, topics, prompt, objection };

fn topics() -> Vec<&'static str> {
    vec![
        phrase!("battleship-topic-hide"),
        phrase!("battleship-topic-fire"),
        phrase!("battleship-topic-turns"),
        phrase!("battleship-topic-follow"),
        phrase!("battleship-topic-sink"),
    ]
}

fn start() -> Option<History<Battleship>> {
    let rules = FleetRules::new(&[3, 2], Spacing::MayTouch).ok()?;
    let ships = ENEMY.iter().map(|ship| ship.parse().ok()).collect::<Option<Vec<Ship>>>()?;
    let level = Level { rules, ..Gunner::Easy.into() };
    let setup = Setup { level, enemy: Fleet::new(&rules, ships).ok()?, seed: 1, earlier_fleets: Vec::new() };
    History::new(setup, Deal::chosen(DealNumber(0))).ok()
}

/// The hits on a ship that is still afloat.
fn wounds(game: &Battleship) -> Cells {
    game.intel().hits() - Cells::from_iter(game.intel().wrecks())
}

fn given(game: &Battleship) -> Option<Cell> {
    let open = [WATER, FIRST_SHIP, SECOND_SHIP]
        .into_iter()
        .filter_map(|cell| cell.parse().ok())
        .find(|cell| game.intel().untried().contains(*cell));
    open.filter(|_| game.placing().is_none() && wounds(game).is_empty())
}

fn prompt(game: &Battleship) -> Prompt<Battleship> {
    let cell = given(game).map(|cell| cell.to_string()).unwrap_or_default();
    let (step, text) = match (game.score(), game.intel().wrecks().len(), wounds(game).len()) {
        _ if game.status().is_over() => (5, words!("battleship-teach-done")),
        _ if game.placing().is_some() => (1, words!("battleship-teach-place")),
        (0, ..) => (2, words!("battleship-teach-fire", cell)),
        (_, 0, 0) => (3, words!("battleship-teach-miss", cell)),
        (_, 0, 1) => (4, words!("battleship-teach-hit")),
        (_, 0, _) => (4, words!("battleship-teach-line")),
        (.., 0) => (5, words!("battleship-teach-sunk", cell)),
        _ => (5, words!("battleship-teach-finish")),
    };
    Prompt { step, text, pointed: given(game).map(|cell| game.fire(cell)) }
}

fn objection(before: &Battleship, after: &Battleship) -> Option<String> {
    let &(shot, _) = after.intel().reports().get(before.intel().reports().len())?;
    match given(before) {
        Some(cell) => {
            (shot != cell).then(|| words!("battleship-teach-the-marked-cell", cell = cell.to_string()))
        }
        None => (!wounds(before).with_sides().contains(shot)).then(|| words!("battleship-teach-beside-it")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::{Edit, Move};

    #[test]
    fn firing_beside_the_hits_wins_it() {
        let unaided = |game: &Battleship| match game.placing() {
            Some(placing) if placing.docked().is_empty() => Move::Ready,
            Some(placing) => {
                Move::Edit(Edit::Arrange(Fleet::random(placing.rules(), &mut game.placing_dice())))
            }
            None => game.fire((wounds(game).with_sides() & game.intel().untried()).first().unwrap()),
        };
        assert_eq!(LESSON.walk(unaided), [1, 2, 3, 4, 5]);
    }
}
