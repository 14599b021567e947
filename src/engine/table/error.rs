//! Why a table is refused.

use std::fmt;

use crate::engine::text::{excerpt, listed, printable};

/// Why a table is refused. Nothing of it is taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// There is nothing in it.
    #[error("The file is empty. Choose another.")]
    Empty,
    /// It is over [`SIZE_LIMIT`](super::SIZE_LIMIT).
    #[error("The file is too large: Parlour reads up to 4 MiB. Split it into smaller files.")]
    TooLarge,
    /// It is over [`ROW_LIMIT`](super::ROW_LIMIT).
    #[error("The file has too many rows: Parlour reads up to 10,000. Split it into smaller files.")]
    TooManyRows,
    /// It is in the format named here.
    #[error("This is {0}, not a CSV file. In your spreadsheet choose Save As, then CSV.")]
    OtherFormat(&'static str),
    /// It has a NUL, or bytes that its encoding does not allow.
    #[error(
        "Line {line} has a NUL or other bytes that are not text: the file is binary, damaged, or UTF-16 \
         without a byte-order mark. Save it again as CSV UTF-8."
    )]
    NotText {
        /// The first such line, from 1.
        line: usize,
    },
    /// No row names any of the required columns, which are listed here.
    #[error(
        "The file has no header. Add a first line that names the columns {}, with commas, semicolons or \
         tabs between them.",
        listed(.0)
    )]
    NoHeader(Vec<&'static str>),
    /// The header lacks required columns.
    #[error(
        "Line {line}: the header has no column for {}; it has {found}. Add or rename one.",
        listed(missing)
    )]
    MissingColumns {
        /// The header's line, from 1.
        line: usize,
        /// The names of the columns that it lacks.
        missing: Vec<&'static str>,
        /// The headers that it has, for the message.
        found: String,
    },
    /// There is a header and nothing under it.
    #[error("The file has a header but no rows. Add rows under it.")]
    NoRows,
    /// Everything that is wrong in its rows, in the order of the file. It prints one to a line.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Rows(Vec<Problem>),
}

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
        write!(f, "Line {}, column {}: {}", self.line, self.column, self.cause)
    }
}
