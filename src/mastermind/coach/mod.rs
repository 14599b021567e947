//! The computer's play: hints with reasons, reviews and whole strategies, from [`Clues`] alone.

mod adviser;
mod deduction;
mod finalists;
mod greedy;
mod hint;
mod judgement;
mod lesson;
mod openings;
mod packed;
mod pool;
mod position;
mod reason;
mod rescue;
mod review;
mod scales;
mod search;
mod shortlist;
mod split;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;
mod text;
mod tree;

use adviser::Adviser;
pub use adviser::Basis;
pub(crate) use deduction::{Deduction, Finding};
pub use hint::{Aim, Hint};
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use openings::generate::opening_tables;
use position::Position;
pub use review::review;
pub use strategy::{SolveError, Strategy};
pub use tree::{Solution, solve};

use super::{Clues, Code, Mastermind, Move};
use crate::engine::{Cancel, Coached, History, Review, Rung};

/// The guess of [`Strategy::Best`], which takes no notice of how many rows are left. `None` if
/// cancelled, or if no code fits.
pub fn best_guess(clues: &Clues, cancel: &Cancel) -> Option<Code> {
    Some(Adviser::new(clues.board(), cancel).advise(&Position::new(clues))?.guess.code())
}

/// The coach's guess and its reason. It is [`best_guess`], unless the rows are running out and
/// another guess wins more often. The same clues get the same hint on every machine. `None` if
/// cancelled, or if there is nothing left to guess.
pub fn hint(clues: &Clues, cancel: &Cancel) -> Option<Hint> {
    if clues.is_solved() {
        return None;
    }
    let (adviser, position) = (Adviser::new(clues.board(), cancel), Position::new(clues));
    Hint::new(&adviser, &position, &adviser.advise(&position)?)
}

impl Coached for Mastermind {
    type Seat = Clues;

    fn seat(&self) -> Option<Clues> {
        self.secret().is_none().then(|| self.clues().clone())
    }

    fn advise(clues: &Clues, cancel: &Cancel) -> Option<Hint> {
        hint(clues, cancel)
    }

    fn deduce(clues: &Clues, _: &Hint, cancel: &Cancel) -> Option<Deduction> {
        Deduction::from_rows(clues, cancel)
    }

    fn tells(clues: &Clues, rung: Rung) -> bool {
        !clues.rows().is_empty() || rung == Rung::Move
    }

    fn follow(&self, hint: &Hint) -> Option<Move> {
        Some(Move::Guess(hint.guess))
    }

    fn review(history: &History<Self>, cancel: &Cancel) -> Option<Review> {
        review(history.game().clues(), cancel)
    }
}
