//! The settings. Each takes effect at once.

use egui::{Button, Context, Grid, Ui};

use crate::app::shell::largest_zoom;
use crate::engine::DateOrder;
use crate::engine::settings::ThemeChoice;
use crate::ui::{Command, Desk, Offer, dialog, widgets};

/// Returns whether it stays open.
pub(super) fn show(ctx: &Context, desk: &mut Desk) -> bool {
    let form = |ui: &mut Ui| {
        Grid::new("settings").spacing([24.0, 12.0]).show(ui, |ui| choices(ui, desk));
        ui.add_space(6.0);
        widgets::switch(ui, &mut desk.settings.symbols, "Mark stones with symbols in place of letters");
        widgets::switch(ui, &mut desk.settings.reduce_motion, "Reduce motion");
    };
    dialog::show(ctx, "Settings", 470.0, form).is_some()
}

fn choices(ui: &mut Ui, desk: &mut Desk) {
    ui.label("Theme");
    let themes =
        [(ThemeChoice::System, "As the system"), (ThemeChoice::Light, "Light"), (ThemeChoice::Dark, "Dark")];
    widgets::segmented(ui, &mut desk.settings.theme, &themes);
    ui.end_row();

    ui.label("Zoom");
    ui.horizontal(|ui| {
        let zoom = ui.ctx().zoom_factor();
        let larger =
            Offer::when(zoom + 0.05 < largest_zoom(ui.ctx()), "Make the window larger to zoom in further.");
        for (command, offer) in [(Command::ZoomOut, Offer::Yes), (Command::ZoomIn, larger)] {
            if widgets::offered(ui, Button::new(command.label()), offer).clicked() {
                desk.run(command);
            }
        }
        ui.label(format!("{:.0}%", zoom * 100.0));
    });
    ui.end_row();

    ui.label("Dates");
    let orders = [
        (None, "As the system"),
        (Some(DateOrder::MonthFirst), "Month first"),
        (Some(DateOrder::DayFirst), "Day first"),
    ];
    widgets::segmented(ui, &mut desk.settings.chosen_date_order, &orders);
    ui.end_row();

    let label = ui.label("Currency");
    ui.horizontal(|ui| {
        let field = widgets::text_field(&mut desk.settings.chosen_currency).hint_text(&desk.locale.currency);
        ui.add(field.char_limit(4).desired_width(64.0)).labelled_by(label.id);
        ui.weak("for a new audit; empty is as the system");
    });
    ui.end_row();
}
