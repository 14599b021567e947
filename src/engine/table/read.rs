//! A table: its header found, its rows cut into the columns that were asked for.

use std::fmt::Display;

use super::column::lettered;
use super::{Cells, Column, Decoded, Problem, ROW_LIMIT, TableError, declared_separator, formula, records};
use crate::engine::text::excerpt;
use crate::words::{all_of, phrase, words};

/// The header is looked for in this many rows, and in this many cells of each.
const HEADER_SEARCH: (usize, usize) = (100, 1_000);

/// A CSV file, read.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    separator: u8,
    header_line: usize,
    /// Up to the last that is not empty.
    headers: Vec<String>,
    /// Each column that was found, and its index in `headers`.
    found: Vec<(Column, usize)>,
    titles: Vec<Line>,
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
struct Line {
    number: usize,
    /// One for each of `Table::found`.
    cells: Vec<String>,
    /// Why the cells cannot be trusted to be under their headers.
    fault: Option<Problem>,
}

/// One row of a [`Table`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row<'a> {
    table: &'a Table,
    line: &'a Line,
}

impl Table {
    /// [`of`](Self::of) a file for which no encoding is named.
    pub(crate) fn read(bytes: &[u8], columns: &[Column]) -> Result<Self, TableError> {
        Self::of(&Decoded::new(bytes, None), columns)
    }

    /// Reads the `columns` of a CSV file. What is wrong in single rows comes out in [`parse`](Self::parse).
    pub(crate) fn of(file: &Decoded, columns: &[Column]) -> Result<Self, TableError> {
        let text = file.text()?;
        let (separator, header) = find_header(text, columns)?;
        let mut table = Self::headed(&header, separator, columns)?;
        let declaration = usize::from(declared_separator(text).is_some());
        for record in records(text, separator).filter(|record| record.line > declaration) {
            if record.line < header.line {
                table.titles.push(table.cut(&record));
            } else if table.lines.len() == ROW_LIMIT {
                return Err(TableError::TooManyRows);
            } else if record.line > header.line {
                table.lines.push(table.cut(&record));
            }
        }
        if table.lines.is_empty() && table.titles.is_empty() { Err(TableError::NoRows) } else { Ok(table) }
    }

    /// What stands between cells. With a semicolon, numbers usually have decimal commas.
    pub(crate) fn separator(&self) -> char {
        char::from(self.separator)
    }

    /// The header of `column` as the file spells it, if the file has the column.
    pub(crate) fn header(&self, column: Column) -> Option<&str> {
        let (_, index) = self.found.iter().find(|(found, _)| found.name == column.name)?;
        self.headers.get(*index).map(String::as_str)
    }

    /// The line of the header, from 1.
    pub(crate) fn header_line(&self) -> usize {
        self.header_line
    }

    /// The printable headers of the columns that nobody asked for, so that the user can be told.
    pub(crate) fn unused_headers(&self) -> Vec<String> {
        let is_used = |index| self.found.iter().any(|&(_, used)| used == index);
        let unused =
            self.headers.iter().enumerate().filter(|&(index, text)| !text.is_empty() && !is_used(index));
        unused.map(|(_, text)| excerpt(text, 40)).collect()
    }

