//! The sentences of a review that a mode may put its own way.

use crate::engine::grade::Badge;
use crate::words::{phrase, words};

/// Steps are numbered from 1.
pub(crate) struct ReviewWording {
    /// What the grade goes by.
    pub(crate) grading: &'static str,
    pub(crate) badge: fn(Badge) -> &'static str,
    /// Invites the player to try a step again.
    pub(crate) challenge: fn(usize) -> String,
    /// The button that accepts.
    pub(crate) accept: &'static str,
    /// What to do then, given the step and what was played.
    pub(crate) task: fn(usize, &str) -> String,
    /// Heads a try that succeeds.
    pub(crate) found: &'static str,
}

impl Default for ReviewWording {
    fn default() -> Self {
        Self {
            grading: phrase!("review-grading"),
            badge: Badge::name,
            challenge: |number| words!("review-challenge", number),
            accept: phrase!("review-find"),
            task: |number, played| words!("review-retry", number, played),
            found: phrase!("review-found"),
        }
    }
}
