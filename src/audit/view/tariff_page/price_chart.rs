//! A tariff's prices as a picture: around the clock, or through a month's use.

use std::cmp::Ordering;

use chrono::Month;
use egui::{Align2, Color32, Rect, Ui, vec2};
use egui_plot::{Bar, BarChart, GridMark, Line, LineStyle, Plot, PlotPoint};
use rust_decimal::Decimal;

use crate::audit::Shown;
use crate::audit::tariff::{Day, Grid, TierPeriod};
use crate::audit::value::Months;
use crate::audit::{Currency, DayKind, Price, Span, Tariff, Tier, TimeOfDay, text};
use crate::ui::chart;
use crate::ui::chart::drawn;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, grown};
use crate::words::{all_of, phrase, words};

/// A stretch of the horizontal axis at one price.
#[derive(Clone, PartialEq)]
struct Step {
    from: f64,
    to: f64,
    price: Price,
}

impl Step {
    fn height(&self) -> f64 {
        drawn(self.price.get())
    }

    /// Cheaper or dearer than the `usual` price.
    fn colour(&self, usual: Price, palette: &Palette) -> Color32 {
        match self.price.cmp(&usual) {
            Ordering::Less => palette.good,
            Ordering::Equal => palette.series[0],
            Ordering::Greater => palette.series[1],
        }
    }
}

/// The prices of a weekday and of a day at the weekend.
#[derive(PartialEq)]
struct Week([Vec<Step>; 2]);

#[derive(Default)]
pub(super) struct PriceChart {
    /// The tariff that `seasons` are of.
    drawn: Option<Tariff>,
    seasons: Vec<(Months, Week)>,
    season: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Across {
    Hours,
    Kwh,
}

impl PriceChart {
    /// A card that fills the height left, unless there is only one price to show. `monthly` is the home's use.
    pub(super) fn show(&mut self, ui: &mut Ui, tariff: &Tariff, monthly: Decimal, currency: &Currency) {
        if self.drawn.as_ref() != Some(tariff) {
            self.seasons = seasons(tariff);
            self.drawn = Some(tariff.clone());
        }
        let terms = tariff.terms();
        let is_timed = !terms.bands.is_empty() || terms.price_list.is_some();
        if !is_timed && terms.tiers.is_empty() {
            return;
        }
        widgets::next_card(ui);
        let height = widgets::height_left(ui).max(grown(ui, 170.0));
        let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), height));
        let ui = &mut widgets::plate(ui, "prices", rect);
        if is_timed {
            return self.around_the_clock(ui, tariff, currency);
        }
        let (title, used) = match terms.tier_period {
            TierPeriod::Month => (phrase!("prices-through-a-month"), drawn(monthly)),
            TierPeriod::Day => (phrase!("prices-through-a-day"), drawn(monthly) * 12.0 / 365.0),
        };
        widgets::note(ui, title);
        let steps = through_the_tiers(&terms.tiers, tariff.price, used);
        let reached = steps.iter().find(|step| used <= step.to).map_or(0.0, Step::height);
        let drawing = draw(ui, Across::Kwh, &steps, vec![[used, 0.0], [used, reached]], tariff, currency);
        let last = steps.iter().find(|step| used <= step.to).map_or(tariff.price, |step| step.price);
        let (period, price) =
            (if terms.tier_period == TierPeriod::Day { "day" } else { "month" }, currency.rate(last.get()));
        let finding = || words!("prices-tiers-finding", period, kwh = text::mark(used.round()), price);
        describe(&drawing, finding, tariff, currency);
    }

    fn around_the_clock(&mut self, ui: &mut Ui, tariff: &Tariff, currency: &Currency) {
        self.season = self.season.min(self.seasons.len().saturating_sub(1));
        let Some((months, Week([weekday, weekend]))) = self.seasons.get(self.season) else { return };
        let title = match weekday == weekend {
            true if tariff.further.price_list.is_some() => phrase!("prices-listed"),
            true => phrase!("prices-around-the-clock"),
            false => phrase!("prices-weekday"),
        };
        widgets::note(ui, title);
        let mut season = self.season;
        if self.seasons.len() > 1 {
            let list = widgets::drop_down("season").selected_text(months.shown()).show_ui(ui, |ui| {
                for (place, (months, _)) in self.seasons.iter().enumerate() {
                    if ui.selectable_value(&mut season, place, months.shown()).clicked() {
                        ui.close();
                    }
                }
            });
            ui.ctx()
                .accesskit_node_builder(list.response.id, |node| node.set_label(phrase!("prices-season")));
        }
        let outline = weekend.iter().flat_map(|step| [[step.from, step.height()], [step.to, step.height()]]);
        let dashed = outline.filter(|_| weekday != weekend).collect();
        let drawing = draw(ui, Across::Hours, weekday, dashed, tariff, currency);
        let finding = || {
            if weekday == weekend {
                day_in_words(weekday, currency)
            } else {
                words!(
                    "prices-week-finding",
                    weekday = day_in_words(weekday, currency),
                    weekend = day_in_words(weekend, currency)
                )
            }
        };
        describe(&drawing, finding, tariff, currency);
        self.season = season;
    }
}

