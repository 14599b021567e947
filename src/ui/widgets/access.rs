//! What a widget shows to the keyboard and tells a screen reader.

use egui::{Id, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo};

use crate::ui::herald::{HEADLINE, PASSAGE};
use crate::ui::theme::size;
use crate::ui::{Herald, Offer, paint};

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

/// While a screen reader is running, `contents` are a stop for Tab, at which it reads all their text.
pub(crate) fn passage<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.scope_builder(as_a_passage(ui, UiBuilder::new()), |ui| {
        let answer = contents(ui);
        end_passage(ui, ui.min_rect());
        answer
    })
    .inner
}

pub(super) fn as_a_passage(ui: &Ui, builder: UiBuilder) -> UiBuilder {
    if Herald::is_heard(ui.ctx()) { builder.sense(Sense::focusable_noninteractive()) } else { builder }
}

/// `ui` was made [`as_a_passage`], and fills `rect`.
pub(super) fn end_passage(ui: &Ui, rect: Rect) {
    if Herald::is_heard(ui.ctx()) {
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Group);
            node.set_class_name(PASSAGE);
        });
        outline_focus(ui, &ui.response().with_new_rect(rect));
    }
}

/// Has a screen reader speak this widget whenever its text changes.
pub(crate) fn live(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// As [`live`], ahead of whatever else is new.
pub(crate) fn headline(response: &Response) {
    live(response);
    response.ctx.accesskit_node_builder(response.id, |node| node.set_class_name(HEADLINE));
}
