//! Finds the table in a file: its separator, its header and its first rows. It goes by where dates and
//! numbers stand, so the headers may be in any language.

use std::collections::HashMap;

use super::super::{Refusal, number, stamp};
use crate::engine::table::{Cells, declared_separator, lettered, records};
use crate::engine::text::excerpt;
use crate::words::{phrase, words};

/// The header is looked for in this many rows.
const SEARCH: usize = 200;

/// Enough cells for days of readings by the minute, so that the order of day and month shows.
const SAMPLE_CELLS: usize = 30_000;

/// Ten years of hours, where each has a column.
const MOST_COLUMNS: usize = 100_000;

pub(super) struct Grid<'a> {
    text: &'a str,
    pub(super) separator: u8,
    /// The rows above the table that are not its header.
    pub(super) preamble: Vec<Cells<'a>>,
    /// Empty where a column has none.
    pub(super) headers: Vec<String>,
    pub(super) sample: Vec<Cells<'a>>,
}

impl<'a> Grid<'a> {
    pub(super) fn find(text: &'a str) -> Result<Self, Refusal> {
        let is_too_wide = |line: &str| {
            line.len() > MOST_COLUMNS && line.matches([',', ';', '\t', '|']).count() > 2 * MOST_COLUMNS
        };
        if let Some(index) = text.lines().position(is_too_wide) {
            return Err(Refusal::faulty(phrase!("meter-too-wide")).on_line(index + 1));
        }
        let separators = declared_separator(text).map_or(b"|\t;,".to_vec(), |declared| vec![declared]);
        let starts = separators.into_iter().filter_map(|separator| Start::find(text, separator));
        let start = starts
            .max_by_key(|start| start.weight)
            .ok_or_else(|| Refusal::foreign(phrase!("meter-no-table")))?;

        let mut grid = Self {
            text,
            separator: start.separator,
            preamble: Vec::new(),
            headers: Vec::new(),
            sample: Vec::new(),
        };
        let mut cells = 0;
        for (index, record) in records(text, start.separator).enumerate() {
            if Some(index) == start.header {
                grid.headers = record.cells().take(width(&record)).map(str::to_owned).collect();
            } else if index < start.first_row {
                grid.preamble.push(record);
            } else if cells < SAMPLE_CELLS || grid.sample.len() < 3 {
                cells += width(&record).max(4);
                grid.sample.push(record);
            } else {
                break;
            }
        }
        if start.header.is_none() {
            grid.headers = vec![String::new(); grid.sample.first().map_or(0, width)];
        }
        if grid.sample.is_empty() { Err(Refusal::foreign(phrase!("meter-no-values"))) } else { Ok(grid) }
    }

    /// All rows of the table.
    pub(super) fn rows(&self) -> impl Iterator<Item = Cells<'a>> {
        let first = self.sample.first().map_or(usize::MAX, |row| row.line);
        records(self.text, self.separator).skip_while(move |row| row.line < first)
    }

    /// The cells of a column in the sample, but for blanks and headers that come again.
    pub(super) fn column(&self, index: usize) -> impl Iterator<Item = &str> {
        let header = self.header(index);
        let cells = self.sample.iter().filter_map(move |row| row.cells().nth(index));
        cells.filter(move |&cell| !number::is_blank(cell) && cell != header)
    }

    pub(super) fn header(&self, index: usize) -> &str {
        self.headers.get(index).map_or("", String::as_str)
    }

    /// What the user calls a column: its header, or its letter if that does not tell it from the others.
    pub(super) fn key(&self, index: usize) -> String {
        let header = self.header(index);
        let is_twin = self.headers.iter().filter(|other| is_same(other, header)).count() > 1;
        if header.is_empty() || is_twin { lettered(index) } else { header.to_owned() }
    }

    /// What a message calls a column.
    pub(super) fn name(&self, index: usize) -> String {
        let (key, header) = (self.key(index), self.header(index));
        match header {
            "" => words!("meter-column-lettered", letter = key),
            _ if key == header => excerpt(header, 40),
            _ => words!("meter-column-twin", header = excerpt(header, 40), letter = key),
        }
    }

    /// The first column with the header `key`, or else the one with that letter.
    pub(super) fn index_of(&self, key: &str) -> Option<usize> {
        let exactly = || self.headers.iter().position(|header| header == key);
        let loosely = || self.headers.iter().position(|header| !header.is_empty() && is_same(header, key));
        let by_letter =
            || (0..self.headers.len().min(700)).find(|&index| lettered(index).eq_ignore_ascii_case(key));
        exactly().or_else(loosely).or_else(by_letter)
    }
}

