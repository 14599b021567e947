//! A network game on the stage: its latest state, its news and its boards.

use egui::Ui;

use super::worker::{Snapshot, Update, Worker};
use crate::battleship::net::{Action, Ending, Event, Outcome, Round, Side, Standing, Turn};
use crate::battleship::view::battle::{self, Battle, BattleView};
use crate::ui::motion::Once;
use crate::ui::{Cue, Desk, paint};

/// How many sentences of news, and how many warnings, are kept.
const LATEST: usize = 3;

pub(super) struct Match {
    pub(super) worker: Worker,
    pub(super) game: Snapshot,
    /// Whether an opponent has ever had the seat.
    pub(super) has_met: bool,
    /// What has happened since the player last did something, oldest first.
    news: Vec<String>,
    /// What the opponent's program did wrong.
    pub(super) warnings: Vec<String>,
    /// What the player has missed while looking elsewhere.
    unseen: Option<&'static str>,
    refusal: Option<String>,
    is_fresh: bool,
    /// The remark being typed.
    pub(super) remark: String,
    battle: BattleView,
    /// The last frame in which the game was on the screen.
    shown_in: u64,
    celebration: Once,
}

impl Match {
    pub(super) fn new(worker: Worker, game: Snapshot) -> Self {
        Self {
            worker,
            has_met: game.standing != Standing::Waiting,
            game,
            news: Vec::new(),
            warnings: Vec::new(),
            unseen: None,
            refusal: None,
            is_fresh: true,
            remark: String::new(),
            battle: BattleView::default(),
            shown_in: 0,
            celebration: Once::default(),
        }
    }

    pub(super) fn round(&self) -> &Round {
        self.game.session.round()
    }

    pub(super) fn ending(&self) -> Option<&Ending> {
        if let Standing::Ended(ending) = &self.game.standing { Some(ending) } else { None }
    }

    /// Whether leaving would break off a game.
    pub(super) fn is_under_way(&self) -> bool {
        matches!(self.game.standing, Standing::Connected | Standing::Reconnecting)
            && self.round().outcome().is_none()
    }

    pub(super) fn opponent(&self) -> String {
        self.game.session.their_name().unwrap_or_else(|| "Opponent".to_owned())
    }

    pub(super) fn act(&mut self, action: Action) {
        self.news.clear();
        self.worker.act(action);
    }

    pub(super) fn take_in(&mut self, Update { snapshot, events }: Update, desk: &Desk) {
        let is_behind =
            !desk.ctx.input(|input| input.focused) || self.shown_in + 1 < desk.ctx.cumulative_frame_nr();
        let was_our_shot = self.round().turn() == Turn::OurShot;
        (self.game, self.is_fresh) = (snapshot, true);
        if is_behind && !was_our_shot && self.round().turn() == Turn::OurShot {
            desk.play(Cue::YourTurn);
        }
        for event in events {
            match &event {
                Event::Objection(objection) => self.refusal = Some(objection.to_string()),
                Event::Ignored { .. } | Event::Impossible | Event::NotStored(_) => {
                    keep(&mut self.warnings, &event)
                }
                Event::Connected(_) => self.has_met = true,
                Event::Unseated => self.has_met = false,
                Event::Chat(remark) if remark.by == Side::Them => {
                    self.unseen = Some("New message");
                    if is_behind {
                        desk.play(Cue::Chat);
                    }
                }
                Event::RematchAsked(Side::Them) => self.unseen = Some("Rematch?"),
                Event::Over(outcome) => {
                    self.unseen = Some("Game over");
                    if outcome.winner() == Some(Side::Us) {
                        self.celebration = Once::start(&desk.ctx);
                        desk.play(Cue::Win);
                    }
                }
                Event::NewGame { .. } => (self.warnings, self.battle) = Default::default(),
                Event::Ended(_) => self.unseen = self.unseen.or(Some("Connection closed")),
                _ => {}
            }
            match event {
                // The status line says these for as long as they hold.
                Event::Over(_) | Event::Ended(_) | Event::LinkLost | Event::Honesty(_) => self.news.clear(),
                Event::Objection(_) | Event::Named(_) => {}
                other => keep(&mut self.news, &other),
            }
        }
    }

