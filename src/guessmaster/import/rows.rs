//! The people in a table.

use std::borrow::Cow;

use chrono::{Datelike, NaiveDate};

use super::absent::{APPLES_YEAR, Absent, Lack};
use super::columns::{ABOUT, ALL, BORN, DAY, FIRST_NAME, LAST_NAME, MONTH, NAME, YEAR};
use super::{Found, ImportError, OpenOrder, Person};
use crate::engine::DateOrder;
use crate::engine::table::{Assignment, Column, Decoded, Fate, Problem, Row, Table, Taken};
use crate::engine::text::excerpt;
use crate::guessmaster::date_entry::Written;
use crate::guessmaster::text::spelt;
use crate::guessmaster::{DateError, Entity, EntityError, read_date};
use crate::words::{all_of, words};

pub(super) fn read(
    file: &Decoded,
    assignments: &[Assignment],
    fallback: Option<DateOrder>,
) -> Result<Found, ImportError> {
    let table = Table::mapped(file, &ALL, assignments)?;
    let has = |column| table.header(column).is_some();
    if !(has(BORN) || has(MONTH) && has(DAY)) {
        return Err(table.lacking(BORN).into());
    }
    let settled =
        table.rows().find_map(|row| Some((Written::parse(&born(row)).ok()?.settles()?, row.line())));
    let order = settled.map(|(order, _)| order).or_else(|| order_in_header(&table)).or(fallback);
    let reader = Reader {
        table: &table,
        order: order.unwrap_or_default(),
        settling_line: settled.map(|(_, line)| line),
    };
    let sifted = table.sift(|row| reader.person(row))?;
    if let (None, Some(open)) = (order, table.rows().find_map(|row| reader.open_order(row))) {
        return Err(ImportError::Order(open));
    }
    let notes = table.mapping().sheet_note().into_iter().chain(unused_columns(&table)).collect();
    Ok(Found { people: sifted.kept, absent: sifted.left_out, notes })
}

struct Reader<'a> {
    table: &'a Table,
    order: DateOrder,
    /// The line whose date can be read in one order only.
    settling_line: Option<usize>,
}

impl Reader<'_> {
    fn person(&self, row: Row) -> Result<Fate<Person, Absent>, Vec<Problem>> {
        let (name, text) = (self.name(row), born(row));
        let born = self.date(&text).map_err(|cause| row.problem(self.blamed_for_date(row), cause));
        let is_address_book = self.has(FIRST_NAME) || self.has(LAST_NAME);
        let lack = match &born {
            Err(_) => Lack::of(&text),
            Ok(date) if is_address_book && date.year() == APPLES_YEAR => Some(Lack::Year),
            Ok(_) => (is_address_book && name.is_empty()).then_some(Lack::Name),
        };
        if let Some(lack) = lack {
            let who = if name.is_empty() { words!("pack-nameless-row", line = row.line()) } else { name };
            return Ok(Fate::LeftOut(Absent::new(&who, lack)));
        }
        let blamed = |error: &EntityError| match error {
            EntityError::LongAbout => ABOUT,
            _ => self.first_of([NAME, LAST_NAME, FIRST_NAME]),
        };
        // Any date will do for checking the rest of a row whose own is bad.
        let entity = Entity::new(&name, born.clone().unwrap_or_default())
            .and_then(|entity| entity.described(row.get(ABOUT)))
            .map_err(|error| row.problem(blamed(&error), error));
        match (entity, born) {
            (Ok(entity), Ok(_)) => Ok(Fate::Kept(Person { entity, line: Some(row.line()) })),
            (entity, born) => Err(entity.err().into_iter().chain(born.err()).collect()),
        }
    }

    /// Of a date in three columns, the first part that fits no date.
    fn blamed_for_date(&self, row: Row) -> Column {
        let [year, month] = [YEAR, MONTH].map(|column| whole_number(row.get(column)));
        let is_bad = |text: String| read_date(&text, self.order).is_err();
        if month.is_empty() || row.get(BORN).len() > 2 {
            BORN
        } else if !year.is_empty() && is_bad(format!("{year}-1-1")) {
            YEAR
        } else if is_bad(format!("2000-{month}-1")) {
            MONTH
        } else {
            self.first_of([DAY, BORN])
        }
    }

    fn has(&self, column: Column) -> bool {
        self.table.header(column).is_some()
    }

    fn first_of<const N: usize>(&self, columns: [Column; N]) -> Column {
        columns.into_iter().find(|&column| self.has(column)).unwrap_or(NAME)
    }

    /// Beside one part of a name, a column headed Name may hold the other part or the whole.
    fn name(&self, row: Row) -> String {
        let [first, name, last] = [FIRST_NAME, NAME, LAST_NAME].map(|column| row.get(column));
        let parts = match (self.has(FIRST_NAME), self.has(LAST_NAME)) {
            _ if name.is_empty() && last.starts_with(&format!("{first} ")) => ["", last],
            _ if name.is_empty() => [first, last],
            (true, false) if !name.starts_with(&format!("{first} ")) => [first, name],
            (false, true) if !name.ends_with(&format!(" {last}")) => [name, last],
            _ => [name, ""],
        };
        parts.join(" ").trim().to_owned()
    }

    fn date(&self, text: &str) -> Result<NaiveDate, String> {
        read_date(text, self.order).map_err(|error| {
            let date = excerpt(text, 40);
            match (error, self.settling_line) {
                (DateError::OtherOrder { .. }, Some(line)) => {
                    words!("pack-date-in-other-order", date, order = self.order.key(), line)
                }
                _ if text.len() == 5 && text.parse::<u32>().is_ok() => words!("pack-date-is-day-count", date),
                (DateError::ShortYear, _) => words!("pack-date-short-year", date),
                (error @ DateError::Stray(_), _) => error.to_string(),
                (error, _) => words!("pack-date-refused", date, cause = error.to_string()),
            }
        })
    }

    fn open_order(&self, row: Row) -> Option<OpenOrder> {
        let text = born(row);
        let written = Written::parse(&text).ok()?;
        let month_first = written.read(DateOrder::MonthFirst).ok()?;
        let day_first = written.read(DateOrder::DayFirst).ok()?;
        (month_first != day_first && matches!(self.person(row), Ok(Fate::Kept(_)))).then(|| {
            let (one, other) = (spelt(month_first), spelt(day_first));
            let problem = row.problem(BORN, words!("pack-date-open-order", date = &*text, one, other));
            OpenOrder { problem, name: excerpt(&self.name(row), 40), month_first, day_first }
        })
    }
}

