//! One string that names a game, a level and a deal, such as `dominoes/hard/42` or `guessmaster-quiz/all/42`.

use std::fmt;
use std::str::FromStr;

use super::mode::{SOLO, stem};
use super::text::excerpt;
use super::{Activity, Contest, DealNumber, Dealt, History, Mode, Origin};
use crate::words::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DealCode {
    pub(crate) activity: Activity,
    /// Not yet known to name a mode of this release.
    pub(crate) mode: String,
    /// Only the game knows its levels, so it checks this when it deals.
    pub(crate) level: String,
    pub(crate) number: DealNumber,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", words!("share-not-a-code", text = .0.as_str()))]
pub(crate) struct NotADealCode(String);

impl DealCode {
    pub(crate) fn of<G: Dealt>(history: &History<G>) -> Self {
        Self {
            activity: G::ACTIVITY,
            mode: G::MODE.to_owned(),
            level: history.game().level().to_string(),
            number: history.deal().number,
        }
    }

    fn from_word(word: &str) -> Option<Self> {
        let (game, rest) = word.trim_matches(|c: char| c.is_ascii_punctuation()).split_once('/')?;
        let (level, number) = rest.split_once('/')?;
        let (game, mode) = game.split_once('-').unwrap_or((game, SOLO));
        let activity = Activity::from_key(game).filter(|activity| activity.is_a_game())?;
        let mode = mode.to_ascii_lowercase();
        Some(Self { activity, mode, level: level.to_owned(), number: DealNumber(number.parse().ok()?) })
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
        write!(f, "{}/{}/{}", stem(self.activity, &self.mode), self.level, self.number)
    }
}

/// A finished game for pasting to friends: how it went and the code to play it, if it has one, but no secret.
pub(crate) fn shared_result<G: Mode>(history: &History<G>) -> String {
    let game = G::ACTIVITY.title();
    let heading = match (history.deal().origin, history.is_assisted()) {
        (Origin::Daily(date), false) => words!("share-heading-daily", game, date = date.to_string()),
        (Origin::Daily(date), true) => words!("share-heading-daily-assisted", game, date = date.to_string()),
        (_, false) => words!("share-heading", game),
        (_, true) => words!("share-heading-assisted", game),
    };
    let mut lines = vec![heading, G::shared(history).trim_end().to_owned()];
    if G::CONTEST == Contest::AgainstTheDeal {
        lines.push(match G::has_code(&history.game().level()) {
            true => DealCode::of(history).to_string(),
            false if G::ID.is_puzzle() => words!("share-own-mistake"),
            false => words!("share-own-pack"),
        });
    }
    lines.join("\n")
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
