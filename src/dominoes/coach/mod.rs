//! The coach: which tile to lay and why, and afterwards what went wrong.
//!
//! Advice comes from a [`Sight`], so it cannot depend on the order of a hidden bag.

mod calibration;
mod chance;
mod decision;
mod hint;
mod lesson;
mod network;
mod observation;
mod reason;
mod review;
mod search;
#[cfg(test)]
mod tests;
mod text;
#[cfg(any(test, feature = "internals"))]
mod training;

pub use chance::Chance;
pub use hint::{Choice, Hint};
pub(crate) use observation::Observation;
pub use review::review;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use training::trained_weights;

use self::calibration::Calibration;
use self::hint::Advice;
use self::reason::{Comparison, Reason};
use self::search::{EXACT_BAG, Outlook, Search};
use super::solver::{self, Verdict};
use super::{Dominoes, Matching, Move, Sight, Tile};
use crate::engine::{Cancel, Coached, History, Review, Rung};

/// What to do next. It is the same for the same sight, and `None` only if cancelled.
pub fn suggest(sight: &Sight, cancel: &Cancel) -> Option<Hint> {
    let position = sight.position();
    let (advice, reason) = if position.unplaced().is_empty() {
        (Advice::Nothing, Reason::Won)
    } else if sight.gave_up {
        (Advice::Nothing, Reason::GaveUp)
    } else if !position.playable().is_empty() {
        return best_tile(sight, cancel);
    } else if sight.can_pick_up() {
        (Advice::PickUp, Reason::NothingToLay)
    } else {
        (Advice::Nothing, Reason::Stuck)
    };
    Some(Hint { advice, reason, choices: Vec::new() })
}

fn best_tile(sight: &Sight, cancel: &Cancel) -> Option<Hint> {
    let choices = choices(sight, &outlook(sight, cancel)?);
    let best = *choices.first()?;
    let reason = match choices.get(1) {
        Some(&other) => Reason::Better(Comparison::of(sight, best, other)),
        None => Reason::OnlyFit,
    };
    let advice = Advice::Lay { best, position: sight.table.len() + 1, pick_up_first: sight.can_pick_up() };
    Some(Hint { advice, reason, choices })
}

fn outlook(sight: &Sight, cancel: &Cancel) -> Option<Outlook> {
    let position = sight.position();
    let Some(order) = &sight.order else { return hidden_outlook(sight, cancel) };
    let solve = |position| match solver::decide(position, order, sight.level.slots(), usize::MAX, cancel) {
        Verdict::Unknown => None,
        Verdict::Winnable => Some(Chance::WON),
        Verdict::Unwinnable => Some(Chance::LOST),
    };
    let moves =
        position.moves().map(|tile| Some((tile, solve(position.lay(tile))?))).collect::<Option<_>>()?;
    Some(Outlook::new(position, moves, solve(position)?))
}

fn hidden_outlook(sight: &Sight, cancel: &Cancel) -> Option<Outlook> {
    let mut outlook = Search::new(sight.level, cancel).outlook(sight.position())?;
    let bag = sight.unseen.len();
    if bag > EXACT_BAG {
        for chance in outlook.moves.iter_mut().map(|(_, chance)| chance).chain([&mut outlook.best]) {
            *chance = Calibration::of(sight.level).correct(*chance, bag);
        }
    }
    Some(outlook)
}

/// A choice for each tile in hand that fits, best first. No tile is flipped that need not be.
fn choices(sight: &Sight, outlook: &Outlook) -> Vec<Choice> {
    let choice = |&(tile, chance): &(Tile, Chance)| {
        let (slot, held) = sight.hand.find(tile)?;
        let laid = sight.level.matching().fit(sight.table.last().copied(), held)?;
        let opens_chain = sight.level.matching() == Matching::EndToEnd && sight.table.is_empty();
        let choice = Choice { slot, tile: held, flip: laid != held, chance };
        (!opens_chain || tile == held).then_some(choice)
    };
    outlook.moves.iter().filter_map(choice).collect()
}

impl Coached for Dominoes {
    type Seat = Sight;

    const HINTS_AFTER_THE_END: bool = true;

    fn seat(&self) -> Option<Sight> {
        Some(self.sight())
    }

    fn advise(sight: &Sight, cancel: &Cancel) -> Option<Hint> {
        suggest(sight, cancel)
    }

    fn deduce(sight: &Sight, hint: &Hint, _: &Cancel) -> Option<Observation> {
        Observation::of(sight, hint)
    }

    /// That there is nothing to lay, or room to pick up, is plain to see.
    fn tells(sight: &Sight, rung: Rung) -> bool {
        !sight.position().playable().is_empty() && (rung == Rung::Move || !sight.can_pick_up())
    }

    fn follow(&self, hint: &Hint) -> Option<Move> {
        hint.next_move()
    }

    fn review(history: &History<Self>, cancel: &Cancel) -> Option<Review> {
        review(history, cancel)
    }
}
