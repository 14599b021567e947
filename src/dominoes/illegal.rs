//! Why a move or a setup is refused.

use super::{Level, Matching, Slot, Tile};

/// A refusal, which prints as its cause and the way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game is won or lost.
    #[error("The game is over. Undo, restart, or start a new one.")]
    Over,
    /// There is no gap to pick up into.
    #[error("Your hand is full. Place a tile first.")]
    HandFull,
    /// There is nothing to pick up.
    #[error("The bag is empty. Lay the tiles in your hand.")]
    BagEmpty,
    /// A slot was numbered 0.
    #[error("There is no slot 0. Slots count from 1.")]
    SlotZero,
    /// The slot is past the end of the hand.
    #[error("There is no slot {slot}. The hand has slots 1 to {slots}.")]
    NoSuchSlot {
        /// The slot asked for.
        slot: Slot,
        /// How many the hand has.
        slots: usize,
    },
    /// The move needs a tile, and the slot has none.
    #[error("Slot {0} is empty. Select a tile, or pick one up.")]
    EmptySlot(Slot),
    /// The first slot has no neighbour on its left.
    #[error("That slot is already at the left end.")]
    LeftEnd,
    /// The last slot has no neighbour on its right.
    #[error("That slot is already at the right end.")]
    RightEnd,
    /// The tile fits only the other way up.
    #[error("{tile} does not match {last} this way up. Flip it first.")]
    UpsideDown {
        /// The tile, as it was to be laid.
        tile: Tile,
        /// The last tile on the table.
        last: Tile,
    },
    /// The tile fits neither way up.
    #[error("{tile} does not match {last}. You need a tile with {}.", wanted(*matching, *last))]
    NoMatch {
        /// The tile, as it was to be laid.
        tile: Tile,
        /// The last tile on the table.
        last: Tile,
        /// The rule in force.
        matching: Matching,
    },
    /// The bag has a tile of a larger set.
    #[error("The bag has {0}, which is not in the {1} level's set.")]
    ForeignTile(Tile, Level),
    /// The bag has a tile more than once.
    #[error("The bag has {0} twice.")]
    RepeatedTile(Tile),
    /// The bag lacks a tile.
    #[error("The bag lacks {0}.")]
    MissingTile(Tile),
}

/// "a 3" or "a 3 or a 5": what a tile must show to follow `last`.
pub(super) fn wanted(matching: Matching, last: Tile) -> String {
    if matching == Matching::EndToEnd || last.is_double() {
        format!("a {}", last.bottom())
    } else {
        format!("a {} or a {}", last.top(), last.bottom())
    }
}
