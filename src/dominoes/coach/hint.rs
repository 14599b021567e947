//! The coach's advice.

use super::Chance;
use super::reason::Reason;
use crate::dominoes::{Move, Slot, Tile};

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
pub(crate) enum Advice {
    Lay {
        best: Choice,
        position: usize,
        pick_up_first: bool,
    },
    PickUp,
    /// The game is over.
    Nothing,
}

/// What to do next. It prints as the advice, its reason, and each playable tile's chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub(crate) advice: Advice,
    pub(crate) reason: Reason,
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
            Advice::Nothing => None,
        }
    }
}
