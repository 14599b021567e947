//! Days that a tariff lists by their dates.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};

use crate::audit::readings::Moment;
use crate::audit::value::{Word, in_english, month_in, printed_in_english, quoted, stored_as_text};
use crate::audit::{Entry, Notation, Remark, Shown, Value};
use crate::words::{date, words};

/// It has a 29 February, so every yearly date exists in it.
const LEAP_YEAR: i32 = 2000;

/// `2026-04-03, 2026-01-12 to 2026-01-16, 25 Dec`: single dates, runs of them, and dates of every year.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dates {
    once: BTreeSet<NaiveDate>,
    /// As they fall in [`LEAP_YEAR`].
    yearly: BTreeSet<NaiveDate>,
}

impl Dates {
    /// Ten years of days.
    const LIMIT: usize = 3660;

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.once.len() + self.yearly.len()
    }

    pub(crate) fn contains(&self, date: NaiveDate) -> bool {
        self.once.contains(&date) || date.with_year(LEAP_YEAR).is_some_and(|day| self.yearly.contains(&day))
    }

    /// Those that name their year, in order.
    pub(super) fn with_a_year(&self) -> impl Iterator<Item = NaiveDate> {
        self.once.iter().copied()
    }

    pub(super) fn first_shared_with(&self, other: &Self) -> Option<NaiveDate> {
        let theirs = other.with_a_year().find(|&date| self.contains(date));
        let ours = self.with_a_year().find(|&date| other.contains(date));
        theirs.or(ours).or(self.yearly.intersection(&other.yearly).next().copied())
    }
}

fn full_date(word: &str) -> Option<NaiveDate> {
    word.parse().ok().filter(|date: &NaiveDate| Moment::YEARS.contains(&date.year()))
}

fn yearly_date(day: &str, month: &str) -> Option<NaiveDate> {
    let month = month_in(month).filter(|_| month.starts_with(char::is_alphabetic))?;
    NaiveDate::from_ymd_opt(LEAP_YEAR, month.number_from_month(), day.trim_end_matches('.').parse().ok()?)
}

impl Value for Dates {
    fn read(text: &str, _: Notation) -> Result<Entry<Self>, Remark> {
        let folded = in_english(text, &[Word::To]);
        let mut words =
            folded.split([' ', ',', ';']).filter(|word| !word.is_empty() && !Word::Of.is(word)).peekable();
        let mut dates = Self::default();
        while let Some(word) = words.next() {
            let refusal = || Remark::new(words!("tariff-not-a-date", text = quoted(word)));
            if let Some(first) = full_date(word) {
                let last = match words.next_if_eq(&"to") {
                    Some(_) => words.next().and_then(full_date).filter(|&last| first <= last),
                    None => Some(first),
                };
                let last = last.ok_or_else(|| Remark::new(words!("tariff-not-a-run", first = word)))?;
                dates.once.extend(first.iter_days().take_while(|&date| date <= last).take(Self::LIMIT + 1));
            } else {
                let next = words.next().ok_or_else(refusal)?;
                dates.yearly.insert(yearly_date(word, next).or(yearly_date(next, word)).ok_or_else(refusal)?);
            }
            if dates.len() > Self::LIMIT {
                return Err(Remark::new(words!("tariff-too-many-dates", most = Self::LIMIT)));
            }
        }
        Ok(Entry::plain(dates))
    }
}

impl Shown for Dates {
    fn shown(&self) -> String {
        let once: Vec<NaiveDate> = self.with_a_year().collect();
        let runs = once.chunk_by(|day, next| day.succ_opt() == Some(*next)).map(|run| match run {
            [first, .., last] => format!("{first} {} {last}", Word::To.shown()),
            single => single.iter().map(NaiveDate::to_string).collect(),
        });
        let yearly = self
            .yearly
            .iter()
            .map(|&day| format!("{} {}", day.day(), date::short_month(date::month_of(day))));
        yearly.chain(runs).collect::<Vec<_>>().join(", ")
    }
}

printed_in_english!(Dates);
stored_as_text!(Dates);
