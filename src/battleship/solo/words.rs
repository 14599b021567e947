//! The solo game in sentences.

use super::{Battleship, Move};
use crate::battleship::text::{narrate_edit, narrate_shot, placing_situation, span};
use crate::battleship::{Intel, Report, Ship};
use crate::engine::text::{TextGame, counted, listed};
use crate::engine::{Game, Status};

impl Battleship {
    /// What the computer has learned about the player, in a sentence.
    pub(crate) fn warning(&self) -> Option<String> {
        let habit = self.habits.remark()?;
        Some(format!("From your finished games, the computer expects your ships {habit}."))
    }

    fn survivors(&self) -> String {
        let told = |ship: Ship| format!("the {} {}", Ship::class(ship.length()), span(ship));
        listed(self.away.board().afloat().map(told))
    }
}

impl TextGame for Battleship {
    fn situation(&self) -> String {
        let shots = counted(self.score(), "shot", "shots");
        match (self.status(), self.own_board()) {
            (Status::Playing, None) => placing_situation(&self.placing),
            (Status::Playing, Some(_)) => {
                let (hits, needed) = (self.intel().hits().len(), self.level.rules.cell_count());
                format!("Your turn: choose a cell in enemy waters. You have {hits} of the {needed} hits.")
            }
            (Status::Won, board) => {
                let afloat = counted(board.map_or(0, |board| board.afloat().count()), "ship", "ships");
                format!("You won in {shots}, with {afloat} still afloat.")
            }
            (Status::Lost, _) => format!("You lost after {shots}. Still afloat: {}.", self.survivors()),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let latest = |shooter, intel: &Intel| {
            intel.reports().last().map(|&(cell, report)| narrate_shot(shooter, cell, report))
        };
        match mv {
            Move::Edit(edit) => narrate_edit(edit),
            Move::Ready => "The battle begins, and you shoot first.".to_owned(),
            Move::Fire(_, answer) => {
                let theirs = answer.and(after.enemy_intel()).and_then(|intel| latest("The computer", intel));
                latest("You", after.intel()).into_iter().chain(theirs).collect::<Vec<_>>().join(" ")
            }
            Move::GiveUp => "You gave up.".to_owned(),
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
