//! What to do differently in the next game.

use super::decision::{Decision, Fault};
use crate::dominoes::{Dominoes, last_winnable};
use crate::engine::{Cancel, Game, History, Status};

/// What a whole game teaches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) finding: Finding,
    /// For a game lost to a hidden bag: the last tile, from 1, before which it could still be won.
    pub(crate) winnable_until: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finding {
    Costliest(Decision, Fault),
    NothingPlayed,
    /// The game was lost without a fault.
    Unlucky,
    Faultless,
}

impl Lesson {
    pub(super) fn of(history: &History<Dominoes>, decisions: &[Decision], cancel: &Cancel) -> Self {
        let worst = decisions.iter().rev().max_by(|a, b| a.cost().total_cmp(&b.cost()));
        let finding = match worst.map(|&worst| (worst, worst.fault())) {
            Some((worst, Some(fault))) => Finding::Costliest(worst, fault),
            None => Finding::NothingPlayed,
            Some(_) if history.game().status() == Status::Lost => Finding::Unlucky,
            Some(_) => Finding::Faultless,
        };
        Self { finding, winnable_until: winnable_until(history, cancel) }
    }
}

fn winnable_until(history: &History<Dominoes>, cancel: &Cancel) -> Option<u32> {
    let game = history.game();
    if game.status() != Status::Lost || game.gave_up() || game.sight().order.is_some() {
        return None;
    }
    let last = history.positions().get(last_winnable(history, cancel)?)?;
    Some(last.score() + 1)
}
