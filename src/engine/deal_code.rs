//! One string that names a game, a level and a deal, such as `dominoes/hard/42`.

use std::fmt;
use std::str::FromStr;

use super::text::{TextGame, excerpt};
use super::{Activity, DealNumber, Dealt, History, Origin};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DealCode {
    pub(crate) activity: Activity,
    /// Only the game knows its levels, so it checks this when it deals.
    pub(crate) level: String,
    pub(crate) number: DealNumber,
}

#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" is not a deal code. A deal code looks like dominoes/hard/42.")]
pub(crate) struct NotADealCode(String);

impl DealCode {
    pub(crate) fn of<G: Dealt>(history: &History<G>) -> Self {
        Self {
            activity: G::ACTIVITY,
            level: history.game().level().to_string(),
            number: history.deal().number,
        }
    }

    fn from_word(word: &str) -> Option<Self> {
        let (game, rest) = word.trim_matches(|c: char| c.is_ascii_punctuation()).split_once('/')?;
        let (level, number) = rest.split_once('/')?;
        let activity = Activity::from_key(game).filter(|activity| activity.scoring().is_some())?;
        Some(Self { activity, level: level.to_owned(), number: DealNumber(number.parse().ok()?) })
    }
}

impl FromStr for DealCode {
    type Err = NotADealCode;

    /// Finds the code among other words, so that a whole shared result can be pasted.
    fn from_str(text: &str) -> Result<Self, NotADealCode> {
        text.split_whitespace()
            .find_map(Self::from_word)
            .ok_or_else(|| NotADealCode(excerpt(text.trim(), 40)))
    }
}

impl fmt::Display for DealCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.activity.key(), self.level, self.number)
    }
}

/// A finished game for pasting to friends: how it went, and the code to play it, but no secret.
pub(crate) fn shared_result<G: Dealt + TextGame>(history: &History<G>) -> String {
    let day = match history.deal().origin {
        Origin::Daily(date) => format!(", daily deal of {date}"),
        Origin::Random | Origin::Chosen => String::new(),
    };
    let help = if history.is_assisted() { " (assisted)" } else { "" };
    let result = history.game().spoiler_free();
    format!("Parlour {}{day}{help}\n{}\n{}", G::ACTIVITY, result.trim_end(), DealCode::of(history))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_in_a_pasted_message() {
        let code: DealCode = "I won 3/4/5!\ntry \"Dominoes/hard/42\".".parse().unwrap();
        assert_eq!(code.to_string(), "dominoes/hard/42");
    }

    #[test]
    fn what_is_not_a_code_is_refused() {
        for text in ["", "42", "audit/easy/1", "dominoes/hard/-1", "dominoes/hard/99999999999999999999"] {
            assert!(text.parse::<DealCode>().is_err(), "{text}");
        }
    }
}