fn draw(
    ui: &mut Ui,
    across: Across,
    steps: &[Step],
    dashed: Vec<[f64; 2]>,
    tariff: &Tariff,
    currency: &Currency,
) -> egui::Response {
    let palette = theme::palette(ui.ctx());
    let end = steps.last().map_or(1.0, |step| step.to);
    let heights = || steps.iter().map(Step::height).chain(dashed.iter().map(|[_, y]| *y));
    let top = heights().fold(1e-6, f64::max);
    let bottom = heights().fold(0.0, f64::min);
    let mut prices: Vec<Price> = steps.iter().map(|step| step.price).collect();
    prices.sort_unstable();
    // A list of prices has no price of its own to be cheaper or dearer than.
    let middle = prices.get(prices.len() / 2).filter(|_| tariff.further.price_list.is_some());
    let usual = middle.copied().unwrap_or(tariff.price);
    let headroom = 1.0 + f64::from(grown(ui, 20.0) / (ui.available_height() - 20.0).max(20.0));
    let bar = |step: &Step| {
        let bar = Bar::new((step.from + step.to) / 2.0, step.height()).width(step.to - step.from);
        bar.fill(step.colour(usual, palette).gamma_multiply(0.3)).stroke((1.0, palette.card))
    };
    let bars = BarChart::new("", steps.iter().map(bar).collect()).allow_hover(false);
    let dashed = Line::new("", dashed).color(palette.text).width(1.5).style(LineStyle::dashed_dense());
    let shown = axes(ui, across).show(ui, move |plot| {
        plot.set_plot_bounds_x(0.0..=end);
        plot.set_plot_bounds_y(bottom..=bottom + (top - bottom) * headroom);
        plot.bar_chart(bars);
        plot.line(dashed.allow_hover(false));
    });
    for step in steps {
        let corner = |x| shown.transform.position_from_point(&PlotPoint::new(x, step.height()));
        let (left, right) = (corner(step.from), corner(step.to));
        ui.painter().line_segment([left, right], (3.0, step.colour(usual, palette)));
        let over = Rect::from_two_pos(left - vec2(0.0, 40.0), right - vec2(0.0, 3.0));
        if over.width() > grown(ui, 28.0) && ui.is_rect_visible(over) {
            let (price, font) = (currency.rate(step.price.get()), widgets::bold(ui, size::SMALL_TEXT));
            widgets::write_fitted(ui.painter(), over, Align2::CENTER_BOTTOM, &price, font, palette.text);
        }
    }
    shown.response
}

fn describe(drawing: &egui::Response, finding: impl Fn() -> String, tariff: &Tariff, currency: &Currency) {
    chart::describe(drawing, || {
        words!("prices-spoken", finding = finding(), prices = text::tariff(tariff, currency))
    });
}

