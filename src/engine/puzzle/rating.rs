//! The player's rating at a kind of puzzle: Elo's, with each grade as an opponent of fixed strength.

use serde::{Deserialize, Serialize};

use super::{Grade, Source};
use crate::engine::{Activity, DealNumber, Dice, GameId, History, Mode, Status};
use crate::words::words;

/// The strength of grade 1, and a newcomer's rating.
const START: i32 = 800;
/// From one grade to the next.
const GRADE_GAP: i32 = 300;
const FLOOR: i32 = 400;
/// How far a puzzle may lie from the rating, besides rounding to a grade.
const SPREAD: i32 = 100;
/// The most that a try can change, in the first few and afterwards. A newcomer soon finds their grade.
const EARLY_STAKE: f64 = 100.0;
const STAKE: f64 = 40.0;
const EARLY_TRIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FirstTry {
    Solved,
    /// By a wrong move, help or giving up.
    Missed,
}

impl FirstTry {
    /// `None` while it is open, and for a game that is no puzzle.
    pub(crate) fn of<G: Mode>(history: &History<G>) -> Option<Self> {
        let game = history.game();
        game.puzzle()?;
        match (game.status(), game.score()) {
            _ if history.is_assisted() => Some(Self::Missed),
            (Status::Playing, 0) => None,
            (Status::Won, 1) => Some(Self::Solved),
            _ => Some(Self::Missed),
        }
    }
}

/// A first try, as the statistics keep it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Try {
    pub(crate) id: GameId,
    pub(crate) activity: Activity,
    pub(crate) grade: Grade,
    pub(crate) source: Source,
    pub(crate) number: DealNumber,
    pub(crate) result: FirstTry,
}

impl Try {
    pub(crate) fn of<G: Mode>(history: &History<G>) -> Option<Self> {
        let tag = history.game().puzzle()?;
        Some(Self {
            id: history.id(),
            activity: G::ACTIVITY,
            grade: tag.grade,
            source: tag.source,
            number: history.deal().number,
            result: FirstTry::of(history)?,
        })
    }
}

/// The rating after each try that counted, in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rating(Vec<(GameId, i32)>);

impl Rating {
    /// A puzzle from the player's own game does not count, since they have seen it.
    pub(crate) fn after<'a>(tries: impl IntoIterator<Item = &'a Try>) -> Self {
        let mut rating = Self::default();
        for tried in tries.into_iter().filter(|tried| tried.source != Source::Mistake) {
            rating.0.push((tried.id, rating.now() + rating.stake(tried.grade, tried.result)));
        }
        rating
    }

    /// What the next try would add or take away.
    pub(crate) fn stake(&self, grade: Grade, result: FirstTry) -> i32 {
        let expected = 1.0 / (1.0 + 10_f64.powf(f64::from(strength(grade) - self.now()) / 400.0));
        let stake = if self.tries() < EARLY_TRIES { EARLY_STAKE } else { STAKE };
        let earned = if result == FirstTry::Solved { 1.0 } else { 0.0 };
        ((stake * (earned - expected)).round() as i32).max(FLOOR - self.now())
    }

    pub(crate) fn now(&self) -> i32 {
        self.0.last().map_or(START, |(_, rating)| *rating)
    }

    pub(crate) fn tries(&self) -> usize {
        self.0.len()
    }

    /// The first rating, then the one after each try.
    pub(crate) fn course(&self) -> impl Iterator<Item = i32> {
        std::iter::once(START).chain(self.0.iter().map(|(_, rating)| *rating))
    }

    /// What this puzzle did to the rating, if it counted.
    pub(crate) fn change_by(&self, id: GameId) -> Option<i32> {
        let mut changes = self.0.iter().zip(self.course());
        changes.find(|((tried, _), _)| *tried == id).map(|((_, after), before)| after - before)
    }

    /// "Rating: 850 (+50)."
    pub(crate) fn told(&self, id: GameId) -> String {
        match self.change_by(id) {
            Some(change) => {
                words!("puzzle-rating-changed", rating = self.now(), change = format!("{change:+}"))
            }
            None => words!("puzzle-rating-unchanged", rating = self.now()),
        }
    }

    pub(super) fn grade_near(&self, number: DealNumber) -> Grade {
        let drawn = Dice::new("puzzle/near", number.0).below(2 * SPREAD as usize + 1) as i32;
        let aim = self.now() + drawn - SPREAD;
        Grade::ALL.into_iter().min_by_key(|grade| (strength(*grade) - aim).abs()).unwrap_or(Grade::ONE)
    }
}

fn strength(grade: Grade) -> i32 {
    START + GRADE_GAP * (i32::from(grade.number()) - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tried(grade: Grade, source: Source, result: FirstTry) -> Try {
        Try {
            id: GameId::random(),
            activity: Activity::Dominoes,
            grade,
            source,
            number: DealNumber(1),
            result,
        }
    }

    #[test]
    fn a_hard_puzzle_gains_more_and_costs_less_than_an_easy_one() {
        let after = |grade, result| Rating::after(&[tried(grade, Source::Grade, result)]).now();
        assert_eq!([after(Grade::ONE, FirstTry::Solved), after(Grade::TWO, FirstTry::Solved)], [850, 885]);
        assert_eq!([after(Grade::ONE, FirstTry::Missed), after(Grade::TWO, FirstTry::Missed)], [750, 785]);
    }

    #[test]
    fn ones_own_mistakes_are_not_rated() {
        let own = tried(Grade::FIVE, Source::Mistake, FirstTry::Solved);
        let rating = Rating::after([&own]);
        assert_eq!((rating.now(), rating.change_by(own.id)), (START, None));
    }

    #[test]
    fn the_ladder_settles_where_a_player_begins_to_miss() {
        for ablest in Grade::ALL {
            let mut tries = Vec::new();
            for number in 0..200 {
                let grade = Rating::after(&tries).grade_near(DealNumber(number));
                let result = if grade <= ablest { FirstTry::Solved } else { FirstTry::Missed };
                tries.push(tried(grade, Source::Rating, result));
            }
            assert_eq!(tries[0].grade, Grade::ONE);
            let is_near = |tried: &Try| (0..=1).contains(&(tried.grade.number() - ablest.number()));
            assert!(tries[100..].iter().all(is_near), "{ablest:?}");
        }
    }
}
