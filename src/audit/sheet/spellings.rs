//! Headers that are known letter for letter, before any is read by its words.

pub(super) const NAME: &[&str] = &[
    "name",
    "appliances",
    "appliance name",
    "device",
    "device name",
    "item",
    "equipment",
    "gerät",
    "geraet",
    "bezeichnung",
    "appareil",
    "nom",
];

pub(super) const KILOWATTS: &[&str] = &[
    "kilowatt",
    "kilowatts",
    "power (kW)",
    "power in kW",
    "power (kilowatts)",
    "rated power (kW)",
    "rating (kW)",
    "leistung (kW)",
    "leistung in kW",
    "puissance (kW)",
    "puissance en kW",
];

pub(super) const WATTS: &[&str] = &[
    "w",
    "watt",
    "wattage",
    "wattage (W)",
    "watts (W)",
    "power (W)",
    "power in W",
    "power (watts)",
    "power in watts",
    "rated power (W)",
    "rating (W)",
    "leistung (W)",
    "leistung (Watt)",
    "leistung in W",
    "leistung in Watt",
    "puissance (W)",
    "puissance en W",
];

pub(super) const POWER: &[&str] = &["rated power", "rating", "leistung", "puissance"];

pub(super) const HOURS: &[&str] = &[
    "hours",
    "hours/day",
    "hours a day",
    "hours (per day)",
    "hours used per day",
    "daily hours",
    "hrs",
    "hrs/day",
    "hrs per day",
    "h/day",
    "h/d",
    "use (h/day)",
    "usage (h/day)",
    "usage (hours/day)",
    "daily use (h)",
    "daily use (hours)",
    "stunden",
    "stunden/tag",
    "stunden pro tag",
    "h/tag",
    "heures",
    "heures/jour",
    "heures par jour",
    "h/jour",
    "h/j",
];

pub(super) const QUANTITY: &[&str] =
    &["qty", "count", "how many", "anzahl", "menge", "quantité", "quantite", "nombre"];

pub(super) const DAYS: &[&str] = &[
    "days",
    "how often",
    "days/year",
    "days a year",
    "days/yr",
    "days used per year",
    "tage",
    "tage/jahr",
    "tage pro jahr",
    "jours",
    "jours/an",
    "jours par an",
];

pub(super) const STANDBY: &[&str] = &[
    "standby",
    "standby watts",
    "standby (Watt)",
    "standby power",
    "standby power (W)",
    "bereitschaft (W)",
    "veille",
    "veille (W)",
];

pub(super) const START: &[&str] = &[
    "start time",
    "start (HH:MM)",
    "start time (HH:MM)",
    "starts",
    "starts at",
    "usual start",
    "beginn",
    "startzeit",
    "début",
    "debut",
    "heure de début",
];

pub(super) const CAN_WAIT: &[&str] = &["waits", "shiftable", "deferrable", "schedulable"];
