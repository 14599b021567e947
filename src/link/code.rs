//! The short code that a host reads out, such as `4822-amber-otter`.

use std::fmt::{self, Display};

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use crate::words::words;

/// 256 of each. A joiner takes any words, so the lists may change.
const WORDS: [&str; 2] = [include_str!("adjectives.txt"), include_str!("nouns.txt")];
const DIGITS: usize = 4;
const LETTERS: std::ops::RangeInclusive<usize> = 4..=40;

/// The number says where on a relay to meet, and is no secret. The words are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Code {
    number: String,
    /// In lower case, with a hyphen where they were typed apart.
    words: String,
}

impl Code {
    pub(crate) fn random() -> Self {
        let mut rng = rand::rng();
        let words = WORDS.map(|list| list.split_whitespace().choose(&mut rng).unwrap_or_default());
        Self { number: rng.random_range(1_000..10_000).to_string(), words: words.join("-") }
    }

    /// The first code in `text`, in any case or spacing.
    pub(crate) fn find(text: &str) -> Option<Self> {
        let bytes = text.to_ascii_lowercase().into_bytes();
        let kind = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
        let runs = bytes.chunk_by(|one, other| kind(one) == kind(other));
        let runs = Vec::from_iter(runs.filter(|run| run.iter().all(u8::is_ascii_alphanumeric)));
        let is_number = |run: &&[u8]| run.iter().all(u8::is_ascii_digit);
        let mut rest = &runs[..];
        while let Some((_, later)) = rest.split_first() {
            let (number, after) = rest.split_at(rest.iter().take_while(|run| is_number(run)).count());
            let words = Vec::from_iter(after.iter().take(2).take_while(|run| !is_number(run)).copied());
            if number.concat().len() == DIGITS && LETTERS.contains(&words.concat().len()) {
                let text = |bytes| String::from_utf8(bytes).ok();
                return Some(Self { number: text(number.concat())?, words: text(words.join(&b'-'))? });
            }
            rest = if number.is_empty() { later } else { after };
        }
        None
    }

    /// Whether its words are from our lists, and so are no chance run of a number and two words.
    #[cfg(any(feature = "gui", fuzzing, test))]
    pub(super) fn is_drawn(&self) -> bool {
        let words = Vec::from_iter(self.words.split('-'));
        let is_listed = |(word, list): (&&str, &str)| list.split_whitespace().any(|listed| listed == *word);
        words.len() == WORDS.len() && words.iter().zip(WORDS).all(is_listed)
    }

    pub(super) fn number(&self) -> &str {
        &self.number
    }

    /// The same however it was spaced.
    pub(crate) fn password(&self) -> String {
        format!("{}{}", self.number, self.words.replace('-', ""))
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.number, self.words)
    }
}

impl TryFrom<String> for Code {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::find(&text).ok_or_else(|| words!("link-not-a-short-code"))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_code_is_the_same_in_any_case_or_spacing_and_inside_a_message() {
        for typed in [
            "4822-amber-otter",
            " 4822 Amber  OTTER ",
            "4822amberotter",
            "48 22 amber, otter",
            "4822\u{2013}amber\u{2013}otter",
            "Code: 4822-amber-otter, see you at 8",
        ] {
            assert_eq!(Code::find(typed).unwrap().password(), "4822amberotter", "{typed}");
        }
        for typed in ["", "4822", "482-amber-otter", "48222-amber-otter", "amber-otter", "4822-a"] {
            assert_eq!(Code::find(typed), None, "{typed}");
        }
    }

    #[test]
    fn the_words_make_65536_different_passwords() {
        let pairs = WORDS[0].split_whitespace().flat_map(|first| {
            WORDS[1].split_whitespace().map(move |second| Code::find(&format!("1000 {first} {second}")))
        });
        assert_eq!(HashSet::<_>::from_iter(pairs.map(|code| code.unwrap().password())).len(), 65_536);
    }
}
