//! Why a table is refused.

use std::fmt;

use super::{Assignment, Column, Decoded, Mapping, ROW_LIMIT, SIZE_LIMIT};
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
    /// These columns are not known, and hold numbers that might change the answer.
    UnknownNumbers(Vec<Problem>),
    /// It is a workbook that is damaged, locked or past a limit, as this sentence says.
    Workbook(String),
}

impl TableError {
    pub(super) fn no_header(columns: &[Column]) -> Self {
        Self::NoHeader(
            columns.iter().filter(|column| column.is_required()).map(|column| column.name()).collect(),
        )
    }

    /// Whether the file is refused for want of knowing which column is which.
    pub(crate) fn is_about_columns(&self) -> bool {
        matches!(self, Self::NoHeader(_) | Self::MissingColumns { .. } | Self::UnknownNumbers(_))
    }

    /// The message for the terminal, which goes on to name the flag that would settle the matter.
    pub(crate) fn with_flags(
        &self,
        file: &Decoded,
        columns: &[Column],
        assignments: &[Assignment],
    ) -> String {
        let mut lines = vec![self.to_string()];
        let Ok(mapping) = Mapping::of(file, columns, assignments) else { return self.to_string() };
        lines.extend(mapping.doubts().iter().map(|(_, doubt)| doubt.clone()));
        let is_on_header = |problem: &Problem| Some(problem.line) == mapping.header.line;
        let blames_header = matches!(self, Self::Rows(problems) if problems.iter().any(is_on_header));
        if self.is_about_columns() || mapping.has_twins() || blames_header {
            let roles = columns.iter().filter(|column| column.is_read());
            let roles = all_of(roles.map(|column| column.name().replace(' ', "_")));
            lines.push(match self {
                Self::UnknownNumbers(problems) => {
                    let flags = problems.iter().map(|problem| ignoring(&problem.column));
                    words!("table-flag-for-numbers", ignore = flags.collect::<Vec<_>>().join(" "), roles)
                }
                _ => words!("table-flag-for-columns", headers = mapping.listed(), roles),
            });
        }
        lines.extend(mapping.sheet_note().map(|note| words!("table-flag-for-sheet", note)));
        lines.join("\n")
    }
}

/// The flag that leaves out the column under `header`, fit to paste into any shell.
fn ignoring(header: &str) -> String {
    // Only letters and digits tell headers apart.
    let plain: String =
        header.chars().filter(|&c| c.is_alphanumeric() || " _-/()%#.,…".contains(c)).collect();
    if plain.chars().all(|c| c.is_alphanumeric() || c == '_') {
        format!("--column ignore={plain}")
    } else {
        format!("--column \"ignore={plain}\"")
    }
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
            Self::Workbook(cause) => cause.clone(),
            Self::NoRows => words!("table-no-rows"),
            Self::Rows(problems) | Self::UnknownNumbers(problems) => {
                problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n")
            }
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
    /// The column's header as the file spells it, or its letter if it has none. It is empty for a remark
    /// on the whole file, which prints as its cause alone.
    pub column: String,
    /// What is wrong and what to do.
    pub cause: String,
}

impl Problem {
    /// A problem whose text is safe to print, whatever the file held.
    pub(crate) fn new(line: usize, column: &str, cause: impl fmt::Display) -> Self {
        Self { line, column: excerpt(column, 40), cause: printable(&cause.to_string()) }
    }

    /// A remark on the whole table that starts on `line`.
    pub(crate) fn of_file(line: usize, cause: impl fmt::Display) -> Self {
        Self::new(line, "", cause)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, cause } = self;
        if column.is_empty() {
            return f.write_str(cause);
        }
        f.write_str(&words!("table-problem", line, column, cause))
    }
}
