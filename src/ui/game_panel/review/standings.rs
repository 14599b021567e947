//! The chart of a review.

use egui::Ui;
use egui_plot::{Line, MarkerShape, Points, VLine};

use crate::engine::Review;
use crate::ui::{chart, theme, widgets};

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
        let values: Vec<String> = points.iter().map(|[_, value]| format!("{value:.1}")).collect();
        format!("{} at the start and after each step: {}", review.measure, values.join(", "))
    });
    let clicked = shown.inner.filter(|_| shown.response.clicked())?;
    Some((clicked.x.round() as usize).clamp(1, review.steps.len().max(1)) - 1)
}
