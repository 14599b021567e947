//! Hints, from only what the player knows.

use std::fmt;

use super::{Battleship, Deduction, Move};
use crate::battleship::gunner::{Advice, Gunner, Habits, Reason, Salvo};
use crate::battleship::{Cell, Cells, Edit, Fleet, Intel, Placing, Ship};
use crate::engine::{Cancel, Coached, Dice, Game, History, Review, Rung};
use crate::words::{all_of, decimal, words};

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
    /// Fire this salvo.
    Salvo(Box<Salvo>),
    /// Fire this salvo, by rule of thumb.
    GuessedSalvo(Cells),
}

impl Hint {
    /// The coach's advice in `game`, unless it is over.
    pub fn new(game: &Battleship) -> Option<Self> {
        Battleship::advise(&game.seat()?, &Cancel::new())
    }

    /// Where to shoot, once the battle has begun.
    pub(crate) fn cells(&self) -> Cells {
        match self {
            Self::Arrange(_) | Self::Ready => Cells::NONE,
            Self::Fire(advice) => advice.cell().into(),
            Self::Guess(cell) => (*cell).into(),
            Self::Salvo(salvo) => salvo.cells(),
            Self::GuessedSalvo(cells) => *cells,
        }
    }

    /// The advice for the shot, or for the first of a salvo.
    pub(crate) fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Fire(advice) => Some(advice),
            Self::Salvo(salvo) => Some(salvo.first()),
            _ => None,
        }
    }

    /// For a shooter who knows `intel`, and has `due` shots to aim together.
    pub(in crate::battleship) fn for_volley(intel: &Intel, due: usize) -> Option<Self> {
        let guess =
            || Gunner::Medium.volley(&Habits::default(), intel, due, &mut Dice::new("battleship guess", 0));
        if due > 1 {
            return Some(
                Salvo::new(intel, due)
                    .map_or_else(|| Self::GuessedSalvo(guess()), |it| Self::Salvo(it.into())),
            );
        }
        Advice::new(intel)
            .map(|advice| Self::Fire(advice.into()))
            .or_else(|| guess().first().map(Self::Guess))
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Arrange(_) => words!("battleship-hint-arrange"),
            Self::Ready => words!("battleship-hint-ready"),
            Self::Fire(advice) => explain(advice),
            Self::Guess(cell) => words!("battleship-hint-too-crowded", cell = cell.to_string()),
            Self::Salvo(salvo) if !salvo.odds().is_rough() => explain_salvo(salvo),
            Self::Salvo(_) | Self::GuessedSalvo(_) => {
                words!("battleship-hint-too-crowded", cell = all_of(self.cells().iter()))
            }
        })
    }
}

fn explain_salvo(salvo: &Salvo) -> String {
    let hits = decimal(salvo.cells().iter().map(|cell| salvo.odds().chance(cell)).sum(), 1);
    let (cells, chasing) = (all_of(salvo.cells().iter()), salvo.chasing());
    match chasing.len() {
        0 => words!("battleship-hint-salvo-search", cells, hits),
        count if count == salvo.cells().len() => words!("battleship-hint-salvo-chase", cells, hits),
        count => words!("battleship-hint-salvo-both", cells, hits, count, chasing = all_of(chasing.iter())),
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
        Reason::Hunt(length) => {
            words!("battleship-hint-sweep", cell, chance, class = Ship::class(length), length)
        }
        Reason::Endgame { fleets, misses } => {
            words!("battleship-hint-endgame", cell, chance, fleets, misses = decimal(misses, 1))
        }
    }
}

/// What the player has before them.
pub(crate) enum Seat {
    /// With dice for a random fleet.
    Placing(Placing, Dice),
    /// With the number of shots that are due.
    Shooting(Intel, usize),
}

impl Coached for Battleship {
    type Seat = Seat;

    fn seat(&self) -> Option<Seat> {
        match self.placing() {
            _ if self.status().is_over() => None,
            Some(placing) => Some(Seat::Placing(placing.clone(), self.placing_dice())),
            None => Some(Seat::Shooting(self.intel().clone(), self.shots_due())),
        }
    }

    fn advise(seat: &Seat, cancel: &Cancel) -> Option<Hint> {
        cancel.check()?;
        match seat {
            Seat::Placing(placing, _) if placing.docked().is_empty() => Some(Hint::Ready),
            Seat::Placing(placing, dice) => {
                Some(Hint::Arrange(Fleet::random(placing.rules(), &mut dice.clone())))
            }
            Seat::Shooting(intel, due) => Hint::for_volley(intel, *due),
        }
    }

    fn deduce(seat: &Seat, hint: &Hint, _: &Cancel) -> Option<Deduction> {
        let Seat::Shooting(intel, _) = seat else { return None };
        Deduction::towards(hint.advice().map(Advice::cell).or(hint.cells().first())?, intel)
    }

    fn tells(seat: &Seat, _: Rung) -> bool {
        matches!(seat, Seat::Shooting(..))
    }

    fn follow(&self, hint: &Hint) -> Option<Move> {
        Some(match hint {
            Hint::Arrange(fleet) => Move::Edit(Edit::Arrange(fleet.clone())),
            Hint::Ready => self.ready(),
            _ => self.volley(hint.cells()),
        })
    }

    fn review(history: &History<Self>, cancel: &Cancel) -> Option<Review> {
        super::review(history, cancel)
    }
}
