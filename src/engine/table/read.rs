//! A table: its header found, its rows cut into the columns that were asked for.

use std::fmt::Display;

use super::column::lettered;
use super::header::Fit;
use super::{
    Assignment, Cells, Column, Content, Decoded, Mapping, Problem, ROW_LIMIT, TableError, Taken, formula,
    workbook,
};
use crate::engine::text::excerpt;
use crate::words::{all_of, phrase, words};

/// A CSV file or a sheet of a workbook, read.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    mapping: Mapping,
    /// Each column that was found, and its index in the header.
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

/// What becomes of a row that has nothing wrong with it.
#[derive(Clone, Debug)]
pub(crate) enum Fate<T, Note> {
    Kept(T),
    /// Such as a subtotal or a heading. The user is to be told.
    LeftOut(Note),
}

/// The rows of a table by their [`Fate`], each in the order of the file.
#[derive(Clone, Debug)]
pub(crate) struct Sifted<T, Note> {
    pub(crate) kept: Vec<T>,
    pub(crate) left_out: Vec<Note>,
}

impl Table {
    /// [`of`](Self::of) a file for which no encoding is named.
    pub(crate) fn read(bytes: &[u8], columns: &[Column]) -> Result<Self, TableError> {
        Self::of(&Decoded::new(bytes, None), columns)
    }

    /// [`mapped`](Self::mapped) by its headers alone.
    pub(crate) fn of(file: &Decoded, columns: &[Column]) -> Result<Self, TableError> {
        Self::mapped(file, columns, &[])
    }

    /// Reads the `columns` of a file. What is wrong in single rows comes out in [`parse`](Self::parse).
    pub(crate) fn mapped(
        file: &Decoded,
        columns: &[Column],
        assignments: &[Assignment],
    ) -> Result<Self, TableError> {
        let mapping = Mapping::of(file, columns, assignments)?;
        let text = file.sheet(mapping.sheet)?;
        let found = columns.iter().filter_map(|&column| Some((column, mapping.place(column)?))).collect();
        let mut table = Self { mapping, found, titles: Vec::new(), lines: Vec::new() };
        table.check_header(columns)?;
        let header = &table.mapping.header;
        table.titles = header.titles(text).map(|record| table.cut(&record)).collect();
        table.lines = header.body(text).take(ROW_LIMIT + 1).map(|record| table.cut(&record)).collect();
        if table.lines.len() > ROW_LIMIT {
            return Err(TableError::TooManyRows);
        }
        if table.lines.is_empty() && table.titles.is_empty() { Err(TableError::NoRows) } else { Ok(table) }
    }

    pub(crate) fn mapping(&self) -> &Mapping {
        &self.mapping
    }

    /// For a table in which any number might change the answer.
    pub(crate) fn refuse_unknown_numbers(&self) -> Result<(), TableError> {
        let unknown =
            self.mapping.headings().iter().filter(|it| it.taken == Taken::Unknown(Content::Numbers));
        let problems: Vec<Problem> = unknown
            .map(|heading| {
                let cause = words!("table-unknown-numbers", samples = all_of(&heading.samples));
                Problem::new(self.header_line(), &heading.header, cause)
            })
            .collect();
        if problems.is_empty() { Ok(()) } else { Err(TableError::UnknownNumbers(problems)) }
    }

    /// The refusal of a table that cannot do without `column` after all.
    pub(crate) fn lacking(&self, column: Column) -> TableError {
        let (missing, found) = (vec![column.name()], self.mapping.listed());
        TableError::MissingColumns { line: self.header_line(), missing, found }
    }

    /// What stands between cells. With a semicolon, numbers usually have decimal commas.
    pub(crate) fn separator(&self) -> char {
        char::from(self.mapping.header.separator)
    }

    /// The header of `column` as the file spells it, or its letter, if the file has the column.
    pub(crate) fn header(&self, column: Column) -> Option<&str> {
        let index = self.mapping.place(column)?;
        let spelt = self.mapping.header.cells.get(index).filter(|text| !text.is_empty());
        spelt.or_else(|| Some(&self.mapping.headings().get(index)?.header)).map(String::as_str)
    }

    /// The line of the header, from 1.
    pub(crate) fn header_line(&self) -> usize {
        self.mapping.header.line.unwrap_or(1)
    }

    /// The printable headers of the columns that are neither read nor left out, so that the user can be told.
    pub(crate) fn unused_headers(&self) -> Vec<String> {
        let columns = self.mapping.headings().iter().zip(&self.mapping.header.cells);
        let unused = columns.filter(|(heading, text)| {
            let is_there =
                if self.mapping.has_header() { !text.is_empty() } else { !heading.samples.is_empty() };
            is_there && matches!(heading.taken, Taken::Unknown(_))
        });
        unused.map(|(heading, _)| heading.header.clone()).collect()
    }

    /// Which sheet was read, which assignments look misspelt, and which columns were not read.
    pub(crate) fn notes(&self) -> Vec<Problem> {
        let line = self.header_line();
        let sheet = self.mapping.sheet_note().map(|note| Problem::of_file(line, note));
        let doubts = self.mapping.doubts().iter().map(|(_, doubt)| Problem::of_file(line, doubt));
        let unused = self.unused_headers().into_iter();
        let unused = unused.map(|header| Problem::new(line, &header, phrase!("table-column-unread")));
        sheet.into_iter().chain(doubts).chain(unused).collect()
    }

