//! An audit's result as a table, CSV or JSON.

use super::{appliances, meter, usage};
use crate::audit::text::{self, CALENDAR, number};
use crate::audit::{Appliance, Audit, Estimated, Line};
use crate::engine::console::Look;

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
    let meter = if audit.readings.is_empty() {
        String::new()
    } else {
        format!(",\n  \"meter\": {}", meter::json(&audit.readings))
    };
    format!(
        "{{\n  \"appliances\": [{}\n  ],\n  \"total\": {{{}}}{meter}\n}}",
        rows.join(","),
        figures(bill.total())
    )
}

fn for_people(audit: &Audit, look: Look) -> String {
    let (bill, currency) = (audit.bill(), &audit.currency);
    let mut lines = vec![appliances::table(audit, &bill, look), String::new()];
    lines.extend(usage::lines(audit, look));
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
