//! Tariffs from files, and their ranking as a table or JSON.

use std::path::Path;

use comfy_table::CellAlignment;
use rust_decimal::Decimal;

use super::report::plain_table;
use crate::audit::comparison::{Comparison, Ranked};
use crate::audit::tariff::file::{self, Found};
use crate::audit::{Audit, Cost, rounded, text};
use crate::engine::console::Look;
use crate::engine::storage;
use crate::engine::text::excerpt;
use crate::words::{date, words};

/// The months of this many tariffs fit across a terminal.
const SIDE_BY_SIDE: usize = 6;

pub(super) fn read(path: &Path) -> Result<Found, String> {
    let bytes = storage::read_bulky(path).map_err(|error| error.to_string());
    let found = bytes
        .and_then(|bytes| file::read(path, &bytes).unwrap_or_else(|| Err(words!("tariff-file-unknown"))));
    found.map_err(|cause| super::named(path, &cause))
}

pub(super) fn lines(comparison: &Comparison, audit: &Audit, look: Look) -> Vec<String> {
    let mut lines = vec![ranking(comparison, audit, look), String::new()];
    lines.extend(comparison.verdict.iter().chain(&comparison.doubt).chain(&comparison.grounds).cloned());
    for (number, ranked) in (1_usize..).zip(&comparison.ranked) {
        let prices = audit.tariffs().nth(ranked.place).map(|tariff| text::tariff(tariff, &audit.currency));
        lines.push(String::new());
        lines.push(words!(
            "cli-tariff-prices",
            number,
            name = ranked.name,
            prices = prices.unwrap_or_default()
        ));
        let sentences = ranked.reason.iter().chain(&ranked.on_moving).chain(&ranked.cautions);
        lines.extend(sentences.map(|sentence| format!("   {sentence}")));
    }
    lines.extend([String::new(), by_month(comparison, audit, look)]);
    lines
}

fn ranking(comparison: &Comparison, audit: &Audit, look: Look) -> String {
    let sum = |cost: Cost| audit.currency.sum(cost.per_year());
    let own = comparison.at(0).map_or(Cost::ZERO, Ranked::total);
    let mut headers =
        vec!["#".to_owned(), words!("cli-tariff"), words!("cli-tariff-year"), words!("cli-tariff-against")];
    if comparison.ranked.iter().any(|ranked| ranked.moved.is_some()) {
        headers.push(words!("cli-tariff-moved"));
    }
    let mut table = plain_table(look);
    table.set_header(headers);
    for (number, ranked) in (1_usize..).zip(&comparison.ranked) {
        let rise = (ranked.total() - own).per_year();
        let against = if ranked.is_own() { words!("cli-tariff-mine") } else { audit.currency.change(rise) };
        let cells = [number.to_string(), excerpt(&ranked.name, 60), sum(ranked.total()), against];
        table.add_row(cells.into_iter().chain(ranked.moved.map(sum)));
    }
    for column in table.column_iter_mut().filter(|column| column.index != 1) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt()
}

fn by_month(comparison: &Comparison, audit: &Audit, look: Look) -> String {
    let shown = || comparison.ranked.iter().take(SIDE_BY_SIDE);
    let mut table = plain_table(look);
    let numbers = (1..=shown().count()).map(|number| format!("#{number}"));
    table.set_header([words!("cli-tariff-month")].into_iter().chain(numbers));
    for (place, month) in crate::audit::YEAR.into_iter().enumerate() {
        let sums = shown().map(|ranked| audit.currency.sum(ranked.months[place].cost.per_month()));
        table.add_row([date::short_month(month)].into_iter().chain(sums));
    }
    for column in table.column_iter_mut().skip(1) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt()
}

/// The value of `"tariffs"`: on the readings as they are, or without any on the twelve months of the estimates.
pub(super) fn json(comparison: &Comparison) -> String {
    let month = |name: String, kwh: Decimal, money: Decimal| {
        let (kwh, cost) = (rounded(kwh, 6).normalize(), rounded(money, 2));
        format!("\n      {{\"month\": \"{name}\", \"kwh\": {kwh}, \"cost\": {cost}}}")
    };
    let total = |ranked: &Ranked| match ranked.billed.as_slice() {
        [] => ranked.total().per_year(),
        months => months.iter().map(|month| month.money).sum(),
    };
    let tariff = |ranked: &Ranked| {
        let real = ranked
            .billed
            .iter()
            .map(|real| month(real.first_day.format("%Y-%m").to_string(), real.kwh, real.money));
        let typical = (1..).zip(ranked.months).map(|(number, line): (u8, _)| {
            month(format!("{number:02}"), line.energy.kwh_per_month(), line.cost.per_month())
        });
        let months: Vec<String> = if ranked.billed.is_empty() { typical.collect() } else { real.collect() };
        let moved = ranked.moved.map_or("null".to_owned(), |moved| rounded(moved.per_year(), 2).to_string());
        format!(
            "\n    {{\"name\": {}, \"total\": {}, \"year\": {}, \"year_moved\": {moved}, \"reason\": {}, \"cautions\": {}, \
             \"months\": [{}\n    ]}}",
            serde_json::json!(ranked.name),
            rounded(total(ranked), 2),
            rounded(ranked.total().per_year(), 2),
            serde_json::json!(ranked.reason),
            serde_json::json!(ranked.cautions),
            months.join(","),
        )
    };
    let mut ranked: Vec<&Ranked> = comparison.ranked.iter().collect();
    ranked.sort_by_key(|ranked| total(ranked));
    format!("[{}\n  ]", ranked.into_iter().map(tariff).collect::<Vec<_>>().join(","))
}
