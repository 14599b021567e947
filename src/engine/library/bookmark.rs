//! One open game's place in the library, and the writing of it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use chrono::{DateTime, Utc};

use super::GameKey;
use super::seen::{DealKey, Seen, Trail};
use crate::engine::keeper::Folder;
use crate::engine::save::{Card, Saved};
use crate::engine::statistics::LedgerEntry;
use crate::engine::{Contest, History, Mode, dice};

/// Shared between whoever plays the game and the keeper's thread.
#[derive(Default)]
pub(crate) struct Bookmark(Mutex<State>);

#[derive(Clone, Default)]
struct State {
    /// The game's file, and a digest of the text that this program last found or left there.
    place: Option<(GameKey, u64)>,
    /// What this playing had been shown when it was last judged.
    known: Trail,
    is_spoilt: bool,
    /// For the statistics, once the playing has been judged.
    entries: Vec<LedgerEntry>,
}

/// A game as it is to be written.
pub(crate) struct Snapshot<G: Mode> {
    pub(crate) game: Saved<G>,
    pub(crate) took_help: bool,
    pub(crate) played: DateTime<Utc>,
}

impl Bookmark {
    /// For a game that has just been opened, from `text` in the file `place` if it is in the library.
    pub(super) fn new<G: Mode>(history: &History<G>, place: Option<(GameKey, &str)>) -> Self {
        let place = place.map(|(key, text)| (key, dice::digest(text)));
        Self(Mutex::new(State { place, known: Trail::of(history), ..State::default() }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn key(&self) -> Option<GameKey> {
        self.state().place.map(|(key, _)| key)
    }

    /// Whether more of the deal has been seen than this playing shows.
    pub(crate) fn is_spoilt(&self) -> bool {
        self.state().is_spoilt
    }

    /// Has `entry` recorded with the next writing.
    pub(crate) fn record(&self, entry: LedgerEntry) {
        self.state().entries.push(entry);
    }

    /// Whether the game's file is not as this program last knew it.
    pub(crate) fn is_overtaken(&self, folder: &Folder) -> bool {
        let Some((key, stamp)) = self.state().place else { return false };
        folder.read(key.file()).ok().flatten().map(|text| dice::digest(&text)) != Some(stamp)
    }

    /// Judges a game that has just been opened. One that is over keeps its result.
    pub(super) fn judge_opened<G: Mode>(&self, history: &History<G>, folder: &Folder) {
        if G::CONTEST == Contest::AgainstTheDeal {
            self.judge(&Seen::read(DealKey::of(history), folder), history.game().status().is_over());
        }
    }

    fn judge(&self, seen: &Seen, was_over: bool) {
        let mut state = self.state();
        state.is_spoilt |= !was_over && seen.goes_beyond(&state.known);
    }

    /// Writes the game, what it has shown of its deal, and its lines of the statistics.
    pub(crate) fn write<G: Mode>(&self, snapshot: Snapshot<G>, folder: &Folder) {
        let Snapshot { mut game, took_help, played } = snapshot;
        let _lock = folder.lock();
        if G::CONTEST != Contest::AgainstTheDeal {
            return self.write_game(&game, played, folder);
        }
        let (deal, trail) = (DealKey::of(&game.history), Trail::of(&game.history));
        let seen = Seen::read(deal, folder);
        let known = self.state().known.clone();
        self.judge(&seen, game.history.game().status().is_over() && trail == known);
        game.history.assisted |= self.is_spoilt();
        // A kill between the two files must neither hide help nor leave the game behind its own trail.
        if took_help {
            seen.add(Seen::TooMuch, deal, folder);
        }
        let entries = std::mem::take(&mut self.state().entries);
        for mut entry in entries {
            if let LedgerEntry::Player(record) = &mut entry {
                record.assisted |= self.is_spoilt();
            }
            folder.record(entry);
        }
        self.write_game(&game, played, folder);
        if !took_help {
            seen.add(Seen::Along(trail.clone()), deal, folder);
        }
        self.state().known = trail;
    }

    fn write_game<G: Mode>(&self, game: &Saved<G>, played: DateTime<Utc>, folder: &Folder) {
        let is_free = |key: &GameKey| match folder.read(key.file()) {
            Ok(None) => true,
            Ok(Some(text)) => {
                Saved::read(&text).is_ok_and(|theirs| holds_all_of(&game.history, &theirs.history))
            }
            Err(_) => !folder.data().join(key.file()).exists(),
        };
        let own = self.key();
        let key = match own {
            Some(key) if !self.is_overtaken(folder) => Some(key),
            _ => own.into_iter().chain(GameKey::all_for(game.history.id())).find(is_free),
        };
        let Some(key) = key else { return };
        let text = game.to_text(Some(card(game.history.game(), played)));
        let stamp = dice::digest(&text);
        folder.write(key.file(), text);
        self.state().place = Some((key, stamp));
    }
}

/// Whether nothing is lost if `ours` takes the place of `theirs`.
fn holds_all_of<G: Mode>(ours: &History<G>, theirs: &History<G>) -> bool {
    ours.id() == theirs.id()
        && ours.setup() == theirs.setup()
        && ours.moves().starts_with(theirs.moves())
        && ours.all_moves().starts_with(theirs.all_moves())
}

fn card<G: Mode>(game: &G, played: DateTime<Utc>) -> Card {
    Card {
        level: game.level().to_string(),
        caption: game.caption(),
        status: game.status(),
        score: game.score(),
        played,
    }
}
