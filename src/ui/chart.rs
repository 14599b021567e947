//! Small charts that are read, not steered.

use egui::{Response, Role, Sense, Ui, WidgetInfo};
use egui_plot::{GridInput, GridMark, Plot};

use super::theme;

/// A plot that stays still, takes no tab stop and leaves the wheel to what is around it.
pub(crate) fn plot<'a>(ui: &Ui, id: &str, height: f32) -> Plot<'a> {
    Plot::new(id)
        .height(height)
        .sense(Sense::CLICK)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .show_background(false)
        .show_crosshair(false)
        .show_x(false)
        .show_y(false)
        .show_grid([false, true])
        .grid_color(theme::palette(ui.ctx()).border)
        .y_axis_min_width(18.0)
}

/// Marks on about `count` round whole numbers, for an axis that counts things.
pub(crate) fn whole_numbers(count: f64) -> impl Fn(GridInput) -> Vec<GridMark> {
    move |GridInput { bounds: (low, high), .. }| {
        let mut steps = (0..18).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let Some(step) = steps.find(|step| (high - low) / step <= count) else { return Vec::new() };
        let multiples = (low / step).ceil() as i64..=(high / step).floor() as i64;
        // egui_plot fades the labels of small steps; these are all meant to be read.
        multiples
            .map(|multiple| GridMark { value: multiple as f64 * step, step_size: (high - low) * 4.0 })
            .collect()
    }
}

/// Tells a screen reader what a chart shows.
pub(crate) fn describe(response: &Response, words: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, words()));
}

/// A number for drawing with. No sum is ever shown from one.
pub(crate) fn drawn(value: rust_decimal::Decimal) -> f64 {
    rust_decimal::prelude::ToPrimitive::to_f64(&value).unwrap_or(0.0)
}
