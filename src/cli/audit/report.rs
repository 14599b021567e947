//! An audit's result as a table, CSV or JSON.

use comfy_table::{ContentLineStyle, LineStyle, Table, TableStyle};

use super::{appliances, meter, tariffs, usage};
use crate::audit::comparison::{Basis, Comparison};
use crate::audit::text::{self, Saving, number};
use crate::audit::{Appliance, Audit, Estimated, Line};
use crate::engine::console::Look;
use crate::words::{Language, phrase, words};

const TIPS_SHOWN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    #[value(help = phrase!("flag-format-table"))]
    Table,
    #[value(help = phrase!("flag-format-csv"))]
    Csv,
    #[value(help = phrase!("flag-format-json"))]
    Json,
}

impl Format {
    pub(super) fn report(self, audit: &Audit, look: Look) -> String {
        match self {
            Self::Table => for_people(audit, look),
            Self::Csv => audit.to_table().into_text(),
            Self::Json => Language::ENGLISH.during(|| json(audit)),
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
    let mut fields = vec![
        format!("\"appliances\": [{}\n  ]", rows.join(",")),
        format!("\"total\": {{{}}}", figures(bill.total())),
    ];
    if !audit.readings.is_empty() {
        fields.push(format!("\"meter\": {}", meter::json(&audit.readings)));
    }
    if let Some(comparison) = comparison(audit) {
        let basis = match comparison.basis {
            Basis::Readings => "readings",
            Basis::PartOfAYear => "part_of_a_year",
            Basis::Estimates => "estimates",
        };
        fields.push(format!("\"basis\": \"{basis}\""));
        fields.push(format!("\"hangs_on_hours\": {}", comparison.doubt.is_some()));
        fields.push(format!("\"tariffs\": {}", tariffs::json(&comparison)));
    }
    format!("{{\n  {}\n}}", fields.join(",\n  "))
}

/// A list of appliances on one tariff without a name has its bill, and nothing to compare.
fn comparison(audit: &Audit) -> Option<Comparison> {
    let is_wanted = !audit.readings.is_empty() || audit.tariffs().count() > 1 || audit.tariff.name.is_some();
    is_wanted.then(|| Comparison::of(audit))?
}

/// A table with a rule under its header, and no other lines.
pub(super) fn plain_table(look: Look) -> Table {
    let mut table = Table::new();
    let rule = if look == Look::Plain { '-' } else { '─' };
    let cells = ContentLineStyle::none();
    let style = TableStyle::new().header_lines(cells).content_lines(cells);
    table.load_style(style.header_separator(LineStyle::none().fill(rule)));
    table
}

fn for_people(audit: &Audit, look: Look) -> String {
    let has_list = !audit.appliances().is_empty() || audit.readings.is_empty();
    let sections = [
        if has_list { of_appliances(audit, look) } else { Vec::new() },
        usage::lines(audit, look),
        comparison(audit).map(|comparison| tariffs::lines(&comparison, audit, look)).unwrap_or_default(),
    ];
    let sections: Vec<String> =
        sections.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect();
    sections.join("\n\n")
}

fn of_appliances(audit: &Audit, look: Look) -> Vec<String> {
    let (bill, currency) = (audit.bill(), &audit.currency);
    let mut lines = vec![appliances::table(audit, &bill, look), String::new()];
    lines.push(words!("terminal-audit-tariff", prices = text::tariff(&audit.tariff, currency)));
    lines.push(words!("terminal-audit-calendar"));
    if audit.appliances().iter().any(|appliance| appliance.estimated != Estimated::Nothing) {
        lines.push(words!("terminal-audit-estimates"));
    }
    lines.extend(
        bill.co2_kg(bill.total().energy).map(|kg| words!("terminal-audit-carbon", kg = number(kg, 0))),
    );
    lines.extend(audit.metered.map(|real| text::unexplained(real, &bill.unexplained(real), currency)));
    let second =
        audit.other_tariff.as_ref().filter(|other| other.name.is_none() && audit.readings.is_empty());
    if let Some((other, saving)) = second.zip(audit.saving_on_other_tariff()) {
        let Saving { way, sum } = Saving::of(saving, currency);
        lines.push(words!("terminal-audit-second-tariff", prices = text::tariff(other, currency), way, sum));
    }
    let tips = bill.tips(audit.appliances());
    if !tips.is_empty() {
        lines.extend([String::new(), words!("terminal-audit-tips")]);
        let tips = tips.iter().take(TIPS_SHOWN).filter_map(|tip| text::tip(tip, audit));
        lines.extend((1..).zip(tips).map(|(place, tip)| format!("  {place}. {tip}")));
    }
    lines
}
