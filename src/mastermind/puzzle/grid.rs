//! The notes of a puzzle: the colours still possible in each hole.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::set::{Colours, Holes};
use crate::mastermind::{Board, Code, Colour};
use crate::words::words;

/// It prints, parses and is stored as `RGB RG Y RGBYWP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Grid {
    count: usize,
    /// Empty beyond `count`.
    colours: [Colours; Code::MAX_STONES],
}

impl Grid {
    fn from_fn(count: usize, colours_at: impl Fn(usize) -> Colours) -> Self {
        let colours =
            std::array::from_fn(|hole| if hole < count { colours_at(hole) } else { Colours::EMPTY });
        Self { count, colours }
    }

    /// With nothing crossed out.
    pub(crate) fn blank(board: Board) -> Self {
        let palette = board.palette().iter().copied().collect();
        Self::from_fn(board.stones(), |_| palette)
    }

    pub(crate) fn holes(self) -> Holes {
        (0..self.count).collect()
    }

    pub(crate) fn at(self, hole: usize) -> Colours {
        self.colours.get(hole).copied().unwrap_or(Colours::EMPTY)
    }

    /// The colours that are possible somewhere in `holes`.
    pub(super) fn among(self, holes: Holes) -> Colours {
        holes.iter().fold(Colours::EMPTY, |all, hole| all | self.at(hole))
    }

    /// The holes in which `colour` is possible.
    pub(crate) fn places(self, colour: Colour) -> Holes {
        self.holes().filter(|hole| self.at(hole).contains(colour))
    }

    /// The holes with more than one colour left.
    pub(crate) fn unsettled(self) -> Holes {
        self.holes().filter(|hole| self.at(hole).len() > 1)
    }

    /// The code, once every hole is settled.
    pub(super) fn code(self) -> Option<Code> {
        Code::new(&self.holes().iter().map(|hole| self.at(hole).only()).collect::<Option<Vec<_>>>()?)
    }

    pub(super) fn change(self, holes: Holes, to: impl Fn(usize) -> Colours) -> Self {
        Self::from_fn(self.count, |hole| if holes.contains(hole) { to(hole) } else { self.at(hole) })
    }

    /// With nothing but the `kept` colours in `holes`.
    pub(super) fn keep(self, holes: Holes, kept: impl Fn(usize) -> Colours) -> Self {
        self.change(holes, |hole| self.at(hole) & kept(hole))
    }

    pub(super) fn cross(self, holes: Holes, crossed: impl Fn(usize) -> Colours) -> Self {
        self.change(holes, |hole| self.at(hole) - crossed(hole))
    }

    /// With `colour` possible in `holes`, or crossed out there.
    pub(crate) fn mark(self, holes: Holes, colour: Colour, is_possible: bool) -> Self {
        let colour = Colours::of(colour);
        self.change(holes, |hole| if is_possible { self.at(hole) | colour } else { self.at(hole) - colour })
    }

    pub(crate) fn settle(self, hole: usize, colour: Colour) -> Self {
        self.change(Holes::of(hole), |_| Colours::of(colour))
    }

    /// The first hole with no colour left.
    pub(super) fn emptied(self) -> Option<usize> {
        self.holes().iter().find(|hole| self.at(*hole).is_empty())
    }

    /// Whether this has crossed out all that `other` has.
    pub(crate) fn is_within(self, other: Self) -> bool {
        self.count == other.count && self.holes().iter().all(|hole| self.at(hole).is_within(other.at(hole)))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |hole| String::from_iter(self.at(hole).iter().map(Colour::letter));
        f.write_str(&Vec::from_iter(self.holes().iter().map(letters)).join(" "))
    }
}

impl FromStr for Grid {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let colours = |word: &str| word.chars().map(Colour::from_char).collect::<Option<Colours>>();
        let holes: Option<Vec<Colours>> =
            text.split_whitespace().take(Code::MAX_STONES + 1).map(colours).collect();
        match holes {
            Some(holes) if (1..=Code::MAX_STONES).contains(&holes.len()) => {
                Ok(Self::from_fn(holes.len(), |hole| holes[hole]))
            }
            _ => Err(words!("mastermind-puzzle-not-notes")),
        }
    }
}

impl TryFrom<String> for Grid {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Code> for Grid {
    fn from(code: Code) -> Self {
        Self::from_fn(code.stones().len(), |hole| code.stones().get(hole).copied().into_iter().collect())
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}
