//! Short movements that explain a change. Under "reduce motion" each is over at once.

use egui::{Context, Id, Pos2, Ui, pos2};

use super::theme::size;

pub(crate) fn set_reduced(ctx: &Context, reduced: bool) {
    let time = if reduced { 0.0 } else { size::MOTION };
    if ctx.global_style().animation_time == time {
        return;
    }
    ctx.all_styles_mut(|style| {
        style.animation_time = time;
        style.scroll_animation =
            if reduced { egui::style::ScrollAnimation::none() } else { Default::default() };
    });
}

pub(crate) fn is_reduced(ctx: &Context) -> bool {
    ctx.global_style().animation_time == 0.0
}

/// Follows `target` smoothly.
pub(crate) fn ease(ui: &Ui, id: Id, target: f32) -> f32 {
    let time = ui.style().animation_time;
    let value = ui.ctx().animate_value_with_time(id, target, time);
    if time > 0.0 { value } else { target }
}

/// Where a thing that belongs at `target` is now.
pub(crate) fn slide(ui: &Ui, id: Id, target: Pos2) -> Pos2 {
    pos2(ease(ui, id.with("x"), target.x), ease(ui, id.with("y"), target.y))
}

/// A movement that runs once from when it is started.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Once(Option<f64>);

impl Once {
    pub(crate) fn start(ctx: &Context) -> Self {
        Self(Some(ctx.time()))
    }

    /// From 0 to 1, slowing down; 1 when it is over or was never started.
    pub(crate) fn progress(self, ui: &Ui) -> f32 {
        const LENGTH: f32 = size::MOTION * 1.5;
        self.running(ui, LENGTH).map_or(1.0, |elapsed| egui::emath::easing::cubic_out(elapsed / LENGTH))
    }

    /// The seconds since it began, for as long as a movement of `length` seconds lasts.
    pub(crate) fn running(self, ui: &Ui, length: f32) -> Option<f32> {
        let elapsed = (ui.ctx().time() - self.0?) as f32;
        let is_running = elapsed < length && ui.style().animation_time > 0.0;
        is_running.then(|| {
            ui.ctx().request_repaint();
            elapsed.max(0.0)
        })
    }
}
