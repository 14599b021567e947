//! A part of a card that opens under its heading.

use egui::{CollapsingHeader, TextStyle, TextWrapMode, Ui, WidgetText};

/// Unlike egui's own, it wraps, and stays open when the language changes.
pub(super) fn show<R>(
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
