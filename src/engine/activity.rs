//! The names of the things that Parlour can do.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::{phrase, words};

/// One of Parlour's games, or the audit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Activity {
    /// Find a hidden row of coloured stones.
    Mastermind,
    /// Lay a whole bag of dominoes.
    Dominoes,
    /// Sink the other fleet first.
    Battleship,
    /// Find a birthday.
    GuessMaster,
    /// Work out what a home's appliances cost to run.
    Audit,
}

/// What a game's score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    Guesses,
    Tiles,
    Shots,
    Points,
    /// At a puzzle.
    Tries,
}

impl Scoring {
    /// Whether the aim is to get as far as possible, won or lost. Otherwise it is to win with as few as
    /// possible, and the score of a lost game means nothing.
    pub(crate) fn is_more_better(self) -> bool {
        matches!(self, Self::Tiles | Self::Points)
    }

    /// What a message chooses its sentence by.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Guesses => "guesses",
            Self::Tiles => "tiles",
            Self::Shots => "shots",
            Self::Points => "points",
            Self::Tries => "tries",
        }
    }

    /// "1 guess" or "4 guesses".
    pub(crate) fn count(self, score: u32) -> String {
        match self {
            Self::Guesses => words!("score-guesses", score),
            Self::Tiles => words!("score-tiles", score),
            Self::Shots => words!("score-shots", score),
            Self::Points => words!("score-points", score),
            Self::Tries => words!("score-tries", score),
        }
    }
}

impl Activity {
    /// Every activity, in the order of the menu.
    pub const ALL: &[Self] =
        &[Self::Mastermind, Self::Dominoes, Self::Battleship, Self::GuessMaster, Self::Audit];

    /// The name on the command line, in file names and in deal codes.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Mastermind => "mastermind",
            Self::Dominoes => "dominoes",
            Self::Battleship => "battleship",
            Self::GuessMaster => "guessmaster",
            Self::Audit => "audit",
        }
    }

    /// The name that people read.
    pub fn title(self) -> &'static str {
        match self {
            Self::Mastermind => phrase!("activity-mastermind"),
            Self::Dominoes => phrase!("activity-dominoes"),
            Self::Battleship => phrase!("activity-battleship"),
            Self::GuessMaster => phrase!("activity-guessmaster"),
            Self::Audit => phrase!("activity-audit"),
        }
    }

    pub(crate) fn is_a_game(self) -> bool {
        self != Self::Audit
    }

    /// The activity with this [key](Self::key), in any case.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|activity| activity.key().eq_ignore_ascii_case(key))
    }
}

impl fmt::Display for Activity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.title())
    }
}
