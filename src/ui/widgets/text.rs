//! Text in the sizes and weights of the theme.

use std::fmt::Display;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Galley, Label, Painter, Rect, Response, RichText, Ui};

use super::fit::{cut_line, fitted_line};
use super::{bold, live, regular};
use crate::ui::theme::{self, size};

pub(crate) fn strong(text: impl Display) -> RichText {
    RichText::new(text.to_string()).text_style(theme::strong_style())
}

pub(crate) fn heading(ui: &mut Ui, text: impl Display) -> Response {
    ui.add(Label::new(RichText::new(text.to_string()).heading()).wrap())
}

/// The small heading of a card or a group of controls.
pub(crate) fn caption(ui: &mut Ui, text: impl Display) -> Response {
    let weak = theme::palette(ui.ctx()).weak;
    ui.label(RichText::new(text.to_string()).font(bold(ui, size::SMALL_TEXT)).color(weak))
}

/// Small print.
pub(crate) fn note(ui: &mut Ui, text: impl Display) -> Response {
    ui.add(Label::new(RichText::new(text.to_string()).small().weak()).wrap())
}

/// A large figure with what it is beneath, which a screen reader takes as one.
pub(crate) fn figure(ui: &mut Ui, value: impl Display, meaning: &str) -> Response {
    let palette = theme::palette(ui.ctx());
    let mut job = LayoutJob::default();
    job.append(
        &format!("{value}\n"),
        0.0,
        egui::TextFormat::simple(bold(ui, size::TITLE_TEXT), palette.text),
    );
    job.append(meaning, 0.0, egui::TextFormat::simple(regular(ui, size::SMALL_TEXT), palette.weak));
    ui.label(job)
}

/// A finding, which a screen reader speaks when it changes.
pub(crate) fn finding(ui: &mut Ui, text: impl Display, colour: Color32) {
    live(&ui.add(Label::new(RichText::new(text.to_string()).font(bold(ui, 15.0)).color(colour)).wrap()));
}

/// Paints one line of text in `rect`, cut short with an ellipsis if need be. Returns where it is.
pub(crate) fn write(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: impl Display,
    font: FontId,
    colour: Color32,
) -> Rect {
    place(painter, rect, align, cut_line(painter, text.to_string(), font, colour, rect.width()), colour)
}

fn place(painter: &Painter, rect: Rect, align: Align2, galley: Arc<Galley>, colour: Color32) -> Rect {
    let place = align.align_size_within_rect(galley.size(), rect);
    painter.galley(place.min, galley, colour);
    place
}

/// As [`write`], but it shrinks before it loses a letter or a digit.
pub(crate) fn write_fitted(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    place(painter, rect, align, fitted_line(painter, text, font, colour, rect.width()), colour)
}
