//! The names of the things that Parlour can do.

use std::fmt;

use serde::{Deserialize, Serialize};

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

/// Which way a score is better, with what it counts in the singular and the plural.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// Win with as few as possible; the score of a lost game means nothing.
    Fewest(&'static str, &'static str),
    /// Get as far as possible, won or lost.
    Most(&'static str, &'static str),
}

impl Scoring {
    pub(crate) fn unit(self) -> &'static str {
        let (Self::Fewest(_, many) | Self::Most(_, many)) = self;
        many
    }

    /// "1 guess" or "4 guesses".
    pub(crate) fn count(self, score: u32) -> String {
        let (Self::Fewest(one, many) | Self::Most(one, many)) = self;
        super::text::counted(score, one, many)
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
            Self::Mastermind => "Mastermind",
            Self::Dominoes => "Dominoes",
            Self::Battleship => "Battleship",
            Self::GuessMaster => "GuessMaster",
            Self::Audit => "Energy audit",
        }
    }

    /// What a game's score counts; `None` for what is not a game.
    pub(crate) fn scoring(self) -> Option<Scoring> {
        match self {
            Self::Mastermind | Self::GuessMaster => Some(Scoring::Fewest("guess", "guesses")),
            Self::Dominoes => Some(Scoring::Most("tile", "tiles")),
            Self::Battleship => Some(Scoring::Fewest("shot", "shots")),
            Self::Audit => None,
        }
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
