//! Who shoots, and how often.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Report;

/// One of the two sides. Against the computer, the player is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// The one who places ships first.
    #[default]
    First,
    /// The other.
    Second,
}

impl Player {
    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// This player's one of two things.
    pub(crate) fn pick<T>(self, [first, second]: [T; 2]) -> T {
        if self == Self::First { first } else { second }
    }

    pub(crate) fn of<T>(self, pair: &[T; 2]) -> &T {
        self.pick(pair.each_ref())
    }

    pub(crate) fn of_mut<T>(self, pair: &mut [T; 2]) -> &mut T {
        self.pick(pair.each_mut())
    }
}

/// How many shots make a turn. It prints as `single`, `again` or `salvo`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Turns {
    /// One.
    #[default]
    Single,
    /// One, and another after every hit.
    Again,
    /// One for each of the shooter's ships afloat, all aimed before any is answered.
    Salvo,
}

impl Turns {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Single, Self::Again, Self::Salvo];

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|turns| turns.to_string().eq_ignore_ascii_case(word))
    }

    /// How many shots are aimed together, by a shooter with so many ships afloat.
    pub(crate) fn volley(self, afloat: usize) -> usize {
        if self == Self::Salvo { afloat.max(1) } else { 1 }
    }

    /// Whether a shot with this report earns another.
    pub(crate) fn goes_on(self, report: Report) -> bool {
        self == Self::Again && report != Report::Miss
    }
}

impl fmt::Display for Turns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Single => "single",
            Self::Again => "again",
            Self::Salvo => "salvo",
        })
    }
}

/// For serde: what the first release did not have is not written.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
