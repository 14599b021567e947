//! Why the system would not read or write a file, in plain words and with the way out.

use std::io::{self, ErrorKind};

use crate::words::{phrase, words};

/// What Windows answers while another program has the file, or a part of it, to itself.
const HELD_ON_WINDOWS: [i32; 2] = [32, 33];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Reading,
    Writing,
}

pub(crate) fn explain(error: &io::Error, access: Access) -> String {
    let is_held = cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code));
    let kind = if is_held { ErrorKind::ResourceBusy } else { error.kind() };
    let words = match (kind, access) {
        (ErrorKind::NotFound | ErrorKind::NotADirectory, Access::Reading) => {
            phrase!("hindrance-no-such-file")
        }
        (ErrorKind::NotFound, Access::Writing) => {
            phrase!("hindrance-no-such-folder")
        }
        (ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy, _) => {
            phrase!("hindrance-in-use")
        }
        (ErrorKind::PermissionDenied, Access::Reading) => phrase!("hindrance-not-readable"),
        (ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem, Access::Writing) => {
            phrase!("hindrance-read-only")
        }
        (ErrorKind::IsADirectory, _) => phrase!("hindrance-is-a-folder"),
        (ErrorKind::AlreadyExists | ErrorKind::NotADirectory, _) => phrase!("hindrance-file-for-folder"),
        (ErrorKind::StorageFull | ErrorKind::QuotaExceeded, _) => {
            phrase!("hindrance-disk-full")
        }
        (ErrorKind::InvalidFilename | ErrorKind::InvalidInput, _) => {
            phrase!("hindrance-bad-name")
        }
        _ => return words!("hindrance-other", cause = error.to_string()),
    };
    words.to_owned()
}
