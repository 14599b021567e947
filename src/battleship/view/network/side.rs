//! The cards beside a network game: the invitation, the opponent, the result and the chat.

use egui::{Button, Color32, Frame, Label, RichText, ScrollArea, Sense, Sides, TextWrapMode, Ui, vec2};

use super::lobby::entered;
use super::table::Match;
use crate::battleship::net::{
    Action, CHAT_LIMIT, Dialect, Ending, Feature, Honesty, Invitation, Side, Standing, Turn,
};
use crate::battleship::view::log::{Entry, Whose};
use crate::battleship::view::{HOW_TO_PLACE, rules_form};
use crate::ui::theme::{self, size};
use crate::ui::{Command, Desk, Offer, Tone, widgets};
use crate::words::phrase;

const CHAT_HEIGHT: f32 = 150.0;

pub(super) fn show(table: &mut Match, ui: &mut Ui, desk: &mut Desk) {
    if !table.has_met {
        widgets::card(ui, |ui| waiting(table, ui, desk));
        if table.round().turn() == Turn::OurFleet {
            widgets::note(ui, format_args!("Place your ships while you wait. {HOW_TO_PLACE}"));
        }
    } else {
        widgets::card(ui, |ui| opponent(table, ui, desk));
    }
    result(table, ui);
    warnings(table, ui);
    chat(table, ui);
    log(table, ui);
}

fn button(ui: &mut Ui, button: Button) -> bool {
    widgets::offered(ui, button.wrap_mode(TextWrapMode::Extend), Offer::Yes).clicked()
}

fn waiting(table: &Match, ui: &mut Ui, desk: &mut Desk) {
    let Some((first, others)) = table.worker.invitations.split_first() else {
        lamp(ui, theme::palette(ui.ctx()).warning, "Connecting");
        if button(ui, Button::new("Cancel")) {
            desk.run(Command::New);
        }
        return;
    };
    lamp(ui, theme::palette(ui.ctx()).warning, "Waiting for an opponent");
    widgets::caption(ui, "Send your friend this invitation");
    invitation(ui, first);
    ui.horizontal_wrapped(|ui| {
        if button(ui, widgets::primary(ui, "Copy invitation")) {
            copy(first, desk);
        }
        if button(ui, Button::new("Cancel")) {
            desk.run(Command::New);
        }
    });
    if first.is_local() {
        widgets::note(ui, "It works on this computer only, or through a tunnel to it.");
    }
    if !others.is_empty() {
        ui.collapsing("Other addresses", |ui| {
            for other in others {
                invitation(ui, other);
                if widgets::offered(
                    ui,
                    Button::new(format!("Copy with {}", other.address.host)).truncate(),
                    Offer::Yes,
                )
                .clicked()
                {
                    copy(other, desk);
                }
            }
        });
    }
}

fn invitation(ui: &mut Ui, invitation: &Invitation) {
    let palette = theme::palette(ui.ctx());
    Frame::new().fill(palette.selected).corner_radius(size::CONTROL_RADIUS).inner_margin(8).show(ui, |ui| {
        ui.take_available_width();
        ui.add(Label::new(widgets::strong(invitation)).selectable(true).wrap());
    });
}

fn copy(invitation: &Invitation, desk: &mut Desk) {
    desk.ctx.copy_text(invitation.to_string());
    desk.announce(Tone::Good, "The invitation is copied. Paste it into a message to your friend.");
}

/// A coloured dot and what it means.
fn lamp(ui: &mut Ui, colour: Color32, words: &str) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal(|ui| {
        let (dot, _) = ui.allocate_exact_size(vec2(10.0, 17.0), Sense::hover());
        ui.painter().circle_filled(dot.center(), 4.5, colour);
        ui.add(Label::new(RichText::new(words).color(colour)).wrap());
    });
    ui.spacing_mut().interact_size.y = size::CONTROL_HEIGHT;
}

fn opponent(table: &Match, ui: &mut Ui, desk: &mut Desk) {
    let (palette, session) = (theme::palette(ui.ctx()), &table.game.session);
    let (_, leaves) = Sides::new().height(size::CONTROL_HEIGHT).shrink_left().truncate().show(
        ui,
        |ui| ui.heading(table.opponent()),
        |ui| table.ending().is_none() && button(ui, Button::new("Leave")),
    );
    match (&table.game.standing, session.terms().dialect) {
        (Standing::Connected, Dialect::Invited) => lamp(ui, palette.good, "Connected"),
        (Standing::Connected, Dialect::Plain) => lamp(ui, palette.good, "Plain protocol"),
        (Standing::Connected, Dialect::Kde) => lamp(ui, palette.good, "KDE Naval Battle"),
        (Standing::Waiting | Standing::Reconnecting, _) => {
            lamp(ui, palette.warning, "Reconnecting");
            widgets::note(ui, "The game is kept, and goes on as soon as both of you are back.");
        }
        (Standing::Ended(Ending::Finished), _) => lamp(ui, palette.weak, "Disconnected"),
        (Standing::Ended(ending), _) => {
            lamp(ui, palette.bad, "Disconnected");
            ui.label(ending.to_string());
        }
    }
    let score = session.score();
    if session.terms().has(Feature::Rematch)
        && (session.game_number() > 1 || table.round().outcome().is_some())
    {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0 * size::GAP;
            widgets::figure(ui, score.ours, "won");
            widgets::figure(ui, score.theirs, "lost");
        });
    }
    if leaves || table.ending().is_some() && button(ui, widgets::primary(ui, "Host or join again")) {
        desk.run(Command::New);
    }
}

