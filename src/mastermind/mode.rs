//! Mastermind as a mode: the player guesses.

pub(crate) use super::console::MastermindConsole as Console;
#[cfg(feature = "gui")]
pub(crate) use super::view::Guessing as View;
use super::{Level, Mastermind, coach};
use crate::engine::{Coach, Mode, Scoring};
use crate::words::{phrase, words};

impl Mode for Mastermind {
    type Hint = coach::Hint;
    type Fact = coach::Deduction;

    const SCORING: Scoring = Scoring::Guesses;

    fn label() -> &'static str {
        phrase!("mastermind-mode")
    }

    fn coach() -> Option<Coach<Self>> {
        Some(Coach::new())
    }

    #[cfg(feature = "gui")]
    fn lesson() -> Option<crate::engine::lesson::Lesson<Self>> {
        Some(super::lesson::LESSON)
    }

    #[cfg(feature = "gui")]
    fn first_level() -> Level {
        Level::Easy
    }

    #[cfg(feature = "gui")]
    fn level_after(level: &Level) -> Option<Level> {
        Level::PRESETS.iter().skip_while(|preset| *preset != level).nth(1).copied()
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
