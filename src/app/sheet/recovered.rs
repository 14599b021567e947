//! Offers the work that a second window left behind.

use egui::{Button, Context, Ui};

use crate::app::files::Files;
use crate::engine::store::Orphan;
use crate::ui::{Desk, Offer, dialog, widgets};

/// Returns whether it stays open. Closed with no answer, it asks again at the next start.
pub(super) fn show(ctx: &Context, orphans: &mut Vec<Orphan>, files: &mut Files, desk: &mut Desk) -> bool {
    let list = |ui: &mut Ui| {
        ui.label(
            "Parlour was open twice, and the second window kept its own games. Open one to go on with it.",
        );
        let mut chosen = Vec::new();
        for (index, orphan) in orphans.iter().enumerate() {
            let name = orphan.path.file_stem().unwrap_or_default().to_string_lossy().replace('-', ", ");
            let button = Button::new(format!("Open {name}")).min_size(egui::vec2(ui.available_width(), 0.0));
            if widgets::offered(ui, button, Offer::Yes).clicked() {
                chosen.push(index);
            }
        }
        let shelf = Orphan::shelf(desk.store.data());
        widgets::note(
            ui,
            format_args!("Whatever you put away can still be loaded from {}.", shelf.display()),
        );
        let put_away = dialog::buttons(ui, |ui| {
            widgets::offered(ui, Button::new("Put them away"), Offer::Yes).clicked()
        });
        for index in if put_away { (0..orphans.len()).rev().collect() } else { chosen } {
            let orphan = orphans.remove(index);
            let path = orphan.shelve(desk.store.data()).unwrap_or(orphan.path);
            if !put_away {
                files.read(None, &path);
            }
        }
        !orphans.is_empty()
    };
    dialog::show(ctx, "Games from another window", 460.0, list).unwrap_or(false)
}
