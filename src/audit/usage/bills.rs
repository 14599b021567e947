//! Dated bills that are typed in, for a home with no smart meter.

use chrono::{Datelike, Month, NaiveDate};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::{DAY, Period, is_bill, overlap, text};
use crate::audit::readings::{MicroKwh, Moment, Reading, Readings};
use crate::audit::value::month_in;
use crate::audit::{Entry, Kwh, Remark, Value};
use crate::engine::DateOrder;
use crate::words::date::{is_dotted_day_first, short};
use crate::words::{grouped, words};

/// The readings that are bills, the latest first.
pub(crate) fn listed(readings: &Readings) -> Vec<Reading> {
    readings.import().iter().rev().copied().filter(|&reading| is_bill(reading)).collect()
}

/// A date as a bill has it. `order` decides only between two numbers that come before the year.
pub(crate) fn date(text: &str, order: DateOrder) -> Result<NaiveDate, Remark> {
    let order = if is_dotted_day_first(text) { DateOrder::DayFirst } else { order };
    let parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let (numbers, names): (Vec<&str>, Vec<&str>) = parts.partition(|part| part.starts_with(char::is_numeric));
    // Other words, as in "1st of March", change nothing.
    let numbers: Vec<&str> =
        numbers.iter().map(|number| number.trim_end_matches(char::is_alphabetic)).collect();
    let months: Vec<Month> = names.into_iter().filter_map(month_in).collect();
    let (numbers, formats) = match (months.as_slice(), order) {
        ([month], _) => {
            (format!("{} {}", month.number_from_month(), numbers.join(" ")), ["%m %Y %d", "%m %d %Y"])
        }
        (_, DateOrder::DayFirst) => (numbers.join(" "), ["%Y %m %d", "%d %m %Y"]),
        _ => (numbers.join(" "), ["%Y %m %d", "%m %d %Y"]),
    };
    let mut dates = formats.into_iter().filter_map(|format| NaiveDate::parse_from_str(&numbers, format).ok());
    dates.find(|date| Moment::YEARS.contains(&date.year())).ok_or_else(|| {
        let (first, last) = Moment::YEARS.into_inner();
        Remark::new(words!("usage-bill-date-refused", order = order.key(), first, last))
    })
}

pub(crate) fn energy(text: &str) -> Result<Entry<MicroKwh>, Remark> {
    // A house that stood empty has a bill too.
    if text.trim() == "0" {
        return Ok(Entry::plain(MicroKwh(0)));
    }
    let entry = Kwh::typed(text)?;
    let micro = (entry.value.get() * Decimal::from(1_000_000)).round().to_i64().map(MicroKwh);
    match micro.filter(|&micro| micro <= Reading::MOST) {
        Some(micro) => Ok(entry.map(|_| micro)),
        None => Err(Remark::new(words!("usage-bill-too-much", most = Reading::MOST.kwh().to_string()))),
    }
}

pub(crate) fn without(readings: &Readings, bill: Reading) -> Readings {
    let import = readings.import().iter().copied().filter(|&reading| reading != bill).collect();
    Readings::new(import, readings.export().to_vec())
}

/// `readings` with one more bill, and that bill as it was taken.
pub(crate) fn with(
    readings: &Readings,
    period: Period,
    energy: MicroKwh,
) -> Result<(Readings, Reading), Remark> {
    let refusal = |message| Err(Remark::new(message));
    let (Some(mut start), Some(last)) = (Moment::midnight(period.first), Moment::midnight(period.last))
    else {
        return refusal(words!("usage-bill-backwards"));
    };
    let mut end = last.plus(DAY);
    let import = readings.import();
    // Many suppliers print the day on which the meter was read on both of its bills.
    let bills = || import.iter().copied().filter(|&reading| is_bill(reading));
    if bills().any(|bill| bill.end() == start.plus(DAY)) && last > start.plus(DAY) {
        start = start.plus(DAY);
    }
    if bills().any(|bill| bill.start == last) && last > start.plus(DAY) {
        end = last;
    }
    let bill = Reading { start, minutes: end.minutes_since(start), energy };
    if !is_bill(bill) {
        return refusal(words!("usage-bill-backwards"));
    }
    if bill.minutes > Reading::LONGEST {
        return refusal(words!("usage-bill-too-long", days = Reading::LONGEST / DAY));
    }
    if import.len() >= Readings::LIMIT {
        return refusal(words!("usage-bill-no-room", limit = grouped(Readings::LIMIT)));
    }
    match import.iter().find(|other| overlap((other.start, other.end()), (start, end)) > 0) {
        Some(&other) if is_bill(other) => {
            refusal(words!("usage-bill-overlaps-bill", period = text::period(period_of(other))))
        }
        Some(other) => {
            refusal(words!("usage-bill-overlaps-readings", date = short(other.start.max(start).date())))
        }
        None => Ok((Readings::new([import, &[bill]].concat(), readings.export().to_vec()), bill)),
    }
}

