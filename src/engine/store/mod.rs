//! The window's data folder: autosaves, settings and statistics, written off the UI thread.

mod seat;
mod writer;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use seat::Orphan;
use seat::Seat;
use writer::{Task, Writer};

use super::LoadError;
use super::job::Waker;
use super::statistics::Entry;
use super::storage::{self, DataDir};

/// A file that the window keeps up to date.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Slot<'a> {
    /// `autosave/NAME.ron`: work in progress. A second running window has its own, which is offered
    /// at the next start, so its panel's `load` must take it.
    Autosave(&'a str),
    /// A file in the data folder, by its whole name, that all running programs share.
    Common(&'a str),
}

pub(crate) struct Store {
    data: DataDir,
    /// Before the seat, so that the last write ends before the seat's lock is given up.
    writer: Writer,
    seat: Seat,
    /// Unreadable files that could not be moved aside, and so must not be written.
    blocked: HashSet<PathBuf>,
    troubles: Vec<String>,
}

impl Store {
    pub(crate) fn open(data: DataDir, waker: Waker) -> Self {
        let (seat, writer) = (Seat::take(&data), Writer::start(data.clone(), waker));
        Self { data, writer, seat, blocked: HashSet::new(), troubles: Vec::new() }
    }

    pub(crate) fn data(&self) -> &DataDir {
        &self.data
    }

    /// What `slot` held. An unreadable file is moved aside, and the player will be told.
    pub(crate) fn restore<T>(
        &mut self,
        slot: Slot,
        parse: impl FnOnce(&str) -> Result<T, LoadError>,
    ) -> Option<T> {
        let own = self.path(slot);
        let path = match slot {
            Slot::Autosave(name) if !own.exists() => Seat::first_path(&self.data, name),
            Slot::Autosave(_) | Slot::Common(_) => own,
        };
        match storage::read_text(&path).and_then(|text| parse(&text)) {
            Ok(value) => return Some(value),
            Err(LoadError::Unreadable(error))
                if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {}
            Err(error) => self.set_aside(&path, &error),
        }
        None
    }

    fn set_aside(&mut self, path: &Path, error: &LoadError) {
        let fate = match storage::set_aside(path, "unreadable") {
            Ok(aside) => format!("It is kept as {}, and Parlour goes on without it.", aside.display()),
            Err(_) => {
                self.blocked.insert(path.to_owned());
                "It is left as it is, and nothing will be saved over it.".to_owned()
            }
        };
        self.troubles.push(format!("{} could not be opened. {error} {fate}", path.display()));
    }

    /// Writes `slot` soon. `text` runs on the writer's thread, and not at all if a later one follows.
    pub(crate) fn keep(&self, slot: Slot, text: impl FnOnce() -> String + Send + 'static) {
        let path = self.path(slot);
        if !self.blocked.contains(&path) {
            self.writer.send(Task::Write(path, Box::new(text)));
        }
    }

    /// Deletes `slot`, after any write to it that is waiting.
    pub(crate) fn forget(&self, slot: Slot) {
        let path = self.path(slot);
        if !self.blocked.contains(&path) {
            self.writer.send(Task::Remove(path));
        }
    }

    /// Adds to the statistics, ahead of any autosave that follows.
    pub(crate) fn record(&self, entry: Entry) {
        self.writer.send(Task::Record(entry));
    }

    /// Where `slot` is written.
    pub(crate) fn path(&self, slot: Slot) -> PathBuf {
        match slot {
            Slot::Autosave(name) => self.seat.path(name),
            Slot::Common(name) => self.data.join(name),
        }
    }

    /// Something that waits, on any thread, until all that was sent before has been tried.
    pub(crate) fn flusher(&self) -> impl FnOnce() + Send + use<> {
        self.writer.flusher()
    }

    /// What has gone wrong since the last call, in words for the player.
    pub(crate) fn take_troubles(&mut self) -> Vec<String> {
        self.troubles.extend(self.writer.trouble());
        std::mem::take(&mut self.troubles)
    }

    /// Work left by second windows that have since closed.
    pub(crate) fn orphans(&self) -> Vec<Orphan> {
        self.seat.orphans(&self.data)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::engine::Activity;
    use crate::engine::toy::{Move, toy};

    const GAME: Slot = Slot::Autosave("game");

    fn open(folder: &Path) -> Store {
        Store::open(DataDir::at(folder), Waker::new(|| {}))
    }

    fn restore(store: &mut Store) -> Option<String> {
        store.restore(GAME, |text| if text == "bad" { Err(LoadError::NotOurs) } else { Ok(text.to_owned()) })
    }

    #[test]
    fn the_last_of_many_writes_is_there_after_closing() {
        let folder = tempfile::tempdir().unwrap();
        let store = open(folder.path());
        (0..100).for_each(|number| store.keep(GAME, move || number.to_string()));
        drop(store);
        assert_eq!(restore(&mut open(folder.path())).unwrap(), "99");
    }

    #[test]
    fn an_unreadable_autosave_is_kept_and_reported_once() {
        let folder = tempfile::tempdir().unwrap();
        open(folder.path()).keep(GAME, || "bad".to_owned());
        let mut store = open(folder.path());
        assert_eq!(restore(&mut store), None);
        assert!(store.take_troubles()[0].contains("game.unreadable-1.ron"));
        assert!(store.take_troubles().is_empty());
        assert_eq!(fs::read(folder.path().join("autosave/game.unreadable-1.ron")).unwrap(), b"bad");
    }

    #[test]
    fn failed_writes_are_reported_once_and_made_up_for_later() {
        let folder = tempfile::tempdir().unwrap();
        let obstacle = folder.path().join("autosave");
        fs::write(&obstacle, "a file where the folder should be").unwrap();
        let mut store = open(folder.path());
        let mut troubles = 0;
        for number in 0..3 {
            store.keep(GAME, move || number.to_string());
            store.flusher()();
            troubles += store.take_troubles().len();
        }
        assert_eq!(troubles, 1);
        fs::remove_file(&obstacle).unwrap();
        drop(store);
        assert_eq!(restore(&mut open(folder.path())).unwrap(), "2");
    }

    #[test]
    fn a_second_window_keeps_its_own_games_for_the_next_start() {
        let folder = tempfile::tempdir().unwrap();
        let (first, second) = (open(folder.path()), open(folder.path()));
        let save = toy(&[Move::Wait]).to_save();
        let copy = save.clone();
        first.keep(GAME, || "first".to_owned());
        second.keep(GAME, || copy);
        second.flusher()();
        assert!(first.orphans().is_empty(), "the second window is still open");
        drop((first, second));

        let mut next = open(folder.path());
        assert_eq!(restore(&mut next).unwrap(), "first");
        let orphan = next.orphans().pop().unwrap();
        assert_eq!(orphan.activity, Activity::Mastermind);
        assert_eq!(fs::read_to_string(orphan.shelve(next.data()).unwrap()).unwrap(), save);
        assert!(next.orphans().is_empty());
    }
}
