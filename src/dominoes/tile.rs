//! One domino, standing upright.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::text::excerpt;

/// A domino with a top and a bottom. It prints, parses and is saved as `3|5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tile {
    top: u8,
    bottom: u8,
}

impl Tile {
    /// The most pips on half a tile.
    pub const MOST_PIPS: u8 = 6;

    /// The tile with these pips, if a double-six set has it.
    pub const fn new(top: u8, bottom: u8) -> Option<Self> {
        if top <= Self::MOST_PIPS && bottom <= Self::MOST_PIPS { Some(Self { top, bottom }) } else { None }
    }

    /// The pips on the upper half.
    pub const fn top(self) -> u8 {
        self.top
    }

    /// The pips on the lower half.
    pub const fn bottom(self) -> u8 {
        self.bottom
    }

    /// The same tile the other way up.
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self { top: self.bottom, bottom: self.top }
    }

    /// Whether both halves are alike.
    pub const fn is_double(self) -> bool {
        self.top == self.bottom
    }

    /// The double-six set, lower number on top, in an order that begins with every smaller set.
    pub(super) const ALL: [Self; 28] = {
        let mut all = [Self { top: 0, bottom: 0 }; 28];
        let mut index = 1;
        while index < all.len() {
            let Self { top, bottom } = all[index - 1];
            all[index] = if top == bottom {
                Self { top: 0, bottom: bottom + 1 }
            } else {
                Self { top: top + 1, bottom }
            };
            index += 1;
        }
        all
    };

    /// Where this tile, either way up, is in [`Self::ALL`].
    pub(super) const fn index(self) -> usize {
        let (low, high) =
            if self.top < self.bottom { (self.top, self.bottom) } else { (self.bottom, self.top) };
        (high * (high + 1) / 2 + low) as usize
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|{}", self.top, self.bottom)
    }
}

/// Text that names no tile.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseTileError(pub(super) String);

impl FromStr for Tile {
    type Err = ParseTileError;

    fn from_str(text: &str) -> Result<Self, ParseTileError> {
        let pips = |half: &str| half.trim().parse().ok();
        text.split_once('|')
            .and_then(|(top, bottom)| Self::new(pips(top)?, pips(bottom)?))
            .ok_or_else(|| ParseTileError(excerpt(text, 20)))
    }
}

impl TryFrom<String> for Tile {
    type Error = ParseTileError;

    fn try_from(text: String) -> Result<Self, ParseTileError> {
        text.parse()
    }
}

impl From<Tile> for String {
    fn from(tile: Tile) -> Self {
        tile.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_has_one_index_either_way_up() {
        for (index, tile) in Tile::ALL.into_iter().enumerate() {
            assert_eq!((tile.index(), tile.flipped().index()), (index, index));
        }
    }

    #[test]
    fn only_tiles_of_the_double_six_set_parse() {
        assert_eq!(" 3 | 5 ".parse().ok(), Tile::new(3, 5));
        for text in ["", "3", "3|", "7|1", "1|-1", "1|2|3", "300|1"] {
            assert!(text.parse::<Tile>().is_err(), "{text}");
        }
    }
}
