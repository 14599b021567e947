//! What comes from the peer: its lines, and the end of them.

use std::time::Instant;

use super::{Awaited, Endpoint, Link, Role, Seat, Strikes};
use crate::battleship::net::channel::Hangup;
use crate::battleship::net::control::Control;
use crate::battleship::net::event::{Ending, Event, Fault, Output};
use crate::battleship::net::kde::{self, Heard};
use crate::battleship::net::message::Message;
use crate::battleship::net::round::{Shot, Side};
use crate::battleship::net::terms::Dialect;
use crate::engine::text::excerpt;

/// How many lines may be ignored between two shots.
const IGNORED_LIMIT: u32 = 100;
/// How many times in a row a peer may fire at old cells. One that fires blindly finds the last
/// fresh cell in a hundred tries, on average.
const REPEAT_LIMIT: u32 = 2_000;
/// A crowded host may close a connection before it reads the hello.
const HELLO_TRIES: u32 = 4;

impl Endpoint {
    pub(in crate::battleship::net) fn hear(&mut self, line: &str, now: Instant) {
        self.heard_anything = true;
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
        let Hangup::Closed(rest) = hangup else { return self.end(Ending::TooLong) };
        // With no resending to come, a whole message that lacks only its line ending still counts.
        if self.state.ledger.is_none() && Message::parse(rest).is_ok() {
            self.hear(rest, now);
        }
        let uninvited = self.state.role == Role::Joiner { code: None };
        match self.link {
            Link::Down | Link::Ended(_) => {}
            Link::Up if self.state.ledger.is_some() => self.lose_link(now),
            Link::Greeting { awaited: Awaited::Resumed, .. } => self.link = Link::Down,
            Link::Greeting { awaited: Awaited::Welcome, .. } => {
                self.unanswered_hellos += 1;
                self.link = Link::Down;
                if self.unanswered_hellos >= HELLO_TRIES {
                    self.end(Ending::NoWelcome);
                }
            }
            _ if uninvited && !self.heard_anything && rest.is_empty() => self.end(Ending::NeverSpoke),
            _ => self.end(Ending::TheyLeft),
        }
    }

    pub(super) fn lose_link(&mut self, now: Instant) {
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
            Dialect::Kde => match Heard::parse(line)? {
                Heard::Game(document) => kde::decode(&document, self.session().round())?,
                // A joiner sends its own options, which do not count.
                Heard::Header | Heard::Options(_) => Vec::new(),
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
        self.state.session.hear(message, &mut out)?;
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
