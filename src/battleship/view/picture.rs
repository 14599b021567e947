//! A typical moment, for the home screen and the help.

use egui::{Painter, Rect, vec2};

use super::chart::Chart;
use super::hull;
use crate::battleship::sea::Sea;
use crate::battleship::{Cell, Cells};
use crate::ui::theme::navy;
use crate::ui::{paint, theme};

pub(super) fn paint(painter: &Painter, rect: Rect) {
    let both = paint::fit(rect.shrink(rect.height() * 0.07), vec2(2.0 * Chart::SPAN + 0.8, Chart::SPAN));
    let cell = both.height() / Chart::SPAN;
    let (own, enemy) =
        (Chart::at(both.min, cell), Chart::at(both.right_top() - vec2(both.height(), 0.0), cell));
    let fleet = "5 B2 across, 4 I4 down, 3 B5 down, 3 D9 across, 2 E6 across";
    for (chart, sea) in [
        (own, sea(fleet, "D2 E2 I6", "C4 G4 E8 H9 G2")),
        (enemy, sea("3 C8 across", "C8 D8 E8 G3 G4", "B2 E5 D3 H7 I2 F9 B6")),
    ] {
        chart.paint_water(painter);
        chart.paint_sea(painter, &sea, navy::STEEL, 1.0);
    }
    if let Some(next) = Cell::new(6, 4) {
        hull::sights(painter, enemy.square(next).center(), cell, theme::BRASS);
    }
}

fn sea(ships: &str, hits: &str, misses: &str) -> Sea {
    let cells =
        |names: &str| names.split(' ').filter_map(|name| name.parse::<Cell>().ok()).collect::<Cells>();
    let ships = ships.split(',').filter_map(|ship| ship.parse().ok()).collect();
    Sea { ships, hits: cells(hits), misses: cells(misses), ..Sea::default() }
}
