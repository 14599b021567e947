//! The audit as a page to print, and as a workbook. Both are written from the same [`Contents`].

mod appliances;
mod contents;
mod page;
mod readings;
mod sheets;
mod svg;
mod tariffs;
#[cfg(test)]
mod tests;

use contents::{Block, Cell, Contents, Section};

use super::comparison::Comparison;
use super::usage::Usage;
use super::what_if::is_worth_a_cent;
use super::{Audit, Bill};
use crate::engine::calendar;
use crate::words::{date, phrase, words};

pub(crate) fn html(audit: &Audit) -> Vec<u8> {
    page::write(&contents(audit, Usage::of(audit).as_ref())).into_bytes()
}

pub(crate) fn workbook(audit: &Audit) -> Result<Vec<u8>, String> {
    sheets::write(&contents(audit, Usage::of(audit).as_ref()))
        .map_err(|error| words!("report-workbook-failed", cause = error.to_string()))
}

fn contents<'a>(audit: &'a Audit, usage: Option<&'a Usage>) -> Contents<'a> {
    let bill = audit.bill();
    let comparison = Comparison::of(audit);
    let comparison = comparison.as_ref();
    let own = comparison.and_then(|comparison| comparison.at(0));
    let sections = [
        Some(tariffs::bill(comparison, audit)),
        comparison.and_then(tariffs::ranking),
        usage.map(|usage| readings::section(usage, own, &audit.currency)),
        appliances::costs(audit, &bill, usage),
        appliances::tips(audit, &bill),
        comparison.map(|comparison| assumptions(audit, comparison, usage)),
        appliances::as_entered(audit),
    ];
    Contents {
        currency: &audit.currency,
        subtitle: words!("report-made", date = date::short(calendar::today())),
        headlines: comparison.and_then(|comparison| headlines(comparison, &bill, usage)).unwrap_or_default(),
        sections: sections.into_iter().flatten().collect(),
    }
}

fn headlines(comparison: &Comparison, bill: &Bill, usage: Option<&Usage>) -> Option<Vec<(Cell, String)>> {
    let own = comparison.at(0)?;
    let best = comparison.ranked.first()?;
    let saving = own.total() - best.total();
    let always_on = usage.and_then(|usage| usage.always_on);
    let figures = [
        Some((Cell::Money(own.total().per_year()), words!("report-figure-bill"))),
        Some((Cell::Number(own.energy.kwh_per_year(), 0), words!("report-figure-energy"))),
        is_worth_a_cent(saving).then(|| (Cell::Money(saving.per_year()), words!("report-figure-saving"))),
        always_on.map(|(load, _)| (Cell::Number(load.watts.into(), 0), words!("report-figure-always-on"))),
        bill.co2_kg(own.energy).map(|kg| (Cell::Number(kg, 0), words!("report-figure-carbon"))),
    ];
    Some(figures.into_iter().flatten().collect())
}

fn assumptions(audit: &Audit, comparison: &Comparison, usage: Option<&Usage>) -> Section<'static> {
    let has_appliances = !audit.appliances().is_empty();
    let others = [
        usage.filter(|usage| usage.has_bills).map(|_| words!("usage-bills-spread")),
        comparison.ranked.iter().find_map(|ranked| ranked.moved).map(|_| words!("report-moved")),
        usage.filter(|_| has_appliances).map(|_| words!("report-list-apart")),
        Some(words!("report-prices-stay")),
        Some(words!("report-rounding")),
    ];
    // The first of the grounds stands by the bill.
    let items = comparison.grounds.iter().skip(1).cloned().chain(others.into_iter().flatten());
    let blocks = vec![Block::List(items.collect()), Block::Table(tariffs::prices(audit))];
    Section { title: phrase!("report-assumptions"), blocks }
}
