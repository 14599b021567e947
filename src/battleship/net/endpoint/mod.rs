//! One end of a game, with no socket and no clock: lines, actions and the time go in, and lines
//! and events come out.

mod hearing;
mod seating;
mod timers;

use std::time::{Duration, Instant};

use super::agreement::{Agreement, Dialect, Feature, Features};
use super::control::Control;
use super::event::{Ending, Event, Objection, Output};
use super::kde;
use super::round::{Outcome, Side};
use super::session::{Action, Session};
use crate::battleship::{FleetRules, Player, Sinkings, Terms, Turns};
use crate::link::Ledger;
use crate::link::Privacy;
use crate::link::Secret;
pub(super) use timers::REVEAL_PATIENCE;
use timers::Timers;

/// How many fresh cells in a row a peer may call REPEAT.
const FALSE_REPEAT_LIMIT: usize = 5;

/// What this side would like, for the other to take or leave.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub(crate) name: String,
    /// A joiner's count only until the host's are known.
    pub(crate) rules: FleetRules,
    /// For a game by invitation.
    pub(crate) features: Features,
    /// For a plain peer, which cannot be asked.
    pub(crate) plain_sinkings: Sinkings,
    /// Who fires first, where that is ours to say.
    pub(crate) opener: Side,
    /// A host's choice. A plain peer cannot be asked, and so plays by it only on the console.
    pub(crate) turns: Turns,
}

impl Offer {
    /// With every feature. We are the first player.
    pub(crate) fn new(name: String, Terms { rules, sinkings, turns, opener }: Terms) -> Self {
        let opener = if opener == Player::First { Side::Us } else { Side::Them };
        let wanted = |&feature: &Feature| feature != Feature::Sinkings || sinkings == Sinkings::Announced;
        let features = Feature::ALL.into_iter().filter(wanted).collect();
        Self { name, rules, features, plain_sinkings: Sinkings::Silent, opener, turns }
    }

    /// The features that a host and a joiner with `theirs` play by.
    fn agreed_with(&self, theirs: &Features) -> Features {
        let unwanted =
            Turns::ALL.iter().copied().filter(|turns| *turns != self.turns).filter_map(Feature::of);
        &(&self.features & theirs) - &unwanted.collect()
    }

    /// The terms to place ships by while there is no opponent. Under them, placing sends nothing.
    fn interim_terms(&self) -> Agreement {
        let features = self.agreed_with(&Features::from([Feature::Sinkings, Feature::Again, Feature::Salvo]));
        Agreement { dialect: Dialect::Plain, rules: self.rules, features, privacy: Privacy::Plain }
    }
}

/// Whom a host seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guests {
    InvitedOnly,
    Anyone,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Role {
    Host { code: Secret, token: Secret, guests: Guests },
    Joiner { code: Option<Secret> },
    Console,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seat {
    Empty,
    /// A `welcome` went out and nothing has come back, so the joiner may not have its token.
    Offered,
    Taken,
    /// We have left while the link was down, and the opponent has yet to hear it.
    Left,
}

/// All that must outlast a restart.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub(super) role: Role,
    pub(super) offer: Offer,
    pub(super) seat: Seat,
    pub(super) session: Session,
    /// Only a game that can be resumed has one.
    pub(super) ledger: Option<Ledger>,
}

/// What a joiner listens for on a new connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Awaited {
    Welcome,
    Resumed,
    /// Whatever tells a plain host from KDE Naval Battle.
    FirstWord,
    KdeOptions,
}

#[derive(Clone, Debug, PartialEq)]
enum Link {
    Down,
    Greeting { awaited: Awaited, until: Instant },
    Up,
    Ended(Ending),
}

/// How the connection stands, for the player.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Standing {
    Waiting,
    Connected,
    Reconnecting,
    /// The player has left, and the opponent is still to be told.
    Parting,
    Ended(Ending),
}

/// Counts of what a peer does wrong, since the last real shot.
#[derive(Debug, Default)]
struct Strikes {
    ignored: u32,
    repeats: u32,
}

/// The best that the peer has said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Heard {
    Nothing,
    Noise,
    Sense,
}

#[derive(Debug)]
pub(crate) struct Endpoint {
    state: State,
    link: Link,
    timers: Timers,
    strikes: Strikes,
    /// Connections that closed before the host's `welcome`.
    unanswered_hellos: u32,
    /// Refusals to resume that might not be the host's own, since the last connection.
    doubtful_refusals: u32,
    heard: Heard,
    /// Who can read the present connection.
    privacy: Privacy,
    /// Grows with every change to `state`.
    revision: u64,
    lines: Vec<String>,
    events: Vec<Event>,
}

impl Endpoint {
    pub(super) fn new(role: Role, offer: Offer, now: Instant) -> Self {
        let session = Session::new(offer.interim_terms(), offer.opener);
        Self::restore(State { role, offer, seat: Seat::Empty, session, ledger: None }, now)
    }

