//! Hints, from only what the player knows.

use std::fmt;

use super::{Battleship, Deduction, Move};
use crate::battleship::gunner::{Advice, Gunner, Reason};
use crate::battleship::{Cell, Edit, Fleet, Intel, Placing, Ship};
use crate::engine::{Cancel, Coached, Dice, Game, History, Review, Rung};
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
    /// Take this shot, by rule of thumb: the board is so crowded that no fleet that fits was found.
    Guess(Cell),
}

impl Hint {
    /// The coach's advice in `game`, unless it is over.
    pub fn new(game: &Battleship) -> Option<Self> {
        Battleship::advise(&game.seat()?, &Cancel::new())
    }

    /// Where to shoot, once the battle has begun.
    pub(crate) fn cell(&self) -> Option<Cell> {
        match self {
            Self::Arrange(_) | Self::Ready => None,
            Self::Fire(advice) => Some(advice.cell()),
            Self::Guess(cell) => Some(*cell),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Arrange(_) => words!("battleship-hint-arrange"),
            Self::Ready => words!("battleship-hint-ready"),
            Self::Fire(advice) => explain(advice),
            Self::Guess(cell) => words!("battleship-hint-too-crowded", cell = cell.to_string()),
        })
    }
}

fn explain(advice: &Advice) -> String {
    let cell = advice.cell().to_string();
    let Some(chance) = advice.odds().stated(advice.cell()) else {
        return words!("battleship-hint-too-crowded", cell);
    };
    match advice.reason() {
        Reason::Sure => words!("battleship-hint-sure", cell, chance),
        Reason::Chase(hit) => words!("battleship-hint-chase", cell, chance, hit = hit.to_string()),
        Reason::Likeliest => words!("battleship-hint-likeliest", cell, chance),
        Reason::Hunt(1) => words!("battleship-hint-search", cell, chance),
        Reason::Hunt(length) => words!("battleship-hint-sweep", cell, chance, ship = Ship::title(length)),
        Reason::Endgame { fleets, misses } => {
            words!("battleship-hint-endgame", cell, chance, fleets, misses = decimal(misses, 1))
        }
    }
}

/// What the player has before them.
pub(crate) enum Seat {
    /// With dice for a random fleet.
    Placing(Placing, Dice),
    Shooting(Intel),
}

impl Coached for Battleship {
    type Seat = Seat;

    fn seat(&self) -> Option<Seat> {
        match self.placing() {
            _ if self.status().is_over() => None,
            Some(placing) => Some(Seat::Placing(placing.clone(), self.placing_dice())),
            None => Some(Seat::Shooting(self.intel().clone())),
        }
    }

    fn advise(seat: &Seat, cancel: &Cancel) -> Option<Hint> {
        cancel.check()?;
        match seat {
            Seat::Placing(placing, _) if placing.docked().is_empty() => Some(Hint::Ready),
            Seat::Placing(placing, dice) => {
                Some(Hint::Arrange(Fleet::random(placing.rules(), &mut dice.clone())))
            }
            Seat::Shooting(intel) => match Advice::new(intel) {
                Some(advice) => Some(Hint::Fire(Box::new(advice))),
                None => Gunner::Medium.aim(intel, &mut Dice::new("battleship guess", 0)).map(Hint::Guess),
            },
        }
    }

    fn deduce(seat: &Seat, hint: &Hint, _: &Cancel) -> Option<Deduction> {
        let Seat::Shooting(intel) = seat else { return None };
        Deduction::towards(hint.cell()?, intel)
    }

    fn tells(seat: &Seat, _: Rung) -> bool {
        matches!(seat, Seat::Shooting(_))
    }

    fn follow(&self, hint: &Hint) -> Option<Move> {
        Some(match hint {
            Hint::Arrange(fleet) => Move::Edit(Edit::Arrange(fleet.clone())),
            Hint::Ready => Move::Ready,
            Hint::Fire(advice) => self.fire(advice.cell()),
            Hint::Guess(cell) => self.fire(*cell),
        })
    }

    fn review(history: &History<Self>, cancel: &Cancel) -> Option<Review> {
        super::review(history, cancel)
    }
}
