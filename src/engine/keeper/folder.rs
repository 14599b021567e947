//! The data folder as it should be: what the disk would not take is held, read back and tried again.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::engine::LoadError;
use crate::engine::statistics::{LedgerEntry, ledger};
use crate::engine::storage::{self, DataDir, WriteError};
use crate::words::words;

const LOCK: &str = "games/lock";

pub(crate) struct Folder {
    data: DataDir,
    /// Never held while the disk is at work, so that the window can always look.
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// In the order asked for, and each path once.
    files: Vec<Unwritten>,
    entries: Vec<LedgerEntry>,
    /// Why, while either of those is not empty.
    failure: Option<String>,
    /// Unreadable files that stay where they are, and so must not be written.
    blocked: HashSet<PathBuf>,
    /// The folders that have been cleared of what a killed program left half written.
    swept: HashSet<PathBuf>,
    troubles: Vec<String>,
}

#[derive(Clone)]
struct Unwritten {
    path: PathBuf,
    text: String,
    /// What the disk held when the first write failed.
    replaces: Option<String>,
}

impl Folder {
    pub(crate) fn new(data: DataDir) -> Self {
        Self { data, state: Mutex::default() }
    }

    pub(crate) fn data(&self) -> &DataDir {
        &self.data
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps other programs from changing the folder until the result is dropped. It does not nest.
    /// The system frees the lock of a program that dies; where it has no locks, there is none.
    #[must_use]
    pub(crate) fn lock(&self) -> Option<File> {
        let file = storage::open_lock(&self.data.join(LOCK)).ok()?;
        file.lock().ok().map(|()| file)
    }

    /// The text of a file, by its name in the folder. `None` if there is no such file.
    pub(crate) fn read(&self, name: impl AsRef<Path>) -> Result<Option<String>, LoadError> {
        let path = self.data.join(name);
        if let Some(file) = self.state().files.iter().find(|file| file.path == path) {
            return Ok(Some(file.text.clone()));
        }
        match storage::read_text(&path) {
            Err(LoadError::Unreadable(error))
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    /// What a file holds. A damaged one is moved aside and a newer one left alone; the player will be told.
    pub(crate) fn restore<T>(
        &self,
        name: impl AsRef<Path>,
        parse: impl FnOnce(&str) -> Result<T, LoadError>,
    ) -> Option<T> {
        let error = match self.read(&name).and_then(|text| text.as_deref().map(parse).transpose()) {
            Ok(value) => return value,
            Err(error) => error,
        };
        let file = self.data.join(name);
        let (path, reason) = (file.display().to_string(), error.to_string());
        let is_newer = matches!(error, LoadError::Newer { .. });
        match (!is_newer).then(|| storage::set_aside(&file, "unreadable")) {
            Some(Ok(aside)) => {
                self.report(words!("keeper-set-aside", path, reason, aside = aside.display().to_string()));
            }
            _ if self.state().blocked.insert(file) => self.report(words!("keeper-left-alone", path, reason)),
            _ => {}
        }
        None
    }

    /// Writes a file now, or else later.
    pub(crate) fn write(&self, name: impl AsRef<Path>, text: String) {
        let path = self.data.join(name);
        let mut state = self.state();
        if state.blocked.contains(&path) {
            return;
        }
        if let Some(waiting) = state.files.iter_mut().find(|file| file.path == path) {
            waiting.text = text;
            return;
        }
        let unswept = path.parent().filter(|folder| state.swept.insert(folder.to_path_buf()));
        drop(state);
        if let Some(folder) = unswept {
            storage::sweep(folder);
        }
        if let Err(error) = storage::store(&path, &text) {
            let replaces = storage::read_text(&path).ok();
            self.fail(&error).files.push(Unwritten { path, text, replaces });
        }
    }

    pub(crate) fn remove(&self, name: impl AsRef<Path>) -> Result<(), WriteError> {
        let path = self.data.join(name);
        self.state().files.retain(|file| file.path != path);
        match fs::remove_file(&path) {
            Err(error) if path.exists() => Err(WriteError::at(&path)(error)),
            _ => Ok(()),
        }
    }

    /// Adds to the statistics now, or else later.
    pub(crate) fn record(&self, entry: LedgerEntry) {
        // The order of the lines decides the streaks.
        if !self.state().entries.is_empty() {
            self.state().entries.push(entry);
        } else if let Err(error) = ledger::append(&self.data, &entry) {
            self.fail(&error).entries.push(entry);
        }
    }

    fn fail(&self, error: &WriteError) -> MutexGuard<'_, State> {
        let mut state = self.state();
        let failure = words!("keeper-failing", reason = error.to_string());
        if state.failure.replace(failure.clone()).is_none() {
            state.troubles.push(failure);
        }
        state
    }

    /// Tries again all that has failed.
    pub(super) fn retry(&self) {
        let _lock = self.lock();
        let entries = self.state().entries.clone();
        let recorded = entries.iter().take_while(|entry| ledger::append(&self.data, entry).is_ok()).count();
        self.state().entries.drain(..recorded);
        let files = self.state().files.clone();
        for file in files.iter().filter(|file| file.write().is_ok()) {
            self.state().files.retain(|other| other.path != file.path);
        }
        let mut state = self.state();
        if state.files.is_empty() && state.entries.is_empty() {
            state.failure = None;
        }
    }

    /// Why something is not on the disk, for as long as that is so.
    pub(crate) fn failure(&self) -> Option<String> {
        self.state().failure.clone()
    }

    /// The files that only this program has.
    pub(crate) fn unwritten(&self) -> Vec<PathBuf> {
        self.state().files.iter().map(|file| file.path.clone()).collect()
    }

    /// Has the player told of a problem with the files.
    pub(crate) fn report(&self, trouble: String) {
        self.state().troubles.push(trouble);
    }

    /// What has gone wrong since the last call, in words for the player.
    pub(crate) fn take_troubles(&self) -> Vec<String> {
        std::mem::take(&mut self.state().troubles)
    }
}

impl Unwritten {
    fn write(&self) -> Result<(), WriteError> {
        // Another program has written the file in the meantime, and its work must not be lost.
        if let Ok(theirs) = storage::read_text(&self.path)
            && Some(&theirs) != self.replaces.as_ref()
        {
            let beside = format!("{:016x}.ron", crate::engine::dice::digest(&theirs));
            storage::store(&self.path.with_file_name(beside), &theirs)?;
        }
        storage::store(&self.path, &self.text)
    }
}
