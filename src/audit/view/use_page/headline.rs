//! The totals of the readings, on the face of a meter.

use egui::{Align2, Id, Rect, Ui, vec2};

use crate::audit::text::number;
use crate::audit::usage::{Usage, text};
use crate::audit::view::meter;
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::words::phrase;

pub(super) fn show(ui: &mut Ui, usage: &Usage) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, 92.0)));
    let painter = ui.painter();
    meter::face(painter, rect);
    let inside = rect.shrink2(vec2(grown(ui, 16.0), grown(ui, 10.0)));
    let (top, rest) = inside.split_top_bottom_at_y(inside.top() + grown(ui, 20.0));
    let font = widgets::bold(ui, 13.0);
    widgets::write(painter, top, Align2::CENTER_TOP, text::period(usage.period), font, theme::BRASS);

    let days = usage.import().map(|_| text::days(usage.days_covered()));
    let figures = [
        (usage.import().map(|kwh| number(kwh, 0)), phrase!("use-figure-import")),
        (usage.kwh_a_day().map(|kwh| number(kwh, 1)), phrase!("use-figure-daily")),
        (usage.export().map(|kwh| number(kwh, 0)), phrase!("use-figure-export")),
        (days, phrase!("use-figure-days")),
    ];
    let figures: Vec<_> =
        figures.into_iter().filter_map(|(figure, meaning)| Some((figure?, meaning))).collect();
    let cell = vec2(rest.width() / figures.len() as f32, rest.height());
    for (place, (figure, meaning)) in (0_u8..).zip(figures) {
        let cell = Rect::from_min_size(rest.min + vec2(cell.x * f32::from(place), 0.0), cell);
        let font = widgets::bold(ui, 26.0);
        widgets::write_fitted(
            painter,
            cell.shrink2(vec2(4.0, 0.0)),
            Align2::CENTER_TOP,
            &figure,
            font,
            theme::ON_TABLE,
        );
        let font = widgets::regular(ui, size::SMALL_TEXT);
        widgets::write_fitted(
            painter,
            cell.shrink2(vec2(2.0, 0.0)),
            Align2::CENTER_BOTTOM,
            meaning,
            font,
            theme::ON_TABLE_WEAK,
        );
    }
    widgets::describe(ui, Id::unique("use headline"), rect, || usage.totals_in_words());
}
