//! The cards beside a network game: the opponent, the result, the chat and the shots.

use egui::{Button, Color32, Label, RichText, Sense, Sides, TextWrapMode, Ui, vec2};

use super::table::Match;
use super::{chat, waiting};
use crate::battleship::battle::Shot;
use crate::battleship::duel::{Duel, Rivals};
use crate::battleship::net::{Action, Dialect, Ending, Event, Feature, Honesty, Side, Standing, Turn};
use crate::battleship::view::{afloat, fold, log, rules_form};
use crate::engine::ModeId;
use crate::engine::text::excerpt;
use crate::link::{Privacy, Venue};
use crate::ui::theme::{self, size};
use crate::ui::{Command, Desk, Offer, widgets};
use crate::words::{phrase, words};

pub(super) fn show(table: &mut Match, ui: &mut Ui, desk: &mut Desk) {
    if table.has_met {
        widgets::card(ui, |ui| opponent(table, ui, desk));
    } else {
        waiting::show(table, ui, desk);
    }
    result(table, ui, desk);
    warnings(table, ui);
    chat::show(table, ui);
    rules(table, ui);
    let shots = table.round().shots().iter();
    let shots =
        shots.filter_map(|shot| Some(Shot { by: shot.by.into(), cell: shot.cell, report: shot.report? }));
    log::show(ui, &Vec::from_iter(shots), [phrase!("battleship-log-you"), &table.opponent()]);
    if table.has_met && table.round().turn() != Turn::OurFleet {
        let (own, enemy) = table.round().seas();
        afloat::show(ui, [(&table.their_waters(), &enemy), (phrase!("battleship-own-fleet"), &own)]);
    }
}

pub(super) fn button(ui: &mut Ui, button: Button) -> bool {
    widgets::offered(ui, button.wrap(), Offer::Yes).clicked()
}

/// One that follows something else in a row, and so must not be squeezed into what is left of it.
pub(super) fn second_button(ui: &mut Ui, label: &str) -> bool {
    widgets::offered(ui, Button::new(label).wrap_mode(TextWrapMode::Extend), Offer::Yes).clicked()
}

/// A coloured dot and what it means.
pub(super) fn lamp(ui: &mut Ui, colour: Color32, words: &str) {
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
        |ui| {
            let font = widgets::bold(ui, size::HEADING_TEXT);
            ui.label(widgets::fitted_line(
                ui.painter(),
                &table.opponent(),
                font,
                palette.text,
                ui.available_width(),
            ))
        },
        |ui| table.ending().is_none() && second_button(ui, phrase!("network-leave")),
    );
    match (&table.game.standing, session.terms().dialect) {
        (Standing::Connected, Dialect::Invited) => lamp(ui, palette.good, phrase!("network-connected")),
        (Standing::Connected, Dialect::Plain) => lamp(ui, palette.good, phrase!("network-plain")),
        (Standing::Connected, Dialect::Kde) => lamp(ui, palette.good, phrase!("network-kde")),
        (Standing::Waiting | Standing::Reconnecting, _) => {
            lamp(ui, palette.warning, phrase!("network-reconnecting"));
            widgets::note(ui, phrase!("network-kept"));
            if let Some(Venue::Host(_)) = table.worker.venue {
                fold::show(ui, "moved", phrase!("network-moved"), |ui| {
                    waiting::invitations(ui, &table.game.invitations, desk)
                });
            }
        }
        (Standing::Ended(Ending::Finished), _) => lamp(ui, palette.weak, phrase!("network-disconnected")),
        (Standing::Ended(_) | Standing::Parting, _) => {
            lamp(ui, palette.bad, phrase!("network-disconnected"));
            ui.label(table.ending_told().unwrap_or_default());
        }
    }
    match session.terms().privacy {
        _ if table.ending().is_some() => {}
        Privacy::Plain => {
            _ = ui.label(RichText::new(Privacy::Plain.to_string()).small().color(palette.warning))
        }
        sealed => _ = widgets::note(ui, sealed),
    }
    if let Some(time) = table.silence {
        ui.label(RichText::new(Event::Silent(time).to_string()).color(palette.warning));
    }
    if session.terms().has(Feature::Rematch)
        && (session.game_number() > 1 || table.round().outcome().is_some())
    {
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| widgets::figure(ui, session.score().ours, phrase!("net-you")));
            right.vertical(|ui| widgets::figure(ui, session.score().theirs, &excerpt(&table.opponent(), 16)));
        });
    }
    if leaves || table.ending().is_some() && button(ui, widgets::primary(ui, phrase!("network-again"))) {
        desk.run(Command::New);
    }
}

