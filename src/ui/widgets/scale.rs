//! Sizes that grow with the window, so that a form fills a large screen as a board does.

use egui::{FontId, TextStyle, Ui};

use crate::ui::theme::{self, size};

/// The room in which everything has its usual size.
const USUAL_ROOM: egui::Vec2 = egui::vec2(1280.0, 700.0);

/// Enlarges the text and spacing of `ui` to suit its room.
pub(crate) fn grow(ui: &mut Ui) {
    grow_by(ui, growth(ui.available_size()));
}

/// How much larger than usual things should be in `room`.
pub(crate) fn growth(room: egui::Vec2) -> f32 {
    let factor = (room / USUAL_ROOM).min_elem().clamp(1.0, 3.0);
    (factor * size::BODY_TEXT).floor() / size::BODY_TEXT
}

pub(crate) fn grow_by(ui: &mut Ui, factor: f32) {
    let style = ui.style_mut();
    style.text_styles.values_mut().for_each(|font| font.size = (font.size * factor).round());
    let spacing = &mut style.spacing;
    for length in [&mut spacing.item_spacing, &mut spacing.button_padding, &mut spacing.interact_size] {
        *length = (*length * factor).round();
    }
}

/// `points` at the size that [`grow`] chose.
pub(crate) fn grown(ui: &Ui, points: f32) -> f32 {
    (points * TextStyle::Body.resolve(ui.style()).size / size::BODY_TEXT).round()
}

pub(crate) fn regular(ui: &Ui, points: f32) -> FontId {
    theme::regular(grown(ui, points))
}

pub(crate) fn bold(ui: &Ui, points: f32) -> FontId {
    theme::bold(grown(ui, points))
}

/// The space between cards.
pub(crate) fn gutter(ui: &Ui) -> f32 {
    grown(ui, size::MARGIN.into())
}
