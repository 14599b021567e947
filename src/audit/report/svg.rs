//! The charts of the web page. Their colours are in `page.css`.

use std::fmt::Write;

use maud::{Markup, html};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::contents::{Cell, Table};
use crate::audit::Currency;

use crate::audit::usage::{HOURS, HourMap, Period, text};
use crate::words::{phrase, words};

const WIDTH: f64 = 720.0;
/// The room for the figures on the upright axis.
const LEFT: f64 = 52.0;
/// From no use to the most. Each is darker than the last, so a grey print keeps them apart.
const HEAT: [&str; 12] = [
    "#fdf3d0", "#fbe6b1", "#f9d993", "#f6c977", "#f1b062", "#ec974d", "#e07c41", "#ce5f3f", "#bc433d",
    "#9b3240", "#752543", "#4f1846",
];

/// The values that an axis spans, with zero among them.
#[derive(Clone, Copy)]
pub(super) struct Range {
    low: f64,
    high: f64,
}

impl Range {
    /// `None` if there is nothing to draw.
    pub(super) fn of<'a>(cells: impl Iterator<Item = &'a Cell>) -> Option<Self> {
        let values = cells.filter_map(|cell| cell.value()?.to_f64());
        let widen = |range: Self, value: f64| Self { low: range.low.min(value), high: range.high.max(value) };
        Some(values.fold(Self { low: 0.0, high: 0.0 }, widen)).filter(|range| range.high - range.low > 1e-6)
    }

    /// From 0 to 1.
    fn along(self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    /// Round values, a few steps apart.
    fn marks(self) -> impl Iterator<Item = f64> {
        let rough = (self.high - self.low) / 5.0;
        let unit = 10_f64.powf(rough.log10().floor());
        let step = unit * [1.0, 2.0, 5.0].into_iter().find(|digit| digit * unit >= rough).unwrap_or(10.0);
        ((self.low / step).ceil() as i64..=(self.high / step).floor() as i64)
            .map(move |mark| mark as f64 * step)
    }
}

fn point(value: f64) -> String {
    format!("{value:.1}")
}

/// The hatching that every chart refers to: `part` lies over a bar, and `unread` behind a map.
pub(super) fn patterns() -> Markup {
    html! {
        svg width="0" height="0" aria-hidden="true" {
            @for (id, colour) in [("part", "#fffdf9"), ("unread", "#a9a296")] {
                pattern id=(id) width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)" {
                    rect width="1.6" height="5" fill=(colour) {}
                }
            }
        }
    }
}

/// A bar for a cell of a table.
pub(super) fn bar(value: Decimal, range: Range) -> Markup {
    let zero = range.along(0.0) * 100.0;
    let end = range.along(value.to_f64().unwrap_or_default()) * 100.0;
    html! {
        svg viewBox="0 0 100 10" preserveAspectRatio="none" {
            rect class=(if end < zero { "s1" } else { "s0" }) x=(point(zero.min(end))) width=(point((end - zero).abs())) height="10" {}
        }
    }
}

/// For each row, a bar for each of the `count` columns after the first.
pub(super) fn groups(table: &Table, count: usize, currency: &Currency) -> Option<Markup> {
    const TOP: f64 = 8.0;
    const BOTTOM: f64 = 172.0;
    let range = Range::of((1..=count).flat_map(|place| table.column(place)))?;
    let y = |value: f64| BOTTOM - range.along(value) * (BOTTOM - TOP);
    let pitch = ((WIDTH - LEFT) / table.rows.len() as f64).min(120.0);
    let width = pitch * 0.72 / count as f64;
    let upright = |row: usize, series: usize, cell: &Cell, is_partial: bool| {
        let value = cell.value()?.to_f64()?;
        let x = LEFT + pitch * (row as f64 + 0.14) + width * series as f64;
        let outline = format!("M{x:.1} {:.1}V{:.1}h{width:.1}V{:.1}z", y(0.0), y(value), y(0.0));
        Some(html! {
            path class={ "s" (series) } d=(outline) { title { (cell.shown(currency)) } }
            @if is_partial { path d=(outline) fill="url(#part)" pointer-events="none" {} }
        })
    };
    let named_every = table.rows.len().div_ceil(13);
    Some(html! {
        svg viewBox={ "0 0 " (WIDTH) " 192" } role="img" aria-label=(finding(table, currency).unwrap_or_else(|| table.caption.clone())) {
            @for mark in range.marks() {
                line.grid x1=(LEFT) x2=(WIDTH) y1=(point(y(mark))) y2=(point(y(mark))) {}
                text x=(LEFT - 6.0) y=(point(y(mark) + 4.0)) text-anchor="end" { (crate::audit::text::mark(mark)) }
            }
            @for (place, row) in table.rows.iter().enumerate() {
                @for (series, cell) in row.cells.iter().skip(1).take(count).enumerate() {
                    (upright(place, series, cell, row.is_partial).unwrap_or_default())
                }
                @if named_every == 1 && row.cells.iter().skip(1).take(count).all(|cell| *cell == Cell::Empty) {
                    text x=(point(LEFT + pitch * (place as f64 + 0.5))) y=(point(y(0.0) - 5.0)) text-anchor="middle" { (phrase!("usage-unread")) }
                }
                @if let Some(name) = row.cells.first().filter(|_| place % named_every == 0) {
                    text x=(point(LEFT + pitch * (place as f64 + 0.5))) y=(BOTTOM + 15.0) text-anchor="middle" {
                        @match name {
                            Cell::Month(date) => (text::month_briefly(*date)),
                            name => (name.shown(currency)),
                        }
                    }
                }
            }
            line.axis x1=(LEFT) x2=(WIDTH) y1=(point(y(0.0))) y2=(point(y(0.0))) {}
        }
        (keys(table, count))
    })
}

