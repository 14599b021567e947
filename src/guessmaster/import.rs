//! Packs from and to CSV files.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;

use chrono::NaiveDate;

use super::date_entry::{Written, order_name};
use super::text::spelt;
use super::{DateError, Entity, EntityError, Pack, PackError};
use crate::engine::DateOrder;
use crate::engine::table::{Cell, Column, Decoded, Problem, Row, Table, TableError, TableWriter};
use crate::engine::text::excerpt;
use crate::words::all_of;
use crate::words::english::counted;

const NAME: Column = Column::required(
    "name",
    &[
        "names",
        "full name",
        "person",
        "who",
        "entity",
        "last name",
        "surname",
        "family name",
        "nachname",
        "nom",
    ],
);
const FIRST_NAME: Column =
    Column::optional("first name", &["given name", "forename", "vorname", "prénom", "prenom"]);
const BORN: Column = Column::required(
    "born",
    &[
        "date",
        "birthday",
        "birth date",
        "date of birth",
        "dob",
        "born on",
        "geburtstag",
        "geburtsdatum",
        "datum",
        "date de naissance",
        "naissance",
        "anniversaire",
    ],
)
.with_remark();
const ABOUT: Column = Column::optional("about", &["description", "beschreibung"]);

/// A pack read from a CSV file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The pack.
    pub pack: Pack,
    /// What the user should be told about the reading, a sentence each.
    pub notes: Vec<String>,
}

/// Why a CSV file gives no pack.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// The file or some of its rows are bad.
    #[error(transparent)]
    Table(#[from] TableError),
    /// The rows are good, but make no pack.
    #[error(transparent)]
    Pack(#[from] PackError),
    /// The rows are good in either order: ask, and import again.
    #[error("{0}")]
    Order(OpenOrder),
}

/// The first date that could be read in two ways, in a file where nothing tells which.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenOrder {
    /// Its line and column, and the two readings in words.
    pub problem: Problem,
    /// Whose date it is.
    pub name: String,
    /// The date if the month comes first.
    pub month_first: NaiveDate,
    /// The date if the day comes first.
    pub day_first: NaiveDate,
}

impl fmt::Display for OpenOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.fmt(f)
    }
}

impl Pack {
    /// The pack in a CSV file with the columns `name` and `born`, and perhaps `about`.
    ///
    /// The file's own dates, or a header such as `Born (DD/MM/YYYY)`, settle whether the day or the
    /// month comes first. `fallback` decides only if they leave it open. A long `title` is cut.
    pub fn from_csv(title: &str, bytes: &[u8], fallback: Option<DateOrder>) -> Result<Imported, ImportError> {
        Self::from_decoded(title, &Decoded::new(bytes, None), fallback)
    }

    pub(crate) fn from_decoded(
        title: &str,
        file: &Decoded,
        fallback: Option<DateOrder>,
    ) -> Result<Imported, ImportError> {
        let table = Table::of(file, &[NAME, BORN, FIRST_NAME, ABOUT])?;
        let settled =
            table.rows().find_map(|row| Some((Written::parse(row.get(BORN)).ok()?.settles()?, row.line())));
        let order = settled.map(|(order, _)| order).or_else(|| order_in_header(&table)).or(fallback);
        let settling_line = settled.map(|(_, line)| line);
        let rows =
            table.parse(|row| Ok((row.line(), entity(row, order.unwrap_or_default(), settling_line)?)))?;
        if let (None, Some(open)) = (order, table.rows().find_map(open_order)) {
            return Err(ImportError::Order(open));
        }
        let (entities, mut notes) = without_repeats(rows);
        let unused = table.unused_headers();
        if !unused.is_empty() {
            let count = counted(unused.len(), "column is", "columns are");
            notes.push(format!("{count} not used: {}.", excerpt(&all_of(unused), 200)));
        }
        let title: String = title.trim().chars().take(Self::TITLE_LIMIT).collect();
        Ok(Imported { pack: Self::new(if title.is_empty() { "My pack" } else { &title }, entities)?, notes })
    }

