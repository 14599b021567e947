//! Dominoes as a mode.

pub(crate) use super::console::DominoesConsole as Console;
#[cfg(feature = "gui")]
pub(crate) use super::view::View;
use super::{Dominoes, Level, coach};
use crate::engine::{Coach, Mode};
use crate::words::{phrase, words};

impl Mode for Dominoes {
    type Hint = coach::Hint;

    fn label() -> &'static str {
        phrase!("dominoes-mode")
    }

    fn coach() -> Option<Coach<Self>> {
        Some(Coach::new())
    }

    fn level_name(level: &Level) -> String {
        match level {
            Level::Beginner => words!("dominoes-level-name-beginner"),
            Level::Easy => words!("dominoes-level-name-easy"),
            Level::Standard => words!("dominoes-level-name-standard"),
            Level::Hard => words!("dominoes-level-name-hard"),
            Level::Puzzle => words!("dominoes-level-name-puzzle"),
            Level::Chain => words!("dominoes-level-name-chain"),
        }
    }
}