pub(crate) fn period_of(bill: Reading) -> Period {
    Period::between(bill.start, bill.end())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audit::usage::testing::run;

    fn add(readings: &Readings, first: &str, last: &str) -> Result<Readings, String> {
        let period = Period { first: first.parse().unwrap(), last: last.parse().unwrap() };
        with(readings, period, MicroKwh(1)).map(|(readings, _)| readings).map_err(|refusal| refusal.message)
    }

    fn periods(readings: &Readings) -> Vec<String> {
        listed(readings).into_iter().map(|bill| text::period(period_of(bill))).collect()
    }

    #[test]
    fn dates_are_read_as_bills_print_them_and_never_in_the_other_order() {
        let day = NaiveDate::from_ymd_opt(2025, 3, 4);
        for text in ["2025-03-04", "4/3/2025", "04.03.2025", "4 March 2025", "mar 4, 2025", "4-Mar-2025"] {
            assert_eq!(date(text, DateOrder::DayFirst).ok(), day, "{text}");
        }
        assert_eq!(date("3/4/2025", DateOrder::MonthFirst).ok(), day);
        for text in ["", "4/3/25", "3/31/2025", "30/2/2025", "1/1/1989", "March 2025", "soon"] {
            assert!(date(text, DateOrder::DayFirst).is_err(), "{text}");
        }
    }

    #[test]
    fn a_date_reads_back_as_every_language_writes_it() {
        crate::audit::testing::in_every_language(|| {
            for day in NaiveDate::from_ymd_opt(2024, 1, 1).unwrap().iter_days().step_by(5).take(74) {
                for text in [short(day), crate::words::date::long(day)] {
                    assert_eq!(date(&text, DateOrder::MonthFirst), Ok(day), "{text}");
                }
            }
        });
    }

    #[test]
    fn a_bill_may_be_for_nothing_and_not_for_more_than_a_reading_holds() {
        let read = |text| energy(text).map(|entry| entry.value.0).ok();
        assert_eq!(
            [read("0"), read("310,5 kWh"), read("1000001"), read("-1")],
            [Some(0), Some(310_500_000), None, None]
        );
    }

    #[test]
    fn a_day_that_two_bills_print_is_counted_once() {
        let readings = add(&Readings::default(), "2025-02-15", "2025-03-15").unwrap();
        let readings = add(&readings, "2025-03-15", "2025-04-15").unwrap();
        let readings = add(&readings, "2025-01-15", "2025-02-15").unwrap();
        assert_eq!(
            periods(&readings),
            ["Mar 16, 2025 to Apr 15, 2025", "Feb 15, 2025 to Mar 15, 2025", "Jan 15, 2025 to Feb 14, 2025"]
        );
        assert_eq!(readings.gaps(), []);
        assert_eq!(without(&readings, listed(&readings)[1]).gaps().len(), 1);
    }

    #[test]
    fn in_german_dots_put_the_day_first() {
        let german: crate::words::Language = "de".parse().unwrap();
        let read = |text| german.during(|| date(text, DateOrder::MonthFirst)).unwrap().to_string();
        assert_eq!(
            ["1.2.2025", "31.1.2025", "1/2/2025"].map(read),
            ["2025-02-01", "2025-01-31", "2025-01-02"]
        );
    }

    #[test]
    fn a_bill_that_cannot_be_is_refused_by_its_cause() {
        let hours = Readings::new(run("2025-06-10 00:00", 60, [5; 48]), Vec::new());
        let readings = add(&hours, "2025-01-01", "2025-01-31").unwrap();
        for (first, last, cause) in [
            ("2025-01-30", "2025-02-28", "Jan 1, 2025 to Jan 31, 2025"),
            ("2025-01-01", "2025-01-31", "Jan 1, 2025 to Jan 31, 2025"),
            ("2025-06-01", "2025-06-30", "from Jun 10, 2025"),
            ("2025-03-01", "2025-03-01", "after the first"),
            ("2025-03-01", "2025-02-01", "after the first"),
            ("2020-01-01", "2021-06-01", "500 days"),
        ] {
            let refusal = add(&readings, first, last).unwrap_err();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
