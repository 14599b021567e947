//! The badges of a review's moves.

use egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::engine::Review;
use crate::engine::grade::Badge;
use crate::ui::{BoardView, theme, widgets};
use crate::words::words;

/// A badge for each move. Returns the one clicked. The arrow keys step through them, so none is a tab stop.
pub(super) fn strip<V: BoardView>(ui: &mut Ui, review: &Review, shown: Option<usize>) -> Option<usize> {
    let pitch = widgets::grown(ui, if review.steps.len() > 30 { 20.0 } else { 27.0 });
    let columns = ((ui.available_width() / pitch) as usize).max(1);
    let (id, room) =
        ui.allocate_space(vec2(ui.available_width(), review.steps.len().div_ceil(columns) as f32 * pitch));
    let mut picked = None;
    for (index, step) in review.steps.iter().enumerate() {
        let corner = room.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        let rect = Rect::from_min_size(corner, Vec2::splat(pitch));
        let name =
            || words!("review-badge", number = index + 1, badge = (V::review_wording().badge)(step.badge));
        let response = ui.interact(rect, id.with(("badge", index)), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        widgets::badge(ui.painter(), rect.shrink(pitch * 0.1), step.badge);
        if shown == Some(index) || response.hovered() {
            ui.painter().circle_stroke(rect.center(), pitch * 0.44, (2.0, theme::palette(ui.ctx()).text));
        }
        if response.on_hover_ui(|ui| _ = ui.label(name())).clicked() {
            picked = Some(index);
        }
    }
    picked
}

/// How many moves have each badge, which also says what the signs mean.
pub(super) fn tally<V: BoardView>(ui: &mut Ui, review: &Review) {
    for badge in Badge::ALL {
        let count = review.steps.iter().filter(|step| step.badge == badge).count();
        if count > 0 {
            named(ui, badge, &words!("review-tally", badge = (V::review_wording().badge)(badge), count));
        }
    }
}

pub(super) fn named(ui: &mut Ui, badge: Badge, name: &str) {
    let side = widgets::grown(ui, 19.0);
    ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(side));
        widgets::badge(ui.painter(), rect, badge);
        ui.add(egui::Label::new(widgets::strong(name)).wrap());
    });
}
