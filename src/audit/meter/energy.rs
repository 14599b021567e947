//! From the values of a file's registers to the home's import and export.

use super::number::MILLION;
use super::point::{Point, out_of_range};
use super::remarks::{Remark, Remarks};
use super::timeline::bad_length;
use super::{Flow, Refusal, Setting, Unit, summary};
use crate::audit::readings::{MicroKwh, Moment, Reading, Readings, added};
use crate::audit::text;
use crate::words::{grouped, phrase, words};

/// Far more than a home's fuse lets through, and far less than a lost decimal mark makes of it.
const MOST_KW: i128 = 250;

/// What a home's registers have come to so far.
#[derive(Default)]
pub(super) struct Tally {
    import: Vec<Reading>,
    export: Vec<Reading>,
}

impl Tally {
    /// Adds a register whose `intervals` have their starts and lengths. Import below zero is export.
    pub(super) fn add(
        &mut self,
        intervals: Vec<Point>,
        flow: Flow,
        unit: Unit,
        remarks: &mut Remarks,
    ) -> Result<(), Refusal> {
        let is_net = flow != Flow::Export && intervals.iter().any(|point| point.value < 0);
        if is_net {
            remarks.count(Remark::Net);
        }
        if flow != Flow::Export {
            let more = readings(&intervals, unit, |value| value.max(0))?;
            self.import = added(std::mem::take(&mut self.import), more);
        }
        if flow == Flow::Export || is_net {
            let more = readings(&intervals, unit, if is_net { |value| (-value).max(0) } else { i64::abs })?;
            self.export = added(std::mem::take(&mut self.export), more);
        }
        within_limit(self.import.len().max(self.export.len()))
    }

    pub(super) fn into_readings(self) -> Result<Readings, Refusal> {
        let readings = Readings::new(self.import, self.export);
        if readings.is_empty() { Err(Refusal::foreign(phrase!("meter-no-values"))) } else { Ok(readings) }
    }
}

pub(super) fn within_limit(readings: usize) -> Result<(), Refusal> {
    if readings > Readings::LIMIT { Err(too_many()) } else { Ok(()) }
}

pub(super) fn too_many() -> Refusal {
    Refusal::faulty(words!("meter-too-many", limit = grouped(Readings::LIMIT)))
}

fn readings(intervals: &[Point], unit: Unit, part: fn(i64) -> i64) -> Result<Vec<Reading>, Refusal> {
    let mut readings = Vec::with_capacity(intervals.len());
    for point in intervals {
        readings.push(reading(point, unit, part).map_err(|refusal| refusal.on_line(point.line))?);
    }
    readings.sort_by_key(|reading| reading.start);
    Ok(readings)
}

fn reading(point: &Point, unit: Unit, part: fn(i64) -> i64) -> Result<Reading, Refusal> {
    let minutes =
        point.minutes.filter(|minutes| (1..=Reading::LONGEST).contains(minutes)).ok_or_else(bad_length)?;
    let start = Moment::at(point.clock.clock()).ok_or_else(out_of_range)?;
    let energy = unit.energy(part(point.value), minutes);
    let most = (MOST_KW * i128::from(MILLION) * i128::from(minutes) / 60).min(Reading::MOST.0.into());
    let kept = MicroKwh(energy.try_into().unwrap_or(i64::MAX));
    if energy > most {
        let cause =
            words!("meter-too-much", energy = text::kwh(kept.kwh()), length = summary::length(minutes));
        return Err(Refusal::asking(Setting::Unit, cause));
    }
    Ok(Reading { start, minutes, energy: kept })
}

/// What a running total has grown by from each of `totals` to the next. Where it falls, nothing is known.
pub(super) fn differences(totals: &[Point], remarks: &mut Remarks) -> Vec<Point> {
    let mut intervals = Vec::with_capacity(totals.len());
    let mut levels = totals.chunk_by(|a, b| a.value == b.value).peekable();
    let mut last: Option<Point> = None;
    while let Some(level) = levels.next() {
        let height = |level: &[Point]| level.first().map(|point| point.value);
        let before = last.map(|last| last.value);
        // A logger that loses the meter writes 0 for a while, and then carries on.
        if height(level) < before && levels.peek().and_then(|next| height(next)) >= before {
            continue;
        }
        for &total in level {
            match last.replace(total) {
                Some(from) if total.value < from.value => remarks.count(Remark::Reset),
                Some(from) => {
                    let passed = total.instant().minutes_since(from.instant());
                    let minutes = if passed > 120 { total.clock.minutes_since(from.clock) } else { passed };
                    let value = total.value - from.value;
                    intervals.push(Point { minutes: Some(minutes), value, line: total.line, ..from });
                }
                None => {}
            }
        }
    }
    intervals
}
