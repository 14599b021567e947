//! The button that most people want next, on felt, sea or wood.

use std::fmt::Display;

use egui::{
    Button, Color32, Direction, Layout, Rect, Response, RichText, Stroke, TextWrapMode, Ui, UiBuilder, Vec2,
};

use super::{fitting, offered};
use crate::ui::Offer;
use crate::ui::theme::{self, size};

pub(crate) fn brass(label: impl Display) -> Button<'static> {
    brass_sized(label, size::BODY_TEXT)
}

/// A [`brass`] button whose text is `points` high.
pub(crate) fn brass_sized(label: impl Display, points: f32) -> Button<'static> {
    inked(label, points, theme::INK).fill(theme::BRASS)
}

/// A [`brass`] button that is let into a board at `rect`, and is bare wood until it can be pressed.
pub(crate) fn table_button(ui: &mut Ui, rect: Rect, label: &str, offer: Offer) -> Response {
    let usual = (rect.height() * 0.45).max(11.0);
    let points = fitting(ui.painter(), label, theme::bold(usual), rect.width() - 6.0).size;
    let button = if offer != Offer::Yes {
        inked(label, points, theme::ON_TABLE.lerp_to_gamma(theme::WOOD_DARK, 0.35)).fill(theme::WOOD_DARK)
    } else if ui.rect_contains_pointer(rect) {
        brass_sized(label, points).fill(theme::BRASS.lerp_to_gamma(Color32::WHITE, 0.3))
    } else {
        brass_sized(label, points)
    };
    let mut cell = cell(ui, rect, label);
    cell.visuals_mut().disabled_alpha = 1.0;
    offered(&mut cell, button.corner_radius(rect.height() * 0.22), offer)
}

/// Adds `button` so that it fills `rect`, and so grows with the board that it lies on.
pub(crate) fn offered_in(ui: &mut Ui, rect: Rect, name: &str, button: Button, offer: Offer) -> Response {
    offered(&mut cell(ui, rect, name), button, offer)
}

fn inked(label: impl Display, points: f32, ink: Color32) -> Button<'static> {
    Button::new(RichText::new(label.to_string()).font(theme::bold(points)).color(ink)).stroke(Stroke::NONE)
}

fn cell(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    // An id of its own keeps the keyboard on the button while the board around it changes.
    let builder = UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect);
    let mut cell = ui.new_child(builder.layout(Layout::centered_and_justified(Direction::TopDown)));
    let style = cell.style_mut();
    style.wrap_mode = Some(TextWrapMode::Extend);
    style.spacing.button_padding = Vec2::ZERO;
    style.spacing.interact_size = Vec2::ZERO;
    cell
}
