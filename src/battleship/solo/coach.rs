//! Hints, from only what the player knows.

use std::fmt;

use super::{Battleship, Move};
use crate::battleship::gunner::{Advice, Reason};
use crate::battleship::{Edit, Fleet, Ship};
use crate::engine::{Cancel, Coached, Game, History, Review};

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
        match self {
            Self::Arrange(_) => {
                f.write_str("Lay your fleet at random. A pattern can be learned, and chance cannot.")
            }
            Self::Ready => f.write_str("Your fleet is placed. Say that you are ready."),
            Self::Fire(advice) => explain(advice, f),
        }
    }
}

fn explain(advice: &Advice, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (cell, odds) = (advice.cell(), advice.odds());
    let chance = format!("{}%", odds.percent(cell));
    write!(f, "Fire at {cell}. ")?;
    match advice.reason() {
        Reason::Sure => write!(f, "A ship lies there in {chance} of the fleets that fit your shots."),
        Reason::Chase(hit) => write!(f, "The ship that you hit at {hit} may run this way: {chance} to hit."),
        Reason::Hunt(1) => {
            write!(f, "It is {chance} to hit, and searches the most water for ships not yet found.")
        }
        Reason::Hunt(length) => {
            let ship = Ship::title(length);
            write!(
                f,
                "It is {chance} to hit, and part of the quickest sweep that a {ship} cannot slip through."
            )
        }
        Reason::Endgame { fleets, misses } => write!(
            f,
            "Only {fleets} layouts still fit. This shot, {chance} to hit, leaves the fewest misses: {misses:.1} on average."
        ),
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
