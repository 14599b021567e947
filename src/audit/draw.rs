//! An appliance as a bill sees it: how much it uses, in which months and at which hours.

use super::value::Months;
use super::{Energy, Hours, TimeOfDay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Draw {
    /// Its standby power over every hour of the year.
    pub(super) standby: Energy,
    /// What running adds to that in a year. It falls equally in each of `months`.
    pub(super) running: Energy,
    pub(super) months: Months,
    pub(super) shape: Shape,
}

/// How running is spread over a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Even,
    /// One stretch, which may cross midnight.
    Run(TimeOfDay, Hours),
    Usual(DayShape),
}

/// The weight of each hour of a day, from midnight. They are not all zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DayShape(pub(super) &'static [u16; 24]);

impl DayShape {
    /// A whole household's, for readings that do not tell the hours.
    pub(super) fn household() -> Self {
        Self(&[1; 24])
    }
}
