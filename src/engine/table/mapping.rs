//! Which column of a file holds what, by its header or by the user's word.

use super::column::{is_spelt_alike, lettered};
use super::content::{Content, Tally};
use super::header::Header;
use super::{Assignment, Column, Decoded, ROW_LIMIT, TableError, formula};
use crate::engine::text::excerpt;
use crate::words::{all_of, words};

/// How many cells show what a column holds.
const SAMPLES: usize = 3;

/// The columns of a file, and what each was taken for.
#[derive(Clone, Debug)]
pub(crate) struct Mapping {
    pub(super) header: Header,
    headings: Vec<Heading>,
    /// The names of a workbook's sheets, and the index of the one that was read.
    sheets: Vec<String>,
    pub(super) sheet: usize,
    doubts: Vec<(Assignment, String)>,
}

/// One column of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Heading {
    /// Safe to print, or the column's letter if it has none.
    pub(crate) header: String,
    /// The first few different cells, safe to print.
    pub(crate) samples: Vec<String>,
    pub(crate) taken: Taken,
}

/// What a column was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Taken {
    As(Column),
    /// A column to the left gives this already, and either could be meant.
    Again(Column),
    /// At the user's word, or as a column that is known to change nothing.
    LeftOut,
    Unknown(Content),
}

impl Mapping {
    /// Looks for `columns` in `file`, and fails only if that is no table at all. An assignment overrules
    /// a header that is known; one for another reader or another file is passed over.
    pub(crate) fn of(
        file: &Decoded,
        columns: &[Column],
        assignments: &[Assignment],
    ) -> Result<Self, TableError> {
        let sheets: Vec<String> = file.sheet_names().map(str::to_owned).collect();
        let (sheet, mut header) = best_sheet(file, columns, assignments)?;
        let text = file.sheet(sheet)?;
        // Where no separator can hide in a cell, a cell under no header has not moved the others.
        if file.separator().is_some() || header.line.is_none() {
            header.widen(text);
        }
        let mut headings = survey(&header, text);
        for (heading, role) in headings.iter_mut().zip(roles(&header.cells, columns, assignments)) {
            heading.taken = role.unwrap_or(heading.taken);
        }
        let mut mapping = Self { header, headings, sheets, sheet, doubts: Vec::new() };
        let doubted =
            |assignment: &Assignment| Some((assignment.clone(), mapping.doubt(assignment, columns)?));
        mapping.doubts = assignments.iter().filter_map(doubted).collect();
        Ok(mapping)
    }

    /// For a table in which an unknown column of numbers changes nothing, and so needs no answer.
    pub(crate) fn with_harmless_numbers(mut self) -> Self {
        for heading in self.headings.iter_mut().filter(|it| it.taken == Taken::Unknown(Content::Numbers)) {
            heading.taken = Taken::Unknown(Content::Text);
        }
        self
    }

    /// From the left.
    pub(crate) fn headings(&self) -> &[Heading] {
        &self.headings
    }

    /// Whether a row of headers stands over the table.
    pub(crate) fn has_header(&self) -> bool {
        self.header.line.is_some()
    }

    /// Whether a column with something in it is neither read nor left out.
    #[cfg(feature = "gui")]
    pub(crate) fn has_unknown(&self) -> bool {
        self.headings.iter().any(|it| matches!(it.taken, Taken::Unknown(_)) && !it.samples.is_empty())
    }

    /// Whether two columns claim one role.
    pub(crate) fn has_twins(&self) -> bool {
        self.headings.iter().any(|heading| matches!(heading.taken, Taken::Again(_)))
    }

    /// The names of a workbook's sheets; none for a text file.
    pub(crate) fn sheets(&self) -> &[String] {
        &self.sheets
    }

    /// The sheet that was read, if there are several.
    pub(crate) fn chosen_sheet(&self) -> Option<&str> {
        self.sheets.get(self.sheet).filter(|_| self.sheets.len() > 1).map(String::as_str)
    }

    /// Says which sheet was read, if there are several.
    pub(crate) fn sheet_note(&self) -> Option<String> {
        Some(super::decoded::sheet_note(self.chosen_sheet()?, self.sheets.iter().map(String::as_str)))
    }

    /// The assignments that half fit this file, and so may be misspelt, each with a sentence that says how.
    pub(crate) fn doubts(&self) -> &[(Assignment, String)] {
        &self.doubts
    }

    /// The index of the column that is read as `column`.
    pub(super) fn place(&self, column: Column) -> Option<usize> {
        self.headings
            .iter()
            .position(|it| matches!(it.taken, Taken::As(found) if found.name() == column.name()))
    }

