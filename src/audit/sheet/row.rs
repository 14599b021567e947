//! From the cells of one row to an appliance.

use rust_decimal::Decimal;

use super::cell::Style;
use super::columns::{HOURS, Holds, NAME, Role};
use crate::audit::field::{Field, Often, Rating, Setting};
use crate::audit::value::{Period, whole};
use crate::audit::{Appliance, Entry, Estimated, Name, Notation, Quantity, Remark, Value, text};
use crate::engine::table::{Column, Problem, Row};
use crate::words::{phrase, words};

/// The order in which fields are filled, so that each finds those that it depends on.
const ORDER: [Field; 10] = [
    Field::Months,
    Field::Days,
    Field::Power,
    Field::Hours,
    Field::Duty,
    Field::Quantity,
    Field::Standby,
    Field::Start,
    Field::Kind,
    Field::Wait,
];

pub(super) struct Read {
    pub(super) appliance: Appliance,
    pub(super) warnings: Vec<Problem>,
    /// The column of energy that stood in for a power and hours.
    pub(super) label: Option<Problem>,
    /// Whether it has an energy beside a power and hours.
    pub(super) has_result: bool,
    /// A column of energy that its power and hours do not come to.
    pub(super) mismatch: Option<Problem>,
}

/// Reads one row, and goes on after a bad cell so that all are reported at once.
pub(super) struct Reader<'a> {
    row: Row<'a>,
    /// Those of the file's columns that the row has filled.
    filled: Vec<Role>,
    /// Where a missing power is reported.
    power_column: Column,
    style: Style,
    problems: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(row: Row<'a>, roles: &[Role], power_column: Column, style: Style) -> Self {
        let filled =
            roles.iter().copied().filter(|role| !role.holds.is_blank(row.get(role.column))).collect();
        Self { row, filled, power_column, style, problems: Vec::new(), warnings: Vec::new() }
    }

    pub(super) fn read(mut self) -> Result<Read, Vec<Problem>> {
        let name = self.note(NAME, Name::read(self.row.get(NAME), self.style.notation));
        let name = name.or_else(|| "?".parse().ok()).ok_or_else(Vec::new)?;
        let mut appliance = Appliance::blank(name);
        for field in ORDER {
            appliance = self.fill(appliance, field);
        }
        self.check_complete(&appliance);
        if !self.problems.is_empty() {
            return Err(self.problems);
        }
        appliance.estimated = self.estimates();
        self.doubt(&appliance);
        let label = self.sources(Field::Power).first().filter(|role| role.holds.is_energy()).copied();
        let has_result = label.is_none() && self.filled.iter().any(|role| role.holds.is_energy());
        let mismatch = has_result.then(|| self.mismatch(&appliance)).flatten();
        let label = label.map(|role| self.row.problem(role.column, phrase!("sheet-energy-as-label")));
        Ok(Read { appliance, warnings: self.warnings, label, has_result, mismatch })
    }

    /// The filled columns that give `field`. A label beats a power, and a power with hours beats an energy.
    fn sources(&self, field: Field) -> Vec<Role> {
        let of = |field| self.filled.iter().copied().filter(move |role| role.holds.field() == Some(field));
        if field != Field::Power {
            return of(field).collect();
        }
        let label = of(field).find(|role| matches!(role.holds, Holds::Label | Holds::KwhACycle));
        let (energies, powers): (Vec<_>, Vec<_>) = of(field).partition(|role| role.holds.is_energy());
        let lacks_figures = powers.is_empty() || of(Field::Hours).next().is_none();
        label.or(energies.first().copied().filter(|_| lacks_figures)).map_or(powers, |role| vec![role])
    }

    /// `appliance` with the first column that gives `field`. The others must agree with it.
    fn fill(&mut self, appliance: Appliance, field: Field) -> Appliance {
        let mut first: Option<Appliance> = None;
        for role in self.sources(field) {
            let text = self.row.get(role.column);
            let setting = role.holds.read(field, text, appliance.routine().rating, self.style);
            if let (Field::Kind | Field::Wait, Err(remark)) = (field, &setting) {
                // They change no figure, and a column of that name may be about something else.
                self.warnings.push(self.row.problem(role.column, remark));
                continue;
            }
            let Some(setting) = self.note(role.column, setting) else { continue };
            match (appliance.clone().with(setting), &first) {
                (Err(refusal), _) => self.problems.push(self.row.problem(role.column, refusal)),
                (Ok(new), None) => first = Some(new),
                (Ok(new), Some(first)) => {
                    let cause = disagreement(field, &new, first);
                    self.problems.extend(cause.map(|cause| self.row.problem(role.column, cause)));
                }
            }
        }
        first.unwrap_or(appliance)
    }

    fn check_complete(&mut self, appliance: &Appliance) {
        let routine = appliance.routine();
        let time = self.sources(Field::Hours).first().copied();
        let is_daily = |role: &Role| matches!(role.holds, Holds::Hours(Some(_)) | Holds::Minutes(Some(_)));
        let powers = self.sources(Field::Power);
        // A label that was refused leaves a power behind, but lacks no hours.
        let is_label = |role: &Role| {
            !matches!(role.holds, Holds::Typed(_) | Holds::Watts | Holds::Power)
                || Rating::is_energy(self.row.get(role.column))
        };
        let has_label = powers.iter().any(is_label);
        if powers.is_empty() {
            self.problems.push(self.row.problem(self.power_column, phrase!("sheet-no-power")));
        }
        if has_label {
            return;
        }
        match time.filter(is_daily) {
            None if time.is_none() => {
                self.problems.push(self.row.problem(HOURS, phrase!("sheet-no-hours")));
            }
            Some(role) if routine.runtime.each_use().is_some_and(|each| each != appliance.hours) => {
                self.problems.push(self.row.problem(role.column, phrase!("sheet-daily-or-each-use")));
            }
            _ => {}
        }
    }

    fn estimates(&self) -> Estimated {
        let role = self.filled.iter().find(|role| role.holds == Holds::Estimates);
        let text = role.map_or("", |role| self.row.get(role.column));
        Estimated::of(text.contains(Field::Power.word()), text.contains(Field::Hours.word()))
    }

    fn doubt(&mut self, appliance: &Appliance) {
        let column = |field| self.sources(field).first().map_or(self.power_column, |role| role.column);
        // Only a slip of the unit is worth a line: the usual power is a guess from a name that nobody picked.
        let power = appliance.power_doubt().filter(|doubt| doubt.offer.is_some());
        let routine = appliance.routine();
        let is_per_use = |role: &Role| matches!(role.holds, Holds::Hours(None) | Holds::Minutes(None));
        let uncounted = self.sources(Field::Days).is_empty()
            && routine.often == Often::default()
            && (routine.rating.kwh_a_cycle().is_some() || self.filled.iter().any(is_per_use));
        let often = uncounted.then(|| Remark::new(phrase!("sheet-uses-uncounted")));
        let is_shared = self.sources(Field::Power).iter().any(|role| role.holds.is_energy())
            && appliance.quantity > Quantity::ONE;
        let each = is_shared
            .then(|| Remark::new(words!("sheet-energy-of-each", count = appliance.quantity.to_string())));
        let season = appliance.often_doubt().filter(|_| !routine.often.is_every_day());
        let doubts = [
            (Field::Power, power.or(each)),
            (Field::Hours, appliance.duty_doubt()),
            (Field::Days, often.or(season)),
        ];
        let doubts: Vec<_> = doubts
            .into_iter()
            .filter_map(|(field, doubt)| Some(self.row.problem(column(field), doubt?)))
            .collect();
        self.warnings.extend(doubts);
    }

    /// The first energy in the row that is neither that of one of `appliance` nor that of them all.
    fn mismatch(&self, appliance: &Appliance) -> Option<Problem> {
        let all = appliance.energy().kwh_per_year();
        let each = all.checked_div(appliance.quantity.get()).unwrap_or_default();
        let routine = appliance.routine();
        self.filled.iter().filter(|role| role.holds.is_energy()).find_map(|role| {
            let cell = self.row.get(role.column);
            let notation = Notation::shown_by([cell], self.style.notation);
            let said =
                role.holds.read(Field::Power, cell, routine.rating, Style { notation, ..self.style }).ok()?;
            let Setting::Rating(Rating::Energy(said)) = said.value else { return None };
            let periods = match said.period {
                Period::Day => vec![whole(365), appliance.days.get()],
                Period::Month => vec![whole(12), routine.months.count().into()],
                Period::Week | Period::Year => vec![Decimal::ONE],
            };
            let rounding = Decimal::new(5, (said.amount.scale() + 1).min(Decimal::MAX_SCALE));
            let fits = |count: &Decimal| {
                [all, each].iter().any(|&ours| is_near(said.amount * count, ours, rounding * count))
            };
            let cause = || words!("sheet-energy-differs", ours = text::kwh(all));
            (!periods.iter().any(fits)).then(|| self.row.problem(role.column, cause()))
        })
    }

    fn note<T>(&mut self, column: Column, outcome: Result<Entry<T>, Remark>) -> Option<T> {
        let entry = outcome.map_err(|refusal| self.problems.push(self.row.problem(column, refusal))).ok()?;
        self.warnings.extend(entry.warning.map(|warning| self.row.problem(column, warning)));
        Some(entry.value)
    }
}

/// What to say if two columns that give `field` differ.
fn disagreement(field: Field, here: &Appliance, there: &Appliance) -> Option<String> {
    let seconds = |it: &Appliance| it.hours.seconds() * it.days.get();
    let uses = |it: &Appliance| it.routine().uses_a_year();
    let agree = match field {
        Field::Hours => is_near(seconds(here), seconds(there), Decimal::ZERO),
        Field::Days => is_near(uses(here), uses(there), Decimal::ZERO),
        _ => here == there,
    };
    (!agree)
        .then(|| words!("sheet-columns-differ", here = field.with_unit(here), there = field.with_unit(there)))
}

/// Within what counting a month as 30 days, and `rounding`, explain.
fn is_near(one: Decimal, other: Decimal, rounding: Decimal) -> bool {
    (one - other).abs() <= one.max(other) * Decimal::new(2, 2) + rounding
}
