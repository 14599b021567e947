//! An appliance as a save holds it: each figure as it was entered.

use serde::{Deserialize, Serialize};

use super::{Appliance, Estimated, Kind, Routine, Waits};
use crate::audit::value::{Duty, Months, Often, Rating, Runtime};
use crate::audit::{Name, Quantity, Remark, Standby, TimeOfDay};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Appliance", deny_unknown_fields)]
pub(super) struct Stored {
    name: Name,
    kw: Rating,
    #[serde(default, skip_serializing_if = "Runtime::is_unsaid")]
    hours: Runtime,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    quantity: Quantity,
    #[serde(default, skip_serializing_if = "Often::is_every_day")]
    days: Often,
    #[serde(default = "no_standby", skip_serializing_if = "is_no_standby")]
    standby_w: Standby,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<TimeOfDay>,
    #[serde(default, skip_serializing_if = "Estimated::is_nothing")]
    estimated: Estimated,
    #[serde(default, skip_serializing_if = "Duty::is_full")]
    duty: Duty,
    #[serde(default, skip_serializing_if = "Months::is_all")]
    months: Months,
    #[serde(default, skip_serializing_if = "Kind::is_unsaid")]
    kind: Kind,
    #[serde(default, skip_serializing_if = "Waits::is_unsaid")]
    waits: Waits,
}

impl From<Appliance> for Stored {
    fn from(appliance: Appliance) -> Self {
        let Routine { rating: kw, runtime: hours, often: days, duty, months } = appliance.routine();
        let Appliance { name, quantity, standby: standby_w, start, estimated, kind, waits, .. } = appliance;
        Self { name, kw, hours, quantity, days, standby_w, start, estimated, duty, months, kind, waits }
    }
}

impl TryFrom<Stored> for Appliance {
    type Error = Remark;

    fn try_from(stored: Stored) -> Result<Self, Remark> {
        let Stored {
            name,
            kw,
            hours,
            quantity,
            days,
            standby_w,
            start,
            estimated,
            duty,
            months,
            kind,
            waits,
        } = stored;
        let row = Self { quantity, standby: standby_w, start, estimated, kind, waits, ..Self::blank(name) };
        row.with_routine(Routine { rating: kw, runtime: hours, often: days, duty, months })
    }
}

fn one() -> Quantity {
    Quantity::ONE
}

fn no_standby() -> Standby {
    Standby::NONE
}

fn is_one(quantity: &Quantity) -> bool {
    *quantity == one()
}

fn is_no_standby(standby: &Standby) -> bool {
    *standby == no_standby()
}
