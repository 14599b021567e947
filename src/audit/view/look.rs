//! Cards and text that grow with the window, so that a form fills a large screen as a board does.

use std::fmt::Display;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Button, Color32, FontId, Frame, Label, Layout, Painter, Rect, Response, RichText,
    ScrollArea, Stroke, StrokeKind, TextStyle, Ui, UiBuilder,
};

use crate::ui::theme::{self, size};
use crate::ui::{Offer, widgets};

/// The room in which everything has its usual size.
const USUAL_ROOM: egui::Vec2 = egui::vec2(1280.0, 700.0);

/// Enlarges the text and spacing of `ui` to suit its room.
pub(super) fn grow(ui: &mut Ui) {
    let factor = (ui.available_size() / USUAL_ROOM).min_elem().clamp(1.0, 3.0);
    let factor = (factor * size::BODY_TEXT).floor() / size::BODY_TEXT;
    let style = ui.style_mut();
    style.text_styles.values_mut().for_each(|font| font.size = (font.size * factor).round());
    let spacing = &mut style.spacing;
    for length in [&mut spacing.item_spacing, &mut spacing.button_padding, &mut spacing.interact_size] {
        *length = (*length * factor).round();
    }
}

/// `points` at the size that [`grow`] chose.
pub(super) fn grown(ui: &Ui, points: f32) -> f32 {
    (points * TextStyle::Body.resolve(ui.style()).size / size::BODY_TEXT).round()
}

pub(super) fn regular(ui: &Ui, points: f32) -> FontId {
    theme::regular(grown(ui, points))
}

pub(super) fn bold(ui: &Ui, points: f32) -> FontId {
    theme::bold(grown(ui, points))
}

/// The space between cards.
pub(super) fn gutter(ui: &Ui) -> f32 {
    grown(ui, size::MARGIN.into())
}

/// `room` as a left part of `width` and the rest, with a gutter between.
pub(super) fn beside(ui: &Ui, room: Rect, width: f32) -> (Rect, Rect) {
    let x = (room.left() + width.max(0.0)).round();
    let rest = room.with_min_x(x + gutter(ui));
    (room.with_max_x(x), rest.with_max_x(rest.right().max(rest.left())))
}

/// `room` as a top part of `height` and the rest, with a gutter between.
pub(super) fn above(ui: &Ui, room: Rect, height: f32) -> (Rect, Rect) {
    let y = (room.top() + height.max(0.0)).round();
    let rest = room.with_min_y(y + gutter(ui));
    (room.with_max_y(y), rest.with_max_y(rest.bottom().max(rest.top())))
}

/// A part of `ui` that lays out from the top of `rect`, and takes no space from `ui`.
pub(super) fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let rect = Rect::from_min_size(rect.min, rect.size().max(egui::Vec2::ZERO));
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// Paints a card that fills `rect`, and returns the part inside its margin.
pub(super) fn plate(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let palette = theme::palette(ui.ctx());
    ui.painter().rect(rect, size::CARD_RADIUS, palette.card, (1.0, palette.border), StrokeKind::Inside);
    let mut inside = part(ui, name, rect.shrink(gutter(ui)));
    inside.shrink_clip_rect(rect.shrink(1.0));
    inside
}

/// A card as high as its contents, and at least `height`.
pub(super) fn card<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (palette, margin) = (theme::palette(ui.ctx()), gutter(ui));
    let frame =
        Frame::new().fill(palette.card).stroke((1.0, palette.border)).corner_radius(size::CARD_RADIUS);
    let filled = |ui: &mut Ui| {
        ui.take_available_width();
        ui.set_min_height((height - 2.0 * margin).max(0.0));
        contents(ui)
    };
    frame.inner_margin(margin - 1.0).show(ui, filled).inner
}

/// Cards one under another in `rect`, which scroll if they must.
pub(super) fn column<R>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    // The scroll bar stands in the gutter, clear of the cards.
    let mut wider = part(ui, name, rect.with_max_x(rect.right() + 8.0));
    let narrowed = |ui: &mut Ui| {
        ui.set_max_width(rect.width().max(0.0));
        contents(ui)
    };
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut wider, narrowed).inner
}

/// The height left in a [`column`] or a card before it would have to scroll.
pub(super) fn height_left(ui: &Ui) -> f32 {
    (ui.max_rect().bottom() - ui.cursor().top()).floor().max(0.0)
}

/// Leaves a gutter under the card before.
pub(super) fn next_card(ui: &mut Ui) {
    ui.add_space(gutter(ui) - ui.spacing().item_spacing.y);
}

pub(super) fn heading(ui: &mut Ui, text: impl Display) -> Response {
    ui.add(Label::new(RichText::new(text.to_string()).heading()).wrap())
}

/// A finding, which a screen reader speaks when it changes.
pub(super) fn finding(ui: &mut Ui, text: impl Display, colour: Color32) {
    widgets::live(
        &ui.add(Label::new(RichText::new(text.to_string()).font(bold(ui, 15.0)).color(colour)).wrap()),
    );
}

pub(super) fn button(ui: &mut Ui, label: &str, offer: Offer) -> bool {
    widgets::offered(ui, Button::new(label), offer).clicked()
}

/// The button that most people want next.
pub(super) fn primary(ui: &mut Ui, label: &str, offer: Offer) -> bool {
    let palette = theme::palette(ui.ctx());
    let words = RichText::new(label).font(bold(ui, size::BODY_TEXT)).color(palette.on_accent);
    widgets::offered(ui, Button::new(words).fill(palette.accent).stroke(Stroke::NONE), offer).clicked()
}

/// Paints one line of text in `rect`, cut short with an ellipsis if need be. Returns where it is.
pub(super) fn write(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: impl Display,
    font: FontId,
    colour: Color32,
) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_string(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(rect.width().max(1.0));
    let galley = painter.layout_job(job);
    let place = align.align_size_within_rect(galley.size(), rect);
    painter.galley(place.min, galley, colour);
    place
}

/// As [`write`], for a figure: it shrinks before it loses a digit.
pub(super) fn write_figure(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    mut font: FontId,
    colour: Color32,
) -> Rect {
    let width = painter.layout_no_wrap(text.to_owned(), font.clone(), colour).size().x;
    if width > rect.width() {
        font.size = (font.size * rect.width() / width).floor().max(8.0);
    }
    write(painter, rect, align, text, font, colour)
}

/// A number for drawing with. No sum is ever shown from one.
pub(super) fn drawn(value: rust_decimal::Decimal) -> f64 {
    rust_decimal::prelude::ToPrimitive::to_f64(&value).unwrap_or(0.0)
}
