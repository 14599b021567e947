//! The chart of a review.

use egui::Ui;
use egui_plot::{Line, MarkerShape, Points, VLine};

use crate::engine::Review;
use crate::ui::{chart, theme, widgets};
use crate::words::{decimal, words};

/// How the game stood after each step. Returns the step clicked.
pub(super) fn show(ui: &mut Ui, review: &Review, index: usize) -> Option<usize> {
    let palette = theme::palette(ui.ctx());
    widgets::caption(ui, review.measure);
    let values = std::iter::once(review.opening).chain(review.steps.iter().map(|step| step.standing));
    let points: Vec<[f64; 2]> = values.enumerate().map(|(step, value)| [step as f64, value]).collect();
    let turn = review.worst_mistake().and_then(|turn| points.get(turn + 1).copied());
    let plot =
        chart::plot(ui, "standings", (ui.ctx().content_rect().height() * 0.14).min(220.0)).include_y(0.0);
    let shown = plot.x_grid_spacer(chart::whole_numbers(6.0)).y_grid_spacer(chart::whole_numbers(4.0)).show(
        ui,
        |plot| {
            plot.vline(VLine::new("", index as f64 + 1.0).color(palette.weak));
            plot.line(
                Line::new("", points.clone()).color(palette.series[0]).width(2.0).fill(0.0).fill_alpha(0.15),
            );
            plot.points(
                Points::new("", Vec::from_iter(turn))
                    .shape(MarkerShape::Diamond)
                    .radius(6.0)
                    .color(palette.series[1]),
            );
            plot.pointer_coordinate()
        },
    );
    chart::describe(&shown.response, || {
        let figure = |step: usize| decimal(points.get(step).map_or(0.0, |[_, value]| *value), 1);
        let (measure, steps) = (review.measure, review.steps.len());
        let course = words!("review-chart", measure, first = figure(0), last = figure(steps), steps);
        let turn = review.worst_mistake().filter(|&turn| figure(turn) != figure(turn + 1)).map(|turn| {
            words!("review-chart-turn", step = turn + 1, before = figure(turn), after = figure(turn + 1))
        });
        Vec::from_iter([course].into_iter().chain(turn)).join(" ")
    });
    let clicked = shown.inner.filter(|_| shown.response.clicked())?;
    Some((clicked.x.round() as usize).clamp(1, review.steps.len().max(1)) - 1)
}
