//! Endpoints played against typed lines and against each other, with no socket and a made-up clock.

mod driving;
mod fair_play;
mod invited;
mod kde;
mod pair;
mod plain;
mod resume;
mod sealed;
mod transcripts;
mod turns;

use std::time::{Duration, Instant};

use super::endpoint::{Endpoint, Role};
use super::{Action, Ending, Event, Guests, Offer, Round, Side, Standing};
use crate::battleship::{Cell, Fleet, FleetRules, Ship, Terms};
use crate::link::Hangup;
use crate::link::Privacy;
use crate::link::Secret;

const SHIPS: &str = "5 A1 across; 4 A3 across; 3 A5 across; 3 A7 across; 2 A9 across";
const HELLO: &str = "hello(1, code, sinkings, fairplay, names, chat, resume, rematch)";

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn secret(text: &str) -> Secret {
    text.parse().unwrap()
}

fn fleet(ships: &str) -> Fleet {
    ships.split(';').map(|ship| ship.parse().unwrap()).collect::<Vec<Ship>>().try_into().unwrap()
}

fn guess(cell: Cell) -> String {
    format!("guess({}, {})", cell.column() + 1, cell.row() + 1)
}

fn offer(name: &str) -> Offer {
    Offer::new(name.to_owned(), Terms::default())
}

fn host(guests: Guests) -> Role {
    Role::Host { code: secret("code"), token: secret("token"), guests }
}

/// An endpoint whose peer is the test. Each step returns the lines that it sent.
struct Probe {
    end: Endpoint,
    now: Instant,
    events: Vec<Event>,
}

impl Probe {
    fn new(role: Role, offer: Offer) -> Self {
        let now = Instant::now();
        Self { end: Endpoint::new(role, offer, now), now, events: Vec::new() }
    }

    /// A host with [`SHIPS`] placed, and a caller seated on `opening`.
    fn hosting(opening: Option<&str>) -> Self {
        let mut probe = Self::new(host(Guests::Anyone), offer("Host"));
        probe.place(SHIPS);
        probe.admit(opening);
        probe
    }

    /// A joiner that has just connected.
    fn joining(code: Option<&str>) -> Self {
        let mut probe = Self::new(Role::Joiner { code: code.map(secret) }, offer("Joiner"));
        probe.end.dialled(Privacy::Plain, probe.now);
        probe
    }

    fn sent(&mut self) -> Vec<String> {
        self.events.append(&mut self.end.take_events());
        self.end.take_lines()
    }

    fn admit(&mut self, opening: Option<&str>) -> Vec<String> {
        self.end.admit(opening, Privacy::Plain, self.now);
        self.sent()
    }

    fn hear(&mut self, lines: &str) -> Vec<String> {
        lines.lines().for_each(|line| self.end.hear(line, self.now));
        self.sent()
    }

    fn act(&mut self, action: Action) -> Vec<String> {
        self.end.act(action, self.now);
        self.sent()
    }

    fn place(&mut self, ships: &str) -> Vec<String> {
        self.act(Action::Place(fleet(ships), secret("00112233445566778899aabbccddeeff")))
    }

    fn fire(&mut self, at: &str) -> Vec<String> {
        self.act(Action::Fire(cell(at)))
    }

    fn wait(&mut self, seconds: u64) -> Vec<String> {
        self.now += Duration::from_secs(seconds);
        self.end.tick(self.now);
        self.sent()
    }

    fn hang_up(&mut self, rest: &str) -> Vec<String> {
        self.end.hung_up(&Hangup::Closed(rest.to_owned()), self.now);
        self.sent()
    }

    fn round(&self) -> &Round {
        self.end.session().round()
    }

    fn ending(&self) -> Option<Ending> {
        if let Standing::Ended(ending) = self.end.standing() { Some(ending) } else { None }
    }

    fn ignored(&self) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Ignored { .. })).count()
    }
}
