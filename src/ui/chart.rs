//! Small charts that are read, not steered.

use egui::{Color32, Context, Painter, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2};
use egui_plot::{GridInput, GridMark, Plot};

use super::theme::{self, rgb};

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

/// The colour of `shade`, from 0 to 1, on a map of heat. The lightness changes steadily, away from the page's.
pub(crate) fn heat(ctx: &Context) -> impl Fn(f32) -> Color32 {
    const LIGHT: [u32; 5] = [0xfdf3d0, 0xf7cf7c, 0xe98a42, 0xb83c3c, 0x4f1846];
    const DARK: [u32; 5] = [0x0f1226, 0x3d2160, 0xa13b62, 0xec8648, 0xfdf0b0];
    let stops = if ctx.theme() == egui::Theme::Dark { DARK } else { LIGHT }.map(rgb);
    move |shade| {
        let along = shade.clamp(0.0, 1.0) * 4.0;
        let before = (along as usize).min(3);
        stops[before].lerp_to_gamma(stops[before + 1], along - before as f32)
    }
}

/// Slanting lines across `rect`: the sign of something missing.
pub(crate) fn hatch(painter: &Painter, rect: Rect, colour: Color32) {
    const PITCH: f32 = 7.0;
    let painter = painter.with_clip_rect(rect);
    for line in 0..((rect.width() + rect.height()) / PITCH).ceil() as u32 {
        let x = rect.left() + line as f32 * PITCH;
        painter.line_segment([pos2(x, rect.top()), pos2(x - rect.height(), rect.bottom())], (1.5, colour));
    }
}
