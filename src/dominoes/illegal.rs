//! Why a move or a setup is refused.

use super::{Level, Matching, Slot, Tile};

/// A refusal, which prints as its cause and the way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game is won or lost.
    Over,
    /// There is no gap to pick up into.
    HandFull,
    /// There is nothing to pick up.
    BagEmpty,
    /// A slot was numbered 0.
    SlotZero,
    /// The slot is past the end of the hand.
    NoSuchSlot {
        /// The slot asked for.
        slot: Slot,
        /// How many the hand has.
        slots: usize,
    },
    /// The move needs a tile, and the slot has none.
    EmptySlot(Slot),
    /// The first slot has no neighbour on its left.
    LeftEnd,
    /// The last slot has no neighbour on its right.
    RightEnd,
    /// The tile fits only the other way up.
    UpsideDown {
        /// The tile, as it was to be laid.
        tile: Tile,
        /// The last tile on the table.
        last: Tile,
    },
    /// The tile fits neither way up.
    NoMatch {
        /// The tile, as it was to be laid.
        tile: Tile,
        /// The last tile on the table.
        last: Tile,
        /// The rule in force.
        matching: Matching,
    },
    /// The bag has a tile of a larger set.
    ForeignTile(Tile, Level),
    /// The bag has a tile more than once.
    RepeatedTile(Tile),
    /// The bag lacks a tile.
    MissingTile(Tile),
}
