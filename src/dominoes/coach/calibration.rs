//! Corrects the search's estimates to what happens in dealt games.
//!
//! The search takes every order of the bag to be as likely, though only winnable ones are dealt. And its
//! network learned the chances of its own play, which the search betters.

#[cfg(test)]
mod fitting;

use super::Chance;
use crate::dominoes::Level;

/// How near to certain a corrected chance may come, so that a review's chart does not round it there.
const LEAST_DOUBT: f64 = 0.001;

/// A straight line in the logarithm of the odds. It keeps the order of the tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Calibration {
    slope: f64,
    /// What is added for each tile in the bag.
    lift: f64,
}

impl Calibration {
    /// From `fitting`. A beginner loses too seldom to fit by, and a puzzle is solved, not estimated.
    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Beginner | Level::Easy => Self { slope: 1.320, lift: -0.0108 },
            Level::Standard => Self { slope: 1.114, lift: 0.0104 },
            Level::Hard | Level::Puzzle => Self { slope: 0.957, lift: 0.0145 },
            Level::Chain => Self { slope: 1.181, lift: -0.0142 },
        }
    }

    pub(super) fn correct(self, chance: Chance, bag: usize) -> Chance {
        if chance.is_proved() {
            return chance;
        }
        Chance::estimate(self.share(chance, bag).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT) as f32)
    }

    fn share(self, chance: Chance, bag: usize) -> f64 {
        1.0 / (1.0 + (-self.slope * log_odds(chance) - self.lift * bag as f64).exp())
    }
}

fn log_odds(chance: Chance) -> f64 {
    let share = f64::from(chance.share());
    (share / (1.0 - share)).ln()
}
