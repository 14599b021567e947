//! Hints, from only what the player knows.

use std::fmt;

use super::{Battleship, Move};
use crate::battleship::gunner::{Advice, Reason};
use crate::battleship::{Edit, Fleet, Ship};
use crate::engine::{Cancel, Coached, Game, History, Review};
use crate::words::{decimal, words};

/// What the coach would do. It prints as the advice and its reason.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hint {
    /// Lay the fleet like this.
    Arrange(Fleet),
    /// Start the battle.
    Ready,
    /// Take this shot.
    Fire(Box<Advice>),
}

impl Hint {
    /// The coach's advice in `game`, unless it is over.
    pub fn new(game: &Battleship) -> Option<Self> {
        match game.placing() {
            _ if game.status().is_over() => None,
            Some(placing) if placing.docked().is_empty() => Some(Self::Ready),
            Some(placing) => Some(Self::Arrange(Fleet::random(placing.rules(), &mut game.placing_dice()))),
            None => Advice::new(game.intel()).map(Box::new).map(Self::Fire),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Arrange(_) => words!("battleship-hint-arrange"),
            Self::Ready => words!("battleship-hint-ready"),
            Self::Fire(advice) => explain(advice),
        })
    }
}

fn explain(advice: &Advice) -> String {
    let cell = advice.cell().to_string();
    let chance = advice.odds().percent(advice.cell());
    match advice.reason() {
        Reason::Sure => words!("battleship-hint-sure", cell, chance),
        Reason::Chase(hit) => words!("battleship-hint-chase", cell, chance, hit = hit.to_string()),
        Reason::Hunt(1) => words!("battleship-hint-search", cell, chance),
        Reason::Hunt(length) => words!("battleship-hint-sweep", cell, chance, ship = Ship::title(length)),
        Reason::Endgame { fleets, misses } => {
            words!("battleship-hint-endgame", cell, chance, fleets, misses = decimal(misses, 1))
        }
    }
}

impl Coached for Battleship {
    type Hint = Hint;

    fn hint(&self, cancel: &Cancel) -> Option<Hint> {
        cancel.check()?;
        Hint::new(self)
    }

    fn follow(&self, hint: &Hint) -> Option<Move> {
        Some(match hint {
            Hint::Arrange(fleet) => Move::Edit(Edit::Arrange(fleet.clone())),
            Hint::Ready => Move::Ready,
            Hint::Fire(advice) => self.fire(advice.cell()),
        })
    }

    fn review(history: &History<Self>, cancel: &Cancel) -> Option<Review> {
        super::review(history, cancel)
    }
}
