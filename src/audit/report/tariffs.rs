//! The parts of a report that tell of the year's bill, and of the tariffs.

use super::contents::{Block, Cell, Chart, Section, Table};
use crate::audit::comparison::{Comparison, Ranked};
use crate::audit::value::YEAR;
use crate::audit::{Audit, Cost, text};
use crate::words::{date, phrase, words};

/// The months of this many tariffs fit across a page, and their colours can be told apart.
const SIDE_BY_SIDE: usize = 4;

fn a_year(cost: Cost) -> Cell {
    Cell::Money(cost.per_year())
}

pub(super) fn bill(comparison: Option<&Comparison>, audit: &Audit) -> Section<'static> {
    let title = phrase!("report-bill");
    let Some((comparison, own)) = comparison.and_then(|comparison| Some((comparison, comparison.at(0)?)))
    else {
        let why =
            if audit.readings.is_empty() { words!("report-nothing") } else { words!("report-export-alone") };
        return Section { title, blocks: vec![Block::Text(why)] };
    };
    let is_alone = comparison.ranked.len() == 1;
    let mut blocks = Vec::new();
    if is_alone {
        blocks.extend(comparison.verdict.iter().cloned().map(Block::Answer));
    }
    blocks.extend(comparison.grounds.first().cloned().map(Block::Text));
    blocks.extend(own.cautions.iter().map(|caution| Block::Text(about(own, caution))));
    let lines: Vec<_> =
        own.year.lines().map(|(part, cost)| vec![Cell::text(part.label()), a_year(cost)]).collect();
    if !lines.is_empty() {
        let columns = [phrase!("report-column-part"), phrase!("report-column-year")];
        let total = (lines.len() > 1).then(|| vec![Cell::text(phrase!("report-total")), a_year(own.total())]);
        let chart = total.as_ref().map(|_| Chart::Bars(1));
        let table = Table::new(words!("report-bill-caption", name = own.name), &columns, lines);
        blocks.push(Block::Table(Table { total, chart, ..table }));
    }
    if is_alone {
        blocks.push(by_month(&comparison.ranked));
    }
    Section { title, blocks }
}

/// `None` with only the home's own tariff.
pub(super) fn ranking(comparison: &Comparison) -> Option<Section<'static>> {
    let ranked = &comparison.ranked;
    let own = comparison.at(0).filter(|_| ranked.len() > 1)?;
    let columns = [
        phrase!("report-column-tariff"),
        phrase!("report-column-now"),
        phrase!("report-column-against"),
        phrase!("report-column-moved"),
    ];
    let row = |tariff: &Ranked| {
        let against = if tariff.is_own() {
            Cell::Empty
        } else {
            Cell::Change((tariff.total() - own.total()).per_year())
        };
        vec![
            Cell::Text(name(tariff)),
            a_year(tariff.total()),
            against,
            tariff.moved.map_or(Cell::Empty, a_year),
        ]
    };
    let table = Table::new(phrase!("report-ranking-caption"), &columns, ranked.iter().map(row));
    let reasons = ranked.iter().filter(|tariff| !tariff.is_own()).map(|tariff| {
        let sentences: Vec<&str> = tariff
            .reason
            .iter()
            .chain(&tariff.on_moving)
            .chain(&tariff.cautions)
            .map(String::as_str)
            .collect();
        about(tariff, &sentences.join(" "))
    });

    let mut blocks: Vec<Block> = comparison.verdict.iter().cloned().map(Block::Answer).collect();
    blocks.extend(comparison.doubt.clone().map(Block::Text));
    blocks.push(Block::Table(table.without_empty_columns().with_chart(Chart::Bars(1))));
    blocks.push(Block::List(reasons.collect()));
    // The home's own comes first, and so has the colour that it has in the window.
    let mut own_first = ranked.clone();
    own_first.sort_by_key(|tariff| !tariff.is_own());
    blocks.extend(own_first.chunks(SIDE_BY_SIDE).map(by_month));
    Some(Section { title: phrase!("report-tariffs"), blocks })
}

fn name(tariff: &Ranked) -> String {
    if tariff.is_own() { words!("report-mine", name = tariff.name) } else { tariff.name.clone() }
}

fn about(tariff: &Ranked, sentence: &str) -> String {
    words!("report-about-tariff", name = tariff.name, sentence)
}

fn by_month(tariffs: &[Ranked]) -> Block<'static> {
    let row = |month: chrono::Month| {
        let costs = tariffs.iter().map(|tariff| Cell::Money(tariff.months[month as usize].cost.per_month()));
        std::iter::once(Cell::Text(date::short_month(month))).chain(costs).collect()
    };
    let names = tariffs.iter().map(|tariff| tariff.name.as_str());
    let columns: Vec<&str> = std::iter::once(phrase!("usage-column-month")).chain(names).collect();
    let caption = phrase!("report-months-caption");
    let mut rows: [Vec<Cell>; 12] = YEAR.map(row);
    if rows.iter().all(|row| row[1..] == rows[0][1..]) {
        rows[0][0] = Cell::text(phrase!("report-any-month"));
        return Block::Table(Table::new(caption, &columns, rows.into_iter().take(1)));
    }
    let totals = tariffs.iter().map(|tariff| a_year(tariff.total()));
    let total = std::iter::once(Cell::text(phrase!("report-total"))).chain(totals).collect();
    let chart = if tariffs.len() == 1 { Chart::Bars(1) } else { Chart::Groups(tariffs.len()) };
    Block::Table(Table::new(caption, &columns, rows).with_total(total).with_chart(chart))
}

pub(super) fn prices(audit: &Audit) -> Table {
    let row = |(place, tariff)| {
        vec![Cell::Text(audit.tariff_name(place)), Cell::Text(text::tariff(tariff, &audit.currency))]
    };
    let columns = [phrase!("report-column-tariff"), phrase!("report-column-prices")];
    Table::new(phrase!("report-prices-caption"), &columns, audit.tariffs().enumerate().map(row))
}
