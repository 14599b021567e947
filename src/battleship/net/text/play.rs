//! The game in sentences: turns, shots, results, fair play, and what the player may not do.

use std::fmt::{self, Display, Formatter};

use crate::battleship::net::event::Objection;
use crate::battleship::net::fair_play::{Honesty, Lie};
use crate::battleship::net::message::CHAT_LIMIT;
use crate::battleship::net::round::{Outcome, Shot, Side, Turn};
use crate::battleship::text::{Fired, Shooter, outcome};
use crate::words::words;

impl Display for Turn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::OurFleet => words!("net-turn-your-fleet"),
            Self::TheirFleet => words!("net-turn-their-fleet"),
            Self::OurShot => words!("net-turn-your-shot"),
            Self::TheirAnswer(cell) => words!("net-turn-their-answer", cell = cell.to_string()),
            Self::TheirShot => words!("net-turn-their-shot"),
            Self::Over(_) => words!("net-turn-over"),
        })
    }
}

impl Display for Shot {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self { by: Side::Us, cell, report: Some(report) } => {
                Fired { by: Shooter::You, cell, report }.to_string()
            }
            Self { by: Side::Them, cell, report: Some(report) } => {
                Fired { by: Shooter::They, cell, report }.to_string()
            }
            Self { by: Side::Us, cell, report: None } => words!("net-false-repeat", cell = cell.to_string()),
            Self { by: Side::Them, cell, report: None } => {
                words!("net-they-repeated", cell = cell.to_string())
            }
        })
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Won => words!("net-won"),
            Self::Lost => words!("net-lost"),
            Self::GaveUp => words!("net-you-gave-up"),
            Self::TheyGaveUp => words!("net-they-gave-up"),
            Self::BothGaveUp => words!("net-both-gave-up"),
        })
    }
}

impl Display for Objection {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotNow(turn) => words!("net-not-now", turn = turn.to_string()),
            Self::AlreadyShot(cell) => words!("battleship-already-fired", cell = cell.to_string()),
            Self::AlreadyPlaced => words!("net-already-placed"),
            Self::Fleet(error) => error.to_string(),
            Self::NoOpponent => words!("net-no-opponent"),
            Self::Ended => words!("net-already-ended"),
            Self::NoChat => words!("net-no-chat"),
            Self::NoRemark => words!("net-empty-remark"),
            Self::LongRemark => words!("net-long-remark", limit = CHAT_LIMIT),
            Self::NoRematch => words!("net-no-rematch"),
            Self::StillPlaying => words!("net-still-playing"),
            Self::AlreadyAsked => words!("net-already-asked"),
        })
    }
}

impl Display for Honesty {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Verified => words!("net-verdict-verified"),
            Self::Caught(Lie::Answer { shot, .. }) => words!("net-verdict-caught-at-shot", shot),
            Self::Caught(Lie::OtherFleet | Lie::IllegalFleet) => words!("net-verdict-caught-at-reveal"),
            Self::Unverified => words!("net-verdict-unverified"),
        })
    }
}

impl Honesty {
    /// What lies behind the verdict, in a sentence.
    pub(crate) fn reason(self) -> String {
        match self {
            Self::Verified => words!("net-reason-verified"),
            Self::Unverified => words!("net-reason-unverified"),
            Self::Caught(Lie::OtherFleet) => words!("net-reason-other-fleet"),
            Self::Caught(Lie::IllegalFleet) => words!("net-reason-illegal-fleet"),
            Self::Caught(Lie::Answer { cell, said: Some(said), truth, .. }) if said == truth => {
                words!("net-reason-false-win", cell = cell.to_string())
            }
            Self::Caught(Lie::Answer { cell, said: Some(said), truth, .. }) => words!(
                "net-reason-false-answer",
                cell = cell.to_string(),
                said = outcome(said),
                truth = outcome(truth)
            ),
            Self::Caught(Lie::Answer { cell, said: None, truth, .. }) => {
                words!("net-reason-false-repeat", cell = cell.to_string(), truth = outcome(truth))
            }
        }
    }
}
