//! The months of the year on the home's own tariff and on one other.

use egui::{Align2, Id, Rect, Ui, vec2};
use egui_plot::{Bar, BarChart, GridMark};

use crate::audit::comparison::{Comparison, Ranked};
use crate::audit::view::fit;
use crate::audit::{Cost, Currency, YEAR, rounded, text};
use crate::engine::text::excerpt;
use crate::ui::chart::{self, drawn};
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::words::{date, first_letters, phrase, series, words};

#[derive(Default)]
pub(super) struct ByMonth {
    /// The place of the tariff that the user has chosen. Until then it is the cheapest of the others.
    rival: Option<usize>,
}

impl ByMonth {
    pub(super) fn show(&mut self, ui: &mut Ui, comparison: &Comparison, currency: &Currency) {
        let others = || comparison.ranked.iter().filter(|ranked| !ranked.is_own());
        let rival = others().find(|ranked| Some(ranked.place) == self.rival).or(others().next());
        let shown: Vec<&Ranked> = comparison.at(0).into_iter().chain(rival).collect();
        widgets::page_card(ui, widgets::height_left(ui), |ui| {
            widgets::heading(ui, words!("compare-by-month", currency = currency.as_str()));
            if let Some(rival) = rival.filter(|_| others().count() > 1) {
                self.choose(ui, rival, others());
            }
            legend(ui, &shown);
            let table = grown(ui, ROW) * 15.0 + size::GAP;
            bars(
                ui,
                &shown,
                currency,
                (widgets::height_left(ui) - table - 2.0 * widgets::gutter(ui)).max(grown(ui, 130.0)),
            );
            ui.scope(|ui| figures(ui, &shown, currency));
            if shown.len() > 1 {
                widgets::note(ui, phrase!("compare-rounding"));
            }
        });
    }

    fn choose<'a>(&mut self, ui: &mut Ui, rival: &Ranked, others: impl Iterator<Item = &'a Ranked>) {
        let label = words!("compare-beside", name = excerpt(&rival.name, 40));
        let list = widgets::drop_down("rival").truncate().selected_text(label).show_ui(ui, |ui| {
            for other in others {
                if ui.selectable_label(other.place == rival.place, excerpt(&other.name, 60)).clicked() {
                    self.rival = Some(other.place);
                    ui.close();
                }
            }
        });
        ui.ctx()
            .accesskit_node_builder(list.response.id, |node| node.set_label(phrase!("compare-beside-name")));
    }
}

const ROW: f32 = 20.0;

fn legend(ui: &mut Ui, shown: &[&Ranked]) {
    ui.horizontal_wrapped(|ui| {
        for (ranked, colour) in shown.iter().zip(theme::palette(ui.ctx()).series) {
            let (_, swatch) = ui.allocate_space(egui::Vec2::splat(grown(ui, 11.0)));
            ui.painter().rect_filled(swatch, 2.0, colour);
            widgets::note(ui, excerpt(&ranked.name, 28));
        }
    });
}

fn bars(ui: &mut Ui, shown: &[&Ranked], currency: &Currency, height: f32) {
    let width = 0.76 / shown.len() as f64;
    let colours = theme::palette(ui.ctx()).series;
    let charts: Vec<BarChart> = (0_u8..)
        .zip(shown)
        .zip(colours)
        .map(|((side, ranked), colour)| {
            let bar = |(month, line): (u8, &crate::audit::Line)| {
                let middle = f64::from(month) - 0.38 + width * (f64::from(side) + 0.5);
                Bar::new(middle, drawn(line.cost.per_month()))
                    .width(width * 0.92)
                    .fill(colour)
                    .stroke((0.0, colour))
            };
            BarChart::new("", (0..).zip(&ranked.months).map(bar).collect()).allow_hover(false)
        })
        .collect();
    let names = YEAR.map(date::short_month);
    let widest = names
        .iter()
        .map(|name| fit::text_width(ui, name, widgets::regular(ui, size::BODY_TEXT)))
        .fold(0.0, f32::max);
    let is_roomy = ui.available_width() - grown(ui, 50.0) > (widest + 2.0) * 12.0;
    let month = move |mark: GridMark| {
        let name = names.get(mark.value as usize).map_or("", String::as_str);
        if is_roomy { name } else { first_letters(name, 1) }.to_owned()
    };
    let plot = chart::plot(ui, "tariffs by month", height)
        .x_grid_spacer(|_| {
            (0..12_u8).map(|month| GridMark { value: month.into(), step_size: 48.0 }).collect()
        })
        .x_axis_formatter(move |mark, _| month(mark))
        .y_axis_formatter(|mark, _| text::mark(mark.value))
        .y_grid_spacer(chart::whole_numbers(4.0))
        .include_y(0.0);
    let drawing = plot.show(ui, |plot| {
        plot.set_plot_bounds_x(-0.6..=11.6);
        charts.into_iter().for_each(|chart| plot.bar_chart(chart));
    });
    chart::describe(&drawing.response, || finding(shown, currency));
}

