//! Sets of tiles, one bit a tile.

use std::ops::{BitAnd, BitOr, Sub};

use super::Tile;

/// Tiles without order or orientation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileSet(u32);

/// The tiles that show each number.
const SHOWING: [u32; 7] = {
    let mut sets = [0; 7];
    let mut index = 0;
    while index < Tile::ALL.len() {
        sets[Tile::ALL[index].top() as usize] |= 1 << index;
        sets[Tile::ALL[index].bottom() as usize] |= 1 << index;
        index += 1;
    }
    sets
};

impl TileSet {
    pub(super) const EMPTY: Self = Self(0);

    /// The whole set whose highest tile is the double of `pips`.
    pub(super) fn up_to(pips: u8) -> Self {
        Tile::ALL.into_iter().filter(|tile| tile.bottom() <= pips).collect()
    }

    pub(super) fn of(tile: Tile) -> Self {
        Self(1 << tile.index())
    }

    /// Every tile with `pips` on either half.
    pub(super) fn showing(pips: u8) -> Self {
        Self(SHOWING[usize::from(pips)])
    }

    /// Every tile that shares a number with `tile`.
    pub(super) fn touching(tile: Tile) -> Self {
        Self::showing(tile.top()) | Self::showing(tile.bottom())
    }

    /// Whether `tile` is here, either way up.
    pub fn contains(self, tile: Tile) -> bool {
        self.meets(Self::of(tile))
    }

    /// How many tiles there are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The tiles, each with its lower number on top.
    pub fn iter(self) -> impl Iterator<Item = Tile> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let tile = Tile::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*tile)
        })
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn with(self, tile: Tile) -> Self {
        self | Self::of(tile)
    }

    pub(super) fn without(self, tile: Tile) -> Self {
        self - Self::of(tile)
    }
}

impl BitOr for TileSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for TileSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for TileSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, Self::with)
    }
}
