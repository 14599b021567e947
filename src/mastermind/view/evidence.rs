//! A hint's fact, drawn on the rows that it follows from.

use egui::{Color32, Painter, Pos2, Stroke, StrokeKind, vec2};

use super::layout::Layout;
use crate::engine::Rung;
use crate::mastermind::coach::{Deduction, Finding};
use crate::mastermind::puzzle::{MarkedRow, Picture};
use crate::mastermind::{Board, Colour, Row};
use crate::ui::{paint, theme};

pub(super) fn paint(painter: &Painter, layout: &Layout, rows: &[Row], (fact, rung): (&Deduction, Rung)) {
    let pen = Stroke::new((layout.unit * 0.06).max(2.0), theme::COACH);
    for (index, row) in fact.rows.iter().filter_map(|&index| Some((index, rows.get(index)?))) {
        let rect = layout.row(index);
        painter.rect_stroke(rect, layout.unit * 0.2, pen, StrokeKind::Inside);
        for (place, &stone) in row.guess.stones().iter().enumerate().filter(|_| rung > Rung::Look) {
            let centre = layout.hole(rect, place).center();
            match sign(&fact.finding, place, stone) {
                Some(Sign::Cross) => {
                    paint::cross_out(painter, centre, layout.stone_radius() * 0.75, theme::COACH)
                }
                Some(Sign::Ring) => _ = painter.circle_stroke(centre, layout.stone_radius(), pen),
                None => {}
            }
        }
    }
    if let Finding::Fixed { hole, .. } = fact.finding
        && rung > Rung::Look
    {
        let centre = layout.hole(layout.header(), hole).center();

        painter.circle_stroke(centre, layout.stone_radius(), pen);
    }
}

/// By hole, the stone of the code that the fact gives away.
pub(super) fn known(fact: Option<(&Deduction, Rung)>, board: Board) -> Vec<Option<Colour>> {
    let finding = fact.filter(|(_, rung)| *rung > Rung::Look).map(|(fact, _)| &fact.finding);
    let stone = |place| match finding {
        Some(&Finding::Fixed { hole, colour }) if hole == place => Some(colour),
        _ => None,
    };
    (0..board.stones()).map(stone).collect()
}

/// A step of a puzzle's proof: its rows, and the stones that it speaks of.
pub(super) fn paint_step(painter: &Painter, layout: &Layout, picture: &Picture) {
    let ink = if picture.is_breach { theme::EXACT_PEG } else { theme::COACH };
    let pen = Stroke::new((layout.unit * 0.06).max(2.0), ink);
    for &MarkedRow { index, ringed, faded } in &picture.rows {
        let (rect, radius) = (layout.row(index), layout.stone_radius());
        painter.rect_stroke(rect, layout.unit * 0.2, pen, StrokeKind::Inside);
        for centre in faded.iter().map(|hole| layout.hole(rect, hole).center()) {
            paint::disc(painter, centre, radius + 0.5, theme::HOLE.gamma_multiply(0.62));
            painter.line_segment(
                [-0.7, 0.7].map(|way| centre + vec2(way, -way) * radius),
                (pen.width * 0.7, theme::ON_TABLE_WEAK),
            );
        }
        for centre in ringed.iter().map(|hole| layout.hole(rect, hole).center()) {
            halo(painter, centre, radius, pen.width, theme::COACH);
        }
    }
}

/// A ring with a dark line inside it, so that it shows on a white stone too.
pub(super) fn halo(painter: &Painter, centre: Pos2, radius: f32, width: f32, colour: Color32) {
    paint::ring(painter, centre, radius - width * 0.4, Stroke::new(width * 0.7, theme::INK));
    paint::ring(painter, centre, radius + width * 0.1, Stroke::new(width, colour));
}

enum Sign {
    Cross,
    Ring,
}

fn sign(finding: &Finding, place: usize, stone: Colour) -> Option<Sign> {
    match *finding {
        Finding::Absent(ref colours) if colours.contains(&stone) => Some(Sign::Cross),
        Finding::NotAt { hole, colour } if (hole, colour) == (place, stone) => Some(Sign::Cross),
        Finding::Fixed { hole, colour } if (hole, colour) == (place, stone) => Some(Sign::Ring),
        Finding::Present { colour, .. } if colour == stone => Some(Sign::Ring),
        _ => None,
    }
}