/// When a day is cheapest and when dearest.
fn day_in_words(steps: &[Step], currency: &Currency) -> String {
    let prices = || steps.iter().map(|step| step.price);
    let (Some(least), Some(most)) = (prices().min(), prices().max()) else { return String::new() };
    if least == most {
        return words!("prices-even-finding", price = currency.rate(least.get()));
    }
    let [cheap, dear] = [least, most].map(|price| all_of(spans_at(steps, price)));
    let [least, most] = [least, most].map(|price| currency.rate(price.get()));
    words!("prices-day-finding", least, cheap, most, dear)
}

/// The stretches of a day that have `price`. One that runs through midnight is one.
fn spans_at(steps: &[Step], price: Price) -> Vec<Span> {
    let time = |hour: f64| TimeOfDay::after_midnight((hour * 60.0).round() as u16);
    let mut ends: Vec<_> = steps
        .iter()
        .filter(|step| step.price == price)
        .map(|step| (time(step.from), time(step.to)))
        .collect();
    if let [first, .., last] = ends.as_mut_slice()
        && first.0 == last.1
    {
        first.0 = last.0;
        ends.pop();
    }
    ends.into_iter().filter_map(|(start, end)| Span::new(start, end).ok()).collect()
}

fn axes(ui: &Ui, across: Across) -> Plot<'static> {
    let plot = chart::plot(ui, "audit prices", ui.available_height().max(1.0));
    let plot = plot.show_axes([true, false]).show_grid(false);
    if across == Across::Kwh {
        let kwh = |kwh: f64| if kwh > 0.0 { format!("{} kWh", text::mark(kwh)) } else { String::new() };
        plot.x_grid_spacer(chart::whole_numbers(5.0)).x_axis_formatter(move |mark, _| kwh(mark.value))
    } else {
        let hours =
            |_| (1..8).map(|third| GridMark { value: f64::from(third * 3), step_size: 24.0 }).collect();
        plot.x_grid_spacer(hours).x_axis_formatter(|mark, _| format!("{:02}", mark.value))
    }
}

fn seasons(tariff: &Tariff) -> Vec<(Months, Week)> {
    let grid = Grid::of(tariff);
    Months::grouped(|month| {
        Week([DayKind::Weekday, DayKind::Weekend].map(|kind| hours_of(&grid, month, kind)))
    })
}

fn hours_of(grid: &Grid, month: Month, kind: DayKind) -> Vec<Step> {
    let prices: Vec<(std::ops::Range<u16>, Option<Price>)> = match &grid.terms.price_list {
        Some(list) => {
            list.usual_day(month).map(|(minutes, price)| (minutes, Price::new(price).ok())).collect()
        }
        None => {
            let cells = grid.on(Day { month, kind, list: None }).iter();
            grid.stretches()
                .zip(cells.map(|cell| grid.rates().nth(cell.rate).map(|(price, _)| price)))
                .collect()
        }
    };
    let mut steps: Vec<Step> = Vec::new();
    for (minutes, price) in prices {
        let [from, to] = [minutes.start, minutes.end].map(|minute| f64::from(minute) / 60.0);
        match steps.last_mut() {
            Some(last) if Some(last.price) == price => last.to = to,
            _ => steps.extend(price.map(|price| Step { from, to, price })),
        }
    }
    steps
}

/// In kilowatt-hours, to somewhat past both the last tier and what the home has `used`.
fn through_the_tiers(tiers: &[Tier], beyond: Price, used: f64) -> Vec<Step> {
    let (mut steps, mut from) = (Vec::new(), 0.0);
    for tier in tiers {
        let to = from + drawn(tier.kwh.get());
        steps.push(Step { from, to, price: tier.price });
        from = to;
    }
    steps.push(Step { from, to: (from * 1.4).max(used * 1.1).max(1.0), price: beyond });
    steps
}