    /// The well-formed rows, for a look at the whole file before [`sift`](Self::sift).
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.lines.iter().filter(|line| line.fault.is_none()).map(|line| Row { table: self, line })
    }

    /// Every row as `convert` makes it, or else every problem in the file. It may leave out any rows, or all.
    ///
    /// It is also tried on the titles: one that reads as a row was sorted above the header by mistake,
    /// and must not be lost.
    pub(crate) fn sift<'a, T, Note>(
        &'a self,
        convert: impl Fn(Row<'a>) -> Result<Fate<T, Note>, Vec<Problem>>,
    ) -> Result<Sifted<T, Note>, TableError> {
        let convert = |line: &'a Line| match &line.fault {
            Some(fault) => Err(vec![fault.clone()]),
            None => convert(Row { table: self, line }),
        };
        let misplaced = self.titles.iter().filter(|line| matches!(convert(line), Ok(Fate::Kept(_))));
        let cause = words!("table-row-above-header", header = self.header_line());
        let mut problems: Vec<Problem> = misplaced.map(|line| self.problem(line.number, 0, &cause)).collect();
        let mut sifted = Sifted { kept: Vec::with_capacity(self.lines.len()), left_out: Vec::new() };
        for line in &self.lines {
            match convert(line) {
                Ok(Fate::Kept(value)) => sifted.kept.push(value),
                Ok(Fate::LeftOut(note)) => sifted.left_out.push(note),
                Err(found) => problems.extend(found),
            }
        }
        if !problems.is_empty() || sifted.kept.len() + sifted.left_out.len() < self.lines.len() {
            return Err(TableError::Rows(problems));
        }
        if self.lines.is_empty() { Err(TableError::NoRows) } else { Ok(sifted) }
    }

    fn check_header(&self, columns: &[Column]) -> Result<(), TableError> {
        let (header, line) = (&self.mapping.header, self.header_line());
        if self.found.is_empty() && header.fit == Fit::default() {
            return Err(TableError::no_header(columns));
        }
        if let Some(index) = header.unclosed_quote {
            let problem = Problem::new(line, &lettered(index), phrase!("table-unclosed-quote"));
            return Err(TableError::Rows(vec![problem]));
        }
        let headings = self.mapping.headings();
        let twice = headings.iter().filter_map(|heading| {
            let Taken::Again(column) = heading.taken else { return None };
            let first = self.mapping.place(column)?;
            let header = &headings.get(first)?.header;
            let cause = words!("table-column-twice", letter = lettered(first), header, name = column.name());
            Some(Problem::new(line, &heading.header, cause))
        });
        let twice: Vec<Problem> = twice.collect();
        if !twice.is_empty() {
            return Err(TableError::Rows(twice));
        }
        let is_missing = |column: &&Column| {
            column.is_required() && !self.found.iter().any(|(found, _)| found.meets(**column))
        };
        let missing: Vec<_> = columns.iter().filter(is_missing).map(|column| column.name()).collect();
        if missing.is_empty() {
            return Ok(());
        }
        Err(TableError::MissingColumns { line, missing, found: self.mapping.listed() })
    }

    fn cut(&self, record: &Cells) -> Line {
        let cell = |index| formula::unguarded(record.cells().nth(index).unwrap_or_default()).to_owned();
        let unclosed = record
            .unclosed_quote()
            .map(|index| self.problem(record.line, index, phrase!("table-unclosed-quote")));
        let stray = || {
            let mut beyond = record.cells().enumerate().skip(self.mapping.headings().len());
            let (index, text) = beyond.find(|(_, text)| !text.is_empty())?;
            let separator = separator_key(self.mapping.header.separator);
            let cause = words!("table-stray-cell", text = excerpt(text, 40), separator);
            Some(self.problem(record.line, index, cause))
        };
        let cells: Vec<String> = self.found.iter().map(|&(_, index)| cell(index)).collect();
        let failed = || {
            let mut read = self.found.iter().zip(&cells).filter(|_| !self.mapping.sheets().is_empty());
            let (&(_, index), text) = read.find(|(_, text)| workbook::is_error(text))?;
            Some(self.problem(
                record.line,
                index,
                words!("workbook-formula-failed", error = excerpt(text, 40)),
            ))
        };
        Line { number: record.line, fault: unclosed.or_else(stray).or_else(failed), cells }
    }

    fn problem(&self, line: usize, index: usize, cause: impl Display) -> Problem {
        let header = self.mapping.header.cells.get(index).filter(|text| !text.is_empty());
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
        cells.find(|((found, _), _)| found.name() == column.name()).map_or("", |(_, cell)| cell)
    }

    /// A problem with this row's cell in `column`. `cause` says what is wrong and what to do.
    pub(crate) fn problem(self, column: Column, cause: impl Display) -> Problem {
        Problem::new(self.line(), self.table.header(column).unwrap_or(column.name()), cause)
    }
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
