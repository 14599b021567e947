//! What the player has seen of a deal, in all its playings together.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::FOLDER;
use crate::engine::keeper::Folder;
use crate::engine::statistics::Record;
use crate::engine::{DealNumber, History, LoadError, Mode, ModeId, dice, document};

const VERSION: u32 = 1;
/// The deals that were finished before there was a library.
const EARLIER: &str = "games/seen/earlier.ron";

/// A mode, a level and a number, however the deal came to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct DealKey(u64);

impl DealKey {
    fn new(mode: ModeId, level: &str, number: DealNumber, part: &str) -> Self {
        Self(dice::digest(&format!("{}/{level}/{number}/{part}", mode.stem())))
    }

    pub(super) fn of<G: Mode>(history: &History<G>) -> Self {
        let part = G::part_of_deal(history.setup());
        Self::new(G::ID, &history.game().level().to_string(), history.deal().number, &part)
    }

    fn file(self) -> PathBuf {
        [FOLDER, "seen", &format!("{:016x}.ron", self.0)].iter().collect()
    }

    pub(super) fn was_finished_earlier(self, folder: &Folder) -> bool {
        let earlier = folder.restore(EARLIER, |text| document::read::<Earlier>(text, VERSION));
        earlier.is_some_and(|earlier| earlier.deals.contains(&self))
    }
}

/// The moves of a playing that showed something, and its end, as digests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Trail(Vec<u32>);

impl Trail {
    const END: u32 = 0;

    pub(super) fn of<G: Mode>(history: &History<G>) -> Self {
        let moves = history.positions().iter().zip(history.moves());
        let digest = |mv: &G::Move| dice::digest(&document::write(mv)) as u32;
        let revealing = moves.filter(|(before, mv)| before.reveals(mv)).map(|(_, mv)| digest(mv));
        Self(revealing.chain(history.game().status().is_over().then_some(Self::END)).collect())
    }

    fn covers(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Seen {
    /// No more than these moves show.
    Along(Trail),
    /// Help, or the answers to two ways of playing: more than any unaided playing knows.
    TooMuch,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    helped: bool,
    trail: Trail,
}

impl Seen {
    pub(super) fn read(deal: DealKey, folder: &Folder) -> Self {
        let parse = |text: &str| document::read::<Stored>(text, VERSION);
        match folder.restore(deal.file(), parse) {
            Some(Stored { helped: true, .. }) => Self::TooMuch,
            Some(Stored { trail, .. }) => Self::Along(trail),
            None => Self::Along(Trail::default()),
        }
    }

    /// Whether a playing that has come along `trail` is not all that the player knows.
    pub(super) fn goes_beyond(&self, trail: &Trail) -> bool {
        !matches!(self, Self::Along(seen) if trail.covers(seen))
    }

    /// Adds `more` to what is stored, which is `self`.
    pub(super) fn add(&self, more: Self, deal: DealKey, folder: &Folder) {
        let (helped, trail) = match (self, more) {
            (Self::TooMuch, _) => return,
            (Self::Along(old), Self::Along(new)) if old.covers(&new) => return,
            (Self::Along(old), Self::Along(new)) if new.covers(old) => (false, new),
            _ => (true, Trail::default()),
        };
        folder.write(deal.file(), document::write(&Stored { version: VERSION, helped, trail }));
    }
}

#[derive(Serialize, Deserialize)]
struct Earlier {
    version: u32,
    deals: Vec<DealKey>,
}

/// Notes, once, the deals that statistics from before the library show to have been played.
pub(super) fn note_earlier(folder: &Folder, records: impl FnOnce() -> Result<Vec<Record>, LoadError>) {
    if !folder.data().join(EARLIER).exists()
        && let Ok(records) = records()
    {
        let key = |record: &Record| {
            DealKey::new(ModeId::solo(record.activity), &record.level, record.deal.number, "")
        };
        let deals = records.iter().filter(|record| record.mode.is_solo()).map(key).collect();
        folder.write(EARLIER, document::write(&Earlier { version: VERSION, deals }));
    }
}
