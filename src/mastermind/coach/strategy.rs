//! The ways to choose a guess, and the boards that each can solve.

use std::fmt;

use crate::mastermind::{Board, Code, Repeats};

/// A way to choose every guess. The first three rate each code of the board as a guess; on a tie
/// they prefer one that could be the secret, and then the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Keep the largest group of codes that could remain small. With five stones and six or eight
    /// colours it opens with RRGGB, as the published figures do.
    Knuth,
    /// Make as many different replies possible as can be.
    MostParts,
    /// Get the most information from the reply.
    Entropy,
    /// Play as hints do when rows are plenty.
    Best,
    /// Need the fewest guesses in total, proved by search.
    Optimal,
}

/// Why a whole strategy was not built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board is past the strategy's limit.
    TooLarge {
        /// The strategy asked for.
        strategy: Strategy,
        /// The board that it cannot solve.
        board: Board,
    },
    /// The caller cancelled the search.
    Cancelled,
}

impl Strategy {
    /// Every strategy, quickest to work out first.
    pub const ALL: &[Self] = &[Self::Knuth, Self::MostParts, Self::Entropy, Self::Best, Self::Optimal];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Knuth => "knuth",
            Self::MostParts => "most-parts",
            Self::Entropy => "entropy",
            Self::Best => "best",
            Self::Optimal => "optimal",
        }
    }

    /// The most codes that a board of this kind may have for [`solve`](super::solve). Only
    /// [`Optimal`](Self::Optimal) stops short of the largest board.
    pub fn limit(self, board: Board) -> usize {
        match self {
            Self::Knuth | Self::MostParts | Self::Entropy | Self::Best => {
                Board::COLOURS.end().pow(Code::MAX_STONES as u32)
            }
            // Bulls and Cows has one opening and much symmetry.
            Self::Optimal if (board.stones(), board.repeats()) == (4, Repeats::Forbidden) => 5040,
            Self::Optimal => 2401,
        }
    }

    /// Published totals for Knuth's rule on these two boards open with RRGGB, which needs fewer
    /// guesses in the end than the RRGBY that the rule itself would open with.
    pub(super) fn customary_opening(self, board: Board) -> Option<Code> {
        match (self, board.stones(), board.colours(), board.repeats()) {
            (Self::Knuth, 5, 6 | 8, Repeats::Allowed) => "RRGGB".parse().ok(),
            _ => None,
        }
    }

    /// Whether `board` is within the limit.
    pub fn accepts(self, board: Board) -> bool {
        board.code_count() <= self.limit(board)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
