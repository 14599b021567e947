//! The statistics file. It only grows, a line at a time under a lock, so any number of running
//! programs can share it and a crash can spoil at most the line being written.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{LedgerEntry, Record, Stake, Statistics};
use crate::engine::LoadError;
use crate::engine::storage::{self, DataDir, WriteError};
use crate::words::words;

const FILE: &str = "statistics.ron";
const VERSION: u32 = 4;
/// A real line is about 200 bytes.
const LINE_LIMIT: u64 = 4096;

#[derive(Serialize, Deserialize)]
struct Line<E> {
    version: u32,
    entry: E,
}

pub(crate) fn append(data: &DataDir, entry: &LedgerEntry) -> Result<(), WriteError> {
    let path = data.join(FILE);
    fs::create_dir_all(data.path()).and_then(|()| append_to(&path, entry)).map_err(WriteError::at(&path))
}

fn append_to(path: &Path, entry: &LedgerEntry) -> io::Result<()> {
    // A line has the first version that knows its kind, so that an earlier Parlour still counts results.
    let version = match entry {
        LedgerEntry::Tried(_) => 4,
        LedgerEntry::Player(Record { mode, .. }) | LedgerEntry::Begun(Stake { mode, .. })
            if !mode.is_solo() =>
        {
            3
        }
        LedgerEntry::Graded(..) | LedgerEntry::Late(_) => 3,
        LedgerEntry::Player(_) | LedgerEntry::Coach(..) => 1,
        LedgerEntry::Begun(_) | LedgerEntry::Left(_) => 2,
    };
    let line: &dyn erased_serde::Serialize = &Line { version, entry };
    let mut line = ron::to_string(line).map_err(io::Error::other)? + "\n";
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // Where the file system has no locks, a single appending write is still whole.
    let _ = file.lock();
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    if last != [b'\n'] {
        line.insert(0, '\n');
    }
    file.write_all(line.as_bytes())?;
    file.sync_data()
}

pub(crate) fn exists(data: &DataDir) -> bool {
    data.join(FILE).exists()
}

/// Everything on record. Lines that cannot be read are counted and left in the file.
pub(crate) fn read(data: &DataDir) -> Result<Statistics, LoadError> {
    match File::open(data.join(FILE)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Statistics::default()),
        file => {
            let file = file?;
            let _ = file.lock_shared();
            Ok(parse(BufReader::new(file))?)
        }
    }
}

pub(crate) fn parse(mut input: impl BufRead) -> io::Result<Statistics> {
    let mut statistics = Statistics::default();
    let mut bytes = Vec::new();
    while input.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut bytes)? > 0 {
        let line = storage::decode(&bytes);
        match ron::from_str(&line) {
            Ok(Line { version: 1..=VERSION, entry }) => statistics.add(entry),
            _ if line.trim().is_empty() => {}
            _ => statistics.unreadable_lines += 1,
        }
        bytes.clear();
    }
    Ok(statistics)
}

/// Starts the statistics afresh, and says where the old ones were put.
pub(crate) fn reset(data: &DataDir) -> Result<String, WriteError> {
    if !exists(data) {
        return Ok(words!("statistics-nothing-to-reset"));
    }
    let aside = storage::set_aside(&data.join(FILE), "before-reset")?;
    Ok(words!("statistics-reset", path = aside.display().to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::statistics::summary::tests::record;

    #[test]
    fn a_torn_line_costs_no_other_line() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::at(folder.path());
        append(&data, &LedgerEntry::Player(record("W4"))).unwrap();
        File::options().append(true).open(data.join(FILE)).unwrap().write_all(b"(version:1,en").unwrap();
        append(&data, &LedgerEntry::Player(record("W5"))).unwrap();
        let statistics = read(&data).unwrap();
        assert_eq!((statistics.records().len(), statistics.unreadable_lines), (2, 1));
    }

    #[test]
    fn writers_at_the_same_time_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::at(folder.path());
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    (0..10).for_each(|_| append(&data, &LedgerEntry::Player(record("W4"))).unwrap())
                });
            }
        });
        let statistics = read(&data).unwrap();
        assert_eq!((statistics.records().len(), statistics.unreadable_lines), (40, 0));
    }

    #[test]
    fn a_reset_keeps_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::at(folder.path());
        append(&data, &LedgerEntry::Player(record("W4"))).unwrap();
        reset(&data).unwrap();
        assert!(read(&data).unwrap().records().is_empty());
        let old = fs::read(data.join("statistics.before-reset-1.ron")).unwrap();
        assert_eq!(parse(&old[..]).unwrap().records().len(), 1);
    }
}
