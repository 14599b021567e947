//! The solo game in sentences.

use super::{Battleship, Move};
use crate::battleship::text::{Fired, Shooter, narrate_edit, placing_situation};
use crate::battleship::{Intel, Report, Ship};
use crate::engine::{Game, Status, TextGame};
use crate::words::{all_of, words};

impl Battleship {
    /// What the computer has learned about the player, in a sentence.
    pub(crate) fn warning(&self) -> Option<String> {
        Some(words!("battleship-habit-warning", habit = self.habits.clearest()?.key()))
    }
}

fn survivor(ship: Ship) -> String {
    let class = Ship::class(ship.length());
    let start = ship.start().to_string();
    match ship.length() {
        1 => words!("battleship-survivor-on", class, cell = start),
        _ => words!("battleship-survivor-between", class, start, end = ship.end().to_string()),
    }
}

impl TextGame for Battleship {
    fn situation(&self) -> String {
        let shots = self.score();
        match (self.status(), self.own_board()) {
            (Status::Playing, None) => placing_situation(&self.placing),
            (Status::Playing, Some(_)) => {
                let needed = self.level.rules.cell_count();
                words!("battleship-your-turn", hits = self.intel().hits().len(), needed)
            }
            (Status::Won, board) => {
                words!("battleship-won", shots, afloat = board.map_or(0, |board| board.afloat().count()))
            }
            (Status::Lost, _) => {
                let survivors = all_of(self.away.board().afloat().map(survivor));
                words!("battleship-lost", shots, survivors)
            }
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let latest = |by, intel: &Intel| {
            intel.reports().last().map(|&(cell, report)| Fired { by, cell, report }.to_string())
        };
        match mv {
            Move::Edit(edit) => narrate_edit(edit),
            Move::Ready => words!("battleship-battle-begins"),
            Move::Fire(_, answer) => {
                let theirs =
                    answer.and(after.enemy_intel()).and_then(|intel| latest(Shooter::Computer, intel));
                latest(Shooter::You, after.intel()).into_iter().chain(theirs).collect::<Vec<_>>().join(" ")
            }
            Move::GiveUp => words!("battleship-gave-up"),
        }
    }

    /// The shots in the order fired, which tells nothing of where they fell.
    fn spoiler_free(&self) -> String {
        let mark = |&(_, report): &(_, Report)| match report {
            Report::Miss => '🟦',
            Report::Hit => '🟧',
            Report::Sunk(_) | Report::Wreck(_) => '🟥',
        };
        let rows = self.intel().reports().chunks(10).map(|row| row.iter().map(mark).collect::<String>());
        rows.collect::<Vec<_>>().join("\n")
    }
}
