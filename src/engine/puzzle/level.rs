//! How hard a puzzle is, and how it is chosen.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::text::excerpt;
use crate::words::words;

/// How hard a puzzle is for Parlour's solver, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Grade(u8);

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: [Self; 5] = [Self::ONE, Self::TWO, Self::THREE, Self::FOUR, Self::FIVE];

    pub(crate) const ONE: Self = Self(1);
    pub(crate) const TWO: Self = Self(2);
    pub(crate) const THREE: Self = Self(3);
    pub(crate) const FOUR: Self = Self(4);
    pub(crate) const FIVE: Self = Self(5);

    /// From 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Grade {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let grade = Self::ALL.into_iter().find(|grade| grade.0 == number);
        grade.ok_or_else(|| words!("puzzle-no-such-grade", typed = number))
    }
}

impl From<Grade> for u8 {
    fn from(grade: Grade) -> Self {
        grade.0
    }
}

/// Which puzzles the player asks for. One that has been dealt is of a grade, or from a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    /// Near the player's rating.
    Rated,
    Grade(Grade),
    /// From the player's own games.
    Mistakes,
}

/// That of the daily puzzle.
impl Default for Level {
    fn default() -> Self {
        Self::Grade(Grade::THREE)
    }
}

/// The same in every language: deal codes and the statistics hold it.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rated => f.pad("rated"),
            Self::Grade(grade) => f.pad(&format!("grade-{}", grade.0)),
            Self::Mistakes => f.pad("mistakes"),
        }
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "rated" => Ok(Self::Rated),
            "mistakes" => Ok(Self::Mistakes),
            word => {
                let number = word.strip_prefix("grade-").unwrap_or(word).parse::<u8>().ok();
                let grade = number.and_then(|number| Grade::try_from(number).ok());
                grade
                    .map(Self::Grade)
                    .ok_or_else(|| words!("puzzle-no-such-level", typed = excerpt(text, 20)))
            }
        }
    }
}

/// How a puzzle came to be served, and so how the next is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Source {
    Grade,
    Rating,
    Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub(crate) grade: Grade,
    pub(crate) source: Source,
}
