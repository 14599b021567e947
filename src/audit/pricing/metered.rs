//! Readings, tallied month by month on a tariff's real calendar.

use chrono::{Datelike, NaiveDate};
use rust_decimal::Decimal;

use super::survey::{DAYLIGHT, slice, split};
use super::{Survey, Tally, Timetable};
use crate::audit::draw::DayShape;
use crate::audit::readings::{MicroKwh, Moment, Reading, Readings};
use crate::audit::tariff::{Cell, Export, Grid};
use crate::audit::value::{YEAR, whole};
use crate::audit::{Cost, Energy, Price};

/// Readings on one tariff.
pub(crate) struct Metering {
    /// One for each of the survey's months.
    pub(crate) tallies: Vec<Tally>,
    /// What was taken at times that the tariff's list of prices leaves out.
    pub(crate) unlisted: MicroKwh,
}

/// One channel's readings in one month.
#[derive(Clone, Default)]
struct Sums {
    /// By [`Cell::rate`].
    by_rate: Vec<i64>,
    /// Millionths of a kilowatt-hour times the listed price.
    listed: Decimal,
    unlisted: i64,
    /// The same times the price of exports.
    earned: Decimal,
    /// For each demand charge, in millionths of a kilowatt.
    peaks: Vec<i64>,
}

/// The energy of the interval in which a demand charge is looking for a peak.
#[derive(Clone, Copy, Default)]
struct Interval {
    start: Option<Moment>,
    energy: i64,
    minutes: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Channel {
    Import,
    Export,
}

/// Goes through one channel in order.
struct Walk<'a> {
    grid: &'a Grid,
    survey: &'a Survey,
    channel: Channel,
    /// The minute at which each of a day's cells ends.
    ends: Vec<u16>,
    sums: Vec<Sums>,
    today: Option<Today>,
    intervals: Vec<Interval>,
}

struct Today {
    midnight: Moment,
    date: NaiveDate,
    cells: Vec<Cell>,
    /// Its month's place in the survey. Exports may fall in a month that is not there.
    month: Option<usize>,
}

impl Timetable {
    pub(crate) fn meter(&self, readings: &Readings, survey: &Survey) -> Metering {
        let taken =
            Walk::new(&self.grid, survey, Channel::Import).through(readings.import(), DayShape::household());
        let exports = if self.grid.terms.export == Export::Unpaid { &[] } else { readings.export() };
        let given = Walk::new(&self.grid, survey, Channel::Export).through(exports, DAYLIGHT);
        let tally = |((taken, given), month): ((&Sums, &Sums), &super::Covered)| {
            let lowest = self.grid.lowest_in(YEAR[month.first_day.month0() as usize]);
            let mut tally = self.tally_of(taken, lowest);
            let peaks = self.grid.terms.demand.iter().zip(&taken.peaks);
            let demand: Decimal = peaks.map(|(band, &peak)| band.price.get() * MicroKwh(peak).kwh()).sum();
            tally.demand = Cost::of_money(demand * month.share());
            tally.export = millionths(given.earned);
            if self.grid.terms.export == Export::Netted {
                tally += &self.tally_of(given, lowest).as_netted();
            }
            tally
        };
        Metering {
            tallies: taken.iter().zip(&given).zip(&survey.months).map(tally).collect(),
            unlisted: MicroKwh(taken.iter().map(|sums| sums.unlisted).sum()),
        }
    }

    fn tally_of(&self, sums: &Sums, lowest: Option<Price>) -> Tally {
        let mut tally = Tally { untiered: millionths(sums.listed), ..Tally::default() };
        for ((price, tiers), &energy) in self.grid.rates().zip(&sums.by_rate) {
            let energy = Energy::from_kwh(MicroKwh(energy).kwh());
            tally.energy = tally.energy + energy;
            if Some(price) == lowest {
                tally.cheap = tally.cheap + energy;
            }
            if !tiers.is_empty() {
                tally.tiered.push(energy);
            } else if self.grid.terms.price_list.is_none() {
                tally.untiered = tally.untiered + energy.at(price.get());
            }
        }
        tally
    }
}

fn millionths(money: Decimal) -> Cost {
    Cost::of_money(money / whole(1_000_000))
}

