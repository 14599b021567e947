//! A game boiled down to what decides it, for searching.

use super::{Matching, Tile, TileSet};

/// Slots and the way up of tiles in hand change nothing, and of the table only the end counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub(super) matching: Matching,
    /// The numbers that the next tile can match, the same twice if there is only one; `None` before
    /// the first tile.
    pub(super) open: Option<[u8; 2]>,
    pub(super) hand: TileSet,
    pub(super) bag: TileSet,
}

impl Position {
    pub(super) fn new(matching: Matching, last: Option<Tile>, hand: TileSet, bag: TileSet) -> Self {
        let start = Self { matching, open: None, hand, bag };
        last.map_or(start, |last| start.lay(last))
    }

    pub(super) fn unplaced(self) -> TileSet {
        self.hand | self.bag
    }

    /// The tiles, in hand or bag, that could be laid next.
    pub(super) fn fitting(self) -> TileSet {
        match self.open {
            Some([one, other]) => self.unplaced() & (TileSet::showing(one) | TileSet::showing(other)),
            None => self.unplaced(),
        }
    }

    /// The tiles in hand that could be laid next.
    pub(super) fn playable(self) -> TileSet {
        self.fitting() & self.hand
    }

    /// Every different move, as a tile for [`Self::lay`].
    pub(super) fn moves(self) -> impl Iterator<Item = Tile> {
        // The way up is a choice only for the tile that opens a chain.
        let two_ways = self.matching == Matching::EndToEnd && self.open.is_none();
        let turned = if two_ways { self.hand } else { TileSet::EMPTY };
        self.playable().iter().chain(turned.iter().filter(|tile| !tile.is_double()).map(Tile::flipped))
    }

    /// The position with `tile`, which fits one way up or the other, on the table.
    pub(super) fn lay(self, tile: Tile) -> Self {
        let (top, bottom) = (tile.top(), tile.bottom());
        let open = match (self.matching, self.open) {
            (Matching::SideBySide, _) => [top.min(bottom), top.max(bottom)],
            (Matching::EndToEnd, Some([end, _])) if end == bottom => [top, top],
            (Matching::EndToEnd, _) => [bottom, bottom],
        };
        Self { open: Some(open), hand: self.hand.without(tile), ..self }
    }

    /// The position with `tile` moved from the bag to the hand.
    pub(super) fn draw(self, tile: Tile) -> Self {
        Self { hand: self.hand.with(tile), bag: self.bag.without(tile), ..self }
    }

    /// The unplaced tiles that no run of matches joins to the first one that fits: all of them if
    /// none fits.
    pub(super) fn cut_off(self) -> TileSet {
        let unplaced = self.unplaced();
        let Some(first) = self.fitting().iter().next() else { return unplaced };
        let mut joined = TileSet::touching(first) & unplaced;
        while joined != unplaced {
            let numbers = (0..=Tile::MOST_PIPS).map(TileSet::showing).filter(|set| set.meets(joined));
            let further = numbers.fold(joined, |all, set| all | set) & unplaced;
            if further == joined {
                break;
            }
            joined = further;
        }
        unplaced - joined
    }

    /// Whether some tiles are [cut off](Self::cut_off), so that not all can be laid.
    pub(super) fn is_cut(self) -> bool {
        !self.cut_off().is_empty()
    }

    /// The most tiles that can be laid one after another from the hand, without picking up.
    pub(super) fn longest_run(self) -> usize {
        let mut longest = 0;
        for tile in self.moves() {
            longest = longest.max(1 + self.lay(tile).longest_run());
            if longest == self.hand.len() {
                break;
            }
        }
        longest
    }
}
