//! The columns of an appliance table, and how people head them in English, German and French.

use crate::engine::table::Column;

pub(super) const NAME: Column = Column::required(
    "appliance",
    &[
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
    ],
);

pub(super) const KILOWATTS: Column = Column::optional(
    "kw",
    &[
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
    ],
);

pub(super) const WATTS: Column = Column::optional(
    "watts",
    &[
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
    ],
);

/// Names no unit, so each of its cells must.
pub(super) const POWER: Column =
    Column::optional("power", &["rated power", "rating", "leistung", "puissance"]);

pub(super) const HOURS: Column = Column::required(
    "hours_per_day",
    &[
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
    ],
);

pub(super) const QUANTITY: Column = Column::optional(
    "quantity",
    &["qty", "count", "how many", "anzahl", "menge", "quantité", "quantite", "nombre"],
);

pub(super) const DAYS: Column = Column::optional(
    "days_per_year",
    &[
        "days",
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
    ],
);

pub(super) const STANDBY: Column = Column::optional(
    "standby_w",
    &[
        "standby",
        "standby watts",
        "standby (Watt)",
        "standby power",
        "standby power (W)",
        "bereitschaft (W)",
        "veille",
        "veille (W)",
    ],
);

pub(super) const START: Column = Column::optional(
    "start",
    &[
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
    ],
);

pub(super) const ALL: [Column; 9] = [NAME, KILOWATTS, WATTS, POWER, HOURS, QUANTITY, DAYS, STANDBY, START];

/// The columns whose cells show how the file marks decimals.
pub(super) const NUMERIC: [Column; 7] = [KILOWATTS, WATTS, POWER, HOURS, QUANTITY, DAYS, STANDBY];

/// What an export adds after the columns that an import reads.
pub(super) const RESULTS: [&str; 4] = ["kwh_per_year", "cost_per_day", "cost_per_month", "cost_per_year"];
