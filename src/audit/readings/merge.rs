//! Two sets of readings as one, where both may tell of the same time.

use super::{Gap, MicroKwh, Reading};
use crate::audit::value::MINUTES_A_DAY;

/// One meter's readings from two sources. Of two that overlap the shorter counts, or else the newer.
pub(super) fn merged(older: &[Reading], newer: &[Reading]) -> Vec<Reading> {
    let mut all = surviving(older, newer, |rival, own| rival.minutes <= own.minutes);
    all.extend(surviving(newer, older, |rival, own| rival.minutes < own.minutes));
    all
}

/// What is left of `own` beside those `rivals` that beat it.
fn surviving(own: &[Reading], mut rivals: &[Reading], beats: fn(Reading, Reading) -> bool) -> Vec<Reading> {
    let mut left = Vec::with_capacity(own.len());
    for &reading in own {
        while let [past, rest @ ..] = rivals
            && past.end() <= reading.start
        {
            rivals = rest;
        }
        let near = rivals.iter().copied().take_while(|rival| rival.start < reading.end());
        // Beside a twin, a source can have only the other pass of the hour that autumn repeats.
        let has_twin = near.clone().any(|rival| rival == reading);
        let overlaps = |rival: Reading| if has_twin { rival == reading } else { rival.end() > reading.start };
        let mut winners = near.filter(|&rival| overlaps(rival) && beats(rival, reading)).peekable();
        match winners.peek() {
            None => left.push(reading),
            Some(_) => left.extend(remainder(reading, winners)),
        }
    }
    left
}

/// The energy of `reading` that `winners` do not account for, spread over the time that they leave open.
fn remainder(reading: Reading, winners: impl Iterator<Item = Reading>) -> Vec<Reading> {
    let mut open = Vec::new();
    let mut energy = reading.energy.0;
    let mut reached = reading.start;
    for winner in winners {
        open.push(Gap { start: reached, end: winner.start });
        reached = reached.max(winner.end());
        let shared = winner.end().min(reading.end()).minutes_since(winner.start.max(reading.start));
        energy -= winner.energy.share(shared, winner.minutes).0;
    }
    open.push(Gap { start: reached, end: reading.end() });
    open.retain(|gap| gap.is_real());

    // A bill's dates are a few hours off, and that error must not be piled into a short gap.
    let mut minutes: i32 = open.iter().map(|gap| gap.minutes()).sum();
    if energy <= 0 || minutes < (reading.minutes / 10).min(MINUTES_A_DAY.into()) {
        return Vec::new();
    }
    let fill = |gap: Gap| {
        let part = MicroKwh(energy).share(gap.minutes(), minutes);
        energy -= part.0;
        minutes -= gap.minutes();
        Reading { start: gap.start, minutes: gap.minutes(), energy: part }
    };
    open.into_iter().map(fill).collect()
}

/// The sum of two registers of one home, such as day and night. Where their steps differ, the longer is cut up.
pub(crate) fn added(one: Vec<Reading>, other: Vec<Reading>) -> Vec<Reading> {
    if one.is_empty() {
        return other;
    }
    let (one, one_again) = passes(one);
    let (other, other_again) = passes(other);
    let mut sum = added_in_line(one, other);
    sum.extend(added_in_line(one_again, other_again));
    sum.sort_by_key(|reading| reading.start);
    sum
}

/// The readings of the hour that autumn repeats, apart from the rest.
fn passes(readings: Vec<Reading>) -> (Vec<Reading>, Vec<Reading>) {
    let mut reached = None;
    readings.into_iter().partition(|reading| {
        let is_first = reached.is_none_or(|reached| reached <= reading.start);
        if is_first {
            reached = Some(reading.end());
        }
        is_first
    })
}

fn added_in_line(mut one: Vec<Reading>, mut other: Vec<Reading>) -> Vec<Reading> {
    let mut sum = Vec::with_capacity(one.len());
    one.reverse();
    other.reverse();
    while let (Some(&a), Some(&b)) = (one.last(), other.last()) {
        let start = a.start.min(b.start);
        let edge = |reading: Reading| if reading.start > start { reading.start } else { reading.end() };
        let minutes = edge(a).min(edge(b)).minutes_since(start);
        let mut energy = 0;
        for stack in [&mut one, &mut other] {
            let Some(reading) = stack.pop_if(|reading| reading.start == start) else { continue };
            let part = reading.energy.share(minutes, reading.minutes);
            energy += part.0;
            if reading.minutes > minutes {
                let energy = MicroKwh(reading.energy.0 - part.0);
                stack.push(Reading {
                    start: start.plus(minutes),
                    minutes: reading.minutes - minutes,
                    energy,
                });
            }
        }
        sum.push(Reading { start, minutes, energy: MicroKwh(energy) });
    }
    sum.extend(one.into_iter().chain(other).rev());
    sum
}
