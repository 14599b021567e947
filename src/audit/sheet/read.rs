//! From a table's cells to appliances.

use rust_decimal::Decimal;

use super::Sheet;
use super::columns::{
    ALL, DAYS, HOURS, KILOWATTS, NAME, NUMERIC, POWER, QUANTITY, RESULTS, STANDBY, START, WATTS,
};
use crate::audit::{Appliance, Days, Entry, Notation, Power, Quantity, Remark, Standby, Typical, Value};
use crate::engine::table::{Column, Decoded, Problem, Row, Table, TableError};
use crate::engine::text::excerpt;

const POWERS: [Column; 3] = [KILOWATTS, WATTS, POWER];

impl Sheet {
    /// Reads a CSV file as a spreadsheet or a text editor saved it. One bad row refuses it all,
    /// and every bad cell is named.
    pub fn read(bytes: &[u8]) -> Result<Self, TableError> {
        Self::of(&Decoded::new(bytes, None))
    }

    pub(crate) fn of(file: &Decoded) -> Result<Self, TableError> {
        let table = Table::of(file, &ALL).map_err(|error| match error {
            TableError::NoHeader(_) => {
                TableError::NoHeader(vec!["appliance", "kw (or watts)", "hours_per_day"])
            }
            other => other,
        })?;
        let Some(power_column) = POWERS.into_iter().find(|&column| table.header(column).is_some()) else {
            let cause = "The header has no column for power. Add or rename one, as kw or watts.";
            return Err(TableError::Rows(vec![Problem::new(table.header_line(), "kw", cause)]));
        };
        let notation = notation_of(&table);
        let reader = |row| Reader { row, power_column, notation, found: Found::default() };
        let sum_line = sum_line(&table, reader);

        let rows = table.parse(|row| match sum_line {
            Some(line) if line == row.line() => {
                Ok((None, vec![row.problem(NAME, "This row sums up the others, so it was left out.")]))
            }
            _ => reader(row).appliance().map(|(appliance, warnings)| (Some(appliance), warnings)),
        })?;
        let mut sheet = Self { appliances: Vec::with_capacity(rows.len()), warnings: unused_columns(&table) };
        for (appliance, warnings) in rows {
            sheet.appliances.extend(appliance);
            sheet.warnings.extend(warnings);
        }
        Ok(sheet)
    }
}

fn notation_of(table: &Table) -> Notation {
    // Where commas part the cells, a point is a decimal point. Elsewhere 1.500 may be 1500.
    let otherwise = if table.separator() == ',' { Notation::Typed } else { Notation::Unknown };
    Notation::shown_by(table.rows().flat_map(|row| NUMERIC.map(|column| row.get(column))), otherwise)
}

/// A misspelt optional column would otherwise change the costs unnoticed.
fn unused_columns(table: &Table) -> Vec<Problem> {
    let cause =
        "This column was not read. The optional ones are quantity, days_per_year, standby_w and start.";
    let unused = table.unused_headers().into_iter().filter(|header| !RESULTS.contains(&header.as_str()));
    unused.map(|header| Problem::new(table.header_line(), &header, cause)).collect()
}

/// The line of a last row called "Total" that is no appliance, or whose power is that of all the rest.
fn sum_line<'a>(table: &'a Table, reader: impl Fn(Row<'a>) -> Reader<'a>) -> Option<usize> {
    const NAMES: [&str; 8] = ["total", "totals", "grand total", "sum", "summe", "gesamt", "somme", "totaux"];
    let last = table.rows().last()?;
    let others = || table.rows().filter(|row| row.line() != last.line());
    let name = last.get(NAME).trim_end_matches([':', ' ']).to_lowercase();
    others().next().filter(|_| NAMES.contains(&name.as_str()))?;
    let is_sum = reader(last).appliance().ok().is_none_or(|(total, _)| {
        let powers: Vec<Decimal> = others().filter_map(|row| reader(row).power()).map(Power::get).collect();
        powers.len() > 1 && powers.iter().sum::<Decimal>() == total.power.get()
    });
    is_sum.then_some(last.line())
}

#[derive(Default)]
struct Found {
    problems: Vec<Problem>,
    warnings: Vec<Problem>,
}

