//! Appliances as a table that reads back to the same home.

use rust_decimal::Decimal;

use super::columns::{ALWAYS_EXPORTED, Holds, RESULTS, ROLES, Role};
use crate::audit::field::{Field, Often, Runtime};
use crate::audit::value::{Period, Recurring};
use crate::audit::{Appliance, Audit, Line, rounded};
use crate::engine::table::{Cell, TableWriter};
use crate::words::Language;

impl Audit {
    /// The appliances and their costs as a CSV file that [`Sheet::read`](super::Sheet::read) reads back. It
    /// has no row of totals, which a spreadsheet would sort among the rest.
    pub fn to_csv(&self) -> Vec<u8> {
        self.to_table().into_file()
    }

    pub(crate) fn to_table(&self) -> TableWriter {
        let (always, others) = ROLES.split_at(ALWAYS_EXPORTED);
        let is_needed = |role: &&Role| self.appliances().iter().any(|row| text(role.holds, row).is_some());
        let others: Vec<&Role> = others.iter().filter(is_needed).collect();
        let name = |role: &Role| role.column.name();
        let headers: Vec<&str> =
            always.iter().map(name).chain(RESULTS).chain(others.iter().copied().map(name)).collect();
        let mut table = TableWriter::new(&headers);
        for (appliance, line) in self.appliances().iter().zip(self.bill().lines()) {
            let cell = |role: &Role| match role.holds {
                Holds::Typed(Field::Name) => Cell::text(appliance.name.as_str()),
                holds => text(holds, appliance).map_or(Cell::EMPTY, |text| Cell::value(ungroupable(&text))),
            };
            let results = line.results().map(|(_, value)| Cell::value(ungroupable(&value.to_string())));
            table.row(always.iter().map(cell).chain(results).chain(others.iter().copied().map(cell)));
        }
        table
    }
}

impl Line {
    /// The figures that CSV and JSON give for a line, by name.
    pub(crate) fn results(self) -> [(&'static str, Decimal); 4] {
        let [kwh, day, month, year] = RESULTS;
        [
            (kwh, rounded(self.energy.kwh_per_year(), 6).normalize()),
            (day, rounded(self.cost.per_day(), 2)),
            (month, rounded(self.cost.per_month(), 2)),
            (year, rounded(self.cost.per_year(), 2)),
        ]
    }
}

/// Whether an export has the same cells for both.
pub(super) fn are_alike(one: &Appliance, other: &Appliance) -> bool {
    ROLES.iter().all(|role| text(role.holds, one) == text(role.holds, other))
}

/// What `appliance` has for a column, if that is where it belongs.
fn text(holds: Holds, appliance: &Appliance) -> Option<String> {
    let routine = appliance.routine();
    let amount_in = |wanted, Recurring { amount, period }| (period == wanted).then(|| amount.to_string());
    let stored = |field: Field| Language::ENGLISH.during(|| field.text(appliance));
    let counts_uses = matches!(routine.often, Often::Times(_));
    match (holds, routine.runtime, routine.often) {
        (Holds::Typed(Field::Power), ..) => routine.rating.power().map(|power| power.to_string()),
        (Holds::Label, ..) => routine.rating.power().is_none().then(|| routine.rating.to_string()),
        (Holds::Typed(field @ (Field::Name | Field::Quantity | Field::Standby)), ..) => Some(stored(field)),
        (Holds::Typed(field), ..) => (!field.is_default(appliance)).then(|| stored(field)),
        (Holds::Hours(Some(period)), Runtime::Total(total), _) => amount_in(period, total),
        (Holds::Hours(period), runtime, _) if period == (!counts_uses).then_some(Period::Day) => {
            runtime.each_use().map(|hours| hours.to_string())
        }
        (Holds::Days(Period::Year), _, Often::Days(days)) => Some(days.to_string()),
        (Holds::Days(period), _, Often::DaysIn(count)) | (Holds::Cycles(period), _, Often::Times(count)) => {
            amount_in(period, count)
        }
        (Holds::Estimates, ..) => {
            let fields =
                [Field::Power, Field::Hours].into_iter().filter(|field| field.is_estimated(appliance));
            Some(fields.map(Field::word).collect::<Vec<_>>().join(" ")).filter(|words| !words.is_empty())
        }
        _ => None,
    }
}

/// `0.009` as `0.0090`: where a point marks thousands, a spreadsheet would make 9 of the first.
fn ungroupable(text: &str) -> String {
    let end = text.find(|c: char| !c.is_ascii_digit() && c != '.' && c != '-').unwrap_or(text.len());
    let (number, unit) = text.split_at(end);
    let has_three_decimals = number.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
    format!("{number}{}{unit}", if has_three_decimals { "0" } else { "" })
}
