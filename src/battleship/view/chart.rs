//! One board as a sea chart: where its cells are, how it is painted, and its cells as widgets.

use egui::{Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::hull::{self, Hull};
use crate::battleship::gunner::Odds;
use crate::battleship::sea::{Sea, Sight};
use crate::battleship::{Cell, Cells, Ship};
use crate::ui::theme::navy::{self, Livery};
use crate::ui::{Roving, paint, theme};
use crate::words::{phrase, words};

#[derive(Clone, Copy)]
pub(super) struct Chart {
    /// The whole of it, margin included.
    pub(super) rect: Rect,
    /// The side of a cell.
    pub(super) cell: f32,
}

impl Chart {
    /// The side of a chart, in cells.
    pub(super) const SPAN: f32 = 11.0;
    /// The margin at the top and the left, in cells.
    const LABELS: f32 = 0.75;

    pub(super) fn at(top_left: Pos2, cell: f32) -> Self {
        let cell = cell.max(1.0);
        Self { rect: Rect::from_min_size(top_left, Vec2::splat(cell * Self::SPAN)), cell }
    }

    pub(super) fn water(self) -> Rect {
        let corner = (self.rect.min + Vec2::splat(self.cell * Self::LABELS)).round();
        Rect::from_min_size(corner, Vec2::splat(self.cell * f32::from(Cell::SIDE)))
    }

    pub(super) fn square(self, cell: Cell) -> Rect {
        let offset = vec2(f32::from(cell.column()), f32::from(cell.row())) * self.cell;
        Rect::from_min_size(self.water().min + offset, Vec2::splat(self.cell))
    }

    pub(super) fn cell_at(self, point: Pos2) -> Option<Cell> {
        let at = (point - self.water().min) / self.cell;
        (at.min_elem() >= 0.0).then(|| Cell::new(at.x as u8, at.y as u8)).flatten()
    }

    pub(super) fn hull(self, ship: Ship) -> Hull {
        Hull::new(self.square(ship.start()), ship.length(), ship.direction())
    }

    /// The paper, its letters and numbers, and empty water.
    pub(super) fn paint_water(self, painter: &Painter) {
        let (colours, water) = (navy::chart(painter.ctx()), self.water());
        paint::shadow(painter, self.rect, self.cell * 0.25, self.cell * 0.15);
        painter.rect_filled(self.rect, self.cell * 0.25, colours.paper);
        paint::vignette(painter, water, colours.water);
        let (size, margin) =
            ((self.cell * 0.36).max(self.cell.min(19.0) * 0.55).round(), self.cell * Self::LABELS / 2.0);
        for cell in (0..Cell::SIDE).filter_map(|line| Cell::new(line, line)) {
            let square = self.square(cell);
            painter.vline(square.left(), water.y_range(), (1.0, navy::GRID));
            painter.hline(water.x_range(), square.top(), (1.0, navy::GRID));
            if size >= 6.0 {
                paint::label(
                    painter,
                    (square.center().x, water.top() - margin).into(),
                    cell.letter(),
                    size,
                    colours.ink,
                );
                paint::label(
                    painter,
                    (water.left() - margin, square.center().y).into(),
                    cell.row() + 1,
                    size,
                    colours.ink,
                );
            }
        }
        painter.rect_stroke(water, 0, (1.0, theme::SHADOW), StrokeKind::Outside);
    }

    /// Colours each of `cells` by its chance, and prints that as a percentage where there is room.
    pub(super) fn paint_heat(self, painter: &Painter, odds: &Odds, cells: Cells) {
        let best = odds.best();
        for cell in cells.iter().filter(|&cell| !odds.is_ruled_out(cell)) {
            let Some(percent) = odds.stated(cell) else { continue };
            let (square, (fill, ink)) = (self.square(cell), navy::heat((odds.chance(cell) / best) as f32));
            painter.rect_filled(square.shrink(1.0), self.cell * 0.12, fill);
            if self.cell >= 20.0 {
                paint::label(painter, square.center(), percent, (self.cell * 0.3).max(10.0).round(), ink);
            }
        }
    }

    /// Ships and shots. Ships afloat wear `livery`, and `splash` runs from 0 to 1 as the last shot lands.
    pub(super) fn paint_sea(self, painter: &Painter, sea: &Sea, livery: Livery, splash: f32) {
        for cell in sea.dead.iter() {
            crate::ui::chart::hatch(painter, self.square(cell), navy::GRID);
            painter.rect_filled(self.square(cell), 0, theme::RECESS);
        }
        let mut wrecked = Cells::NONE;
        for &ship in &sea.ships {
            self.hull(ship).paint(painter, if sea.is_sunk(ship) { navy::WRECK } else { livery });
            wrecked |= if sea.is_sunk(ship) { ship.cells() } else { Cells::NONE };
        }
        for cell in (sea.hits | sea.misses).iter() {
            let (centre, is_last) = (self.square(cell).center(), sea.latest.contains(cell));
            let size = self.cell * if is_last { splash } else { 1.0 };
            match (wrecked.contains(cell), sea.hits.contains(cell)) {
                (true, _) => hull::cross(painter, centre, size, navy::FIRE[1]),
                (false, true) => hull::hit(painter, centre, size),
                (false, false) => hull::miss(painter, centre, size),
            }
        }
        for square in sea.latest.iter().map(|cell| self.square(cell)) {
            let ripple = Stroke::new(self.cell * 0.1, navy::FOAM.gamma_multiply(1.0 - splash));
            painter.circle_stroke(square.center(), self.cell * splash, ripple);
            painter.rect_stroke(
                square,
                self.cell * 0.12,
                ((self.cell * 0.05).max(1.5), theme::BRASS),
                StrokeKind::Inside,
            );
        }
    }
}

/// Makes each cell a named widget, and rings the one with the focus.
pub(super) fn cells(
    ui: &Ui,
    chart: Chart,
    roving: &Roving,
    sense: Sense,
    name: impl Fn(Cell) -> String,
) -> Vec<(Cell, Response)> {
    let widget = |cell: Cell| {
        let response = roving.cell(ui, cell.index(), chart.square(cell), sense, || name(cell));
        if response.has_focus() {
            paint::focus_ring(ui.painter(), response.rect, chart.cell * 0.12);
        }
        (cell, response)
    };
    Cell::all().map(widget).collect()
}

/// What a screen reader says is on `cell`; `water` is the word for a cell with nothing to show.
pub(super) fn sight(sea: &Sea, cell: Cell, water: &str) -> String {
    match sea.sight(cell) {
        Sight::Water => water.to_owned(),
        Sight::Miss => words!("battleship-cell-miss"),
        Sight::Hit => words!("battleship-cell-hit"),
        Sight::Ship(ship) => Ship::class(ship.length()).to_owned(),
        Sight::Sunk(ship) => {
            words!("battleship-cell-sunk", class = Ship::class(ship.length()), length = ship.length())
        }
    }
}

/// "Your B7: water".
pub(super) fn own_cell(sea: &Sea, cell: Cell) -> String {
    let place = words!("battleship-own-cell", cell = cell.to_string());
    words!("battleship-cell", place, sight = sight(sea, cell, phrase!("battleship-cell-water")))
}
