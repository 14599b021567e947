//! A gunner and the rules to play it by.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::battleship::gunner::Gunner;
use crate::battleship::{FleetRules, RulesError, Sinkings, Spacing};
use crate::words::phrase;

/// A level of solo play. It prints and parses as the gunner, then whatever is not classic:
/// `hard`, `easy-silent` or `medium-apart-4.3.2.1`.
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
}

impl From<Gunner> for Level {
    fn from(gunner: Gunner) -> Self {
        Self { gunner, ..Self::default() }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = vec![self.gunner.to_string()];
        words.extend((self.sinkings == Sinkings::Silent).then(|| "silent".to_owned()));
        words.extend((self.rules.spacing() == Spacing::Apart).then(|| "apart".to_owned()));
        if self.rules.lengths() != FleetRules::CLASSIC.lengths() {
            words.push(self.rules.lengths().iter().map(u8::to_string).collect::<Vec<_>>().join("."));
        }
        f.pad(&words.join("-"))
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
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split('-');
        let gunner = words.next().and_then(|word| word.parse().ok()).ok_or(ParseLevelError::Form)?;
        let (mut sinkings, mut spacing, mut lengths) = (Sinkings::Announced, Spacing::MayTouch, None);
        for word in words {
            match word {
                "silent" => sinkings = Sinkings::Silent,
                "apart" => spacing = Spacing::Apart,
                _ if lengths.is_some() => return Err(ParseLevelError::Form),
                _ => {
                    let read: Result<Vec<u8>, _> = word.split('.').map(str::parse::<u8>).collect();
                    lengths = Some(read.map_err(|_| ParseLevelError::Form)?);
                }
            }
        }
        let rules = FleetRules::new(lengths.as_deref().unwrap_or(FleetRules::CLASSIC.lengths()), spacing)?;
        Ok(Self { gunner, rules, sinkings })
    }
}
