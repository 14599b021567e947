//! The quiz for one player as a mode.

use super::Quiz;
use super::coach::Middle;
use crate::engine::keeper::Folder;
use crate::engine::{Coach, History, Mode, Scoring};
use crate::guessmaster::coach::Bounds;
use crate::guessmaster::{GuessMaster, Level, met};
use crate::words::phrase;

pub(crate) type Console = super::console::QuizConsole<Quiz>;
#[cfg(feature = "gui")]
pub(crate) type View = crate::guessmaster::view::QuizView<Quiz>;

impl Mode for Quiz {
    type Hint = Middle;
    type Fact = Bounds;

    const SCORING: Scoring = Scoring::Points;

    fn label() -> &'static str {
        phrase!("quiz-mode")
    }

    fn coach() -> Option<Coach<Self>> {
        Some(Coach::new())
    }

    #[cfg(feature = "gui")]
    fn lesson() -> Option<crate::engine::lesson::Lesson<Self>> {
        Some(super::lesson::LESSON)
    }

    fn level_name(level: &Level) -> String {
        GuessMaster::level_name(level)
    }

    fn remember(history: &History<Self>, folder: &Folder) {
        met::add(history.game().done().iter().map(|round| &round.entity), folder);
    }

    fn has_code(level: &Level) -> bool {
        GuessMaster::has_code(level)
    }

    /// Two packs of the player's own share a level's name, and perhaps a number.
    fn part_of_deal(setup: &Self::Setup) -> String {
        if Self::has_code(&setup.level) { String::new() } else { setup.level.pack().title().to_owned() }
    }
}
