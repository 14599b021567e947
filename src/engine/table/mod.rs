//! Reads and writes tables as spreadsheets save them. Only the errors are public: tables come in
//! through the audit and GuessMaster.

mod assignment;
mod column;
mod content;
mod decoded;
mod encoding;
mod error;
mod formula;
mod header;
mod mapping;
mod read;
mod records;
#[cfg(test)]
mod tests;
mod workbook;
mod write;

pub(crate) use assignment::Assignment;
pub(crate) use column::{Column, lettered};
pub(crate) use content::Content;
pub(crate) use decoded::Decoded;
pub(crate) use encoding::Encoding;
pub use error::{Problem, TableError};
pub(crate) use mapping::{Heading, Mapping, Taken};
pub(crate) use read::{Fate, Row, Table};
pub(crate) use records::{Cells, declared_separator, records};
pub(crate) use workbook::is_workbook;
pub(crate) use write::{Cell, TableWriter};

/// The largest table that is read, in bytes.
pub(crate) const SIZE_LIMIT: usize = super::document::SIZE_LIMIT;

/// The most rows that a table may have, not counting its header and empty rows.
pub(crate) const ROW_LIMIT: usize = 10_000;
