//! The times at which a price holds.

use chrono::Month;
use serde::{Deserialize, Serialize};

use super::{DayKind, WindowDays};
use crate::audit::value::{Months, YEAR};
use crate::audit::{Name, Span, TimeOfDay};

/// These hours, of these days, in these months.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct When {
    pub(crate) span: Span,
    pub(crate) days: OnDays,
    #[serde(default, skip_serializing_if = "Months::is_all")]
    pub(crate) months: Months,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OnDays {
    Every,
    Weekdays,
    /// And the tariff's holidays.
    Weekends,
    /// Those in the tariff's list of this name.
    Listed(Name),
}

impl Months {
    pub(crate) fn with(self, month: Month) -> Self {
        Self::of(self.iter().chain([month])).unwrap_or(self)
    }

    /// The seasons of the year: the months for which `of` gives the same.
    pub(crate) fn grouped<T: PartialEq>(of: impl Fn(Month) -> T) -> Vec<(Self, T)> {
        let mut seasons: Vec<(Self, T)> = Vec::new();
        for month in YEAR {
            let value = of(month);
            match seasons.iter_mut().find(|(_, other)| *other == value) {
                Some((months, _)) => *months = months.with(month),
                None => seasons.push((Self::only(month), value)),
            }
        }
        seasons
    }
}

impl From<WindowDays> for OnDays {
    fn from(days: WindowDays) -> Self {
        match days {
            WindowDays::Every => Self::Every,
            WindowDays::Weekdays => Self::Weekdays,
            WindowDays::Weekends => Self::Weekends,
        }
    }
}

impl OnDays {
    pub(crate) fn of_the_week(&self) -> Option<WindowDays> {
        match self {
            Self::Every => Some(WindowDays::Every),
            Self::Weekdays => Some(WindowDays::Weekdays),
            Self::Weekends => Some(WindowDays::Weekends),
            Self::Listed(_) => None,
        }
    }
}

impl When {
    pub(super) fn has_hours(&self) -> bool {
        self.span != Span::ALL_DAY
    }

    pub(super) fn holds(&self, month: Month, kind: DayKind, list: Option<&Name>, time: TimeOfDay) -> bool {
        let is_the_day = match &self.days {
            OnDays::Listed(name) => list == Some(name),
            days => days.of_the_week().is_some_and(|days| days.include(kind)),
        };
        is_the_day && self.months.contains(month) && self.span.contains(time)
    }

    /// Whether this is an exception to `other`, where both hold: it is for a listed day, or lies inside it.
    pub(super) fn overrules(&self, other: &Self) -> bool {
        match (&self.days, &other.days) {
            (OnDays::Listed(_), days) if days.of_the_week().is_some() => true,
            (days, OnDays::Listed(_)) if days.of_the_week().is_some() => false,
            (days, others) => {
                self != other
                    && (days == others || *others == OnDays::Every)
                    && self.months.shared_with(other.months) == Some(self.months)
                    && self.span.lies_in(other.span)
            }
        }
    }
}
