//! GuessMaster as a mode.

pub(crate) use super::console::GuessMasterConsole as Console;
#[cfg(feature = "gui")]
pub(crate) use super::view::GuessMasterView as View;
use super::{GuessMaster, Level, RuleError, Setup, coach, sequel};
use crate::engine::keeper::Folder;
use crate::engine::{Coach, History, Mode, Scoring};
use crate::words::phrase;

impl Mode for GuessMaster {
    type Hint = coach::Hint;
    type Fact = coach::Bounds;

    const SCORING: Scoring = Scoring::Guesses;

    fn label() -> &'static str {
        phrase!("guessmaster-mode")
    }

    fn coach() -> Option<Coach<Self>> {
        Some(Coach::new())
    }

    #[cfg(feature = "gui")]
    fn lesson() -> Option<crate::engine::lesson::Lesson<Self>> {
        Some(super::lesson::LESSON)
    }

    fn remember(history: &History<Self>, folder: &Folder) {
        super::met::add([history.game().entity()], folder);
    }

    fn level_name(level: &Level) -> String {
        level.title().to_owned()
    }

    fn caption(&self) -> String {
        self.entity().name().to_owned()
    }

    // A pack of the player's is no level that can be read back, so its names never come here.
    fn shown_caption(_: &Level, name: &str) -> String {
        super::built_in::translated_name(name)
    }

    fn next_game(history: &History<Self>, _: &Folder) -> Result<History<Self>, RuleError> {
        sequel(history)
    }

    fn has_code(level: &Level) -> bool {
        !matches!(level, Level::Own(_))
    }

    fn part_of_deal(setup: &Setup) -> String {
        if setup.is_first_of_its_code() { String::new() } else { setup.entity().name().to_owned() }
    }
}
