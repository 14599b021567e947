//! Telling appliances from the headings, totals and remarks that people put among them.

use super::cell::is_bare;
use super::columns::{NAME, Role};
use super::row::{Read, Reader};
use crate::audit::field::Field;
use crate::engine::table::{Fate, Problem, Row, Table};
use crate::words::phrase;

/// What a row that adds up others is called.
const TOTALS: [&str; 10] =
    ["total", "totals", "sum", "summe", "gesamt", "somme", "totaux", "suma", "totale", "totaal"];
const SUBTOTALS: [&str; 2] = ["subtotal", "zwischensumme"];

/// What may stand beside those words, or alone in the lines under a total.
const QUALIFIERS: [&str; 16] = [
    "grand",
    "sub",
    "sous",
    "daily",
    "weekly",
    "monthly",
    "yearly",
    "annual",
    "load",
    "power",
    "energy",
    "consumption",
    "cost",
    "kwh",
    "watts",
    "general",
];

pub(super) struct Sieve<'a> {
    table: &'a Table,
    roles: &'a [Role],
    /// An export has no totals of its own, so a row that reads well is an appliance whatever its name.
    is_export: bool,
    /// The line of a total that no other sum follows.
    total_line: Option<usize>,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(table: &'a Table, roles: &'a [Role], is_export: bool) -> Self {
        let last_sum = table.rows().skip(1).filter(|row| is_sum(row.get(NAME))).last();
        let is_total = |row: &Row| words_of(row.get(NAME)).iter().any(|word| TOTALS.contains(&word.as_str()));
        Self { table, roles, is_export, total_line: last_sum.filter(is_total).map(Row::line) }
    }

    /// Leaves out a row that is no appliance, and reads any other.
    pub(super) fn sift(&self, row: Row, reader: Reader) -> Result<Fate<Read, Problem>, Vec<Problem>> {
        let name = row.get(NAME);
        let left_out = |cause| Ok(Fate::LeftOut(row.problem(NAME, cause)));
        let has_figure = |is_such: fn(&str) -> bool| self.figures(row).any(|(_, text)| is_such(text));
        if !has_figure(|_| true) {
            return left_out(phrase!("sheet-row-is-heading"));
        }
        if self.table.header(NAME) == Some(name) && !has_figure(is_bare) {
            return left_out(phrase!("sheet-row-is-header"));
        }
        let is_under_total = self.total_line.is_some_and(|line| row.line() > line);
        let is_alone = self.table.rows().nth(1).is_none();
        let is_called_a_sum = is_sum(name) && !is_alone || is_under_total && is_qualifier(name);
        let is_partial = !self.gives(row, Field::Power) || !self.gives(row, Field::Hours);
        let stands_for_figures = |read: &Read| read.label.is_some() && self.has_power_column();
        match reader.read() {
            Ok(read) if self.is_export => Ok(Fate::Kept(read)),
            _ if is_called_a_sum || name.is_empty() && is_partial && has_figure(is_bare) => {
                left_out(phrase!("sheet-row-is-sum"))
            }
            Ok(read) if !(is_under_total && stands_for_figures(&read)) => Ok(Fate::Kept(read)),
            Err(problems) if !(is_under_total && is_partial) => {
                let has_numbers = has_figure(|text| text.contains(char::is_numeric));
                Err(if has_numbers {
                    problems
                } else {
                    vec![row.problem(NAME, phrase!("sheet-row-of-units"))]
                })
            }
            _ => left_out(phrase!("sheet-row-under-total")),
        }
    }

    /// The cells of `row` that are filled and should be numbers.
    fn figures<'r>(&self, row: Row<'r>) -> impl Iterator<Item = (&'a Role, &'r str)> {
        let numeric = self.roles.iter().filter(|role| role.holds.is_numeric());
        numeric
            .map(move |role| (role, row.get(role.column)))
            .filter(|(role, text)| !role.holds.is_blank(text))
    }

    fn gives(&self, row: Row, field: Field) -> bool {
        self.figures(row).any(|(role, _)| role.holds.field() == Some(field) && !role.holds.is_energy())
    }

    fn has_power_column(&self) -> bool {
        self.roles.iter().any(|role| role.holds.field() == Some(Field::Power) && !role.holds.is_energy())
    }
}

fn words_of(name: &str) -> Vec<String> {
    name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// `Kitchen subtotal`, `Summe Küche` and `Total daily load`, but not `Total Gym`.
pub(super) fn is_sum(name: &str) -> bool {
    let words = words_of(name);
    let opens_as_one =
        words.first().is_some_and(|word| word == "summe" || SUBTOTALS.contains(&word.as_str()));
    let last = words.iter().map(String::as_str).rfind(|word| !QUALIFIERS.contains(word));
    opens_as_one || last.is_some_and(|word| TOTALS.contains(&word) || SUBTOTALS.contains(&word))
}

fn is_qualifier(name: &str) -> bool {
    words_of(name).iter().all(|word| QUALIFIERS.contains(&word.as_str()))
}
