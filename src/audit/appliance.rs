//! One row of an audit.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::amount::SECONDS_A_DAY;
use super::draw::{Draw, Shape};
use super::value::Months;
use super::{Days, Energy, Hours, Name, Power, Quantity, Remark, Standby, TimeOfDay, Typical};

/// An appliance, or several alike, and how it is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Appliance {
    /// What the user calls it.
    pub name: Name,
    /// What one of them draws while it runs.
    #[serde(rename = "kw")]
    pub power: Power,
    /// How long it runs on a day of use.
    pub hours: Hours,
    /// How many there are.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub quantity: Quantity,
    /// Its days of use in a year.
    #[serde(default = "every_day", skip_serializing_if = "is_every_day")]
    pub days: Days,
    /// What one of them draws for the rest of the year.
    #[serde(rename = "standby_w", default = "no_standby", skip_serializing_if = "is_no_standby")]
    pub standby: Standby,
    /// When it is usually switched on. Without a time, its use is spread evenly over the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<TimeOfDay>,
    /// Which figures came from the catalogue.
    #[serde(default, skip_serializing_if = "Estimated::is_nothing")]
    pub estimated: Estimated,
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
        let (quantity, days, standby) = (one(), every_day(), no_standby());
        Self { name, power, hours, quantity, days, standby, start: None, estimated: Estimated::Nothing }
    }

    /// What it uses in a year, running and on standby.
    pub fn energy(&self) -> Energy {
        Energy::from_kilowatt_seconds(self.over_a_year(self.hours.seconds(), SECONDS_A_DAY))
    }

    /// The year's sum of kilowatts times a measure of time, given that measure for one run and for
    /// a whole day. With seconds it gives energy, and with seconds weighted by price, cost.
    pub(super) fn over_a_year(&self, run: Decimal, day: Decimal) -> Decimal {
        let running = run * self.days.get();
        let idle = day * Days::EVERY.get() - running;
        (self.power.get() * running + self.standby.kilowatts() * idle) * self.quantity.get()
    }

    pub(super) fn draw(&self) -> Draw {
        let always = self.standby.kilowatts() * SECONDS_A_DAY * Days::EVERY.get() * self.quantity.get();
        let standby = Energy::from_kilowatt_seconds(always);
        let shape = self.start.map_or(Shape::Even, |start| Shape::Run(start, self.hours));
        Draw { standby, running: self.energy() - standby, months: Months::ALL, shape }
    }

    /// Whether its work can be moved to the cheap hours.
    pub(crate) fn can_wait(&self) -> bool {
        Typical::recognise(self.name.as_str()).is_some_and(|kind| kind.timing == super::Timing::CanWait)
    }

    /// A warning if its power is far above what its name suggests.
    pub fn power_doubt(&self) -> Option<Remark> {
        self.power.doubt(Typical::recognise(self.name.as_str())?.power)
    }

    /// A request for real hours, if yearly averages have been combined with days or a start time.
    pub fn hours_doubt(&self) -> Option<Remark> {
        (self.estimated.hours() && (self.days != Days::EVERY || self.start.is_some())).then(|| {
            Remark::new(
                "These hours are an average over the whole year. Enter the real hours of a day of use.",
            )
        })
    }
}

fn one() -> Quantity {
    Quantity::ONE
}

fn every_day() -> Days {
    Days::EVERY
}

fn no_standby() -> Standby {
    Standby::NONE
}

fn is_one(quantity: &Quantity) -> bool {
    *quantity == one()
}

fn is_every_day(days: &Days) -> bool {
    *days == every_day()
}

fn is_no_standby(standby: &Standby) -> bool {
    *standby == no_standby()
}
