//! Reads and writes tables as spreadsheets save them.
//!
//! ```
//! use parlour::engine::table::{Column, Table};
//!
//! const PET: Column = Column::required("pet", &["name"]);
//! const LEGS: Column = Column::required("legs", &[]);
//!
//! let table = Table::read(b"Our pets\r\nLegs;Name\r\n4;Rex\r\n", &[PET, LEGS])?;
//! let pets = table.parse(|row| match row.get(LEGS).parse::<u8>() {
//!     Ok(legs) => Ok((row.get(PET), legs)),
//!     Err(_) => Err(vec![row.problem(LEGS, "Enter a whole number.")]),
//! })?;
//! assert_eq!(pets, [("Rex", 4)]);
//! # Ok::<(), parlour::engine::table::TableError>(())
//! ```

mod column;
mod error;
mod formula;
mod read;
mod records;
#[cfg(test)]
mod tests;
mod write;

pub use column::Column;
pub use error::{Problem, TableError};
pub use read::{Row, Table};
pub use write::{Cell, TableWriter};

/// The largest table that is read, in bytes.
pub const SIZE_LIMIT: usize = super::document::SIZE_LIMIT;

/// The most rows that a table may have, not counting its header and empty rows.
pub const ROW_LIMIT: usize = 10_000;
