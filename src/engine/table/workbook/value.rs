//! A cell's value as text that reads the same in every country.

use chrono::{NaiveDateTime, NaiveTime, SubsecRound};

/// Stands for a formula whose result the file does not hold.
pub(super) const UNCALCULATED: &str = "#UNCALCULATED!";

/// Whether `cell` is what a spreadsheet shows for a formula that failed, such as `#DIV/0!` or `Err:502`.
pub(in crate::engine::table) fn is_error(cell: &str) -> bool {
    let is_code = cell.starts_with('#') && cell.ends_with(['!', '?']) && !cell.contains(char::is_lowercase);
    let is_numbered = cell.strip_prefix("Err:").is_some_and(|number| number.parse::<u16>().is_ok());
    is_code || is_numbered || cell == "#N/A"
}

/// With a decimal point, and without the last digits, in which binary arithmetic leaves its noise.
pub(super) fn number(value: f64) -> String {
    if !value.is_finite() {
        return "#NUM!".to_owned();
    }
    let whole_digits = (value.abs() as u64).checked_ilog10().map_or(0, |log| log as usize + 1);
    let mut text = format!("{value:.*}", 14_usize.saturating_sub(whole_digits).min(12));
    if text.contains('.') {
        text.truncate(text.trim_end_matches('0').trim_end_matches('.').len());
    }
    match text.split_once('.') {
        // 1.125 could be taken for 1125 with its thousands marked, and 1.1250 cannot.
        Some((_, decimals)) if decimals.len() == 3 && (1..=3).contains(&whole_digits) => text + "0",
        None if text == "-0" => "0".to_owned(),
        _ => text,
    }
}

pub(super) fn percentage(fraction: f64) -> String {
    number(fraction * 100.0) + "%"
}

/// A number with the unit that its format shows after it: `10 min` is not 10 hours.
pub(super) fn measure(value: f64, unit: &str) -> String {
    let unit = unit.trim();
    if unit.starts_with(char::is_alphabetic) { format!("{} {unit}", number(value)) } else { number(value) }
}

/// A time of day or a length of time, as `18:30` or `36:00:05`.
pub(super) fn clock(seconds: f64) -> String {
    let sign = if seconds <= -0.5 { "-" } else { "" };
    let seconds = seconds.abs().round() as u64;
    let hours_and_minutes = format!("{sign}{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    match seconds % 60 {
        0 => hours_and_minutes,
        seconds => format!("{hours_and_minutes}:{seconds:02}"),
    }
}

/// In ISO 8601, to the second. Midnight is written only if the cell shows a time.
pub(super) fn moment(moment: NaiveDateTime, shows_time: bool) -> String {
    // The last second that chrono knows cannot be rounded up.
    let moment = if moment.date() < chrono::NaiveDate::MAX { moment.round_subsecs(0) } else { moment };
    if shows_time || moment.time() != NaiveTime::MIN { moment.to_string() } else { moment.date().to_string() }
}

/// A date or a moment that the file gives in ISO 8601 already.
pub(super) fn iso_moment(text: &str, shows_time: bool) -> String {
    let read = text.parse().or_else(|_| text.parse().map(|date| NaiveDateTime::new(date, NaiveTime::MIN)));
    read.map_or_else(|_| text.to_owned(), |read| moment(read, shows_time))
}
