//! Why a table is refused.

use std::fmt;

use super::{ROW_LIMIT, SIZE_LIMIT};
use crate::engine::text::{excerpt, printable};
use crate::words::{all_of, grouped, words};

/// Why a table is refused. Nothing of it is taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// There is nothing in it.
    Empty,
    /// It is over [`SIZE_LIMIT`].
    TooLarge,
    /// It is over [`ROW_LIMIT`].
    TooManyRows,
    /// It is in the format named here.
    OtherFormat(&'static str),
    /// It has a NUL, or bytes that its encoding does not allow.
    NotText {
        /// The first such line, from 1.
        line: usize,
    },
    /// No row names any of the required columns, which are listed here.
    NoHeader(Vec<&'static str>),
    /// The header lacks required columns.
    MissingColumns {
        /// The header's line, from 1.
        line: usize,
        /// The names of the columns that it lacks.
        missing: Vec<&'static str>,
        /// The headers that it has, for the message.
        found: String,
    },
    /// There is a header and nothing under it.
    NoRows,
    /// Everything that is wrong in its rows, in the order of the file. It prints one to a line.
    Rows(Vec<Problem>),
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => words!("table-empty"),
            Self::TooLarge => words!("table-too-large", mebibytes = SIZE_LIMIT >> 20),
            Self::TooManyRows => words!("table-too-many-rows", limit = grouped(ROW_LIMIT)),
            Self::OtherFormat(format) => words!("table-other-format", format),
            Self::NotText { line } => words!("table-not-text", line),
            Self::NoHeader(columns) => words!("table-no-header", columns = all_of(columns)),
            Self::MissingColumns { line, missing, found } => {
                words!("table-missing-columns", line, missing = all_of(missing), found)
            }
            Self::NoRows => words!("table-no-rows"),
            Self::Rows(problems) => problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"),
        })
    }
}

impl std::error::Error for TableError {}

/// Something wrong with one cell. It prints as `Line 4, column born: CAUSE`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The line of the file on which the row starts, from 1.
    pub line: usize,
    /// The column's header as the file spells it, or its letter if it has none.
    pub column: String,
    /// What is wrong and what to do.
    pub cause: String,
}

impl Problem {
    /// A problem whose text is safe to print, whatever the file held.
    pub(crate) fn new(line: usize, column: &str, cause: impl fmt::Display) -> Self {
        Self { line, column: excerpt(column, 40), cause: printable(&cause.to_string()) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, cause } = self;
        f.write_str(&words!("table-problem", line, column, cause))
    }
}
