//! From a table to appliances, and what the file as a whole leaves in doubt.

use rust_decimal::Decimal;

use super::cell::Style;
use super::columns::{self, DAYS, DUTY, KILOWATTS, RESULTS, ROLES, Role};
use super::row::{Read, Reader};
use super::sieve::{Sieve, is_sum};
use super::{Sheet, headers};
use crate::audit::Notation;
use crate::audit::field::Field;
use crate::audit::value::{Numeral, whole};
use crate::engine::table::{Assignment, Decoded, Mapping, Problem, Table, TableError};
use crate::words::{phrase, words};

impl Sheet {
    /// Reads a table as a spreadsheet or a text editor saved it. One bad row refuses it all,
    /// and every bad cell is named.
    pub fn read(bytes: &[u8]) -> Result<Self, TableError> {
        Self::of(&Decoded::new(bytes, None), &[])
    }

    pub(crate) fn of(file: &Decoded, assignments: &[Assignment]) -> Result<Self, TableError> {
        let table =
            Table::mapped(file, &columns::all(), &Self::settled(file, assignments)).map_err(|error| {
                match error {
                    TableError::NoHeader(_) => {
                        TableError::NoHeader(vec!["appliance", phrase!("sheet-kw-or-watts"), "hours_per_day"])
                    }
                    other => other,
                }
            })?;
        let roles: Vec<Role> = ROLES.into_iter().filter(|role| table.header(role.column).is_some()).collect();
        let Some(power) = roles.iter().find(|role| role.holds.field() == Some(Field::Power)) else {
            let problem =
                Problem::new(table.header_line(), KILOWATTS.column.name(), phrase!("sheet-no-power-column"));
            return Err(TableError::Rows(vec![problem]));
        };
        table.refuse_unknown_numbers()?;

        let style = style_of(&table, &roles);
        let is_export =
            table.mapping().headings().iter().any(|it| Some(&it.header.as_str()) == RESULTS.last());
        let sieve = Sieve::new(&table, &roles, is_export);
        let sifted = table.sift(|row| sieve.sift(row, Reader::new(row, &roles, power.column, style)))?;
        if sifted.kept.is_empty() {
            return Err(TableError::Rows(sifted.left_out));
        }
        let mut warnings = table.notes();
        warnings.extend(unclear_days(&table, assignments));
        warnings.extend(energy_notes(&sifted.kept).into_iter().filter(|_| !is_export));
        warnings.extend(sifted.left_out);
        let mut appliances = Vec::with_capacity(sifted.kept.len());
        for read in sifted.kept {
            appliances.push(read.appliance);
            warnings.extend(read.warnings);
        }
        warnings.sort_by_key(|warning| warning.line);
        Ok(Self { appliances, warnings, is_export })
    }

    /// The user's `assignments`, after those for the headers that are known only by their words.
    pub(crate) fn settled(file: &Decoded, assignments: &[Assignment]) -> Vec<Assignment> {
        let mapping = Mapping::of(file, &columns::all(), assignments).ok().filter(Mapping::has_header);
        let mut settled = headers::assignments(mapping.as_ref().map_or(&[], Mapping::headings));
        settled.extend_from_slice(assignments);
        settled
    }

    /// The roles of pasted columns that have no header: a name, a power, hours and a quantity.
    #[cfg(feature = "gui")]
    pub(crate) fn by_position(file: &Decoded) -> Vec<Assignment> {
        use columns::{HOURS, NAME, QUANTITY};
        let place = |power: Role| {
            Assignment::unless_headed(file, &columns::all(), &[NAME, power.column, HOURS, QUANTITY.column])
        };
        // The first page takes kilowatts, but no appliance has over 50 of them.
        let as_kilowatts = place(KILOWATTS);
        let table = Table::mapped(file, &columns::all(), &as_kilowatts).ok();
        let has_watts = table.is_some_and(|table| largest(&table, KILOWATTS) > Some(whole(50)));
        if has_watts { place(columns::WATTS) } else { as_kilowatts }
    }
}

fn style_of(table: &Table, roles: &[Role]) -> Style {
    // Where commas part the cells, a point is a decimal point. Elsewhere 1.500 may be 1500.
    let otherwise = if table.separator() == ',' { Notation::Typed } else { Notation::Unknown };
    let shown = |is_energy: bool, otherwise| {
        let telling = || {
            roles.iter().filter(move |role| role.holds.is_numeric() && role.holds.is_energy() == is_energy)
        };
        Notation::shown_by(
            table.rows().flat_map(|row| telling().map(move |role| row.get(role.column))),
            otherwise,
        )
    };
    // Results may have been written by another hand than the rest.
    let notation = shown(false, shown(true, otherwise));
    Style { notation, has_percentages: largest(table, DUTY) > Some(Decimal::ONE) }
}

/// The largest number with no unit in a column, among the rows that are no sums.
fn largest(table: &Table, role: Role) -> Option<Decimal> {
    let number = |text| match Numeral::split(text).ok()? {
        (Numeral::Plain { value, .. } | Numeral::Twofold { as_fraction: value, .. }, unit) => {
            unit.is_empty().then_some(value)
        }
    };
    let rows =
        table.rows().filter(|row| !row.get(columns::NAME).is_empty() && !is_sum(row.get(columns::NAME)));
    rows.filter_map(|row| number(row.get(role.column))).max()
}

/// A warning if a column headed just Days has numbers that would fit a week or a month.
fn unclear_days(table: &Table, assignments: &[Assignment]) -> Option<Problem> {
    let header = table.header(DAYS.column).filter(|header| !headers::names_a_period(header))?;
    let is_assigned = assignments.iter().any(|assignment| assignment.role == DAYS.column.name());
    let most = largest(table, DAYS).filter(|&most| most <= whole(31) && !is_assigned)?;
    let period = if most <= whole(7) { "week" } else { "month" };
    Some(Problem::new(table.header_line(), header, words!("sheet-days-unclear", period)))
}

/// One note for all rows whose energy is not what their power and hours give, and one for each row that has
/// only an energy where the others have that as a result.
fn energy_notes(rows: &[Read]) -> Vec<Problem> {
    let mut mismatches = rows.iter().filter_map(|read| read.mismatch.as_ref());
    let mismatch = mismatches.next().map(|first| {
        let cause = words!("sheet-energy-differs-in-more", cause = first.cause, more = mismatches.count());
        Problem::new(first.line, &first.column, cause)
    });
    let has_results = rows.iter().any(|read| read.has_result);
    let labels = rows.iter().filter_map(|read| read.label.clone()).filter(|_| has_results);
    mismatch.into_iter().chain(labels).collect()
}
