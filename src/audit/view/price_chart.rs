//! A tariff's prices as a picture: around the clock, or through a month's use.

use egui::{Align2, Ui, vec2};
use egui_plot::{Bar, BarChart, GridMark, Line, LineStyle, PlotPoint, VLine};

use super::look::{self, drawn};
use crate::audit::value::MINUTES_A_DAY;
use crate::audit::{Bill, Currency, DayKind, Price, Tariff, TimeOfDay, text};
use crate::ui::theme::{self, size};
use crate::ui::{chart, widgets};

/// A stretch of the horizontal axis at one price.
struct Step {
    from: f64,
    to: f64,
    price: Price,
}

pub(super) fn show(ui: &mut Ui, tariff: &Tariff, bill: &Bill, currency: &Currency) {
    let palette = theme::palette(ui.ctx());
    let monthly = drawn(bill.total().energy.kwh_per_month());
    let is_tiered = !tariff.rates.tiers().is_empty();
    let steps =
        if is_tiered { through_a_month(tariff, monthly) } else { around_the_clock(tariff, DayKind::Weekday) };
    let weekend = around_the_clock(tariff, DayKind::Weekend);
    let differs = !is_tiered
        && !weekend
            .iter()
            .map(|step| (step.from, step.price))
            .eq(steps.iter().map(|step| (step.from, step.price)));
    widgets::note(
        ui,
        match (is_tiered, differs) {
            (true, _) => "Prices through a month. Dashed: your use.",
            (false, true) => "Weekday prices. Dashed: the weekend.",
            (false, false) => "The price of a kWh around the clock.",
        },
    );

    let height = |step: &Step| drawn(step.price.get());
    let (end, top) = (
        steps.last().map_or(1.0, |step| step.to),
        steps.iter().chain(&weekend).map(height).fold(1e-6, f64::max),
    );
    let bar = |step: &Step| {
        let colour = palette.series[usize::from(!is_tiered && step.price > tariff.price)];
        let colour = if !is_tiered && step.price < tariff.price { palette.good } else { colour };
        Bar::new((step.from + step.to) / 2.0, height(step))
            .width(step.to - step.from)
            .fill(colour.gamma_multiply(0.85))
            .stroke((1.0, palette.card))
    };
    let hours = |_| (1..8).map(|third| GridMark { value: f64::from(third * 3), step_size: 24.0 }).collect();
    let plot = chart::plot(ui, "audit prices", ui.available_height().max(1.0))
        .show_axes([true, false])
        .show_grid(false);
    let plot = if is_tiered {
        plot.x_grid_spacer(chart::whole_numbers(5.0)).x_axis_formatter(|mark, _| {
            if mark.value > 0.0 { format!("{} kWh", mark.value) } else { String::new() }
        })
    } else {
        plot.x_grid_spacer(hours).x_axis_formatter(|mark, _| format!("{:02}", mark.value))
    };
    let bars = BarChart::new("", steps.iter().map(bar).collect()).allow_hover(false);
    let outline: Vec<[f64; 2]> =
        weekend.iter().flat_map(|step| [[step.from, height(step)], [step.to, height(step)]]).collect();
    let headroom = 1.0 + f64::from(look::grown(ui, 20.0) / (ui.available_height() - 40.0).max(20.0));
    let shown = plot.show(ui, move |plot| {
        plot.set_plot_bounds_x(0.0..=end);
        plot.set_plot_bounds_y(0.0..=top * headroom);
        plot.bar_chart(bars);
        let dashed = LineStyle::dashed_dense();
        if is_tiered {
            plot.vline(
                VLine::new("", monthly).color(palette.text).width(1.5).style(dashed).allow_hover(false),
            );
        } else if differs {
            plot.line(Line::new("", outline).color(palette.text).width(1.5).style(dashed).allow_hover(false));
        }
    });
    for step in &steps {
        let corner = |x| shown.transform.position_from_point(&PlotPoint::new(x, height(step)));
        let over =
            egui::Rect::from_two_pos(corner(step.from) - vec2(0.0, 40.0), corner(step.to) - vec2(0.0, 3.0));
        if over.width() > look::grown(ui, 28.0) {
            let price = currency.rate(step.price.get());
            look::write_figure(
                ui.painter(),
                over,
                Align2::CENTER_BOTTOM,
                &price,
                look::bold(ui, size::SMALL_TEXT),
                palette.text,
            );
        }
    }
    chart::describe(&shown.response, || format!("Prices: {}", text::tariff(tariff, currency)));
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
