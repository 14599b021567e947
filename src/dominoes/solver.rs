//! Decides whether a game can be won by someone who knows the order of the bag.

use std::collections::HashSet;

use super::position::Position;
use super::{Dominoes, Tile, TileSet};
use crate::engine::{Cancel, Game, History, Status};

/// The most positions that [`Dominoes::verdict`] tries.
pub(super) const BUDGET: usize = 1_000_000;

/// Whether the rest of the tiles can be laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is a way.
    Winnable,
    /// There is none.
    Unwinnable,
    /// The search was cancelled or ran out of its budget.
    Unknown,
}

/// Searches from `position`, whose bag is in the order `bag`. Picking up never hurts, so the hand
/// is kept full.
pub(super) fn decide(
    position: Position,
    bag: &[Tile],
    slots: usize,
    budget: usize,
    cancel: &Cancel,
) -> Verdict {
    match (Solver { slots, budget, cancel, dead: HashSet::new() }).wins(position, bag) {
        Some(true) => Verdict::Winnable,
        Some(false) => Verdict::Unwinnable,
        None => Verdict::Unknown,
    }
}

/// How many moves of `history` to keep, to be at the last position from which it can be won.
/// `None` if the solver finds no such position or is cancelled.
pub fn last_winnable(history: &History<Dominoes>, cancel: &Cancel) -> Option<usize> {
    let positions = history.positions();
    // Only laying a tile or giving up can spoil a game.
    let is_last_of_kind = |&index: &usize| {
        positions.get(index + 1).is_none_or(|next| next.score() > positions[index].score() || next.gave_up())
    };
    let in_play = |&index: &usize| positions[index].status() != Status::Lost;
    let mut candidates = (0..positions.len()).rev().filter(is_last_of_kind).filter(in_play);
    candidates.find(|&index| positions[index].verdict(cancel) == Verdict::Winnable)
}

struct Solver<'a> {
    slots: usize,
    budget: usize,
    cancel: &'a Cancel,
    /// Which tiles are unplaced decides which of them are in hand.
    dead: HashSet<(TileSet, Option<[u8; 2]>)>,
}

impl Solver<'_> {
    fn wins(&mut self, position: Position, bag: &[Tile]) -> Option<bool> {
        let (drawn, bag) = bag.split_at((self.slots - position.hand.len()).min(bag.len()));
        let position = drawn.iter().copied().fold(position, Position::draw);
        if position.hand.is_empty() {
            return Some(true);
        }
        // A win ends the whole search, so a position met twice is a dead one.
        if position.playable().is_empty()
            || position.is_cut()
            || !self.dead.insert((position.unplaced(), position.open))
        {
            return Some(false);
        }
        self.budget = self.budget.checked_sub(1)?;
        self.cancel.check()?;
        // Tiles with the fewest neighbours first, as they are the ones that get left over.
        let mut moves: Vec<Tile> = position.moves().collect();
        moves.sort_by_key(|&tile| (TileSet::touching(tile) & position.unplaced()).len());
        for tile in moves {
            if self.wins(position.lay(tile), bag)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
