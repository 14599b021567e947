//! The game at one screen as a mode.

use std::convert::Infallible;

use serde::Deserialize;

pub(crate) use super::console::DuelConsole as Console;
use super::{Duel, Move, Terms};
#[cfg(feature = "gui")]
pub(crate) use crate::battleship::view::SameScreen as View;
use crate::battleship::{FleetRules, Sinkings};
use crate::engine::{Contest, Deal, GameId, History, LoadError, Mode, Scoring, document};
use crate::words::{phrase, words};

impl Mode for Duel {
    type Hint = Infallible;
    type Fact = Infallible;

    const SCORING: Scoring = Scoring::Shots;
    const CONTEST: Contest = Contest::BetweenPlayers;

    fn label() -> &'static str {
        phrase!("duel-mode")
    }

    fn level_name(terms: &Terms) -> String {
        if *terms == Terms::default() { words!("duel-classic") } else { words!("duel-custom") }
    }

    fn from_first_format(text: &str) -> Result<History<Self>, LoadError> {
        #[derive(Deserialize)]
        struct Stored {
            same_screen: Played,
        }

        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Played {
            rules: FleetRules,
            sinkings: Sinkings,
            moves: Vec<Move>,
        }

        let Stored { same_screen: Played { rules, sinkings, moves } } = document::read(text, 1)?;
        History::replayed(GameId::of_text(text), Deal::random(), Terms { rules, sinkings }, moves)
    }
}
