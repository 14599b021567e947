//! The row of slots in front of the player.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Illegal, Tile, TileSet};

/// A place in the hand. It prints and is saved counting from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Slot(usize);

impl Slot {
    /// The slot `index` places from the left.
    pub const fn at(index: usize) -> Self {
        Self(index)
    }

    /// How many slots lie to the left of this one.
    pub const fn index(self) -> usize {
        self.0
    }
}

impl TryFrom<usize> for Slot {
    type Error = Illegal;

    /// The slot that people call `number`.
    fn try_from(number: usize) -> Result<Self, Illegal> {
        number.checked_sub(1).map(Self).ok_or(Illegal::SlotZero)
    }
}

impl From<Slot> for usize {
    fn from(slot: Slot) -> Self {
        slot.0.saturating_add(1)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        usize::from(*self).fmt(f)
    }
}

/// Slots, each empty or holding a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand(Vec<Option<Tile>>);

impl Hand {
    pub(super) fn empty(slots: usize) -> Self {
        Self(vec![None; slots])
    }

    /// How many slots there are, full or empty.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Every slot from the left, with what it holds.
    pub fn slots(&self) -> impl Iterator<Item = (Slot, Option<Tile>)> + '_ {
        self.0.iter().enumerate().map(|(index, &tile)| (Slot(index), tile))
    }

    /// The tiles from the left, with their slots.
    pub fn tiles(&self) -> impl Iterator<Item = (Slot, Tile)> + '_ {
        self.slots().filter_map(|(slot, tile)| Some((slot, tile?)))
    }

    /// The tile in `slot`, if there is one.
    pub fn get(&self, slot: Slot) -> Option<Tile> {
        *self.0.get(slot.0)?
    }

    /// The slot that holds `tile` either way up, and the tile as it stands there.
    pub fn find(&self, tile: Tile) -> Option<(Slot, Tile)> {
        self.tiles().find(|(_, held)| held.index() == tile.index())
    }

    /// The leftmost empty slot.
    pub fn first_gap(&self) -> Option<Slot> {
        self.0.iter().position(Option::is_none).map(Slot)
    }

    /// `slot`, if this hand has it.
    pub fn check(&self, slot: Slot) -> Result<Slot, Illegal> {
        if slot.0 < self.size() { Ok(slot) } else { Err(Illegal::NoSuchSlot { slot, slots: self.size() }) }
    }

    pub(super) fn set(&self) -> TileSet {
        self.0.iter().flatten().copied().collect()
    }

    pub(super) fn take(&mut self, slot: Slot) -> Result<Tile, Illegal> {
        let slot = self.check(slot)?;
        self.0[slot.0].take().ok_or(Illegal::EmptySlot(slot))
    }

    pub(super) fn add(&mut self, tile: Tile) -> Result<(), Illegal> {
        let gap = self.first_gap().ok_or(Illegal::HandFull)?;
        self.0[gap.0] = Some(tile);
        Ok(())
    }

    pub(super) fn flip(&mut self, slot: Slot) -> Result<(), Illegal> {
        let tile = self.take(slot)?;
        self.0[slot.0] = Some(tile.flipped());
        Ok(())
    }

    pub(super) fn swap_left(&mut self, slot: Slot) -> Result<(), Illegal> {
        let left = self.check(slot)?.0.checked_sub(1).ok_or(Illegal::LeftEnd)?;
        self.0.swap(left, slot.0);
        Ok(())
    }

    pub(super) fn swap_right(&mut self, slot: Slot) -> Result<(), Illegal> {
        let right = self.check(Slot(self.check(slot)?.0 + 1)).map_err(|_| Illegal::RightEnd)?;
        self.swap_left(right)
    }

    /// Into a space the tile just goes; onto a tile it is inserted, and those between move along.
    pub(super) fn shift(&mut self, from: Slot, to: Slot) -> Result<(), Illegal> {
        self.get(self.check(from)?).ok_or(Illegal::EmptySlot(from))?;
        if self.get(self.check(to)?).is_none() {
            self.0.swap(from.0, to.0);
        } else {
            let tile = self.0.remove(from.0);
            self.0.insert(to.0, tile);
        }
        Ok(())
    }
}
