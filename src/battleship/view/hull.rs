//! Ships seen from above, and the marks that shots leave.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::battleship::Direction;
use crate::ui::theme::navy::{self, Livery};
use crate::ui::{paint, theme};

/// A ship to paint. Its parts are measured in cells: along from the stern, and abeam from the keel.
pub(super) struct Hull {
    stern: Pos2,
    along: Vec2,
    length: u8,
}

impl Hull {
    /// The ship whose first cell is the square `first`.
    pub(super) fn new(first: Rect, length: u8, direction: Direction) -> Self {
        let along = first.width() * if direction == Direction::Across { Vec2::X } else { Vec2::Y };
        Self { stern: first.center() - along / 2.0, along, length }
    }

    fn at(&self, along: f32, abeam: f32) -> Pos2 {
        self.stern + self.along * along - self.along.rot90() * abeam
    }

    /// A rounded stern and a pointed bow, `inset` within the side.
    fn outline(&self, inset: f32) -> Vec<Pos2> {
        let length = f32::from(self.length);
        let (beam, bow, stern) = ((0.25 + 0.03 * length).min(0.39) - inset, (length * 0.4).min(1.1), 0.3);
        let steps = || (0..=6_u8).map(|step| f32::from(step) / 6.0);
        let quarter = steps()
            .map(|t| Vec2::angled(t * TAU / 4.0))
            .map(|v| (0.08 + inset + stern * (1.0 - v.x), beam * v.y));
        let tip = length - 0.05 - inset * 2.2;
        let prow = steps().map(|t| (egui::lerp(length - bow..=tip, t), beam * (1.0 - t * t)));
        let side: Vec<(f32, f32)> = quarter.chain(prow).collect();
        let back = side[1..side.len() - 1].iter().rev().map(|&(along, abeam)| self.at(along, abeam));
        side.iter().map(|&(along, abeam)| self.at(along, -abeam)).chain(back).collect()
    }

    /// The shape alone, in one colour.
    pub(super) fn silhouette(&self, painter: &Painter, fill: Color32, stroke: Stroke) {
        painter.add(Shape::convex_polygon(self.outline(0.0), fill, stroke));
    }

    pub(super) fn paint(&self, painter: &Painter, livery: Livery) {
        let ([outline, side, deck, _], cell) = (livery, self.along.length());
        if paint::is_tiny(painter, 2.0 * cell) {
            return self.silhouette(painter, side, Stroke::new(0.8, outline));
        }
        let shadow = self.outline(0.0).into_iter().map(|point| point + vec2(0.03, 0.07) * cell).collect();
        painter.add(Shape::convex_polygon(shadow, theme::SHADOW, Stroke::NONE));
        self.silhouette(painter, side, Stroke::new((cell * 0.03).max(0.8), outline));
        painter.add(Shape::convex_polygon(self.outline(0.07), deck, Stroke::NONE));
        match self.length {
            1 => self.bridge(painter, 0.43, 0.13, livery),
            2 => self.warship(painter, 0.72, &[1.25], livery),
            3 => self.warship(painter, 1.38, &[0.68, 2.1], livery),
            4 => self.warship(painter, 1.62, &[0.8, 2.42, 3.05], livery),
            _ => self.flight_deck(painter, livery),
        }
    }

    fn warship(
        &self,
        painter: &Painter,
        bridge: f32,
        turrets: &[f32],
        livery @ [outline, side, _, fitting]: Livery,
    ) {
        let cell = self.along.length();
        self.bridge(painter, bridge, 0.1 * f32::from(self.length) + 0.04, livery);
        for &turret in turrets {
            let muzzle = turret + 0.36_f32.copysign(turret - bridge);
            for abeam in [-0.05, 0.05] {
                painter
                    .line_segment([self.at(turret, abeam), self.at(muzzle, abeam)], (cell * 0.04, outline));
            }
            painter.circle(self.at(turret, 0.0), cell * 0.14, fitting, (cell * 0.025, side));
        }
    }

    fn bridge(&self, painter: &Painter, middle: f32, reach: f32, [_, side, _, fitting]: Livery) {
        let cell = self.along.length();
        let block = |reach: f32, beam: f32| {
            Rect::from_two_pos(self.at(middle - reach, -beam), self.at(middle + reach, beam))
        };
        painter.rect_filled(block(reach, 0.15), cell * 0.08, fitting);
        painter.rect_filled(block(reach * 0.5, 0.07), cell * 0.04, side);
    }

    fn flight_deck(&self, painter: &Painter, [outline, side, _, fitting]: Livery) {
        let (cell, length) = (self.along.length(), f32::from(self.length));
        painter.rect_filled(
            Rect::from_two_pos(self.at(0.35, -0.17), self.at(length - 0.75, 0.2)),
            cell * 0.06,
            fitting,
        );
        for dash in (1..2 * self.length - 2).map(|dash| f32::from(dash) / 2.0 + 0.1) {
            painter.line_segment([self.at(dash, 0.02), self.at(dash + 0.26, 0.02)], (cell * 0.035, side));
        }
        let island = Rect::from_two_pos(self.at(length * 0.5, -0.35), self.at(length * 0.5 + 0.7, -0.16));
        painter.rect(island, cell * 0.04, side, (cell * 0.025, outline), egui::StrokeKind::Inside);
    }
}

/// A ring of foam, in a cell `size` wide.
pub(super) fn miss(painter: &Painter, centre: Pos2, size: f32) {
    if !paint::is_tiny(painter, 2.0 * size) {
        paint::ring(painter, centre, size * 0.2, Stroke::new(size * 0.04, navy::FOAM.gamma_multiply(0.5)));
    }
    painter.circle_filled(centre, size * 0.1, navy::FOAM);
}

/// A burst of fire, in a cell `size` wide.
pub(super) fn hit(painter: &Painter, centre: Pos2, size: f32) {
    for (colour, reach) in navy::FIRE.into_iter().zip([0.44, 0.37, 0.19]) {
        // Four slim diamonds make a star out of convex shapes.
        for spoke in 0..4_u8 {
            let long = Vec2::angled(f32::from(spoke) * TAU / 8.0)
                * size
                * reach
                * [1.0, 0.85][usize::from(spoke % 2)];
            let short = -long.rot90() * 0.36;
            let corners = vec![centre + long, centre + short, centre - long, centre - short];
            painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        }
    }
}

/// A cross, in a cell `size` wide: a hit on a wreck, or a place that is refused.
pub(super) fn cross(painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
    for arm in [vec2(0.15, 0.15), vec2(0.15, -0.15)] {
        painter.line_segment([centre - arm * size, centre + arm * size], (size * 0.08, colour));
    }
}

/// Crosshairs round a cell `size` wide, leaving its middle clear.
pub(super) fn sights(painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
    for stroke in [Stroke::new(size * 0.06 + 2.0, theme::INK), Stroke::new(size * 0.06, colour)] {
        painter.circle_stroke(centre, size * 0.4, stroke);
        for arm in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
            painter.line_segment([centre + arm * size * 0.33, centre + arm * size * 0.56], stroke);
        }
    }
}
