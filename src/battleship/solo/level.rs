//! A gunner and the rules to play it by.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::battleship::gunner::Gunner;
use crate::battleship::turns::is_default;
use crate::battleship::{FleetRules, Player, RulesError, Sinkings, Terms, Turns};
use crate::words::phrase;

/// A level of solo play. It prints and parses as the gunner, then whatever is not classic:
/// `hard`, `easy-silent`, `casual-salvo-second` or `medium-apart-4.3.2.1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Level {
    /// How well the computer shoots.
    pub gunner: Gunner,
    /// Both sides' fleet.
    pub rules: FleetRules,
    /// Whether both sides are told of sinkings.
    pub sinkings: Sinkings,
    /// How many shots make a turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turns: Turns,
    /// Who shoots first. The computer is [`Player::Second`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub opener: Player,
}

impl Level {
    pub(crate) fn of(gunner: Gunner, Terms { rules, sinkings, turns, opener }: Terms) -> Self {
        Self { gunner, rules, sinkings, turns, opener }
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms { rules: self.rules, sinkings: self.sinkings, turns: self.turns, opener: self.opener }
    }
}

impl From<Gunner> for Level {
    fn from(gunner: Gunner) -> Self {
        Self { gunner, ..Self::default() }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.terms().spelled_after(&self.gunner.to_string()))
    }
}

/// Text that names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseLevelError {
    /// It does not have the form of a level.
    #[error("{}", phrase!("battleship-unknown-level"))]
    Form,
    /// Its fleet is impossible.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// It has salvos, whose size would tell of the sinkings that it keeps silent.
    #[error("{}", phrase!("battleship-silent-salvo"))]
    SilentSalvo,
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split('-');
        let gunner = words.next().and_then(|word| word.parse().ok()).ok_or(ParseLevelError::Form)?;
        Ok(Self::of(gunner, Terms::of_words(words)?))
    }
}
