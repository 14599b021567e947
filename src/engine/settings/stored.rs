//! Reading the settings a field at a time, so that one wrong word costs one setting.

use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use super::Settings;
use crate::engine::mode::SOLO;
use crate::engine::{Activity, LoadError, document};

/// The switches that chose a mode before there was a list of modes.
const MODE_SWITCHES: [(&str, Activity, &str); 2] = [
    ("mastermind.computer_guesses", Activity::Mastermind, "reverse"),
    ("battleship.same_screen", Activity::Battleship, "same-screen"),
];

/// The text of a field, if it is there.
#[derive(Default)]
struct Field(Option<Box<RawValue>>);

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(field).map(Some).map(Self)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    theme: Field,
    zoom: Field,
    symbols: Field,
    reduce_motion: Field,
    volume: Field,
    muted: Field,
    language: Field,
    date_order: Field,
    currency: Field,
    player_name: Field,
    relay: Field,
    last_activity: Field,
    last_folder: Field,
    switches: Field,
    modes: Field,
    introduced: Field,
}

/// The names of the fields that could not be read.
#[derive(Default)]
struct Wrong(Vec<&'static str>);

impl Wrong {
    fn read<T: DeserializeOwned>(&mut self, name: &'static str, field: Field) -> Option<T> {
        field.0?.into_rust().inspect_err(|_| self.0.push(name)).ok()
    }
}

impl Settings {
    /// With the names of the settings that are wrong, and so have their defaults.
    pub(crate) fn parse(text: &str) -> Result<(Self, Vec<&'static str>), LoadError> {
        let stored: Stored = document::read(text, Self::VERSION)?;
        let mut wrong = Wrong::default();
        let mut settings = Self {
            version: Self::VERSION,
            theme: wrong.read("theme", stored.theme).unwrap_or_default(),
            zoom: wrong.read("zoom", stored.zoom).filter(|zoom| Self::ZOOM.contains(zoom)).unwrap_or(1.0),
            symbols: wrong.read("symbols", stored.symbols).unwrap_or_default(),
            reduce_motion: wrong.read("reduce_motion", stored.reduce_motion).unwrap_or_default(),
            volume: wrong
                .read("volume", stored.volume)
                .filter(|volume| *volume <= 100)
                .unwrap_or(Self::VOLUME),
            muted: wrong.read("muted", stored.muted).unwrap_or_default(),
            chosen_language: wrong.read("language", stored.language).unwrap_or_default(),
            chosen_date_order: wrong.read("date_order", stored.date_order),
            chosen_currency: wrong.read("currency", stored.currency).unwrap_or_default(),
            player_name: wrong.read("player_name", stored.player_name).unwrap_or_default(),
            relay: wrong.read("relay", stored.relay).unwrap_or_default(),
            last_activity: wrong.read("last_activity", stored.last_activity).unwrap_or_default(),
            last_folder: wrong.read("last_folder", stored.last_folder).unwrap_or_default(),
            switches: wrong.read("switches", stored.switches).unwrap_or_default(),
            modes: wrong.read("modes", stored.modes).unwrap_or_default(),
            introduced: wrong.read("introduced", stored.introduced).unwrap_or_default(),
        };
        for (switch, activity, mode) in MODE_SWITCHES {
            if settings.switches.remove(switch) == Some(true) {
                settings.modes.insert(activity, mode.to_owned());
            }
        }
        // A window that was left in GuessMaster before there was a quiz opens on the game that it had open.
        if settings.last_activity == Some(Activity::GuessMaster) {
            settings.modes.entry(Activity::GuessMaster).or_insert_with(|| SOLO.to_owned());
        }
        Ok((settings, wrong.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::DateOrder;
    use crate::engine::settings::ThemeChoice;

    #[test]
    fn a_wrong_word_resets_only_its_own_setting() {
        let (settings, wrong) =
            Settings::parse("(version: 1, theme: purple, zoom: 1.5, symbols: true)").unwrap();
        assert_eq!((settings.theme, settings.zoom, settings.symbols), (ThemeChoice::System, 1.5, true));
        assert_eq!(wrong, ["theme"]);
    }

    #[test]
    fn every_setting_that_is_written_is_read() {
        let settings = Settings {
            version: Settings::VERSION,
            theme: ThemeChoice::Dark,
            zoom: 1.2,
            symbols: true,
            reduce_motion: true,
            volume: 35,
            muted: true,
            introduced: ["mastermind".to_owned()].into(),
            chosen_language: "de".to_owned(),
            chosen_date_order: Some(DateOrder::DayFirst),
            chosen_currency: "€".to_owned(),
            player_name: "A".to_owned(),
            relay: "localhost:4001".to_owned(),
            last_activity: Some(Activity::Audit),
            last_folder: Some("games".to_owned()),
            switches: [("a.b".to_owned(), true)].into(),
            modes: [(Activity::Mastermind, "reverse".to_owned())].into(),
        };
        assert_eq!(Settings::parse(&document::write(&settings)).unwrap(), (settings, Vec::new()));
    }

    #[test]
    fn the_switches_of_the_first_release_choose_their_modes() {
        let text = r#"(version: 1, switches: {"mastermind.computer_guesses": true, "battleship.same_screen": false})"#;
        assert_eq!(
            Settings::parse(text).unwrap().0.modes,
            [(Activity::Mastermind, "reverse".to_owned())].into()
        );
    }
}