/// Reads one row, and goes on after a bad cell so that all are reported at once.
struct Reader<'a> {
    row: Row<'a>,
    /// The first of [`POWERS`] that the file has.
    power_column: Column,
    notation: Notation,
    found: Found,
}

impl Reader<'_> {
    fn appliance(mut self) -> Result<(Appliance, Vec<Problem>), Vec<Problem>> {
        if let Some(cause) = self.why_no_appliance() {
            return Err(vec![self.row.problem(NAME, cause)]);
        }
        let (name, power, hours) = (self.cell(NAME), self.power(), self.cell(HOURS));
        let quantity = self.optional(QUANTITY).unwrap_or(Quantity::ONE);
        let days = self.optional(DAYS).unwrap_or(Days::EVERY);
        let standby = self.optional(STANDBY).unwrap_or(Standby::NONE);
        let start = self.optional(START);
        let (Some(name), Some(power), Some(hours), []) = (name, power, hours, self.found.problems.as_slice())
        else {
            return Err(self.found.problems);
        };
        let appliance = Appliance { quantity, days, standby, start, ..Appliance::new(name, power, hours) };
        if let Some(doubt) = self.watts_as_kilowatts(&appliance) {
            self.found.warnings.push(self.row.problem(self.power_column, doubt));
        }
        Ok((appliance, self.found.warnings))
    }

    /// One cause for a row that is a heading or a remark, in place of one for each of its cells.
    fn why_no_appliance(&self) -> Option<&'static str> {
        let cells = NUMERIC.map(|column| self.row.get(column));
        if cells.iter().all(|cell| cell.is_empty()) {
            Some("This row has no power or hours. Enter them, or delete the row if it is a heading.")
        } else if !cells.iter().any(|cell| cell.contains(char::is_numeric)) {
            Some(
                "This row has no numbers. If it gives units, delete it and head the power column kw or watts.",
            )
        } else {
            None
        }
    }

    /// Only the likely slip is worth a line: the kind is a guess from a name that nobody picked.
    fn watts_as_kilowatts(&self, appliance: &Appliance) -> Option<Remark> {
        let kind = (appliance.power.get() >= Decimal::ONE)
            .then(|| Typical::recognise(appliance.name.as_str()))??;
        appliance.power.doubt(kind.power)
    }

    /// The power in whichever of its columns are filled in, which must agree.
    fn power(&mut self) -> Option<Power> {
        let row = self.row;
        let mut filled = POWERS.into_iter().filter(|&column| !row.get(column).is_empty());
        let first = filled.next().unwrap_or(self.power_column);
        let power = self.power_in(first)?;
        for column in filled {
            let other = self.power_in(column)?;
            if other != power {
                let (here, there) = (other.with_unit(), power.with_unit());
                let cause = format!("This says {here}, but another column says {there}. Mend or empty one.");
                self.found.problems.push(row.problem(column, cause));
            }
        }
        Some(power)
    }

    fn power_in(&mut self, column: Column) -> Option<Power> {
        let text = self.row.get(column);
        let is_bare = text.ends_with(|c: char| c.is_ascii_digit() || c == '.');
        let outcome = match column {
            WATTS => Power::read_watts(text, self.notation),
            POWER if is_bare => Err(Remark::new(format!(
                "{} is ambiguous: it could be watts or kilowatts. Head the column kw or watts.",
                excerpt(text, 24)
            ))),
            _ => Power::read(text, self.notation),
        };
        self.note(column, outcome)
    }

    fn optional<T: Value>(&mut self, column: Column) -> Option<T> {
        let is_blank = matches!(self.row.get(column), "" | "-" | "–");
        if is_blank { None } else { self.cell(column) }
    }

    fn cell<T: Value>(&mut self, column: Column) -> Option<T> {
        self.note(column, T::read(self.row.get(column), self.notation))
    }

    fn note<T>(&mut self, column: Column, outcome: Result<Entry<T>, Remark>) -> Option<T> {
        let entry =
            outcome.map_err(|refusal| self.found.problems.push(self.row.problem(column, refusal))).ok()?;
        self.found.warnings.extend(entry.warning.map(|warning| self.row.problem(column, warning)));
        Some(entry.value)
    }
}
