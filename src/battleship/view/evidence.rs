//! What lies over the enemy's water besides the shots: a hint's fact, and the player's pencil marks.

use egui::{Painter, Stroke, StrokeKind};

use super::chart::Chart;
use crate::battleship::Cells;
use crate::battleship::notes::Notes;
use crate::battleship::solo::Deduction;
use crate::engine::Rung;
use crate::ui::theme::{self, navy};
use crate::ui::{Icon, paint};

pub(super) fn fact(painter: &Painter, chart: Chart, (fact, rung): (&Deduction, Rung)) {
    let (looked_at, shown) = match *fact {
        Deduction::Wounded { hits, ends } => (hits, ends),
        Deduction::Room { water, best, .. } => {
            for cell in (!water).iter() {
                painter.rect_filled(chart.square(cell), 0, theme::SHADOW);
            }
            (Cells::NONE, best)
        }
    };
    let pen = Stroke::new((chart.cell * 0.07).max(2.0), theme::COACH);
    for cell in looked_at.iter() {
        painter.rect_stroke(chart.square(cell), chart.cell * 0.12, pen, StrokeKind::Inside);
    }
    for cell in shown.iter().filter(|_| rung > Rung::Look) {
        let square = chart.square(cell).shrink(chart.cell * 0.14);
        painter.rect_filled(square, chart.cell * 0.15, theme::COACH);
        paint::label(painter, square.center(), "?", chart.cell * 0.5, theme::INK);
    }
}

pub(super) fn notes(painter: &Painter, chart: Chart, notes: Notes) {
    for cell in notes.water.iter() {
        Icon::Close.paint(painter, chart.square(cell).shrink(chart.cell * 0.16), navy::FOAM);
    }
    for cell in notes.ships.iter() {
        let square = chart.square(cell).shrink(chart.cell * 0.24);
        painter.rect(
            square,
            chart.cell * 0.1,
            navy::STEEL[2],
            (chart.cell * 0.05, navy::FOAM),
            StrokeKind::Inside,
        );
    }
}
