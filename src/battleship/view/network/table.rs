//! A network game on the stage: its latest state, its news and its boards.

use std::time::Duration;

use egui::Ui;

use super::worker::{Snapshot, Update, Worker};
use crate::battleship::Turns;
use crate::battleship::battle::Shot;
use crate::battleship::duel::Rivals;
use crate::battleship::net::{self, Action, Ending, Event, Objection, Outcome, Round, Side, Standing, Turn};
use crate::battleship::text::{Shooter, narrate_salvos};
use crate::battleship::view::battle::{self, Battle, BattleView};
use crate::battleship::view::fetched::Fetched;
use crate::engine::library::GameKey;
use crate::link::{Digits, Refusal, Venue, Visitor};
use crate::ui::motion::Once;
use crate::ui::{Cue, Desk, paint};
use crate::words::{phrase, words};

/// How many sentences of news, and how many warnings, are kept.
const LATEST: usize = 3;

/// What can happen while the player is looking elsewhere.
#[derive(Clone, Copy)]
enum Unseen {
    Remark,
    Rematch,
    Result,
    Ending,
}

impl Unseen {
    fn call(self) -> &'static str {
        match self {
            Self::Remark => phrase!("network-new-message"),
            Self::Rematch => phrase!("network-rematch-asked"),
            Self::Result => phrase!("result-over"),
            Self::Ending => phrase!("network-closed"),
        }
    }
}

