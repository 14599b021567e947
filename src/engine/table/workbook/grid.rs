//! Cells in, comma-separated text out, within limits.

use std::iter::repeat_n;

use super::{Fault, Sheet};
use crate::engine::table::column::lettered;
use crate::engine::table::header::COLUMN_LIMIT;
use crate::engine::text::excerpt;

pub(super) const SHEET_LIMIT: usize = 256;

/// A little under the last row of a spreadsheet, where a stray key press lands.
pub(super) const ROW_LIMIT: usize = 1_000_000;

/// The sheets so far.
pub(super) struct Book {
    sheets: Vec<Sheet>,
    begun: usize,
    /// How many more bytes of text there may be.
    room: usize,
}

impl Book {
    pub(super) fn new(room: usize) -> Self {
        Self { sheets: Vec::new(), begun: 0, room }
    }

    pub(super) fn begin(&mut self, name: &str) -> Result<Grid, Fault> {
        self.begun += 1;
        let grid = Grid { name: excerpt(name, 100), text: String::new(), last: None, room: self.room };
        if self.begun > SHEET_LIMIT { Err(Fault::TooManySheets) } else { Ok(grid) }
    }

    pub(super) fn add(&mut self, Grid { name, mut text, .. }: Grid) {
        if !text.is_empty() {
            text.push('\n');
            self.room = self.room.saturating_sub(text.len());
            self.sheets.push(Sheet { name: Some(name), text });
        }
    }

    pub(super) fn into_sheets(self) -> Vec<Sheet> {
        self.sheets
    }
}

/// One sheet in the making.
#[derive(Clone)]
pub(super) struct Grid {
    name: String,
    text: String,
    /// The row and column of the last cell, from 0.
    last: Option<(usize, usize)>,
    room: usize,
}

impl Grid {
    /// Cells come row by row, from the left.
    pub(super) fn put(&mut self, row: usize, column: usize, cell: &str) -> Result<(), Fault> {
        let cell = cell.trim();
        if cell.is_empty() {
            return Ok(());
        }
        if row >= ROW_LIMIT || column >= COLUMN_LIMIT {
            let cell = format!("{}{}", lettered(column), row.saturating_add(1));
            return Err(Fault::FarCell { sheet: self.name.clone(), cell });
        }
        let (line_ends, commas) = match self.last {
            None => (row, column),
            Some(last) if (row, column) <= last => return Err(Fault::Damaged),
            Some((last_row, last_column)) if row == last_row => (0, column - last_column),
            Some((last_row, _)) => (row - last_row, column),
        };
        if self.text.len() + line_ends + commas + cell.len() > self.room {
            return Err(Fault::TooMuchText);
        }
        self.text.extend(repeat_n('\n', line_ends).chain(repeat_n(',', commas)));
        if cell.contains([',', ';', '"', '\t', '\n', '\r', '\0']) {
            // Without line breaks, the lines of the text stay the rows of the sheet.
            let flat = cell.replace(['\n', '\r', '\0'], " ").replace('"', "\"\"");
            self.text.extend(["\"", &flat, "\""]);
        } else {
            self.text.push_str(cell);
        }
        self.last = Some((row, column));
        Ok(())
    }
}
