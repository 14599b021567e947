//! Cards, and dividing a page among them.

use egui::{Align, Frame, Layout, Rect, ScrollArea, StrokeKind, Ui, UiBuilder};

use super::access::{as_a_passage, end_passage};
use super::{gutter, passage};
use crate::ui::theme::{self, size};

/// A raised box as wide as the space allows.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    framed(ui, gutter(ui), contents)
}

/// A [`card`] that stands out from the others, with ids of its own so that no click carries over into it.
pub(crate) fn lead_card<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown =
        ui.scope_builder(UiBuilder::new().scope_id(ui.scope_id().with(name)), |ui| card(ui, contents));
    let outline = (2.0, theme::palette(ui.ctx()).accent);
    ui.painter().rect_stroke(shown.response.rect, size::CARD_RADIUS, outline, StrokeKind::Inside);
    shown.inner
}

/// A [`card`] of a page that grows: at least `height` high, with its contents in line with a [`plate`]'s.
pub(crate) fn page_card<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let margin = gutter(ui);
    framed(ui, margin - 1.0, |ui| {
        ui.set_min_height((height - 2.0 * margin).max(0.0));
        contents(ui)
    })
}

fn framed<R>(ui: &mut Ui, margin: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = theme::palette(ui.ctx());
    let frame =
        Frame::new().fill(palette.card).stroke((1.0, palette.border)).corner_radius(size::CARD_RADIUS);
    let wide = |ui: &mut Ui| {
        ui.take_available_width();
        contents(ui)
    };
    passage(ui, |ui| frame.inner_margin(margin).show(ui, wide).inner)
}

/// Paints a card that fills `rect`, and returns the part inside its margin.
pub(crate) fn plate(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let palette = theme::palette(ui.ctx());
    ui.painter().rect(rect, size::CARD_RADIUS, palette.card, (1.0, palette.border), StrokeKind::Inside);
    let mut inside = ui.new_child(as_a_passage(ui, part_of(name, rect.shrink(gutter(ui)))));
    end_passage(&inside, rect);
    inside.shrink_clip_rect(rect.shrink(1.0));
    inside
}

/// Cards one under another in `rect`, which scroll if they must.
pub(crate) fn column<R>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    // The scroll bar stands in the gutter, clear of the cards.
    let mut wider = part(ui, name, rect.with_max_x(rect.right() + 8.0));
    let narrowed = |ui: &mut Ui| {
        ui.set_max_width(rect.width().max(0.0));
        contents(ui)
    };
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut wider, narrowed).inner
}

/// The height left in a [`column`] or a card before it would have to scroll.
pub(crate) fn height_left(ui: &Ui) -> f32 {
    (ui.max_rect().bottom() - ui.cursor().top()).floor().max(0.0)
}

/// Leaves a gutter under the card before.
pub(crate) fn next_card(ui: &mut Ui) {
    ui.add_space(gutter(ui) - ui.spacing().item_spacing.y);
}

/// `room` as a left part of `width` and the rest, with a gutter between.
pub(crate) fn beside(ui: &Ui, room: Rect, width: f32) -> (Rect, Rect) {
    let x = (room.left() + width.max(0.0)).round();
    let rest = room.with_min_x(x + gutter(ui));
    (room.with_max_x(x), rest.with_max_x(rest.right().max(rest.left())))
}

/// `room` as a top part of `height` and the rest, with a gutter between.
pub(crate) fn above(ui: &Ui, room: Rect, height: f32) -> (Rect, Rect) {
    let y = (room.top() + height.max(0.0)).round();
    let rest = room.with_min_y(y + gutter(ui));
    (room.with_max_y(y), rest.with_max_y(rest.bottom().max(rest.top())))
}

/// A part of `ui` that lays out from the top of `rect`, and takes no space from `ui`.
pub(crate) fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(part_of(name, rect))
}

fn part_of(name: &str, rect: Rect) -> UiBuilder {
    let rect = Rect::from_min_size(rect.min, rect.size().max(egui::Vec2::ZERO));
    UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min))
}
