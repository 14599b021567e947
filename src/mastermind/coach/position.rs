//! Clues, with the codes that fit them worked out.

use std::sync::OnceLock;

use super::finalists::Finalists;
use super::packed::{Packed, pack};
use super::split::Split;
use crate::mastermind::{Board, Clues, Reply, Row};

#[derive(Clone)]
pub(super) struct Position {
    pub(super) clues: Clues,
    /// Every code that fits the clues, in order.
    pub(super) codes: Vec<Packed>,
    /// Kept once they are found, since a review searches a position up to three times.
    pub(super) finalists: OnceLock<Finalists>,
}

impl Position {
    pub(super) fn new(clues: &Clues) -> Self {
        Self { clues: clues.clone(), codes: pack(clues.codes()), finalists: OnceLock::new() }
    }

    pub(super) fn opening(board: Board) -> Self {
        Self::new(&Clues::new(board))
    }

    pub(super) fn board(&self) -> Board {
        self.clues.board()
    }

    pub(super) fn played(&self) -> Vec<Packed> {
        pack(self.clues.rows().iter().map(|row| row.guess))
    }

    /// The position after `guess` has earned `reply`.
    pub(super) fn after(&self, guess: Packed, reply: Reply) -> Self {
        let split = Split::new(guess, &self.codes);
        let part = split.parts().find(|&(given, _)| given == reply);
        self.with(guess, reply, part.map_or(&[], |(_, codes)| codes))
    }

    /// Every position to which `guess` can lead without winning, by reply.
    pub(super) fn successors(&self, guess: Packed) -> Vec<Self> {
        Split::new(guess, &self.codes).parts().map(|(reply, codes)| self.with(guess, reply, codes)).collect()
    }

    fn with(&self, guess: Packed, reply: Reply, codes: &[Packed]) -> Self {
        let rows = self.clues.rows().iter().copied().chain([Row { guess: guess.code(), reply }]);
        Self { clues: Clues::of(self.board(), rows), codes: codes.to_vec(), finalists: OnceLock::new() }
    }

    /// Whether `guess` could be the code.
    pub(super) fn allows(&self, guess: Packed) -> bool {
        self.codes.binary_search(&guess).is_ok()
    }
}
