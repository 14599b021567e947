//! Writing tables that are safe to open in a spreadsheet.

use std::borrow::Cow;

use csv::QuoteStyle;

use super::formula;

/// One cell to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cell<'a>(Cow<'a, str>);

impl<'a> Cell<'a> {
    /// A cell with nothing in it.
    pub(crate) const EMPTY: Self = Self(Cow::Borrowed(""));

    /// Text from a user. `=1+1` stays text in a spreadsheet, and [`Table`](super::Table) reads it back unchanged.
    pub(crate) fn text(text: &'a str) -> Self {
        Self(formula::guarded(text))
    }

    /// A number, date or time of the program's own, written as it prints: `-5` stays a number.
    pub(crate) fn value(value: impl ToString) -> Self {
        Self(value.to_string().into())
    }
}

/// A CSV file in the making, with commas between cells.
#[derive(Clone, Debug)]
pub(crate) struct TableWriter(Vec<u8>);

impl TableWriter {
    /// A table with this header.
    pub(crate) fn new(headers: &[&str]) -> Self {
        let mut table = Self(Vec::new());
        table.row(headers.iter().map(|header| Cell::text(header)));
        table
    }

    /// Adds a row.
    pub(crate) fn row<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) {
        let cells: Vec<Cell> = cells.into_iter().collect();
        // A spreadsheet that splits at semicolons would find a formula in an unquoted `a;=1+1`.
        let splits = cells.iter().any(|cell| cell.0.contains([';', '\t']));
        let style = if splits { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
        let mut writer =
            csv::WriterBuilder::new().quote_style(style).buffer_capacity(256).from_writer(&mut self.0);
        // Writing one row to memory cannot fail, and dropping the writer flushes it.
        let _ = writer.write_record(cells.iter().map(|cell| cell.0.as_bytes()));
    }

    /// The table as text, for a pipe.
    pub(crate) fn into_text(self) -> String {
        String::from_utf8_lossy(&self.0).into_owned()
    }

    /// The table as a file: with the byte-order mark by which Excel knows UTF-8.
    pub(crate) fn into_file(self) -> Vec<u8> {
        ["\u{feff}".as_bytes(), &self.0].concat()
    }
}