    /// Changes `assignments` so that the column at `index`, and no other, is read as `role`; or is left out.
    #[cfg(feature = "gui")]
    pub(crate) fn assign(&self, index: usize, role: Option<Column>, assignments: &mut Vec<Assignment>) {
        let headers = &self.header.cells;
        let role = role.map_or(Assignment::IGNORE, Column::name);
        assignments.retain(|old| old.role == Assignment::SHEET || old.place(headers) != Some(index));
        for old in assignments.iter_mut().filter(|old| old.role == role) {
            Assignment::IGNORE.clone_into(&mut old.role);
        }
        let named =
            headers.get(index).filter(|header| !header.is_empty()).map(|it| Assignment::new(role, it));
        let named = named.filter(|named| named.place(headers) == Some(index));
        assignments.push(named.unwrap_or_else(|| Assignment::new(role, &lettered(index))));
    }

    /// The headers, for a message.
    pub(super) fn listed(&self) -> String {
        let shown = self.header.cells.iter().zip(&self.headings);
        let shown = shown.filter(|(cell, _)| !cell.is_empty() || !self.has_header());
        excerpt(&all_of(shown.map(|(_, heading)| &heading.header)), 200)
    }

    fn doubt(&self, assignment: &Assignment, columns: &[Column]) -> Option<String> {
        let (role, header) = (excerpt(&assignment.role, 40), excerpt(&assignment.header, 40));
        if assignment.role == Assignment::SHEET {
            let is_lacking =
                !self.sheets.is_empty() && !self.sheets.iter().any(|name| assignment.names(name));
            let sheets = excerpt(&all_of(&self.sheets), 200);
            return is_lacking.then(|| words!("table-no-such-sheet", sheet = header, sheets));
        }
        let heading = assignment.place(&self.header.cells).and_then(|index| self.headings.get(index));
        match (assignment.column(columns), heading.map(|heading| heading.taken)) {
            (Some(_), None) => Some(words!("table-no-such-header", header, role, found = self.listed())),
            (None, Some(Taken::Unknown(_))) => Some(words!("table-no-such-role", role, header)),
            _ => None,
        }
    }
}

/// The sheet that the user named, or else the first of those whose header fits best.
fn best_sheet(
    file: &Decoded,
    columns: &[Column],
    assignments: &[Assignment],
) -> Result<(usize, Header), TableError> {
    let is_blank = file.text()?.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';'));
    let wanted = assignments.iter().rfind(|assignment| assignment.role == Assignment::SHEET);
    let named = wanted.and_then(|wanted| {
        let exact = file.sheet_names().position(|name| name == wanted.header);
        exact.or_else(|| file.sheet_names().position(|name| is_spelt_alike(name, &wanted.header)))
    });
    let sheets = named.map_or(0..file.sheet_names().count().max(1), |named| named..named + 1);
    let headed = sheets.filter_map(|sheet| {
        Some((sheet, Header::find(file.sheet(sheet).ok()?, file.separator(), columns, assignments)?))
    });
    headed
        .rev()
        .max_by_key(|(_, header)| header.fit)
        .ok_or_else(|| if is_blank { TableError::Empty } else { TableError::no_header(columns) })
}

/// Every column as an unknown one.
fn survey(header: &Header, text: &str) -> Vec<Heading> {
    let mut seen = vec![(Tally::default(), Vec::new()); header.cells.len()];
    for record in header.body(text).take(ROW_LIMIT) {
        for ((tally, samples), cell) in
            seen.iter_mut().zip(record.cells()).filter(|(_, cell)| !cell.is_empty())
        {
            tally.add(cell);
            if samples.len() < SAMPLES {
                let sample = excerpt(formula::unguarded(cell), 40);
                if !samples.contains(&sample) {
                    samples.push(sample);
                }
            }
        }
    }
    let heading = |(index, (text, (tally, samples))): (usize, (&String, (Tally, _)))| Heading {
        header: if text.is_empty() { lettered(index) } else { excerpt(text, 40) },
        samples,
        taken: Taken::Unknown(tally.content(text)),
    };
    header.cells.iter().zip(seen).enumerate().map(heading).collect()
}

/// What each of `headers` is taken for, if for anything.
fn roles(headers: &[String], columns: &[Column], assignments: &[Assignment]) -> Vec<Option<Taken>> {
    let mut roles = vec![None; headers.len()];
    for assignment in assignments.iter().filter(|assignment| assignment.role != Assignment::SHEET) {
        let is_ignored = assignment.role == Assignment::IGNORE;
        let taken = if is_ignored { Some(Taken::LeftOut) } else { assignment.column(columns).map(Taken::As) };
        if let (Some(taken), Some(role)) = (taken, assignment.place(headers).and_then(|at| roles.get_mut(at)))
        {
            *role = Some(taken);
        }
    }
    let assigned = roles.clone();
    let mut found = Vec::new();
    for (role, header) in roles.iter_mut().zip(headers) {
        let known = columns.iter().find(|column| column.is_headed(header)).map(|&column| {
            let is_overruled = assigned.contains(&Some(Taken::As(column)));
            if column.is_read() && !is_overruled { Taken::As(column) } else { Taken::LeftOut }
        });
        *role = match role.or(known) {
            Some(Taken::As(column)) if found.contains(&column) => Some(Taken::Again(column)),
            Some(Taken::As(column)) => {
                found.push(column);
                Some(Taken::As(column))
            }
            other => other,
        };
    }
    roles
}
