//! Where days fall along a timeline, and the calendar periods to mark on it.

use chrono::{Datelike, Days, Months, NaiveDate};
use egui::Rangef;

use crate::guessmaster::Span;
use crate::words::{date, words};

/// A stretch of time in days of the common era. Day `n` lasts from `n` to `n + 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stretch {
    start: f64,
    length: f64,
}

impl Stretch {
    pub(super) fn of(span: Span) -> Self {
        Self { start: number(span.first()), length: span.days().into() }
    }

    /// `span` with a little on each side, and at least a week.
    pub(super) fn around(span: Span) -> Self {
        let exact = Self::of(span);
        let length = (exact.length * 1.12).max(exact.length + 2.0).max(7.0);
        Self { start: exact.start - (length - exact.length) / 2.0, length }
    }

    pub(super) fn towards(self, target: Self, progress: f32) -> Self {
        let mix = |from, to| egui::lerp(from..=to, f64::from(progress));
        Self { start: mix(self.start, target.start), length: mix(self.length, target.length) }
    }
}

fn number(date: NaiveDate) -> f64 {
    date.num_days_from_ce().into()
}

/// A stretch of time laid across the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    pub(super) stretch: Stretch,
    pub(super) across: Rangef,
}

impl Scale {
    fn x(self, number: f64) -> f32 {
        let share = ((number - self.stretch.start) / self.stretch.length).clamp(0.0, 1.0);
        self.across.min + self.across.span() * share as f32
    }

    /// The part of the screen that `span` covers.
    pub(super) fn extent(self, span: Span) -> Rangef {
        Rangef::new(self.x(number(span.first())), self.x(number(span.last()) + 1.0))
    }

    /// The middle of `date`, or the nearer end if it is out of sight.
    pub(super) fn place(self, date: NaiveDate) -> f32 {
        self.x(number(date) + 0.5)
    }

    /// The day of `span` that is nearest to `x`.
    pub(super) fn date_at(self, x: f32, span: Span) -> NaiveDate {
        let share = f64::from((x - self.across.min) / self.across.span());
        let day = (self.stretch.start + share * self.stretch.length).floor() as i32;
        NaiveDate::from_num_days_from_ce_opt(day).unwrap_or(span.first()).clamp(span.first(), span.last())
    }

    pub(super) fn width_of(self, period: Period) -> f32 {
        self.across.span() * (period.days() / self.stretch.length) as f32
    }

    /// The first day and the visible extent of each `period` in sight.
    pub(super) fn periods(self, period: Period) -> impl Iterator<Item = (NaiveDate, Rangef)> {
        let first = NaiveDate::from_num_days_from_ce_opt(self.stretch.start.floor() as i32)
            .and_then(|day| period.start(day));
        std::iter::successors(first, move |&start| period.after(start))
            .take_while(move |&start| number(start) < self.stretch.start + self.stretch.length)
            .filter_map(move |start| {
                Some((start, Rangef::new(self.x(number(start)), self.x(number(period.after(start)?)))))
            })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Period {
    Day,
    Month,
    Years(u16),
}

impl Period {
    /// The shortest period that is `least` points wide, and the one that it divides.
    pub(super) fn pair(scale: Scale, least: f32) -> (Self, Self) {
        let ladder =
            [Self::Day, Self::Month, Self::Years(1), Self::Years(10), Self::Years(100), Self::Years(1000)];
        let mut pairs = ladder.into_iter().zip(ladder.into_iter().skip(1));
        pairs
            .find(|&(fine, _)| scale.width_of(fine) >= least)
            .unwrap_or((Self::Years(100), Self::Years(1000)))
    }

    fn days(self) -> f64 {
        match self {
            Self::Day => 1.0,
            Self::Month => 30.4,
            Self::Years(years) => 365.25 * f64::from(years),
        }
    }

    fn start(self, date: NaiveDate) -> Option<NaiveDate> {
        match self {
            Self::Day => Some(date),
            Self::Month => date.with_day(1),
            Self::Years(years) => {
                NaiveDate::from_yo_opt(date.year() - date.year().rem_euclid(years.into()), 1)
            }
        }
    }

    fn after(self, start: NaiveDate) -> Option<NaiveDate> {
        match self {
            Self::Day => start.checked_add_days(Days::new(1)),
            Self::Month => start.checked_add_months(Months::new(1)),
            Self::Years(years) => start.checked_add_months(Months::new(12 * u32::from(years))),
        }
    }

    /// A number that goes up by one with each period, and is round where a label looks natural.
    pub(super) fn count(self, start: NaiveDate) -> i32 {
        match self {
            Self::Day => start.day().cast_signed(),
            Self::Month => start.month0().cast_signed(),
            Self::Years(years) => start.year().div_euclid(years.into()),
        }
    }

    /// "30", "Mar" or "1968".
    pub(super) fn short_name(self, start: NaiveDate) -> String {
        match self {
            Self::Day => start.day().to_string(),
            Self::Month => date::short_month(date::month_of(start)),
            Self::Years(_) => start.year().to_string(),
        }
    }

    /// "March 1968", "1968" or "1960s".
    pub(super) fn long_name(self, start: NaiveDate) -> String {
        match self {
            Self::Day | Self::Month => date::month_and_year(start),
            Self::Years(1) => start.year().to_string(),
            Self::Years(years) => words!("guessmaster-band", years, first = start.year().to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guessmaster::date;

    fn scale(span: Span) -> Scale {
        Scale { stretch: Stretch::around(span), across: Rangef::new(20.0, 460.0) }
    }

    #[test]
    fn a_click_on_a_day_is_that_day_and_one_outside_is_the_nearest() {
        let year = Span::years(1968, 1968);
        for day in year.first().iter_days().take(366) {
            assert_eq!(scale(year).date_at(scale(year).place(day), year), day);
        }
        assert_eq!([21.0, 459.0].map(|x| scale(year).date_at(x, year)), [year.first(), year.last()]);
    }

    #[test]
    fn the_marks_go_from_centuries_down_to_days() {
        let pair = |span| Period::pair(scale(span), 6.0);
        assert_eq!(pair(Span::years(1750, 2025)), (Period::Years(10), Period::Years(100)));
        assert_eq!(pair(Span::years(1968, 1968)), (Period::Month, Period::Years(1)));
        assert_eq!(pair(Span::day(date(1968, 3, 30))), (Period::Day, Period::Month));
    }
}
