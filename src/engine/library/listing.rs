//! The list of the library's games. An index spares reading each file, and is only ever a copy.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::{FOLDER, GameKey};
use crate::engine::keeper::Folder;
use crate::engine::save::{self, Card};
use crate::engine::text::printable;
use crate::engine::{Activity, Deal, LoadError, document, storage};
use crate::words::words;

const INDEX: &str = "games/index.ron";
const VERSION: u32 = 1;
/// Fewer files than this are read sooner than the index is written.
const WORTH_INDEXING: usize = 32;
/// Some file systems keep time in steps of two seconds, so a younger file could change unseen.
const SETTLED: Duration = Duration::from_secs(5);

/// A game in the library.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listed {
    pub(crate) key: GameKey,
    pub(crate) activity: Activity,
    pub(crate) mode: String,
    pub(crate) deal: Deal,
    pub(crate) assisted: bool,
    pub(crate) card: Card,
}

#[derive(Debug, Default)]
pub(crate) struct Listing {
    /// The last played first.
    pub(crate) games: Vec<Listed>,
    /// A message for each file that could not be read, and was left alone.
    pub(crate) unreadable: Vec<String>,
}

/// The nanoseconds since 1970 at which a file was written, and its length.
type Stamp = (u64, u64);

#[derive(Serialize, Deserialize)]
struct Index<Games> {
    version: u32,
    games: Games,
}

impl Listing {
    /// Slow in a large library.
    pub(crate) fn read(folder: &Folder) -> Self {
        let mut indexed = read_index(folder);
        let mut listing = Self::default();
        let mut stamps = Vec::new();
        let mut newly_settled = 0;
        for (key, stamp) in files(folder) {
            let known = indexed.remove(&key).filter(|(then, _)| Some(*then) == stamp);
            newly_settled += usize::from(known.is_none() && stamp.is_some());
            match known.map_or_else(|| Listed::read(key, folder), |(_, game)| Ok(Some(game))) {
                Ok(Some(game)) => {
                    stamps.push(stamp);
                    listing.games.push(game);
                }
                Ok(None) => {}
                Err(error) => {
                    let path = folder.data().join(key.file()).display().to_string();
                    let message = words!("library-unreadable", path, reason = error.to_string());
                    listing.unreadable.push(printable(&message));
                }
            }
        }
        if newly_settled + indexed.len() >= WORTH_INDEXING {
            let settled =
                stamps.iter().zip(&listing.games).filter_map(|(stamp, game)| Some(((*stamp)?, game)));
            let index = document::write(&Index { version: VERSION, games: Vec::from_iter(settled) });
            // Without it the next listing is only slower.
            let _ = storage::store(&folder.data().join(INDEX), &index);
        }
        listing.games.sort_by_key(|game| Reverse(game.card.played));
        listing
    }

    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &Listed> {
        self.games.iter().filter(|game| !game.card.status.is_over())
    }
}

/// Not under the limit on files, which a large library's index passes.
fn read_index(folder: &Folder) -> BTreeMap<GameKey, (Stamp, Listed)> {
    let parse = |text: String| ron::from_str::<Index<Vec<(Stamp, Listed)>>>(&text).ok();
    let index = fs::read_to_string(folder.data().join(INDEX)).ok().and_then(parse);
    let index = index.filter(|index| index.version == VERSION);
    index.into_iter().flat_map(|index| index.games).map(|(stamp, game)| (game.key, (stamp, game))).collect()
}

/// Every game's key, with its file's stamp if that can be trusted.
fn files(folder: &Folder) -> BTreeMap<GameKey, Option<Stamp>> {
    let games = folder.data().join(FOLDER);
    let stamp = |entry: &fs::DirEntry| {
        let file = entry.metadata().ok()?;
        let written = file.modified().ok().filter(|time| time.elapsed().is_ok_and(|age| age > SETTLED))?;
        let nanoseconds = written.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_nanos();
        Some((u64::try_from(nanoseconds).ok()?, file.len()))
    };
    let on_disk = storage::entries(&games)
        .filter_map(|entry| Some((GameKey::of_file(&entry.file_name())?, stamp(&entry))));
    let unwritten = folder.unwritten().into_iter().filter(|path| path.parent() == Some(&games));
    on_disk.chain(unwritten.filter_map(|path| Some((GameKey::of_file(path.file_name()?)?, None)))).collect()
}

impl Listed {
    /// `None` if the game has just been deleted.
    fn read(key: GameKey, folder: &Folder) -> Result<Option<Self>, LoadError> {
        #[derive(Deserialize)]
        struct Front {
            activity: Activity,
            mode: String,
            deal: Deal,
            assisted: bool,
            card: Option<Card>,
        }

        let Some(text) = folder.read(key.file())? else { return Ok(None) };
        let Front { activity, mode, deal, assisted, card } = document::read(&text, save::VERSION)?;
        Ok(Some(Self { key, activity, mode, deal, assisted, card: card.ok_or(LoadError::NotOurs)? }))
    }
}
