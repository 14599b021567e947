//! Mastermind as a mode: the player guesses.

pub(crate) use super::console::MastermindConsole as Console;
#[cfg(feature = "gui")]
pub(crate) use super::view::Guessing as View;
use super::{Level, Mastermind, coach};
use crate::engine::{Coach, Mode};
use crate::words::{phrase, words};

impl Mode for Mastermind {
    type Hint = coach::Hint;

    fn label() -> &'static str {
        phrase!("mastermind-mode")
    }

    fn coach() -> Option<Coach<Self>> {
        Some(Coach::new())
    }

    fn level_name(level: &Level) -> String {
        match level {
            Level::Easy => words!("mastermind-level-name-easy"),
            Level::Medium => words!("mastermind-level-name-medium"),
            Level::Hard => words!("mastermind-level-name-hard"),
            Level::Extreme => words!("mastermind-level-name-extreme"),
            Level::Super => words!("mastermind-level-name-super"),
            Level::Bulls => words!("mastermind-level-name-bulls"),
            Level::Custom(_) => words!("mastermind-level-name-custom"),
        }
    }
}
