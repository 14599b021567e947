//! The list of games on the local network, which is looked at only while this is on the screen.

use egui::{Ui, vec2};

use crate::battleship::net::{KDE_SERVICE, Plan, SERVICES, name_or_nameless};
use crate::link::Invitation;
use crate::link::nearby::{Browser, Found};
use crate::ui::{Desk, Offer, widgets};
use crate::words::{phrase, words};

#[derive(Default)]
pub(super) struct List {
    /// With the last frame in which it was shown. The browser is missing if the system refused it.
    open: Option<(Option<Browser>, u64)>,
}

impl List {
    pub(super) fn close_if_unseen(&mut self, desk: &Desk) {
        self.open.take_if(|(_, shown_in)| *shown_in + 1 < desk.ctx.cumulative_frame_nr());
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &Desk) -> Option<Plan> {
        let (browser, shown_in) =
            self.open.get_or_insert_with(|| (Browser::open(SERVICES, desk.waker.clone()), 0));
        *shown_in = desk.ctx.cumulative_frame_nr();
        widgets::caption(ui, phrase!("lobby-nearby"));
        let games = browser.as_ref().map(Browser::games).unwrap_or_default();
        if games.is_empty() {
            widgets::note(
                ui,
                if browser.is_some() { phrase!("lobby-looking") } else { phrase!("net-no-list") },
            );
        }
        let picked = Vec::from_iter(
            games.into_iter().filter(|game| ui.push_id(game.address.to_string(), |ui| entry(ui, game)).inner),
        );
        picked.into_iter().next().map(|Found { service, address, .. }| match service {
            KDE_SERVICE => Plan::Join(Invitation { address, code: None }),
            _ => Plan::Knock(address),
        })
    }
}

fn entry(ui: &mut Ui, game: &Found) -> bool {
    let name = name_or_nameless(&game.name);
    let label = match game.service {
        KDE_SERVICE => words!("lobby-join-kde", name),
        _ => words!("lobby-join-parlour", name),
    };
    let size = vec2(ui.available_width(), widgets::grown(ui, 36.0));
    let button = widgets::primary(ui, label).wrap().min_size(size);
    let response = widgets::offered(ui, button, Offer::Yes);
    widgets::live(&response);
    response.on_hover_text(game.address.to_string()).clicked()
}
