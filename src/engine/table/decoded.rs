//! From the bytes of a file to its text.

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::{Encoding, SIZE_LIMIT, TableError, workbook};
use crate::engine::text::excerpt;
use crate::words::{all_of, phrase, words};

/// A text file or a workbook as text, or why it is none.
#[derive(Debug)]
pub(crate) struct Decoded {
    /// One for a text file. A workbook has one for each sheet with something in it, and at least one.
    sheets: Result<Vec<Sheet>, TableError>,
    basis: Basis,
    /// What stands between cells, where that is known.
    separator: Option<u8>,
}

/// The rows of a text file, or of one sheet of a workbook.
#[derive(Debug)]
pub(super) struct Sheet {
    pub(super) name: Option<String>,
    pub(super) text: String,
}

/// Why a file was read in the encoding that it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Basis {
    /// It is Unicode, or no encoding would make a table of it.
    Certain,
    /// Nothing in it says, and the user has not.
    Assumed(Encoding),
    Named(Encoding),
}

impl Decoded {
    /// A byte-order mark overrules `named`. With neither, what is not UTF-8 is read as Windows-1252.
    pub(crate) fn new(bytes: &[u8], named: Option<Encoding>) -> Self {
        Self::up_to(bytes, named, SIZE_LIMIT)
    }

    /// As [`new`](Self::new), for a file of up to `limit` bytes, or a workbook with as much in its cells.
    pub(crate) fn up_to(bytes: &[u8], named: Option<Encoding>, limit: usize) -> Self {
        if let Some(sheets) = (bytes.len() <= limit).then(|| workbook::read(bytes, limit)).flatten() {
            return Self { sheets, basis: Basis::Certain, separator: Some(b',') };
        }
        if let Some(refusal) = refusal(bytes, limit) {
            return Self { sheets: Err(refusal), basis: Basis::Certain, separator: None };
        }
        let default = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
        let (text, used, is_damaged) = named.map_or(default, |named| named.0).decode(bytes);
        // The CSV reader counts lines by `\n` alone.
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text.into_owned()
        };
        let not_text = text.find('\0').or_else(|| is_damaged.then(|| text.find('\u{fffd}'))?);
        let text = match not_text.and_then(|place| text.get(..place)) {
            Some(before) => Err(TableError::NotText { line: before.matches('\n').count() + 1 }),
            None => Ok(text),
        };
        let basis = match Encoding(used) {
            encoding if named == Some(encoding) => Basis::Named(encoding),
            encoding if used == WINDOWS_1252 || text.is_err() => Basis::Assumed(encoding),
            _ => Basis::Certain,
        };
        Self { sheets: text.map(|text| vec![Sheet { name: None, text }]), basis, separator: None }
    }

    /// Rows from the clipboard, where a spreadsheet puts tabs between cells.
    #[cfg(feature = "gui")]
    pub(crate) fn pasted(text: &str) -> Self {
        Self { separator: text.contains('\t').then_some(b'\t'), ..Self::new(text.as_bytes(), None) }
    }

    /// The text, with `\n` ending every line. Of a workbook it is the fullest sheet, with commas between cells.
    pub(crate) fn text(&self) -> Result<&str, TableError> {
        self.fullest().map(|sheet| sheet.text.as_str())
    }

    /// Says which sheet [`text`](Self::text) is, if there are several.
    pub(crate) fn sheet_note(&self) -> Option<String> {
        let read = self.fullest().ok()?.name.as_deref()?;
        self.sheet_names().nth(1).map(|_| sheet_note(read, self.sheet_names()))
    }

    pub(super) fn sheet_names(&self) -> impl Iterator<Item = &str> {
        self.sheets.iter().flatten().filter_map(|sheet| sheet.name.as_deref())
    }

    pub(super) fn sheet(&self, index: usize) -> Result<&str, TableError> {
        let sheets = self.sheets.as_ref().map_err(TableError::clone)?;
        sheets.get(index).map(|sheet| sheet.text.as_str()).ok_or(TableError::Empty)
    }

    pub(super) fn separator(&self) -> Option<u8> {
        self.separator
    }

    fn fullest(&self) -> Result<&Sheet, TableError> {
        let sheets = self.sheets.as_ref().map_err(TableError::clone)?;
        sheets.iter().rev().max_by_key(|sheet| sheet.text.len()).ok_or(TableError::Empty)
    }

    /// What the terminal says of a file whose letters may have come out wrong.
    pub(crate) fn note(&self) -> Option<String> {
        match (self.basis, &self.sheets) {
            (Basis::Assumed(_), Ok(_)) => Some(phrase!("table-assumed-encoding").to_owned()),
            (Basis::Named(encoding), Err(_)) => {
                Some(words!("table-wrong-encoding", encoding = encoding.to_string()))
            }
            _ => None,
        }
    }

    /// The encoding that was used, if another could be the right one.
    #[cfg(feature = "gui")]
    pub(crate) fn open_encoding(&self) -> Option<Encoding> {
        match self.basis {
            Basis::Certain => None,
            Basis::Assumed(encoding) | Basis::Named(encoding) => Some(encoding),
        }
    }

    /// The lines by which a reader can tell whether the encoding is right.
    #[cfg(feature = "gui")]
    pub(crate) fn telling_lines(&self) -> impl Iterator<Item = &str> {
        self.text().unwrap_or_default().lines().filter(|line| !line.is_ascii())
    }
}

pub(super) fn sheet_note<'a>(read: &str, all: impl Iterator<Item = &'a str>) -> String {
    let others: Vec<&str> = all.filter(|&name| name != read).collect();
    words!("table-sheet-read", sheet = excerpt(read, 40), others = excerpt(&all_of(others), 200))
}

/// Asks only for the formats that people choose by mistake: `infer::get` takes `BMW,…` for a bitmap.
fn refusal(bytes: &[u8], limit: usize) -> Option<TableError> {
    if bytes.len() > limit {
        return Some(TableError::TooLarge);
    }
    let formats: [(infer::Matcher, &str); 4] = [
        (infer::archive::is_zip, phrase!("table-format-zip")),
        // An old workbook has the container of an old Word document.
        (infer::doc::is_doc, phrase!("table-format-xls")),
        (infer::archive::is_pdf, phrase!("table-format-pdf")),
        (infer::archive::is_rtf, phrase!("table-format-rtf")),
    ];
    formats.into_iter().find(|(matches, _)| matches(bytes)).map(|(_, name)| TableError::OtherFormat(name))
}
