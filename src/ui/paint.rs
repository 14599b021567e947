//! Painter primitives that every board uses.

use std::f32::consts::TAU;

use egui::emath::Rot2;
use egui::epaint::{Mesh, RectShape};
use egui::{Align2, Color32, CornerRadius, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::motion::Once;
use super::theme::{self, size};
use crate::engine::Dice;

/// A soft shadow under something that is `lift` points above the table.
pub(crate) fn shadow(painter: &Painter, rect: Rect, radius: impl Into<CornerRadius>, lift: f32) {
    let cast = rect.translate(vec2(0.0, lift * 0.6));
    painter.add(RectShape::filled(cast, radius, theme::SHADOW).with_blur_width(lift * 2.0));
}

/// Whether a piece this `wide` is too small on the screen for its finer parts to be seen.
pub(crate) fn is_tiny(painter: &Painter, wide: f32) -> bool {
    wide * painter.pixels_per_point() < 24.0
}

/// A filled circle, for pieces that come by the hundred.
pub(crate) fn disc(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    /// Below this many pixels, egui stamps a picture.
    const STAMPED: f32 = 6.7;
    painter.add(if radius * painter.pixels_per_point() < STAMPED {
        Shape::circle_filled(centre, radius, colour)
    } else {
        Shape::convex_polygon(round(painter, centre, radius), colour, Stroke::NONE)
    });
}

/// The outline of a [`disc`], with the pen outside it.
pub(crate) fn ring(painter: &Painter, centre: Pos2, radius: f32, pen: Stroke) {
    painter.add(Shape::closed_line(round(painter, centre, radius + pen.width / 2.0), pen));
}

/// Within a sixth of a pixel of a circle. egui's have about twice the corners, and their triangles
/// are much of what a software renderer has to do before the window can be shown.
fn round(painter: &Painter, centre: Pos2, radius: f32) -> Vec<Pos2> {
    let corners = (5.5 * (radius * painter.pixels_per_point()).sqrt()).ceil().max(8.0);
    let turn = Rot2::from_angle(TAU / corners);
    let spokes = std::iter::successors(Some(vec2(radius, 0.0)), |spoke| Some(turn * *spoke));
    spokes.take(corners as usize).map(|spoke| centre + spoke).collect()
}

/// Shows which painted widget has the keyboard. It is light on dark, so it shows on anything.
pub(crate) fn focus_ring(painter: &Painter, rect: Rect, radius: impl Into<CornerRadius>) {
    let radius = radius.into();
    painter.rect_stroke(rect, radius, Stroke::new(size::FOCUS_RING + 2.0, theme::INK), StrokeKind::Middle);
    painter.rect_stroke(rect, radius, Stroke::new(size::FOCUS_RING, Color32::WHITE), StrokeKind::Middle);
}

/// Bold text centred on `centre`.
pub(crate) fn label(
    painter: &Painter,
    centre: Pos2,
    text: impl ToString,
    size: f32,
    colour: Color32,
) -> Rect {
    painter.text(centre, Align2::CENTER_CENTER, text, theme::bold(size), colour)
}

/// Fills `rect` with a pool of light: `middle` in the centre, fading to `edge`.
pub(crate) fn vignette(painter: &Painter, rect: Rect, [middle, edge]: [Color32; 2]) {
    const CELLS: u32 = 12;
    let mut mesh = Mesh::default();
    for row in 0..=CELLS {
        for column in 0..=CELLS {
            let at = vec2(column as f32, row as f32) / CELLS as f32;
            let distance = ((at - vec2(0.5, 0.45)).length_sq() * 2.2).min(1.0);
            mesh.colored_vertex(rect.min + at * rect.size(), middle.lerp_to_gamma(edge, distance));
            if row > 0 && column > 0 {
                let corner = row * (CELLS + 1) + column;
                let above = corner - CELLS - 1;
                mesh.add_triangle(above - 1, above, corner);
                mesh.add_triangle(above - 1, corner, corner - 1);
            }
        }
    }
    painter.add(mesh);
}

/// Confetti over all of `ui`, while `celebration` lasts: it is thrown up from the foot, and drifts down.
pub(crate) fn celebrate(ui: &Ui, celebration: &Once) {
    const LENGTH: f32 = 2.4;
    let Some(seconds) = celebration.running(ui, LENGTH) else { return };
    let (rect, mut dice) = (ui.max_rect(), Dice::new("confetti", 0));
    let mut share = || dice.below(1000) as f32 / 1000.0;
    let size = (rect.height() / 55.0).clamp(8.0, 18.0);
    let thrown = 1.0 - (-5.0 * seconds).exp();
    let opacity = ((LENGTH - seconds) * 2.0).min(1.0);
    for (colour, _) in theme::STONES[..8].iter().cycle().take(110) {
        let (peak, phase) = (vec2(share() - 0.5, -0.45 - 0.6 * share()), share() * TAU);
        let drift = vec2(0.015 * (phase + 4.0 * seconds).sin(), (0.07 + 0.08 * share()) * seconds * seconds);
        let centre = rect.center_bottom() + (peak * thrown + drift) * rect.size();
        let scrap =
            Rect::from_center_size(centre, vec2(1.0, 0.1 + 0.5 * (phase + 7.0 * seconds).sin().abs()) * size);
        ui.painter().add(
            RectShape::filled(scrap, 1, colour.gamma_multiply(opacity)).with_angle(phase + 3.0 * seconds),
        );
    }
}

/// Two strokes across the square of this `reach` round `centre`, which show on anything.
pub(crate) fn cross_out(painter: &Painter, centre: Pos2, reach: f32, colour: Color32) {
    let width = (reach * 0.22).max(1.5);
    for stroke in [Stroke::new(width + 2.0, theme::INK), Stroke::new(width, colour)] {
        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
            painter.line_segment([centre - arm, centre + arm], stroke);
        }
    }
}

/// The largest rectangle of `shape`'s proportions in the middle of `room`.
pub(crate) fn fit(room: Rect, shape: Vec2) -> Rect {
    Rect::from_center_size(room.center(), shape * (room.size() / shape).min_elem().max(0.01))
}
