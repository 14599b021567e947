//! The port, other programs, and hosting without telling the network.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use egui::Ui;

use super::{Wish, field};
use crate::battleship::net::{Guests, Plan};
use crate::link::{Address, DEFAULT_PORT};
use crate::ui::{Offer, widgets};
use crate::words::{phrase, words};

#[derive(Default)]
pub(super) struct Advanced {
    /// Empty for the usual one.
    port: String,
    other_programs: bool,
    this_computer_only: bool,
}

impl Advanced {
    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Wish> {
        widgets::switch(ui, &mut self.other_programs, phrase!("lobby-other-programs"));
        widgets::note(ui, phrase!("lobby-other-programs-what"));
        field(ui, "port", phrase!("lobby-port"), &mut self.port, &DEFAULT_PORT.to_string(), 5);
        ui.separator();
        widgets::note(ui, phrase!("lobby-unlisted-what"));
        widgets::switch(ui, &mut self.this_computer_only, phrase!("lobby-this-computer"));
        let ip =
            if self.this_computer_only { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::UNSPECIFIED.into() };
        widgets::button(ui, phrase!("lobby-unlisted"), Offer::Yes).then(|| self.plan(ip, Plan::Host))
    }

    pub(super) fn announced(&self) -> Wish {
        self.plan(Ipv6Addr::UNSPECIFIED.into(), Plan::Announce)
    }

    fn plan(&self, ip: IpAddr, plan: fn(Address, Guests) -> Plan) -> Wish {
        let port = match self.port.trim() {
            "" => DEFAULT_PORT,
            typed => {
                typed.parse().map_err(|_| words!("lobby-not-a-port", usual = DEFAULT_PORT.to_string()))?
            }
        };
        let guests = if self.other_programs { Guests::Anyone } else { Guests::InvitedOnly };
        Ok(plan(SocketAddr::new(ip, port).into(), guests))
    }
}
