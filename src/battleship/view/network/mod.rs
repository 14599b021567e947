//! Hosting, joining and playing over a network.

mod chat;
mod lobby;
mod side;
#[cfg(test)]
pub(crate) mod steps;
mod table;
#[cfg(test)]
mod tests;
mod waiting;
mod worker;

use egui::Ui;

use super::favourites::FavouritesCard;
use super::placing::{Placed, PlacingView};
use crate::battleship::net::{self, Action, Driver, Ending, Feature, Plan, Shelf, Standing, Turn};
use crate::battleship::text::narrate_edit;
use crate::battleship::{Edit, FleetRules, Placing};
use crate::engine::LoadError;
use crate::engine::library::{OpenError, Opening};
use crate::engine::session::Denial;
use crate::link::{DEFAULT_PORT, SocketError, Ticket, Venue};
use crate::ui::dialog::{self, Answer};
use crate::ui::layout::{self, Surface};
use crate::ui::widgets::Notation;
use crate::ui::{Command, Desk, Offer, Panel};
use crate::words::{phrase, words};
use lobby::{Lobby, Wish};
use table::Match;
use worker::{Snapshot, Worker};

pub(crate) struct NetworkPanel {
    lobby: Lobby,
    /// `None` in the lobby.
    table: Option<Match>,
    /// Games that the player has left, whose opponents are away and have yet to be told.
    parted: Vec<Worker>,
    /// The fleet being placed. It outlasts a failed or cancelled connection.
    placing: Placing,
    view: PlacingView,
    favourites: FavouritesCard,
    asks_to_leave: bool,
}

impl NetworkPanel {
    /// Takes up an unfinished game, if there is one.
    pub(crate) fn new(desk: &mut Desk) -> Self {
        let mut panel = Self {
            lobby: Lobby::default(),
            table: None,
            parted: Vec::new(),
            placing: Placing::new(FleetRules::CLASSIC),
            view: PlacingView::default(),
            favourites: FavouritesCard::default(),
            asks_to_leave: false,
        };
        if let Err(trouble) = panel.resume(desk) {
            desk.alert(phrase!("network-game"), trouble);
        }
        panel
    }

    fn resume(&mut self, desk: &Desk) -> Result<(), String> {
        while self.table.is_none()
            && let Some(driver) = Driver::resume_one(&shelf(desk), |_| true)?
        {
            self.sit(driver, desk)?;
        }
        Ok(())
    }

    fn sit(&mut self, driver: Driver, desk: &Desk) -> Result<(), String> {
        let game = Snapshot::of(&driver);
        let worker = Worker::spawn(driver, desk)
            .map_err(|error| words!("network-cannot-start", cause = error.to_string()))?;
        match game.standing {
            Standing::Parting => self.parted.push(worker),
            _ => self.table = Some(Match::new(worker, game)),
        }
        Ok(())
    }

    fn grant(&mut self, wish: Option<Wish>, desk: &mut Desk) {
        let Some(wish) = wish else { return };
        self.lobby.trouble = wish.and_then(|plan| self.call(plan, desk)).err();
        desk.hush();
        desk.ctx.request_repaint();
    }

    fn call(&mut self, mut plan: Plan, desk: &Desk) -> Result<(), String> {
        if let Plan::Host(address, _) | Plan::Announce(address, _) = &plan {
            // Whoever comes back to that port is now told by the new host that the old game is gone.
            let port = |worker: &Worker| Some(worker.venue.as_ref()?.bound()?.port());
            self.parted.retain(|worker| port(worker) != Some(address.port));
        }
        let offer = net::Offer::new(desk.settings.player_name.clone(), self.lobby.terms);
        let mut opened = Driver::open(&plan, offer.clone(), &shelf(desk));
        if let (
            Err(SocketError::PortTaken(DEFAULT_PORT)),
            Plan::Host(address, _) | Plan::Announce(address, _),
        ) = (&opened, &mut plan)
        {
            address.port = 0;
            opened = Driver::open(&plan, offer, &shelf(desk));
        }
        let mut driver = opened.map_err(|error| error.to_string())?;
        if matches!(plan, Plan::Join(_)) {
            driver.resume(&shelf(desk))?;
        }
        self.lobby.close();
        self.sit(driver, desk)
    }

