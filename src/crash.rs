//! What is left when Parlour fails: a log, and a sentence that says where it is.

use std::backtrace::Backtrace;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::panic;
use std::path::{Path, PathBuf};

use crate::engine::calendar;
use crate::engine::storage::DataDir;
use crate::engine::text::excerpt;
use crate::words::{phrase, words};

const FILE: &str = "parlour.log";
/// A log past this many bytes is begun afresh.
const SIZE_LIMIT: u64 = 1 << 20;

/// A failure, in words for the player.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Crash {
    pub(crate) cause: String,
    log: Option<PathBuf>,
}

impl Crash {
    /// Adds `cause` and `details` to the log.
    pub(crate) fn record(data: &DataDir, cause: &str, details: &str) -> Self {
        let (now, version) =
            (calendar::now().with_timezone(&chrono::Local).format("%F %T %z"), env!("CARGO_PKG_VERSION"));
        let system = format!("{} {}", std::env::consts::OS, std::env::consts::ARCH);
        let entry = format!("{now}, Parlour {version} on {system}\n{cause}\n{details}\n");
        // A data folder that cannot be written may be the very thing that went wrong.
        let log = append(data.path(), &entry).or_else(|_| write_temporary(&entry)).ok();
        Self { cause: excerpt(cause, 300), log }
    }

    /// The sentence that names the log.
    pub(crate) fn whereabouts(&self) -> String {
        match &self.log {
            Some(path) => words!("fault-log", path = path.display().to_string()),
            None => phrase!("fault-no-log").to_owned(),
        }
    }
}

/// From now on a panic on any thread is logged and handed to `tell`, in place of Rust's own message.
pub(crate) fn log_panics(data: DataDir, tell: impl Fn(Crash) + Send + Sync + 'static) {
    panic::set_hook(Box::new(move |panic| {
        let thread = std::thread::current();
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        let details = format!(
            "at {place}, on the thread {}\n{}",
            thread.name().unwrap_or("?"),
            Backtrace::force_capture()
        );
        tell(Crash::record(&data, panic.payload_as_str().unwrap_or(phrase!("fault-unknown")), &details));
    }));
}

fn append(folder: &Path, entry: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let path = std::path::absolute(folder.join(FILE))?;
    if fs::metadata(&path).is_ok_and(|log| log.len() > SIZE_LIMIT) {
        fs::remove_file(&path)?;
    }
    OpenOptions::new().create(true).append(true).open(&path)?.write_all(entry.as_bytes())?;
    Ok(path)
}

fn write_temporary(entry: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("parlour-").suffix(".log").tempfile()?;
    file.write_all(entry.as_bytes())?;
    Ok(file.keep()?.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_keeps_earlier_failures_until_it_is_full() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::at(folder.path().join("new"));
        let log = || fs::read_to_string(data.join(FILE)).unwrap();
        Crash::record(&data, "first", "");
        let crash = Crash::record(&data, "second", &"x".repeat(1 << 20));
        assert!(crash.whereabouts().ends_with(&data.join(FILE).display().to_string()));
        assert!(log().contains("first") && log().contains("second"));
        Crash::record(&data, "third", "");
        assert!(log().contains("third") && log().len() < 200);
    }

    #[test]
    fn a_data_folder_that_cannot_be_written_still_leaves_a_log() {
        let in_the_way = tempfile::NamedTempFile::new().unwrap();
        let log = Crash::record(&DataDir::at(in_the_way.path()), "no room", "").log.unwrap();
        assert!(fs::read_to_string(&log).unwrap().contains("no room"));
        fs::remove_file(log).unwrap();
    }
}
