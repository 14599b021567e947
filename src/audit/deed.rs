//! What the user did in a step that can be undone. It is put into words only then, in the language of that time.

use std::fmt;

use super::Name;
use super::field::Field;
use crate::words::words;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "the terminal does only some of these"))]
pub(crate) enum Deed {
    Setting(Field, Name),
    Adding(Name),
    Removing(Name),
    Replacing(Name),
    Habit(Name),
    Reading(String),
    Import,
    Opening,
    Afresh,
    EnteringRealBill,
    RealBill,
    Paste,
    Price,
    Hours,
    Importing(String),
    Tariff,
    Currency,
    AddingTariff,
    RemovingTariff(String),
    Adopting(String),
    RemovingReadings,
    AddingBill,
    ChangingBill,
    RemovingBill,
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Setting(field, name) => {
                words!("audit-deed-setting", field = field.word(), name = name.as_str())
            }
            Self::Adding(name) => words!("audit-deed-adding", name = name.as_str()),
            Self::Removing(name) => words!("audit-deed-removing", name = name.as_str()),
            Self::Replacing(name) => words!("audit-deed-replacing", name = name.as_str()),
            Self::Habit(name) => words!("audit-deed-habit", name = name.as_str()),
            Self::Reading(file) => words!("audit-deed-reading", file),
            Self::Import => words!("audit-deed-import"),
            Self::Opening => words!("audit-deed-opening"),
            Self::Afresh => words!("audit-deed-afresh"),
            Self::EnteringRealBill => words!("audit-deed-entering-real-bill"),
            Self::RealBill => words!("audit-deed-real-bill"),
            Self::Paste => words!("audit-deed-paste"),
            Self::Price => words!("audit-deed-price"),
            Self::Hours => words!("audit-deed-hours"),
            Self::Importing(file) => words!("audit-deed-importing", file),
            Self::Tariff => words!("audit-deed-tariff"),
            Self::Currency => words!("audit-deed-currency"),
            Self::AddingTariff => words!("audit-deed-adding-tariff"),
            Self::RemovingTariff(name) => words!("audit-deed-removing-tariff", name),
            Self::Adopting(name) => words!("audit-deed-adopting", name),
            Self::RemovingReadings => words!("audit-deed-removing-readings"),
            Self::AddingBill => words!("audit-deed-adding-bill"),
            Self::ChangingBill => words!("audit-deed-changing-bill"),
            Self::RemovingBill => words!("audit-deed-removing-bill"),
        })
    }
}
