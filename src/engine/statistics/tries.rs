//! The first tries at puzzles, from which the ratings come.

use std::collections::HashSet;

use super::Statistics;
use crate::engine::puzzle::{Grade, Rating, Source, Try};
use crate::engine::{Activity, DealNumber};

#[derive(Debug, Default)]
pub(super) struct Tries {
    in_order: Vec<Try>,
    /// A puzzle from a mistake is known by its number alone.
    puzzles: HashSet<(Activity, Option<Grade>, DealNumber)>,
}

impl Tries {
    /// A puzzle has one first try, however often it is dealt.
    pub(super) fn add(&mut self, tried: Try) {
        let grade = Some(tried.grade).filter(|_| tried.source != Source::Mistake);
        if self.puzzles.insert((tried.activity, grade, tried.number)) {
            self.in_order.push(tried);
        }
    }
}

impl Statistics {
    pub(crate) fn is_empty(&self) -> bool {
        self.records().is_empty() && self.tries.in_order.is_empty()
    }

    pub(crate) fn rating(&self, activity: Activity) -> Rating {
        Rating::after(self.tries.in_order.iter().filter(|tried| tried.activity == activity))
    }

    pub(crate) fn has_tried_mistake(&self, activity: Activity, number: DealNumber) -> bool {
        self.tries.puzzles.contains(&(activity, None, number))
    }
}
