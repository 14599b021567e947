//! The levels, and the two ways in which tiles match.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Tile, TileSet};
use crate::engine::text::excerpt;

/// Which tile may follow which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Matching {
    /// Tiles stand side by side: the tops are equal, or the bottoms are.
    SideBySide,
    /// Tiles lie end to end: the new top meets the last bottom.
    EndToEnd,
}

impl Matching {
    /// Whether `tile`, as it stands, may be laid after `last`.
    pub fn allows(self, last: Tile, tile: Tile) -> bool {
        match self {
            Self::SideBySide => tile.top() == last.top() || tile.bottom() == last.bottom(),
            Self::EndToEnd => tile.top() == last.bottom(),
        }
    }

    /// `tile` the way up that fits, as it stands if that will do. Any tile may open.
    pub fn fit(self, last: Option<Tile>, tile: Tile) -> Option<Tile> {
        [tile, tile.flipped()].into_iter().find(|&way| last.is_none_or(|last| self.allows(last, way)))
    }

    /// What a tile must show to follow `last`.
    pub(crate) fn wanted(self, last: Tile) -> Wanted {
        if self == Self::EndToEnd || last.is_double() {
            Wanted::One(last.bottom())
        } else {
            Wanted::Either(last.top(), last.bottom())
        }
    }
}

/// The pips that the next tile must have on one of its halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    One(u8),
    Either(u8, u8),
}

/// A set of tiles, a size of hand and a way of matching.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Double-four, six slots.
    Beginner,
    /// Double-five, six slots.
    Easy,
    /// Double-six, six slots.
    #[default]
    Standard,
    /// Double-six, five slots.
    Hard,
    /// Double-six, four slots, and the order of the bag is shown.
    Puzzle,
    /// Double-six, eight slots, laid end to end.
    Chain,
}

impl Level {
    /// Every level, in the order of the menu.
    pub const ALL: &[Self] =
        &[Self::Beginner, Self::Easy, Self::Standard, Self::Hard, Self::Puzzle, Self::Chain];

    /// The most pips on half a tile.
    pub fn most_pips(self) -> u8 {
        match self {
            Self::Beginner => 4,
            Self::Easy => 5,
            Self::Standard | Self::Hard | Self::Puzzle | Self::Chain => 6,
        }
    }

    /// The tiles in play.
    pub fn tiles(self) -> TileSet {
        TileSet::up_to(self.most_pips())
    }

    /// How many slots the hand has.
    pub fn slots(self) -> usize {
        match self {
            Self::Beginner | Self::Easy | Self::Standard => 6,
            Self::Hard => 5,
            Self::Puzzle => 4,
            Self::Chain => 8,
        }
    }

    /// Which tile may follow which.
    pub fn matching(self) -> Matching {
        if self == Self::Chain { Matching::EndToEnd } else { Matching::SideBySide }
    }

    /// Whether the player sees the order of the bag.
    pub fn shows_bag(self) -> bool {
        self == Self::Puzzle
    }

    /// The same in every language: deals are seeded by it, and the command line holds it.
    fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Standard => "standard",
            Self::Hard => "hard",
            Self::Puzzle => "puzzle",
            Self::Chain => "chain",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseLevelError(pub(super) String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or_else(|| ParseLevelError(excerpt(text, 20)))
    }
}
