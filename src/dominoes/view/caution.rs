//! A beginner is warned of a tile that nothing in the hand follows. It is counted from the hand alone, and is no help.

use crate::dominoes::{Dominoes, Level, Move, Slot};
use crate::engine::Dealt;
use crate::ui::Scene;
use crate::words::phrase;

/// The slot that the player has been warned of in this position.
#[derive(Default)]
pub(super) struct Caution(Option<Slot>);

/// The slots whose tiles fit but have no follower in hand, while another tile has one.
pub(super) fn risky(scene: &Scene<Dominoes>) -> Vec<Slot> {
    let game = scene.game;
    if !scene.is_in_earnest() || game.level() != Level::Beginner {
        return Vec::new();
    }
    let position = game.sight().position();
    let fitting = game.hand().tiles().filter_map(|(slot, tile)| Some((slot, position.lay(game.fit(tile)?))));
    let (risky, safe): (Vec<_>, Vec<_>) = fitting.partition(|(_, after)| after.playable().is_empty());
    risky.into_iter().map(|(slot, _)| slot).filter(|_| !safe.is_empty()).collect()
}

impl Caution {
    /// Holds a risky move back the first time that it is made.
    pub(super) fn pass(&mut self, mv: Move, scene: &mut Scene<Dominoes>) -> Option<Move> {
        let Move::Place { slot, .. } = mv else { return Some(mv) };
        let is_advised =
            scene.hint.and_then(|hint| hint.choices().first()).is_some_and(|best| best.slot == slot);
        if risky(scene).contains(&slot) && !is_advised && self.0.replace(slot) != Some(slot) {
            scene.desk.refuse(phrase!("dominoes-warning"));
            return None;
        }
        Some(mv)
    }
}
