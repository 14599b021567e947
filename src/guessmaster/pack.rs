//! A library of entities to play.

use std::collections::HashSet;

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::spelling::folded;
use super::text::spelt;
use super::{Entity, Span};
use crate::engine::table::ROW_LIMIT;
use crate::engine::text::{excerpt, printable};
use crate::words::{all_of, fits, grouped, phrase, words};

/// A save holds its whole pack, and must stay under the size that Parlour reads.
const TEXT_LIMIT: usize = 3 << 20;

/// A titled library of entities: at least one, and no two the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Pack {
    title: String,
    entities: Vec<Entity>,
}

/// Why a pack cannot be made, changed or searched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// The title is blank or over [`Pack::TITLE_LIMIT`].
    #[error("{}", words!("guessmaster-pack-needs-title", limit = Pack::TITLE_LIMIT))]
    Title,
    /// It would have no entities.
    #[error("{}", phrase!("guessmaster-pack-needs-birthday"))]
    Empty,
    /// It would have too many, or too much text.
    #[error("{}", words!("guessmaster-pack-too-large", limit = grouped(ROW_LIMIT)))]
    TooLarge,
    /// It would have this entity twice.
    #[error("{}", words!("guessmaster-entity-twice", name = .0.name(), date = spelt(.0.born())))]
    Twice(Entity),
    /// No entity has this name.
    #[error("{}", words!("guessmaster-entity-not-found", name = .0))]
    NotFound(String),
    /// Several names fit; the first few are listed.
    #[error("{}", words!("guessmaster-several-names-fit", names = all_of(.0)))]
    Several(Vec<String>),
}

impl Pack {
    /// The most characters in a title, counted as for [`Entity::NAME_LIMIT`].
    pub const TITLE_LIMIT: usize = 40;

    /// A pack of `entities`, in this order.
    pub fn new(title: &str, entities: Vec<Entity>) -> Result<Self, PackError> {
        let title = printable(title.trim());
        if title.is_empty() || !fits(&title, Self::TITLE_LIMIT) {
            return Err(PackError::Title);
        }
        if entities.is_empty() {
            return Err(PackError::Empty);
        }
        if entities.len() > ROW_LIMIT || entities.iter().map(stored_size).sum::<usize>() > TEXT_LIMIT {
            return Err(PackError::TooLarge);
        }
        let mut seen = HashSet::new();
        if let Some(twice) = entities.iter().find(|&entity| !seen.insert(entity)) {
            return Err(PackError::Twice(twice.clone()));
        }
        Ok(Self { title, entities })
    }

    /// Adds `entity` at the end. A refusal changes nothing.
    pub fn add(&mut self, entity: Entity) -> Result<(), PackError> {
        *self = Self::new(&self.title, self.entities.iter().cloned().chain([entity]).collect())?;
        Ok(())
    }

    /// The title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The entities, in the order in which they were added.
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    /// The entity called `name`, whatever the case, accents and punctuation; or else the only one
    /// with `name` in its name.
    pub fn find(&self, name: &str) -> Result<&Entity, PackError> {
        if let Some(exact) = self.entities.iter().find(|entity| entity.name() == name.trim()) {
            return Ok(exact);
        }
        let not_found = || PackError::NotFound(excerpt(name, 60));
        let wanted = folded(name);
        if wanted.is_empty() {
            return Err(not_found());
        }
        // A built-in entity answers to its translated name too.
        let names = |entity: &Entity| [folded(entity.name()), folded(&entity.shown_name())];
        let called = |wanted: &str| {
            self.entities.iter().find(|entity| names(entity).iter().any(|name| name == wanted))
        };
        if let Some(entity) = called(&wanted).or_else(|| called(wanted.strip_prefix("the")?)) {
            return Ok(entity);
        }
        let fitting =
            self.entities.iter().filter(|entity| names(entity).iter().any(|name| name.contains(&wanted)));
        match fitting.take(4).collect::<Vec<_>>()[..] {
            [] => Err(not_found()),
            [only] => Ok(only),
            ref several => {
                Err(PackError::Several(several.iter().map(|entity| entity.shown_name()).collect()))
            }
        }
    }

