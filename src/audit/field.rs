//! The parts of an appliance that are edited one at a time, as text.

use super::{Appliance, Days, Entry, Estimated, Quantity, Remark, Standby, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Field {
    Name,
    Power,
    Hours,
    Quantity,
    Days,
    Standby,
    Start,
}

impl Field {
    pub(crate) const ALL: [Self; 7] =
        [Self::Name, Self::Power, Self::Hours, Self::Quantity, Self::Days, Self::Standby, Self::Start];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Power => "power",
            Self::Hours => "hours",
            Self::Quantity => "quantity",
            Self::Days => "days",
            Self::Standby => "standby",
            Self::Start => "start",
        }
    }

    pub(crate) fn text(self, appliance: &Appliance) -> String {
        match self {
            Self::Name => appliance.name.to_string(),
            Self::Power => appliance.power.to_string(),
            Self::Hours => appliance.hours.to_string(),
            Self::Quantity => appliance.quantity.to_string(),
            Self::Days => appliance.days.to_string(),
            Self::Standby => appliance.standby.to_string(),
            Self::Start => appliance.start.map(|start| start.to_string()).unwrap_or_default(),
        }
    }

    pub(crate) fn is_estimated(self, appliance: &Appliance) -> bool {
        self == Self::Power && appliance.estimated.power()
            || self == Self::Hours && appliance.estimated.hours()
    }

    /// `appliance` with `text` in this field. An optional field left empty goes back to its default.
    pub(crate) fn set(self, appliance: &Appliance, text: &str) -> Result<Entry<Appliance>, Remark> {
        let old = appliance.clone();
        let (power_estimated, hours_estimated) = (old.estimated.power(), old.estimated.hours());
        let entry = match self {
            Self::Name => Value::typed(text)?.map(|name| Appliance { name, ..old }),
            Self::Power => {
                let estimated = Estimated::of(false, hours_estimated);
                Value::typed(text)?.map(|power| Appliance { power, estimated, ..old })
            }
            Self::Hours => {
                let estimated = Estimated::of(power_estimated, false);
                Value::typed(text)?.map(|hours| Appliance { hours, estimated, ..old })
            }
            Self::Quantity => or(text, Quantity::ONE)?.map(|quantity| Appliance { quantity, ..old }),
            Self::Days => or(text, Days::EVERY)?.map(|days| Appliance { days, ..old }),
            Self::Standby => or(text, Standby::NONE)?.map(|standby| Appliance { standby, ..old }),
            Self::Start => optional(text)?.map(|start| Appliance { start, ..old }),
        };
        Ok(entry.doubting(|appliance| match self {
            Self::Power => appliance.power_doubt(),
            Self::Days | Self::Start => appliance.hours_doubt(),
            Self::Name | Self::Hours | Self::Quantity | Self::Standby => None,
        }))
    }
}

/// The value in `text`, or `None` if it is empty.
pub(crate) fn optional<T: Value>(text: &str) -> Result<Entry<Option<T>>, Remark> {
    if text.trim().is_empty() { Ok(Entry::plain(None)) } else { Ok(T::typed(text)?.map(Some)) }
}

/// The value in `text`, or `default` if it is empty.
pub(crate) fn or<T: Value>(text: &str, default: T) -> Result<Entry<T>, Remark> {
    Ok(optional(text)?.map(|value| value.unwrap_or(default)))
}
