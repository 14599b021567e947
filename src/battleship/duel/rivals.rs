//! Who has beaten whom. It outlasts the games, which may be deleted from the library.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Duel, Phase, Place, stored_name, tidy_name};
use crate::battleship::Player;
use crate::engine::keeper::Folder;
use crate::engine::{GameId, History, LoadError, document};
use crate::words::words;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Meeting {
    id: GameId,
    place: Place,
    names: [String; 2],
    winner: Player,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Rivals {
    version: u32,
    /// Oldest first.
    games: Vec<Meeting>,
}

/// The games that each of two people has won. Over a network the first is the player, whatever their name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub(crate) place: Place,
    names: [String; 2],
    wins: [u32; 2],
}

impl Rivals {
    const VERSION: u32 = 1;
    const FILE: &str = "battleship-rivals.ron";

    pub(crate) fn parse(text: &str) -> Result<Self, LoadError> {
        document::read(text, Self::VERSION)
    }

    pub(crate) fn read(folder: &Folder) -> Self {
        folder.restore(Self::FILE, Self::parse).unwrap_or(Self { version: Self::VERSION, games: Vec::new() })
    }

    /// Counts a finished game once, if its players can be told apart by their names.
    pub(crate) fn note(history: &History<Duel>, folder: &Folder) {
        let (id, setup) = (history.id(), history.game().setup());
        let is_named = |player: Player| !player.of(&setup.names).is_empty();
        let is_known = is_named(Player::Second) && (is_named(Player::First) || setup.place == Place::Network);
        let (Phase::Won(winner), true) = (history.game().phase(), is_known) else { return };
        let _lock = folder.lock();
        let mut rivals = Self::read(folder);
        if rivals.games.iter().all(|game| game.id != id) {
            rivals.games.push(Meeting { id, place: setup.place, names: setup.names.clone(), winner });
            folder.write(Self::FILE, document::write(&rivals));
        }
    }

    /// One for each pair, the last to have played first.
    pub(crate) fn records(&self) -> Vec<Record> {
        let mut records: Vec<Record> = Vec::new();
        for Meeting { place, names, winner, .. } in self.games.iter().rev() {
            let mut names = names.each_ref().map(|name| tidy_name(name));
            if *place == Place::Network {
                Player::First.of_mut(&mut names).clear();
            }
            if !records.iter().any(|record| record.is_between(&names)) {
                records.push(Record { place: *place, names: names.clone(), wins: [0; 2] });
            }
            for record in records.iter_mut().filter(|record| record.is_between(&names)) {
                let is_first = is_same(winner.of(&names).as_str(), Player::First.of(&record.names).as_str());
                *if is_first { Player::First } else { Player::Second }.of_mut(&mut record.wins) += 1;
            }
        }
        records
    }

    /// The record against an opponent on the network, by the name that they gave, if any.
    pub(crate) fn against(&self, name: Option<&str>) -> Option<Record> {
        let pair = [String::new(), stored_name(Player::Second, name)];
        self.records().into_iter().find(|record| record.is_between(&pair))
    }
}

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

impl Record {
    /// In either order.
    pub(crate) fn is_between(&self, [one, other]: &[String; 2]) -> bool {
        let [first, second] = &self.names;
        (is_same(first, one) && is_same(second, other)) || (is_same(first, other) && is_same(second, one))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second], [won, lost]) = (&self.names, self.wins);
        f.write_str(&match self.place {
            Place::OneScreen => words!("duel-score", first, won, second, lost),
            Place::Network => {
                words!("duel-your-score", won, second = self.place.name(Player::Second, second), lost)
            }
        })
    }
}
