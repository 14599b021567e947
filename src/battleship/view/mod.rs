//! Battleship in the window: against the computer, at one screen, or over a network.

mod battle;
mod chart;
mod cursor;
mod dock;
mod hull;
mod network;
mod picture;
mod placing;
mod rules_form;
mod same_screen;
mod solo;
#[cfg(test)]
mod tests;

use std::path::Path;

use egui::{Painter, Rect, Ui};

use super::duel::Duel;
use crate::engine::settings::Switch;
use crate::engine::{Deal, LoadError};
use crate::ui::layout::Surface;
use crate::ui::{Command, Desk, GamePanel, Help, Offer, Panel, widgets};
use network::NetworkPanel;
use same_screen::SameScreen;
use solo::SoloView;

const HELP: &Help = &Help {
    tagline: "Sink the other fleet first",
    rules: &[
        "Each side hides a fleet on its own chart. Drag your ships from the dock, or press Random, then Ready.",
        "Take turns to fire at a cell of the other chart. A ring of foam is a miss and a burst of fire is a \
         hit. A ship sinks when all its cells are hit, and whoever sinks every ship first wins.",
        "After a hit, try the cells beside it. Otherwise search open water along diagonals: no ship can \
         hide between them.",
        "Play the computer, a friend at the same screen, or someone on the network. At the hard level the \
         computer learns where you like to hide ships.",
    ],
    keys: &[
        ("Arrows", "Move over the chart"),
        ("A to J, 1 to 10", "Go to that column or row"),
        ("Enter", "Fire; lay or pick up a ship"),
        ("R", "Turn the ship"),
        ("Delete", "Take the ship back to the dock"),
        ("Escape", "Let go of the ship"),
    ],
};

const HOW_TO_PLACE: &str =
    "Drag a ship onto the chart, or click a cell to lay the next one. Right-click, the wheel or R turns it.";

/// Lets a game at one screen be there again at the next start.
const AT_ONE_SCREEN: Switch = Switch { key: "battleship.same_screen", default: false };

#[derive(Clone, Copy, PartialEq)]
enum Opponent {
    Computer,
    SameScreen,
    Network,
}

/// Holds a game with each kind of opponent, and shows one of them.
struct BattleshipPanel {
    opponent: Opponent,
    solo: GamePanel<SoloView>,
    same_screen: SameScreen,
    network: NetworkPanel,
}

pub(crate) fn panel(desk: &mut Desk) -> Result<Box<dyn Panel>, String> {
    let (solo, same_screen) = (GamePanel::new(SoloView::default(), desk)?, SameScreen::new(desk));
    let network = NetworkPanel::new(desk);
    let opponent = match (network.is_active(), desk.settings.is_on(AT_ONE_SCREEN)) {
        (true, _) => Opponent::Network,
        (false, true) => Opponent::SameScreen,
        (false, false) => Opponent::Computer,
    };
    Ok(Box::new(BattleshipPanel { opponent, solo, same_screen, network }))
}

impl BattleshipPanel {
    fn shown(&self) -> &dyn Panel {
        match self.opponent {
            Opponent::Computer => &self.solo,
            Opponent::SameScreen => &self.same_screen,
            Opponent::Network => &self.network,
        }
    }

    fn shown_mut(&mut self) -> &mut dyn Panel {
        match self.opponent {
            Opponent::Computer => &mut self.solo,
            Opponent::SameScreen => &mut self.same_screen,
            Opponent::Network => &mut self.network,
        }
    }

    fn face(&mut self, opponent: Opponent, desk: &mut Desk) {
        self.opponent = opponent;
        self.same_screen.cover();
        desk.settings.set(AT_ONE_SCREEN, opponent == Opponent::SameScreen);
    }

    fn opponent_switch(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let mut chosen = self.opponent;
        let is_calling = chosen != Opponent::Network && self.network.attention().is_some();
        let choices = [
            (Opponent::Computer, "Solo"),
            (Opponent::SameScreen, "Same screen"),
            (Opponent::Network, if is_calling { "Network •" } else { "Network" }),
        ];
        widgets::segmented(ui, &mut chosen, &choices);
        if chosen != self.opponent {
            self.face(chosen, desk);
            desk.hush();
        }
    }
}

impl Panel for BattleshipPanel {
    fn poll(&mut self, desk: &mut Desk) {
        self.solo.poll(desk);
        self.network.poll(desk);
    }

    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.push_id(self.opponent as u8, |ui| self.shown_mut().ui(ui, desk));
    }

    fn toolbar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.opponent_switch(ui, desk);
        self.shown_mut().toolbar(ui, desk);
    }

    fn offers(&self, command: Command) -> Offer {
        match command {
            Command::Daily => self.solo.offers(command),
            _ => self.shown().offers(command),
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        if command == Command::Daily {
            self.face(Opponent::Computer, desk);
        }
        self.shown_mut().run(command, desk);
    }

    fn status(&self) -> String {
        match self.network.attention().filter(|_| self.opponent != Opponent::Network) {
            Some(call) => format!("Network game: {call}. {}", self.shown().status()),
            None => self.shown().status(),
        }
    }

    fn load(&mut self, text: &str, desk: &mut Desk) -> Result<(), LoadError> {
        if Duel::recognises(text) {
            self.same_screen.load(text, desk).map(|()| self.face(Opponent::SameScreen, desk))
        } else {
            self.solo.load(text, desk).map(|()| self.face(Opponent::Computer, desk))
        }
    }

    fn saved(&mut self, path: &Path, desk: &mut Desk) {
        self.solo.saved(path, desk);
    }

    fn deal(&mut self, level: Option<&str>, deal: Deal, desk: &mut Desk) -> Result<(), String> {
        self.solo.deal(level, deal, desk).map(|()| self.face(Opponent::Computer, desk))
    }

    fn progress(&self) -> Option<String> {
        self.shown().progress()
    }

    fn attention(&self) -> Option<String> {
        self.network.attention()
    }

    fn reason_to_stay(&self) -> Option<&'static str> {
        self.network.reason_to_stay()
    }

    fn help(&self) -> &'static Help {
        HELP
    }

    fn picture(&self, painter: &Painter, rect: Rect) {
        picture::paint(painter, rect);
    }

    fn surface(&self) -> Surface {
        Surface::Sea
    }
}
