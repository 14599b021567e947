//! The solo game in sentences.

use super::{Battleship, Move};
use crate::battleship::text::{Fired, Shooter, narrate_edit, placing_situation};
use crate::battleship::{Player, Report, Ship};
use crate::engine::{Game, Status, TextGame};
use crate::words::{all_of, words};

impl Battleship {
    /// What the computer has learned about the player, in a sentence.
    pub(crate) fn warning(&self) -> Option<String> {
        Some(words!("battleship-habit-warning", habit = self.habits.clearest()?.key()))
    }
}

fn survivor(ship: Ship) -> String {
    let (length, start, end) = (ship.length(), ship.start().to_string(), ship.end().to_string());
    words!("battleship-survivor", class = Ship::class(length), length, start, end)
}

impl TextGame for Battleship {
    fn situation(&self) -> String {
        let shots = self.score();
        match (self.status(), self.own_board()) {
            (Status::Playing, None) => placing_situation(&self.placing),
            (Status::Playing, Some(_)) if self.shots_due() > 1 => {
                words!("battleship-your-salvo", due = self.shots_due())
            }
            (Status::Playing, Some(_)) => {
                let needed = self.level.rules.cell_count();
                words!("battleship-your-turn", hits = self.intel().hits().len(), needed)
            }
            (Status::Won, board) => {
                words!("battleship-won", shots, afloat = board.map_or(0, |board| board.afloat().count()))
            }
            (Status::Lost, _) => {
                let survivors = all_of(self.away.afloat().map(survivor));
                words!("battleship-lost", shots, survivors)
            }
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let fired = after.log().iter().skip(self.log().len()).map(|shot| {
            let by = if shot.by == Player::First { Shooter::You } else { Shooter::Computer };
            Fired { by, cell: shot.cell, report: shot.report }.to_string()
        });
        let is_again =
            after.log().last().is_some_and(|shot| shot.by == Player::First) && !after.status().is_over();
        let fired = Vec::from_iter(fired.chain(is_again.then(|| words!("battleship-fire-again")))).join(" ");
        match mv {
            Move::Edit(edit) => narrate_edit(edit),
            Move::Ready => words!("battleship-battle-begins"),
            Move::ReadyUnderFire(_) => words!("battleship-computer-begins", fired),
            Move::Fire(..) | Move::Volley(..) => fired,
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
