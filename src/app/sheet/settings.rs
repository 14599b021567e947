//! The settings. Each takes effect at once.

use egui::{Button, Context, Grid, Ui};

use crate::app::shell::largest_zoom;
use crate::engine::DateOrder;
use crate::engine::settings::ThemeChoice;
use crate::ui::{ASK_BEFORE_HELP, Command, Cue, Desk, OFFER_LESSONS, Offer, dialog, widgets};
use crate::words::phrase;

/// Returns whether it stays open.
pub(super) fn show(ctx: &Context, desk: &mut Desk) -> bool {
    let form = |ui: &mut Ui| {
        Grid::new("settings").spacing([24.0, 8.0]).show(ui, |ui| choices(ui, desk));
        ui.add_space(6.0);
        widgets::switch(ui, &mut desk.settings.symbols, "Mark stones with symbols in place of letters");
        widgets::switch(ui, &mut desk.settings.reduce_motion, "Reduce motion");
        widgets::preference(ui, &mut desk.settings, ASK_BEFORE_HELP, phrase!("settings-ask-before-help"));
        widgets::preference(ui, &mut desk.settings, OFFER_LESSONS, phrase!("settings-offer-lessons"));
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

    let label = ui.label(phrase!("settings-sound"));
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = widgets::grown(ui, 170.0);
        let volume = egui::Slider::new(&mut desk.settings.volume, 0..=100).step_by(5.0).show_value(false);
        let volume = ui.add(volume).labelled_by(label.id);
        if volume.changed() {
            desk.settings.muted = false;
            desk.play(Cue::Tile);
        }
        widgets::switch(ui, &mut desk.settings.muted, phrase!("settings-mute"));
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
