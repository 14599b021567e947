//! Numbered deals: a level and a number name the same game for ever.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Game;

/// The number of a deal. Every `u64` is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DealNumber(pub u64);

impl DealNumber {
    /// The largest deal number.
    pub const MAX: Self = Self(u64::MAX);
}

impl Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

/// How a deal came to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// Parlour drew the number.
    Random,
    /// The player gave the number.
    Chosen,
    /// It is the deal of this calendar date.
    Daily(NaiveDate),
}

/// The label on a game. What was dealt is in the game's setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The number that deals it again.
    pub number: DealNumber,
    /// Who chose the number.
    pub origin: Origin,
}

impl Deal {
    /// Any deal, with a number short enough to read out and below those of the daily deals.
    pub fn random() -> Self {
        Self { number: DealNumber(rand::rng().random_range(1..10_000_000)), origin: Origin::Random }
    }

    /// The deal that the player asked for.
    pub fn chosen(number: DealNumber) -> Self {
        Self { number, origin: Origin::Chosen }
    }

    /// Everyone's deal on `date`: 25 December 2026 has the number 20261225.
    pub fn daily(date: NaiveDate) -> Self {
        let year = u64::from(date.year().unsigned_abs());
        let number = DealNumber(year * 10_000 + u64::from(date.month() * 100 + date.day()));
        Self { number, origin: Origin::Daily(date) }
    }
}

/// A game that can be dealt by number.
pub trait Dealt: Game {
    /// How hard the game is. It prints as one lower-case word without `/`, which parses back in
    /// any case. The default is the level of the daily deal.
    type Level: Clone + Debug + Default + PartialEq + Display + FromStr<Err: Display> + Send + Sync;

    /// The levels to offer, easiest first.
    fn levels() -> Vec<Self::Level>;

    /// The setup of deal `number` at `level`. It never changes from one release to the next.
    fn deal(level: &Self::Level, number: DealNumber) -> Self::Setup;

    /// The level of this game.
    fn level(&self) -> Self::Level;
}
