//! Values that cannot be out of range, and how each is read from what people type.

/// Gives each value `FromStr`, and stores it as its text, so that a save is checked as typing is. Both take numbers
/// as `Display` prints them, whatever the language.
macro_rules! stored_as_text {
    ($($name:ident),+) => {$(
        impl std::str::FromStr for $name {
            type Err = $crate::audit::Remark;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                <Self as $crate::audit::Value>::read(text, $crate::audit::Notation::Typed).map(|entry| entry.value)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}

pub(super) use stored_as_text;

/// Gives each value `Display` as what it shows in English, which is its stored form.
macro_rules! printed_in_english {
    ($($name:ident),+) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&$crate::words::Language::ENGLISH.during(|| $crate::audit::Shown::shown(self)))
            }
        }
    )+};
}
pub(super) use printed_in_english;

mod clock;
mod duty;
mod figures;
mod hours;
mod money;
mod months;
mod numeral;
mod often;
mod period;
mod rating;
mod rule;
mod runtime;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

use std::fmt::Display;

pub(crate) use clock::MINUTES_A_DAY;
pub use clock::{Span, TimeOfDay};
pub(crate) use duty::Duty;
pub use figures::{BillDays, Carbon, Days, Kwh, Power, Quantity, Standby};
pub use hours::Hours;
pub use money::{Money, Price, Tax};
pub(crate) use months::{Months, YEAR, month_in};
pub use numeral::Notation;
pub(crate) use numeral::{Numeral, folded};
pub(crate) use often::Often;
pub(crate) use period::{Period, Recurring, split_per, split_period};
pub(crate) use rating::Rating;
pub(crate) use rule::whole;
pub(crate) use runtime::Runtime;
pub(crate) use vocabulary::{Word, in_english};
pub use words::{Currency, Name};

/// Something that is entered as text. What `Display` prints reads back as the same value.
pub trait Value: Sized + Display {
    /// Reads `text`, taking a number such as `1,500` as `notation` says.
    fn read(text: &str, notation: Notation) -> Result<Entry<Self>, Remark>;

    /// Reads what someone typed.
    fn typed(text: &str) -> Result<Entry<Self>, Remark> {
        Self::read(text, Notation::typed())
    }
}

/// A value in the language that is being spoken, as a field or a sentence has it.
pub(crate) trait Shown {
    /// What [`Value::typed`] reads back as the same value.
    fn shown(&self) -> String;
}

/// A value that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<T> {
    /// The value.
    pub value: T,
    /// What its author should know about how it was read.
    pub warning: Option<Remark>,
}

impl<T> Entry<T> {
    pub(crate) fn plain(value: T) -> Self {
        Self { value, warning: None }
    }

    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Entry<U> {
        Entry { value: change(self.value), warning: self.warning }
    }

    /// Adds what `doubt` says about the value, which matters more than how it was spelt.
    pub(crate) fn doubting(self, doubt: impl FnOnce(&T) -> Option<Remark>) -> Self {
        Self { warning: doubt(&self.value).or(self.warning), value: self.value }
    }
}

/// Why an entry was refused or looks wrong, and what may have been meant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Remark {
    /// The cause and the way out, in whole sentences.
    pub message: String,
    /// A text to enter instead.
    pub offer: Option<String>,
}

impl Remark {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), offer: None }
    }

    pub(crate) fn offering(self, offer: impl Display) -> Self {
        Self { offer: Some(offer.to_string()), ..self }
    }
}

/// The start of an entry, safe to quote in a message.
pub(super) fn quoted(text: &str) -> String {
    crate::engine::text::excerpt(text.trim(), 24)
}