    pub(super) fn restore(state: State, now: Instant) -> Self {
        Self {
            state,
            link: Link::Down,
            timers: Timers::new(now),
            strikes: Strikes::default(),
            unanswered_hellos: 0,
            doubtful_refusals: 0,
            heard: Heard::Nothing,
            privacy: Privacy::Plain,
            revision: 0,
            lines: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Gives up on a lost link after `patience`, and not only when the player leaves.
    pub(super) fn limit_patience(&mut self, patience: Duration) {
        self.timers.patience = Some(patience);
    }

    pub(crate) fn session(&self) -> &Session {
        &self.state.session
    }

    pub(crate) fn standing(&self) -> Standing {
        match (&self.link, self.state.seat) {
            (Link::Ended(ending), _) => Standing::Ended(ending.clone()),
            (Link::Up, _) => Standing::Connected,
            (_, Seat::Empty) => Standing::Waiting,
            (_, Seat::Left) => Standing::Parting,
            _ => Standing::Reconnecting,
        }
    }

    /// Whether the game is over and neither side has anything more to learn about it.
    pub(crate) fn is_settled(&self) -> bool {
        let delivered = self.state.ledger.as_ref().is_none_or(|ledger| ledger.backlog().len() == 0);
        self.session().round().verdict().is_some() && (delivered || matches!(self.link, Link::Ended(_)))
    }

    /// The code of a host's invitation.
    pub(super) fn code(&self) -> Option<&Secret> {
        if let Role::Host { code, .. } = &self.state.role { Some(code) } else { None }
    }

    pub(super) fn state(&self) -> &State {
        &self.state
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// What to store before any line is sent, if this game can be resumed.
    pub(super) fn resumable_state(&self) -> Option<&State> {
        let abandoned = matches!(&self.link, Link::Ended(ending) if *ending != Ending::OutOfPatience);
        (self.state.ledger.is_some() && !abandoned).then_some(&self.state)
    }

    /// Whether the present connection is still wanted, once the lines to send are sent.
    pub(super) fn is_linked(&self) -> bool {
        matches!(self.link, Link::Up | Link::Greeting { .. })
    }

    pub(super) fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Does what the local player asks, or gives out an [`Event::Objection`].
    pub(super) fn act(&mut self, action: Action, now: Instant) {
        let mut out = Output::default();
        if !matches!(action, Action::Chat(_)) {
            self.timers.note_activity(now);
        }
        let is_away = self.standing() == Standing::Reconnecting;
        let session = &mut self.state.session;
        let done = match action {
            Action::Part if is_away => {
                self.state.seat = Seat::Left;
                return self.give_up_on_reveal();
            }
            Action::Leave | Action::Part => return self.end(Ending::Left),
            _ if matches!(self.link, Link::Ended(_)) => Err(Objection::Ended),
            Action::Place(fleet, salt) => session.round_mut().place(fleet, salt, &mut out),
            _ if self.state.seat == Seat::Empty => Err(Objection::NoOpponent),
            Action::Fire(cell) => session.round_mut().fire(cell, &mut out),
            Action::GiveUp => session.round_mut().give_up(&mut out),
            Action::Chat(text) => session.say(&text, &mut out),
            Action::Rematch => session.ask_for_rematch(&mut out),
        };
        match done {
            Ok(()) => self.emit(out, now),
            Err(objection) => self.events.push(Event::Objection(objection)),
        }
    }

    /// Ends the connection for good.
    pub(super) fn end(&mut self, ending: Ending) {
        if matches!(self.link, Link::Ended(_)) {
            return;
        }
        if self.link == Link::Up && self.dialect() == Dialect::Invited && ending != Ending::TheyLeft {
            self.send_control(&Control::Bye);
        }
        self.give_up_on_reveal();
        self.events.push(Event::Ended(ending.clone()));
        self.link = Link::Ended(ending);
    }

    fn give_up_on_reveal(&mut self) {
        let mut out = Output::default();
        self.state.session.round_mut().leave_unverified(&mut out);
        self.revision += 1;
        self.events.append(&mut out.events);
    }

    fn dialect(&self) -> Dialect {
        self.session().terms().dialect
    }

    fn send_control(&mut self, control: &Control) {
        self.lines.push(control.to_string());
    }

    /// Spells out what a step of the session gave, and stops a game that cannot go on.
    fn emit(&mut self, mut out: Output, now: Instant) {
        self.revision += 1;
        self.events.append(&mut out.events);
        for message in &out.messages {
            let line = match self.dialect() {
                Dialect::Kde => kde::encode(message, self.session().round(), &self.state.offer.name),
                Dialect::Plain | Dialect::Invited => message.line(),
            };
            let Some(line) = line else { continue };
            self.state.ledger.iter_mut().for_each(|ledger| ledger.keep(line.clone()));
            self.lines.extend((self.link == Link::Up).then_some(line));
        }
        let round = self.state.session.round();
        self.timers.note_game(round.outcome().is_some(), now);
        let ending = match (round.outcome(), self.dialect()) {
            (Some(_), Dialect::Plain) | (Some(Outcome::GaveUp), Dialect::Kde) => Ending::Finished,
            _ if round.is_exhausted() => Ending::Exhausted,
            _ if round.disputed().count() >= FALSE_REPEAT_LIMIT => Ending::Repeats,
            _ if self.state.ledger.as_ref().is_some_and(Ledger::is_overflowing) => Ending::Flood,
            _ => return,
        };
        self.end(ending);
    }
}
