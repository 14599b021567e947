//! Hosting, joining and playing over a network.

mod lobby;
mod side;
mod table;
#[cfg(test)]
mod tests;
mod worker;

use egui::Ui;

use super::placing::{Placed, PlacingView};
use crate::battleship::net::{self, Action, Driver, Ending, Feature, Plan, Shelf, Turn};
use crate::battleship::text::narrate_edit;
use crate::battleship::{Edit, FleetRules, Placing};
use crate::engine::LoadError;
use crate::engine::library::{OpenError, Opening};
use crate::engine::session::Denial;
use crate::ui::dialog::{self, Answer};
use crate::ui::layout::{self, Surface};
use crate::ui::widgets::Notation;
use crate::ui::{Command, Desk, Offer, Panel};
use lobby::Lobby;
use table::Match;
use worker::{Snapshot, Worker};

pub(crate) struct NetworkPanel {
    lobby: Lobby,
    /// `None` in the lobby.
    table: Option<Match>,
    /// The fleet being placed. It outlasts a failed or cancelled connection.
    placing: Placing,
    /// Whether Ready was pressed before there was a table to tell.
    is_ready: bool,
    view: PlacingView,
    asks_to_leave: bool,
}

impl NetworkPanel {
    /// Takes up an unfinished game, if there is one.
    pub(crate) fn new(desk: &mut Desk) -> Self {
        let lobby = Lobby::new();
        let placing = Placing::new(lobby.rules);
        let mut panel = Self {
            lobby,
            table: None,
            placing,
            is_ready: false,
            view: PlacingView::default(),
            asks_to_leave: false,
        };
        let resumed = Driver::resume_latest(&shelf(desk));
        if let Err(trouble) =
            resumed.and_then(|driver| driver.map_or(Ok(()), |driver| panel.sit(driver, desk)))
        {
            desk.alert("Network game", trouble);
        }
        panel
    }

    /// Whether a game is being waited for, played or looked back on.
    fn is_active(&self) -> bool {
        self.table.is_some()
    }

    fn sit(&mut self, driver: Driver, desk: &Desk) -> Result<(), String> {
        let game = Snapshot::of(&driver);
        let worker =
            Worker::spawn(driver, &desk.waker).map_err(|error| format!("The game cannot start: {error}."))?;
        self.table = Some(Match::new(worker, game));
        self.lobby.trouble = None;
        Ok(())
    }

    fn call(&mut self, plan: &Plan, desk: &Desk) -> Result<(), String> {
        let offer = net::Offer::new(desk.settings.player_name.clone(), self.lobby.rules, self.lobby.sinkings);
        let mut driver = Driver::open(plan, offer, &shelf(desk)).map_err(|error| error.to_string())?;
        if let (true, Ok(fleet)) = (self.is_ready, self.placing.fleet()) {
            driver.act(Action::place(fleet));
        }
        self.sit(driver, desk)
    }

    /// Empties the board if the rules are no longer those that its ships were placed by.
    fn keep_to(&mut self, rules: FleetRules) {
        if *self.placing.rules() != rules {
            let placed = self.placing.fleet();
            (self.placing, self.is_ready) = (Placing::new(rules), false);
            // The same ships may well be legal under another rule about touching.
            let _ = placed.and_then(|fleet| self.placing.apply(&Edit::Arrange(fleet)));
        }
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(table) = self.table.as_mut().filter(|table| table.round().turn() != Turn::OurFleet) {
            return table.show_battle(ui, desk);
        }
        self.keep_to(self.table.as_ref().map_or(self.lobby.rules, |table| table.round().terms().rules));
        let live = self.table.as_ref().is_none_or(|table| table.ending().is_none());
        match (self.view.show(ui, desk, &self.placing, live), &mut self.table) {
            (Some(Placed::Edit(edit)), _) => match self.placing.apply(&edit) {
                Ok(()) => {
                    self.is_ready = false;
                    desk.say(narrate_edit(&edit));
                }
                Err(refusal) => desk.refuse(refusal),
            },
            (Some(Placed::Ready), Some(table)) => {
                self.placing.fleet().into_iter().for_each(|fleet| table.act(Action::place(fleet)));
            }
            (Some(Placed::Ready), None) => {
                self.is_ready = true;
                desk.say(self.status());
            }
            (None, _) => {}
        }
    }

    fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(table) = &mut self.table {
            return side::show(table, ui, desk);
        }
        let Some(plan) = self.lobby.show(ui, desk) else { return };
        self.lobby.trouble = plan.and_then(|plan| self.call(&plan, desk)).err();
        desk.hush();
        desk.ctx.request_repaint();
    }

    fn leave(&mut self) {
        match &mut self.table {
            Some(table) if table.ending().is_none() => table.act(Action::Leave),
            _ => self.back_to_lobby(),
        }
    }

    /// A fleet that has been fired at is no secret any more, and is not kept.
    fn back_to_lobby(&mut self) {
        if self.table.take().is_some_and(|table| !table.round().shots().is_empty()) {
            self.placing = Placing::new(self.lobby.rules);
        }
        self.is_ready = false;
    }
}

fn shelf(desk: &Desk) -> Shelf {
    Shelf::new(desk.keeper.data(), "window")
}

impl Panel for NetworkPanel {
    fn poll(&mut self, desk: &mut Desk) {
        let Some(table) = &mut self.table else { return };
        let Some(update) = table.worker.take() else { return };
        if update.snapshot.session.game_number() != table.game.session.game_number() {
            self.placing = Placing::new(*self.placing.rules());
        }
        table.take_in(update, desk);
        match table.ending() {
            Some(Ending::Left) => self.back_to_lobby(),
            Some(ending) if !table.has_met || *ending == Ending::NeverSpoke => {
                self.lobby.trouble = Some(ending.to_string());
                self.table = None;
            }
            _ => {}
        }
    }

    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.table.iter_mut().for_each(|table| table.catch_up(desk));
        if self.asks_to_leave {
            let text = "The game ends for both of you, and cannot be resumed.";
            let answer = dialog::confirm(ui.ctx(), "Leave this game?", text, "Leave the game");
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
            Command::New => Offer::when(self.is_active(), "Choose Host or Join at the side."),
            Command::GiveUp => Offer::when(
                self.table.as_ref().is_some_and(fighting),
                "You can give up in battle, between shots.",
            ),
            Command::Undo | Command::Redo | Command::Restart => Offer::No(Denial::MoveStands.words()),
            Command::Hint => Offer::No(Denial::CoachTakesNoSide.words()),
            Command::Save => Offer::No("A game by invitation is kept by itself after every move."),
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
            (None, None) if self.is_ready => "Your fleet is ready. Now host a game, or join one.".to_owned(),
            (None, None) => "Host a game, or join one. You can place your ships before or after.".to_owned(),
        }
    }

    fn open(&mut self, _: &Opening, _: &mut Desk) -> Result<(), OpenError> {
        Err(LoadError::NotOurs.into())
    }

    fn progress(&self) -> Option<String> {
        let table = self.table.as_ref().filter(|table| table.ending().is_none())?;
        Some(match table.game.session.their_name() {
            _ if !table.has_met => "Waiting for an opponent".to_owned(),
            Some(name) => format!("Playing {name}"),
            None => "A network game".to_owned(),
        })
    }

    fn attention(&self) -> Option<String> {
        self.table.as_ref()?.attention().map(str::to_owned)
    }

    fn reason_to_stay(&self) -> Option<&'static str> {
        let table = self.table.as_ref().filter(|table| table.is_under_way())?;
        Some(if table.round().terms().has(Feature::Resume) {
            "A network game is under way. It goes on when you open Parlour again, if your opponent waits."
        } else {
            "A network game is under way, and closing the window ends it."
        })
    }

    fn notation(&self) -> Notation {
        super::written
    }
}
