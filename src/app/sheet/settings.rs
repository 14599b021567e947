//! The settings. Each takes effect at once.

use egui::{Button, Context, Grid, Ui};

use crate::app::preferences::largest_zoom;
use crate::engine::DateOrder;
use crate::engine::settings::ThemeChoice;
use crate::ui::{ASK_BEFORE_HELP, Command, Cue, Desk, OFFER_LESSONS, Offer, dialog, widgets};
use crate::words::number::percent;
use crate::words::{Language, phrase};

/// Returns whether it stays open.
pub(super) fn show(ctx: &Context, desk: &mut Desk) -> bool {
    let form = |ui: &mut Ui| {
        Grid::new("settings").spacing([24.0, 8.0]).show(ui, |ui| choices(ui, desk));
        ui.add_space(6.0);
        widgets::switch(ui, &mut desk.settings.symbols, phrase!("settings-symbols"));
        widgets::switch(ui, &mut desk.settings.reduce_motion, phrase!("settings-reduce-motion"));
        widgets::preference(ui, &mut desk.settings, ASK_BEFORE_HELP, phrase!("settings-ask-before-help"));
        widgets::preference(ui, &mut desk.settings, OFFER_LESSONS, phrase!("settings-offer-lessons"));
    };
    dialog::show(ctx, phrase!("command-settings"), 470.0, form).is_some()
}

/// Each is in its own words, so that it can be found from any other.
fn language(ui: &mut Ui, desk: &mut Desk) {
    let before = desk.flagged_language.or(Language::of_locale(&desk.settings.chosen_language));
    let name = |choice: Option<Language>| choice.map_or(phrase!("settings-as-the-system"), Language::name);
    let label = ui.label(phrase!("settings-language"));
    let mut chosen = before;
    let list = widgets::drop_down("language").width(220.0).selected_text(name(before)).show_ui(ui, |ui| {
        for choice in std::iter::once(None).chain(Language::all().map(Some)) {
            ui.selectable_value(&mut chosen, choice, name(choice));
        }
    });
    list.response.labelled_by(label.id);
    if chosen != before {
        desk.flagged_language = None;
        desk.settings.chosen_language = chosen.map(Language::tag).unwrap_or_default().to_owned();
    }
    ui.end_row();
}

fn choices(ui: &mut Ui, desk: &mut Desk) {
    language(ui, desk);

    ui.label(phrase!("settings-theme"));
    let themes = [
        (ThemeChoice::System, phrase!("settings-as-the-system")),
        (ThemeChoice::Light, phrase!("settings-light")),
        (ThemeChoice::Dark, phrase!("settings-dark")),
    ];
    widgets::segmented(ui, &mut desk.settings.theme, &themes);
    ui.end_row();

    ui.label(phrase!("settings-zoom"));
    ui.horizontal(|ui| {
        let zoom = ui.ctx().zoom_factor();
        let larger = Offer::when(zoom + 0.05 < largest_zoom(ui.ctx()), phrase!("zoom-needs-room"));
        for (command, offer) in [(Command::ZoomOut, Offer::Yes), (Command::ZoomIn, larger)] {
            if widgets::offered(ui, Button::new(command.label()), offer).clicked() {
                desk.run(command);
            }
        }
        ui.label(percent((zoom * 100.0).round()));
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

    ui.label(phrase!("settings-dates"));
    let orders = [
        (None, phrase!("settings-as-the-system")),
        (Some(DateOrder::MonthFirst), phrase!("settings-month-first")),
        (Some(DateOrder::DayFirst), phrase!("settings-day-first")),
    ];
    widgets::segmented(ui, &mut desk.settings.chosen_date_order, &orders);
    ui.end_row();

    let label = ui.label(phrase!("settings-currency"));
    ui.horizontal(|ui| {
        let field = widgets::text_field(&mut desk.settings.chosen_currency).hint_text(&desk.locale.currency);
        ui.add(field.char_limit(4).desired_width(64.0)).labelled_by(label.id);
        ui.weak(phrase!("settings-currency-note"));
    });
    ui.end_row();
}
