//! What comes from the peer: its lines, and the end of them.

use std::time::Instant;

use super::{Awaited, Endpoint, Heard, Link, Role, Seat, Standing, Strikes};
use crate::battleship::net::agreement::Dialect;
use crate::battleship::net::control::Control;
use crate::battleship::net::event::{Ending, Event, Fault, Output};
use crate::battleship::net::kde;
use crate::battleship::net::message::Message;
use crate::battleship::net::round::{Shot, Side};
use crate::engine::text::excerpt;
use crate::link::Hangup;
use crate::link::{DialError, Refusal};

/// How many lines may be ignored between two shots.
const IGNORED_LIMIT: u32 = 100;
/// How many times in a row a peer may fire at old cells. One that fires blindly finds the last
/// fresh cell in a hundred tries, on average.
const REPEAT_LIMIT: u32 = 2_000;
/// A crowded host may close a connection before it reads the hello.
const HELLO_TRIES: u32 = 4;
/// A sealed resume that is spoilt on its way is refused too, so one refusal is not believed.
const REFUSALS_BELIEVED: u32 = 3;

impl Endpoint {
    pub(in crate::battleship::net) fn hear(&mut self, line: &str, now: Instant) {
        self.heard = self.heard.max(Heard::Noise);
        self.timers.note_line(now);
        match self.link {
            Link::Down | Link::Ended(_) => {}
            Link::Greeting { awaited, .. } => self.hear_greeting(awaited, line, now),
            Link::Up if self.is_late_greeting(line) => self.hear_late_greeting(line, now),
            Link::Up => {
                if let Err(fault) = self.hear_in_game(line, now) {
                    self.ignore(line, fault);
                }
            }
        }
    }

    /// The connection has closed or failed.
    pub(in crate::battleship::net) fn hung_up(&mut self, hangup: &Hangup, now: Instant) {
        let rest = match hangup {
            Hangup::Closed(rest) => rest,
            Hangup::TooLong => return self.end(Ending::TooLong),
            Hangup::Tampered => {
                self.events.push(Event::Tampered);
                ""
            }
        };
        // With no resending to come, a whole message that lacks only its line ending still counts.
        if self.state.ledger.is_none() && Message::parse(rest).is_ok() {
            self.hear(rest, now);
        }
        let uninvited = self.state.role == Role::Joiner { code: None };
        match self.link {
            Link::Down | Link::Ended(_) => {}
            Link::Up if self.state.ledger.is_some() => self.lose_link(now),
            Link::Greeting { awaited: Awaited::Resumed, .. } => self.link = Link::Down,
            Link::Greeting { awaited: Awaited::Welcome, .. } => self.go_unanswered(),
            _ if self.was_a_stray(rest) => self.unseat(now),
            _ if uninvited && self.heard == Heard::Nothing && rest.is_empty() => self.end(Ending::NeverSpoke),
            _ => self.end(Ending::TheyLeft),
        }
    }

    /// Whether a caller who got an open seat and has gone never spoke the protocol at all.
    fn was_a_stray(&self, rest: &str) -> bool {
        let made_noise =
            self.heard == Heard::Noise || (self.heard == Heard::Nothing && rest.contains(char::is_control));
        matches!(self.state.role, Role::Host { .. }) && self.dialect() == Dialect::Plain && made_noise
    }

    /// A joiner's try at a connection has come to nothing.
    pub(in crate::battleship::net) fn failed_to_dial(&mut self, error: DialError) {
        match (self.standing(), error) {
            (Standing::Waiting, DialError::Socket(error)) => self.end(error.into()),
            (Standing::Waiting, DialError::NobodyThere) => self.end(Ending::NobodyThere),
            (Standing::Waiting, DialError::Refused(why)) => self.end(why.into()),
            (Standing::Waiting, DialError::Broken) => self.go_unanswered(),
            (_, DialError::Refused(Refusal::Token)) => {
                self.doubtful_refusals += 1;
                if self.doubtful_refusals >= REFUSALS_BELIEVED {
                    self.end(Refusal::Token.into());
                }
            }
            _ => {}
        }
    }

    fn go_unanswered(&mut self) {
        self.unanswered_hellos += 1;
        self.link = Link::Down;
        if self.unanswered_hellos >= HELLO_TRIES {
            self.end(Ending::NoWelcome);
        }
    }

    pub(super) fn lose_link(&mut self, now: Instant) {
        self.timers.note_activity(now);
        self.link = Link::Down;
        self.timers.note_loss(now);
        self.events.push(Event::LinkLost);
    }

    fn hear_in_game(&mut self, line: &str, now: Instant) -> Result<(), Fault> {
        if std::mem::replace(&mut self.state.seat, Seat::Taken) != Seat::Taken {
            self.revision += 1;
        }
        let messages = match self.dialect() {
            Dialect::Plain => vec![Message::parse(line)?],
            Dialect::Kde => match kde::Heard::parse(line)? {
                kde::Heard::Game(document) => kde::decode(&document, self.session().round())?,
                // A joiner sends its own options, which do not count.
                kde::Heard::Header | kde::Heard::Options(_) => Vec::new(),
            },
            Dialect::Invited => {
                if let Some(control) = Control::parse(line) {
                    return self.hear_control(&control?);
                }
                if let Some(ledger) = &mut self.state.ledger {
                    ledger.count_heard();
                    self.revision += 1;
                }
                vec![Message::parse(line)?]
            }
        };
        messages.into_iter().try_for_each(|message| self.hear_message(message, now))
    }

    fn hear_message(&mut self, message: Message, now: Instant) -> Result<(), Fault> {
        let mut out = Output::default();
        self.heard = Heard::Sense;
        self.state.session.hear(message, &mut out)?;
        self.timers.note_activity(now);
        for event in &out.events {
            match event {
                Event::Shot(Shot { report: Some(_), .. }) => self.strikes = Strikes::default(),
                Event::Shot(Shot { by: Side::Them, .. }) => self.strikes.repeats += 1,
                // The peer may be waiting for nothing but our word that its reveal came.
                Event::Honesty(_) => self.timers.hasten_ping(now),
                _ => {}
            }
        }
        self.emit(out, now);
        if self.strikes.repeats >= REPEAT_LIMIT {
            self.end(Ending::Stuck);
        }
        Ok(())
    }

    fn hear_control(&mut self, control: &Control) -> Result<(), Fault> {
        match (control, &mut self.state.ledger) {
            (Control::Bye, _) => self.end(Ending::TheyLeft),
            (&Control::Ping { heard }, Some(ledger)) => {
                if ledger.acknowledge(heard).is_err() {
                    self.end(Ending::Disagreement);
                }
            }
            _ => return Err(Fault::NotAgreed),
        }
        Ok(())
    }

    fn ignore(&mut self, line: &str, fault: Fault) {
        self.strikes.ignored += 1;
        if self.strikes.ignored >= IGNORED_LIMIT {
            self.end(Ending::Flood);
        } else {
            self.events.push(Event::Ignored { line: excerpt(line, 40), fault });
        }
    }
}