    /// The player is looking, so the status line is ours to speak in.
    pub(super) fn catch_up(&mut self, desk: &mut Desk) {
        (self.unseen, self.shown_in) = (None, desk.ctx.cumulative_frame_nr());
        if std::mem::take(&mut self.is_fresh) {
            desk.hush();
            desk.ctx.request_repaint();
        }
        self.refusal.take().into_iter().for_each(|refusal| desk.refuse(refusal));
    }

    pub(super) fn attention(&self) -> Option<&'static str> {
        match (&self.game.standing, self.round().turn()) {
            (Standing::Connected, Turn::OurShot) => Some("Your turn"),
            (Standing::Connected, Turn::OurFleet) => Some("Place your ships"),
            _ => self.unseen,
        }
    }

    pub(super) fn status(&self) -> String {
        let (news, round) = (self.news.join(" "), self.round());
        let situation = match (&self.game.standing, round.turn()) {
            (standing, Turn::Over(outcome)) => {
                let verdict = round.verdict().map(|verdict| format!(" {verdict}.")).unwrap_or_default();
                let left =
                    if *standing == Standing::Ended(Ending::TheyLeft) { " The opponent left." } else { "" };
                return format!("{outcome}{verdict}{left} {news}").trim_end().to_owned();
            }
            (Standing::Ended(ending), _) => ending.to_string(),
            (Standing::Reconnecting, _) => Event::LinkLost.to_string(),
            (Standing::Waiting, _) if self.worker.invitations.is_empty() => "Connecting.".to_owned(),
            (Standing::Waiting, _) => "Send your friend the invitation. Waiting for an opponent.".to_owned(),
            (Standing::Connected, turn) => turn.to_string(),
        };
        format!("{news} {situation}").trim_start().to_owned()
    }

    pub(super) fn show_battle(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let name = self.game.session.their_name();
        let waiting = format!("Waiting for {}", name.as_deref().unwrap_or("the opponent"));
        let turn = match (&self.game.standing, self.round().turn()) {
            (_, Turn::Over(Outcome::Won | Outcome::TheyGaveUp)) => battle::Turn::Over("You won"),
            (_, Turn::Over(Outcome::Lost | Outcome::GaveUp)) => battle::Turn::Over("You lost"),
            (_, Turn::Over(Outcome::BothGaveUp)) => battle::Turn::Over("Nobody won"),
            (Standing::Ended(Ending::TheyLeft), _) => battle::Turn::Over("The opponent left"),
            (Standing::Ended(_), _) => battle::Turn::Over("The connection is closed"),
            (Standing::Waiting, _) => battle::Turn::Waiting("Waiting for an opponent"),
            (Standing::Reconnecting, _) => battle::Turn::Waiting("Reconnecting"),
            (Standing::Connected, Turn::OurShot) => battle::Turn::Mine,
            (Standing::Connected, Turn::TheirFleet) => {
                battle::Turn::Waiting("The other fleet is being placed")
            }
            (Standing::Connected, _) => battle::Turn::Waiting(&waiting),
        };
        let (own, enemy) = self.round().seas();
        let title = name.map_or("Enemy waters".to_owned(), |name| format!("{name}'s waters"));
        let mut battle = Battle::new(("Your fleet", &own), (&title, &enemy), turn);
        if let Turn::TheirAnswer(cell) = self.round().turn() {
            battle.awaited = Some(cell);
        }
        if let Some(cell) = self.battle.show(ui, desk, &battle) {
            self.act(Action::Fire(cell));
        }
        paint::celebrate(ui, &self.celebration);
    }
}

fn keep(latest: &mut Vec<String>, event: &Event) {
    latest.push(event.to_string());
    latest.drain(..latest.len().saturating_sub(LATEST));
}
