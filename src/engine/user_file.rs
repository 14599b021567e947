//! Files that the player names: what one is, and whether writing over it would lose anything.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::save::{self, Heading};
use super::storage::{self, WriteError};
use super::{LoadError, document};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// A saved game or audit.
    Save,
    /// CSV, or when it is read anything else that holds rows.
    Table,
    Tariff,
    /// A report in HTML.
    Page,
    /// A report in xlsx.
    Workbook,
}

impl FileKind {
    /// What a file is to be read as. Only a save is known for certain, by its start or by its name.
    pub(crate) fn of(path: &Path, bytes: &[u8]) -> Self {
        let start = storage::decode_start(bytes);
        if document::is_a_tariff(&start) {
            Self::Tariff
        } else if Self::Save.is_named_by(path) || document::starts_like_one(&start) {
            Self::Save
        } else {
            Self::Table
        }
    }

    pub(crate) fn is_named_by(self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions().iter().any(|ours| extension.eq_ignore_ascii_case(ours))
    }

    /// The one that a new file gets.
    #[cfg(feature = "gui")]
    pub(crate) fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Save => &save::EXTENSIONS,
            Self::Table => &["csv", "tsv", "txt", "xlsx", "ods", "xml", "zip", "vcf"],
            Self::Tariff => &["tariff", "json", "csv", "xlsx", "ods"],
            Self::Page => &["html", "htm"],
            Self::Workbook => &["xlsx"],
        }
    }
}

/// A path as it was typed: without the quotes that a file manager puts round one, and with `~` for home.
pub(crate) fn typed_path(text: &str) -> PathBuf {
    let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let path = Path::new(unquoted('"').or_else(|| unquoted('\'')).unwrap_or(text));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// Whether `path` holds something other than an earlier version of `new`: a save of the same activity,
/// or an export with the same columns.
pub(crate) fn holds_something_else(path: &Path, kind: FileKind, new: &[u8]) -> bool {
    if !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
        return false;
    }
    let Ok(old) = storage::read_text(path) else { return true };
    let new = storage::decode(new);
    match kind {
        FileKind::Save => {
            !matches!((Heading::read(&old), Heading::read(&new)), (Ok(old), Ok(new)) if old.activity == new.activity)
        }
        FileKind::Table | FileKind::Page => old.lines().next() != new.lines().next(),
        FileKind::Tariff => !document::is_a_tariff(&old),
        FileKind::Workbook => true,
    }
}

/// Refuses a path that holds the work of a newer Parlour.
pub(crate) fn spare_newer(path: &Path) -> Result<(), WriteError> {
    match path.is_file().then(|| Heading::read(&storage::read_text(path)?)) {
        Some(Err(LoadError::Newer { .. })) => Err(WriteError::Newer(path.to_owned())),
        _ => Ok(()),
    }
}

/// Copies a file to the first free `NAME.bak`, `NAME.bak2` and so on, and says where.
pub(crate) fn back_up(path: &Path) -> Result<PathBuf, WriteError> {
    let later = (2_u32..).map(|number| path.with_added_extension(format!("bak{number}")));
    let mut names = std::iter::once(path.with_added_extension("bak")).chain(later);
    let backup = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    let copy = || {
        let (mut old, mut new) = (File::open(path)?, File::create_new(&backup)?);
        new.set_permissions(old.metadata()?.permissions())?;
        io::copy(&mut old, &mut new)?;
        new.sync_all()
    };
    copy().map_err(WriteError::at(&backup))?;
    Ok(backup)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::toy::toy;

    #[test]
    fn a_newer_save_is_spared() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for (text, is_newer) in
            [("(version: 99)", true), ("(version: 3, activity: audit)", true), ("notes", false)]
        {
            fs::write(file.path(), text).unwrap();
            assert_eq!(spare_newer(file.path()).is_err(), is_newer, "{text}");
        }
    }

    #[test]
    fn a_file_is_a_save_by_its_start_or_its_name() {
        let kind = |name, text: &str| FileKind::of(Path::new(name), text.as_bytes());
        assert_eq!(kind("game.csv", &toy(&[]).to_save()), FileKind::Save);
        assert_eq!(kind("game.PARLOUR", "junk"), FileKind::Save);
        assert_eq!(kind("home.txt", "(name),version"), FileKind::Table);
    }
}
