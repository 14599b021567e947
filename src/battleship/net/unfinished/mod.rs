//! Where a game by invitation waits out a restart.

mod conversion;
mod format;

use std::fs::{self, DirBuilder, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::endpoint::{Seat, State};
use crate::engine::storage::{self, DataDir, WriteError};
use crate::engine::{LoadError, document};
use crate::link::Secret;
use crate::link::Venue;
use crate::words::words;

/// How long an opponent who is away is waited for, to be told that the player has left.
pub(crate) const PARTING: Duration = Duration::from_secs(2 * 24 * 60 * 60);

/// A joiner's game goes by its code, so that it is found again if the host's address changes.
fn key(venue: &Venue) -> String {
    let (part, text) = match venue {
        Venue::Host(address) | Venue::Announced(address) => return format!("host-{}", address.port()),
        Venue::RelayHost { code, .. } => ("host", code.password()),
        Venue::Join(invitation) => {
            ("join", invitation.code.as_ref().map(Secret::to_string).unwrap_or_default())
        }
        Venue::Knock(address) => ("join", address.to_string()),
        Venue::RelayJoin { code, .. } => ("join", code.password()),
    };
    format!("{part}-{:.16}", Secret::digest(&text))
}

/// A game that can be taken up again.
#[derive(Debug)]
pub(super) struct Unfinished {
    pub(super) venue: Venue,
    pub(super) game: State,
}

impl Unfinished {
    pub(super) fn parse(text: &str) -> Result<Self, LoadError> {
        document::read::<format::Stored>(text, format::VERSION).map(Self::from)
    }

    pub(super) fn text(venue: &Venue, game: &State) -> String {
        document::write(&format::Stored::from(Self { venue: venue.clone(), game: game.clone() }))
    }
}

/// One program's unfinished games. The window, the terminal and the bot each keep their own.
#[derive(Clone, Debug)]
pub(crate) struct Shelf {
    folder: PathBuf,
    owner: &'static str,
}

impl Shelf {
    pub(crate) fn new(data: &DataDir, owner: &'static str) -> Self {
        Self { folder: data.join("network"), owner }
    }

    pub(super) fn slot(&self, venue: &Venue) -> Slot {
        Slot { path: self.folder.join(format!("{}-{}.ron", self.owner, key(venue))), lock: None }
    }

    /// Every stored game, the latest first.
    pub(super) fn slots(&self) -> Vec<Slot> {
        let is_ours = |name: &str| {
            name.starts_with(self.owner) && name.strip_suffix(".ron").is_some_and(|stem| !stem.contains('.'))
        };
        let entries = storage::entries(&self.folder);
        let mut files: Vec<_> =
            entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours)).collect();
        files.sort_by_cached_key(|entry| {
            std::cmp::Reverse(entry.metadata().and_then(|about| about.modified()).ok())
        });
        files.into_iter().map(|entry| Slot { path: entry.path(), lock: None }).collect()
    }
}

/// The file of one game. A lock beside it keeps a second running copy from playing the same seat.
#[derive(Debug)]
pub(super) struct Slot {
    path: PathBuf,
    lock: Option<File>,
}

impl Slot {
    /// The game here, unless another running copy has it. One that cannot be read is set aside.
    pub(super) fn load(&mut self) -> Result<Option<Unfinished>, String> {
        if !self.path.exists() || self.claim().is_err() {
            return Ok(None);
        }
        let loaded = storage::read_text(&self.path).and_then(|text| Unfinished::parse(&text));
        let age =
            fs::metadata(&self.path).and_then(|file| file.modified()).ok().and_then(|at| at.elapsed().ok());
        if loaded.as_ref().is_ok_and(|stored| stored.game.seat == Seat::Left) && age > Some(PARTING) {
            self.clear();
            return Ok(None);
        }
        loaded.map(Some).map_err(|error| {
            let label = if matches!(error, LoadError::Newer { .. }) { "newer" } else { "damaged" };
            let kept = storage::set_aside(&self.path, label).unwrap_or_else(|_| self.path.clone());
            words!("net-set-aside", path = kept.display().to_string(), cause = error.to_string())
        })
    }

    pub(super) fn save(&mut self, venue: &Venue, game: &State) -> Result<(), WriteError> {
        self.claim().map_err(WriteError::at(&self.path))?;
        storage::replace(&self.path, Unfinished::text(venue, game).as_bytes())
    }

    /// Removes the game, if it is this copy's.
    pub(super) fn clear(&mut self) {
        if let Some(lock) = self.lock.take() {
            let _ = fs::remove_file(&self.path);
            drop(lock);
            let _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }

    fn claim(&mut self) -> std::io::Result<()> {
        if self.lock.is_none() {
            self.path.parent().into_iter().try_for_each(create_private)?;
            let lock = storage::open_lock(&self.path.with_extension("lock"))?;
            lock.try_lock()?;
            self.lock = Some(lock);
        }
        Ok(())
    }
}

/// The files hold fleets and tokens, and the opponent may have an account on this machine.
fn create_private(folder: &Path) -> std::io::Result<()> {
    folder.parent().into_iter().try_for_each(fs::create_dir_all)?;
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