    /// The range that a game of this pack starts from: 1900 to 2029, widened in steps of fifty
    /// years, so that even a pack of one gives little away.
    pub fn range(&self) -> Span {
        let years = self.entities.iter().map(|entity| entity.born().year());
        let (first, last) = years.fold((1900, 2029), |(first, last), year| (year.min(first), year.max(last)));
        Span::years(first / 50 * 50, if last > 2029 { last / 50 * 50 + 49 } else { last })
    }
}

/// The bytes of an entity's text in a save, escapes included.
fn stored_size(entity: &Entity) -> usize {
    entity.name().chars().chain(entity.about().chars()).flat_map(char::escape_debug).map(char::len_utf8).sum()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    title: String,
    entities: Vec<Entity>,
}

impl TryFrom<Unchecked> for Pack {
    type Error = PackError;

    fn try_from(pack: Unchecked) -> Result<Self, PackError> {
        Self::new(&pack.title, pack.entities)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guessmaster::{Level, date};

    #[test]
    fn a_name_is_found_however_it_is_typed() {
        let level = Level::All;
        let found = |name| level.pack().find(name).map(Entity::name);
        assert_eq!(found("céline  DION"), Ok("Celine Dion"));
        assert_eq!(found("the United States"), Ok("United States"));
        assert_eq!(found("trudeau"), Ok("Justin Trudeau"));
        assert!(matches!(found("john"), Err(PackError::Several(_))));
        assert!(matches!(found("Nobody Atall"), Err(PackError::NotFound(_))));
        assert!(matches!(found("?"), Err(PackError::NotFound(_))));
    }

    #[test]
    fn latin_letters_are_found_without_their_accents_and_others_as_written() {
        let names = ["Žofie Nováková", "Nguyễn Đức", "Jörg Weiß", "Alice", "李明"];
        let entities = names.map(|name| Entity::new(name, date(1950, 1, 1)).unwrap());
        let pack = Pack::new("Friends", entities.into()).unwrap();
        for (typed, name) in ["Zofie Novakova", "nguyen duc", "jorg weiss", "li", "李"].into_iter().zip(names)
        {
            assert_eq!(pack.find(typed).map(Entity::name), Ok(name));
        }
        assert_eq!(pack.find("Z\u{30c}ofie").map(Entity::name), Ok(names[0]));
    }

    #[test]
    fn a_title_is_measured_in_letters() {
        let titled =
            |letters| Pack::new(&"ที่".repeat(letters), vec![Entity::new("A", date(1950, 1, 1)).unwrap()]);
        assert_eq!(
            [0, 39, 41].map(|n| titled(n).err()),
            [Some(PackError::Title), None, Some(PackError::Title)]
        );
    }

    #[test]
    fn adding_an_entity_twice_changes_nothing() {
        let ann = |year| Entity::new("Ann", date(year, 1, 1)).unwrap();
        let mut pack = Pack::new("Family", vec![ann(1950)]).unwrap();
        pack.add(ann(1980)).unwrap();
        assert_eq!(pack.add(ann(1950)), Err(PackError::Twice(ann(1950))));
        assert_eq!(pack.entities(), [ann(1950), ann(1980)]);
    }

    #[test]
    fn the_range_holds_the_pack_without_pointing_at_it() {
        let range =
            |year| Pack::new("One", vec![Entity::new("A", date(year, 6, 1)).unwrap()]).unwrap().range();
        assert_eq!([range(1900), range(2029)], [Span::years(1900, 2029); 2]);
        assert_eq!([range(1899), range(2030)], [Span::years(1850, 2029), Span::years(1900, 2049)]);
        assert_eq!([range(1), range(9999)], [Span::years(1, 2029), Span::years(1900, 9999)]);
    }
}
