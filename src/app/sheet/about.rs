//! The About box, with credits and licences.

use egui::{Button, Context};

use super::Sheet;
use crate::engine::storage::DataDir;
use crate::ui::{Offer, dialog, widgets};
use crate::words::{phrase, words};

fn credits() -> [(&'static str, &'static str); 5] {
    [
        (phrase!("credits-licence"), phrase!("credits-licence-text")),
        (phrase!("credits-birthdays"), phrase!("credits-birthdays-text")),
        (phrase!("credits-appliances"), phrase!("credits-appliances-text")),
        (phrase!("credits-type"), phrase!("credits-type-text")),
        (phrase!("credits-translations"), phrase!("credits-translations-text")),
    ]
}

/// Returns the sheet to show next.
pub(super) fn show(ctx: &Context, data: &DataDir) -> Option<Sheet> {
    dialog::show(ctx, phrase!("command-about"), 600.0, |ui| {
        ui.label(words!("credits-version", version = env!("CARGO_PKG_VERSION")));
        let licences = widgets::offered(ui, Button::new(phrase!("credits-libraries")), Offer::Yes);
        let folder = data.path().display().to_string();
        for (heading, text) in credits().into_iter().chain([(phrase!("credits-folder"), folder.as_str())]) {
            ui.add_space(2.0);
            widgets::caption(ui, heading);
            ui.label(text);
        }
        if licences.clicked() { Sheet::Licences } else { Sheet::About }
    })
}
