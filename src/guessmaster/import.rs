//! Packs from tables and address books, and to CSV files.

mod absent;
pub(crate) mod columns;
mod rows;
#[cfg(test)]
mod tests;
mod vcard;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;

use chrono::NaiveDate;

use self::absent::Absent;
use super::{Entity, Pack, PackError};
use crate::engine::DateOrder;
use crate::engine::document::BULK_LIMIT;
use crate::engine::table::{Assignment, Cell, Decoded, Encoding, Mapping, Problem, TableError, TableWriter};
use crate::words::{grouped, phrase, words};

/// This many repeated rows get a note each, and the rest are counted.
const REPEATS_NAMED: usize = 3;

/// A pack read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The pack.
    pub pack: Pack,
    /// What the user should be told about the reading, a sentence each.
    pub notes: Vec<String>,
}

/// Why a file gives no pack.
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
    /// Everyone in it is left out, as these sentences say.
    #[error("{}\n{}", phrase!("pack-nobody"), .0.join("\n"))]
    Nobody(Vec<String>),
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

/// Everyone in a file.
#[derive(Default)]
struct Found {
    people: Vec<Person>,
    absent: Vec<Absent>,
    /// About the file as a whole.
    notes: Vec<String>,
}

struct Person {
    entity: Entity,
    /// In a table.
    line: Option<usize>,
}

/// The text of a pack's file. A vCard file may be far larger than a table, since it holds photographs.
pub(crate) fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Decoded {
    if vcard::is_vcard(bytes) {
        Decoded::up_to(&vcard::unfolded(bytes), encoding, BULK_LIMIT)
    } else {
        Decoded::new(bytes, encoding)
    }
}

/// The columns of a pack's file, if it is a table.
pub(crate) fn mapping(file: &Decoded, assignments: &[Assignment]) -> Option<Mapping> {
    let is_table = !vcard::is_vcard(file.text().ok()?.as_bytes());
    is_table
        .then(|| Mapping::of(file, &columns::ALL, assignments).ok().map(Mapping::with_harmless_numbers))?
}

impl Pack {
    /// The pack in a CSV, xlsx or ods file with the columns `name` and `born`, and perhaps `about`; or in
    /// an address book, as CSV or vCard. Whoever has no whole birthday is left out, with a note.
    ///
    /// The file's own dates, or a header such as `Born (DD/MM/YYYY)`, settle whether the day or the
    /// month comes first. `fallback` decides only if they leave it open. A long `title` is cut.
    pub fn from_csv(title: &str, bytes: &[u8], fallback: Option<DateOrder>) -> Result<Imported, ImportError> {
        Self::from_decoded(title, &decode(bytes, None), &[], fallback)
    }

    pub(crate) fn from_decoded(
        title: &str,
        file: &Decoded,
        assignments: &[Assignment],
        fallback: Option<DateOrder>,
    ) -> Result<Imported, ImportError> {
        let text = file.text()?;
        let found = if vcard::is_vcard(text.as_bytes()) {
            vcard::read(text)
        } else {
            rows::read(file, assignments, fallback)?
        };
        let (entities, repeats) = without_repeats(found.people);
        let notes = [absent::notes(&found.absent), repeats, found.notes].concat();
        if entities.is_empty() {
            return Err(ImportError::Nobody(notes));
        }
        let title: String = title.trim().chars().take(Self::TITLE_LIMIT).collect();
        let title = if title.is_empty() { phrase!("pack-untitled") } else { &title };
        Ok(Imported { pack: Self::new(title, entities)?, notes })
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

/// Each entity once, and notes on those that repeat another.
fn without_repeats(people: Vec<Person>) -> (Vec<Entity>, Vec<String>) {
    let (mut entities, mut notes, mut first_lines) = (Vec::new(), Vec::new(), HashMap::new());
    for Person { entity, line } in people {
        match first_lines.entry(entity.clone()) {
            Entry::Occupied(first) => notes.push(match line.zip(*first.get()) {
                Some((line, first)) => words!("pack-repeated-row", line, first, name = entity.name()),
                None => words!("pack-repeated-card", name = entity.name()),
            }),
            Entry::Vacant(first) => {
                first.insert(line);
                entities.push(entity);
            }
        }
    }
    if notes.len() > REPEATS_NAMED + 1 {
        let more = notes.drain(REPEATS_NAMED..).len();
        notes.push(words!("pack-more-repeats", number = grouped(more)));
    }
    (entities, notes)
}
