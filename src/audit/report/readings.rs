//! The part of a report that tells of the meter's readings.

use rust_decimal::Decimal;
use rust_decimal::prelude::FromPrimitive;

use super::contents::{Block, Cell, Chart, Row, Section, Table};
use crate::audit::Currency;
use crate::audit::comparison::{Billed, Ranked};
use crate::audit::usage::{HOURS, HourMap, MonthUse, Period, Usage, text};
use crate::words::{phrase, words};

/// The hours in each column of the usual day.
const WATCH: usize = 3;

pub(super) fn section<'a>(usage: &'a Usage, own: Option<&Ranked>, currency: &Currency) -> Section<'a> {
    let mut blocks = vec![
        Block::Answer(usage.totals_in_words()),
        Block::Table(months(usage, own.map_or(&[], |own| &own.billed))),
    ];
    if let Some(gaps) = usage.gaps_in_words() {
        blocks.extend([Block::Text(gaps), Block::List(usage.longest_gaps())]);
    }
    let maps =
        [(&usage.import_map, phrase!("report-from-grid")), (&usage.export_map, phrase!("report-to-grid"))];
    let years = usage.years();
    let mut usual = Vec::new();
    for (map, direction) in maps {
        let Some(map) = map else { continue };
        let latest = years.iter().rev().find_map(|year| map.within(MonthUse::period_of(year)?));
        let Some(period) = latest else { continue };
        blocks.push(Block::Map {
            caption: words!("report-hours", direction, period = text::period(period)),
            map,
            period,
        });
        usual.push(usual_day(map, period, direction));
    }
    if !usual.is_empty() {
        let mut table = Table::new(phrase!("report-usual-day"), &[phrase!("report-column-hours")], usual);
        let hours = |first: usize| format!("{first:02}–{:02}", first + WATCH);
        table.columns.extend((0..HOURS).step_by(WATCH).map(hours));
        blocks.push(Block::Table(table));
    }
    let always_on = usage.always_on_in_words(currency);
    blocks.push(if usage.always_on.is_some() { Block::Answer(always_on) } else { Block::Text(always_on) });
    blocks.extend(usage.always_on_grounds().into_iter().map(Block::Text));
    Section { title: phrase!("report-use"), blocks }
}

fn months(usage: &Usage, billed: &[Billed]) -> Table {
    let columns = [
        phrase!("usage-column-month"),
        phrase!("usage-column-import"),
        phrase!("usage-column-export"),
        phrase!("report-column-days-read"),
        phrase!("report-column-days"),
        phrase!("report-column-billed"),
    ];
    let days = |days: Decimal| Cell::Number(days.trunc_with_scale(1), 1);
    let cost = |month: &MonthUse| {
        billed
            .iter()
            .find(|bill| bill.first_day == month.first_day && month.import.is_some())
            .map(|bill| bill.money)
    };
    let row = |month: &MonthUse| Row {
        cells: vec![
            Cell::Month(month.first_day),
            Cell::kwh(month.import),
            Cell::kwh(month.export),
            days(month.days_covered()),
            Cell::Number(month.days().into(), 0),
            cost(month).map_or(Cell::Empty, Cell::Money),
        ],
        is_partial: month.import.is_some() && !month.is_whole(),
    };
    let total = vec![
        Cell::text(phrase!("report-total")),
        Cell::kwh(usage.import()),
        Cell::kwh(usage.export()),
        days(usage.days_covered()),
        Cell::Empty,
        Cell::Money(usage.months.iter().filter_map(cost).sum()),
    ];
    let rows = usage.years().into_iter().flatten().map(row).collect();
    let table = Table { rows, ..Table::new(phrase!("usage-title-months"), &columns, []) };
    let directions = [usage.import(), usage.export()].into_iter().flatten().count();
    if usage.months.len() < 2 {
        return table.without_empty_columns();
    }
    table.with_total(total).without_empty_columns().with_chart(Chart::Groups(directions))
}

fn usual_day(map: &HourMap, period: Period, direction: &str) -> Vec<Cell> {
    let mean = |hours: &[Option<f64>]| {
        let read = || hours.iter().flatten();
        let watts = Decimal::from_f64(read().sum::<f64>() / read().count() as f64);
        watts.map_or(Cell::Empty, |watts| Cell::Number(watts.round(), 0))
    };
    std::iter::once(Cell::text(direction)).chain(map.usual_day(period).chunks(WATCH).map(mean)).collect()
}
