//! Playing a deal from its code.

use egui::{Context, Key, Ui};

use crate::engine::deal_code::DealCode;
use crate::ui::{Offer, dialog, theme, widgets};
use crate::words::phrase;

#[derive(Default)]
pub(in crate::app) struct Entry {
    text: String,
    problem: Option<String>,
}

impl Entry {
    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ctx: &Context, play: impl FnOnce(&DealCode) -> Result<(), String>) -> bool {
        let form = |ui: &mut Ui| {
            let label = ui.label(phrase!("deal-sheet-code"));
            let field = widgets::text_field(&mut self.text)
                .hint_text("dominoes/hard/42")
                .desired_width(f32::INFINITY);
            let field = ui.add(field).labelled_by(label.id);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            dialog::focus_by_default(ui, &field);
            match self.problem.as_ref().filter(|_| !field.changed()) {
                Some(problem) => widgets::live(&ui.colored_label(theme::palette(ctx).bad, problem)),
                None => {
                    self.problem = None;
                    widgets::note(ui, phrase!("deal-sheet-note"));
                }
            }
            let button = widgets::primary(ui, phrase!("deal-sheet-play"));
            if dialog::buttons(ui, |ui| widgets::offered(ui, button, Offer::Yes).clicked()) || entered {
                let code = self.text.parse::<DealCode>().map_err(|error| error.to_string());
                self.problem = code.and_then(|code| play(&code)).err();
                return self.problem.is_some();
            }
            true
        };
        dialog::show(ctx, phrase!("deal-sheet-title"), 440.0, form).unwrap_or(false)
    }
}
