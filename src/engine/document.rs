//! Versioned RON: the form of everything that Parlour stores.
//!
//! A document is a struct whose first field is `version`. Those that a player can open (saves and
//! audits) have `activity` next.

use ron::error::SpannedError;
use ron::ser::PrettyConfig;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Activity;
use super::hindrance::{self, Access};

/// The largest file that Parlour reads, in bytes.
pub(crate) const SIZE_LIMIT: usize = 4 << 20;

/// Why a stored file cannot be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The system would not hand the file over.
    #[error("The file cannot be read: {}", hindrance::explain(.0, Access::Reading))]
    Unreadable(#[from] std::io::Error),
    /// There is nothing in it.
    #[error("The file is empty. Choose another.")]
    Empty,
    /// It is over the size limit.
    #[error("The file is too large: Parlour reads up to 4 MiB. Choose another.")]
    TooLarge,
    /// It starts well and stops in the middle.
    #[error("The file is cut short, perhaps by a copy that did not finish. Try another copy of it.")]
    CutShort,
    /// It is some other kind of file.
    #[error("This is not a Parlour save. Choose a .parlour or .ron file that Parlour wrote.")]
    NotOurs,
    /// A later Parlour wrote it.
    #[error(
        "The file is from a newer version of Parlour (format {found}; this one reads up to {newest}). \
         Update Parlour to open it."
    )]
    Newer {
        /// The file's format version.
        found: u32,
        /// The newest format version that this release reads.
        newest: u32,
    },
    /// It belongs to another activity.
    #[error("This is a save of {found}, not of {wanted}. Open it with `parlour-cli {}`.", found.key())]
    OtherActivity {
        /// The file's activity.
        found: Activity,
        /// The activity that tried to open it.
        wanted: Activity,
    },
    /// Its text does not have the form of a save.
    #[error("The file is damaged at line {line}: {cause}. Mend that line or choose another file.")]
    Damaged {
        /// The line, from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// It reads well but breaks the rules.
    #[error("The file holds something illegal, perhaps from editing by hand. {0}")]
    Illegal(String),
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Deserialize)]
struct Labelled {
    activity: Activity,
}

/// The text of `document`, with one line for each field and for each item of a list.
///
/// The type is erased so that ron's writer is compiled once, and not for each of a hundred types of field.
pub(crate) fn write(document: &dyn erased_serde::Serialize) -> String {
    let style = PrettyConfig::new().depth_limit(2).new_line("\n").indentor("  ");
    // Only a hand-written `Serialize` can fail, and an empty text is refused wherever it is stored.
    ron::ser::to_string_pretty(document, style).map(|text| text + "\n").unwrap_or_default()
}

/// Reads a document of a format whose latest version is `newest`.
pub(crate) fn read<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, LoadError> {
    check_version(text, newest)?;
    parse(text)
}

/// Reads a document that must belong to `wanted`.
pub(crate) fn read_for<T: DeserializeOwned>(
    wanted: Activity,
    text: &str,
    newest: u32,
) -> Result<T, LoadError> {
    match activity_of(text, newest)? {
        found if found == wanted => parse(text),
        found => Err(LoadError::OtherActivity { found, wanted }),
    }
}

/// The activity that a save belongs to.
pub(crate) fn activity_of(text: &str, newest: u32) -> Result<Activity, LoadError> {
    check_version(text, newest)?;
    parse(text).map(|Labelled { activity }| activity)
}

pub(crate) fn check_version(text: &str, newest: u32) -> Result<(), LoadError> {
    match parse(text)? {
        Versioned { version: 0 } => Err(LoadError::Illegal("There is no format version 0.".to_owned())),
        Versioned { version: found } if found > newest => Err(LoadError::Newer { found, newest }),
        Versioned { .. } => Ok(()),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    if text.len() > SIZE_LIMIT {
        return Err(LoadError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}').trim_end();
    if text.is_empty() {
        return Err(LoadError::Empty);
    }
    ron::from_str(text).map_err(|error| diagnose(text, &error))
}

fn diagnose(text: &str, error: &SpannedError) -> LoadError {
    let line = error.span.end.line;
    let opening = text.trim_start().strip_prefix('(').map(str::trim_start);
    let starts_like_ours =
        opening.is_some_and(|rest| rest.contains("version") || "version".starts_with(rest));
    if !starts_like_ours || matches!(error.code, ron::Error::MissingStructField { field: "activity", .. }) {
        LoadError::NotOurs
    } else if text.matches('(').count() > text.matches(')').count() && line >= text.lines().count() {
        LoadError::CutShort
    } else {
        let cause = super::text::excerpt(error.code.to_string().trim_end_matches('.'), 160);
        LoadError::Damaged { line, cause }
    }
}
