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

const TERMS: usize = 4;

/// A straight line in the logarithm of the odds, whose height and slope change with the size of the bag: a
/// weight for each of the [`terms`]. It keeps the order of the tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Calibration([f64; TERMS]);

impl Calibration {
    /// From `fitting`. A beginner loses too seldom to fit by, and a puzzle is solved, not estimated.
    pub(super) fn of(level: Level) -> Self {
        Self(match level {
            Level::Beginner | Level::Easy => [-0.302, 0.310, 1.384, -0.193],
            Level::Standard => [-0.072, 0.145, 1.267, -0.109],
            Level::Hard | Level::Puzzle => [0.112, 0.058, 1.087, -0.080],
            Level::Chain => [-0.291, 0.091, 1.346, -0.106],
        })
    }

    pub(super) fn correct(self, chance: Chance, bag: usize) -> Chance {
        if chance.is_proved() {
            return chance;
        }
        Chance::estimate(self.share(chance, bag).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT) as f32)
    }

    fn share(self, chance: Chance, bag: usize) -> f64 {
        let log_odds: f64 = self.0.iter().zip(terms(chance, bag)).map(|(weight, term)| weight * term).sum();
        1.0 / (1.0 + (-log_odds).exp())
    }
}

fn terms(chance: Chance, bag: usize) -> [f64; TERMS] {
    let (share, bag) = (f64::from(chance.share()), bag as f64 / 10.0);
    let log_odds = (share / (1.0 - share)).ln();
    [1.0, bag, log_odds, log_odds * bag]
}
