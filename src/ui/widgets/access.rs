//! What a widget shows to the keyboard and tells a screen reader.

use egui::{Id, Rect, Response, Role, Sense, Ui, WidgetInfo};

use crate::ui::theme::size;
use crate::ui::{Offer, paint};

/// Tells the pointer and a screen reader why a control is disabled.
pub(crate) fn explain(response: Response, offer: Offer) -> Response {
    let Offer::No(reason) = offer else { return response };
    response.ctx.accesskit_node_builder(response.id, |node| node.set_description(reason));
    response.on_disabled_hover_text(reason)
}

pub(super) fn outline_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        paint::focus_ring(ui.painter(), response.rect.expand(1.0), size::CONTROL_RADIUS + 1);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
    }
}

/// Tells a screen reader what is painted in `rect`.
pub(crate) fn describe(ui: &Ui, id: Id, rect: Rect, words: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, words()));
    response
}

/// Has a screen reader speak this widget whenever its text changes.
pub(crate) fn live(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
