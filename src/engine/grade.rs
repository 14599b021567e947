//! A badge for a move, and a grade for a game.

use serde::{Deserialize, Serialize};

#[cfg(feature = "gui")]
use crate::words::phrase;
use crate::words::words;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Badge {
    Best,
    Slip,
    Mistake,
    Blunder,
}

#[cfg(feature = "gui")]
impl Badge {
    pub(crate) const ALL: [Self; 4] = [Self::Best, Self::Slip, Self::Mistake, Self::Blunder];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Best => phrase!("badge-best"),
            Self::Slip => phrase!("badge-slip"),
            Self::Mistake => phrase!("badge-mistake"),
            Self::Blunder => phrase!("badge-blunder"),
        }
    }
}

/// How a game weighs the cost of a choice, in the unit of its review.
pub(crate) struct Yardstick {
    pub(crate) slip: f64,
    pub(crate) mistake: f64,
    pub(crate) blunder: f64,
}

impl Yardstick {
    pub(crate) fn badge(&self, cost: f64) -> Badge {
        let floors =
            [(self.blunder, Badge::Blunder), (self.mistake, Badge::Mistake), (self.slip, Badge::Slip)];
        floors.into_iter().find(|(floor, _)| cost >= *floor).map_or(Badge::Best, |(_, badge)| badge)
    }
}

/// How well a game was played, from 0 to 100. It prints as its grade, with the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Skill(u8);

impl Skill {
    pub(crate) fn new(figure: f64) -> Self {
        Self(figure.round().clamp(0.0, 100.0) as u8)
    }

    /// 100 for a game that gave nothing away, and half as much for each `halving` that it did.
    pub(crate) fn after_losing(cost: f64, halving: f64) -> Self {
        Self::new(100.0 * (-cost / halving).exp2())
    }

    pub(crate) fn figure(self) -> u8 {
        self.0.min(100)
    }

    pub(crate) fn letter(self) -> &'static str {
        match self.0 {
            90.. => "A",
            75.. => "B",
            55.. => "C",
            35.. => "D",
            _ => "E",
        }
    }

    pub(crate) fn praise(self) -> String {
        words!("grade-praise", letter = self.letter())
    }
}

impl std::fmt::Display for Skill {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&words!("grade", letter = self.letter(), praise = self.praise(), skill = self.figure()))
    }
}
