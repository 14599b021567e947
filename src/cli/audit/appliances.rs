//! Appliances from a file, and as a table for people.

use comfy_table::CellAlignment;

use super::report::plain_table;
use crate::audit::field::{Field, Kind};
use crate::audit::text::{self, number};
use crate::audit::{Appliance, Audit, Bill, Cost, Line, Sheet};
use crate::engine::console::Look;
use crate::engine::table::{Assignment, Decoded};
use crate::engine::text::excerpt;
use crate::words::phrase;

/// The appliances in `file`, or why not. Of `columns`, those with a meter's roles are not for it.
pub(super) fn read(file: &Decoded, columns: &[Assignment]) -> Result<Sheet, String> {
    Sheet::of(file, columns)
        .map_err(|error| error.with_flags(file, &Sheet::columns(), &Sheet::settled(file, columns)))
}

pub(super) fn table(audit: &Audit, bill: &Bill, look: Look) -> String {
    let fields = fields_in_use(audit);
    let sums =
        |cost: Cost| [cost.per_day(), cost.per_month(), cost.per_year()].map(|sum| audit.currency.sum(sum));
    let energy = |line: Line| number(line.energy.kwh_per_year(), 1);
    let total = bill.total();

    let mut table = plain_table(look);
    let headers = fields.iter().map(|&field| field.heading().to_owned());
    let results = [
        phrase!("report-column-kwh"),
        phrase!("terminal-audit-day"),
        phrase!("audit-heading-month"),
        phrase!("audit-heading-year"),
        phrase!("report-column-share"),
    ]
    .map(str::to_owned);
    table.set_header(["#".to_owned()].into_iter().chain(headers).chain(results));

    for row in bill.ranking() {
        let (appliance, line) = (&audit.appliances()[row], bill.lines()[row]);
        let inputs =
            [(row + 1).to_string()].into_iter().chain(fields.iter().map(|&field| cell(field, appliance)));
        let share = line.cost.percent_of(bill.energy_cost()).map(text::percent);
        table.add_row(inputs.chain([energy(line)]).chain(sums(line.cost)).chain(share));
    }
    let charges = bill.charges().into_iter().map(|(name, cost)| (name, String::new(), cost));
    for (name, kwh, cost) in charges.chain([(phrase!("report-total"), energy(total), total.cost)]) {
        let mut cells = vec![String::new(), name.to_owned()];
        cells.resize(1 + fields.len(), String::new());
        table.add_row(cells.into_iter().chain([kwh]).chain(sums(cost)));
    }
    for column in table.column_iter_mut().filter(|column| column.index != 1) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    let tables = [Some(table.trim_fmt()), kinds(audit, bill, look)];
    tables.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// What the tips rest on, for the appliances whose name does not say it all.
fn kinds(audit: &Audit, bill: &Bill, look: Look) -> Option<String> {
    const FIELDS: [Field; 3] = [Field::Name, Field::Kind, Field::Wait];
    let mut table = plain_table(look);
    table.set_header(["#"].into_iter().chain(FIELDS.map(Field::heading)));
    for row in bill.ranking() {
        let appliance = &audit.appliances()[row];
        let has_other_name = appliance.kind().is_some_and(|kind| *kind.shown_name() != appliance.name);
        let is_implied = appliance.kind == Kind::implied_by(appliance.name.as_str());
        let is_said =
            !(Field::Kind.is_default(appliance) || is_implied) || !Field::Wait.is_default(appliance);
        if has_other_name || is_said || appliance.can_wait() {
            table.add_row(
                [(row + 1).to_string()].into_iter().chain(FIELDS.map(|field| cell(field, appliance))),
            );
        }
    }
    (!table.is_empty()).then(|| table.trim_fmt())
}

/// The name, power and hours, and each other figure that some appliance has set.
fn fields_in_use(audit: &Audit) -> Vec<Field> {
    let is_used =
        |&field: &Field| field <= Field::Hours || audit.appliances().iter().any(|row| !field.is_default(row));
    Field::ALL.into_iter().filter(|&field| field < Field::Kind).filter(is_used).collect()
}

fn cell(field: Field, appliance: &Appliance) -> String {
    let mark = if field.is_estimated(appliance) { "~" } else { "" };
    // One long name would otherwise pad every line of a large table.
    format!("{mark}{}", excerpt(&field.shown(appliance), 60))
}
