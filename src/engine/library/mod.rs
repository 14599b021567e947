//! Every game begun, a file each, which both programs write after every move.

mod bookmark;
mod listing;
mod opening;
mod seen;
mod upgrade;

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub(super) use bookmark::{Bookmark, Snapshot};
pub(crate) use listing::{Listed, Listing};
pub(super) use opening::remember_open;
pub(crate) use opening::{Found, OpenError, Opening};
pub(crate) use upgrade::{Adopter, upgrade};

use super::keeper::Folder;
use super::storage::WriteError;
use super::{GameId, History, Mode, calendar, dice};

const FOLDER: &str = "games";

/// Puts a game into the library that was played with no sitting.
pub(crate) fn add<G: Mode>(history: History<G>, folder: &Folder) {
    let snapshot = Snapshot { game: history.into(), took_help: false, played: calendar::now() };
    Bookmark::default().write(snapshot, folder);
}

/// The name of a game's file. It is the game's id, unless the game has been played on in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct GameKey(u64);

impl GameKey {
    pub(crate) fn first_for(id: GameId) -> Self {
        Self(id.0)
    }

    /// The names that a game of this id may have, in the order in which they are taken.
    fn all_for(id: GameId) -> impl Iterator<Item = Self> {
        let forks = (1_u64..).map(move |fork| Self(dice::digest(&format!("{id} {fork}"))));
        std::iter::once(Self::first_for(id)).chain(forks)
    }

    fn file(self) -> PathBuf {
        [FOLDER, &format!("{self}.ron")].iter().collect()
    }

    fn of_file(name: &std::ffi::OsStr) -> Option<Self> {
        let stem = name.to_str()?.strip_suffix(".ron")?;
        u64::from_str_radix(stem, 16).ok().map(Self).filter(|key| key.to_string() == stem)
    }

    /// Takes the game out of the library. Its result, and what was seen of its deal, stay.
    pub(crate) fn delete(self, folder: &Folder) -> Result<(), WriteError> {
        let _lock = folder.lock();
        folder.remove(self.file())
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
