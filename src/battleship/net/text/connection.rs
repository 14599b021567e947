//! Why a connection is over, in sentences.

use std::fmt::{self, Display, Formatter};

use crate::battleship::net::event::Ending;
use crate::link::WRONG_CODE_LIMIT;
use crate::words::words;

impl Display for Ending {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Finished => words!("net-ended-finished"),
            Self::Left => words!("net-ended-you-left"),
            Self::TheyLeft => words!("net-ended-they-left"),
            Self::NeverSpoke => words!("net-ended-never-spoke"),
            Self::TooLong => words!("net-ended-long-line"),
            Self::Flood => words!("net-ended-flood"),
            Self::Stuck => words!("net-ended-stuck"),
            Self::Repeats => words!("net-ended-false-repeats"),
            Self::Exhausted => words!("net-ended-exhausted"),
            Self::Disagreement => words!("net-ended-disagreement"),
            Self::NoWelcome => words!("net-ended-no-welcome"),
            Self::Unplayable => words!("net-ended-unplayable"),
            Self::OutOfPatience => words!("net-ended-out-of-patience"),
            Self::NobodyThere => words!("net-ended-nobody-there"),
            Self::TooManyTries => words!("net-ended-too-many-tries", limit = WRONG_CODE_LIMIT),
            Self::Refused(refusal) => refusal.to_string(),
            Self::Socket(error) => error.to_string(),
        })
    }
}
