//! A guess and the reason for it.

use std::fmt;

use super::adviser::{Advice, Adviser, Basis};
use super::packed::{Packed, reply_of};
use super::position::Position;
use super::search::Budget;
use super::split;
use crate::engine::text::counted;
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
        let (count, groups, worst) = (self.remaining, self.outcomes.len(), self.worst_case());
        let opening =
            if self.could_win() { "It could be the code, and" } else { "It cannot be the code, but" };
        let split = format!(
            "{opening} it splits the {count} codes that fit into {groups} groups of at most {worst}."
        );
        let reason = match self.aim {
            _ if count == 1 => return "It is the only code that fits every answer.".to_owned(),
            Aim::Survival { rows: 1, .. } => {
                return format!(
                    "On the last row only a code that fits can win, and this is one of the {count}."
                );
            }
            _ if count == 2 => {
                return "Only two codes fit: if it is not this one, it is the other.".to_owned();
            }
            _ if worst == 1 => {
                return format!(
                    "{opening} each of the {count} codes that fit answers it differently, so its answer will settle it."
                );
            }
            Aim::Survival { rows, wins } => {
                let rows = counted(rows, "row", "rows");
                let chance = if wins == count {
                    "is sure to win".to_owned()
                } else {
                    format!("wins for {wins} of them")
                };
                format!("{split} With {rows} left it is the safest guess found, and {chance}.")
            }
            Aim::Speed { expected } if self.basis == Basis::Optimal => {
                format!("{split} Nothing is quicker: {expected:.1} guesses from here on average.")
            }
            Aim::Speed { expected } => format!("{split} Expect about {expected:.1} guesses from here."),
        };
        match self.basis {
            Basis::Sampled => {
                reason + " This board is too large to try every guess, so it is the best of a sample."
            }
            _ => reason,
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.guess, self.reason())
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
        let (guess, lost) =
            adviser.can_search(search.arena, codes).then(|| search.rescue(codes, rows, advice.guess))??;
        let basis = if search.arena.whole { Basis::Searched } else { Basis::Sampled };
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
