//! The reverse game as a mode.

use std::convert::Infallible;

pub(crate) use super::console::ReverseConsole as Console;
use super::{Breaking, Reverse, Step, Turn};
use crate::engine::{Cancel, Contest, Deal, Game, GameId, History, LoadError, Mode, Scoring};
#[cfg(feature = "gui")]
pub(crate) use crate::mastermind::view::Breaker as View;
use crate::mastermind::{Level, Mastermind};
use crate::words::phrase;

impl Mode for Breaking {
    type Hint = Infallible;
    type Fact = Infallible;

    const SCORING: Scoring = Scoring::Guesses;
    const CONTEST: Contest = Contest::AgainstThePlayer;

    fn label() -> &'static str {
        phrase!("reverse-mode")
    }

    fn level_name(level: &Level) -> String {
        Mastermind::level_name(level)
    }

    fn awaits_computer(&self) -> bool {
        !self.status().is_over() && *self.reverse().turn() == Turn::Thinking
    }

    fn computer_move(&self, cancel: &Cancel) -> Option<Step> {
        self.reverse().think(cancel).map(Step::Ask)
    }

    fn from_first_format(text: &str) -> Result<History<Self>, LoadError> {
        let Reverse { clues, turn } = Reverse::from_save(text)?;
        let mut steps = Vec::new();
        for row in clues.rows() {
            steps.extend([Step::Ask(row.guess), Step::Answer(row.reply.exact, row.reply.misplaced)]);
        }
        if let Turn::Asking(guess) = turn {
            steps.push(Step::Ask(guess));
        }
        History::replayed(GameId::of_text(text), Deal::random(), clues.board(), steps)
    }
}
