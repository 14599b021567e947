//! Appliances to and from CSV.

mod columns;
mod read;

use columns::RESULTS;

use super::{Appliance, Audit, Line, rounded};
use crate::engine::table::{Cell, Problem, TableWriter};

/// The appliances in a CSV file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// One for each row, in order.
    pub appliances: Vec<Appliance>,
    /// What was left out, settled or looks wrong, in the order of the file. Show it to the user.
    pub warnings: Vec<Problem>,
}

impl Audit {
    /// The appliances and their costs as a CSV file that [`Sheet::read`] reads back. It has no row of
    /// totals, which a spreadsheet would sort among the rest.
    pub fn to_csv(&self) -> Vec<u8> {
        self.to_table().into_file()
    }

    pub(crate) fn to_table(&self) -> TableWriter {
        let inputs = ["appliance", "kw", "hours_per_day", "quantity", "days_per_year", "standby_w", "start"];
        let mut table = TableWriter::new(&[inputs.as_slice(), &RESULTS].concat());
        for (appliance, line) in self.appliances().iter().zip(self.bill().lines()) {
            let inputs = [
                Cell::text(appliance.name.as_str()),
                Cell::value(appliance.power),
                Cell::value(appliance.hours),
                Cell::value(appliance.quantity),
                Cell::value(appliance.days),
                Cell::value(appliance.standby),
                appliance.start.map_or(Cell::EMPTY, Cell::value),
            ];
            table.row(inputs.into_iter().chain(line.results().map(|(_, value)| Cell::value(value))));
        }
        table
    }
}

impl Line {
    /// The figures that CSV and JSON give for a line, by name.
    pub(crate) fn results(self) -> [(&'static str, rust_decimal::Decimal); 4] {
        let [kwh, day, month, year] = RESULTS;
        [
            (kwh, rounded(self.energy.kwh_per_year(), 6).normalize()),
            (day, rounded(self.cost.per_day(), 2)),
            (month, rounded(self.cost.per_month(), 2)),
            (year, rounded(self.cost.per_year(), 2)),
        ]
    }
}
