//! The coach's advice, and how it is put into words.

use std::fmt;

use crate::dominoes::{Move, Slot, Tile};

/// A chance of winning. It prints in whole per cent, as 0% or 100% only if that is certain.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chance(pub(super) f32);

impl Chance {
    /// From 0 to 100.
    pub fn percent(self) -> f64 {
        f64::from(self.0) * 100.0
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_certain = self.0 == 0.0 || self.0 == 1.0;
        write!(f, "{:.0}%", if is_certain { self.percent() } else { self.percent().clamp(1.0, 99.0) })
    }
}

/// A tile in hand that can be laid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// Where it is.
    pub slot: Slot,
    /// The tile as it stands in the hand.
    pub tile: Tile,
    /// Whether it must be turned over to fit.
    pub flip: bool,
    /// The chance of winning if it is laid now and the rest is played well.
    pub chance: Chance,
}

impl Choice {
    /// The tile as it would stand on the table.
    pub fn laid(self) -> Tile {
        if self.flip { self.tile.flipped() } else { self.tile }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Advice {
    Lay { best: Choice, position: usize, pick_up_first: bool },
    PickUp,
    Stuck,
    GaveUp,
    Won,
}

/// What to do next. It prints as the advice, its reason, and each playable tile's chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub(super) advice: Advice,
    pub(super) reason: String,
    pub(super) choices: Vec<Choice>,
}

impl Hint {
    /// The tiles in hand that fit one way up or the other, best first.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The move that follows the advice; `None` once the game is over.
    pub fn next_move(&self) -> Option<Move> {
        match self.advice {
            Advice::PickUp | Advice::Lay { pick_up_first: true, .. } => Some(Move::Fill),
            Advice::Lay { best, .. } => Some(Move::Place { slot: best.slot, flip: best.flip, refill: true }),
            Advice::Stuck | Advice::GaveUp | Advice::Won => None,
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Choice { slot, tile, flip, .. }, position, pick_up_first) = match self.advice {
            Advice::Lay { best, position, pick_up_first } => (best, position, pick_up_first),
            Advice::PickUp => return f.write_str("You hold nothing to lay, so pick up."),
            Advice::Stuck => {
                return f.write_str("There are no possible moves: nothing fits, and nothing can be drawn.");
            }
            Advice::GaveUp => {
                return f.write_str("There are no possible moves: you gave up. Undo to play on.");
            }
            Advice::Won => return f.write_str("There are no possible moves: every tile is on the table."),
        };
        f.write_str(if pick_up_first {
            "You should pick up first, which costs nothing. Or take"
        } else {
            "Take"
        })?;
        let turn = if flip { ", flip it" } else { "" };
        write!(f, " {tile} from slot {slot}{turn} and place it at position {position}. {}", self.reason)?;
        if let [only] = self.choices[..] {
            return write!(f, " Chance of winning: {}.", only.chance);
        }
        let each = |choice: &Choice| format!("{} with {}", choice.chance, choice.tile);
        write!(f, " Chance of winning: {}.", self.choices.iter().map(each).collect::<Vec<_>>().join(", "))
    }
}
