//! Painter primitives that every board uses.

use egui::epaint::{Mesh, RectShape};
use egui::{Align2, Color32, CornerRadius, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::motion::Once;
use super::theme::{self, size};

/// A soft shadow under something that is `lift` points above the table.
pub(crate) fn shadow(painter: &Painter, rect: Rect, radius: impl Into<CornerRadius>, lift: f32) {
    let cast = rect.translate(vec2(0.0, lift * 0.6));
    painter.add(RectShape::filled(cast, radius, theme::SHADOW).with_blur_width(lift * 2.0));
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

/// Confetti over all of `ui`, while `celebration` lasts.
pub(crate) fn celebrate(ui: &Ui, celebration: &Once) {
    let progress = celebration.progress(ui);
    if progress < 1.0 {
        confetti(ui.painter(), ui.max_rect(), progress);
    }
}

/// A burst of confetti from the middle of `rect`, as `progress` goes from 0 to 1.
fn confetti(painter: &Painter, rect: Rect, progress: f32) {
    let reach = rect.size().min_elem() * 0.6;
    for (piece, (colour, _)) in (0..72_u8).zip(theme::STONES[..8].iter().cycle()) {
        // The golden angle spreads the pieces evenly with no dice.
        let angle = f32::from(piece) * 2.399_963;
        let distance = reach * progress * (f32::from(piece + 8) / 80.0).sqrt();
        let scrap = Rect::from_center_size(rect.center() + Vec2::angled(angle) * distance, vec2(12.0, 6.0));
        let colour = colour.gamma_multiply(1.0 - progress.powi(8));
        painter.add(RectShape::filled(scrap, 1, colour).with_angle(angle + progress * 4.0));
    }
}

/// The largest rectangle of `shape`'s proportions in the middle of `room`.
pub(crate) fn fit(room: Rect, shape: Vec2) -> Rect {
    Rect::from_center_size(room.center(), shape * (room.size() / shape).min_elem().max(0.01))
}
