//! Buttons.

use std::fmt::Display;

use egui::{Button, Color32, Rect, Response, RichText, Role, Sense, Stroke, Ui, Vec2, WidgetInfo};

use super::{bold, explain, outline_focus, strong};
use crate::ui::theme::{self, size};
use crate::ui::{Icon, Offer, paint};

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

/// The button that most people want next.
pub(crate) fn primary(ui: &Ui, label: impl Display) -> Button<'static> {
    let palette = theme::palette(ui.ctx());
    let words = RichText::new(label.to_string()).font(bold(ui, size::BODY_TEXT));
    Button::new(words.color(palette.on_accent)).fill(palette.accent).stroke(Stroke::NONE)
}

/// The button that most people want next, on felt, sea or wood.
pub(crate) fn brass(label: impl Display) -> Button<'static> {
    Button::new(strong(label).color(theme::INK)).fill(theme::BRASS).stroke(Stroke::NONE)
}

/// A brass button that fills `rect` and so grows with the board that it lies on.
pub(crate) fn table_button(ui: &mut Ui, rect: Rect, label: &str, offer: Offer) -> Response {
    let enabled = offer == Offer::Yes;
    let response =
        ui.interact(rect, ui.scope_id().with(label), if enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, label));
    let (fill, ink) = match (enabled, response.hovered()) {
        (true, true) => (theme::BRASS.lerp_to_gamma(Color32::WHITE, 0.3), theme::INK),
        (true, false) => (theme::BRASS, theme::INK),
        (false, _) => (theme::WOOD_DARK, theme::ON_TABLE.lerp_to_gamma(theme::WOOD_DARK, 0.35)),
    };
    ui.painter().rect_filled(rect, rect.height() * 0.22, fill);
    paint::label(ui.painter(), rect.center(), label, (rect.height() * 0.45).max(11.0), ink);
    outline_focus(ui, &response);
    match offer {
        Offer::No(reason) => explain(response, offer).on_hover_text(reason),
        Offer::Yes | Offer::Never => response,
    }
}

/// An icon that a screen reader calls `name`. Add a tooltip.
pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, name: &str, offer: Offer) -> Response {
    let add = |ui: &mut Ui| {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size::ICON_BUTTON), Sense::click());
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
        icon.paint(&painter, rect.shrink(6.0), colour);
        outline_focus(ui, &response);
        response
    };
    explain(ui.add_enabled(offer == Offer::Yes, add), offer)
}
