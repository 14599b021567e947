//! What is amiss with the text of a field, and how that is shown.

use egui::{Align, Color32, Context, Label, Layout, Response, RichText, StrokeKind, Ui, vec2};

use super::{button, live};
use crate::ui::Offer;
use crate::ui::theme::{self, size};
use crate::words::words;

/// What there is to say about a field's text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Check {
    Fine,
    Doubtful(Objection),
    Wrong(Objection),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Objection {
    pub(crate) message: String,
    /// A text to enter instead.
    pub(crate) offer: Option<String>,
}

impl Check {
    fn objection(&self, ctx: &Context) -> Option<(&Objection, Color32)> {
        match self {
            Self::Fine => None,
            Self::Doubtful(objection) => Some((objection, theme::palette(ctx).warning)),
            Self::Wrong(objection) => Some((objection, theme::palette(ctx).bad)),
        }
    }
}

/// Names a field for a screen reader, and outlines it if something is amiss.
pub(crate) fn mark(ui: &Ui, field: &Response, name: &str, check: &Check) {
    let objection = check.objection(ui.ctx());
    ui.ctx().accesskit_node_builder(field.id, |node| {
        node.set_label(name);
        if let Some((objection, _)) = objection {
            node.set_description(objection.message.as_str());
        }
        if matches!(check, Check::Wrong(_)) {
            node.set_invalid(egui::accesskit::Invalid::True);
        }
    });
    if let Some((_, colour)) = objection {
        ui.painter().rect_stroke(field.rect, size::CONTROL_RADIUS, (2.0, colour), StrokeKind::Inside);
    }
}

/// Says what is amiss. Returns the offered text if the user takes it.
pub(crate) fn remark(ui: &mut Ui, check: &Check) -> Option<String> {
    let (objection, colour) = check.objection(ui.ctx())?;
    let message = Label::new(RichText::new(&objection.message).small().color(colour)).wrap();
    let Some(offer) = &objection.offer else {
        live(&ui.add(message));
        return None;
    };
    let room = vec2(ui.available_width(), ui.spacing().interact_size.y);
    let line = ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Min), |ui| {
        let taken = button(ui, &words!("field-use-offer", offer), Offer::Yes);
        ui.vertical(|ui| live(&ui.add(message)));
        taken
    });
    line.inner.then(|| offer.clone())
}
