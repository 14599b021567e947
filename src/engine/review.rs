//! What the coach says about a finished game, in one shape for every game.

use super::grade::{Badge, Skill};
use crate::words::{decimal, words};

/// The coach's account of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The player's decisions, in order.
    pub steps: Vec<ReviewStep>,
    /// What [`ReviewStep::standing`] measures, such as "Chance of winning (%)".
    pub measure: &'static str,
    /// The standing before the first step.
    pub opening: f64,
    /// The unit of cost and luck, in the plural, such as "guesses".
    pub unit: &'static str,
    /// In plain words, what to do differently next time, or what went well.
    pub lesson: String,
    /// `None` for a game that was not played out.
    pub(crate) skill: Option<Skill>,
}

/// One decision of the player's, beside the coach's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewStep {
    /// How many moves had been played before this one: where "play on from here" goes back to.
    pub position: usize,
    /// What the player did, in a few words.
    pub played: String,
    /// What the coach would have done, if that is something else.
    pub better: Option<String>,
    /// A sentence or two on the choice and how it turned out.
    pub comment: String,
    /// Skill: what the choice gave away against the coach's, judged by what could be known. 0 or more.
    pub cost: f64,
    /// Luck: how much better (above 0) or worse it then turned out than could be expected.
    pub luck: f64,
    /// How the game stood afterwards.
    pub standing: f64,
    pub(crate) badge: Badge,
}

impl Review {
    /// The index of the step that cost most, if any cost anything.
    pub fn turning_point(&self) -> Option<usize> {
        self.costliest(|step| step.cost > 0.0)
    }

    /// The turning point, if it was more than a slip.
    pub(crate) fn worst_mistake(&self) -> Option<usize> {
        self.costliest(|step| step.badge >= Badge::Mistake)
    }

    fn costliest(&self, counts: fn(&ReviewStep) -> bool) -> Option<usize> {
        let costly = self.steps.iter().enumerate().filter(|(_, step)| counts(step));
        costly.rev().max_by(|(_, a), (_, b)| a.cost.total_cmp(&b.cost)).map(|(index, _)| index)
    }

    /// What all the player's choices gave away.
    pub fn total_cost(&self) -> f64 {
        self.steps.iter().fold(0.0, |sum, step| sum + step.cost)
    }

    /// What luck gave (above 0) or took.
    pub fn total_luck(&self) -> f64 {
        self.steps.iter().fold(0.0, |sum, step| sum + step.luck)
    }

    /// Skill and luck told apart, in a sentence.
    pub fn balance(&self) -> String {
        let (is_sound, unit) = (self.total_cost() < 0.05, self.unit);
        // A quiz's points are whole.
        let figure = |sum: f64| decimal(sum, usize::from(sum < 10.0 || sum.fract() != 0.0));
        let (cost, luck) = (figure(self.total_cost()), figure(self.total_luck().abs()));
        match (is_sound, self.total_luck()) {
            (true, 0.05..) => words!("review-sound-and-lucky", luck, unit),
            (true, ..-0.05) => words!("review-sound-and-unlucky", luck, unit),
            (true, _) => words!("review-sound-and-even"),
            (false, 0.05..) => words!("review-costly-and-lucky", cost, luck, unit),
            (false, ..-0.05) => words!("review-costly-and-unlucky", cost, luck, unit),
            (false, _) => words!("review-costly-and-even", cost, unit),
        }
    }
}