impl<'a> Walk<'a> {
    fn new(grid: &'a Grid, survey: &'a Survey, channel: Channel) -> Self {
        let charges = if channel == Channel::Import { grid.terms.demand.len() } else { 0 };
        let empty =
            Sums { by_rate: vec![0; grid.rates().count()], peaks: vec![0; charges], ..Sums::default() };
        Self {
            grid,
            survey,
            channel,
            ends: grid.stretches().map(|minutes| minutes.end).collect(),
            sums: vec![empty; survey.months.len()],
            today: None,
            intervals: vec![Interval::default(); charges],
        }
    }

    fn through(mut self, readings: &[Reading], usual: DayShape) -> Vec<Sums> {
        for twins in readings.chunk_by(|one, other| one.start == other.start) {
            for (repeat, &reading) in twins.iter().enumerate() {
                // A peak cannot be told from a guess at the hours.
                let counts_peaks = reading.tells_hours();
                slice(reading, usual, |slice| self.take(slice, repeat, counts_peaks));
            }
        }
        self.close_intervals();
        self.sums
    }

    fn turn_to(&mut self, moment: Moment) {
        let midnight = moment.plus(-i32::from(moment.minute_of_day()));
        if self.today.as_ref().is_none_or(|today| today.midnight != midnight) {
            self.close_intervals();
            let date = midnight.date();
            let month =
                self.survey.months.binary_search_by_key(&date.with_day(1), |month| Some(month.first_day));
            self.today = Some(Today { midnight, date, cells: self.grid.on_date(date), month: month.ok() });
        }
    }

    fn take(&mut self, slice: Reading, repeat: usize, counts_peaks: bool) {
        self.turn_to(slice.start);
        let Some(today) = &self.today else { return };
        let Some(sums) = today.month.and_then(|month| self.sums.get_mut(month)) else { return };
        let terms = &self.grid.terms;
        let length = terms.peak_minutes as u16;
        let place_of = |moment: Moment| self.ends.partition_point(|&end| end <= moment.minute_of_day());
        let room = |moment: Moment| {
            let minute = moment.minute_of_day();
            let in_cell = self.ends[place_of(moment)] - minute;
            i32::from(if terms.demand.is_empty() { in_cell } else { in_cell.min(length - minute % length) })
        };
        for piece in split(slice, room) {
            let cell = today.cells[place_of(piece.start)];
            sums.by_rate[cell.rate] += piece.energy.0;
            if self.channel == Channel::Export && piece.energy.0 != 0 {
                sums.earned += Decimal::from(piece.energy.0) * cell.export;
            }
            let start = Some(piece.start.plus(-i32::from(piece.start.minute_of_day() % length)));
            let charges = self.intervals.iter_mut().zip(&mut sums.peaks).enumerate();
            for (_, (interval, peak)) in
                charges.filter(|(bit, _)| counts_peaks && cell.demand >> bit & 1 == 1)
            {
                if interval.start != start {
                    *peak = interval.power(length).max(*peak);
                    *interval = Interval { start, ..Interval::default() };
                }
                interval.energy += piece.energy.0;
                interval.minutes += i64::from(piece.minutes);
            }
        }
        if let Some(list) = &terms.price_list {
            let usual = list.usual_in(YEAR[today.date.month0() as usize]);
            for half in split(slice, |moment| 30 - i32::from(moment.minute_of_day() % 30)) {
                for piece in split(half, |moment| list.at(moment, repeat).1) {
                    let listed = list.at(piece.start, repeat).0.map(Price::get);
                    let price = listed.unwrap_or(usual[usize::from(piece.start.minute_of_day() / 30)]);
                    sums.listed += Decimal::from(piece.energy.0) * price;
                    sums.unlisted += if listed.is_none() { piece.energy.0 } else { 0 };
                }
            }
        }
    }

    fn close_intervals(&mut self) {
        let Some(sums) = self.today.as_ref().and_then(|today| self.sums.get_mut(today.month?)) else {
            return;
        };
        for (interval, peak) in self.intervals.iter_mut().zip(&mut sums.peaks) {
            *peak = std::mem::take(interval).power(self.grid.terms.peak_minutes as u16).max(*peak);
        }
    }
}

impl Interval {
    /// The hour that autumn repeats has twice its minutes, and so gives the mean of the two.
    fn power(self, length: u16) -> i64 {
        self.energy.saturating_mul(60) / self.minutes.max(length.into())
    }
}
