//! Two endpoints joined in memory, each played by a bot.

use std::collections::VecDeque;

use super::*;
use crate::battleship::Report;
use crate::battleship::gunner::Gunner;
use crate::battleship::net::Bot;
use crate::battleship::net::unfinished::Unfinished;
use crate::engine::{DealNumber, Dice};
use crate::link::Admission;
use crate::link::Framer;
use crate::link::Venue;

pub(super) struct Player {
    pub(super) end: Endpoint,
    bot: Bot,
    /// Where to fire, in place of the bot's choice.
    pub(super) script: Vec<Cell>,
    /// What to do as soon as each game is over.
    pub(super) afterwards: VecDeque<Action>,
    pub(super) events: Vec<Event>,
    pub(super) sent: Vec<String>,
    /// Bytes on their way to this player.
    wire: VecDeque<u8>,
    framer: Framer,
}

impl Player {
    pub(super) fn new(role: Role, offer: Offer, gunner: Gunner, deal: u64) -> Self {
        Self {
            end: Endpoint::new(role, offer, Instant::now()),
            bot: Bot::new(gunner, DealNumber(deal), Some(Bot::NETWORK_PATIENCE)),
            script: Vec::new(),
            afterwards: VecDeque::new(),
            events: Vec::new(),
            sent: Vec::new(),
            wire: VecDeque::new(),
            framer: Framer::default(),
        }
    }

    pub(super) fn round(&self) -> &Round {
        self.end.session().round()
    }

    /// Every shot, as the host would see it. In a plain game the shooter hears only hit or miss.
    pub(super) fn record(&self, host: Side) -> Vec<(bool, Cell, bool)> {
        let shots = self.round().shots().iter();
        shots.map(|shot| (shot.by == host, shot.cell, shot.report != Some(Report::Miss))).collect()
    }

    /// Makes one move, and says whether there was one.
    fn play(&mut self, now: Instant) -> bool {
        let scripted = self.script.get(self.round().shots_by(Side::Us)).copied();
        let action = match (self.bot.decide(&self.end, now), scripted) {
            (Some(Action::Fire(_)), Some(cell)) => Some(Action::Fire(cell)),
            (None, _) if self.round().outcome().is_some() => self.afterwards.pop_front(),
            (action, _) => action,
        };
        action.map(|action| self.end.act(action, now)).is_some()
    }

    /// What a restart leaves: the stored text, read back.
    pub(super) fn restart(&mut self, now: Instant) {
        let venue = Venue::Host(([127, 0, 0, 1], 7654).into());
        let text = Unfinished::text(&venue, self.end.resumable_state().unwrap());
        self.end = Endpoint::restore(Unfinished::parse(&text).unwrap().game, now);
    }
}

pub(super) struct Pair {
    pub(super) host: Player,
    pub(super) joiner: Player,
    pub(super) now: Instant,
    /// How many bytes have arrived, both ways together.
    pub(super) delivered: usize,
    admitted: bool,
    dice: Dice,
}

impl Pair {
    pub(super) fn new(host: Player, joiner: Player, seed: u64) -> Self {
        let dice = Dice::new("splits", seed);
        let mut pair = Self { host, joiner, now: Instant::now(), delivered: 0, admitted: false, dice };
        pair.joiner.end.dialled(Privacy::Plain, pair.now);
        pair
    }

    pub(super) fn of_bots(code: Option<&str>, gunner: Gunner, seed: u64) -> Self {
        let joiner = Role::Joiner { code: code.map(secret) };
        Self::new(
            Player::new(host(Guests::Anyone), offer("Host"), gunner, 2 * seed),
            Player::new(joiner, offer("Joiner"), gunner, 2 * seed + 1),
            seed,
        )
    }

    /// Plays until nobody has more to do, or until `limit` bytes have arrived, in pieces of random size.
    pub(super) fn play_until(&mut self, limit: usize) {
        while self.delivered < limit {
            let moved = self.host.play(self.now) | self.joiner.play(self.now);
            self.host.end.tick(self.now);
            self.joiner.end.tick(self.now);
            self.post();
            if !self.host.wire.is_empty() || !self.joiner.wire.is_empty() {
                let size = (1 + self.dice.below(40)).min(limit - self.delivered);
                let to_host = self.dice.below(2) == 0;
                self.deliver(to_host, size);
            } else if !self.admitted {
                self.admit(None);
            } else if !moved {
                return;
            }
        }
    }

    pub(super) fn play(&mut self) {
        self.play_until(usize::MAX);
    }

    /// Loses all that is on the way, and dials again. `host_notices` is false for a link that just went dead.
    pub(super) fn cut(&mut self, host_notices: bool) {
        self.post();
        for (player, notices) in [(&mut self.host, host_notices && self.admitted), (&mut self.joiner, true)] {
            let rest = std::mem::take(&mut player.framer).rest();
            player.wire.clear();
            if notices {
                player.end.hung_up(&Hangup::Closed(rest), self.now);
            }
        }
        self.admitted = false;
        self.joiner.end.dialled(Privacy::Plain, self.now);
    }

    fn post(&mut self) {
        let post = |from: &mut Player, to: &mut Player, connected: bool| {
            from.events.append(&mut from.end.take_events());
            for line in from.end.take_lines().into_iter().filter(|_| connected) {
                to.wire.extend(line.bytes().chain([b'\n']));
                from.sent.push(line);
            }
        };
        // Until the host admits the new connection, what it writes goes to the dead one.
        post(&mut self.host, &mut self.joiner, self.admitted);
        post(&mut self.joiner, &mut self.host, true);
    }

    fn admit(&mut self, opening: Option<&str>) {
        assert!(
            matches!(self.host.end.judge(opening, Privacy::Plain), Admission::Seat | Admission::Invited),
            "{opening:?}"
        );
        self.host.end.admit(opening, Privacy::Plain, self.now);
        self.admitted = true;
    }

    fn deliver(&mut self, to_host: bool, size: usize) {
        let player = if to_host { &mut self.host } else { &mut self.joiner };
        let bytes: Vec<u8> = player.wire.drain(..size.min(player.wire.len())).collect();
        self.delivered += bytes.len();
        player.framer.push(&bytes);
        let lines: Vec<String> = std::iter::from_fn(|| player.framer.pop().unwrap()).collect();
        for line in lines {
            match (to_host, self.admitted) {
                (true, false) => self.admit(Some(&line)),
                (true, true) => self.host.end.hear(&line, self.now),
                (false, _) => self.joiner.end.hear(&line, self.now),
            }
        }
    }

    /// Both sides have the same shots and the same winner, and neither had cause to complain.
    #[track_caller]
    pub(super) fn assert_agreed(&self, context: impl std::fmt::Debug) {
        let winner = |player: &Player| player.round().outcome().and_then(|outcome| outcome.winner());
        assert!(winner(&self.host).is_some(), "{context:?}: {:?}", self.host.round().turn());
        assert_eq!(winner(&self.host), winner(&self.joiner).map(Side::other), "{context:?}");
        assert_eq!(self.host.record(Side::Us), self.joiner.record(Side::Them), "{context:?}");
        for event in self.host.events.iter().chain(&self.joiner.events) {
            let complaint = matches!(event, Event::Ignored { .. } | Event::Impossible | Event::Objection(_));
            assert!(!complaint, "{context:?}: {event}");
        }
    }
}
