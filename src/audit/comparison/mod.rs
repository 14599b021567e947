//! A home's tariffs, ranked by the year's bill.

mod explain;
#[cfg(test)]
mod tests;
mod year;

use chrono::NaiveDate;
use rayon::prelude::*;
use rust_decimal::Decimal;
use year::Year;

use super::draw::DayShape;
use super::pricing::{Charges, Survey, Timetable};
use super::{Audit, Cost, Energy, Line, Tariff};

/// Readings that tell the hours of this much of the energy leave no doubt about them.
const HOURS_KNOWN: Decimal = Decimal::from_parts(9, 0, 0, false, 1);

const EVENING: DayShape = DayShape(&[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0]);
const NIGHT: DayShape = DayShape(&[0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub(crate) basis: Basis,
    /// The cheapest first, as the home lives now. The home's own is among them.
    pub(crate) ranked: Vec<Ranked>,
    /// Which is cheapest and by how much, in sentences.
    pub(crate) verdict: Vec<String>,
    /// What that rests on, in sentences.
    pub(crate) grounds: Vec<String>,
    /// A warning, if the hours are assumed and others would change the answer.
    pub(crate) doubt: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// Readings from every month of the year.
    Readings,
    PartOfAYear,
    /// The list of appliances alone.
    Estimates,
}

/// The home on one tariff.
#[derive(Clone, Debug)]
pub(crate) struct Ranked {
    /// Its place in [`Audit::tariffs`], where 0 is the home's own.
    pub(crate) place: usize,
    pub(crate) name: String,
    pub(crate) energy: Energy,
    pub(crate) year: Charges,
    /// The year with the loads moved that can wait. `None` on every tariff if no appliance can.
    pub(crate) moved: Option<Cost>,
    /// That year from January on. Each month is given as a year of its like, so read it `per_month`.
    pub(crate) months: [Line; 12],
    /// The readings as they are, over the days that they cover.
    pub(crate) billed: Vec<Billed>,
    /// Why it differs from the home's own, in a sentence.
    pub(crate) reason: Option<String>,
    /// What moving the loads would do on it, in a sentence, if it has cheap hours.
    pub(crate) on_moving: Option<String>,
    /// What its figure leaves out or assumes, in sentences.
    pub(crate) cautions: Vec<String>,
    /// The share of the energy that falls at its lowest price, if the hour matters.
    cheap_percent: Option<Decimal>,
    /// Whether it has a demand charge that the figure does not hold in full.
    lacks_peaks: bool,
}

/// A real month, unrounded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Billed {
    pub(crate) first_day: NaiveDate,
    pub(crate) kwh: Decimal,
    pub(crate) money: Decimal,
}

impl Ranked {
    pub(crate) fn total(&self) -> Cost {
        self.year.total()
    }

    pub(crate) fn is_own(&self) -> bool {
        self.place == 0
    }
}

/// A tariff with the home's year on it.
struct Priced<'a> {
    tariff: &'a Tariff,
    timetable: Timetable,
    year: Year,
    billed: Vec<Billed>,
    /// What was taken at times for which its list has no price.
    unlisted: Decimal,
}

impl<'a> Priced<'a> {
    fn new(tariff: &'a Tariff, audit: &Audit, survey: Option<&Survey>) -> Self {
        let timetable = Timetable::of(tariff);
        let Some(survey) = survey else {
            let year = Year::estimated(audit, &timetable);
            return Self { tariff, timetable, year, billed: Vec::new(), unlisted: Decimal::ZERO };
        };
        let metering = timetable.meter(&audit.readings, survey);
        let months = || metering.tallies.iter().zip(&survey.months);
        let bills = timetable.charge(months().map(|(tally, month)| (tally, month.extent())));
        let billed = months().zip(bills).map(|((tally, month), bill)| Billed {
            first_day: month.first_day,
            kwh: tally.energy.kwh_per_year(),
            money: bill.total().per_year(),
        });
        let year = Year::metered(&metering.tallies, survey, &timetable);
        Self { tariff, billed: billed.collect(), year, timetable, unlisted: metering.unlisted.kwh() }
    }

    fn lacks_peaks(&self, survey: Option<&Survey>) -> bool {
        !self.timetable.grid.terms.demand.is_empty() && !survey.is_some_and(tells_hours)
    }

