//! The puzzles of Dominoes as a mode.

pub(crate) use super::console::PuzzleConsole as Console;
#[cfg(feature = "gui")]
pub(crate) use crate::dominoes::view::Finding as View;
