//! Dates as the language that is being spoken writes them.

use chrono::{Datelike, Month, NaiveDate, Weekday};

use super::words;

/// Whether the dots of a typed 3.4.1968 say that the day comes first, as they do in a language that writes "30. März".
pub(crate) fn is_dotted_day_first(text: &str) -> bool {
    let dots_the_day =
        || NaiveDate::from_ymd_opt(1968, 3, 30).is_some_and(|sample| long(sample).starts_with("30."));
    text.contains('.') && !text.contains(['/', '-']) && dots_the_day()
}

/// "March".
pub(crate) fn month(month: Month) -> String {
    words!("date-month", month = month.number_from_month())
}

/// "Mar".
pub(crate) fn short_month(month: Month) -> String {
    words!("date-short-month", month = month.number_from_month())
}

/// "Saturday".
pub(crate) fn weekday(weekday: Weekday) -> String {
    words!("date-weekday", weekday = weekday.number_from_monday())
}

/// January first.
pub(crate) fn months() -> impl Iterator<Item = Month> {
    std::iter::successors(Some(Month::January), |month| Some(month.succ())).take(12)
}

/// chrono gives only its number.
pub(crate) fn month_of(date: NaiveDate) -> Month {
    u8::try_from(date.month()).ok().and_then(|number| Month::try_from(number).ok()).unwrap_or(Month::January)
}

/// With four digits, as a year must be typed.
fn year(date: NaiveDate) -> String {
    date.format("%Y").to_string()
}

/// "March 30, 1968".
pub(crate) fn long(date: NaiveDate) -> String {
    words!("date-long", month = month(month_of(date)), day = date.day(), year = year(date))
}

/// "Mar 30, 1968".
pub(crate) fn short(date: NaiveDate) -> String {
    words!("date-short", month = short_month(month_of(date)), day = date.day(), year = year(date))
}

/// "March 30".
pub(crate) fn day_and_month(date: NaiveDate) -> String {
    words!("date-day-and-month", month = month(month_of(date)), day = date.day())
}

/// "March 1968".
pub(crate) fn month_and_year(date: NaiveDate) -> String {
    words!("date-month-and-year", month = month(month_of(date)), year = year(date))
}

/// "Saturday, March 30", from `date` and that date as it is `written`.
pub(crate) fn with_weekday(date: NaiveDate, written: fn(NaiveDate) -> String) -> String {
    words!("date-with-weekday", weekday = weekday(date.weekday()), date = written(date))
}
