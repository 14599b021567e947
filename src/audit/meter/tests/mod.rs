//! The files here have the layouts that utilities use, and numbers of our own.

mod clock;
mod doubts;
mod formats;
mod layouts;
mod prices;
mod spellings;

use chrono::NaiveDateTime;

use super::*;
use crate::audit::readings::{Reading, total};
use crate::audit::usage::testing::at;

fn attempt(text: &str, settings: &Settings) -> Result<Readings, Refusal> {
    read(text.as_bytes(), settings).readings
}

#[track_caller]
fn readings(text: &str) -> Readings {
    assert!(recognises(text.as_bytes()), "not recognised: {text}");
    attempt(text, &Settings::default()).unwrap_or_else(|refusal| panic!("{refusal}"))
}

#[track_caller]
fn refusal(text: &str) -> Refusal {
    attempt(text, &Settings::default()).unwrap_err()
}

fn remarks(text: &str) -> String {
    read(text.as_bytes(), &Settings::default()).remarks.join(" ")
}

/// Each reading as `03-31 01:30 30 0.25`: its start, its minutes and its kWh.
fn listed(channel: &[Reading]) -> Vec<String> {
    let line = |reading: &Reading| {
        format!("{} {} {}", reading.start.clock().format("%m-%d %R"), reading.minutes, reading.energy.kwh())
    };
    channel.iter().map(line).collect()
}

/// The kWh taken and sent.
fn totals(readings: &Readings) -> [String; 2] {
    [readings.import(), readings.export()].map(|channel| total(channel).kwh().to_string())
}

/// `header`, and a row for each of `count` times that are `minutes` apart.
fn table(
    header: &str,
    start: &str,
    minutes: i32,
    count: i32,
    row: impl Fn(NaiveDateTime, i32) -> String,
) -> String {
    let rows = (0..count).map(|index| row(at(start).plus(index * minutes).clock(), index) + "\n");
    format!("{header}\n{}", rows.collect::<String>())
}
