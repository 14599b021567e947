//! Mastermind's puzzles as a mode.

pub(crate) use super::console::PuzzleConsole as Console;
#[cfg(feature = "gui")]
pub(crate) use crate::mastermind::view::Solving as View;
