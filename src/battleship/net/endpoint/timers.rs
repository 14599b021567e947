//! What an endpoint does when nothing is heard: heartbeats, and giving up.

use std::time::{Duration, Instant};

use super::{Endpoint, Link, Role, Standing};
use crate::battleship::net::control::Control;
use crate::battleship::net::event::{Ending, Event};
use crate::battleship::net::round::Turn;

/// How long after the last shot the opponent's fleet is waited for.
pub(in crate::battleship::net) const REVEAL_PATIENCE: Duration = Duration::from_secs(10);
const HEARTBEAT: Duration = Duration::from_secs(2);
const DEAD_AFTER: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(super) struct Timers {
    pub(super) patience: Option<Duration>,
    heard_at: Instant,
    ping_at: Instant,
    lost_at: Instant,
    /// When the present game ended, if it has.
    over_at: Instant,
    over: bool,
    /// Since when we have waited for the opponent, and how much of that the player has been told of.
    quiet_since: Instant,
    quiet_told: Duration,
}

impl Timers {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            patience: None,
            heard_at: now,
            ping_at: now,
            lost_at: now,
            over_at: now,
            over: false,
            quiet_since: now,
            quiet_told: Duration::ZERO,
        }
    }

    pub(super) fn note_activity(&mut self, now: Instant) {
        (self.quiet_since, self.quiet_told) = (now, Duration::ZERO);
    }

    /// Half a minute, each of the first five, and then every five.
    fn next_quiet(&self) -> Duration {
        Duration::from_secs(match self.quiet_told.as_secs() {
            0 => 30,
            30 => 60,
            told @ ..300 => told + 60,
            told => told + 300,
        })
    }

    pub(super) fn note_link(&mut self, now: Instant) {
        (self.heard_at, self.ping_at) = (now, now);
        self.note_activity(now);
    }

    pub(super) fn note_line(&mut self, now: Instant) {
        self.heard_at = now;
    }

    pub(super) fn note_loss(&mut self, now: Instant) {
        self.lost_at = now;
    }

    pub(super) fn note_game(&mut self, over: bool, now: Instant) {
        if !std::mem::replace(&mut self.over, over) {
            self.over_at = now;
        }
    }

    pub(super) fn hasten_ping(&mut self, now: Instant) {
        self.ping_at = now;
    }
}

#[derive(Clone, Copy)]
enum Alarm {
    Greeting,
    Heartbeat,
    DeadLink,
    Reveal,
    Patience,
    Quiet,
}

impl Endpoint {
    /// When [`tick`](Self::tick) next has something to do.
    pub(in crate::battleship::net) fn deadline(&self) -> Option<Instant> {
        self.next_alarm().map(|(when, _)| when)
    }

    pub(in crate::battleship::net) fn tick(&mut self, now: Instant) {
        while let Some((_, alarm)) = self.next_alarm().filter(|&(when, _)| when <= now) {
            match alarm {
                Alarm::Greeting => {
                    if let Link::Greeting { awaited, .. } = self.link {
                        self.stop_waiting_for(awaited, now);
                    }
                }
                Alarm::Heartbeat => {
                    let heard = self.state.ledger.as_ref().map_or(0, |ledger| ledger.heard());
                    self.send_control(&Control::Ping { heard });
                    self.timers.ping_at = now + HEARTBEAT;
                }
                Alarm::DeadLink => self.lose_link(now),
                Alarm::Reveal => self.give_up_on_reveal(),
                Alarm::Patience => self.end(Ending::OutOfPatience),
                Alarm::Quiet => {
                    self.timers.quiet_told = self.timers.next_quiet();
                    self.events.push(Event::Silent(self.timers.quiet_told));
                }
            }
        }
    }

    fn next_alarm(&self) -> Option<(Instant, Alarm)> {
        let (timers, round) = (&self.timers, self.session().round());
        let beating = self.link == Link::Up && self.state.ledger.is_some();
        let unchecked = round.outcome().is_some() && round.verdict().is_none();
        let standing = self.standing();
        let patience =
            timers.patience.filter(|_| matches!(standing, Standing::Reconnecting | Standing::Parting));
        let is_theirs = matches!(round.turn(), Turn::TheirFleet | Turn::TheirAnswer(_) | Turn::TheirShot);
        let awaits_them = standing == Standing::Reconnecting
            || (standing == Standing::Connected && is_theirs && self.state.role != Role::Console);
        let alarms = [
            if let Link::Greeting { until, .. } = self.link { Some((until, Alarm::Greeting)) } else { None },
            beating.then_some((timers.ping_at, Alarm::Heartbeat)),
            beating.then(|| (timers.heard_at + DEAD_AFTER, Alarm::DeadLink)),
            unchecked.then(|| (timers.over_at + REVEAL_PATIENCE, Alarm::Reveal)),
            patience.and_then(|patience| Some((timers.lost_at.checked_add(patience)?, Alarm::Patience))),
            awaits_them.then(|| (timers.quiet_since + timers.next_quiet(), Alarm::Quiet)),
        ];
        alarms.into_iter().flatten().min_by_key(|&(when, _)| when)
    }
}
