//! The card that names the entity, with calendar leaves that fill in as the date becomes known.

use std::sync::Arc;

use chrono::Datelike;
use egui::{Align, Color32, CornerRadius, Painter, Rect, Response, StrokeKind, Ui, pos2, vec2};

use super::lettering::Lettering;
use crate::guessmaster::text::{question, solution};
use crate::guessmaster::{Entity, Kind, Span};
use crate::ui::theme::calendar::{FADED_INK, RIBBON};
use crate::ui::{paint, theme, widgets};
use crate::words::{date, phrase, words};

/// The words on a card.
struct Face<'a> {
    caption: &'a str,
    name: &'a str,
    about: &'a str,
    /// The days that the date may be.
    known: Span,
}

/// The card of `entity`. Its leaves show as much as `known` settles.
pub(super) fn show(ui: &Ui, rect: Rect, entity: &Entity, place: &str, pack: &str, known: Span) -> Response {
    let group = match entity.kind() {
        Some(Kind::Person) => phrase!("guessmaster-kind-person"),
        Some(Kind::Country) => phrase!("guessmaster-kind-country"),
        Some(Kind::Landmark) => phrase!("guessmaster-kind-landmark"),
        Some(Kind::Thing) => phrase!("guessmaster-kind-thing"),
        None => pack,
    };
    let caption = words!("guessmaster-card", place, group);
    let (name, about) = (entity.shown_name(), entity.shown_about());
    let face = Face { caption: &caption.to_uppercase(), name: &name, about: &about, known };
    let is_cut = face.paint(ui.painter(), rect);
    let words =
        || format!("{caption}. {}", if known.days() == 1 { solution(entity) } else { question(entity) });
    let response = widgets::describe(ui, ui.scope_id().with("card"), rect, words);
    if is_cut { response.on_hover_text(question(entity)) } else { response }
}

impl Face<'_> {
    /// Returns whether any of the words were cut short.
    fn paint(&self, painter: &Painter, rect: Rect) -> bool {
        let unit = rect.height() / 124.0;
        paint::shadow(painter, rect, 14.0 * unit, 6.0 * unit);
        painter.rect_filled(rect, 14.0 * unit, theme::IVORY);
        painter.rect_stroke(rect.shrink(6.0 * unit), 9.0 * unit, (1.0, theme::BRASS), StrokeKind::Inside);

        let inner = rect.shrink2(vec2(24.0, 0.0) * unit);
        let (words, calendar) = inner.split_left_right_at_x(inner.right() - 208.0 * unit);
        leaves(painter, calendar.shrink2(vec2(0.0, 25.0 * unit)), self.known);

        let width = words.width() - 12.0 * unit;
        let name = |size: f32| Lettering::line(theme::bold(size * unit), theme::INK, width);
        let name = [30.0, 25.0]
            .into_iter()
            .map(|size| name(size).whole_size(painter, self.name))
            .find(|line| !line.elided)
            .unwrap_or_else(|| Lettering { rows: 2, ..name(20.0) }.fitted(painter, self.name, Align::LEFT));
        let caption = Lettering::line(theme::bold((12.0 * unit).max(11.0)), RIBBON, width);
        let rows = 3 - name.rows.len().min(2);
        let about = Lettering { font: theme::regular(15.0 * unit), colour: FADED_INK, width, rows };
        let lines = [
            caption.fitted(painter, self.caption, Align::LEFT),
            name,
            about.fitted(painter, self.about, Align::LEFT),
        ];
        let shown = || lines.iter().filter(|line| !line.text().is_empty());
        let mut top = rect.center().y - shown().map(|line| line.size().y + 2.0 * unit).sum::<f32>() / 2.0;
        for line in shown() {
            painter.galley(pos2(words.left(), top), Arc::clone(line), theme::INK);
            top += line.size().y + 2.0 * unit;
        }
        lines.iter().any(|line| line.elided)
    }
}

/// The month, day and year, as three leaves of a tear-off calendar.
pub(super) fn leaves(painter: &Painter, rect: Rect, known: Span) {
    let unit = rect.width() / 208.0;
    let mut left = rect.left();
    let [month, day, year] = settled(known);
    let mut leaves = [
        (phrase!("guessmaster-leaf-month"), 64.0, month),
        (phrase!("guessmaster-leaf-day"), 52.0, day),
        (phrase!("guessmaster-leaf-year"), 80.0, year),
    ];
    if is_day_first() {
        leaves.swap(0, 1);
    }
    for (title, width, value) in leaves {
        let leaf = Rect::from_x_y_ranges(left..=left + width * unit, rect.y_range());
        let (ribbon, page) = leaf.split_top_bottom_at_y(leaf.top() + 22.0 * unit);
        let radius = CornerRadius::from(7.0 * unit);
        paint::shadow(painter, leaf.shrink(unit), radius, 2.0 * unit);
        painter.rect_filled(leaf, radius, Color32::WHITE);
        painter.rect_filled(ribbon, CornerRadius { sw: 0, se: 0, ..radius }, RIBBON);
        let lettering =
            |size: f32, ink| Lettering::line(theme::bold(size * unit), ink, leaf.width() - 2.0 * unit);
        lettering(11.0, Color32::WHITE).centred_on(painter, ribbon.center(), title);
        let ink = if value.starts_with('?') { FADED_INK } else { theme::INK };
        lettering(24.0, ink).centred_on(painter, page.center(), &value);
        left = leaf.right() + 6.0 * unit;
    }
}

/// Whether the language that is being spoken writes the day before the month.
fn is_day_first() -> bool {
    date::day_and_month(chrono::NaiveDate::default()).starts_with('1')
}

/// The month, day and year as far as every day of `known` agrees on them, such as `?`, `?` and `196?`.
fn settled(known: Span) -> [String; 3] {
    let (first, last) = (known.first(), known.last());
    let [one, other] = [first, last].map(|date| format!("{:04}", date.year()));
    let digits: String =
        one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(digit, _)| digit).collect();
    let or_unknown = |same: bool, value| if same { value } else { "?".to_owned() };
    [
        or_unknown(Span::month_of(first).contains(last), date::short_month(date::month_of(first))),
        or_unknown(first == last, first.day().to_string()),
        format!("{digits:?<4}"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::rig::Rig;
    use crate::guessmaster::{Level, date, languages};

    #[test]
    fn every_built_in_name_fits_its_card_in_every_language() {
        let mut rig = Rig::open("guessmaster --deal 1");
        rig.resize(theme::size::LEAST_ROOM);
        let (rect, painter) = (rig.rect("1 of 522"), rig.harness.ctx.debug_painter());
        for language in languages() {
            for entity in Level::All.pack().entities() {
                let (name, about) = language.during(|| (entity.shown_name(), entity.shown_about()));
                let face = Face { caption: "", name: &name, about: &about, known: Level::All.range() };
                assert!(!face.paint(&painter, rect), "{}: {name}, {about}", language.tag());
            }
        }
    }

    #[test]
    fn the_leaves_show_only_what_is_certain() {
        assert_eq!(settled(Span::years(1750, 2025)), ["?", "?", "????"]);
        assert_eq!(settled(Span::new(date(1961, 3, 5), date(1968, 3, 5)).unwrap()), ["?", "?", "196?"]);
        assert_eq!(settled(Span::month_of(date(1968, 3, 5))), ["Mar", "?", "1968"]);
        assert_eq!(settled(Span::day(date(1968, 3, 30))), ["Mar", "30", "1968"]);
    }
}
