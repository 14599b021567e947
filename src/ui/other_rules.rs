//! The dialog for rules that no listed level has.

use egui::{Button, Context, Ui};

use super::{Offer, dialog, widgets};
use crate::words::phrase;

/// A game's part of the dialog.
pub(crate) trait RulesForm<Rules> {
    /// Returns the rules as they now stand, or why they make no game.
    fn show(&mut self, ui: &mut Ui) -> Result<Rules, &'static str>;
}

/// The dialog, while it is open.
pub(crate) struct OtherRules<Rules>(Option<Box<dyn RulesForm<Rules>>>);

impl<Rules> Default for OtherRules<Rules> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Rules> OtherRules<Rules> {
    pub(crate) fn open(&mut self, form: Box<dyn RulesForm<Rules>>) {
        self.0 = Some(form);
    }

    /// Returns the rules once the button labelled `action` takes them.
    pub(crate) fn show(&mut self, ctx: &Context, title: &str, action: &str) -> Option<Rules> {
        let form = self.0.as_mut()?;
        let answer = dialog::show(ctx, title, 360.0, |ui| {
            let rules = form.show(ui);
            let offer = rules.as_ref().err().map_or(Offer::Yes, |reason| Offer::No(reason));
            let button = dialog::buttons(ui, |ui| widgets::offered(ui, widgets::primary(ui, action), offer));
            rules.ok().filter(|_| button.clicked())
        });
        if !matches!(answer, Some(None)) {
            self.0 = None;
        }
        answer.flatten()
    }
}

/// The button that opens it. Returns whether it was pressed.
pub(crate) fn button(ui: &mut Ui) -> bool {
    widgets::offered(ui, Button::new(phrase!("other-rules-button")), Offer::Yes).clicked()
}
