//! The card that names the entity, with calendar leaves that fill in as the date becomes known.

use std::sync::Arc;

use chrono::Datelike;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, CornerRadius, FontId, Galley, Painter, Rect, StrokeKind, Ui, pos2, vec2};

use crate::guessmaster::text::{question, spelt};
use crate::guessmaster::{Entity, Kind, Span};
use crate::ui::theme::calendar::{FADED_INK, RIBBON};
use crate::ui::{paint, theme, widgets};
use crate::words::{phrase, words};

/// The words on a card.
pub(super) struct Face<'a> {
    pub(super) caption: &'a str,
    pub(super) name: &'a str,
    pub(super) about: &'a str,
    /// The days that the date may be.
    pub(super) known: Span,
}

/// The card of `entity`. Its leaves show as much as `known` settles.
pub(super) fn show(ui: &Ui, rect: Rect, entity: &Entity, place: &str, pack: &str, known: Span) {
    let group = match entity.kind() {
        Some(Kind::Person) => phrase!("guessmaster-kind-person"),
        Some(Kind::Country) => phrase!("guessmaster-kind-country"),
        Some(Kind::Landmark) => phrase!("guessmaster-kind-landmark"),
        Some(Kind::Thing) => phrase!("guessmaster-kind-thing"),
        None => pack,
    };
    let caption = words!("guessmaster-card", place, group);
    let face = Face { caption: &caption.to_uppercase(), name: entity.name(), about: entity.about(), known };
    let is_cut = face.paint(ui.painter(), rect);
    let words = || match known.days() {
        1 => format!(
            "{caption}. {}.",
            words!("guessmaster-card-solved", name = entity.name(), date = spelt(known.first()))
        ),
        _ => format!("{caption}. {}", question(entity)),
    };
    let response = widgets::describe(ui, ui.scope_id().with("card"), rect, words);
    if is_cut {
        response.on_hover_text(question(entity));
    }
}

impl Face<'_> {
    /// Returns whether any of the words were cut short.
    pub(super) fn paint(&self, painter: &Painter, rect: Rect) -> bool {
        let unit = rect.height() / 124.0;
        paint::shadow(painter, rect, 14.0 * unit, 6.0 * unit);
        painter.rect_filled(rect, 14.0 * unit, theme::IVORY);
        painter.rect_stroke(rect.shrink(6.0 * unit), 9.0 * unit, (1.0, theme::BRASS), StrokeKind::Inside);

        let inner = rect.shrink2(vec2(24.0, 0.0) * unit);
        let (words, calendar) = inner.split_left_right_at_x(inner.right() - 208.0 * unit);
        leaves(painter, calendar.shrink2(vec2(0.0, 25.0 * unit)), self.known);

        let width = words.width() - 12.0 * unit;
        let name =
            |size: f32, rows| fitted(painter, self.name, theme::bold(size * unit), theme::INK, width, rows);
        let name = [30.0, 25.0]
            .into_iter()
            .map(|size| name(size, 1))
            .find(|line| !line.elided)
            .unwrap_or_else(|| name(20.0, 2));
        let about_rows = 3 - name.rows.len().min(2);
        let lines = [
            fitted(painter, self.caption, theme::bold((12.0 * unit).max(11.0)), RIBBON, width, 1),
            name,
            fitted(painter, self.about, theme::regular(15.0 * unit), FADED_INK, width, about_rows),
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

fn fitted(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
    max_rows: usize,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping { max_width: width.max(1.0), max_rows, ..TextWrapping::default() };
    painter.layout_job(job)
}

/// The month, day and year, as three leaves of a tear-off calendar.
pub(super) fn leaves(painter: &Painter, rect: Rect, known: Span) {
    let unit = rect.width() / 208.0;
    let mut left = rect.left();
    for ((title, width), value) in
        [("MONTH", 64.0), ("DAY", 52.0), ("YEAR", 80.0)].into_iter().zip(settled(known))
    {
        let leaf = Rect::from_x_y_ranges(left..=left + width * unit, rect.y_range());
        let (ribbon, page) = leaf.split_top_bottom_at_y(leaf.top() + 22.0 * unit);
        let radius = CornerRadius::from(7.0 * unit);
        paint::shadow(painter, leaf.shrink(unit), radius, 2.0 * unit);
        painter.rect_filled(leaf, radius, Color32::WHITE);
        painter.rect_filled(ribbon, CornerRadius { sw: 0, se: 0, ..radius }, RIBBON);
        paint::label(painter, ribbon.center(), title, 11.0 * unit, Color32::WHITE);
        let ink = if value.starts_with('?') { FADED_INK } else { theme::INK };
        paint::label(painter, page.center(), value, 24.0 * unit, ink);
        left = leaf.right() + 6.0 * unit;
    }
}

/// The month, day and year as far as every day of `known` agrees on them, such as `?`, `?` and `196?`.
fn settled(known: Span) -> [String; 3] {
    let (first, last) = (known.first(), known.last());
    let [one, other] = [first, last].map(|date| format!("{:04}", date.year()));
    let digits: String =
        one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(digit, _)| digit).collect();
    let or_unknown = |same: bool, form| if same { first.format(form).to_string() } else { "?".to_owned() };
    [
        or_unknown(Span::month_of(first).contains(last), "%b"),
        or_unknown(first == last, "%-d"),
        format!("{digits:?<4}"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guessmaster::date;

    #[test]
    fn the_leaves_show_only_what_is_certain() {
        assert_eq!(settled(Span::years(1750, 2025)), ["?", "?", "????"]);
        assert_eq!(settled(Span::new(date(1961, 3, 5), date(1968, 3, 5)).unwrap()), ["?", "?", "196?"]);
        assert_eq!(settled(Span::month_of(date(1968, 3, 5))), ["Mar", "?", "1968"]);
        assert_eq!(settled(Span::day(date(1968, 3, 30))), ["Mar", "30", "1968"]);
    }
}
