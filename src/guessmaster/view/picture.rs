//! GuessMaster's picture, for the home screen and the help.

use chrono::NaiveDate;
use egui::{Painter, Rect, vec2};

use super::card;
use super::ruler::Ruler;
use super::scale::Stretch;
use crate::guessmaster::Span;
use crate::ui::{paint, theme};
use crate::words::phrase;

pub(super) fn paint(painter: &Painter, rect: Rect) {
    let days =
        |first, last| Span::new(NaiveDate::from_yo_opt(1969, first)?, NaiveDate::from_yo_opt(1969, last)?);
    let (Some(shown), Some(possible)) = (days(125, 300), days(152, 273)) else { return };
    let frame = paint::fit(rect, vec2(340.0, 220.0));
    let unit = frame.height() / 220.0;
    let part = |y: f32, width: f32, height: f32| {
        Rect::from_center_size(frame.center_top() + vec2(0.0, y * unit), vec2(width, height * unit))
    };
    // The ruler's figures have a least size, and would run together.
    if unit < 0.5 {
        return card::leaves(
            painter,
            paint::fit(rect.shrink(rect.width() * 0.05), vec2(380.0, 140.0)),
            possible,
        );
    }
    card::leaves(painter, part(54.0, 190.0 * unit, 66.0), possible);
    let tape = part(168.0, (rect.width() - 40.0 * unit).min(420.0 * unit), 62.0);
    let ruler = Ruler::new(painter, tape, unit, Stretch::around(shown));
    ruler.tape(possible);
    ruler.flag(Span::day(possible.middle()), phrase!("guessmaster-picture"), theme::BRASS, 0);
}