    /// Empties the board if the rules are no longer those that its ships were placed by.
    fn keep_to(&mut self, rules: FleetRules) {
        if *self.placing.rules() != rules {
            let placed = self.placing.fleet();
            self.placing = Placing::new(rules);
            // The same ships may well be legal under another rule about touching.
            let _ = placed.and_then(|fleet| self.placing.apply(&Edit::Arrange(fleet)));
        }
    }

    fn edit(&mut self, edit: &Edit, desk: &mut Desk) {
        match self.placing.apply(edit) {
            Ok(()) => desk.say(narrate_edit(edit)),
            Err(refusal) => desk.refuse(refusal),
        }
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Some(table) = &mut self.table else {
            let wish = self.lobby.stage(ui, desk);
            return self.grant(wish, desk);
        };
        if table.round().turn() != Turn::OurFleet {
            return table.show_battle(ui, desk);
        }
        let (rules, live) = (table.round().terms().rules, table.ending().is_none());
        self.keep_to(rules);
        match (self.view.show(ui, desk, &self.placing, live), &mut self.table, self.placing.fleet()) {
            (Some(Placed::Edit(edit)), ..) => self.edit(&edit, desk),
            (Some(Placed::Ready), Some(table), Ok(fleet)) => table.act(Action::place(fleet)),
            _ => {}
        }
    }

    fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Some(table) = &mut self.table else {
            let wish = self.lobby.side(ui, desk);
            return self.grant(wish, desk);
        };
        side::show(table, ui, desk);
        if table.round().turn() == Turn::OurFleet
            && table.ending().is_none()
            && let Some(edit) = self.favourites.show(ui, desk, &self.placing)
        {
            self.edit(&edit, desk);
        }
    }

    fn leave(&mut self) {
        match &mut self.table {
            Some(table) if table.ending().is_none() => table.act(Action::Part),
            _ => _ = self.back_to_lobby(),
        }
    }

    /// A fleet that has been fired at is no secret any more, and is not kept.
    fn back_to_lobby(&mut self) -> Option<Worker> {
        let table = self.table.take()?;
        if !table.round().shots().is_empty() {
            self.placing = Placing::new(self.lobby.terms.rules);
        }
        Some(table.worker)
    }
}

fn shelf(desk: &Desk) -> Shelf {
    Shelf::new(desk.keeper.data(), "window")
}

impl Panel for NetworkPanel {
    fn poll(&mut self, desk: &mut Desk) {
        self.lobby.poll(desk);
        let is_done = |worker: &Worker| {
            worker.take().is_some_and(|it| matches!(it.snapshot.standing, Standing::Ended(_)))
        };
        self.parted.retain(|worker| !is_done(worker));
        let Some(table) = &mut self.table else { return };
        let Some(update) = table.worker.take() else { return };
        if update.snapshot.session.game_number() != table.game.session.game_number() {
            self.placing = Placing::new(*self.placing.rules());
        }
        table.take_in(update, desk);
        match table.ending() {
            Some(Ending::Left) => _ = self.back_to_lobby(),
            None if table.game.standing == Standing::Parting => {
                let worker = self.back_to_lobby();
                self.parted.extend(worker);
            }
            Some(ending) if !table.has_met || *ending == Ending::NeverSpoke => {
                self.lobby.trouble = Some(ending.to_string());
                self.table = None;
            }
            _ => {}
        }
    }

