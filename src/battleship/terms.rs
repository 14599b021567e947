//! The rules that a game is played by, whoever plays it.

use std::fmt;
use std::str::FromStr;

use super::{FleetRules, ParseLevelError, Player, Sinkings, Spacing, Turns};
use crate::words::words;

const CLASSIC: &str = "classic";

/// They print and parse as a solo level does, with `classic` in the gunner's place: `classic-apart-4.3.2.1`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Terms {
    pub(crate) rules: FleetRules,
    pub(crate) sinkings: Sinkings,
    pub(crate) turns: Turns,
    pub(crate) opener: Player,
}

/// The size of a salvo would tell of every sinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SilentSalvo;

impl Terms {
    pub(crate) fn check(self) -> Result<Self, SilentSalvo> {
        if (self.turns, self.sinkings) == (Turns::Salvo, Sinkings::Silent) {
            Err(SilentSalvo)
        } else {
            Ok(self)
        }
    }

    /// `first`, and then whatever is not classic.
    pub(super) fn spelled_after(&self, first: &str) -> String {
        let mut words = vec![first.to_owned()];
        words.extend((self.turns != Turns::Single).then(|| self.turns.to_string()));
        words.extend((self.opener == Player::Second).then(|| "second".to_owned()));
        words.extend((self.sinkings == Sinkings::Silent).then(|| "silent".to_owned()));
        words.extend((self.rules.spacing() == Spacing::Apart).then(|| "apart".to_owned()));
        if self.rules.lengths() != FleetRules::CLASSIC.lengths() {
            words.push(self.rules.lengths().iter().map(u8::to_string).collect::<Vec<_>>().join("."));
        }
        words.join("-")
    }

    /// From the words after the first, in lower case.
    pub(super) fn of_words<'a>(words: impl Iterator<Item = &'a str>) -> Result<Self, ParseLevelError> {
        let (mut terms, mut spacing, mut lengths) = (Self::default(), Spacing::MayTouch, None);
        for word in words {
            match (word, Turns::named(word)) {
                (_, Some(turns)) => terms.turns = turns,
                ("second", _) => terms.opener = Player::Second,
                ("silent", _) => terms.sinkings = Sinkings::Silent,
                ("apart", _) => spacing = Spacing::Apart,
                _ if lengths.is_some() => return Err(ParseLevelError::Form),
                _ => {
                    let read: Result<Vec<u8>, _> = word.split('.').map(str::parse::<u8>).collect();
                    lengths = Some(read.map_err(|_| ParseLevelError::Form)?);
                }
            }
        }
        terms.rules = FleetRules::new(lengths.as_deref().unwrap_or(FleetRules::CLASSIC.lengths()), spacing)?;
        terms.check().map_err(|SilentSalvo| ParseLevelError::SilentSalvo)
    }

    /// The rule of turns, if that is all that is not classic but for who starts.
    pub(crate) fn only_turns(&self) -> Option<Turns> {
        (self.rules == FleetRules::CLASSIC && self.sinkings == Sinkings::Announced).then_some(self.turns)
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelled_after(CLASSIC))
    }
}

impl FromStr for Terms {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split('-');
        match (words.next(), Self::of_words(words)) {
            (Some(CLASSIC), Ok(terms)) => Ok(terms),
            (Some(CLASSIC), Err(error)) if error != ParseLevelError::Form => Err(error.to_string()),
            _ => Err(words!("duel-no-such-level")),
        }
    }
}
