//! A code for a friend as a mode.

use std::convert::Infallible;

use super::Challenge;
pub(crate) use super::console::FriendConsole as Console;
use crate::engine::{Contest, Mode, Scoring};
#[cfg(feature = "gui")]
pub(crate) use crate::mastermind::view::ForAFriend as View;
use crate::mastermind::{Level, Mastermind};
use crate::words::phrase;

impl Mode for Challenge {
    type Hint = Infallible;
    type Fact = Infallible;

    const SCORING: Scoring = Scoring::Guesses;
    const CONTEST: Contest = Contest::BetweenPlayers;

    fn label() -> &'static str {
        phrase!("friend-mode")
    }

    fn level_name(level: &Level) -> String {
        Mastermind::level_name(level)
    }
}
