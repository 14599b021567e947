//! Takes the autosaves of format 1 into the library. Each file is moved away only once its game is
//! safely there, and taking one twice changes nothing, so the upgrade can be killed at any point.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

use super::opening::remember_open;
use super::{Bookmark, Snapshot, seen};
use crate::engine::keeper::Folder;
use crate::engine::save::{Heading, Saved};
use crate::engine::session::Session;
use crate::engine::statistics::ledger;
use crate::engine::{Activity, LoadError, Mode, ModeId, calendar, dice, storage};
use crate::words::words;

const AUTOSAVES: &str = "autosave";
const OTHER_WINDOWS: &str = "autosave/other-windows";
const TAKEN: &str = "autosave/version-1";
const RECOVERED: &str = "recovered";

/// What an autosave was to the window that wrote it.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Open,
    PutAside,
}

/// How a mode's old autosaves are taken in.
pub(crate) struct Adopter {
    mode: ModeId,
    adopt: fn(&str, Role, DateTime<Utc>, &Folder) -> Result<(), LoadError>,
}

impl Adopter {
    pub(crate) fn of<G: Mode>() -> Self {
        Self { mode: G::ID, adopt: adopt::<G> }
    }
}

fn adopt<G: Mode>(text: &str, role: Role, played: DateTime<Utc>, folder: &Folder) -> Result<(), LoadError> {
    let game = Saved::<G>::read(text)?;
    let bookmark = Bookmark::new(&game.history, None);
    let took_help = game.history.is_assisted();
    if took_help || Session::new(game.clone()).is_begun() {
        bookmark.write(Snapshot { game: game.clone(), took_help, played }, folder);
    }
    if role == Role::Open {
        remember_open(&bookmark, Some(game.history), folder);
    }
    Ok(())
}

pub(crate) fn upgrade(folder: &Folder, adopters: &[Adopter]) {
    if ledger::exists(folder.data()) {
        seen::note_earlier(folder, || Ok(ledger::read(folder.data())?.records().to_vec()));
    }
    let others = storage::entries(&folder.data().join(OTHER_WINDOWS));
    let others: Vec<PathBuf> = others.map(|entry| Path::new(OTHER_WINDOWS).join(entry.file_name())).collect();
    for Adopter { mode, adopt } in adopters {
        let (open, previous) = (format!("{}.ron", mode.stem()), format!("{}-previous.ron", mode.stem()));
        // In the order in which they were begun: of two playings of one deal, the later knows more.
        let mut files = vec![(Path::new(AUTOSAVES).join(&previous), Role::PutAside)];
        files.push((Path::new(AUTOSAVES).join(&open), Role::Open));
        for window in &others {
            files.extend([&previous, &open].map(|name| (window.join(name), Role::PutAside)));
        }
        for (file, role) in files {
            let written = fs::metadata(folder.data().join(&file)).and_then(|file| file.modified());
            let played = written.ok().and_then(calendar::moment).unwrap_or_else(calendar::now);
            if folder.restore(&file, |text| adopt(text, role, played, folder)).is_some()
                && folder.failure().is_none()
            {
                move_away(folder, &file, TAKEN, &mode.stem());
            }
        }
    }
    for window in others {
        let audit = window.join(format!("{}.ron", Activity::Audit.key()));
        if folder.restore(&audit, Heading::read).is_some()
            && let Some(path) = move_away(folder, &audit, RECOVERED, Activity::Audit.key())
        {
            folder.report(words!("library-recovered", path = path.display().to_string()));
        }
    }
}

/// Moves a file into the folder `to`, under a name that only a file of the same text could have.
fn move_away(folder: &Folder, file: &Path, to: &str, stem: &str) -> Option<PathBuf> {
    let text = folder.read(file).ok()??;
    let to = folder.data().join(to);
    let path = to.join(format!("{stem}-{:016x}.ron", dice::digest(&text)));
    fs::create_dir_all(&to).and_then(|()| fs::rename(folder.data().join(file), &path)).ok()?;
    Some(path)
}
