//! A game between two in sentences.

use super::{Duel, Move, Phase};
use crate::battleship::Player;
use crate::battleship::text::{narrate_edit, narrate_shot};
use crate::engine::TextGame;
use crate::words::words;

impl Duel {
    pub(crate) fn title(&self, owner: Player) -> String {
        if self.setup.is_the_reader(owner) {
            return words!("battleship-own-fleet");
        }
        words!("duel-waters-of", player = self.setup.name(owner))
    }

    /// "Ann's B7".
    #[cfg(feature = "gui")]
    pub(crate) fn cell_name(&self, owner: Player, cell: crate::battleship::Cell) -> String {
        if self.setup.is_the_reader(owner) {
            return words!("battleship-own-cell", cell = cell.to_string());
        }
        words!("duel-cell", player = self.setup.name(owner), cell = cell.to_string())
    }

    /// "Ann 2, Bob 1".
    pub(crate) fn running_score(&self) -> String {
        let [won, lost] = self.wins();
        words!(
            "duel-score",
            first = self.setup.name(Player::First),
            won,
            second = self.setup.name(Player::Second),
            lost
        )
    }
}

impl TextGame for Duel {
    fn situation(&self) -> String {
        let (player, other) = (self.setup.name(self.player()), self.setup.name(self.player().other()));
        match self.phase() {
            Phase::Won(_) => words!("duel-won", player),
            Phase::Placing(_) => words!("duel-placing", player, other),
            Phase::Aiming(_) => words!("duel-aiming", player, other, due = self.battle.volley()),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let name = |player| after.setup.name(player);
        match mv {
            Move::Edit(edit) => narrate_edit(edit),
            Move::Fire(_) | Move::Salvo(_) => {
                let fired = after.battle.log().iter().skip(self.battle.log().len());
                Vec::from_iter(fired.map(|shot| narrate_shot(&name(shot.by), shot.cell, shot.report)))
                    .join(" ")
            }
            Move::Ready | Move::Remote(_) | Move::Pass => {
                words!("duel-over-to", player = name(after.player()))
            }
            Move::Name(player, _) => words!("duel-named", number = player.pick([1, 2]), name = name(*player)),
            Move::GiveUp | Move::Resign(_) => words!("duel-gave-up", player = name(after.player().other())),
        }
    }

    fn spoiler_free(&self) -> String {
        let [first, second] = [Player::First, Player::Second].map(|player| self.setup.name(player));
        let [one, other] =
            [Player::First, Player::Second].map(|player| self.battle.intel(player).reports().len());
        words!("duel-share", result = self.situation(), first, one, second, other)
    }
}
