//! One row of an audit.

mod doubts;
mod kind;
mod routine;
mod stored;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use kind::{Kind, Waits};
use routine::Plain;
pub(crate) use routine::Routine;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use stored::Stored;

use super::amount::SECONDS_A_DAY;
use super::draw::{DayShape, Draw, Shape};
use super::value::{Runtime, whole};
use super::{Days, Energy, Hours, Name, Power, Quantity, Remark, Standby, TimeOfDay, Timing, Typical};

/// An appliance, or several alike, and how it is used.
///
/// One that was entered in other terms, such as an energy label or days a week, has the nearest `power`, `hours`
/// and `days` that come to the same. Change one of them, and they count in place of what was entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
#[non_exhaustive]
pub struct Appliance {
    /// What the user calls it.
    pub name: Name,
    /// What one of them draws while it runs.
    pub power: Power,
    /// How long it runs on a day of use.
    pub hours: Hours,
    /// How many there are.
    pub quantity: Quantity,
    /// Its days of use in a year.
    pub days: Days,
    /// What one of them draws for the rest of the year.
    pub standby: Standby,
    /// When it is usually switched on. Without a time, its use is spread over the day.
    pub start: Option<TimeOfDay>,
    /// Which figures came from the catalogue.
    pub estimated: Estimated,
    pub(crate) kind: Kind,
    pub(crate) waits: Waits,
    /// `None` where the power, hours and days say all.
    pub(crate) entered: Option<Arc<Entered>>,
}

/// A routine, and the figures that stood for it when it was entered.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Entered {
    routine: Routine,
    plain: Plain,
}

/// Which of an appliance's figures are the catalogue's estimates and not the user's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Estimated {
    /// All are the user's.
    #[default]
    Nothing,
    /// The power alone.
    Power,
    /// The hours alone.
    Hours,
    /// The power and the hours.
    Both,
}

impl Estimated {
    pub(crate) fn of(power: bool, hours: bool) -> Self {
        match (power, hours) {
            (false, false) => Self::Nothing,
            (true, false) => Self::Power,
            (false, true) => Self::Hours,
            (true, true) => Self::Both,
        }
    }

    /// Whether the power is an estimate.
    pub fn power(self) -> bool {
        matches!(self, Self::Power | Self::Both)
    }

    /// Whether the hours are an estimate, which is an average over the whole year.
    pub fn hours(self) -> bool {
        matches!(self, Self::Hours | Self::Both)
    }

    fn is_nothing(&self) -> bool {
        *self == Self::Nothing
    }
}

impl Appliance {
    /// One appliance that is used every day, at no set time, and draws nothing on standby.
    pub fn new(name: Name, power: Power, hours: Hours) -> Self {
        Self {
            name,
            power,
            hours,
            quantity: Quantity::ONE,
            days: Days::EVERY,
            standby: Standby::NONE,
            start: None,
            estimated: Estimated::Nothing,
            kind: Kind::Unsaid,
            waits: Waits::Unsaid,
            entered: None,
        }
    }

    /// One whose figures are yet to be set.
    pub(crate) fn blank(name: Name) -> Self {
        Self::new(name, Power::LEAST, Hours::NONE)
    }

    /// What it uses in a year, running and on standby.
    pub fn energy(&self) -> Energy {
        let Draw { standby, running, .. } = self.draw();
        standby + running
    }

    /// Its use from its start time, or else evenly over the day.
    pub(super) fn draw(&self) -> Draw {
        let routine = self.routine();
        let standby = self.standby.kilowatts();
        let of_all = |each: Decimal| Energy::from_kilowatt_seconds(each * self.quantity.get());
        Draw {
            standby: of_all(standby * SECONDS_A_DAY * Days::EVERY.get()),
            running: of_all(routine.running(standby)),
            months: routine.months,
            shape: self.start.map_or(Shape::Even, |start| Shape::Run(start, self.hours)),
        }
    }

    /// Its use from its start time, or else in the usual hours of its kind or of a household.
    pub(super) fn likely_draw(&self) -> Draw {
        let draw = self.draw();
        let routine = self.routine();
        let never_stops = routine.runtime.each_use() == Some(Hours::ALL_DAY) && routine.duty.is_full();
        if self.start.is_some() || never_stops {
            return draw;
        }
        Draw { shape: Shape::Usual(self.kind().map_or_else(DayShape::household, Typical::shape)), ..draw }
    }

    pub(crate) fn kind(&self) -> Option<&'static Typical> {
        self.kind.of(self.name.as_str())
    }

    /// Whether its work can be moved to the cheap hours.
    pub(crate) fn can_wait(&self) -> bool {
        self.waits.of(self.kind())
    }

    /// Its figures as they were entered.
    pub(crate) fn routine(&self) -> Routine {
        let plain = Plain { power: self.power, hours: self.hours, days: self.days };
        match self.entered.as_deref() {
            None => plain.into(),
            Some(entered) if entered.plain == plain => entered.routine,
            Some(Entered { routine, .. }) => {
                Routine { duty: routine.duty, months: routine.months, ..plain.into() }
            }
        }
    }

    pub(crate) fn with_routine(self, mut routine: Routine) -> Result<Self, Remark> {
        // A label's energy cannot be used in no time.
        if routine.rating.power().is_none() && routine.runtime.each_use() == Some(Hours::NONE) {
            routine.runtime = Runtime::Unsaid;
        }
        routine.check()?;
        let assumed = if routine.runtime.is_unsaid() { self.assumed_hours(&routine) } else { self.hours };
        let plain = routine.plain(assumed);
        let entered = (routine != plain.into()).then(|| Arc::new(Entered { routine, plain }));
        Ok(Self { power: plain.power, hours: plain.hours, days: plain.days, entered, ..self })
    }

    /// For a label that comes with no hours. They place its use in the day, and do not change its energy.
    fn assumed_hours(&self, routine: &Routine) -> Hours {
        let a_cycle = Hours::nearest(whole(2 * 3600));
        match self.kind().filter(|kind| kind.timing != Timing::Constant) {
            _ if routine.rating.kwh_a_cycle().is_some() => a_cycle,
            Some(kind) => kind.hours,
            None if self.can_wait() => a_cycle,
            None => Hours::ALL_DAY,
        }
    }
}