fn result(table: &mut Match, ui: &mut Ui) {
    let Some(outcome) = table.round().outcome() else { return };
    widgets::card(ui, |ui| {
        let (palette, round) = (theme::palette(ui.ctx()), table.round());
        let won = outcome.winner() == Some(Side::Us);
        let (heading, colour) = if won { ("Well played", palette.good) } else { ("Game over", palette.text) };
        ui.label(RichText::new(heading).heading().color(colour));
        ui.label(outcome.to_string());
        match round.verdict() {
            None => drop(ui.weak("Checking the opponent's answers…")),
            Some(verdict) => {
                let colour = match verdict {
                    Honesty::Verified => palette.good,
                    Honesty::Caught(_) => palette.bad,
                    Honesty::Unverified => palette.warning,
                };
                ui.label(widgets::strong(verdict).color(colour));
                widgets::note(ui, verdict.reason());
            }
        }
        if table.ending().is_none() && round.terms().has(Feature::Rematch) {
            let (label, offer) = match table.game.session.rematch_asked_by() {
                None => ("Ask for a rematch", Offer::Yes),
                Some(Side::Them) => ("Accept the rematch", Offer::Yes),
                Some(Side::Us) => ("Rematch asked for", Offer::No("The opponent has yet to answer.")),
            };
            if widgets::offered(ui, widgets::primary(ui, label), offer).clicked() {
                table.act(Action::Rematch);
            }
        }
    });
}

fn warnings(table: &Match, ui: &mut Ui) {
    if !table.warnings.is_empty() {
        widgets::card(ui, |ui| {
            widgets::caption(ui, "Warnings");
            for warning in &table.warnings {
                ui.label(RichText::new(warning).color(theme::palette(ui.ctx()).warning));
            }
        });
    }
}

fn chat(table: &mut Match, ui: &mut Ui) {
    if !table.game.session.terms().has(Feature::Chat) {
        return;
    }
    widgets::card(ui, |ui| {
        let label = widgets::caption(ui, "Chat");
        if table.game.session.chat().len() > 0 {
            let area = ScrollArea::vertical().max_height(CHAT_HEIGHT).min_scrolled_height(0.0);
            area.auto_shrink([false, true]).stick_to_bottom(true).show(ui, |ui| remarks(table, ui));
        }
        let open = Offer::when(table.ending().is_none(), "The connection is closed.");
        let field = widgets::text_field(&mut table.remark).hint_text("Say something").char_limit(CHAT_LIMIT);
        // A fixed id keeps the keyboard here when a card above comes or goes.
        let field = ui.add_enabled(
            open == Offer::Yes,
            field.id(egui::Id::unique("network chat")).desired_width(f32::INFINITY),
        );
        let field = widgets::explain(field.labelled_by(label.id), open);
        let typed = !table.remark.trim().is_empty();
        if typed && (entered(&field) || widgets::offered(ui, Button::new("Send"), open).clicked()) {
            let remark = std::mem::take(&mut table.remark);
            table.act(Action::Chat(remark));
            // Or the next line would be typed at the chart.
            field.request_focus();
        }
    });
}

fn remarks(table: &Match, ui: &mut Ui) {
    let (palette, name) = (theme::palette(ui.ctx()), table.opponent());
    ui.spacing_mut().item_spacing.y = 4.0;
    for remark in table.game.session.chat() {
        let (who, colour) =
            if remark.by == Side::Us { ("You", palette.weak) } else { (name.as_str(), palette.accent) };
        let mut job = egui::text::LayoutJob::default();
        job.append(&format!("{who}: "), 0.0, egui::TextFormat::simple(theme::bold(size::BODY_TEXT), colour));
        job.append(
            &remark.text,
            0.0,
            egui::TextFormat::simple(theme::regular(size::BODY_TEXT), palette.text),
        );
        ui.add(Label::new(job).wrap());
    }
}

/// The rules until the first shot, and then the shots.
fn log(table: &Match, ui: &mut Ui) {
    let (round, name) = (table.round(), table.opponent());
    if round.shots().is_empty() && table.has_met {
        widgets::card(ui, |ui| {
            widgets::caption(ui, "Rules");
            ui.label(rules_form::summary(&round.terms().rules, round.terms().sinkings()));
            if round.turn() == Turn::OurFleet {
                widgets::note(ui, HOW_TO_PLACE);
            }
        });
    }
    let shots = round.shots().iter().filter_map(|shot| {
        let (whose, shooter) = if shot.by == Side::Us {
            (Whose::Ours, phrase!("battleship-log-you"))
        } else {
            (Whose::Theirs, name.as_str())
        };
        Some(Entry { whose, shooter, cell: shot.cell, report: shot.report? })
    });
    crate::battleship::view::log::show(ui, &Vec::from_iter(shots));
}
