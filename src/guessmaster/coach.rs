//! The coach halves: it takes every possible day to be as likely as the next, and knows nothing else.

mod bounds;
mod remarks;
mod review;
#[cfg(test)]
mod tests;

use chrono::NaiveDate;

pub(crate) use self::bounds::Bounds;
pub use self::review::review;
use super::{Clue, GuessMaster, Move, Span, Turn, When};
use crate::engine::{Cancel, Coached, Game, History, Review};

/// The coach's guess. It prints with its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    possible: Span,
    /// The clue that was just given, to be said again with the advice.
    clue: Option<Clue>,
}

/// The best guess for someone who knows only that the birthday is one of the days in `possible`.
pub fn hint(possible: Span) -> Hint {
    Hint { possible, clue: None }
}

impl Hint {
    /// The date to guess.
    pub fn date(self) -> NaiveDate {
        self.possible.middle()
    }
}

/// The guesses that halving needs on average to find one of the days in `possible`. No way of
/// guessing needs fewer.
pub fn expected_guesses(possible: Span) -> f64 {
    f64::from(total_guesses(possible.days())) / f64::from(possible.days())
}

/// The guesses that halving needs for each of `days` days, added up: one day is found by the first
/// guess, two by the second, four by the third, and the rest by the last.
fn total_guesses(days: u32) -> u32 {
    let most = days.checked_ilog2().map_or(0, |log| log + 1);
    (days + 1) * most + 1 - (1 << most)
}

/// The date guessed, if it was a guess, and the days that were then left.
fn left(turn: &Turn) -> (Option<When>, Span) {
    match *turn {
        Turn::Guess { date, after, .. } => (Some(When::Day(date)), after),
        Turn::Clue { after, .. } => (None, after),
    }
}

impl Coached for GuessMaster {
    /// What the answers leave, and the clue that has just been given.
    type Seat = (Bounds, Option<Clue>);

    fn seat(&self) -> Option<Self::Seat> {
        let clue = match self.turns().last() {
            Some(&Turn::Clue { clue, .. }) => Some(clue),
            _ => None,
        };
        (!self.status().is_over())
            .then(|| (Bounds::of(self.setup().range(), self.turns().iter().map(left)), clue))
    }

    fn advise(&(Bounds { possible, .. }, clue): &Self::Seat, _: &Cancel) -> Option<Hint> {
        Some(Hint { clue, ..hint(possible) })
    }

    fn deduce(&(bounds, _): &Self::Seat, _: &Hint, _: &Cancel) -> Option<Bounds> {
        Some(bounds)
    }

    fn follow(&self, hint: &Hint) -> Option<Move> {
        Some(Move::Guess(hint.date()))
    }

    fn clue(&self) -> Option<Move> {
        self.next_clue().map(|_| Move::Clue)
    }

    fn review(history: &History<Self>, _: &Cancel) -> Option<Review> {
        Some(review(history))
    }
}
