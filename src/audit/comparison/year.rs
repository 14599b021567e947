//! The year that is ranked: a typical one, made from whatever is known of the home.

use std::iter::once;

use chrono::{Datelike, Month};
use rust_decimal::Decimal;

use crate::audit::amount::{DAYS, MONTHS};
use crate::audit::draw::{DayShape, Shape};
use crate::audit::pricing::{Charges, Covered, Extent, Load, Survey, Tally, Timetable};
use crate::audit::readings::MicroKwh;
use crate::audit::tariff::{Export, HALF_HOURS};
use crate::audit::value::{Months, YEAR, whole};
use crate::audit::{Appliance, Audit, Cost, Energy, Hours, TimeOfDay};

/// A month of which less than this is known is filled in like one of which nothing is.
const LEAST_SHARE: Decimal = Decimal::from_parts(2, 0, 0, false, 1);

/// From January on, each month as a year of its like.
#[derive(Clone, Debug)]
pub(super) struct Year {
    tallies: [Tally; 12],
    extents: [Extent; 12],
}

fn is_in(month: Month, covered: &Covered) -> bool {
    covered.first_day.month() == month.number_from_month()
}

/// The months of the year that the readings say too little about.
pub(super) fn missing_months(survey: &Survey) -> Option<Months> {
    let known =
        |month| survey.months.iter().filter(|covered| is_in(month, covered)).map(Covered::share).sum();
    Months::of(YEAR.into_iter().filter(|&month| LEAST_SHARE > known(month)))
}

impl Year {
    pub(super) fn estimated(audit: &Audit, timetable: &Timetable) -> Self {
        let loads = audit.appliances().iter().flat_map(|appliance| audit.spread.loads(appliance));
        Self { tallies: timetable.months(loads), extents: [Extent::YEAR; 12] }
    }

    /// Each month is the mean of what is known of it, scaled to a whole one. A missing month has the
    /// average day of all the readings, at its own prices.
    pub(super) fn metered(tallies: &[Tally], survey: &Survey, timetable: &Timetable) -> Self {
        let missing = missing_months(survey);
        let mut year = Self::filled(tallies, survey, timetable);
        for month in YEAR.into_iter().filter(|&month| !missing.is_some_and(|missing| missing.contains(month)))
        {
            let known = || tallies.iter().zip(&survey.months).filter(|(_, covered)| is_in(month, covered));
            let share: Decimal = known().map(|(_, covered)| covered.share()).sum();
            let days: Decimal = known().map(|(_, covered)| covered.share() * covered.length()).sum();
            year.tallies[month as usize] =
                known().map(|(tally, _)| tally.clone()).sum::<Tally>().scaled(MONTHS, share);
            year.extents[month as usize].days = days * MONTHS / share;
        }
        year
    }

    fn filled(tallies: &[Tally], survey: &Survey, timetable: &Timetable) -> Self {
        let all: Tally = tallies.iter().cloned().sum();
        let demand = all.demand.scaled(MONTHS, survey.months_known());
        let export = all.export.scaled(DAYS, survey.days_known());
        let extents =
            YEAR.map(|month| Extent { months: MONTHS, days: whole(Months::only(month).days()) * MONTHS });
        let mut tallies = timetable.months(average_day(&survey.import_by_time, survey));
        let exports = timetable.months(average_day(&survey.export_by_time, survey));
        for ((tally, exports), extent) in tallies.iter_mut().zip(&exports).zip(extents) {
            tally.export = export;
            if timetable.grid.terms.export == Export::Netted {
                *tally += &exports.as_netted();
            }
            *tally = Tally { demand, ..std::mem::take(tally).scaled(extent.days, DAYS) };
        }
        Self { tallies, extents }
    }

    pub(super) fn bills(&self, timetable: &Timetable) -> Vec<Charges> {
        timetable.charge(self.tallies.iter().zip(self.extents))
    }

    pub(super) fn total(&self, timetable: &Timetable) -> Cost {
        Charges::mean_of(&self.bills(timetable)).total()
    }