fn result(table: &mut Match, ui: &mut Ui, desk: &mut Desk) {
    let Some(outcome) = table.round().outcome() else { return };
    widgets::card(ui, |ui| {
        let palette = theme::palette(ui.ctx());
        let (heading, colour) = match outcome.winner() {
            Some(Side::Us) => (phrase!("network-well-played"), palette.good),
            _ => (phrase!("result-over"), palette.text),
        };
        ui.label(RichText::new(heading).heading().color(colour));
        ui.label(outcome.to_string());
        match table.round().verdict() {
            None => drop(ui.weak(phrase!("network-checking"))),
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
        ui.horizontal_wrapped(|ui| {
            rematch(table, ui);
            if let Some(key) = table.kept.filter(|_| second_button(ui, Command::Review.label())) {
                desk.review(ModeId::of::<Duel>(), key);
            }
        });
        let name = table.game.session.their_name();
        if let Some(record) =
            table.rivals.get(desk, Rivals::read).and_then(|rivals| rivals.against(name.as_deref()))
        {
            widgets::note(ui, words!("battleship-all-games", record = record.to_string()));
        }
    });
}

fn rematch(table: &mut Match, ui: &mut Ui) {
    if table.ending().is_none() && table.round().terms().has(Feature::Rematch) {
        let (label, offer) = match table.game.session.rematch_asked_by() {
            None => (phrase!("network-ask-rematch"), Offer::Yes),
            Some(Side::Them) => (phrase!("network-accept-rematch"), Offer::Yes),
            Some(Side::Us) => (phrase!("network-rematch-waits"), Offer::No(phrase!("net-already-asked"))),
        };
        if widgets::offered(ui, widgets::primary(ui, label).wrap(), offer).clicked() {
            table.act(Action::Rematch);
        }
    }
}

fn warnings(table: &Match, ui: &mut Ui) {
    if !table.warnings.is_empty() {
        widgets::card(ui, |ui| {
            widgets::caption(ui, phrase!("network-warnings"));
            for warning in &table.warnings {
                ui.label(RichText::new(warning.to_string()).color(theme::palette(ui.ctx()).warning));
            }
        });
    }
}

/// Until the first shot.
fn rules(table: &Match, ui: &mut Ui) {
    let round = table.round();
    let is_placing = round.turn() == Turn::OurFleet;
    if !table.has_met && is_placing {
        widgets::note(ui, words!("network-place-meanwhile", how = phrase!("battleship-how-to-place")));
    }
    if !table.has_met && table.worker.venue.as_ref().is_some_and(Venue::is_a_hosts) {
        let starts = [phrase!("battleship-you-start"), phrase!("lobby-friend-starts")];
        widgets::card(ui, |ui| {
            rules_form::summary(ui, &round.played_by(), round.played_by().opener.pick(starts))
        });
    } else if table.has_met && round.shots().is_empty() {
        widgets::card(ui, |ui| {
            let starts = [words!("battleship-you-start"), words!("duel-starts", player = table.opponent())];
            rules_form::summary(ui, &round.played_by(), round.played_by().opener.of(&starts).as_str());
            if is_placing {
                widgets::note(ui, phrase!("battleship-how-to-place"));
            }
        });
    }
}
