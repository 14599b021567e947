//! The computer in a network seat. It sees its own session, and so only the answers to its shots.

use std::time::{Duration, Instant};

use super::endpoint::{Endpoint, Standing};
use super::round::{Round, Side, Turn};
use super::session::Action;
use crate::battleship::gunner::{Gunner, Habits};
use crate::battleship::{Cell, Fleet, Report};
use crate::engine::{DealNumber, Dice};

pub(crate) struct Bot {
    gunner: Gunner,
    deal: DealNumber,
    /// How long to wait for `yourTurn()`; `None` waits until it comes.
    patience: Option<Duration>,
    fire_at: Option<Instant>,
}

impl Bot {
    /// Over a network a peer may never say `yourTurn()`. On the console a person is typing it.
    pub(crate) const NETWORK_PATIENCE: Duration = Duration::from_secs(2);

    pub(crate) fn new(gunner: Gunner, deal: DealNumber, patience: Option<Duration>) -> Self {
        Self { gunner, deal, patience, fire_at: None }
    }

    /// When to ask [`decide`](Self::decide) again, even if nothing has happened.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.fire_at
    }

    /// What to do now, if anything.
    pub(crate) fn decide(&mut self, endpoint: &Endpoint, now: Instant) -> Option<Action> {
        let (round, waiting_until) = (endpoint.session().round(), self.fire_at.take());
        if endpoint.standing() != Standing::Connected {
            return None;
        }
        match round.turn() {
            Turn::OurFleet => {
                let mut dice = self.dice(endpoint, "fleet");
                Some(Action::place(Fleet::random(&round.terms().rules, &mut dice)))
            }
            Turn::OurShot => {
                if round.awaits_hand_over() && round.disputed().next().is_none() {
                    let due = waiting_until.unwrap_or(now + self.patience?);
                    if now < due {
                        self.fire_at = Some(due);
                        return None;
                    }
                }
                let mut dice = self.dice(endpoint, &format!("shot {}", round.shots().len()));
                self.aim(round, &mut dice).map(Action::Fire)
            }
            _ => None,
        }
    }

    /// Each choice has dice of its own, so that a restarted bot plays on just as it would have.
    fn dice(&self, endpoint: &Endpoint, choice: &str) -> Dice {
        Dice::new(
            &format!("battleship bot, game {}, {choice}", endpoint.session().game_number()),
            self.deal.0,
        )
    }

    /// Cells just called REPEAT are left for later, unless they are the last.
    fn aim(&self, round: &Round, dice: &mut Dice) -> Option<Cell> {
        let mut intel = round.intel().clone();
        round.disputed().for_each(|cell| intel.record(cell, Report::Miss));
        let volley = self.gunner.volley(&Habits::default(), &intel, round.volley(Side::Us), dice);
        (volley - round.aimed()).first().or_else(|| (round.intel().untried() - round.aimed()).first())
    }
}
