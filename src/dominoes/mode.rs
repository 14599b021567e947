//! Dominoes as a mode.

pub(crate) use super::console::DominoesConsole as Console;
#[cfg(feature = "gui")]
pub(crate) use super::view::View;
use super::{Dominoes, Level, coach};
use crate::engine::{Coach, History, Mode, Scoring};
use crate::words::{phrase, words};

impl Mode for Dominoes {
    type Hint = coach::Hint;
    type Fact = coach::Observation;

    const SCORING: Scoring = Scoring::Tiles;

    fn label() -> &'static str {
        phrase!("dominoes-mode")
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
        Level::Beginner
    }

    #[cfg(feature = "gui")]
    fn level_after(level: &Level) -> Option<Level> {
        Level::ALL.iter().skip_while(|other| *other != level).nth(1).copied()
    }

    fn shared(history: &History<Self>) -> String {
        super::text::shared(history)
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
