//! What the answers so far leave, and which of them say so.

use std::fmt;

use crate::engine::Fact;
use crate::guessmaster::{Span, When};
use crate::words::{grouped, words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub(crate) possible: Span,
    /// The guess just before the possible days, if a guess is what ends them there.
    too_early: Option<When>,
    too_late: Option<When>,
}

impl Bounds {
    /// From the first range, and each guess or clue with the days that it left.
    pub(in crate::guessmaster) fn of(range: Span, turns: impl Iterator<Item = (Option<When>, Span)>) -> Self {
        let mut bounds = Self { possible: range, too_early: None, too_late: None };
        for (guess, left) in turns {
            let missed = guess.filter(|guess| !guess.meets(left));
            if left.first() > bounds.possible.first() {
                bounds.too_early = missed;
            }
            if left.last() < bounds.possible.last() {
                bounds.too_late = missed;
            }
            bounds.possible = left;
        }
        bounds
    }

    /// The most days that a miss at the middle one leaves.
    fn after_halving(self) -> u32 {
        self.possible.days() / 2
    }
}

impl Fact for Bounds {
    fn pointer(&self) -> Option<String> {
        Some(words!("guessmaster-look"))
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.possible.days();
        let days = grouped(count);
        f.write_str(&match (
            self.too_early.map(|when| when.to_string()),
            self.too_late.map(|when| when.to_string()),
        ) {
            (Some(early), Some(late)) => words!("guessmaster-fact-between", early, late, count, days),
            (Some(early), None) => words!("guessmaster-fact-after", early, count, days),
            (None, Some(late)) => words!("guessmaster-fact-before", late, count, days),
            (None, None) => words!("guessmaster-fact-open", count, days),
        })?;
        match self.after_halving() {
            0 => Ok(()),
            count => write!(f, " {}", words!("guessmaster-fact-halving", count, days = grouped(count))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Coached, DealNumber, Dealt, Dice, Game};
    use crate::guessmaster::{GuessMaster, Level, Move};

    #[test]
    fn the_bounds_are_what_trying_every_day_against_the_answers_gives() {
        for seed in 0..12 {
            let (mut dice, setup) =
                (Dice::new("bounds", seed), GuessMaster::deal(&Level::All, DealNumber(seed)));
            let (born, mut game) = (setup.entity().born(), GuessMaster::start(&setup).unwrap());
            let mut open: Vec<_> =
                setup.range().first().iter_days().take(setup.range().days() as usize).collect();
            while let Some((bounds, _)) = game.seat() {
                assert_eq!(bounds.possible.days() as usize, open.len());
                assert!(bounds.too_early.is_none_or(|when| when == When::Day(open[0].pred_opt().unwrap())));
                assert!(
                    bounds
                        .too_late
                        .is_none_or(|when| when == When::Day(open[open.len() - 1].succ_opt().unwrap()))
                );
                let middle = bounds.possible.middle();
                let sides = [
                    open.iter().filter(|day| **day < middle).count(),
                    open.iter().filter(|day| **day > middle).count(),
                ];
                assert_eq!(sides.into_iter().max(), Some(bounds.after_halving() as usize));
                let guess = *dice.pick(&open).unwrap() + chrono::Days::new(dice.below(3) as u64);
                open.retain(|day| day.cmp(&guess) == born.cmp(&guess));
                game = game.play(&Move::Guess(guess)).unwrap();
            }
        }
    }
}
