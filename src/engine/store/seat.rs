//! Which autosave folder a running window owns. The system frees a lock when its holder dies, so a
//! crash leaves no stale claim.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::engine::storage::{self, DataDir, TEMPORARY_PREFIX, WriteError};
use crate::engine::{Activity, GameId, document, save};

const FIRST: &str = "autosave";
const OTHERS: &str = "autosave/other-windows";
const RECOVERED: &str = "recovered";
const LOCK: &str = "lock";

pub(super) struct Seat {
    folder: PathBuf,
    _lock: Option<File>,
}

/// An autosave of a second window that has closed.
#[derive(Clone, Debug)]
pub(crate) struct Orphan {
    pub(crate) activity: Activity,
    pub(crate) path: PathBuf,
}

impl Seat {
    pub(super) fn take(data: &DataDir) -> Self {
        let mut folder = data.join(FIRST);
        let mut lock = claim(&folder);
        if matches!(lock, Err(TryLockError::WouldBlock)) {
            folder = data.join(OTHERS).join(GameId::random().to_string());
            lock = claim(&folder);
        }
        if lock.is_ok() {
            remove_leftovers(&folder);
        }
        Self { folder, _lock: lock.ok() }
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.ron"))
    }

    /// The first window's file, which a second window starts from.
    pub(super) fn first_path(data: &DataDir, name: &str) -> PathBuf {
        data.join(FIRST).join(format!("{name}.ron"))
    }

    pub(super) fn orphans(&self, data: &DataDir) -> Vec<Orphan> {
        let others = entries(&data.join(OTHERS)).filter(|folder| *folder != self.folder);
        let mut orphans = Vec::new();
        for folder in others.filter(|folder| claim(folder).is_ok()) {
            remove_leftovers(&folder);
            orphans.extend(entries(&folder).filter_map(Orphan::at));
            if entries(&folder).count() == 1 {
                let _ = fs::remove_file(folder.join(LOCK)).and_then(|()| fs::remove_dir(&folder));
            }
        }
        orphans.sort_by(|a, b| (a.activity, &a.path).cmp(&(b.activity, &b.path)));
        orphans
    }
}

impl Orphan {
    fn at(path: PathBuf) -> Option<Self> {
        let activity = document::activity_of(&storage::read_text(&path).ok()?, save::VERSION).ok()?;
        Some(Self { activity, path })
    }

    /// Moves the file to where it is no longer offered but can still be loaded.
    pub(crate) fn shelve(&self, data: &DataDir) -> Result<PathBuf, WriteError> {
        let shelf = data.join(RECOVERED);
        let path = shelf.join(format!("{}-{}.ron", self.activity.key(), GameId::random()));
        fs::create_dir_all(&shelf)
            .and_then(|()| fs::rename(&self.path, &path))
            .map_err(WriteError::at(&path))?;
        Ok(path)
    }

    /// The folder that [`shelve`](Self::shelve) moves files to.
    pub(crate) fn shelf(data: &DataDir) -> PathBuf {
        data.join(RECOVERED)
    }
}

fn claim(folder: &Path) -> Result<File, TryLockError> {
    let open = |()| File::options().create(true).append(true).read(true).open(folder.join(LOCK));
    let file = fs::create_dir_all(folder).and_then(open).map_err(TryLockError::Error)?;
    file.try_lock().map(|()| file)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Deletes the half-written files of a window that was killed.
fn remove_leftovers(folder: &Path) {
    let is_leftover = |path: &PathBuf| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(TEMPORARY_PREFIX))
    };
    entries(folder).filter(is_leftover).for_each(|path| _ = fs::remove_file(path));
}
