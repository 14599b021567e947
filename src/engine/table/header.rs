//! Finding the separator and the row of headers.

use std::cmp::Reverse;

use super::content::{is_figure, is_spelt_date};
use super::{Assignment, Cells, Column, ROW_LIMIT, declared_separator, records};

/// The header is looked for in this many rows.
const ROWS_SEARCHED: usize = 100;

/// Columns beyond this many are not looked at.
pub(super) const COLUMN_LIMIT: usize = 1_000;

/// How many required columns a row names, and then how many others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    required: usize,
    others: usize,
}

/// The top of a table.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) separator: u8,
    /// From 1; `None` if the table starts with a row.
    pub(super) line: Option<usize>,
    /// Up to the last column that is in use.
    pub(super) cells: Vec<String>,
    pub(super) unclosed_quote: Option<usize>,
    pub(super) fit: Fit,
}

impl Header {
    /// The row that names most columns, or else the one that is shaped like a header.
    pub(super) fn find(
        text: &str,
        separator: Option<u8>,
        columns: &[Column],
        assignments: &[Assignment],
    ) -> Option<Self> {
        let separators = separator.or(declared_separator(text)).map_or(b",;\t".to_vec(), |known| vec![known]);
        let required = columns.iter().filter(|column| column.is_required()).count();
        let mut best: Option<Self> = None;
        for &separator in &separators {
            for record in top(text, separator) {
                let fit = fit(&record, columns, assignments);
                if fit > best.as_ref().map_or(Fit::default(), |best| best.fit) {
                    best = Some(Self::of(&record, separator, fit));
                }
                if fit.required == required && fit > Fit::default() {
                    break;
                }
            }
        }
        match best {
            Some(best) if best.fit.required == required || best.cells.len() > 1 => Some(best),
            // One known word alone on its line is more likely a title.
            title => Self::by_shape(text, &separators).or(title),
        }
    }

    fn of(record: &Cells, separator: u8, fit: Fit) -> Self {
        let cells = record.cells().take(width(record)).map(str::to_owned).collect();
        Self { separator, line: Some(record.line), cells, unclosed_quote: record.unclosed_quote(), fit }
    }

    /// Under the separator that makes most rows equally long, the first row that is mostly filled.
    fn by_shape(text: &str, separators: &[u8]) -> Option<Self> {
        let candidates = separators.iter().filter_map(|&separator| {
            let rows: Vec<Cells> = top(text, separator).collect();
            let fullest = rows.iter().map(filled).max()?;
            let first = rows.iter().find(|row| filled(row) > (fullest / 2).max(1))?;
            let length = first.cells().count();
            let alike = rows.iter().filter(|row| row.cells().count() == length).count();
            let mut header = Self::of(first, separator, Fit::default());
            if first.cells().any(|cell| is_figure(cell) || is_spelt_date(cell)) {
                header = Self { line: None, cells: Vec::new(), unclosed_quote: None, ..header };
            }
            Some((alike, header))
        });
        // A comma is the likeliest to stand within cells, so it loses a tie.
        candidates.rev().min_by_key(|(alike, _)| Reverse(*alike)).map(|(_, header)| header)
    }

    /// Takes in the columns to the right that have cells but no header.
    pub(super) fn widen(&mut self, text: &str) {
        let widest =
            self.body(text).take(ROW_LIMIT).map(|row| width(&row)).fold(self.cells.len(), usize::max);
        self.cells.resize(widest, String::new());
    }

    /// The rows under the header.
    pub(super) fn body<'a>(&self, text: &'a str) -> impl Iterator<Item = Cells<'a>> + use<'a> {
        let line = self.line.unwrap_or_default();
        rows(text, self.separator).skip_while(move |row| row.line <= line)
    }

    /// The rows over the header.
    pub(super) fn titles<'a>(&self, text: &'a str) -> impl Iterator<Item = Cells<'a>> + use<'a> {
        let line = self.line.unwrap_or_default();
        rows(text, self.separator).take_while(move |row| row.line < line)
    }
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Cells<'_>> {
    records(text, separator).skip(usize::from(declared_separator(text).is_some()))
}

fn top(text: &str, separator: u8) -> impl Iterator<Item = Cells<'_>> {
    rows(text, separator).take(ROWS_SEARCHED)
}

fn filled(record: &Cells) -> usize {
    record.cells().take(COLUMN_LIMIT).filter(|cell| !cell.is_empty()).count()
}

/// Up to the last cell that is not empty.
fn width(record: &Cells) -> usize {
    let cells = record.cells().take(COLUMN_LIMIT).enumerate();
    cells.filter(|(_, cell)| !cell.is_empty()).last().map_or(0, |(index, _)| index + 1)
}

fn fit(record: &Cells, columns: &[Column], assignments: &[Assignment]) -> Fit {
    let cells = || record.cells().take(COLUMN_LIMIT).filter(|cell| !cell.is_empty());
    let assigned = assignments.iter().filter(|assignment| cells().any(|cell| assignment.names(cell)));
    let assigned: Vec<Column> = assigned.filter_map(|assignment| assignment.column(columns)).collect();
    let is_named = |column: &&Column| assigned.contains(column) || cells().any(|cell| column.is_headed(cell));
    let named: Vec<Column> = columns.iter().filter(is_named).copied().collect();
    let is_met = |column: &&Column| column.is_required() && named.iter().any(|found| found.meets(**column));
    let required = columns.iter().filter(is_met).count();
    if required == 0 && cells().any(is_figure) {
        // A row that happens to hold a known word, such as a unit.
        return Fit::default();
    }
    Fit { required, others: named.len().saturating_sub(required) }
}