pub(super) struct Match {
    pub(super) worker: Worker,
    pub(super) game: Snapshot,
    /// Whether an opponent has ever had the seat.
    pub(super) has_met: bool,
    /// Who waits for this host's answer.
    pub(super) visitor: Option<Visitor>,
    /// What this joiner shows while it waits for the host's.
    pub(super) digits: Option<Digits>,
    /// How long the opponent has been waited for, once that is long.
    pub(super) silence: Option<Duration>,
    /// The finished game's place in the library.
    pub(super) kept: Option<GameKey>,
    pub(super) rivals: Fetched<Rivals>,
    /// What has happened since the player last did something, oldest first.
    news: Vec<Event>,
    /// The shots among them, if they are told by the salvo.
    salvos: Vec<Shot>,
    /// What the opponent's program did wrong.
    pub(super) warnings: Vec<Event>,
    /// What the player has missed while looking elsewhere.
    unseen: Option<Unseen>,
    refusal: Option<Objection>,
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
            visitor: None,
            digits: None,
            silence: None,
            kept: None,
            rivals: Fetched::default(),
            news: Vec::new(),
            salvos: Vec::new(),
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
        self.game.session.their_name().unwrap_or_else(|| words!("duel-unnamed-opponent"))
    }

    pub(super) fn their_waters(&self) -> String {
        match self.game.session.their_name() {
            Some(player) => words!("duel-waters-of", player),
            None => words!("battleship-enemy-waters"),
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.forget_news();
        self.worker.act(action);
    }

    fn forget_news(&mut self) {
        (self.news, self.salvos) = Default::default();
    }

    pub(super) fn take_in(&mut self, Update { snapshot, events, kept }: Update, desk: &Desk) {
        let is_behind =
            !desk.ctx.input(|input| input.focused) || self.shown_in + 1 < desk.ctx.cumulative_frame_nr();
        let was_our_shot = self.round().turn() == Turn::OurShot;
        (self.game, self.is_fresh) = (snapshot, true);
        if is_behind && !was_our_shot && self.round().turn() == Turn::OurShot {
            desk.play(Cue::YourTurn);
        }
        for event in events {
            if !matches!(&event, Event::Chat(remark) if remark.by == Side::Us) {
                self.silence = None;
            }
            match &event {
                Event::Silent(time) => self.silence = Some(*time),
                Event::Knocking(digits) => self.digits = Some(*digits),
                Event::Knock(visitor) => {
                    self.visitor = visitor.clone();
                    if visitor.is_some() {
                        desk.play(Cue::Chat);
                    }
                }
                Event::Objection(objection) => self.refusal = Some(objection.clone()),
                Event::Ignored { .. }
                | Event::Impossible
                | Event::NotStored(_)
                | Event::Unannounced
                | Event::Tampered
                | Event::TurnedAway(_) => keep(&mut self.warnings, &event),
                Event::Connected(_) => {
                    (self.has_met, self.visitor) = (true, None);
                    self.warnings.clear();
                }
                Event::Unseated => self.has_met = false,
                Event::Chat(remark) if remark.by == Side::Them => {
                    self.unseen = Some(Unseen::Remark);
                    if is_behind {
                        desk.play(Cue::Chat);
                    }
                }
                Event::RematchAsked(Side::Them) => self.unseen = Some(Unseen::Rematch),
                Event::Over(outcome) => {
                    self.unseen = Some(Unseen::Result);
                    if outcome.winner() == Some(Side::Us) {
                        self.celebration = Once::start(&desk.ctx);
                        desk.play(Cue::Win);
                    }
                }
                Event::NewGame { .. } => (self.warnings, self.battle, self.kept) = Default::default(),
                Event::Ended(_) => self.unseen = self.unseen.or(Some(Unseen::Ending)),
                _ => {}
            }
            match event {
                // The status line says these for as long as they hold.
                Event::Over(_) | Event::Ended(_) | Event::LinkLost | Event::Honesty(_) => self.forget_news(),
                Event::Knock(_) | Event::Knocking(_) => self.forget_news(),
                Event::Connected(_) => self.news = vec![event],
                Event::Shot(net::Shot { by, cell, report: Some(report) })
                    if self.round().terms().turns() == Turns::Salvo =>
                {
                    self.salvos.push(Shot { by: by.into(), cell, report });
                }
                Event::Objection(_) | Event::Named(_) | Event::Silent(_) => {}
                other => keep(&mut self.news, &other),
            }
        }
        if kept.is_some() {
            self.kept = kept.filter(|_| self.round().outcome().is_some());
            self.rivals.refresh(desk);
        }
    }

    /// Why the connection is over, with the opponent's name where it has left.
    pub(super) fn ending_told(&self) -> Option<String> {
        Some(match (self.ending()?, self.game.session.their_name()) {
            (Ending::TheyLeft | Ending::Refused(Refusal::Token), Some(name)) => {
                words!("network-named-left", name)
            }
            (ending, _) => ending.to_string(),
        })
    }

    /// The player is looking, so the status line is ours to speak in.
    pub(super) fn catch_up(&mut self, desk: &mut Desk) {
        (self.unseen, self.shown_in) = (None, desk.ctx.cumulative_frame_nr());
        if std::mem::take(&mut self.is_fresh) {
            desk.hush();
            desk.ctx.request_repaint();
        }
        if let Some(refusal) = self.refusal.take() {
            desk.refuse(refusal);
        }
    }

    pub(super) fn attention(&self) -> Option<&'static str> {
        match (&self.game.standing, self.round().turn()) {
            _ if self.visitor.is_some() => Some(phrase!("network-someone-asks")),
            (Standing::Connected, Turn::OurShot) => Some(phrase!("network-your-turn")),
            (Standing::Connected, Turn::OurFleet) => Some(phrase!("network-place-your-ships")),
            _ => self.unseen.map(Unseen::call),
        }
    }

    /// The news and then whose turn it is, so that a screen reader says both at once.
    pub(super) fn status(&self) -> String {
        let (name, round) = (self.game.session.their_name(), self.round());
        let salvos = narrate_salvos(
            &self.salvos,
            [Shooter::You, name.as_deref().map_or(Shooter::They, Shooter::Named)],
        );
        let news = sentences(self.news.iter().map(headline).chain([salvos]));
        let situation = match (&self.game.standing, round.turn()) {
            (standing, Turn::Over(outcome)) => {
                let verdict = round
                    .verdict()
                    .map(|verdict| words!("network-status-verdict", verdict = verdict.to_string()));
                let left = self.ending_told().filter(|_| *standing == Standing::Ended(Ending::TheyLeft));
                let since = left.unwrap_or(news);
                let is_by_a_shot = matches!(outcome, Outcome::Won | Outcome::Lost) && since.is_empty();
                let shot = round.shots().last().filter(|_| is_by_a_shot).map(ToString::to_string);
                return sentences(
                    [shot, Some(outcome.to_string()), verdict, Some(since)].into_iter().flatten(),
                );
            }
            (Standing::Ended(_) | Standing::Parting, _) => self.ending_told().unwrap_or_default(),
            (Standing::Reconnecting, _) => Event::LinkLost.to_string(),
            (Standing::Waiting, _) => match (&self.visitor, self.digits, &self.worker.venue) {
                (Some(_), ..) => Event::Knock(self.visitor.clone()).to_string(),
                (_, Some(digits), _) => Event::Knocking(digits).to_string(),
                (.., Some(Venue::Announced(_))) => words!("network-status-listed"),
                (.., Some(Venue::RelayHost { code, .. })) => {
                    words!("network-status-code", code = code.to_string())
                }
                (.., Some(Venue::Host(_))) => words!("network-status-invitation"),
                (.., Some(Venue::RelayJoin { code, .. })) => {
                    words!("network-status-seeking", code = code.to_string())
                }
                _ => words!("network-status-connecting"),
            },
            (Standing::Connected, Turn::OurShot) if round.volley(Side::Us) > 1 => {
                words!("battleship-your-salvo", due = round.volley(Side::Us))
            }
            (Standing::Connected, turn) => turn.to_string(),
        };
        let silence = self.silence.map(|time| Event::Silent(time).to_string()).unwrap_or_default();
        sentences([news, situation, silence])
    }

    pub(super) fn show_battle(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (name, round) = (self.game.session.their_name(), self.game.session.round());
        let waiting = name
            .as_ref()
            .map_or_else(|| words!("network-waiting"), |name| words!("network-waiting-for", name));
        let turn = match (&self.game.standing, round.turn()) {
            (_, Turn::Over(Outcome::Won | Outcome::TheyGaveUp)) => {
                battle::Turn::Over(phrase!("battleship-banner-won"))
            }
            (_, Turn::Over(Outcome::Lost | Outcome::GaveUp)) => {
                battle::Turn::Over(phrase!("battleship-banner-beaten"))
            }
            (_, Turn::Over(Outcome::BothGaveUp)) => battle::Turn::Over(phrase!("network-nobody-won")),
            (Standing::Ended(Ending::TheyLeft), _) => battle::Turn::Over(phrase!("network-they-left")),
            (Standing::Ended(_) | Standing::Parting, _) => battle::Turn::Over(phrase!("network-closed")),
            (Standing::Waiting, _) => battle::Turn::Waiting(phrase!("network-no-opponent-yet")),
            (Standing::Reconnecting, _) => battle::Turn::Waiting(phrase!("network-reconnecting")),
            (Standing::Connected, Turn::OurShot) => battle::Turn::Mine,
            (Standing::Connected, Turn::TheirFleet) => battle::Turn::Waiting(phrase!("network-other-fleet")),
            (Standing::Connected, _) => battle::Turn::Waiting(&waiting),
        };
        let (own, enemy) = round.seas();
        let title = self.their_waters();
        let mut battle = Battle::new((phrase!("battleship-own-fleet"), &own), (&title, &enemy), turn);
        battle.awaited = round.aimed();
        battle.due = round.volley(Side::Us).saturating_sub(round.aimed().len());
        if let Some(volley) = self.battle.show(ui, desk, &battle) {
            volley.iter().for_each(|cell| self.act(Action::Fire(cell)));
        }
        paint::celebrate(ui, &self.celebration);
    }
}

fn headline(event: &Event) -> String {
    match event {
        // The side panel has the rest of what it says.
        Event::Connected(_) => words!("network-status-connected"),
        other => other.to_string(),
    }
}

fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ")
}

/// A remark that is made twice is kept twice, or the second would go unheard.
fn keep(latest: &mut Vec<Event>, event: &Event) {
    latest.retain(|earlier| earlier != event || matches!(event, Event::Chat(_)));
    latest.push(event.clone());
    latest.drain(..latest.len().saturating_sub(LATEST));
}
