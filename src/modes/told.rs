//! A game of the library in a few words, for either program's list.

use super::{FromConsole, by_console};
use crate::engine::console::Console;
use crate::engine::library::Listed;
use crate::engine::{Contest, Mode, ModeId, Origin, Status};
use crate::words::words;

pub(crate) struct Told {
    /// "Mastermind", or "Battleship, Same screen".
    pub(crate) title: String,
    /// "Hard, deal 42".
    pub(crate) which: String,
    /// "3 guesses so far, assisted".
    pub(crate) standing: String,
}

struct Kind {
    id: ModeId,
    label: &'static str,
    contest: Contest,
}

impl FromConsole for Kind {
    fn of<C: Console>() -> Self {
        Self { id: C::Game::ID, label: C::Game::label(), contest: C::Game::CONTEST }
    }
}

impl Told {
    pub(crate) fn of(game: &Listed) -> Self {
        let is_its = |kind: &Kind| kind.id.activity == game.activity && kind.id.name == game.mode;
        let kind = by_console::<Kind>().into_iter().find(is_its);
        let activity = game.activity.title();
        let title = match &kind {
            Some(kind) if kind.id.is_solo() => activity.to_owned(),
            Some(kind) => words!("told-title", activity, mode = kind.label),
            None => words!("told-title", activity, mode = game.mode),
        };
        let is_dealt = kind.is_none_or(|kind| kind.contest == Contest::AgainstTheDeal);
        let level = &game.card.caption;
        let which = match game.deal.origin {
            _ if !is_dealt => level.clone(),
            Origin::Daily(date) => words!("told-daily", date = date.to_string()),
            Origin::Random | Origin::Chosen => words!("told-deal", level, deal = game.deal.number.0),
        };
        let score = game.activity.scoring().map(|scoring| scoring.count(game.card.score)).unwrap_or_default();
        let standing = match game.card.status {
            Status::Playing if game.card.score == 0 => words!("told-just-begun"),
            Status::Playing => words!("told-so-far", score),
            _ if !is_dealt => words!("told-finished", score),
            Status::Won => words!("told-won", score),
            Status::Lost => words!("told-lost", score),
        };
        let standing = if game.assisted && is_dealt { words!("told-assisted", standing) } else { standing };
        Self { title, which, standing }
    }
}
