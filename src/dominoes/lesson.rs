//! The lesson: the last seven tiles of a small game, with a match, a flip, and doubles that must not wait.

use super::{Dominoes, Level, Move, Setup, Slot, Tile, Verdict};
use crate::engine::lesson::{Lesson, Prompt};
use crate::engine::{Cancel, Deal, DealNumber, Game, History};
use crate::words::{phrase, words};

const BAG: &str = "4|2 2|2 0|2 0|1 1|1 1|4 1|3 1|2  0|4 3|2 3|3 0|3 0|0 3|4 4|4";
/// How many are on the table when the lesson begins.
const LAID: u32 = 8;
/// The tiles that the lesson asks for, as they stand in the hand.
const GIVEN: [&str; 2] = ["3|2", "0|3"];

pub(super) const LESSON: Lesson<Dominoes> = Lesson { start, topics, prompt, objection };

fn topics() -> Vec<&'static str> {
    vec![
        phrase!("dominoes-topic-bag"),
        phrase!("dominoes-topic-match"),
        phrase!("dominoes-topic-flip"),
        phrase!("dominoes-topic-double"),
        phrase!("dominoes-topic-stuck"),
    ]
}

fn start() -> Option<History<Dominoes>> {
    let bag = BAG.split_whitespace().map(|tile| tile.parse().ok()).collect::<Option<_>>()?;
    let mut history = History::new(Setup::new(Level::Beginner, bag), Deal::chosen(DealNumber(0))).ok()?;
    for _ in 0..LAID {
        history.play(Move::Pickup).ok()?;
        history.play(Move::Place { slot: Slot::at(0), flip: false, refill: false }).ok()?;
    }
    Some(history)
}

fn given(game: &Dominoes) -> Option<Tile> {
    GIVEN.get(game.score().checked_sub(LAID)? as usize)?.parse().ok()
}

fn prompt(game: &Dominoes) -> Prompt<Dominoes> {
    let pointed =
        given(game).and_then(|tile| game.hand().find(tile)).map(|(slot, _)| game.placing(slot, true));
    let (step, text) = match game.score() - LAID {
        _ if game.status().is_over() => (5, words!("dominoes-teach-done")),
        _ if game.can_pick_up() => {
            return Prompt { step: 1, text: words!("dominoes-teach-bag"), pointed: Some(Move::Fill) };
        }
        0 => (2, words!("dominoes-teach-match")),
        1 => (3, words!("dominoes-teach-flip")),
        2 => (4, words!("dominoes-teach-double")),
        _ => (5, words!("dominoes-teach-finish")),
    };
    Prompt { step, text, pointed }
}

fn objection(before: &Dominoes, after: &Dominoes) -> Option<String> {
    let laid = *after.table().get(before.table().len())?;
    match given(before) {
        Some(tile) if tile != laid && tile != laid.flipped() => Some(words!("dominoes-teach-the-ringed-one")),
        _ => (after.verdict(&Cancel::new()) != Verdict::Winnable).then(|| words!("dominoes-teach-stranded")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dominoes::coach;

    #[test]
    fn only_a_double_will_do_where_the_lesson_says_so() {
        let unaided = |game: &Dominoes| {
            for (slot, tile) in
                game.hand().tiles().filter(|(_, tile)| game.fit(*tile).is_some() && prompt(game).step == 4)
            {
                assert_eq!(
                    objection(game, &game.play(&game.placing(slot, true)).unwrap()).is_none(),
                    tile.is_double()
                );
            }
            coach::suggest(&game.sight(), &Cancel::new()).unwrap().next_move().unwrap()
        };
        assert_eq!(LESSON.walk(unaided), [1, 2, 3, 4, 5]);
    }
}
