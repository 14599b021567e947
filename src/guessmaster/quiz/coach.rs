//! The coach of the quiz. It knows no dates, so all that it can do is halve.

use std::fmt;

use chrono::NaiveDate;

use super::round::MOST_POINTS;
use super::{Move, Quiz, Round};
use crate::engine::grade::{Skill, Yardstick};
use crate::engine::{Cancel, Coached, Game, History, Review, ReviewStep, Rung, Status};
use crate::guessmaster::When;
use crate::guessmaster::coach::Bounds;
use crate::guessmaster::text::{solution, spelt};
use crate::words::{phrase, words};

/// In points short of the most: the right year is as good as anyone need be.
const YARDSTICK: Yardstick = Yardstick { slip: 26.0, mistake: 55.0, blunder: 85.0 };

/// The coach's guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Middle(pub(crate) NaiveDate);

impl fmt::Display for Middle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words!("quiz-hint", date = spelt(self.0)))
    }
}

impl Coached for Quiz {
    type Seat = Bounds;

    fn seat(&self) -> Option<Bounds> {
        let round = self.current().filter(|_| !self.status().is_over())?;
        Some(Bounds::of(round.range, round.tries().iter().map(|tried| (Some(tried.when), tried.left))))
    }

    fn advise(bounds: &Bounds, _: &Cancel) -> Option<Middle> {
        Some(Middle(bounds.possible.middle()))
    }

    fn deduce(bounds: &Bounds, _: &Middle, _: &Cancel) -> Option<Bounds> {
        Some(*bounds)
    }

    /// The quiz is about knowing, and the middle of the timeline is there for all to see.
    fn tells(_: &Bounds, _: Rung) -> bool {
        false
    }

    fn follow(&self, &Middle(date): &Middle) -> Option<Move> {
        Some(Move::Guess(When::Day(date)))
    }

    fn review(history: &History<Self>, _: &Cancel) -> Option<Review> {
        let quiz = history.game();
        let mut total = 0;
        let step = |(index, round): (usize, &Round)| {
            total += round.points();
            let cost = f64::from(MOST_POINTS - round.points());
            let answer = words!("guessmaster-it-was", date = spelt(round.entity.born()));
            ReviewStep {
                position: history.positions().partition_point(|position| position.done().len() < index),
                played: words!(
                    "quiz-review-played",
                    name = round.entity.shown_name(),
                    points = round.points()
                ),
                better: None,
                comment: format!("{answer} {}", round.closeness()),
                cost,
                luck: 0.0,
                standing: total.into(),
                badge: YARDSTICK.badge(cost),
            }
        };
        let steps = quiz.done().iter().enumerate().map(step).collect();
        let furthest = quiz
            .done()
            .iter()
            .min_by_key(|round| round.points())
            .filter(|round| round.points() < MOST_POINTS);
        let lesson = match furthest {
            Some(round) => words!("quiz-review-remember", solution = solution(&round.entity)),
            None => words!("quiz-review-perfect"),
        };
        let share = f64::from(quiz.score()) / f64::from(quiz.most_points());
        Some(Review {
            steps,
            measure: phrase!("quiz-review-measure"),
            opening: 0.0,
            unit: phrase!("quiz-review-unit"),
            lesson,
            // The root spreads the grades over what people score: the years alone earn a B.
            skill: (quiz.status() == Status::Won).then(|| Skill::new(100.0 * share.sqrt())),
        })
    }
}
