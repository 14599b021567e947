//! Short ways to write readings in tests.

use chrono::NaiveDateTime;

use crate::audit::readings::{MicroKwh, Moment, Reading};

/// `2024-03-01 18:30`.
pub(crate) fn at(clock: &str) -> Moment {
    Moment::at(NaiveDateTime::parse_from_str(clock, "%Y-%m-%d %H:%M").unwrap()).unwrap()
}

/// Readings one after another from `start`, in millionths of a kilowatt-hour.
pub(crate) fn run(start: &str, minutes: i32, energies: impl IntoIterator<Item = i64>) -> Vec<Reading> {
    let start = at(start);
    let reading =
        |(index, energy)| Reading { start: start.plus(index * minutes), minutes, energy: MicroKwh(energy) };
    (0..).zip(energies).map(reading).collect()
}

/// Hourly readings from the start of `date`, with the watts for each day and hour, counted from 0.
pub(crate) fn hours(date: &str, days: usize, watts: impl Fn(usize, usize) -> i64) -> Vec<Reading> {
    run(&format!("{date} 00:00"), 60, (0..days * 24).map(|hour| watts(hour / 24, hour % 24) * 1000))
}
