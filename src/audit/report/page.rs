//! A report as one web page, which asks for nothing outside itself and runs nothing.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::contents::{Block, Cell, Chart, Contents, Table};
use super::svg;
use crate::audit::Currency;
use crate::words::{Language, phrase};

/// Has the browser hold the page to that, too.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// Longer tables may break across printed pages.
const ROWS_KEPT_TOGETHER: usize = 14;

pub(super) fn write(contents: &Contents) -> String {
    let currency = contents.currency;
    let page = html! {
        (DOCTYPE)
        html lang=(Language::current().tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                // Or a browser would ask for an icon.
                link rel="icon" href="data:,";
                title { (phrase!("report-title")) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                (svg::patterns())
                header {
                    h1 { (phrase!("report-title")) }
                    p { (contents.subtitle) }
                    @if !contents.headlines.is_empty() {
                        dl {
                            @for (figure, meaning) in &contents.headlines {
                                div { dt { (meaning) } dd { (figure.shown(currency)) } }
                            }
                        }
                    }
                }
                main {
                    @for section in &contents.sections {
                        section {
                            h2 { (section.title) }
                            @for part in &section.blocks { (block(part, currency)) }
                        }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn block(block: &Block, currency: &Currency) -> Markup {
    html! {
        @match block {
            Block::Answer(text) => p.answer { (text) },
            Block::Text(text) => p { (text) },
            Block::List(items) => ul { @for item in items { li { (item) } } },
            Block::Table(shown) => (table(shown, currency)),
            Block::Map { caption, map, period } => figure {
                figcaption { (caption) }
                (svg::map(caption, map, *period))
            },
        }
    }
}

fn table(table: &Table, currency: &Currency) -> Markup {
    let bars = match table.chart {
        Some(Chart::Bars(place)) => svg::Range::of(table.column(place)).map(|range| (place, range)),
        _ => None,
    };
    let groups = match table.chart {
        Some(Chart::Groups(count)) => svg::groups(table, count, currency),
        _ => None,
    };
    let is_of_numbers: Vec<bool> = (0..table.columns.len()).map(|place| table.is_of_numbers(place)).collect();
    let row = |cells: &[Cell], has_bar: bool| {
        html! {
            tr {
                @for (place, (cell, &is_number)) in cells.iter().zip(&is_of_numbers).enumerate() {
                    @if place == 0 {
                        th.month[matches!(cell, Cell::Month(_))] scope="row" { bdi { (cell.shown(currency)) } }
                    } @else {
                        td class=[is_number.then_some("n")] { (cell.shown(currency)) }
                    }
                }
                @if let Some((place, range)) = bars {
                    td.bar aria-hidden="true" {
                        @if let Some(value) = cells.get(place).and_then(Cell::value).filter(|_| has_bar) {
                            (svg::bar(value, range))
                        }
                    }
                }
            }
        }
    };
    html! {
        @if let Some(groups) = &groups {
            figure { figcaption { (table.caption) } (groups) }
        }
        div.table.whole[table.rows.len() <= ROWS_KEPT_TOGETHER] {
            table {
                caption class=[groups.as_ref().map(|_| "unseen")] { (table.caption) }
                thead {
                    tr {
                        @for (column, &is_number) in table.columns.iter().zip(&is_of_numbers) {
                            th scope="col" class=[is_number.then_some("n")] { (column) }
                        }
                        @if bars.is_some() { td.bar aria-hidden="true" {} }
                    }
                }
                tbody { @for shown in &table.rows { (row(&shown.cells, true)) } }
                @if let Some(total) = &table.total { tfoot { (row(total, false)) } }
            }
        }
    }
}
