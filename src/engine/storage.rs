//! Files: where they live, reading them within a limit, and replacing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::LoadError;
use super::document::{BULK_LIMIT, SIZE_LIMIT, START, check_size};
use super::hindrance::{self, Access};
use crate::words::words;

/// Temporary files start with this, so that those left by a crash can be told from anything else.
const TEMPORARY_PREFIX: &str = ".parlour-tmp";

/// The folder that holds autosaves, settings and statistics.
#[derive(Clone, Debug)]
pub(crate) struct DataDir(PathBuf);

impl DataDir {
    /// `PARLOUR_DATA_DIR`, or else the platform's data folder.
    pub(crate) fn locate() -> Self {
        let chosen = std::env::var_os("PARLOUR_DATA_DIR").filter(|path| !path.is_empty());
        let platform = || Some(directories::ProjectDirs::from("", "", "Parlour")?.data_dir().to_owned());
        Self::at(chosen.map(PathBuf::from).or_else(platform).unwrap_or_else(|| ".parlour".into()))
    }

    pub(crate) fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    pub(crate) fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path().join(name)
    }
}

/// Why a file could not be written. What was there before is still whole.
#[derive(Debug, thiserror::Error)]
pub(crate) enum WriteError {
    #[error("{}", words!("write-refused", path = path.display().to_string(), reason = hindrance::explain(cause, Access::Writing)))]
    Refused { path: PathBuf, cause: io::Error },
    #[error("{}", words!("write-newer", path = .0.display().to_string()))]
    Newer(PathBuf),
}

impl WriteError {
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Refused { path: path.to_owned(), cause }
    }
}

/// The bytes of a file. One over the size limit is refused without reading it all.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, LoadError> {
    read_up_to(path, SIZE_LIMIT)?.ok_or(LoadError::TooLarge)
}

/// The bytes of a file that may hold meter readings.
pub(crate) fn read_bulky(path: &Path) -> Result<Vec<u8>, LoadError> {
    read_up_to(path, BULK_LIMIT)?.ok_or(LoadError::TooBulky)
}

fn read_up_to(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, LoadError> {
    // Windows would say only that access is denied.
    if path.is_dir() {
        return Err(LoadError::Unreadable(io::ErrorKind::IsADirectory.into()));
    }
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then_some(bytes))
}

/// The text of a file in UTF-8, or in what its byte-order mark says.
pub(crate) fn read_text(path: &Path) -> Result<String, LoadError> {
    let bytes = match read_bytes(path) {
        Err(LoadError::TooLarge) => {
            let mut start = Vec::new();
            File::open(path)?.take(START as u64).read_to_end(&mut start)?;
            check_size(&decode(&start), SIZE_LIMIT + 1)?;
            read_bulky(path)?
        }
        read => read?,
    };
    Ok(decode(&bytes))
}

/// Enough of a file's text to tell its kind by.
pub(crate) fn decode_start(bytes: &[u8]) -> String {
    decode(bytes.get(..START).unwrap_or(bytes))
}

pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Replaces a file in one step: a crash or a full disk leaves the old one whole.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    // Following links keeps a link a link.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    write_and_rename(&target, bytes).map_err(WriteError::at(path))
}

/// As [`replace`], making the file's folder if need be: for Parlour's own files.
pub(crate) fn store(path: &Path, text: &str) -> Result<(), WriteError> {
    fs::create_dir_all(folder_of(path)).map_err(WriteError::at(path))?;
    replace(path, text.as_bytes())
}

fn write_and_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(fs::Metadata::is_dir) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if bytes.is_empty() || old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = folder_of(path);
    let mut temporary =
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, |path| File::create_new(path))?;
    temporary.write_all(bytes)?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file().sync_all()?;
    temporary.persist(path).map_err(|refused| match refused.error.kind() {
        // The folder took a new file and the old one is not read-only: so another program has it open.
        io::ErrorKind::PermissionDenied if cfg!(windows) => io::ErrorKind::ResourceBusy.into(),
        _ => refused.error,
    })?;
    // Makes the rename itself outlast a power cut, on systems that can open a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Opens a file that is only there to be locked, making it and its folder if need be.
pub(crate) fn open_lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    File::options().create(true).append(true).read(true).open(path)
}

/// What is in a folder; nothing if it cannot be read.
pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Deletes the half-written files that a killed program has left in a folder.
pub(crate) fn sweep(folder: &Path) {
    const LONGEST_WRITE: std::time::Duration = std::time::Duration::from_secs(600);
    for entry in
        entries(folder).filter(|entry| entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX))
    {
        let age = entry.metadata().and_then(|file| file.modified()).map(|time| time.elapsed());
        if matches!(age, Ok(Ok(age)) if age > LONGEST_WRITE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Renames `path` to the first free `NAME.LABEL-N.ron`, and says where it went.
pub(crate) fn set_aside(path: &Path, label: &str) -> Result<PathBuf, WriteError> {
    let mut names = (1_u32..).map(|number| path.with_extension(format!("{label}-{number}.ron")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside).map_err(WriteError::at(&aside))?;
    Ok(aside)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.ron");
        replace(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(replace(&path, b"new").unwrap_err().to_string().contains("read-only"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_refusal_names_its_cause_in_plain_words() {
        let folder = tempfile::tempdir().unwrap();
        let written = |path: &Path| replace(path, b"new").unwrap_err().to_string();
        let read = |path: &Path| read_bytes(path).unwrap_err().to_string();
        let missing = folder.path().join("missing").join("game.parlour");
        assert!(written(&missing).contains("there is no such folder"));
        assert!(read(&missing).contains("there is no such file"));
        assert!(written(folder.path()).contains("that is a folder"));
        assert!(read(folder.path()).contains("that is a folder"));
    }

    #[test]
    #[cfg(windows)]
    fn a_file_that_a_spreadsheet_holds_is_said_to_be_open_there() {
        use std::os::windows::fs::OpenOptionsExt;

        const ADVICE: &str = "Close it in the other program";
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("home.csv");
        replace(&path, b"old").unwrap();
        let hold = |sharing| File::options().read(true).write(true).share_mode(sharing).open(&path).unwrap();
        let shared_for_reading = hold(1);
        assert!(replace(&path, b"new").unwrap_err().to_string().contains(ADVICE));
        assert_eq!(read_bytes(&path).unwrap(), b"old");
        drop(shared_for_reading);
        let _unshared = hold(0);
        assert!(read_bytes(&path).unwrap_err().to_string().contains(ADVICE));
    }

    #[test]
    fn a_file_over_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(SIZE_LIMIT as u64).unwrap();
        assert!(read_bytes(file.path()).is_ok());
        file.as_file().set_len(SIZE_LIMIT as u64 + 1).unwrap();
        assert!(matches!(read_bytes(file.path()), Err(LoadError::TooLarge)));
    }

    #[test]
    fn setting_aside_never_replaces_an_earlier_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.ron");
        let asides = ["first", "second"].map(|text| {
            fs::write(&path, text).unwrap();
            set_aside(&path, "damaged").unwrap()
        });
        assert_eq!(asides.map(|aside| read_text(&aside).unwrap()), ["first", "second"]);
    }
}
