//! Text that has only so much room, in whatever language.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{CollapsingHeader, Color32, FontId, Galley, Painter, TextStyle, TextWrapMode, Ui, WidgetText};

const SMALLEST_TEXT: f32 = 9.0;

/// One line within `width`. It shrinks before it loses a letter.
pub(super) fn line(painter: &Painter, text: &str, mut font: FontId, ink: Color32, width: f32) -> Arc<Galley> {
    let whole = painter.layout_no_wrap(text.to_owned(), font.clone(), ink);
    if whole.size().x <= width {
        return whole;
    }
    // Letters do not shrink quite in proportion.
    font.size = (font.size * 0.97 * width / whole.size().x).floor().max(SMALLEST_TEXT.min(font.size));
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, ink);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    painter.layout_job(job)
}

/// A part that opens under its `heading`. Unlike egui's own, it wraps, and stays open when the language changes.
pub(super) fn fold<R>(
    ui: &mut Ui,
    id: &str,
    heading: &str,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let room = ui.available_width() - ui.spacing().indent - ui.spacing().button_padding.x;
    let heading =
        WidgetText::from(heading).into_galley(ui, Some(TextWrapMode::Wrap), room, TextStyle::Button);
    CollapsingHeader::new(heading).id_salt(id).show(ui, contents).body_returned
}
