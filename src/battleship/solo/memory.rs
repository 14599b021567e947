//! The player's fleets in the latest finished games, kept for the hard gunner to learn from.

use serde::{Deserialize, Serialize};

use super::{Battleship, Level, MoveError};
use crate::battleship::Fleet;
use crate::battleship::gunner::{Gunner, Habits};
use crate::engine::{Deal, Dealt, Game, GameId, History, LoadError, Origin, document};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    version: u32,
    /// Oldest first.
    games: Vec<(GameId, Fleet)>,
}

impl Default for Memory {
    fn default() -> Self {
        Self { version: Self::VERSION, games: Vec::new() }
    }
}

impl Memory {
    const VERSION: u32 = 1;
    pub(crate) const FILE: &str = "battleship-fleets.ron";

    pub(crate) fn parse(text: &str) -> Result<Self, LoadError> {
        document::read(text, Self::VERSION)
    }

    pub(crate) fn to_text(&self) -> String {
        document::write(self)
    }

    /// Notes the player's fleet if the game was fought and is over, once for each game. Returns
    /// whether there is anything new to store.
    pub(crate) fn note(&mut self, history: &History<Battleship>) -> bool {
        let game = history.game();
        let is_new = self.games.iter().all(|(id, _)| *id != history.id());
        let board = game.own_board().filter(|_| is_new && game.status().is_over() && game.score() > 0);
        self.games.extend(board.map(|board| (history.id(), board.fleet().clone())));
        self.games.drain(..self.games.len().saturating_sub(Habits::MEMORY));
        board.is_some()
    }

    /// A new game. Daily and chosen deals are the same for everyone, so nothing is remembered in them.
    pub(crate) fn deal(&self, level: &Level, deal: Deal) -> Result<History<Battleship>, MoveError> {
        let mut setup = Battleship::deal(level, deal.number);
        if deal.origin == Origin::Random && level.gunner == Gunner::Hard {
            setup.earlier_fleets = self.games.iter().map(|(_, fleet)| fleet.clone()).collect();
        }
        History::new(setup, deal)
    }
}