    /// The pack as a CSV file that a spreadsheet opens safely and [`from_csv`](Self::from_csv) reads back.
    pub fn to_csv(&self) -> Vec<u8> {
        let mut table = TableWriter::new(&["name", "born", "about"]);
        for entity in self.entities() {
            table.row([Cell::text(entity.name()), Cell::value(entity.born()), Cell::text(entity.about())]);
        }
        table.into_file()
    }
}

fn entity(row: Row, order: DateOrder, settling_line: Option<usize>) -> Result<Entity, Vec<Problem>> {
    let born = date(row, order, settling_line).map_err(|cause| row.problem(BORN, cause));
    // Any date will do for checking the rest of a row whose own is bad.
    let entity = Entity::new(&name(row), born.clone().unwrap_or_default())
        .and_then(|entity| entity.described(row.get(ABOUT)))
        .map_err(|error| row.problem(if error == EntityError::LongAbout { ABOUT } else { NAME }, error));
    match (entity, born) {
        (Ok(entity), Ok(_)) => Ok(entity),
        (entity, born) => Err(entity.err().into_iter().chain(born.err()).collect()),
    }
}

fn name(row: Row) -> String {
    let (first, name) = (row.get(FIRST_NAME), row.get(NAME));
    if name.starts_with(&format!("{first} ")) { name.to_owned() } else { format!("{first} {name}") }
}

fn date(row: Row, order: DateOrder, settling_line: Option<usize>) -> Result<NaiveDate, String> {
    let text = row.get(BORN);
    let quoted = || excerpt(text, 40);
    super::read_date(text, order).map_err(|error| match (error, settling_line) {
        (DateError::OtherOrder { .. }, Some(line)) => format!(
            "{} cannot be {}, as the date on line {line} is. Write all dates in one order.",
            quoted(),
            order_name(order)
        ),
        _ if text.len() == 5 && text.parse::<u32>().is_ok() => {
            format!(
                "{text} looks like a spreadsheet's day count. Format the column as dates, and save again."
            )
        }
        (DateError::Empty, _) => format!("\"{}\" has no date. Enter one, or delete the row.", excerpt(name(row).trim(), 40)),
(DateError::ShortYear, _) => format!("{} has a short year. Write it with four digits; in a spreadsheet, change the column's date format.", quoted()),
(error @ DateError::Stray(_), _) => error.to_string(),
        (error, _) => format!("{} is refused. {error}", quoted()),
    })
}

fn order_in_header(table: &Table) -> Option<DateOrder> {
    let (_, remark) = table.header(BORN)?.split_once(['(', '['])?;
    let mut letters: Vec<char> = remark.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    letters.dedup();
    match &*String::from_iter(letters) {
        "dmy" | "tmj" | "jma" | "daymonthyear" | "dayfirst" => Some(DateOrder::DayFirst),
        "mdy" | "monthdayear" | "monthfirst" => Some(DateOrder::MonthFirst),
        _ => None,
    }
}

fn open_order(row: Row) -> Option<OpenOrder> {
    let written = Written::parse(row.get(BORN)).ok()?;
    let (month_first, day_first) =
        (written.read(DateOrder::MonthFirst).ok()?, written.read(DateOrder::DayFirst).ok()?);
    (month_first != day_first).then(|| {
        let (text, one, other) = (row.get(BORN), spelt(month_first), spelt(day_first));
        let cause = format!("{text} could be {one} or {other}, and no row of the file settles which.");
        OpenOrder {
            problem: row.problem(BORN, cause),
            name: excerpt(name(row).trim(), 40),
            month_first,
            day_first,
        }
    })
}

/// Each entity once, and a note for each row that repeats another.
fn without_repeats(rows: Vec<(usize, Entity)>) -> (Vec<Entity>, Vec<String>) {
    let (mut entities, mut notes, mut first_lines) = (Vec::new(), Vec::new(), HashMap::new());
    for (line, entity) in rows {
        match first_lines.entry(entity.clone()) {
            Entry::Occupied(first) => {
                notes.push(format!(
                    "Line {line} repeats line {}: {} is taken once.",
                    first.get(),
                    entity.name()
                ));
            }
            Entry::Vacant(first) => {
                first.insert(line);
                entities.push(entity);
            }
        }
    }
    (entities, notes)
}
