//! Someone or something with a birthday.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::built_in;
use super::span::YEARS;
use super::text::spelt;
use crate::engine::text::printable;
use crate::words::{fits, phrase, words};

/// What a built-in entity is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Dated by birth.
    Person,
    /// Dated by independence or founding.
    Country,
    /// A building, park or monument.
    Landmark,
    /// An invention, work or organisation.
    Thing,
}

/// Someone or something with a birthday. Entities compare by name and date, and print as
/// `Celine Dion, born on March 30, 1968`. Their text is always safe to print.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Entity {
    name: String,
    born: NaiveDate,
    #[serde(skip_serializing_if = "String::is_empty")]
    about: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Kind>,
}

/// Why an entity cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EntityError {
    /// The name is blank.
    #[error("{}", phrase!("guessmaster-name-missing"))]
    NoName,
    /// The name is over [`Entity::NAME_LIMIT`].
    #[error("{}", words!("guessmaster-name-too-long", limit = Entity::NAME_LIMIT))]
    LongName,
    /// The description is over [`Entity::ABOUT_LIMIT`].
    #[error("{}", words!("guessmaster-description-too-long", limit = Entity::ABOUT_LIMIT))]
    LongAbout,
    /// Nobody could type the year.
    #[error("{}", phrase!("guessmaster-birth-year-out-of-range"))]
    Year,
}

impl Entity {
    /// The most characters in a name. A letter with its combining marks is one, within a ceiling on bytes.
    pub const NAME_LIMIT: usize = 100;
    /// The most characters in a description, counted as in a name.
    pub const ABOUT_LIMIT: usize = 200;

    /// An entity with no description.
    pub fn new(name: &str, born: NaiveDate) -> Result<Self, EntityError> {
        let name = tidied(name, Self::NAME_LIMIT).ok_or(EntityError::LongName)?;
        if name.is_empty() {
            Err(EntityError::NoName)
        } else if !YEARS.contains(&born.year()) {
            Err(EntityError::Year)
        } else {
            Ok(Self { name, born, about: String::new(), kind: None })
        }
    }

    /// The same entity, with a few words on who it is or which date is meant.
    pub fn described(self, about: &str) -> Result<Self, EntityError> {
        Ok(Self { about: tidied(about, Self::ABOUT_LIMIT).ok_or(EntityError::LongAbout)?, ..self })
    }

    pub(super) fn of_kind(self, kind: Option<Kind>) -> Self {
        Self { kind, ..self }
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The date to be guessed.
    pub fn born(&self) -> NaiveDate {
        self.born
    }

    /// Who it is or which date is meant; may be empty.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// What it is, if it is built in.
    pub fn kind(&self) -> Option<Kind> {
        self.kind
    }

    /// The name in the language that is being spoken. That of an entity of the player's own is as they gave it.
    pub(super) fn shown_name(&self) -> String {
        match self.kind {
            Some(_) => built_in::translated_name(&self.name),
            None => self.name.clone(),
        }
    }

    /// The description, likewise.
    pub(super) fn shown_about(&self) -> String {
        match self.kind {
            Some(_) => built_in::translated_about(&self.name, &self.about),
            None => self.about.clone(),
        }
    }

    /// What a message selects on.
    pub(super) fn kind_key(&self) -> &'static str {
        match self.kind {
            Some(Kind::Person) => "person",
            Some(Kind::Country) => "country",
            Some(Kind::Landmark) => "landmark",
            Some(Kind::Thing) => "thing",
            None => "own",
        }
    }

    fn identity(&self) -> (&str, NaiveDate) {
        (&self.name, self.born)
    }
}

fn tidied(text: &str, limit: usize) -> Option<String> {
    let text = printable(text.trim()).replace(['\u{a0}', '\u{202f}'], " ");
    fits(&text, limit).then_some(text)
}

impl fmt::Display for Entity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, kind) = (self.shown_name(), self.kind_key());
        f.write_str(&words!("guessmaster-entity", name, kind, date = spelt(self.born)))
    }
}

impl PartialEq for Entity {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Entity {}

impl PartialOrd for Entity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Entity {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl Hash for Entity {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    name: String,
    born: NaiveDate,
    #[serde(default)]
    about: String,
    #[serde(default)]
    kind: Option<Kind>,
}

impl TryFrom<Unchecked> for Entity {
    type Error = EntityError;

    fn try_from(entity: Unchecked) -> Result<Self, EntityError> {
        Ok(Self::new(&entity.name, entity.born)?.described(&entity.about)?.of_kind(entity.kind))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guessmaster::date;

    #[test]
    fn entities_compare_by_name_and_date_alone() {
        let celine = Entity::new("Celine Dion", date(1968, 3, 30)).unwrap();
        assert_eq!(celine.to_string(), "Celine Dion, born on March 30, 1968");
        assert_eq!(celine, celine.clone().described("Canadian singer").unwrap());
        assert_ne!(celine, Entity::new("Celine Dion", date(1968, 3, 31)).unwrap());
        assert_ne!(celine, Entity::new("Celine", date(1968, 3, 30)).unwrap());
    }

    #[test]
    fn a_name_cannot_steer_a_terminal_even_from_a_save() {
        let entity: Entity =
            ron::from_str(r#"(name: "A\u{1b}[2J\nB", born: "1968-03-30", about: "\u{7}")"#).unwrap();
        assert_eq!((entity.name(), entity.about()), ("A\u{fffd}[2J B", "\u{fffd}"));
    }

    #[test]
    fn combining_marks_do_not_count_towards_the_limit_but_have_a_ceiling() {
        let refusal = |name: String| Entity::new(&name, date(1968, 3, 30)).err();
        assert_eq!([39, 100, 101].map(|n| refusal("ที่".repeat(n))), [None, None, Some(EntityError::LongName)]);
        assert_eq!(refusal(format!("a{}", "\u{301}".repeat(600))), Some(EntityError::LongName));
    }

    #[test]
    fn names_and_years_have_limits() {
        let born = date(1968, 3, 30);
        assert_eq!(Entity::new(" \t", born), Err(EntityError::NoName));
        assert!(Entity::new(&"é".repeat(100), born).is_ok());
        assert_eq!(Entity::new(&"é".repeat(101), born), Err(EntityError::LongName));
        assert_eq!(Entity::new("Caesar", date(-99, 7, 12)), Err(EntityError::Year));
    }
}
