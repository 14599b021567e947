//! The About box, with credits and licences.

use egui::{Button, Context};

use super::Sheet;
use crate::engine::storage::DataDir;
use crate::ui::{Offer, dialog, widgets};

const CREDITS: [(&str, &str); 4] = [
    ("Licence", "Parlour is free software, under the MIT or the Apache 2.0 licence as you choose."),
    (
        "Birthdays",
        "Dates come from English Wikipedia and DBpedia (CC BY-SA), Wikidata (CC0) and the CIA World Factbook \
         (public domain). The selection, categories and descriptions are model-labelled.",
    ),
    (
        "Appliances",
        "Typical figures come from the US Department of Energy, David MacKay's Sustainable Energy – Without the \
         Hot Air, the Florida Solar Energy Center and utilities' charts; some are model-estimated. \
         Hours of the day come from NREL's OpenStudio-HPXML and ResStock, and BDEW's standard load profiles.",
    ),
    ("Type", "Inter, by the Inter Project Authors, under the SIL Open Font License 1.1."),
];

/// Returns the sheet to show next.
pub(super) fn show(ctx: &Context, data: &DataDir) -> Option<Sheet> {
    dialog::show(ctx, "About Parlour", 600.0, |ui| {
        ui.label(concat!("Version ", env!("CARGO_PKG_VERSION"), ". Four games and a home energy audit."));
        let licences = widgets::offered(ui, Button::new("Licences of the libraries"), Offer::Yes);
        let folder = data.path().display().to_string();
        for (heading, text) in
            CREDITS.into_iter().chain([("Your games and statistics are in", folder.as_str())])
        {
            ui.add_space(2.0);
            widgets::caption(ui, heading);
            ui.label(text);
        }
        if licences.clicked() { Sheet::Licences } else { Sheet::About }
    })
}
