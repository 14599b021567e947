//! The game at one screen as a mode.

use std::convert::Infallible;

use serde::Deserialize;

pub(crate) use super::console::DuelConsole as Console;
use super::{Duel, Move, Phase, Place, Rivals, Setup};
#[cfg(feature = "gui")]
pub(crate) use crate::battleship::view::SameScreen as View;
use crate::battleship::{FleetRules, Hint, MoveError, Player, Sinkings, Terms, Turns};
use crate::engine::keeper::Folder;
use crate::engine::{Coach, Contest, Deal, Dealt, GameId, History, LoadError, Mode, Scoring, document};
use crate::words::{phrase, words};

impl Mode for Duel {
    type Hint = Hint;
    type Fact = Infallible;

    const SCORING: Scoring = Scoring::Shots;
    const CONTEST: Contest = Contest::BetweenPlayers;

    fn label() -> &'static str {
        phrase!("duel-mode")
    }

    fn level_name(terms: &Terms) -> String {
        match terms.only_turns() {
            Some(Turns::Single) => words!("duel-classic"),
            Some(Turns::Again) => words!("battleship-turns-again"),
            Some(Turns::Salvo) => words!("battleship-turns-salvo"),
            None => words!("duel-custom"),
        }
    }

    fn coach() -> Option<Coach<Self>> {
        Some(Coach::new())
    }

    fn caption(&self) -> String {
        let names = |first: Player| [first, first.other()].map(|player| self.setup.name(player));
        match (self.phase(), self.setup.place) {
            (Phase::Won(winner), place) => {
                let [winner, loser] = names(winner);
                words!(
                    "duel-caption-won",
                    winner,
                    loser,
                    place = if place == Place::Network { "network" } else { "here" }
                )
            }
            _ => {
                let [first, second] = names(Player::First);
                words!("duel-caption", first, second)
            }
        }
    }

    /// The players take turns to start, once one has.
    fn next_game(history: &History<Self>, folder: &Folder) -> Result<History<Self>, MoveError> {
        let terms = history.game().level();
        let opener = if history.game().battle.log().is_empty() { terms.opener } else { terms.opener.other() };
        Self::next_game_at(&Terms { opener, ..terms }, history, folder)
    }

    /// The same two players go on, with their score.
    fn next_game_at(&terms: &Terms, history: &History<Self>, _: &Folder) -> Result<History<Self>, MoveError> {
        let game = history.game();
        let setup = match game.setup.place {
            Place::OneScreen => Setup { names: game.setup.names.clone(), wins: game.wins(), ..terms.into() },
            Place::Network => terms.into(),
        };
        History::new(setup, Deal::random())
    }

    fn remember(history: &History<Self>, folder: &Folder) {
        Rivals::note(history, folder);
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

        let Stored { same_screen: Played { rules, sinkings, mut moves } } = document::read(text, 1)?;
        // The turn passed only with `Pass`, so it was the one who had just fired who gave up.
        let shots = moves.iter().filter(|mv| matches!(mv, Move::Fire(_))).count();
        if let [.., Move::Fire(_), last @ Move::GiveUp] = &mut moves[..] {
            *last = Move::Resign(if shots % 2 == 1 { Player::First } else { Player::Second });
        }
        let terms = Terms { rules, sinkings, ..Terms::default() };
        History::replayed(GameId::of_text(text), Deal::random(), terms.into(), moves)
    }
}
