//! A game between two in sentences.

use super::{Duel, Move, Phase, Player};
use crate::battleship::text::{narrate_edit, narrate_shot};
use crate::engine::TextGame;
use crate::words::words;

impl Duel {
    pub(crate) fn last_shot(&self) -> String {
        self.log
            .last()
            .map(|&(player, cell, report)| narrate_shot(player.name(), cell, report))
            .unwrap_or_default()
    }

    /// The titles of the two charts.
    pub(crate) fn titles(&self) -> (String, String) {
        (
            words!("duel-fleet-of", player = self.player.name()),
            words!("duel-waters-of", player = self.player.other().name()),
        )
    }
}

impl TextGame for Duel {
    fn situation(&self) -> String {
        let (player, other) = (self.player.name(), self.player.other().name());
        match self.phase {
            Phase::Won(winner) => words!("duel-won", player = winner.name()),
            Phase::Placing => words!("duel-placing", player, other),
            Phase::Aiming => words!("duel-aiming", player, other),
            Phase::Fired => words!("duel-fired", shot = self.last_shot()),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        match mv {
            Move::Edit(edit) => narrate_edit(edit),
            Move::Fire(_) => after.last_shot(),
            Move::Ready | Move::Pass => words!("duel-over-to", player = after.player.name()),
            Move::GiveUp => words!("duel-gave-up", player = self.player.name()),
        }
    }

    fn spoiler_free(&self) -> String {
        let shots_by = |player| self.log.iter().filter(|(shooter, ..)| *shooter == player).count();
        let (first, second) = (shots_by(Player::First), shots_by(Player::Second));
        words!("duel-share", result = self.situation(), first, second)
    }
}