    /// A game keeps its news as events, which are worded as they are shown. Only the lobby keeps a sentence.
    fn reword(&mut self, _: &mut Desk) {
        self.lobby.trouble = None;
    }

    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(table) = &mut self.table {
            table.catch_up(desk);
        }
        if self.asks_to_leave {
            let (title, text) = (phrase!("network-leave-title"), phrase!("network-leave-text"));
            let answer = dialog::confirm(ui.ctx(), title, text, phrase!("network-leave-yes"));
            self.asks_to_leave = answer.is_none();
            if answer == Some(Answer::Yes) {
                self.leave();
            }
        }
        layout::stage_and_side(ui, Surface::Sea, desk, self, Self::stage, Self::side);
    }

    fn offers(&self, command: Command) -> Offer {
        let fighting = |table: &Match| {
            table.is_under_way() && matches!(table.round().turn(), Turn::OurShot | Turn::TheirShot)
        };
        match command {
            Command::New => Offer::when(self.table.is_some(), phrase!("network-status-lobby")),
            Command::GiveUp => {
                Offer::when(self.table.as_ref().is_some_and(fighting), phrase!("network-give-up-when"))
            }
            Command::Undo | Command::Redo | Command::Restart => Offer::No(Denial::MoveStands.words()),
            Command::Hint => Offer::No(Denial::CoachTakesNoSide.words()),
            Command::Save => Offer::No(phrase!("network-no-save")),
            _ => Offer::Never,
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        desk.hush();
        match (command, &mut self.table) {
            (Command::New, Some(table)) if table.is_under_way() => self.asks_to_leave = true,
            (Command::New, _) => self.leave(),
            (Command::GiveUp, Some(table)) => table.act(Action::GiveUp),
            _ => {}
        }
    }

    fn status(&self) -> String {
        match (&self.table, &self.lobby.trouble) {
            (Some(table), _) => table.status(),
            (None, Some(trouble)) => trouble.clone(),
            (None, None) => self.lobby.status().to_owned(),
        }
    }

    fn position(&self) -> String {
        let Some(table) = self.table.as_ref().filter(|table| table.has_met) else { return self.status() };
        let (own, enemy) = table.round().seas();
        let seas = [(&*table.their_waters(), &enemy), (phrase!("battleship-own-fleet"), &own)];
        super::afloat::position(seas, self.status())
    }

    fn open(&mut self, _: &Opening, _: &mut Desk) -> Result<(), OpenError> {
        Err(LoadError::NotOurs.into())
    }

    fn join(&mut self, ticket: Ticket, desk: &mut Desk) {
        let is_free = self.table.as_ref().is_none_or(|table| {
            match (&table.game.standing, &table.worker.venue, &ticket) {
                (Standing::Ended(_), ..) => true,
                // The same game, at the address to which its host has moved.
                (Standing::Reconnecting, Some(Venue::Join(old)), Ticket::Invitation(new)) => {
                    old.code == new.code
                }
                _ => false,
            }
        });
        if !is_free {
            return desk.refuse(phrase!("network-leave-first"));
        }
        drop(self.back_to_lobby());
        let wish = self.lobby.join(ticket, desk);
        self.grant(wish, desk);
    }

    fn progress(&self) -> Option<String> {
        let table = self.table.as_ref().filter(|table| table.ending().is_none())?;
        Some(match table.game.session.their_name() {
            _ if !table.has_met => words!("network-no-opponent-yet"),
            Some(name) => words!("network-playing", name),
            None => words!("network-game"),
        })
    }

    fn attention(&self) -> Option<String> {
        self.table.as_ref()?.attention().map(str::to_owned)
    }

    fn reason_to_stay(&self) -> Option<&'static str> {
        let table = self.table.as_ref().filter(|table| table.is_under_way())?;
        Some(if table.round().terms().has(Feature::Resume) {
            phrase!("network-stay-resumable")
        } else {
            phrase!("network-stay")
        })
    }

    fn notation(&self) -> Notation {
        super::written
    }
}
