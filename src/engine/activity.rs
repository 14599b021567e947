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

impl Activity {
    /// Every activity, in the order of the menu.
    pub const ALL: &[Self] =
        &[Self::Mastermind, Self::Dominoes, Self::Battleship, Self::GuessMaster, Self::Audit];

    /// The name on the command line, in file names and in deal codes.
    pub fn key(self) -> &'static str {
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
