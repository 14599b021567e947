//! One name: its guesses, their answers, and its points.

use chrono::{Datelike, NaiveDate};

use super::GUESSES;
use crate::guessmaster::{Entity, Span, When};

pub(super) const MOST_POINTS: u32 = 100;
/// The points for being so many days out. Between two of these they fall evenly.
const SCALE: [(u32, u32); 9] =
    [(0, MOST_POINTS), (1, 99), (15, 90), (183, 75), (365, 60), (730, 45), (1826, 18), (3652, 4), (5479, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Earlier,
    Later,
    /// It is in that year or month.
    Within,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Try {
    pub(crate) when: When,
    pub(crate) verdict: Verdict,
    /// The days that it left.
    pub(crate) left: Span,
    /// Private, since it would tell the date.
    days_out: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    pub(crate) entity: Entity,
    pub(crate) range: Span,
    tries: Vec<Try>,
    is_done: bool,
}

impl Round {
    pub(super) fn new(entity: Entity, range: Span) -> Self {
        Self { entity, range, tries: Vec::new(), is_done: false }
    }

    pub(crate) fn tries(&self) -> &[Try] {
        &self.tries
    }

    pub(crate) fn possible(&self) -> Span {
        self.tries.last().map_or(self.range, |last| last.left)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.is_done
    }

    /// The closest guess, and how many days out it counts as, once the name is done.
    pub(crate) fn closest(&self) -> Option<(When, u32)> {
        self.tries
            .iter()
            .filter(|_| self.is_done)
            .map(|it| (it.when, it.days_out))
            .min_by_key(|(_, days)| *days)
    }

    /// 0 until the name is done.
    pub(crate) fn points(&self) -> u32 {
        self.closest().map_or(0, |(_, days)| points(days))
    }

    /// `None` if there is no such date.
    pub(super) fn guess(&mut self, when: When) -> Option<()> {
        let (span, born, possible) = (when.span()?, self.entity.born(), self.possible());
        let (verdict, left) = if born < span.first() {
            (Verdict::Earlier, possible.before(span.first()))
        } else if born > span.last() {
            (Verdict::Later, possible.after(span.last()))
        } else {
            (if span.days() == 1 { Verdict::Exact } else { Verdict::Within }, possible.within(span))
        };
        self.tries.push(Try { when, verdict, left: left?, days_out: days_out(when, born) });
        self.is_done = verdict == Verdict::Exact || self.tries.len() == GUESSES;
        Some(())
    }

    pub(super) fn end(&mut self) {
        self.is_done = true;
    }
}

/// A year or a month is out by whole years or months, and by half of one if it is right.
fn days_out(guess: When, born: NaiveDate) -> u32 {
    let months_since = |year: i32, month: u32| year * 12 + month.cast_signed();
    let (months, least) = match guess {
        When::Day(date) => return u32::try_from((born - date).num_days().unsigned_abs()).unwrap_or(u32::MAX),
        When::Month(year, month) => {
            (months_since(year, month).abs_diff(months_since(born.year(), born.month())), 15)
        }
        When::Year(year) => (12 * year.abs_diff(born.year()), 183),
    };
    (months * 1461 / 48).max(least)
}

pub(crate) fn points(days_out: u32) -> u32 {
    let mut stretches = SCALE.into_iter().zip(SCALE.into_iter().skip(1));
    let stretch = stretches.find(|(_, (far, _))| days_out <= *far);
    stretch.map_or(0, |((near, most), (far, least))| least + (most - least) * (far - days_out) / (far - near))
}
