//! Controls and text whose size follows from their words, which are longer in some languages than in others.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Layout, Rect, Ui};

use crate::ui::theme::size;
use crate::ui::{dialog, widgets};

/// In whole points, for controls that are laid out by it.
pub(super) fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    widgets::text_width(ui.painter(), text, font).ceil()
}

/// How far a text may shrink and still be easily read.
const LEAST_SCALE: f32 = 0.8;

pub(super) fn fits_a_line(ui: &Ui, text: &str, font: FontId, width: f32) -> bool {
    text_width(ui, text, font) * LEAST_SCALE <= width
}

/// Paints `text` on one line, a little smaller if need be, or else on two.
pub(super) fn write(ui: &Ui, rect: Rect, align: Align2, text: &str, mut font: FontId, colour: Color32) {
    let size_for_two = (rect.height() / 2.5).min(font.size * LEAST_SCALE).floor();
    if size_for_two < 9.0 || fits_a_line(ui, text, font.clone(), rect.width()) {
        widgets::write_fitted(ui.painter(), rect, align, text, font, colour);
        return;
    }
    font.size = size_for_two;
    let mut job = LayoutJob::simple(text.to_owned(), font, colour, rect.width());
    job.wrap.max_rows = 2;
    let lines = ui.painter().layout_job(job);
    ui.painter().galley(align.align_size_within_rect(lines.size(), rect).min, lines, colour);
}

fn padded(ui: &Ui, label: &str, font: FontId) -> f32 {
    text_width(ui, label, font) + 2.0 * ui.spacing().button_padding.x
}

/// Of buttons in a row, each with the gap beside it. Any of them may be a primary one.
pub(super) fn buttons_width(ui: &Ui, labels: &[&str]) -> f32 {
    let width = |label: &&str| padded(ui, label, widgets::bold(ui, size::BODY_TEXT));
    labels.iter().map(|label| width(label) + ui.spacing().item_spacing.x).sum()
}

/// Of a drop-down list that shows any of `labels` whole.
pub(super) fn list_width<'a>(ui: &Ui, labels: impl IntoIterator<Item = &'a str>) -> f32 {
    let widths = labels.into_iter().map(|label| padded(ui, label, widgets::regular(ui, size::BODY_TEXT)));
    widths.fold(0.0, f32::max) + ui.spacing().icon_width + ui.spacing().icon_spacing + 2.0
}

fn segments_width<T>(ui: &Ui, choices: &[(T, &str)]) -> f32 {
    choices.iter().map(|(_, label)| padded(ui, label, widgets::regular(ui, size::BODY_TEXT)) + 2.0).sum()
}

/// What [`choice`] takes of `room`.
pub(super) fn choice_width<T>(ui: &Ui, choices: &[(T, &str)], room: f32) -> f32 {
    let side_by_side = segments_width(ui, choices);
    if side_by_side <= room { side_by_side } else { list_width(ui, choices.iter().map(|(_, label)| *label)) }
}

/// The choices side by side if `room` is wide enough, and otherwise in a list that a screen reader calls `name`.
/// Returns whether `value` changed.
pub(super) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    key: &str,
    name: &str,
    value: &mut T,
    choices: &[(T, &str)],
    room: f32,
) -> bool {
    if segments_width(ui, choices) <= room {
        return widgets::segmented(ui, value, choices);
    }
    let before = *value;
    let shown = choices.iter().find(|(choice, _)| *choice == before).map_or("", |(_, label)| label);
    let list = widgets::drop_down(key).selected_text(shown).width(choice_width(ui, choices, room));
    let list = list.show_ui(ui, |ui| {
        for &(choice, label) in choices {
            if ui.selectable_value(value, choice, label).clicked() {
                ui.close();
            }
        }
    });
    ui.ctx().accesskit_node_builder(list.response.id, |node| node.set_label(name));
    *value != before
}

/// The buttons of a dialog, which have `labels`, and a switch at their left, or over them if it does not fit there.
pub(super) fn buttons_and_switch<R>(
    ui: &mut Ui,
    labels: &[&str],
    mut switch: Option<(&mut bool, &str)>,
    buttons: impl FnOnce(&mut Ui) -> R,
) -> R {
    /// A switch without its label.
    const TRACK: f32 = 44.0;
    let room = ui.available_width() - buttons_width(ui, labels) - TRACK;
    let font = widgets::regular(ui, size::BODY_TEXT);
    if let Some((is_on, label)) = switch.take_if(|(_, label)| text_width(ui, label, font) > room) {
        widgets::switch(ui, is_on, label);
    }
    dialog::buttons(ui, |ui| {
        let answer = buttons(ui);
        if let Some((is_on, label)) = switch {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| widgets::switch(ui, is_on, label));
        }
        answer
    })
}

/// `room` as a body, and under it a foot that is high enough for buttons with `labels` to wrap in.
pub(super) fn above_buttons(ui: &Ui, room: Rect, labels: &[&str]) -> (Rect, Rect) {
    let gap = ui.spacing().item_spacing;
    let mut rows = 1.0;
    let mut taken = 0.0;
    for label in labels {
        let width = buttons_width(ui, &[label]);
        if taken > 0.0 && taken + width - gap.x > room.width() {
            rows += 1.0;
            taken = 0.0;
        }
        taken += width;
    }
    let row = ui.spacing().interact_size.y.max(size::ICON_BUTTON) + gap.y;
    widgets::above(ui, room, room.height() - (rows * row - gap.y) - widgets::gutter(ui))
}
