//! Buttons.

use std::fmt::Display;

use egui::{Button, Color32, Rect, Response, RichText, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::{bold, explain, outline_focus};
use crate::ui::theme::{self, size};
use crate::ui::{Icon, Offer};
use crate::words::phrase;

/// Adds `button`, which says why when it is disabled and shows when it has the keyboard.
pub(crate) fn offered(ui: &mut Ui, button: Button, offer: Offer) -> Response {
    let response = ui.add_enabled(offer == Offer::Yes, button);
    outline_focus(ui, &response);
    explain(response, offer)
}

/// A plain button. Returns whether it was pressed.
pub(crate) fn button(ui: &mut Ui, label: &str, offer: Offer) -> bool {
    offered(ui, Button::new(label), offer).clicked()
}

/// A plain button that says beside it that it counts as help. Returns whether it was pressed.
pub(crate) fn help_button(ui: &mut Ui, label: &str, offer: Offer) -> bool {
    let row = |ui: &mut Ui| {
        let is_pressed = button(ui, label, offer);
        ui.add(egui::Label::new(RichText::new(phrase!("counts-as-help")).small().weak()).extend());
        is_pressed
    };
    ui.horizontal_wrapped(row).inner
}

/// The button that most people want next.
pub(crate) fn primary(ui: &Ui, label: impl Display) -> Button<'static> {
    let palette = theme::palette(ui.ctx());
    let words = RichText::new(label.to_string()).font(bold(ui, size::BODY_TEXT));
    Button::new(words.color(palette.on_accent)).fill(palette.accent).stroke(Stroke::NONE)
}

/// An icon that a screen reader calls `name`. Add a tooltip.
pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, name: &str, offer: Offer) -> Response {
    with_icon(ui, icon, name, "", offer)
}

pub(crate) fn labelled_icon_button(ui: &mut Ui, icon: Icon, name: &str, offer: Offer) -> Response {
    with_icon(ui, icon, name, name, offer)
}

pub(crate) fn icon_button_width(ui: &Ui, label: &str) -> f32 {
    if label.is_empty() {
        return size::ICON_BUTTON;
    }
    size::ICON_BUTTON + super::text_width(ui.painter(), label, theme::regular(size::BODY_TEXT)) + 6.0
}

fn with_icon(ui: &mut Ui, icon: Icon, name: &str, label: &str, offer: Offer) -> Response {
    let add = |ui: &mut Ui| {
        let words = ui.painter().layout_no_wrap(
            label.to_owned(),
            theme::regular(size::BODY_TEXT),
            Color32::PLACEHOLDER,
        );
        let (rect, response) =
            ui.allocate_exact_size(vec2(icon_button_width(ui, label), size::ICON_BUTTON), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
        let palette = theme::palette(ui.ctx());
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, size::CONTROL_RADIUS, palette.control_hovered);
        }
        // Opaque, since the strokes of an icon overlap.
        let mut painter = ui.painter().clone();
        painter.set_opacity(1.0);
        let colour =
            if ui.is_enabled() { palette.text } else { palette.text.lerp_to_gamma(palette.panel, 0.68) };
        let square = Rect::from_min_size(rect.min, Vec2::splat(size::ICON_BUTTON));
        icon.paint(&painter, square.shrink(6.0), colour);
        painter.galley(square.right_center() - vec2(2.0, words.size().y / 2.0), words, colour);
        outline_focus(ui, &response);
        response
    };
    explain(ui.add_enabled(offer == Offer::Yes, add), offer)
}
