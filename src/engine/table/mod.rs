//! Reads and writes tables as spreadsheets save them. Only the errors are public: tables come in
//! through the audit and GuessMaster.

mod column;
mod decoded;
mod encoding;
mod error;
mod formula;
mod mapping;
mod read;
mod records;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use column::Column;
pub(crate) use decoded::Decoded;
pub(crate) use encoding::Encoding;
pub use error::{Problem, TableError};
pub(crate) use mapping::Assignment;
pub(crate) use read::{Row, Table};
pub(crate) use records::{Cells, declared_separator, records};
pub(crate) use write::{Cell, TableWriter};

/// The largest table that is read, in bytes.
pub(crate) const SIZE_LIMIT: usize = super::document::SIZE_LIMIT;

/// The most rows that a table may have, not counting its header and empty rows.
pub(crate) const ROW_LIMIT: usize = 10_000;
