//! Versioned RON: the form of everything that Parlour stores.
//!
//! A document is a struct whose first field is `version`. Those that a player can open (saves and
//! audits) have `activity` next.

use ron::error::SpannedError;
use ron::ser::PrettyConfig;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::Activity;
use super::hindrance::{self, Access};
use super::text::excerpt;
use crate::words::words;

/// The largest file that Parlour reads, in bytes.
pub(crate) const SIZE_LIMIT: usize = 4 << 20;

/// The same for a file that may hold meter readings. Ten years of quarter hours are 90 MB as Green Button XML.
pub(crate) const BULK_LIMIT: usize = 128 << 20;

/// How much of a file tells what kind it is.
pub(super) const START: usize = 256;

/// Why a stored file cannot be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The system would not hand the file over.
    #[error("{}", words!("load-unreadable", reason = hindrance::explain(.0, Access::Reading)))]
    Unreadable(#[from] std::io::Error),
    /// There is nothing in it.
    #[error("{}", words!("load-empty"))]
    Empty,
    /// It is over the size limit.
    #[error("{}", words!("load-too-large", mebibytes = SIZE_LIMIT >> 20))]
    TooLarge,
    /// It starts well and stops in the middle.
    #[error("{}", words!("load-cut-short"))]
    CutShort,
    /// It is some other kind of file.
    #[error("{}", words!("load-not-ours"))]
    NotOurs,
    /// A later Parlour wrote it.
    #[error("{}", words!("load-newer", found = *.found, newest = *.newest))]
    Newer {
        /// The file's format version.
        found: u32,
        /// The newest format version that this release reads.
        newest: u32,
    },
    /// It belongs to another activity.
    #[error("{}", words!("load-other-activity", found = .found.title(), wanted = .wanted.title(), command = .found.key()))]
    OtherActivity {
        /// The file's activity.
        found: Activity,
        /// The activity that tried to open it.
        wanted: Activity,
    },
    /// Its text does not have the form of a save.
    #[error("{}", words!("load-damaged", line = *.line, cause = .cause.as_str()))]
    Damaged {
        /// The line, from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// It reads well but breaks the rules.
    #[error("{}", words!("load-illegal", reason = .0.as_str()))]
    Illegal(String),
    /// It belongs to another mode of the same activity.
    #[error("{}", words!("load-other-mode", found = excerpt(.found, 40), wanted = *.wanted))]
    OtherMode {
        /// The file's mode.
        found: String,
        /// The mode that tried to open it.
        wanted: &'static str,
    },
    /// It is over the size limit of a file that may hold meter readings.
    #[error("{}", words!("load-too-large", mebibytes = BULK_LIMIT >> 20))]
    TooBulky,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// The text of `document`, with one line for each field and for each item of a list.
///
/// The type is erased so that ron's writer is compiled once, and not for each of a hundred types of field.
pub(crate) fn write(document: &dyn erased_serde::Serialize) -> String {
    // Escaped, a combining mark would take seven bytes, and a Thai name be unreadable.
    let style = PrettyConfig::new().depth_limit(2).new_line("\n").indentor("  ").escape_strings(false);
    // Only a hand-written `Serialize` can fail, and an empty text is refused wherever it is stored.
    ron::ser::to_string_pretty(document, style).map(|text| text + "\n").unwrap_or_default()
}

/// Reads a document of a format whose latest version is `newest`.
pub(crate) fn read<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, LoadError> {
    check_version(text, newest)?;
    parse(text)
}

fn check_version(text: &str, newest: u32) -> Result<(), LoadError> {
    match parse(text)? {
        Versioned { version: 0 } => Err(LoadError::Illegal(words!("load-version-zero"))),
        Versioned { version: found } if found > newest => Err(LoadError::Newer { found, newest }),
        Versioned { .. } => Ok(()),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    check_size(text, text.len())?;
    let text = text.trim_start_matches('\u{feff}').trim_end();
    if text.is_empty() {
        return Err(LoadError::Empty);
    }
    ron::from_str(text).map_err(|error| diagnose(text, &error))
}

/// Whether `text` begins as every document does.
pub(crate) fn starts_like_one(text: &str) -> bool {
    text.trim_start().strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with("version:"))
}

/// Whether `text` begins as Parlour writes a document whose second field begins with `second`.
fn goes_on_with(text: &str, second: &str) -> bool {
    let start: String = text.chars().take(START).filter(|&c| !c.is_whitespace() && c != '\u{feff}').collect();
    starts_like_one(&start) && start.split_once(',').is_some_and(|(_, rest)| rest.starts_with(second))
}

pub(crate) fn is_an_audit(text: &str) -> bool {
    goes_on_with(text, "activity:audit")
}

pub(crate) fn is_a_tariff(text: &str) -> bool {
    goes_on_with(text, "tariff:")
}

/// Refuses a document that begins with `start` if it cannot have `size` bytes. An audit may hold years of
/// readings, and a tariff years of prices.
pub(super) fn check_size(start: &str, size: usize) -> Result<(), LoadError> {
    if size <= SIZE_LIMIT {
        Ok(())
    } else if !is_a_tariff(start) && !is_an_audit(start) {
        Err(LoadError::TooLarge)
    } else if size > BULK_LIMIT {
        Err(LoadError::TooBulky)
    } else {
        Ok(())
    }
}

fn diagnose(text: &str, error: &SpannedError) -> LoadError {
    let line = error.span.end.line;
    let opening = text.trim_start().strip_prefix('(').map(str::trim_start);
    let starts_like_ours =
        opening.is_some_and(|rest| rest.contains("version") || "version".starts_with(rest));
    if !starts_like_ours || matches!(error.code, ron::Error::MissingStructField { field: "activity", .. }) {
        LoadError::NotOurs
    } else if stops_in_the_middle(text) {
        LoadError::CutShort
    } else {
        let cause = excerpt(error.code.to_string().trim_end_matches('.'), 160);
        LoadError::Damaged { line, cause }
    }
}

/// Whether ron, asked for any value at all, gets as far as the last line and finds it unfinished.
fn stops_in_the_middle(text: &str) -> bool {
    ron::from_str::<IgnoredAny>(text).is_err_and(|error| {
        error.code != ron::Error::TrailingCharacters && error.span.end.line >= text.lines().count()
    })
}
