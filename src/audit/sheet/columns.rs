//! The columns of an appliance table, and what each holds.

use super::spellings;
use crate::audit::field::Field;
use crate::audit::value::Period::{self, Day, Month, Week, Year};
use crate::engine::table::Column;

/// What a bare number in a column means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holds {
    /// What it would if it were typed in the field.
    Typed(Field),
    Watts,
    /// Nothing: each cell names its unit.
    Power,
    Label,
    KwhACycle,
    /// A label where a row has no power and hours, and otherwise what someone worked out from them.
    Kwh(Period),
    WhADay,
    /// In a period, or else in one use.
    Hours(Option<Period>),
    Minutes(Option<Period>),
    Days(Period),
    Cycles(Period),
    /// Which figures are the catalogue's.
    Estimates,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Role {
    pub(super) column: Column,
    pub(super) holds: Holds,
}

const fn role(name: &'static str, spellings: &'static [&'static str], holds: Holds) -> Role {
    Role { column: Column::optional(name, spellings), holds }
}

/// For a column that makes hours a day needless.
const fn timeless(name: &'static str, holds: Holds) -> Role {
    Role { column: role(name, &[], holds).column.instead_of(HOURS), holds }
}

pub(super) const NAME: Column = Column::required("appliance", spellings::NAME);
pub(super) const HOURS: Column = Column::required("hours_per_day", spellings::HOURS);
pub(super) const KILOWATTS: Role = role("kw", spellings::KILOWATTS, Holds::Typed(Field::Power));
pub(super) const WATTS: Role = role("watts", spellings::WATTS, Holds::Watts);
pub(super) const QUANTITY: Role = role("quantity", spellings::QUANTITY, Holds::Typed(Field::Quantity));
pub(super) const DAYS: Role = role("days_per_year", spellings::DAYS, Holds::Days(Year));
pub(super) const DUTY: Role = role("duty_cycle", &[], Holds::Typed(Field::Duty));

/// How many of [`ROLES`] every export has. The others follow its results, where some row needs them.
pub(super) const ALWAYS_EXPORTED: usize = 7;

pub(super) const ROLES: [Role; 32] = [
    Role { column: NAME, holds: Holds::Typed(Field::Name) },
    KILOWATTS,
    Role { column: HOURS, holds: Holds::Hours(Some(Day)) },
    QUANTITY,
    DAYS,
    role("standby_w", spellings::STANDBY, Holds::Typed(Field::Standby)),
    role("start", spellings::START, Holds::Typed(Field::Start)),
    WATTS,
    role("power", spellings::POWER, Holds::Power),
    timeless("energy_label", Holds::Label),
    timeless("kwh_per_cycle", Holds::KwhACycle),
    timeless("kwh_per_year", Holds::Kwh(Year)),
    timeless("kwh_per_month", Holds::Kwh(Month)),
    timeless("kwh_per_day", Holds::Kwh(Day)),
    timeless("wh_per_day", Holds::WhADay),
    timeless("minutes_per_day", Holds::Minutes(Some(Day))),
    timeless("hours_per_use", Holds::Hours(None)),
    timeless("minutes_per_use", Holds::Minutes(None)),
    timeless("hours_per_week", Holds::Hours(Some(Week))),
    timeless("hours_per_month", Holds::Hours(Some(Month))),
    timeless("hours_per_year", Holds::Hours(Some(Year))),
    role("days_per_week", &[], Holds::Days(Week)),
    role("days_per_month", &[], Holds::Days(Month)),
    role("cycles_per_day", &[], Holds::Cycles(Day)),
    role("cycles_per_week", &[], Holds::Cycles(Week)),
    role("cycles_per_month", &[], Holds::Cycles(Month)),
    role("cycles_per_year", &[], Holds::Cycles(Year)),
    DUTY,
    role("months", &[], Holds::Typed(Field::Months)),
    role("kind", &[], Holds::Typed(Field::Kind)),
    role("can_wait", spellings::CAN_WAIT, Holds::Typed(Field::Wait)),
    role("estimates", &[], Holds::Estimates),
];

/// What an export adds after the columns that it always has.
pub(super) const RESULTS: [&str; 4] = ["kwh_per_year", "cost_per_day", "cost_per_month", "cost_per_year"];

/// Every column that is read, and the costs in an export.
pub(super) fn all() -> Vec<Column> {
    let costs = RESULTS.into_iter().skip(1).map(|name| Column::unread(name, &[]));
    ROLES.iter().map(|role| role.column).chain(costs).collect()
}

impl Holds {
    /// The field that it fills.
    pub(super) fn field(self) -> Option<Field> {
        Some(match self {
            Self::Typed(field) => field,
            Self::Watts | Self::Power | Self::Label | Self::KwhACycle | Self::Kwh(_) | Self::WhADay => {
                Field::Power
            }
            Self::Hours(_) | Self::Minutes(_) => Field::Hours,
            Self::Days(_) | Self::Cycles(_) => Field::Days,
            Self::Estimates => return None,
        })
    }

    /// Whether it may be a result of other columns.
    pub(super) fn is_energy(self) -> bool {
        matches!(self, Self::Kwh(_) | Self::WhADay)
    }

    /// Whether its cells are numbers.
    pub(super) fn is_numeric(self) -> bool {
        use Field::{Days, Duty, Hours, Power, Quantity, Standby};
        matches!(self.field(), Some(Power | Hours | Quantity | Days | Standby | Duty))
    }
}

#[cfg(feature = "gui")]
impl Holds {
    /// What the window calls it, unless it is only for exports.
    pub(super) fn label(self) -> Option<String> {
        use crate::words::words;
        let key = |period: Option<Period>| match period {
            Some(Day) => "day",
            Some(Week) => "week",
            Some(Month) => "month",
            Some(Year) => "year",
            None => "use",
        };
        Some(match self {
            Self::Typed(field) => words!("sheet-role-field", field = field.word()),
            Self::Watts => words!("sheet-role-watts"),
            Self::Power => words!("sheet-role-power"),
            Self::Label => words!("sheet-role-label"),
            Self::KwhACycle => words!("sheet-role-kwh", per = key(None)),
            Self::Kwh(period) => words!("sheet-role-kwh", per = key(Some(period))),
            Self::WhADay => words!("sheet-role-wh"),
            Self::Hours(period) => words!("sheet-role-hours", per = key(period)),
            Self::Minutes(period) => words!("sheet-role-minutes", per = key(period)),
            Self::Days(period) => words!("sheet-role-days", per = key(Some(period))),
            Self::Cycles(period) => words!("sheet-role-cycles", per = key(Some(period))),
            Self::Estimates => return None,
        })
    }
}