/// Whatever their case, blanks and punctuation.
pub(super) fn is_same(one: &str, other: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

/// Up to the last cell that is not empty.
fn width(row: &Cells) -> usize {
    row.cells().enumerate().filter(|(_, cell)| !cell.is_empty()).last().map_or(0, |(index, _)| index + 1)
}

/// Where the table starts if cells are parted by `separator`. Rows are counted from 0, without empty ones.
struct Start {
    separator: u8,
    header: Option<usize>,
    first_row: usize,
    /// How much of the file reads as readings in this way.
    weight: usize,
}

/// What a row looks like.
struct Look {
    /// The columns that have dates.
    dated: Vec<usize>,
    has_number: bool,
    /// How many cells could be headers. A row of units under them has none.
    names: usize,
}

impl Look {
    fn of(row: &Cells) -> Self {
        let cells = || row.cells().take(120).enumerate();
        let dated: Vec<usize> =
            cells().filter(|(_, cell)| stamp::date_in(cell).is_some()).map(|(index, _)| index).collect();
        // A register's 20240131 Wh looks like a date, but not where there is one already.
        let has_number =
            cells().any(|(index, cell)| dated.first() != Some(&index) && number::is_number(cell));
        let starts_blank = row.cells().next().is_some_and(number::is_blank);
        let is_name = |cell: &str| {
            let bare = cell.trim_matches(['(', ')', '[', ']']);
            !number::is_blank(bare) && (number::with_unit(bare).0 == bare || !starts_blank)
        };
        Self { dated, has_number, names: cells().filter(|(_, cell)| is_name(cell)).count() }
    }
}

impl Start {
    fn find(text: &str, separator: u8) -> Option<Self> {
        let looks: Vec<Look> = records(text, separator).take(SEARCH).map(|row| Look::of(&row)).collect();
        Self::of_dated_rows(&looks, separator).or_else(|| Self::of_dated_columns(&looks, separator))
    }

    fn of_dated_rows(looks: &[Look], separator: u8) -> Option<Self> {
        let mut counts: HashMap<usize, (usize, usize)> = HashMap::new();
        for look in looks {
            for &column in &look.dated {
                let (dated, with_number) = counts.entry(column).or_default();
                *dated += 1;
                *with_number += usize::from(look.has_number);
            }
        }
        // A file may begin with more rows that lack their values than are looked at.
        let is_table = |&(dated, with_number): &(usize, usize)| with_number > 0 || dated > SEARCH / 2;
        let counts = counts.into_iter().filter(|(_, counts)| is_table(counts));
        let (column, (dated, with_number)) =
            counts.max_by_key(|&(column, counts)| (counts, std::cmp::Reverse(column)))?;
        let is_dated = |look: &Look| look.dated.contains(&column);
        let sure = looks.iter().rposition(is_dated).filter(|_| with_number == 0);
        let sure = sure.or_else(|| looks.iter().position(|look| is_dated(look) && look.has_number))?;
        let above = looks.get(..sure)?;
        let first_row = above.iter().rposition(|look| !is_dated(look)).map_or(0, |index| index + 1);
        let header = above.get(..first_row)?.iter().rposition(|look| look.names > 1);
        Some(Self { separator, header, first_row, weight: dated + 2 * with_number })
    }

    /// A column for each time, and a row for each thing that is counted.
    fn of_dated_columns(looks: &[Look], separator: u8) -> Option<Self> {
        let (header, look) = looks.iter().enumerate().max_by_key(|(_, look)| look.dated.len())?;
        let has_values = looks.get(header + 1..)?.iter().any(|look| look.has_number);
        let weight = look.dated.len();
        (weight > 1 && has_values).then_some(Self {
            separator,
            header: Some(header),
            first_row: header + 1,
            weight,
        })
    }
}
