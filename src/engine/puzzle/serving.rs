//! Choosing a puzzle for this player. It reads their records, and so is slow.

use super::mode::Setup;
use super::{Puzzle, Rating, Riddle, Source};
use crate::engine::keeper::Folder;
use crate::engine::library::{Found, Listed, Listing, Opening};
use crate::engine::statistics::ledger;
use crate::engine::{Deal, DealNumber, History, Mode, Origin, dice};

/// How many of the latest finished games are searched for mistakes.
const RECENT: usize = 30;

pub(super) fn rating<R: Riddle>(folder: &Folder) -> Rating {
    ledger::read(folder.data()).unwrap_or_default().rating(R::ACTIVITY)
}

pub(super) fn near<R: Riddle>(rating: &Rating, number: DealNumber) -> Setup<R::Setup> {
    let grade = rating.grade_near(number);
    Setup { grade, source: Source::Rating, given: R::compose(grade, number) }
}

/// From the latest game with a mistake that has not been tried as a puzzle. The search begins behind the
/// game that puzzle `after` came from, and goes round.
pub(super) fn mistake<R: Riddle>(after: Option<DealNumber>, folder: &Folder) -> Option<History<Puzzle<R>>> {
    let statistics = ledger::read(folder.data()).unwrap_or_default();
    let is_finished_game = |game: &Listed| {
        game.activity == R::ACTIVITY && game.mode == R::Played::ID.name && game.card.status.is_over()
    };
    let mut games =
        Vec::from_iter(Listing::read(folder).games.into_iter().filter(is_finished_game).take(RECENT));
    if let Some(index) = games.iter().position(|game| Some(number_of(game)) == after) {
        games.rotate_left(index);
        games.remove(0);
    }
    games.iter().filter(|game| !statistics.has_tried_mistake(R::ACTIVITY, number_of(game))).find_map(|game| {
        let played = Found::<R::Played>::open(&Opening::Kept(game.key), folder).ok()?.into_history();
        let (given, grade) = R::from_mistake(&played)?;
        let deal = Deal { number: number_of(game), origin: Origin::Random };
        History::new(Setup { grade, source: Source::Mistake, given }, deal).ok()
    })
}

/// The number of the puzzle that a game makes: nine digits at most, to be read out like any other.
fn number_of(game: &Listed) -> DealNumber {
    DealNumber(dice::digest(&game.key.to_string()) % 1_000_000_000)
}
