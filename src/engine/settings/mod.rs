//! The player's preferences.

mod stored;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize, Serializer};

use super::locale::Locale;
use super::storage::{self, DataDir};
use super::{Activity, DateOrder};
use crate::words::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

/// An on-or-off preference that belongs to one activity, such as keeping the hand filled.
#[cfg(feature = "gui")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Switch {
    /// Its name in the settings file, `activity.what_it_does`, which never changes.
    pub(crate) key: &'static str,
    pub(crate) default: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Settings {
    version: u32,
    pub(crate) theme: ThemeChoice,
    pub(crate) zoom: f32,
    /// Whether stones carry shapes in place of letters.
    pub(crate) symbols: bool,
    pub(crate) reduce_motion: bool,
    /// From 0 to 100.
    pub(crate) volume: u8,
    pub(crate) muted: bool,
    /// A tag such as `de`; empty until the player chooses.
    #[serde(rename = "language", skip_serializing_if = "String::is_empty")]
    pub(crate) chosen_language: String,
    /// `None` until the player chooses.
    #[serde(rename = "date_order", skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "write_bare")]
    pub(crate) chosen_date_order: Option<DateOrder>,
    /// The currency symbol of a new audit; empty until the player chooses.
    #[serde(rename = "currency", skip_serializing_if = "String::is_empty")]
    pub(crate) chosen_currency: String,
    /// What a network opponent is told; empty until the player gives one.
    pub(crate) player_name: String,
    /// The relay that the player has agreed to for short codes; empty until then.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) relay: String,
    /// Where the window was left; `None` is the home screen.
    pub(crate) last_activity: Option<Activity>,
    /// Where the file dialogs start. It is text, since a path that is not could not be stored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) last_folder: Option<String>,
    switches: BTreeMap<String, bool>,
    /// The name of the mode in which the window last showed each activity.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) modes: BTreeMap<Activity, String>,
    /// The modes whose lesson has been offered, by their stems.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) introduced: BTreeSet<String>,
}

/// A date order is stored without `Some`, and left out until there is one.
fn write_bare<S: Serializer>(order: &Option<DateOrder>, serializer: S) -> Result<S::Ok, S::Error> {
    order.unwrap_or_default().serialize(serializer)
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            theme: ThemeChoice::System,
            zoom: 1.0,
            symbols: false,
            reduce_motion: false,
            volume: Self::VOLUME,
            muted: false,
            chosen_language: String::new(),
            chosen_date_order: None,
            chosen_currency: String::new(),
            player_name: String::new(),
            relay: String::new(),
            last_activity: None,
            last_folder: None,
            switches: BTreeMap::new(),
            modes: BTreeMap::new(),
            introduced: BTreeSet::new(),
        }
    }
}

impl Settings {
    const VERSION: u32 = 1;
    const VOLUME: u8 = 70;
    pub(crate) const FILE: &str = "settings.ron";
    pub(crate) const ZOOM: std::ops::RangeInclusive<f32> = 0.7..=3.0;

    pub(crate) fn language(&self, locale: &Locale) -> Language {
        Language::of_locale(&self.chosen_language).unwrap_or(locale.language)
    }

    pub(crate) fn date_order(&self, locale: &Locale) -> DateOrder {
        self.chosen_date_order.unwrap_or(locale.date_order)
    }

    pub(crate) fn currency<'a>(&'a self, locale: &'a Locale) -> &'a str {
        if self.chosen_currency.trim().is_empty() { &locale.currency } else { &self.chosen_currency }
    }

    /// The stored settings, or the defaults: for the terminal, which never writes them.
    pub(crate) fn peek(data: &DataDir) -> Self {
        let read = storage::read_text(&data.join(Self::FILE)).and_then(|text| Self::parse(&text));
        read.map(|(settings, _)| settings).unwrap_or_default()
    }
}

#[cfg(feature = "gui")]
impl Settings {
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        self.switches.get(switch.key).copied().unwrap_or(switch.default)
    }

    pub(crate) fn set(&mut self, switch: Switch, on: bool) {
        self.switches.insert(switch.key.to_owned(), on);
    }
}
