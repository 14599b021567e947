//! The few things that have to be known to read a meter's table.

use super::super::Notation;
use crate::engine::DateOrder;
use crate::engine::table::Encoding;

/// What the user says about a file. What is `None` is left to the file itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// By header, or by a column's letter. Those that a file lacks are another file's.
    pub(crate) columns: Vec<(String, Role)>,
    /// The units of single columns, named in the same way.
    pub(crate) column_units: Vec<(String, Unit)>,
    /// That of all values.
    pub(crate) unit: Option<Unit>,
    pub(crate) counting: Option<Counting>,
    pub(crate) edge: Option<Edge>,
    pub(crate) order: Option<DateOrder>,
    pub(crate) notation: Option<Notation>,
    pub(crate) rows: Option<RowFilter>,
    pub(crate) clock: Option<Clock>,
    pub(crate) encoding: Option<Encoding>,
}

/// One of the [`Settings`], as that which would settle a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Columns,
    Unit,
    Counting,
    Edge,
    Order,
    Notation,
    Rows,
}

/// What a column holds. The date and the hour of one time may stand in two columns of one role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Time,
    Start,
    End,
    Minutes,
    /// Values, which add up if there are several such columns.
    Energy(Flow),
    Unit,
    /// Says of each row whether it is import or export.
    Direction,
    Ignore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Import,
    Export,
    /// Import less export.
    Net,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Kwh,
    Wh,
    /// The mean power.
    Kw,
    W,
}

impl Unit {
    pub(crate) const ALL: [Self; 4] = [Self::Kwh, Self::Wh, Self::Kw, Self::W];

    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::Kwh => "kWh",
            Self::Wh => "Wh",
            Self::Kw => "kW",
            Self::W => "W",
        }
    }

    pub(super) fn is_power(self) -> bool {
        matches!(self, Self::Kw | Self::W)
    }

    /// The millionths of a kilowatt-hour that so many `millionths` of this unit come to in `minutes`.
    pub(super) fn energy(self, millionths: i64, minutes: i32) -> i128 {
        let (times, over) = match self {
            Self::Kwh => return millionths.into(),
            Self::Wh => (1, 1000),
            Self::Kw => (minutes, 60),
            Self::W => (minutes, 60_000),
        };
        (i128::from(millionths) * i128::from(times) + over / 2).div_euclid(over)
    }
}

/// What one value counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counting {
    Interval,
    /// All that the meter has ever counted.
    Running,
}

/// The end of its interval that a lone time marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Start,
    End,
}

/// The clock on which a file's times are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    /// The file's own.
    File,
    /// That of this computer's time zone. Times that name no zone are taken for UTC.
    Computer,
}

/// Only rows with `text` in the column headed `header` are read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RowFilter {
    pub(crate) header: String,
    pub(crate) text: String,
}
