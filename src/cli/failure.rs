//! Why a command stopped, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::engine::text::printable;

#[derive(Debug)]
pub(super) enum Failure {
    /// A bad file or a lost connection: exit status 1.
    Failed(String),
    /// Flags that make no sense: exit status 2.
    Usage(String),
    /// Whoever read the output has gone, which is no fault.
    OutputClosed,
}

impl Failure {
    pub(super) fn failed(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }

    pub(super) fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    pub(super) fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Failed(format!("{}: {cause}", path.display()))
    }

    pub(super) fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Self::Failed(cause) => (cause, 1),
            Self::Usage(cause) => (cause, 2),
            Self::OutputClosed => return ExitCode::SUCCESS,
        };
        warn(cause);
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::OutputClosed } else { Self::failed(error) }
    }
}

/// Prints to standard error, with nothing in it that could steer a terminal.
pub(super) fn warn(message: impl Display) {
    for line in message.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}
