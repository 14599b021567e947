//! The parts of a year's bill on one tariff, beside those on the home's own.

use egui::{Align2, Rect, Ui, vec2};

use crate::audit::Cost;
use crate::audit::comparison::Ranked;
use crate::audit::pricing::Part;
use crate::audit::text::{Saving, number};
use crate::audit::view::tariff_form::Which;
use crate::audit::view::work::Work;
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::words::{phrase, series, words};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Heading,
    Plain,
    Total,
}

pub(super) fn show(ui: &mut Ui, work: &Work, which: Which, is_valid: bool) {
    let Some(comparison) = work.comparison() else {
        widgets::note(ui, work.why_no_comparison());
        return;
    };
    let currency = work.currency();
    let mut places = vec![0, which.place()];
    places.dedup();
    let years: Vec<&Ranked> = places.iter().filter_map(|&place| comparison.at(place)).collect();
    let cells = |figure: &dyn Fn(&Ranked) -> Option<String>| -> Vec<String> {
        years.iter().map(|year| figure(year).filter(|_| is_valid).unwrap_or_else(|| "–".to_owned())).collect()
    };
    let co2 = |year: &Ranked| {
        let kg = Which::at(year.place).of(work.audit()).carbon?.kg_of(year.energy);
        Some(words!("breakdown-kg", kg = number(kg, 0)))
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if years.len() > 1 {
            row(
                ui,
                phrase!("breakdown-year"),
                &[words!("breakdown-mine"), words!("breakdown-this")],
                Weight::Heading,
            );
        }
        let is_shown =
            |&part: &Part| part == Part::Energy || years.iter().any(|year| year.year.get(part) != Cost::ZERO);
        for part in Part::ALL.into_iter().filter(is_shown) {
            row(
                ui,
                part.label(),
                &cells(&|year| Some(currency.sum(year.year.get(part).per_year()))),
                Weight::Plain,
            );
        }
        let totals = cells(&|year| Some(currency.sum(year.total().per_year())));
        row(ui, phrase!("breakdown-total"), &totals, Weight::Total);
        if years.iter().any(|year| co2(year).is_some()) {
            row(ui, phrase!("breakdown-co2"), &cells(&co2), Weight::Plain);
        }
    });
    let palette = theme::palette(ui.ctx());
    if let ([own, other], true) = (years.as_slice(), is_valid) {
        let saving = own.total() - other.total();
        let colour = if saving > Cost::ZERO { palette.good } else { palette.text };
        let Saving { way, sum } = Saving::of(saving, currency);
        widgets::finding(ui, words!("breakdown-saving", way, sum), colour);
    }
    for caution in years.last().into_iter().flat_map(|year| &year.cautions) {
        ui.colored_label(palette.warning, caution);
    }
    widgets::note(ui, comparison.grounds.join(" "));
}

fn row(ui: &mut Ui, name: &str, cells: &[String], weight: Weight) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, 23.0)));
    let (painter, palette) = (ui.painter(), theme::palette(ui.ctx()));
    let font = if weight != Weight::Plain {
        widgets::bold(ui, size::BODY_TEXT)
    } else {
        widgets::regular(ui, size::BODY_TEXT)
    };
    if weight == Weight::Total {
        painter.hline(rect.x_range(), rect.top(), (1.0, palette.border));
    }
    let width = rect.width() * 0.28;
    let mut right = rect.right();
    for cell in cells.iter().rev() {
        let place = Rect::from_x_y_ranges(right - width + 4.0..=right, rect.y_range());
        widgets::write_fitted(painter, place, Align2::RIGHT_CENTER, cell, font.clone(), palette.text);
        right -= width;
    }
    widgets::write_fitted(painter, rect.with_max_x(right), Align2::LEFT_CENTER, name, font, palette.text);
    widgets::describe(ui, id, rect, || words!("breakdown-row", name, cells = series(cells)));
}
