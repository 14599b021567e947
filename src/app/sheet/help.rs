//! One screen that teaches the open activity.

use egui::{Context, Sense, Ui, vec2};

use crate::engine::Activity;
use crate::ui::theme::{self, size};
use crate::ui::{Command, Cover, Desk, Herald, Offer, Panel, dialog, keys, widgets};
use crate::words::{phrase, words};

/// What is on the screen behind the help.
#[derive(Clone, Copy)]
pub(super) struct Open<'a> {
    pub(super) activity: Activity,
    pub(super) cover: Cover,
    pub(super) panel: &'a dyn Panel,
}

/// Returns whether it stays open.
pub(super) fn show(ctx: &Context, open: Option<Open>, desk: &mut Desk) -> bool {
    let title = open.map_or_else(
        || words!("help-welcome"),
        |open| words!("help-title", activity = open.activity.title()),
    );
    let page = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 20.0;
        ui.columns_const(|[left, right]| {
            let wants_the_lesson =
                left.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| rules(ui, open)).inner;
            key_list(right, open);
            wants_the_lesson
        })
    };
    let answer = dialog::show(ctx, &title, 860.0, page);
    if answer == Some(true) {
        desk.run(Command::Lesson);
    }
    answer == Some(false)
}

/// Returns whether the player asks for the lesson.
fn rules(ui: &mut Ui, open: Option<Open>) -> bool {
    let Some(Open { activity, cover, panel }) = open else {
        for paragraph in [phrase!("home-help"), phrase!("home-help-coach"), phrase!("home-help-daily")] {
            ui.label(paragraph);
        }
        return false;
    };
    let height = (ui.ctx().content_rect().height() * 0.22).min(ui.available_width() / 1.8);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    widgets::describe(ui, response.id, rect, || words!("help-picture", activity = activity.title()));
    cover.paint(ui, rect);
    let help = (cover.help)();
    ui.label(widgets::strong(help.aim));
    let lesson = widgets::primary(ui, Command::Lesson.label());
    let is_wanted =
        panel.offers(Command::Lesson) == Offer::Yes && widgets::offered(ui, lesson, Offer::Yes).clicked();
    help.rules.into_iter().for_each(|rule| _ = ui.label(rule));
    is_wanted
}

fn key_list(ui: &mut Ui, open: Option<Open>) {
    ui.spacing_mut().item_spacing = vec2(size::GAP, 4.0);
    if let Some(open) = open {
        widgets::caption(ui, phrase!("help-keys"));
        for (names, effect) in (open.cover.help)().keys {
            key_row(ui, &keys::named_here(ui.ctx(), names), effect);
        }
        ui.add_space(size::GAP);
    }
    widgets::caption(ui, phrase!("help-everywhere"));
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
            || open.is_none_or(|open| open.panel.offers(command) != Offer::Never)
        {
            key_row(ui, &command.shortcut_text(ui.ctx()).unwrap_or_default(), command.label());
        }
    }
    if Herald::is_heard(ui.ctx()) {
        for command in [Command::SayAgain, Command::SayPosition] {
            key_row(ui, &command.shortcut_text(ui.ctx()).unwrap_or_default(), command.label());
        }
    }
    let first = Activity::ALL.first().and_then(|&activity| Command::Open(activity).shortcut_text(ui.ctx()));
    key_row(
        ui,
        &words!("help-key-range", first = first.unwrap_or_default(), last = Activity::ALL.len()),
        phrase!("help-switch"),
    );
    key_row(ui, phrase!("help-tab-keys"), phrase!("help-tab"));
}

fn key_row(ui: &mut Ui, keys: &str, effect: &str) {
    let (width, small) = (ui.available_width() * 0.38, widgets::grown(ui, size::SMALL_TEXT + 1.0));
    ui.with_layout(egui::Layout::left_to_right(egui::Align::Min), |ui| {
        ui.allocate_ui_with_layout(vec2(width, 0.0), egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.set_width(width);
            ui.label(widgets::strong(keys).size(small).color(theme::palette(ui.ctx()).accent));
        });
        ui.add(egui::Label::new(egui::RichText::new(effect).size(small)).wrap());
    });
}