    fn ranked(&self, place: usize, audit: &Audit, survey: Option<&Survey>) -> Ranked {
        let bills = self.year.bills(&self.timetable);
        let year = Charges::mean_of(&bills);
        let moved = self.year.moved(audit, &self.timetable, survey).map(|moved| moved.total(&self.timetable));
        let moved = moved.map(|moved| moved.min(year.total()));
        let all = self.year.tally();
        let cheap = (all.cheap.kwh_per_year() * Decimal::ONE_HUNDRED).checked_div(all.energy.kwh_per_year());
        let line = |month: usize| Line { energy: self.year.energy_in(month), cost: bills[month].total() };
        Ranked {
            place,
            name: audit.tariff_name(place),
            energy: all.energy,
            year,
            moved,
            on_moving: moved
                .filter(|_| self.tariff.has_hours())
                .map(|moved| explain::moving(year.total(), moved, audit)),
            months: std::array::from_fn(line),
            billed: self.billed.clone(),
            reason: None,
            lacks_peaks: self.lacks_peaks(survey),
            cautions: explain::cautions(self, survey),
            cheap_percent: cheap.filter(|_| self.timetable.has_cheap_hours()),
        }
    }
}

impl Comparison {
    /// `None` for a home with neither readings nor appliances. It goes through every reading, so the window
    /// calls it in a job.
    pub(crate) fn of(audit: &Audit) -> Option<Self> {
        let survey = Survey::of(&audit.readings);
        let survey = survey.as_ref();
        if survey.is_none() && audit.appliances().is_empty() {
            return None;
        }
        let tariffs: Vec<&Tariff> = audit.tariffs().collect();
        let priced: Vec<Priced> =
            tariffs.par_iter().map(|tariff| Priced::new(tariff, audit, survey)).collect();
        let mut ranked: Vec<Ranked> =
            priced.iter().enumerate().map(|(place, priced)| priced.ranked(place, audit, survey)).collect();
        let (own, others) = ranked.split_first_mut()?;
        for other in others {
            other.reason = Some(explain::reason(other, own, &audit.currency));
        }
        let own = own.clone();
        ranked.sort_by_key(Ranked::total);
        let winner = ranked.first()?;

        let assumes_hours = !survey.is_some_and(tells_hours);
        let rival = [(EVENING, explain::evening as fn(&str) -> String), (NIGHT, explain::night)]
            .into_iter()
            .filter(|_| assumes_hours)
            .find_map(|(hours, say)| {
                Some(say(&audit.tariff_name(rival_with(hours, winner.place, &priced)?)))
            });
        Some(Self {
            basis: match survey {
                None => Basis::Estimates,
                Some(survey) if year::missing_months(survey).is_some() => Basis::PartOfAYear,
                Some(_) => Basis::Readings,
            },
            verdict: explain::verdict(&ranked, &own, &audit.currency),
            grounds: explain::grounds(audit, survey),
            doubt: rival,
            ranked,
        })
    }

    pub(crate) fn at(&self, place: usize) -> Option<&Ranked> {
        self.ranked.iter().find(|ranked| ranked.place == place)
    }
}

fn tells_hours(survey: &Survey) -> bool {
    survey.timeless.kwh() <= survey.import().kwh() * (Decimal::ONE - HOURS_KNOWN)
}

/// The tariff that would beat `winner` if a fifth of the home's use fell in `hours`.
fn rival_with(hours: DayShape, winner: usize, priced: &[Priced]) -> Option<usize> {
    let total = |priced: &Priced| priced.year.leaning_to(hours, &priced.timetable).total(&priced.timetable);
    let totals: Vec<Cost> = priced.iter().map(total).collect();
    let (cheapest, least) = totals.iter().enumerate().min_by_key(|&(_, total)| total)?;
    super::what_if::is_worth_a_cent(*totals.get(winner)? - *least).then_some(cheapest)
}

impl Audit {
    /// What a load that never stops adds to the year's bill, tax included. It is part of the home's use.
    pub(crate) fn steady_cost(&self, kilowatts: Decimal) -> Cost {
        let Priced { year, timetable, .. } =
            Priced::new(&self.tariff, self, Survey::of(&self.readings).as_ref());
        year.total(&timetable) - year.without_steady(kilowatts, &timetable).total(&timetable)
    }
}
