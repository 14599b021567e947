//! The categories of the built-in pack, and the player's own packs.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{Kind, Pack, Span, built_in};
use crate::engine::text::excerpt;
use crate::words::{Language, phrase, words};

/// Which entities are dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Every built-in entity.
    #[default]
    All,
    /// The built-in people.
    People,
    /// The built-in countries.
    Countries,
    /// The built-in landmarks.
    Landmarks,
    /// The built-in things.
    Things,
    /// A pack of the player's. It prints as `own`, which does not parse back.
    Own(Arc<Pack>),
}

/// A word that names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", words!("guessmaster-unknown-category", text = .0))]
pub struct UnknownLevel(String);

impl Level {
    pub(super) const BUILT_IN: [Self; 5] =
        [Self::All, Self::People, Self::Countries, Self::Landmarks, Self::Things];

    /// The entities to deal.
    pub fn pack(&self) -> &Pack {
        match self {
            Self::All => &PACKS[0],
            Self::People => &PACKS[1],
            Self::Countries => &PACKS[2],
            Self::Landmarks => &PACKS[3],
            Self::Things => &PACKS[4],
            Self::Own(pack) => pack,
        }
    }

    /// Its pack's title, in the language that is being spoken.
    pub(super) fn title(&self) -> &str {
        match self {
            Self::All => phrase!("guessmaster-pack-all"),
            Self::People => phrase!("guessmaster-pack-people"),
            Self::Countries => phrase!("guessmaster-pack-countries"),
            Self::Landmarks => phrase!("guessmaster-pack-landmarks"),
            Self::Things => phrase!("guessmaster-pack-things"),
            Self::Own(pack) => pack.title(),
        }
    }

    /// The range that a game starts from.
    pub fn range(&self) -> Span {
        match self {
            Self::Own(pack) => pack.range(),
            _ => Span::years(1750, 2025),
        }
    }
}

impl From<Pack> for Level {
    fn from(pack: Pack) -> Self {
        Self::Own(Arc::new(pack))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::All => "all",
            Self::People => "people",
            Self::Countries => "countries",
            Self::Landmarks => "landmarks",
            Self::Things => "things",
            Self::Own(_) => "own",
        })
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, UnknownLevel> {
        let level = Self::BUILT_IN.into_iter().find(|level| level.to_string().eq_ignore_ascii_case(word));
        level.ok_or_else(|| UnknownLevel(excerpt(word, 40)))
    }
}

/// All in English.
#[expect(clippy::expect_used, reason = "the file is compiled in, and a test reads it")]
static PACKS: LazyLock<[Pack; 5]> = LazyLock::new(|| {
    let entities = built_in::entities().expect("assets/entities.csv is well formed");
    let pack = |level: Level, kind: Option<Kind>| {
        let chosen = entities.iter().filter(|entity| kind.is_none() || entity.kind() == kind);
        Pack::new(Language::ENGLISH.during(|| level.title()), chosen.cloned().collect())
            .expect("assets/entities.csv has every kind, and no row twice")
    };
    [
        pack(Level::All, None),
        pack(Level::People, Some(Kind::Person)),
        pack(Level::Countries, Some(Kind::Country)),
        pack(Level::Landmarks, Some(Kind::Landmark)),
        pack(Level::Things, Some(Kind::Thing)),
    ]
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_pack_is_whole_and_within_its_range() {
        assert_eq!(Level::BUILT_IN.map(|level| level.pack().entities().len()), [522, 331, 85, 47, 59]);
        for entity in Level::All.pack().entities() {
            assert!(Level::All.range().contains(entity.born()) && !entity.about().is_empty(), "{entity}");
            assert_eq!(Level::All.pack().find(entity.name()), Ok(entity));
        }
    }

    #[test]
    fn a_category_parses_back_in_any_case() {
        for level in Level::BUILT_IN {
            assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
        }
    }
}
