//! A game of the library in a few words, for either program's list.

use super::Kind;
use crate::engine::library::Listed;
use crate::engine::{Contest, Origin, Scoring, Status};
use crate::words::{date, words};

pub(crate) struct Told {
    /// "Mastermind", or "Battleship, Two players".
    pub(crate) title: String,
    /// "Hard", or "Hard, game 42" if the player chose the number.
    pub(crate) which: String,
    /// "3 guesses so far, with help".
    pub(crate) standing: String,
}

impl Told {
    pub(crate) fn of(game: &Listed) -> Self {
        let kind = Kind::named(game.activity, &game.mode);
        let unknown = || words!("told-title", activity = game.activity.title(), mode = game.mode);
        let title = kind.map_or_else(unknown, Kind::title);
        let is_dealt = kind.is_none_or(|kind| kind.contest == Contest::AgainstTheDeal);
        let level =
            kind.and_then(|kind| kind.caption(&game.card)).unwrap_or_else(|| game.card.caption.clone());
        let which = match game.deal.origin {
            _ if !is_dealt => level,
            Origin::Daily(date) => words!("told-daily", date = date::short(date)),
            Origin::Random => level,
            Origin::Chosen => words!("told-deal", level, deal = game.deal.number.0),
        };
        let score = kind.map(|kind| kind.scoring.count(game.card.score)).unwrap_or_default();
        let standing = match game.card.status {
            Status::Playing if game.card.score == 0 => words!("told-just-begun"),
            Status::Playing => words!("told-so-far", score),
            _ if !is_dealt => words!("told-finished", score),
            Status::Won if kind.is_some_and(|kind| kind.scoring == Scoring::Points) => score,
            Status::Won => words!("told-won", score),
            Status::Lost => words!("told-lost", score),
        };
        let standing = if game.assisted && is_dealt { words!("told-assisted", standing) } else { standing };
        Self { title, which, standing }
    }
}