    pub(super) fn tally(&self) -> Tally {
        self.tallies.iter().cloned().sum::<Tally>().scaled(1, MONTHS)
    }

    pub(super) fn energy_in(&self, month: usize) -> Energy {
        self.tallies[month].energy
    }

    fn with(&self, loads: impl Iterator<Item = Load>, timetable: &Timetable) -> Self {
        let mut year = self.clone();
        for (tally, added) in year.tallies.iter_mut().zip(timetable.months(loads)) {
            *tally += &added;
        }
        year
    }

    pub(super) fn without_steady(&self, kilowatts: Decimal, timetable: &Timetable) -> Self {
        self.with(once(Load::even(Energy::from_kwh(kilowatts * whole(8760))).taken_away()), timetable)
    }

    /// The same energy, with a fifth of it in `hours`.
    pub(super) fn leaning_to(&self, hours: DayShape, timetable: &Timetable) -> Self {
        let fifth = |month: Month| Load {
            energy: self.energy_in(month as usize).scaled(Decimal::ONE, whole(5) * MONTHS),
            months: Months::only(month),
            shape: Shape::Usual(hours),
        };
        let rest = |tally: &Tally| Tally { export: tally.export, ..tally.clone().scaled(4, 5) };
        let year = Self { tallies: self.tallies.each_ref().map(rest), extents: self.extents };
        year.with(YEAR.into_iter().map(fifth), timetable)
    }

    /// With each appliance that can wait started at its cheapest time. `None` if none can.
    pub(super) fn moved(
        &self,
        audit: &Audit,
        timetable: &Timetable,
        survey: Option<&Survey>,
    ) -> Option<Self> {
        let mut waiting = audit.appliances().iter().filter(|appliance| appliance.can_wait()).peekable();
        waiting.peek()?;
        let (from, to): (Vec<Load>, Vec<Load>) =
            waiting.filter_map(|appliance| move_of(appliance, audit, timetable)).unzip();
        let share = survey.map_or(Decimal::ONE, |survey| share_still_there(&from, survey));
        let loads = from.into_iter().map(Load::taken_away).chain(to);
        Some(self.with(
            loads.map(|load| Load { energy: load.energy.scaled(share, Decimal::ONE), ..load }),
            timetable,
        ))
    }
}

/// A year of the readings' average day.
fn average_day(by_time: &[MicroKwh; HALF_HOURS], survey: &Survey) -> impl Iterator<Item = Load> {
    let known = survey.days_known();
    (0..).step_by(30).zip(by_time).map(move |(minute, energy)| Load {
        energy: Energy::from_kwh(energy.kwh()).scaled(DAYS, known),
        months: Months::ALL,
        shape: Shape::Run(TimeOfDay::after_midnight(minute), Hours::nearest(whole(1800))),
    })
}

/// An appliance's running as it is and at its cheapest start, if that is cheaper.
fn move_of(appliance: &Appliance, audit: &Audit, timetable: &Timetable) -> Option<(Load, Load)> {
    let draw = audit.spread.draw(appliance);
    let from = Load { energy: draw.running, months: draw.months, shape: draw.shape };
    let start = timetable.cheapest_start(appliance.hours, draw.months)?;
    let to = Load { shape: Shape::Run(start, appliance.hours), ..from };
    (timetable.leaving_tiers_aside(to) < timetable.leaving_tiers_aside(from)).then_some((from, to))
}

/// How much of `loads` the readings have room for, hour by hour. A car that is already charged at night
/// cannot be moved out of the evening.
fn share_still_there(loads: &[Load], survey: &Survey) -> Decimal {
    let metered: Vec<Load> = average_day(&survey.import_by_time, survey).collect();
    let wanted = Load::by_hour(loads);
    let there: Energy =
        wanted.into_iter().zip(Load::by_hour(&metered)).map(|(wanted, there)| wanted.min(there)).sum();
    let wanted: Energy = wanted.into_iter().sum();
    there
        .kwh_per_year()
        .checked_div(wanted.kwh_per_year())
        .unwrap_or_default()
        .clamp(Decimal::ZERO, Decimal::ONE)
}