    /// The well-formed rows, for a look at the whole file before [`parse`](Self::parse).
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.lines.iter().filter(|line| line.fault.is_none()).map(|line| Row { table: self, line })
    }

    /// Every row as `convert` makes it, or else every problem in the file.
    ///
    /// `convert` is also tried on the titles: one that reads as a row was sorted above the header by
    /// mistake, and must not be lost.
    pub(crate) fn parse<'a, T>(
        &'a self,
        convert: impl Fn(Row<'a>) -> Result<T, Vec<Problem>>,
    ) -> Result<Vec<T>, TableError> {
        let convert = |line: &'a Line| match &line.fault {
            Some(fault) => Err(vec![fault.clone()]),
            None => convert(Row { table: self, line }),
        };
        let misplaced = self.titles.iter().filter(|line| convert(line).is_ok()).map(|line| {
            self.problem(line.number, 0, words!("table-row-above-header", header = self.header_line))
        });
        let mut problems: Vec<Problem> = misplaced.collect();
        let mut values = Vec::with_capacity(self.lines.len());
        for line in &self.lines {
            match convert(line) {
                Ok(value) => values.push(value),
                Err(found) => problems.extend(found),
            }
        }
        if !problems.is_empty() || values.len() < self.lines.len() {
            return Err(TableError::Rows(problems));
        }
        if values.is_empty() { Err(TableError::NoRows) } else { Ok(values) }
    }

    fn headed(header: &Cells, separator: u8, columns: &[Column]) -> Result<Self, TableError> {
        let mut headers: Vec<String> = header.cells().take(HEADER_SEARCH.1).map(str::to_owned).collect();
        headers.truncate(headers.iter().rposition(|text| !text.is_empty()).map_or(0, |last| last + 1));
        let (mut found, mut missing, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        if let Some(index) = header.unclosed_quote() {
            problems.push(Problem::new(header.line, &lettered(index), phrase!("table-unclosed-quote")));
        }
        for &column in columns {
            let mut places = headers.iter().enumerate().filter(|(_, text)| column.is_headed(text));
            let Some((index, first)) = places.next() else {
                missing.extend(column.required.then_some(column.name));
                continue;
            };
            found.push((column, index));
            problems.extend(places.map(|(_, again)| {
                let cause = words!(
                    "table-column-twice",
                    letter = lettered(index),
                    header = excerpt(first, 40),
                    name = column.name
                );
                Problem::new(header.line, again, cause)
            }));
        }
        if !problems.is_empty() {
            return Err(TableError::Rows(problems));
        }
        if !missing.is_empty() {
            let found = excerpt(&all_of(headers.iter().filter(|text| !text.is_empty())), 200);
            return Err(TableError::MissingColumns { line: header.line, missing, found });
        }
        Ok(Self {
            separator,
            header_line: header.line,
            headers,
            found,
            titles: Vec::new(),
            lines: Vec::new(),
        })
    }

    fn cut(&self, record: &Cells) -> Line {
        let cell = |index| formula::unguarded(record.cells().nth(index).unwrap_or_default()).to_owned();
        let unclosed = record
            .unclosed_quote()
            .map(|index| self.problem(record.line, index, phrase!("table-unclosed-quote")));
        let stray = || {
            let mut beyond = record.cells().enumerate().skip(self.headers.len());
            let (index, text) = beyond.find(|(_, text)| !text.is_empty())?;
            let separator = separator_key(self.separator);
            let cause = words!("table-stray-cell", text = excerpt(text, 40), separator);
            Some(self.problem(record.line, index, cause))
        };
        let cells = self.found.iter().map(|&(_, index)| cell(index)).collect();
        Line { number: record.line, cells, fault: unclosed.or_else(stray) }
    }

    fn problem(&self, line: usize, index: usize, cause: impl Display) -> Problem {
        let header = self.headers.get(index).filter(|text| !text.is_empty());
        Problem::new(line, &header.cloned().unwrap_or_else(|| lettered(index)), cause)
    }
}

impl<'a> Row<'a> {
    /// The line of the file on which the row starts, from 1.
    pub(crate) fn line(self) -> usize {
        self.line.number
    }

    /// The text in `column`, trimmed; empty if the row or the file has none.
    pub(crate) fn get(self, column: Column) -> &'a str {
        let mut cells = self.table.found.iter().zip(&self.line.cells);
        cells.find(|((found, _), _)| found.name == column.name).map_or("", |(_, cell)| cell)
    }

    /// A problem with this row's cell in `column`. `cause` says what is wrong and what to do.
    pub(crate) fn problem(self, column: Column, cause: impl Display) -> Problem {
        Problem::new(self.line(), self.table.header(column).unwrap_or(column.name), cause)
    }
}

/// The first row that names most required columns, under the separator that makes it name most of all.
fn find_header<'a>(text: &'a str, columns: &[Column]) -> Result<(u8, Cells<'a>), TableError> {
    let required = || columns.iter().filter(|column| column.required);
    let named = |record: &Cells, required: bool| {
        let is_named =
            |column: &&Column| record.cells().take(HEADER_SEARCH.1).any(|text| column.is_headed(text));
        columns.iter().filter(|column| column.required == required).filter(is_named).count()
    };
    let separators = declared_separator(text).map_or(b",;\t".to_vec(), |declared| vec![declared]);
    let mut best = None;
    let mut most = (0, 0);
    for separator in separators {
        for record in records(text, separator).take(HEADER_SEARCH.0) {
            let counts = (named(&record, true), named(&record, false));
            if counts > most {
                (most, best) = (counts, Some((separator, record)));
            }
            if counts.0 == required().count() && counts > (0, 0) {
                break;
            }
        }
    }
    best.ok_or_else(|| match text.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';')) {
        "" => TableError::Empty,
        _ => TableError::NoHeader(required().map(|column| column.name).collect()),
    })
}

/// What a message chooses its wording by.
fn separator_key(separator: u8) -> &'static str {
    match separator {
        b',' => "comma",
        b';' => "semicolon",
        b'\t' => "tab",
        _ => "other",
    }
}