/// Which rows have the most and the least in the first column that is drawn.
fn finding(table: &Table, currency: &Currency) -> Option<String> {
    let rows = || table.rows.iter().filter_map(|row| Some((row.cells.first()?, row.cells.get(1)?)));
    let known = || rows().filter(|(_, cell)| cell.value().is_some());
    let (high, most) = known().max_by_key(|(_, cell)| cell.value())?;
    let (low, least) = known().min_by_key(|(_, cell)| cell.value())?;
    let [high, most, low, least] = [high, most, low, least].map(|cell| cell.shown(currency));
    Some(words!(
        "report-chart",
        caption = table.caption,
        series = table.columns.get(1)?,
        high,
        most,
        low,
        least
    ))
}

fn keys(table: &Table, count: usize) -> Markup {
    html! {
        ul.keys aria-hidden="true" {
            @for (series, name) in table.columns.iter().skip(1).take(count).enumerate() {
                li { svg width="11" height="11" { rect class={ "s" (series) } width="11" height="11" {} } (name) }
            }
            @if table.rows.iter().any(|row| row.is_partial) {
                li {
                    svg width="11" height="11" { rect.s0 width="11" height="11" {} rect width="11" height="11" fill="url(#part)" {} }
                    (phrase!("usage-key-part"))
                }
            }
        }
    }
}

/// One path for each colour, in a grid of days across and hours down, with like neighbours joined.
fn shades(map: &HourMap, period: Period) -> [String; HEAT.len()] {
    let mut paths: [String; HEAT.len()] = Default::default();
    let level = |watts| (map.shade(watts) * (HEAT.len() - 1) as f32).round() as usize;
    for hour in 0..HOURS {
        let levels: Vec<Option<usize>> = period.days().map(|date| map.watts(date, hour).map(level)).collect();
        let mut day = 0;
        for run in levels.chunk_by(PartialEq::eq) {
            if let Some(path) = run[0].and_then(|level| paths.get_mut(level)) {
                // Writing to a string cannot fail.
                let _ = write!(path, "M{day} {hour}h{0}v1h-{0}z", run.len());
            }
            day += run.len();
        }
    }
    paths
}

pub(super) fn map(caption: &str, map: &HourMap, period: Period) -> Markup {
    const TOP: f64 = 6.0;
    const HEIGHT: f64 = 168.0;
    const KEY: f64 = TOP + HEIGHT + 26.0;
    const STEP: f64 = 18.0;
    let days = period.count();
    let across = WIDTH - LEFT;
    let has_holes = map.has_holes(period);
    let key_width = STEP * HEAT.len() as f64;
    let rhythm = text::rhythm(map, period).unwrap_or_default();
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (KEY + 28.0) } role="img" aria-label=(words!("report-map", caption, rhythm)) {
            @if has_holes { rect x=(LEFT) y=(TOP) width=(across) height=(HEIGHT) fill="url(#unread)" {} }
            svg x=(LEFT) y=(TOP) width=(across) height=(HEIGHT) viewBox={ "0 0 " (days) " " (HOURS) } preserveAspectRatio="none" shape-rendering="crispEdges" {
                @for (path, colour) in shades(map, period).iter().zip(HEAT).filter(|(path, _)| !path.is_empty()) {
                    path d=(path) fill=(colour) {}
                }
            }
            @for hour in (0..=HOURS).step_by(6) {
                text x=(LEFT - 6.0) y=(TOP + HEIGHT * hour as f64 / HOURS as f64 + 4.0) text-anchor="end" { (text::o_clock(hour)) }
            }
            @for (day, name) in text::marks(period) {
                @let x = LEFT + across * day as f64 / days as f64;
                line.axis x1=(point(x)) x2=(point(x)) y1=(TOP + HEIGHT) y2=(TOP + HEIGHT + 5.0) {}
                @if x + 7.0 * (name.chars().count() as f64) < WIDTH { text x=(point(x + 3.0)) y=(TOP + HEIGHT + 14.0) { (name) } }
            }
            @for (place, colour) in (0_u8..).zip(HEAT) {
                rect x=(LEFT + STEP * f64::from(place)) y=(KEY) width=(STEP) height="10" fill=(colour) shape-rendering="crispEdges" {}
            }
            @for (along, name) in [0.0, 0.5, 1.0].into_iter().zip(text::legend(map)) {
                text x=(LEFT + key_width * along) y=(KEY + 23.0) text-anchor="middle" { (name) }
            }
            @if has_holes {
                rect.grid x=(LEFT + key_width + 70.0) y=(KEY) width="22" height="10" fill="url(#unread)" {}
                text x=(LEFT + key_width + 98.0) y=(KEY + 9.0) { (phrase!("usage-key-unread")) }
            }
        }
    }
}
