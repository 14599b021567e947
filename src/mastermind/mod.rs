//! Mastermind: find a hidden row of coloured stones.
//!
//! [`Mastermind`] is the game and holds the secret. [`Clues`] is what the player sees of it, and is
//! all that the [`coach`] ever gets. In [`Reverse`] the computer breaks the player's code.

mod board;
mod clues;
pub mod coach;
mod code;
mod colour;
pub(crate) mod console;
pub(crate) mod friend;
#[cfg(feature = "gui")]
mod lesson;
mod level;
pub(crate) mod mode;
#[cfg(feature = "gui")]
mod notes;
pub(crate) mod puzzle;
mod reply;
pub(crate) mod reverse;
mod rules;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "gui")]
pub(crate) mod view;

pub use board::{Board, BoardError, Misfit, Repeats};
pub use clues::{Clues, Contradiction, Remaining, Row};
pub use code::{Code, ParseCodeError};
pub use colour::Colour;
pub use level::{Level, ParseLevelError};
pub use puzzle::puzzle;
pub use reply::{ParseReplyError, Reply};
pub use reverse::{AnswerError, Reverse, Turn};
pub use rules::{Mastermind, Move, RuleError, Setup};
