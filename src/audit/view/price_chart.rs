//! A tariff's prices as a picture: around the clock, or through a month's use.

use std::cmp::Ordering;

use egui::{Align2, Color32, Rect, Ui, vec2};
use egui_plot::{Bar, BarChart, GridMark, Line, LineStyle, Plot, PlotPoint};

use crate::audit::value::MINUTES_A_DAY;
use crate::audit::{Bill, Currency, DayKind, Price, Tariff, TimeOfDay, text};
use crate::ui::chart;
use crate::ui::chart::drawn;
use crate::ui::theme::{self, Palette, size};
use crate::ui::widgets::{self, grown};

/// A stretch of the horizontal axis at one price.
#[derive(PartialEq)]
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

pub(super) fn show(ui: &mut Ui, tariff: &Tariff, bill: &Bill, currency: &Currency) {
    let palette = theme::palette(ui.ctx());
    let is_tiered = !tariff.rates.tiers().is_empty();
    let (title, steps, dashed) = contents(tariff, bill);
    widgets::note(ui, title);

    let end = steps.last().map_or(1.0, |step| step.to);
    let top = steps.iter().map(Step::height).chain(dashed.iter().map(|[_, y]| *y)).fold(1e-6, f64::max);
    let headroom = 1.0 + f64::from(grown(ui, 20.0) / (ui.available_height() - 20.0).max(20.0));
    let bar = |step: &Step| {
        let bar = Bar::new((step.from + step.to) / 2.0, step.height()).width(step.to - step.from);
        bar.fill(step.colour(tariff.price, palette).gamma_multiply(0.3)).stroke((1.0, palette.card))
    };
    let bars = BarChart::new("", steps.iter().map(bar).collect()).allow_hover(false);
    let dashed = Line::new("", dashed).color(palette.text).width(1.5).style(LineStyle::dashed_dense());
    let shown = axes(ui, is_tiered).show(ui, move |plot| {
        plot.set_plot_bounds_x(0.0..=end);
        plot.set_plot_bounds_y(0.0..=top * headroom);
        plot.bar_chart(bars);
        plot.line(dashed.allow_hover(false));
    });
    for step in &steps {
        let corner = |x| shown.transform.position_from_point(&PlotPoint::new(x, step.height()));
        let (left, right) = (corner(step.from), corner(step.to));
        ui.painter().line_segment([left, right], (3.0, step.colour(tariff.price, palette)));
        let over = Rect::from_two_pos(left - vec2(0.0, 40.0), right - vec2(0.0, 3.0));
        if over.width() > grown(ui, 28.0) {
            let (price, font) = (currency.rate(step.price.get()), widgets::bold(ui, size::SMALL_TEXT));
            widgets::write_figure(ui.painter(), over, Align2::CENTER_BOTTOM, &price, font, palette.text);
        }
    }
    chart::describe(&shown.response, || format!("Prices: {}", text::tariff(tariff, currency)));
}

/// The chart's title, its steps, and the points of a dashed line over them.
fn contents(tariff: &Tariff, bill: &Bill) -> (&'static str, Vec<Step>, Vec<[f64; 2]>) {
    if !tariff.rates.tiers().is_empty() {
        let monthly = drawn(bill.total().energy.kwh_per_month());
        let steps = through_a_month(tariff, monthly);
        let reached = steps.iter().find(|step| monthly <= step.to).map_or(0.0, Step::height);
        return (
            "Prices through a month. Dashed: your use.",
            steps,
            vec![[monthly, 0.0], [monthly, reached]],
        );
    }
    let [weekday, weekend] = [DayKind::Weekday, DayKind::Weekend].map(|day| around_the_clock(tariff, day));
    if weekday == weekend {
        return ("The price of a kWh around the clock.", weekday, Vec::new());
    }
    let outline = weekend.iter().flat_map(|step| [[step.from, step.height()], [step.to, step.height()]]);
    ("Weekday prices. Dashed: the weekend.", weekday, outline.collect())
}

fn axes(ui: &Ui, is_tiered: bool) -> Plot<'static> {
    let plot = chart::plot(ui, "audit prices", ui.available_height().max(1.0));
    let plot = plot.show_axes([true, false]).show_grid(false);
    if is_tiered {
        let kwh = |kwh: f64| if kwh > 0.0 { format!("{kwh} kWh") } else { String::new() };
        plot.x_grid_spacer(chart::whole_numbers(5.0)).x_axis_formatter(move |mark, _| kwh(mark.value))
    } else {
        let hours =
            |_| (1..8).map(|third| GridMark { value: f64::from(third * 3), step_size: 24.0 }).collect();
        plot.x_grid_spacer(hours).x_axis_formatter(|mark, _| format!("{:02}", mark.value))
    }
}

/// In hours.
fn around_the_clock(tariff: &Tariff, day: DayKind) -> Vec<Step> {
    let edges = tariff.rates.windows().iter().flat_map(|window| [window.span.start(), window.span.end()]);
    let mut minutes: Vec<u16> = edges.map(TimeOfDay::minute).chain([0, MINUTES_A_DAY]).collect();
    minutes.sort_unstable();
    minutes.dedup();
    let mut steps: Vec<Step> = Vec::new();
    for (&from, &to) in minutes.iter().zip(minutes.iter().skip(1)) {
        let (price, to) = (tariff.price_at(TimeOfDay::after_midnight(from), day), f64::from(to) / 60.0);
        match steps.last_mut() {
            Some(last) if last.price == price => last.to = to,
            _ => steps.push(Step { from: f64::from(from) / 60.0, to, price }),
        }
    }
    steps
}

/// In kilowatt-hours, to somewhat past both the last tier and the home's `monthly` use.
fn through_a_month(tariff: &Tariff, monthly: f64) -> Vec<Step> {
    let (mut steps, mut from) = (Vec::new(), 0.0);
    for tier in tariff.rates.tiers() {
        let to = from + drawn(tier.kwh.get());
        steps.push(Step { from, to, price: tier.price });
        from = to;
    }
    steps.push(Step { from, to: (from * 1.4).max(monthly * 1.1).max(1.0), price: tariff.price });
    steps
}
