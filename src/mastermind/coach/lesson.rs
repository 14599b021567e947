//! What to do differently in the next game.

use std::mem::discriminant;

use super::judgement::{Fault, Judgement};
use crate::mastermind::Clues;

/// A second habit is named only if it cost this many guesses.
const WORTH_NAMING: f64 = 0.5;

/// What a whole game teaches. All but `Habits` are for a game without a fault.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Lesson {
    /// The habit that cost most, and the next if it matters.
    Habits {
        worst: Habit,
        next: Option<Habit>,
    },
    NoGuess,
    NothingToChange,
    TooFewRows,
    KeepGoing {
        guesses_needed: f64,
        rows_left: usize,
    },
}

/// The rows that share a kind of fault.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Habit {
    /// That of the first row.
    pub(crate) fault: Fault,
    /// Counted from 1.
    pub(crate) rows: Vec<usize>,
    /// In guesses. It is 0 if only a chance to win in time was lost.
    pub(crate) cost: f64,
}

impl Lesson {
    /// `guesses_needed` is what the coach expects from the last position.
    pub(super) fn of(clues: &Clues, verdicts: &[Judgement], guesses_needed: f64) -> Self {
        let mut habits = habits(verdicts).into_iter();
        match habits.next() {
            Some(worst) => {
                Self::Habits { worst, next: habits.next().filter(|next| next.cost >= WORTH_NAMING) }
            }
            None if clues.rows().is_empty() => Self::NoGuess,
            None if clues.is_solved() => Self::NothingToChange,
            None if clues.rows_left() == 0 => Self::TooFewRows,
            None => Self::KeepGoing { guesses_needed, rows_left: clues.rows_left() },
        }
    }
}

/// The costliest comes first.
fn habits(verdicts: &[Judgement]) -> Vec<Habit> {
    let mut habits: Vec<Habit> = Vec::new();
    for &Judgement { number, cost, ref fault, .. } in verdicts {
        let Some(fault) = fault else { continue };
        match habits.iter_mut().find(|habit| discriminant(&habit.fault) == discriminant(fault)) {
            Some(habit) => {
                habit.rows.push(number);
                habit.cost += cost;
            }
            None => habits.push(Habit { fault: fault.clone(), rows: vec![number], cost }),
        }
    }
    habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    habits
}
