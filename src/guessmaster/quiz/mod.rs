//! The quiz: five names, three guesses each, and points for coming close.

mod coach;
mod console;
mod deal;
#[cfg(feature = "gui")]
mod lesson;
pub(crate) mod mode;
mod neighbour;
pub(crate) mod party;
pub(super) mod player;
mod round;
mod rules;
#[cfg(test)]
mod tests;
mod text;

use std::ops::RangeInclusive;

#[cfg(feature = "gui")]
pub(super) use coach::Middle;
pub(crate) use party::Gathering;
pub(super) use round::{Round, Verdict};
pub(crate) use rules::Quiz;
pub(super) use rules::{Move, QuizError};
#[cfg(feature = "gui")]
pub(super) use {neighbour::Neighbour, round::points};

use crate::engine::Mode;

/// How many names each player gets, if the pack has enough.
const NAMES: usize = 5;
pub(super) const GUESSES: usize = 3;
pub(super) const PLAYERS: RangeInclusive<usize> = 2..=6;

/// The quiz for one, or for several: they share a console and a board.
pub(crate) trait Quizzing: Mode<Move = Move> {
    fn quiz(&self) -> &Quiz;
}
