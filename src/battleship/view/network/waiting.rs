//! The card of a game that has no opponent yet: what to tell a friend, and who asks to play.

use egui::{Button, Frame, Label, RichText, Ui};

use super::side::{button, lamp, second_button};
use super::table::Match;
use crate::battleship::net::name_or_nameless;
use crate::battleship::view::fold;
use crate::link::{Digits, Invitation, Relay, Venue, Verdict};
use crate::ui::theme::{self, size};
use crate::ui::{Command, Desk, Offer, Tone, widgets};
use crate::words::{phrase, words};

pub(super) fn show(table: &Match, ui: &mut Ui, desk: &mut Desk) {
    if let Some(visitor) = &table.visitor {
        let name = name_or_nameless(&visitor.name);
        let verdict =
            widgets::lead_card(ui, &visitor.digits.to_string(), |ui| knock(ui, &name, visitor.digits));
        if let Some(verdict) = verdict {
            table.worker.answer(visitor.digits, verdict);
        }
        return;
    }
    widgets::lead_card(ui, "waiting", |ui| {
        let is_host = table.worker.venue.as_ref().is_some_and(Venue::is_a_hosts);
        let state = match table.digits {
            Some(_) => phrase!("network-asking"),
            None if is_host => phrase!("network-no-opponent-yet"),
            None => phrase!("network-connecting"),
        };
        lamp(ui, theme::palette(ui.ctx()).warning, state);
        match (&table.worker.venue, table.digits) {
            (_, Some(digits)) => {
                large(ui, digits);
                widgets::note(ui, phrase!("network-digits-joiner"));
            }
            (Some(Venue::Announced(_)), _) => {
                ui.label(words!("network-listed", name = name_or_nameless(&desk.settings.player_name)));
                fold::show(ui, "not listed", phrase!("network-not-listed"), |ui| {
                    invitations(ui, &table.game.invitations, desk)
                });
            }
            (Some(Venue::RelayHost { relay, code }), _) => {
                widgets::caption(ui, phrase!("network-read-out"));
                large(ui, code);
                widgets::note(ui, words!("network-code-how", relay = Relay::at(relay).name()));
                if button(ui, widgets::primary(ui, phrase!("network-copy-code"))) {
                    copy(code, desk);
                }
            }
            (Some(Venue::RelayJoin { code, .. }), _) => {
                widgets::caption(ui, phrase!("network-seeking"));
                large(ui, code);
                widgets::note(ui, phrase!("network-seeking-how"));
            }
            _ => invitations(ui, &table.game.invitations, desk),
        }
        if button(ui, Button::new(phrase!("network-cancel"))) {
            desk.run(Command::New);
        }
    });
}

fn knock(ui: &mut Ui, name: &str, digits: Digits) -> Option<Verdict> {
    widgets::heading(ui, words!("network-wants-to-play", name));
    large(ui, digits);
    widgets::note(ui, words!("network-digits-host", name));
    let buttons = |ui: &mut Ui| {
        let accepts = button(ui, widgets::primary(ui, phrase!("network-accept")));
        let declines = second_button(ui, phrase!("network-decline"));
        accepts.then_some(Verdict::Accept).or(declines.then_some(Verdict::Decline))
    };
    ui.horizontal_wrapped(buttons).inner
}

pub(super) fn invitations(ui: &mut Ui, invitations: &[Invitation], desk: &mut Desk) {
    let Some((first, others)) = invitations.split_first() else { return };
    widgets::caption(ui, phrase!("network-send-invitation"));
    boxed(ui, widgets::strong(first));
    if button(ui, widgets::primary(ui, phrase!("network-copy-invitation"))) {
        copy(first, desk);
    }
    if first.is_local() {
        widgets::note(ui, phrase!("network-local-only"));
    }
    if !others.is_empty() {
        fold::show(ui, "other addresses", phrase!("network-other-addresses"), |ui| {
            for other in others {
                boxed(ui, widgets::strong(other));
                let label = Button::new(words!("network-copy-with", host = other.address.host)).wrap();
                if widgets::offered(ui, label, Offer::Yes).clicked() {
                    copy(other, desk);
                }
            }
        });
    }
}

/// What is to be read out.
fn large(ui: &mut Ui, text: impl ToString) {
    boxed(ui, RichText::new(text.to_string()).font(widgets::bold(ui, 20.0)));
}

fn boxed(ui: &mut Ui, text: RichText) {
    let frame = Frame::new().fill(theme::palette(ui.ctx()).selected).corner_radius(size::CONTROL_RADIUS);
    frame.inner_margin(8).show(ui, |ui| {
        ui.take_available_width();
        ui.add(Label::new(text).selectable(true).wrap());
    });
}

fn copy(ticket: impl ToString, desk: &mut Desk) {
    desk.ctx.copy_text(ticket.to_string());
    desk.announce(Tone::Good, phrase!("network-copied"));
}
