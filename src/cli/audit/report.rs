//! An audit's result as a table, CSV or JSON.

use comfy_table::{CellAlignment, ContentLineStyle, LineStyle, Table, TableStyle};

use crate::audit::field::Field;
use crate::audit::text::{self, CALENDAR, number};
use crate::audit::{Appliance, Audit, Bill, Cost, Estimated, Line};
use crate::engine::console::Look;
use crate::engine::text::excerpt;
use crate::words::english::capitalised;

const TIPS_SHOWN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// For people: the costliest first, the totals, and what to do first
    Table,
    /// For spreadsheets; it can be read back
    Csv,
    /// For scripts
    Json,
}

impl Format {
    pub(super) fn report(self, audit: &Audit, look: Look) -> String {
        match self {
            Self::Table => for_people(audit, look),
            Self::Csv => audit.to_table().into_text(),
            Self::Json => json(audit),
        }
    }
}

/// Written out here, since a JSON library would pass the decimals through binary floats.
fn json(audit: &Audit) -> String {
    let figures = |line: Line| line.results().map(|(name, value)| format!("\"{name}\": {value}")).join(", ");
    let row = |(appliance, &line): (&Appliance, &Line)| {
        format!("\n    {{\"name\": {}, {}}}", serde_json::Value::from(appliance.name.as_str()), figures(line))
    };
    let bill = audit.bill();
    let rows: Vec<String> = audit.appliances().iter().zip(bill.lines()).map(row).collect();
    format!("{{\n  \"appliances\": [{}\n  ],\n  \"total\": {{{}}}\n}}", rows.join(","), figures(bill.total()))
}

fn for_people(audit: &Audit, look: Look) -> String {
    let (bill, currency) = (audit.bill(), &audit.currency);
    let mut lines = vec![table(audit, &bill, look), String::new()];
    lines.push(format!("Tariff: {}.", text::tariff(&audit.tariff, currency)));
    lines.push(CALENDAR.to_owned());
    if audit.appliances().iter().any(|appliance| appliance.estimated != Estimated::Nothing) {
        lines.push("Figures with ~ are estimates; such hours are averages over the whole year.".to_owned());
    }
    lines.extend(bill.co2_kg(bill.total().energy).map(|kg| format!("CO2: {} kg a year.", number(kg, 0))));
    lines.extend(audit.metered.map(|real| text::unexplained(real, &bill.unexplained(real), currency)));
    if let Some((other, saving)) = audit.other_tariff.as_ref().zip(audit.saving_on_other_tariff()) {
        lines.push(format!(
            "The second tariff ({}) {}.",
            text::tariff(other, currency),
            text::saving(saving, currency)
        ));
    }
    let tips = bill.tips(audit.appliances());
    if !tips.is_empty() {
        lines.push("\nWhat to do first:".to_owned());
        let tips = tips.iter().take(TIPS_SHOWN).filter_map(|tip| text::tip(tip, audit));
        lines.extend((1..).zip(tips).map(|(place, tip)| format!("  {place}. {tip}")));
    }
    lines.join("\n")
}

fn table(audit: &Audit, bill: &Bill, look: Look) -> String {
    let fields = fields_in_use(audit);
    let sums =
        |cost: Cost| [cost.per_day(), cost.per_month(), cost.per_year()].map(|sum| audit.currency.sum(sum));
    let energy = |line: Line| number(line.energy.kwh_per_year(), 1);
    let total = bill.total();

    let mut table = Table::new();
    let rule = if look == Look::Plain { '-' } else { '─' };
    let cells = ContentLineStyle::none();
    let style = TableStyle::new().header_lines(cells).content_lines(cells);
    table.load_style(style.header_separator(LineStyle::none().fill(rule)));
    let headers = fields.iter().map(|&field| heading(field));
    let results = ["kWh a year", "A day", "A month", "A year", "Share"].map(str::to_owned);
    table.set_header(["#".to_owned()].into_iter().chain(headers).chain(results));

    for row in bill.ranking() {
        let (appliance, line) = (&audit.appliances()[row], bill.lines()[row]);
        let inputs =
            [(row + 1).to_string()].into_iter().chain(fields.iter().map(|&field| cell(field, appliance)));
        let share = line.cost.percent_of(bill.energy_cost()).map(text::percent);
        table.add_row(inputs.chain([energy(line)]).chain(sums(line.cost)).chain(share));
    }
    let charges = [("Standing charge", bill.standing_charge()), ("Tax", bill.tax())];
    let charges = charges.into_iter().filter(|&(_, cost)| cost != Cost::ZERO);
    let charges = charges.map(|(name, cost)| (name, String::new(), cost));
    for (name, kwh, cost) in charges.chain([("Total", energy(total), total.cost)]) {
        let mut cells = vec![String::new(), name.to_owned()];
        cells.resize(1 + fields.len(), String::new());
        table.add_row(cells.into_iter().chain([kwh]).chain(sums(cost)));
    }
    for column in table.column_iter_mut().filter(|column| column.index != 1) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt()
}

/// The name, power and hours, and each other field that some appliance has set.
fn fields_in_use(audit: &Audit) -> Vec<Field> {
    let is_set = |field: Field, appliance: &Appliance| {
        let plain = Appliance::new(appliance.name.clone(), appliance.power, appliance.hours);
        field.text(appliance) != field.text(&plain)
    };
    let is_used =
        |&field: &Field| field <= Field::Hours || audit.appliances().iter().any(|row| is_set(field, row));
    Field::ALL.into_iter().filter(is_used).collect()
}

fn heading(field: Field) -> String {
    match field {
        Field::Name => "Appliance".to_owned(),
        Field::Power => "kW".to_owned(),
        Field::Quantity => "Qty".to_owned(),
        Field::Standby => "Standby W".to_owned(),
        Field::Hours | Field::Days | Field::Start => capitalised(field.word()),
    }
}

fn cell(field: Field, appliance: &Appliance) -> String {
    let mark = if field.is_estimated(appliance) { "~" } else { "" };
    // One long name would otherwise pad every line of a large table.
    format!("{mark}{}", excerpt(&field.text(appliance), 60))
}
