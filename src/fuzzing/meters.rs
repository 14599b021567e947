//! The files that utilities give out.

use super::harmless;
use super::workbooks::{parts, zipped};
use crate::audit::Notation;
use crate::audit::meter::{self, Attempt, Clock, Counting, Edge, Settings, Unit, summary};
use crate::audit::readings::{Reading, Readings};
use crate::engine::DateOrder;

/// A table of readings or bills: as it is, and with every doubt settled as its length decides.
pub fn meter_tables(bytes: &[u8]) {
    let _ = meter::recognises(bytes);
    let unaided = read(bytes, &Settings::default());
    let choice = |bit: usize| bytes.len() >> bit & 1 == 1;
    let settings = Settings {
        unit: Some(Unit::ALL[bytes.len() % 4]),
        counting: Some(if choice(2) { Counting::Running } else { Counting::Interval }),
        edge: Some(if choice(3) { Edge::End } else { Edge::Start }),
        order: Some(if choice(4) { DateOrder::DayFirst } else { DateOrder::MonthFirst }),
        notation: Some(if choice(5) { Notation::DecimalComma } else { Notation::DecimalPoint }),
        clock: choice(6).then_some(Clock::Computer),
        ..Settings::default()
    };
    if let (Some(one), Some(other)) = (unaided, read(bytes, &settings)) {
        let _ = meter::merged(&one, &other).map(|merged| survives(&merged)).map_err(harmless);
    }
}

/// What is inside a Green Button feed.
pub fn green_button(bytes: &[u8]) {
    read(&[b"<feed>", bytes, b"</feed>"].concat(), &Settings::default());
}

/// The records of a NEM12 file after its first.
pub fn nem12(bytes: &[u8]) {
    read(&[b"100,NEM12\n", bytes].concat(), &Settings::default());
}

/// A zip, and one made of the parts between form feeds, since chance seldom gets a checksum right.
pub fn zips(bytes: &[u8]) {
    read(bytes, &Settings::default());
    read(&zipped(["a.csv", "b.xml", "c/d.csv"].into_iter().zip(parts(bytes))), &Settings::default());
}

/// A list of prices by the half hour.
pub fn price_lists(bytes: &[u8]) {
    match meter::price_list(bytes) {
        Some(Ok(quotes)) => {
            assert!(!quotes.is_empty() && quotes.is_sorted_by_key(|quote| quote.start));
            assert!(quotes.iter().all(|quote| (1..=Reading::LONGEST).contains(&quote.minutes)));
        }
        Some(Err(cause)) => harmless(cause),
        None => {}
    }
    super::tariffs::tariff_files(bytes);
}

fn read(bytes: &[u8], settings: &Settings) -> Option<Readings> {
    let Attempt { format, readings, remarks } = meter::read(bytes, settings);
    remarks.into_iter().chain(format.map(|format| format.describe())).for_each(harmless);
    readings.map_err(harmless).ok().inspect(survives)
}

/// Takes `readings` through a save, and merges them with themselves.
fn survives(readings: &Readings) {
    harmless(summary::found(readings));
    harmless(summary::coverage(readings));
    let again = ron::to_string(readings).ok().and_then(|text| ron::from_str(&text).ok());
    assert_eq!(again.as_ref(), Some(readings));
    assert_eq!(&readings.merged(readings), readings);
}
