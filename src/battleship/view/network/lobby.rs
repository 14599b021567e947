//! The form for hosting or joining.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use egui::{Key, Response, RichText, Ui};

use crate::battleship::duel::Terms;
use crate::battleship::net::{DEFAULT_PORT, Guests, Invitation, NAME_LIMIT, Plan};
use crate::battleship::view::rules_form::{self, FleetForm};
use crate::battleship::{FleetRules, Sinkings};
use crate::ui::{Desk, Offer, OtherRules, other_rules, theme, widgets};
use crate::words::phrase;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Host,
    Join,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    ThisMachine,
    Network,
}

pub(super) struct Lobby {
    part: Part,
    reach: Reach,
    port: String,
    other_programs: bool,
    invitation: String,
    pub(super) rules: FleetRules,
    pub(super) sinkings: Sinkings,
    /// The dialog for other rules, while it is open.
    custom: OtherRules<Terms>,
    /// Why the last try failed.
    pub(super) trouble: Option<String>,
}

impl Lobby {
    pub(super) fn new() -> Self {
        Self {
            part: Part::Host,
            reach: Reach::ThisMachine,
            port: DEFAULT_PORT.to_string(),
            other_programs: false,
            invitation: String::new(),
            rules: FleetRules::CLASSIC,
            sinkings: Sinkings::Announced,
            custom: OtherRules::default(),
            trouble: None,
        }
    }

    /// Returns what to do, or why that cannot be done, once the player asks.
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Result<Plan, String>> {
        let asked = widgets::card(ui, |ui| {
            if widgets::segmented(ui, &mut self.part, &[(Part::Host, "Host"), (Part::Join, "Join")]) {
                self.trouble = None;
            }
            field(ui, "Your name", &mut desk.settings.player_name, "Optional", NAME_LIMIT);
            let asked = match self.part {
                Part::Host => self.host_form(ui),
                Part::Join => self.join_form(ui),
            };
            if let Some(trouble) = &self.trouble {
                ui.label(RichText::new(trouble).color(theme::palette(ui.ctx()).bad));
            }
            asked
        });
        if self.part == Part::Host {
            widgets::card(ui, |ui| self.rules_card(ui));
        }
        self.custom_rules(ui);
        asked.then(|| self.plan())
    }

    fn host_form(&mut self, ui: &mut Ui) -> bool {
        widgets::caption(ui, "Your friend is on");
        widgets::segmented(
            ui,
            &mut self.reach,
            &[(Reach::ThisMachine, "This PC"), (Reach::Network, "A network")],
        );
        let port = field(ui, "Port", &mut self.port, "", 5);
        widgets::switch(ui, &mut self.other_programs, "Allow other programs").on_hover_text(OTHER_PROGRAMS);
        if self.other_programs {
            widgets::note(ui, OTHER_PROGRAMS);
        }
        widgets::offered(ui, widgets::primary(ui, "Host a game"), Offer::Yes).clicked() || entered(&port)
    }

    fn join_form(&mut self, ui: &mut Ui) -> bool {
        let invitation = field(ui, "Invitation", &mut self.invitation, "Paste it here", 400);
        widgets::note(
            ui,
            "For another program, give its address and port. KDE Naval Battle uses port 54321.",
        );
        let offer = Offer::when(!self.invitation.trim().is_empty(), "Paste the host's invitation first.");
        widgets::offered(ui, widgets::primary(ui, "Join the game"), offer).clicked() || entered(&invitation)
    }

    fn rules_card(&mut self, ui: &mut Ui) {
        widgets::caption(ui, "Rules");
        ui.label(rules_form::summary(&self.rules, self.sinkings));
        if other_rules::button(ui) {
            self.custom.open(Box::new(FleetForm::of(self.rules, self.sinkings)));
        }
    }

    fn custom_rules(&mut self, ui: &Ui) {
        if let Some(terms) =
            self.custom.show(ui.ctx(), phrase!("other-rules-title"), phrase!("battleship-use-these-rules"))
        {
            self.rules = terms.rules;
            self.sinkings = terms.sinkings;
        }
    }

    fn plan(&self) -> Result<Plan, String> {
        if self.part == Part::Join {
            return self.invitation.parse::<Invitation>().map(Plan::Join).map_err(|error| error.to_string());
        }
        let port = self
            .port
            .trim()
            .parse()
            .map_err(|_| format!("A port is a number up to 65535, such as {DEFAULT_PORT}."))?;
        let ip: IpAddr = match self.reach {
            Reach::ThisMachine => Ipv4Addr::LOCALHOST.into(),
            Reach::Network => Ipv6Addr::UNSPECIFIED.into(),
        };
        let guests = if self.other_programs { Guests::Anyone } else { Guests::InvitedOnly };
        Ok(Plan::Host(SocketAddr::new(ip, port).into(), guests))
    }
}

const OTHER_PROGRAMS: &str =
    "KDE Naval Battle, or any program that speaks the plain protocol, can then join with no code.";

fn field(ui: &mut Ui, name: &str, text: &mut String, hint: &str, limit: usize) -> Response {
    let label = widgets::caption(ui, name);
    let edit = widgets::text_field(text).id_salt(name).hint_text(hint).char_limit(limit);
    ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id)
}

/// Whether Enter was pressed in a text field.
pub(super) fn entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
}
