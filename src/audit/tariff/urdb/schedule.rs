//! From a record's table of hours to the times of a band.

use std::collections::BTreeMap;

use crate::audit::tariff::{Band, OnDays, When};
use crate::audit::value::{Months, YEAR};
use crate::audit::{Remark, Span, TimeOfDay};

/// The period of each hour of a day, in each month.
pub(super) type Schedule = [[usize; 24]; 12];

/// The hours of the year, gathered by what `key` makes of their month and period.
pub(super) fn times_by<K: Ord + Copy>(
    weekdays: &Schedule,
    weekends: &Schedule,
    key: impl Fn(usize, usize) -> Result<K, Remark>,
) -> Result<BTreeMap<K, Vec<When>>, Remark> {
    let mut times: BTreeMap<K, Vec<When>> = BTreeMap::new();
    for (index, month) in YEAR.into_iter().enumerate() {
        let [weekday, weekend] =
            [weekdays, weekends].map(|schedule| runs(&schedule[index], |period| key(index, period)));
        let (weekday, weekend) = (weekday?, weekend?);
        let on_weekdays = weekday
            .iter()
            .map(|run| (run, if weekend.contains(run) { OnDays::Every } else { OnDays::Weekdays }));
        let at_weekends =
            weekend.iter().filter(|run| !weekday.contains(run)).map(|run| (run, OnDays::Weekends));
        for (&(key, span), days) in on_weekdays.chain(at_weekends) {
            let times = times.entry(key).or_default();
            match times.iter_mut().find(|when| when.span == span && when.days == days) {
                Some(when) => when.months = when.months.with(month),
                None => times.push(When { span, days, months: Months::only(month) }),
            }
        }
    }
    Ok(times)
}

/// The stretches of a day that have one key. The last and the first are one if they are alike.
fn runs<K: PartialEq + Copy>(
    hours: &[usize; 24],
    key: impl Fn(usize) -> Result<K, Remark>,
) -> Result<Vec<(K, Span)>, Remark> {
    let keys = hours.iter().map(|&period| key(period)).collect::<Result<Vec<K>, _>>()?;
    let starts: Vec<usize> = (0..24).filter(|&hour| keys[hour] != keys[(hour + 23) % 24]).collect();
    if starts.is_empty() {
        return Ok(vec![(keys[0], Span::ALL_DAY)]);
    }
    let time = |hour: usize| TimeOfDay::after_midnight(hour as u16 * 60);
    let ends = starts.iter().cycle().skip(1);
    starts
        .iter()
        .zip(ends)
        .map(|(&start, &end)| Ok((keys[start], Span::new(time(start), time(end))?)))
        .collect()
}

/// Takes out the band with the most hours, which becomes the price at all other times.
pub(super) fn take_widest(bands: &mut Vec<Band>) -> Option<Band> {
    let hours = |when: &When| {
        let days = match when.days {
            OnDays::Weekdays => 5,
            OnDays::Weekends => 2,
            OnDays::Every | OnDays::Listed(_) => 7,
        };
        u32::from(when.span.minutes()) * days * when.months.count()
    };
    let (widest, _) =
        bands.iter().enumerate().max_by_key(|(_, band)| band.times.iter().map(hours).sum::<u32>())?;
    Some(bands.remove(widest))
}
