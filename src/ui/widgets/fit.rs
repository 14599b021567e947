//! Text that has only so much room, in whatever language.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Galley, Painter};

/// Smaller letters could not be read.
const LEAST_POINTS: f32 = 8.0;

pub(crate) fn text_width(painter: &Painter, text: &str, font: FontId) -> f32 {
    painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

/// The size at which text fits `room`, if it is `wanted` wide at `points`.
pub(crate) fn shrunk(points: f32, wanted: f32, room: f32) -> f32 {
    // Letters do not shrink quite in proportion.
    if wanted <= room + 0.5 { points } else { (points * 0.97 * room / wanted).floor().max(1.0) }
}

/// `font`, or a smaller one if `text` is wider than `room` in it.
pub(crate) fn fitting(painter: &Painter, text: &str, font: FontId, room: f32) -> FontId {
    let size = shrunk(font.size, text_width(painter, text, font.clone()), room);
    FontId { size: size.max(LEAST_POINTS.min(font.size)), ..font }
}

/// One line within `room`. It shrinks before it loses a letter.
pub(crate) fn fitted_line(
    painter: &Painter,
    text: &str,
    font: FontId,
    ink: Color32,
    room: f32,
) -> Arc<Galley> {
    let whole = painter.layout_no_wrap(text.to_owned(), font.clone(), ink);
    if whole.size().x <= room + 0.5 {
        return whole;
    }
    cut_line(painter, text.to_owned(), fitting(painter, text, font, room), ink, room)
}

/// One line within `room`, which ends in an ellipsis if need be.
pub(super) fn cut_line(
    painter: &Painter,
    text: String,
    font: FontId,
    ink: Color32,
    room: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text, font, ink);
    job.wrap = TextWrapping::truncate_at_width(room.max(1.0));
    painter.layout_job(job)
}
