//! The built-in entities. They are dealt and stored in English, and put into another language only to be shown.

use super::Entity;
use super::spelling::folded_words;
use crate::engine::table::{Column, Row, Table};
use crate::words::{Language, words};

/// Deals are shuffles of these, so the file's rows must never be added to, removed or reordered.
pub(super) fn entities() -> Option<Vec<Entity>> {
    let columns @ [name, kind, born] = ["name", "kind", "born"].map(|name| Column::required(name, &[]));
    let entity = |row: Row| {
        let about = Language::ENGLISH.during(|| translated_about(row.get(name), ""));
        let entity = Entity::new(row.get(name), row.get(born).parse().ok()?).ok()?.described(&about).ok()?;
        Some(entity.of_kind(Some(ron::from_str(row.get(kind)).ok()?)))
    };
    Table::read(include_bytes!("../../assets/entities.csv"), &columns).ok()?.rows().map(entity).collect()
}

pub(super) fn translated_name(english: &str) -> String {
    words!("guessmaster-name", key = key(english), english)
}

/// The description of the entity called `name`, or else `english`.
pub(super) fn translated_about(name: &str, english: &str) -> String {
    words!("guessmaster-about", key = key(name), english)
}

/// "Côte d'Ivoire" gives `cote-d-ivoire`.
fn key(name: &str) -> String {
    Vec::from_iter(folded_words(name)).join("-")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::{Deal, DealNumber, History};
    use crate::guessmaster::quiz::party::Party;
    use crate::guessmaster::quiz::{Gathering, Quiz};
    use crate::guessmaster::{GuessMaster, Kind, Level, languages};
    use crate::words::pseudo::english_in;

    #[test]
    fn the_english_names_are_those_that_are_stored() {
        for entity in Level::All.pack().entities() {
            assert_eq!(entity.shown_name(), entity.name());
        }
    }

    #[test]
    fn every_description_can_be_translated_and_every_name_but_a_persons() {
        for entity in Language::PSEUDO.during(entities).unwrap() {
            let (name, about) = Language::PSEUDO.during(|| (entity.shown_name(), entity.shown_about()));
            assert!(about != entity.about() && english_in(&about, &[]).is_empty(), "{entity}");
            assert!(name != entity.name() || entity.kind() == Some(Kind::Person), "{entity}");
        }
    }

    #[test]
    fn each_is_found_by_its_name_in_any_language() {
        for language in languages() {
            let entities = Level::All.pack().entities();
            let names =
                language.during(|| HashSet::<String>::from_iter(entities.iter().map(Entity::shown_name)));
            assert_eq!(names.len(), entities.len(), "{}: two have one name", language.tag());
            for entity in entities.iter().filter(|it| it.kind() != Some(Kind::Person)).step_by(20) {
                let found = language.during(|| Level::All.pack().find(&entity.shown_name()));
                assert_eq!(found, Ok(entity), "{}", language.tag());
            }
            let found = language.during(|| Level::All.pack().find("eiffel tower"));
            assert_eq!(found.map(Entity::name), Ok("Eiffel Tower"));
        }
    }

    #[test]
    fn a_name_of_the_players_own_is_never_translated() {
        let own = Entity::new("Georgia", crate::guessmaster::date(1991, 4, 9)).unwrap().described("my niece");
        let own = own.unwrap();
        assert_eq!(
            Language::PSEUDO.during(|| [own.shown_name(), own.shown_about()]),
            ["Georgia", "my niece"]
        );
    }

    #[test]
    fn what_is_dealt_and_stored_is_the_same_in_every_language() {
        let stored = || {
            let deal = Deal::chosen(DealNumber(1));
            [
                ron::to_string(&entities()),
                ron::to_string(History::<GuessMaster>::dealt(&Level::Countries, deal).unwrap().setup()),
                ron::to_string(History::<Quiz>::dealt(&Level::All, deal).unwrap().setup()),
                ron::to_string(History::<Party>::dealt(&Gathering::default(), deal).unwrap().setup()),
            ]
            .map(Result::unwrap)
        };
        assert_eq!(Language::PSEUDO.during(stored), stored());
    }
}
