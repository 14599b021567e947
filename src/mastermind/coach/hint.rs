//! A guess and the reason for it.

use super::adviser::{Advice, Adviser, Basis};
use super::packed::{Packed, reply_of};
use super::position::Position;
use super::reason::Reason;
use super::search::Budget;
use super::split;
use crate::mastermind::{Code, Reply};

/// With more rows left than this, the quickest strategy is also as safe as any that the coach can find.
const SHORT_OF_ROWS: usize = 6;

/// The work spent on looking for a safer guess.
const RESCUE_BUDGET: Budget = 25_000_000;

/// The coach's guess. It prints as the guess and the reason for it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// What to play.
    pub guess: Code,
    /// How many codes fit the clues.
    pub remaining: usize,
    /// Each reply that the guess could earn, in order, and how many codes would give it.
    pub outcomes: Vec<(Reply, usize)>,
    /// What the guess is best for.
    pub aim: Aim,
    /// How the coach came to it.
    pub basis: Basis,
}

/// What the coach plays for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Aim {
    /// To find the code in the fewest guesses on average.
    Speed {
        /// That average, this guess included.
        expected: f64,
    },
    /// To find the code before the rows run out, where the quickest way might not.
    Survival {
        /// The rows left.
        rows: usize,
        /// How many of the remaining codes would be found in time.
        wins: usize,
    },
}

impl Hint {
    /// The hint in `position`, where `advice` is the quickest way. `None` if cancelled.
    pub(super) fn new(adviser: &Adviser, position: &Position, advice: &Advice) -> Option<Self> {
        let quickest = (advice.guess, Aim::Speed { expected: advice.expected }, advice.basis);
        let (guess, aim, basis) = safest(adviser, position, advice).unwrap_or(quickest);
        adviser.cancel.check()?;
        let (remaining, outcomes) = (position.codes.len(), outcomes(guess, &position.codes));
        Some(Self { guess: guess.code(), remaining, outcomes, aim, basis })
    }

    /// Whether the guess is one of the codes that fit.
    pub fn could_win(&self) -> bool {
        self.outcomes.last().is_some_and(|(reply, _)| usize::from(reply.exact) == self.guess.stones().len())
    }

    /// The most codes that could remain afterwards.
    pub fn worst_case(&self) -> usize {
        self.outcomes.iter().map(|&(_, codes)| codes).max().unwrap_or(0)
    }

    /// Why, in plain words.
    pub fn reason(&self) -> String {
        Reason::of(self).to_string()
    }
}

/// The guess that wins most often, unless the quickest is known to win in time.
fn safest(adviser: &Adviser, position: &Position, advice: &Advice) -> Option<(Packed, Aim, Basis)> {
    let (rows, codes) = (position.clues.rows_left(), &position.codes[..]);
    if !(1..=SHORT_OF_ROWS).contains(&rows) || advice.worst.is_some_and(|worst| usize::from(worst) <= rows) {
        return None;
    }
    if rows == 1 {
        let guess = if position.allows(advice.guess) { advice.guess } else { codes[0] };
        return Some((guess, Aim::Survival { rows, wins: 1 }, Basis::Rated));
    }
    adviser.with_search(position, |search| {
        search.budget = RESCUE_BUDGET;
        let (guess, lost) = adviser
            .can_search(search.arena, position)
            .then(|| search.rescue(codes, rows, advice.guess))??;
        let basis = adviser.basis(position, Basis::Searched);
        (guess != advice.guess || lost > 0).then_some((
            guess,
            Aim::Survival { rows, wins: codes.len() - lost },
            basis,
        ))
    })
}

/// Each reply that `guess` could earn, in order, and how many of `codes` would give it.
pub(super) fn outcomes(guess: Packed, codes: &[Packed]) -> Vec<(Reply, usize)> {
    let given = (0..).zip(split::sizes(guess, codes)).filter(|&(_, size)| size > 0);
    given.map(|(score, size)| (reply_of(score, guess.stones().len()), size as usize)).collect()
}
