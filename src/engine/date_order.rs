//! The order of day and month.

use serde::{Deserialize, Serialize};

/// Which comes first in a date written with numbers alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DateOrder {
    /// 12/25/1971.
    #[default]
    MonthFirst,
    /// 25/12/1971.
    DayFirst,
}

impl DateOrder {
    /// Its flag on the command line, and what a message chooses its sentence by.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::MonthFirst => "month-first",
            Self::DayFirst => "day-first",
        }
    }
}
