//! Why the system would not read or write a file, in plain words and with the way out.

use std::io::{self, ErrorKind};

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
            "there is no such file. Check its name and its folder."
        }
        (ErrorKind::NotFound | ErrorKind::NotADirectory, Access::Writing) => {
            "there is no such folder. Make it, or choose another."
        }
        (ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy, _) => {
            "it is in use. Close it in the other program, then try again."
        }
        (ErrorKind::PermissionDenied, Access::Reading) => "you may not read it. Check its permissions.",
        (ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem, Access::Writing) => {
            "the file or its folder is read-only. Choose another, or change its permissions."
        }
        (ErrorKind::IsADirectory, _) => "that is a folder. Name a file in it.",
        (ErrorKind::AlreadyExists, _) => "a file stands where its folder should be. Move that file away.",
        (ErrorKind::StorageFull | ErrorKind::QuotaExceeded, _) => {
            "the disk is full. Make room, or choose another."
        }
        (ErrorKind::InvalidFilename | ErrorKind::InvalidInput, _) => {
            "that is not a name that a file can have here. Choose a shorter or plainer one."
        }
        _ => return format!("the system says \"{error}\". Check the disk, or try another file."),
    };
    words.to_owned()
}
