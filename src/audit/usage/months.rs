//! Use by calendar month.

use chrono::{Datelike, Month, NaiveDate};
use rust_decimal::Decimal;

use super::{DAY, Period, midnight_before, overlap, part_of};
use crate::audit::readings::{Gap, MicroKwh, Moment, Reading, Readings};
use crate::audit::value::YEAR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MonthUse {
    pub(crate) first_day: NaiveDate,
    /// Kilowatt-hours. `None` is no reading, which is not the same as no use.
    pub(crate) import: Option<Decimal>,
    pub(crate) export: Option<Decimal>,
    /// By readings of import. A day has 1440, also when the clock changes.
    pub(super) minutes_covered: i32,
}

impl MonthUse {
    pub(crate) fn month(&self) -> Month {
        YEAR[self.first_day.month0() as usize]
    }

    pub(crate) fn days(&self) -> u8 {
        self.first_day.num_days_in_month()
    }

    /// All the days of some months in a row.
    pub(crate) fn period_of(months: &[Self]) -> Option<Period> {
        let last = months.last()?;
        Some(Period { first: months.first()?.first_day, last: last.first_day.with_day(last.days().into())? })
    }

    pub(crate) fn days_covered(&self) -> Decimal {
        Decimal::from(self.minutes_covered) / Decimal::from(DAY)
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.minutes_covered == i32::from(self.days()) * DAY
    }
}

/// Every month that the time from `start` up to `end` touches.
pub(super) fn of(readings: &Readings, gaps: &[Gap], start: Moment, end: Moment) -> Vec<MonthUse> {
    let first = midnight_before(start).plus(-DAY * start.date().day0().cast_signed());
    let month_from = |from: Moment| (from, from.plus(DAY * i32::from(from.date().num_days_in_month())));
    let spans: Vec<_> =
        std::iter::successors(Some(month_from(first)), |&(_, to)| (to < end).then(|| month_from(to)))
            .collect();

    let import = sums(readings.import(), &spans);
    let export = sums(readings.export(), &spans);
    let first_start = readings.import().first().map(|first| first.start);
    let read = first_start.zip(readings.import().iter().map(|reading| reading.end()).max());
    let month = |(index, &span): (usize, &(Moment, Moment))| {
        let touching = gaps[gaps.partition_point(|gap| gap.end <= span.0)..].iter();
        let missing =
            touching.take_while(|gap| gap.start < span.1).map(|gap| overlap((gap.start, gap.end), span));
        MonthUse {
            first_day: span.0.date(),
            import: import[index].map(MicroKwh::kwh),
            export: export[index].map(MicroKwh::kwh),
            minutes_covered: read.map_or(0, |read| overlap(read, span)) - missing.sum::<i32>(),
        }
    };
    spans.iter().enumerate().map(month).collect()
}

fn sums(channel: &[Reading], spans: &[(Moment, Moment)]) -> Vec<Option<MicroKwh>> {
    let mut sums = vec![None::<MicroKwh>; spans.len()];
    for &reading in channel {
        let first = spans.partition_point(|&(_, to)| to <= reading.start);
        let touched = spans[first..].iter().take_while(|&&(from, _)| from < reading.end());
        for (&(from, to), sum) in touched.zip(&mut sums[first..]) {
            sum.get_or_insert_default().0 += part_of(reading, from, to).0;
        }
    }
    sums
}