/// The dearest and the cheapest month on the home's own tariff, and in how many the other is cheaper.
fn finding(shown: &[&Ranked], currency: &Currency) -> String {
    let Some(own) = shown.first() else { return String::new() };
    let coins = |cost: Cost| rounded(cost.per_month(), currency.decimals());
    let months = || YEAR.into_iter().zip(own.months).map(|(month, line)| (coins(line.cost), month));
    let (Some((most, high)), Some((least, low))) = (months().max(), months().min()) else {
        return String::new();
    };
    let seasons = if most == least {
        words!("compare-chart-even", sum = currency.sum(most))
    } else {
        let [high, low] = [high, low].map(date::month);
        words!("compare-chart-seasons", high, most = currency.sum(most), low, least = currency.sum(least))
    };
    let Some(other) = shown.get(1) else { return seasons };
    let pairs = other.months.iter().zip(&own.months);
    let count = pairs.filter(|(theirs, ours)| coins(theirs.cost) < coins(ours.cost)).count();
    words!("compare-chart-rival", seasons, name = other.name, count)
}

fn figures(ui: &mut Ui, shown: &[&Ranked], currency: &Currency) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut heads: Vec<String> = shown.iter().map(|ranked| ranked.name.clone()).collect();
    heads.extend((shown.len() > 1).then(|| words!("compare-difference")));
    row(ui, None, &heads, &heads);
    for (place, month) in YEAR.into_iter().enumerate() {
        let sums: Vec<_> = shown.iter().map(|ranked| ranked.months[place].cost.per_month()).collect();
        let mut cells: Vec<String> = sums.iter().map(|&sum| currency.sum(sum)).collect();
        if let [own, other] = sums[..] {
            cells.push(currency.change(other - own));
        }
        row(ui, Some(month), &cells, &heads);
    }
}

/// Without a `month` it is the row of heads.
fn row(ui: &mut Ui, month: Option<chrono::Month>, cells: &[String], heads: &[String]) {
    let name = month.map(date::short_month).unwrap_or_default();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, ROW)));
    let palette = theme::palette(ui.ctx());
    let font = widgets::regular(ui, size::BODY_TEXT - 1.0);
    widgets::write(ui.painter(), rect, Align2::LEFT_CENTER, &name, font.clone(), palette.weak);
    let width = rect.width() * 0.29;
    for (from_right, cell) in (0_u8..).zip(cells.iter().rev()) {
        let right = rect.right() - width * f32::from(from_right);
        let place = Rect::from_x_y_ranges(right - width + size::GAP..=right, rect.y_range());
        if month.is_some() {
            widgets::write_fitted(
                ui.painter(),
                place,
                Align2::RIGHT_CENTER,
                cell,
                font.clone(),
                palette.text,
            );
        } else {
            let font = widgets::bold(ui, size::SMALL_TEXT);
            widgets::write(ui.painter(), place, Align2::RIGHT_CENTER, cell, font, palette.weak);
        }
    }
    if let Some(month) = month {
        let sums =
            || series(heads.iter().zip(cells).map(|(name, sum)| words!("compare-cell-spoken", name, sum)));
        widgets::describe(ui, Id::unique(("tariff month", month)), rect, || {
            words!("compare-month-spoken", month = name, sums = sums())
        });
    }
}
