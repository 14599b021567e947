//! One screen that teaches the open activity.

use egui::{Context, Rect, Sense, Ui, vec2};

use crate::engine::Activity;
use crate::ui::theme::{self, size};
use crate::ui::{Command, Offer, Panel, dialog, keys, widgets};
use crate::words::phrase;

fn welcome() -> [&'static str; 3] {
    [phrase!("home-help"), phrase!("home-help-coach"), phrase!("home-help-daily")]
}

/// Returns whether it stays open.
pub(super) fn show(ctx: &Context, open: Option<(Activity, &dyn Panel)>) -> bool {
    let title =
        open.map_or_else(|| "Welcome to Parlour".to_owned(), |(activity, _)| format!("Help: {activity}"));
    let page = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 20.0;
        ui.columns_const(|[left, right]| {
            left.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                if let Some((activity, panel)) = open {
                    let height = (ctx.content_rect().height() * 0.26).min(ui.available_width() / 1.8);
                    let (rect, response) =
                        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
                    widgets::describe(ui, response.id, rect, || format!("A picture of {activity}"));
                    picture(ui, rect, panel);
                }
                open.map_or(&welcome()[..], |(_, panel)| panel.help().rules)
                    .iter()
                    .for_each(|rule| _ = ui.label(*rule));
            });
            key_list(right, open.map(|(_, panel)| panel));
        });
    };
    dialog::show(ctx, &title, 860.0, page).is_some()
}

fn key_list(ui: &mut Ui, panel: Option<&dyn Panel>) {
    ui.spacing_mut().item_spacing = vec2(size::GAP, 4.0);
    if let Some(panel) = panel {
        widgets::caption(ui, "Keys");
        for (names, effect) in panel.help().keys {
            key_row(ui, &keys::named_here(ui.ctx(), names), effect);
        }
        ui.add_space(size::GAP);
    }
    widgets::caption(ui, "Everywhere");
    for command in [
        Command::New,
        Command::Undo,
        Command::Redo,
        Command::Hint,
        Command::Review,
        Command::Save,
        Command::Load,
        Command::Library,
    ] {
        if matches!(command, Command::Load | Command::Library)
            || panel.is_none_or(|panel| panel.offers(command) != Offer::Never)
        {
            key_row(ui, &command.shortcut_text(ui.ctx()).unwrap_or_default(), command.label());
        }
    }
    let first = Activity::ALL.first().and_then(|&activity| Command::Open(activity).shortcut_text(ui.ctx()));
    key_row(ui, &format!("{} to {}", first.unwrap_or_default(), Activity::ALL.len()), "Switch activity");
    key_row(ui, "Tab, F10", "Next control, the menus");
}

fn key_row(ui: &mut Ui, keys: &str, effect: &str) {
    let width = ui.available_width() * 0.38;
    ui.with_layout(egui::Layout::left_to_right(egui::Align::Min), |ui| {
        ui.allocate_ui_with_layout(vec2(width, 0.0), egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.set_width(width);
            ui.label(
                widgets::strong(keys).size(size::SMALL_TEXT + 1.0).color(theme::palette(ui.ctx()).accent),
            );
        });
        ui.add(egui::Label::new(egui::RichText::new(effect).size(size::SMALL_TEXT + 1.0)).wrap());
    });
}

/// A panel's own picture on its own surface.
pub(in crate::app) fn picture(ui: &Ui, rect: Rect, panel: &dyn Panel) {
    if rect.size().min_elem() > 16.0 {
        let [middle, edge] = panel.surface().colours(ui.ctx());
        ui.painter().rect_filled(rect, size::CARD_RADIUS - 4, middle.lerp_to_gamma(edge, 0.25));
        let shape = vec2(rect.aspect_ratio().clamp(1.3, 2.4), 1.0);
        panel.picture(&ui.painter_at(rect), crate::ui::paint::fit(rect, shape));
    }
}
