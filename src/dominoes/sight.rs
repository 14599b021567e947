//! What the player can see.

use super::position::Position;
use super::{Hand, Level, Tile, TileSet};

/// A game without the order of its bag, unless the level shows that. From [`Dominoes::sight`].
///
/// [`Dominoes::sight`]: super::Dominoes::sight
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub(super) level: Level,
    pub(super) hand: Hand,
    pub(super) table: Vec<Tile>,
    pub(super) unseen: TileSet,
    pub(super) order: Option<Vec<Tile>>,
    pub(super) gave_up: bool,
}

impl Sight {
    /// The tiles that are still in the bag.
    pub fn unseen(&self) -> TileSet {
        self.unseen
    }

    pub(super) fn position(&self) -> Position {
        Position::new(self.level.matching(), self.table.last().copied(), self.hand.set(), self.unseen)
    }

    pub(super) fn can_pick_up(&self) -> bool {
        self.hand.first_gap().is_some() && !self.unseen.is_empty()
    }
}
