//! A puzzle and its refusals in words.

use std::fmt;

use super::compose::{MOST_CODES, MOST_ROWS};
use super::grid::Grid;
use super::riddle::{CodeRiddle, Mistake, Move, Refusal};
use crate::engine::{Game, Status, TextGame};
use crate::mastermind::Clues;
use crate::words::{grouped, one_of, words};

impl TextGame for CodeRiddle {
    fn situation(&self) -> String {
        let code = || self.solution().map(String::from).unwrap_or_default();
        match self.status() {
            Status::Playing => words!("mastermind-puzzle-task"),
            Status::Won => words!("mastermind-puzzle-won", code = code(), tries = self.score()),
            Status::Lost => words!("mastermind-lost-by-giving-up", secret = code()),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        match (mv, after.miss()) {
            (Move::Note(notes), _) => {
                let changed = notes.holes().filter(|hole| notes.at(hole) != self.notes().at(hole));
                match changed.only() {
                    Some(hole) => notes.told(hole),
                    None => words!("mastermind-puzzle-noted-several", count = changed.len()),
                }
            }
            (Move::Answer(_), Some((_, contradiction))) => contradiction.to_string(),
            (Move::Answer(code), None) => words!("mastermind-puzzle-fits", code),
            (Move::GiveUp, _) => words!("mastermind-gave-up"),
        }
    }

    fn spoiler_free(&self) -> String {
        crate::engine::puzzle::result_of(self)
    }
}

impl Grid {
    /// "Hole 2 is red or blue."
    pub(crate) fn told(self, hole: usize) -> String {
        words!("mastermind-puzzle-noted", hole = hole + 1, colours = one_of(self.at(hole).iter()))
    }
}

pub(super) fn background(Mistake { own_rows, played }: Mistake, clues: &Clues) -> String {
    let fault = match clues.contradiction(played).filter(|clash| clash.index < own_rows) {
        Some(clash) => words!("mastermind-puzzle-mistake-impossible", played, row = clash.index + 1),
        None => words!("mastermind-puzzle-mistake-weak", played),
    };
    let added = clues.rows().len().saturating_sub(own_rows);
    words!("mastermind-puzzle-mistake", own = own_rows, fault, added)
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Misfit(misfit) => misfit.to_string(),
            Self::TooLarge => {
                words!("mastermind-puzzle-too-large", rows = MOST_ROWS, codes = grouped(MOST_CODES))
            }
            Self::NotOneCode => words!("mastermind-puzzle-not-one-code"),
            Self::ForeignNotes(board) => words!(
                "mastermind-puzzle-foreign-notes",
                stones = board.stones(),
                letters = board.letters(),
                blank = Grid::blank(*board).to_string(),
            ),
            Self::EmptiedHole(hole) => words!("mastermind-puzzle-emptied-hole", hole = hole + 1),
            Self::Over => words!("mastermind-game-over"),
        })
    }
}
