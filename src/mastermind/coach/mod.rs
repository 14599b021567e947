//! The computer's play: hints with reasons and reviews, from [`Clues`] alone.

use std::collections::BTreeMap;
use std::fmt;

use super::{Clues, Code, Mastermind, Move, Reply};
use crate::engine::{Cancel, Coached, History, Review, ReviewStep};

/// The coach's guess. It prints as the guess and the reason for it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// What to play.
    pub guess: Code,
    /// How many codes fit the clues.
    pub remaining: usize,
    /// Each reply that the guess could earn, in order, and how many codes would then remain.
    pub outcomes: Vec<(Reply, usize)>,
}

impl Hint {
    /// Why, in plain words.
    pub fn reason(&self) -> String {
        let largest = self.outcomes.iter().map(|&(_, codes)| codes).max().unwrap_or(0);
        format!("Whatever the answer, at most {largest} of {} codes will remain.", self.remaining)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.guess, self.reason())
    }
}

fn outcomes(guess: Code, codes: &[Code]) -> Vec<(Reply, usize)> {
    let mut counts = BTreeMap::new();
    codes.iter().for_each(|code| *counts.entry(code.reply_to(guess)).or_insert(0) += 1);
    counts.into_iter().collect()
}

/// The coach's guess; `None` if cancelled, or if no code fits.
pub fn best_guess(clues: &Clues, cancel: &Cancel) -> Option<Code> {
    let codes = clues.codes();
    let some: Vec<Code> = codes.iter().copied().step_by(codes.len() / 200 + 1).collect();
    cancel.check()?;
    some.iter().copied().max_by_key(|&guess| outcomes(guess, &some).len())
}

/// The coach's guess and its reason; `None` if cancelled, or if there is nothing left to guess.
pub fn hint(clues: &Clues, cancel: &Cancel) -> Option<Hint> {
    let (guess, codes) = (best_guess(clues, cancel).filter(|_| !clues.is_solved())?, clues.codes());
    Some(Hint { guess, remaining: codes.len(), outcomes: outcomes(guess, &codes) })
}

/// The coach's account of the rows played; `None` if cancelled.
pub fn review(clues: &Clues, cancel: &Cancel) -> Option<Review> {
    let mut before = Clues::new(clues.board());
    let mut steps = Vec::new();
    for (position, &row) in clues.rows().iter().enumerate() {
        let better = best_guess(&before, cancel)?;
        before = before.with(row).ok()?;
        let remaining = before.remaining();
        steps.push(ReviewStep {
            position,
            played: row.guess.to_string(),
            better: (better != row.guess).then(|| better.to_string()),
            comment: remaining.to_string(),
            cost: 0.0,
            luck: 0.0,
            standing: remaining.count as f64,
        });
    }
    let (opening, lesson) = (clues.board().code_count() as f64, clues.remaining().to_string());
    Some(Review { steps, measure: "Codes remaining", opening, unit: "guesses", lesson })
}

impl Coached for Mastermind {
    type Hint = Hint;

    fn hint(&self, cancel: &Cancel) -> Option<Hint> {
        self.secret().is_none().then(|| hint(self.clues(), cancel))?
    }

    fn follow(&self, hint: &Hint) -> Option<Move> {
        Some(Move::Guess(hint.guess))
    }

    fn review(history: &History<Self>, cancel: &Cancel) -> Option<Review> {
        review(history.game().clues(), cancel)
    }
}
