//! An appliance while it is being typed in.

use serde::{Deserialize, Serialize};

use crate::audit::field::{optional, or};
use crate::audit::{
    Appliance, Days, Entry, Estimated, Hours, Name, Power, Quantity, Remark, Standby, Typical, Value,
};

/// The autosave has it as it was typed, right or wrong.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    pub(super) name: String,
    pub(super) power: String,
    pub(super) hours: String,
    pub(super) quantity: String,
    pub(super) days: String,
    pub(super) standby: String,
    pub(super) start: String,
    /// What was picked from the list, or else what the name speaks of.
    #[serde(with = "by_name")]
    pub(super) kind: Option<&'static Typical>,
    pub(super) estimated: Estimated,
}

impl Draft {
    pub(super) fn of(kind: &'static Typical) -> Self {
        Self {
            name: kind.name.to_string(),
            power: kind.power.to_string(),
            hours: kind.hours.to_string(),
            kind: Some(kind),
            estimated: Estimated::Both,
            ..Self::default()
        }
    }

    /// A cost needs no name.
    pub(super) fn read_name(text: &str) -> Result<Entry<Name>, Remark> {
        Name::typed(if text.trim().is_empty() { "My appliance" } else { text })
    }

    pub(super) fn read_power(text: &str, kind: Option<&Typical>) -> Result<Entry<Power>, Remark> {
        Ok(Power::typed(text)?.doubting(|power| power.doubt(kind?.power)))
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.has_details()
            && [&self.name, &self.power, &self.hours].iter().all(|text| text.trim().is_empty())
    }

    pub(super) fn has_details(&self) -> bool {
        [&self.quantity, &self.days, &self.standby, &self.start].iter().any(|text| !text.trim().is_empty())
    }

    /// The appliance, or what stands in its way.
    pub(super) fn appliance(&self) -> Result<Appliance, &'static str> {
        let power = optional::<Power>(&self.power).or(Err("Mend the power"))?.value;
        let hours = optional::<Hours>(&self.hours).or(Err("Mend the hours a day"))?.value;
        let (power, hours) = match (power, hours) {
            (None, None) => return Err("Pick an appliance, or enter its power and hours"),
            (None, Some(_)) => return Err("Now enter its power"),
            (Some(_), None) => return Err("Now enter its hours a day"),
            (Some(power), Some(hours)) => (power, hours),
        };
        Ok(Appliance {
            quantity: or(&self.quantity, Quantity::ONE).or(Err("Mend the quantity"))?.value,
            days: or(&self.days, Days::EVERY).or(Err("Mend the days a year"))?.value,
            standby: or(&self.standby, Standby::NONE).or(Err("Mend the standby watts"))?.value,
            start: optional(&self.start).or(Err("Mend the start time"))?.value,
            estimated: self.estimated,
            ..Appliance::new(Self::read_name(&self.name).or(Err("Mend the name"))?.value, power, hours)
        })
    }
}

/// A kind that has left the catalogue comes back as none.
mod by_name {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::audit::Typical;

    pub(super) fn serialize<S: Serializer>(kind: &Option<&Typical>, to: S) -> Result<S::Ok, S::Error> {
        kind.map(|kind| kind.name.as_str()).serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<&'static Typical>, D::Error> {
        Ok(Option::<String>::deserialize(from)?.and_then(|name| Typical::named(&name)))
    }
}
