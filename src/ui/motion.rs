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
        let length = ui.style().animation_time * 1.5;
        match self.0.map(|start| (ui.ctx().time() - start) as f32) {
            Some(elapsed) if elapsed < length => {
                ui.ctx().request_repaint();
                egui::emath::easing::cubic_out((elapsed / length).max(0.0))
            }
            _ => 1.0,
        }
    }
}
