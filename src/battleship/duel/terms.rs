//! The rules that two players have chosen.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::battleship::{FleetRules, Level, ParseLevelError, Sinkings};
use crate::words::words;

const CLASSIC: &str = "classic";

/// They print and parse as a solo level does, with `classic` in the gunner's place: `classic-apart-4.3.2.1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Terms {
    pub(crate) rules: FleetRules,
    pub(crate) sinkings: Sinkings,
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = Level { rules: self.rules, sinkings: self.sinkings, ..Level::default() };
        f.pad(&level.to_string().replacen(&level.gunner.to_string(), CLASSIC, 1))
    }
}

impl FromStr for Terms {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let options = text.to_ascii_lowercase().strip_prefix(CLASSIC).map(str::to_owned);
        match options.map(|options| format!("{}{options}", Level::default()).parse::<Level>()) {
            Some(Ok(Level { rules, sinkings, .. })) => Ok(Self { rules, sinkings }),
            Some(Err(ParseLevelError::Rules(error))) => Err(error.to_string()),
            _ => Err(words!("duel-no-such-level")),
        }
    }
}
