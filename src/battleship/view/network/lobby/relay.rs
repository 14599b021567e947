//! Which relay a short code goes through. None is contacted before the player has agreed to it.

use egui::Ui;

use super::{Wish, field};
use crate::battleship::net::Plan;
use crate::link::{Code, Relay};
use crate::ui::dialog::{self, Answer};
use crate::ui::{Desk, widgets};
use crate::words::{phrase, words};

pub(super) enum Purpose {
    Host,
    Join(Code),
}

#[derive(Clone, PartialEq)]
enum Pick {
    Public(Relay),
    Own,
}

#[derive(Default)]
pub(super) struct RelayChoice {
    /// `None` until it has been taken from the settings.
    pick: Option<Pick>,
    own: String,
    /// What waits for the player's answer.
    asking: Option<(Relay, Purpose)>,
}

impl RelayChoice {
    fn pick(&mut self, desk: &Desk) -> &mut Pick {
        self.pick.get_or_insert_with(|| match desk.settings.relay.parse() {
            Ok(Relay::Own(address)) => {
                self.own = address.to_string();
                Pick::Own
            }
            known => Pick::Public(known.unwrap_or(Relay::MagicWormhole)),
        })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        let name = |pick: &Pick| match pick {
            Pick::Public(relay) => relay.name(),
            Pick::Own => words!("lobby-own-relay"),
        };
        let pick = self.pick(desk);
        widgets::caption(ui, phrase!("lobby-relay"));
        let list = widgets::drop_down("relay").width(widgets::grown(ui, 240.0)).selected_text(name(pick));
        let choices = |ui: &mut Ui| {
            for choice in Relay::PUBLIC.map(Pick::Public).into_iter().chain([Pick::Own]) {
                let name = name(&choice);
                ui.selectable_value(pick, choice, name);
            }
        };
        list.show_ui(ui, choices).response.accessible_name(phrase!("lobby-relay"));
        if *pick == Pick::Own {
            field(
                ui,
                "relay address",
                phrase!("lobby-relay-address"),
                &mut self.own,
                phrase!("lobby-relay-hint"),
                300,
            );
        }
        widgets::note(ui, phrase!("lobby-relay-what"));
    }

    /// `None` while the player is asked.
    pub(super) fn plan(&mut self, purpose: Purpose, desk: &mut Desk) -> Option<Wish> {
        match self.pick(desk).clone() {
            Pick::Own if self.own.trim().is_empty() => Some(Err(words!("lobby-relay-missing"))),
            Pick::Own => Some(
                self.own.parse().map(|own| agree(&own, purpose, desk)).map_err(|error| format!("{error}")),
            ),
            Pick::Public(relay) if relay.to_string() == desk.settings.relay => {
                Some(Ok(agree(&relay, purpose, desk)))
            }
            Pick::Public(relay) => {
                self.asking = Some((relay, purpose));
                desk.ctx.request_repaint();
                None
            }
        }
    }

    /// Shows the question, if there is one. Returns the plan once the answer is yes.
    pub(super) fn consent(&mut self, desk: &mut Desk) -> Option<Plan> {
        let (relay, _) = self.asking.as_ref()?;
        let text = words!("lobby-consent", host = relay.address().host);
        let answer =
            dialog::confirm(&desk.ctx, phrase!("lobby-consent-title"), &text, phrase!("lobby-consent-yes"))?;
        let (relay, purpose) = self.asking.take()?;
        (answer == Answer::Yes).then(|| agree(&relay, purpose, desk))
    }
}

fn agree(relay: &Relay, purpose: Purpose, desk: &mut Desk) -> Plan {
    desk.settings.relay = relay.to_string();
    match purpose {
        Purpose::Host => Plan::HostByCode(relay.address()),
        Purpose::Join(code) => Plan::JoinByCode(relay.address(), code),
    }
}