/// A row's birthday as one text, from whichever columns give it.
fn born(row: Row<'_>) -> Cow<'_, str> {
    let [whole, year, month, day] = [BORN, YEAR, MONTH, DAY].map(|column| whole_number(row.get(column)));
    // Thunderbird's Birth Day, the day of the month, is spelt like Birthday.
    let is_day = !month.is_empty() && whole.len() <= 2;
    let day = if day.is_empty() && is_day { whole } else { day };
    let has_year = year.len() == 4 && year != "0000";
    if !whole.is_empty() && !is_day {
        return match Lack::of(whole) {
            Some(Lack::Year) if has_year => match whole.strip_prefix("--") {
                Some(rest) => format!("{year}{}", rest.replace('-', "")).into(),
                None => format!("{whole} {year}").into(),
            },
            _ => whole.into(),
        };
    }
    if month.is_empty() || day.is_empty() {
        "".into()
    } else if year.trim_matches('0').is_empty() {
        format!("{day} {month}").into()
    } else {
        format!("{year}-{month}-{day}").into()
    }
}

/// Programs that keep an empty cell as a float write the year beside it as `1984.0`.
fn whole_number(cell: &str) -> &str {
    cell.strip_suffix(".0").filter(|number| number.parse::<u16>().is_ok()).unwrap_or(cell)
}

fn order_in_header(table: &Table) -> Option<DateOrder> {
    let (_, remark) = table.header(BORN)?.split_once(['(', '['])?;
    let mut letters: Vec<char> = remark.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    letters.dedup();
    match &*String::from_iter(letters) {
        "dmy" | "tmj" | "jma" | "dma" | "daymonthyear" | "dayfirst" => Some(DateOrder::DayFirst),
        "mdy" | "monthdayear" | "monthfirst" => Some(DateOrder::MonthFirst),
        _ => None,
    }
}

/// An address book has dozens of empty columns, which are not worth a word.
fn unused_columns(table: &Table) -> Option<String> {
    let filled = table.mapping().headings().iter().filter(|heading| !heading.samples.is_empty());
    let unknown = filled.filter(|heading| matches!(heading.taken, Taken::Unknown(_)));
    let headers: Vec<&String> = unknown.map(|heading| &heading.header).collect();
    let count = headers.len();
    (count > 0).then(|| words!("pack-unused-columns", count, headers = excerpt(&all_of(headers), 200)))
}
