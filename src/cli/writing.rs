//! Writing a file that the player has named, without losing one that is there.

use std::path::Path;

use super::terminal::Terminal;
use crate::engine::storage::{self, WriteError};
use crate::engine::text::printable;
use crate::engine::user_file::{self, FileKind};
use crate::words::words;

pub(super) enum Written {
    Done,
    /// With a sentence that says where the old file is.
    BackedUp(String),
    Declined,
    Failed(WriteError),
}

/// A person is asked before something else is replaced. A script cannot be, so the old file is kept.
pub(super) fn write(terminal: &mut Terminal, path: &Path, kind: FileKind, bytes: &[u8]) -> Written {
    if kind == FileKind::Save
        && let Err(error) = user_file::spare_newer(path)
    {
        return Written::Failed(error);
    }
    let name = printable(&path.display().to_string());
    let mut written = Written::Done;
    if user_file::holds_something_else(path, kind, bytes) {
        if !terminal.has_a_person() {
            written = match user_file::back_up(path) {
                Ok(backup) => Written::BackedUp(words!(
                    "writing-backed-up",
                    name,
                    backup = backup.display().to_string()
                )),
                Err(error) => return Written::Failed(error),
            };
        } else if !terminal.confirm(&words!("writing-replace", name)) {
            return Written::Declined;
        }
    }
    storage::replace(path, bytes).map_or_else(Written::Failed, |()| written)
}

/// Writes to the file that the rest of a line names, and says how that went.
pub(super) fn to_typed_file(terminal: &mut Terminal, file: &str, kind: FileKind, bytes: &[u8]) -> String {
    printable(&match write(terminal, &user_file::typed_path(file), kind, bytes) {
        Written::Done => words!("writing-saved", file),
        Written::BackedUp(backup) => format!("{} {backup}", words!("writing-saved", file)),
        Written::Declined => words!("writing-declined"),
        Written::Failed(error) => error.to_string(),
    })
}
