//! The coach takes no side in a game between two, but reviews both afterwards.

use std::convert::Infallible;

use super::{Duel, Move, Phase};
use crate::battleship::review::Account;
use crate::battleship::{Hint, Intel, Player};
use crate::engine::{Cancel, Coached, History, Review, ReviewStep};
use crate::words::{phrase, words};

impl Coached for Duel {
    /// What the shooter knows, and how many shots are due.
    type Seat = (Intel, usize);

    fn seat(&self) -> Option<Self::Seat> {
        let Phase::Aiming(shooter) = self.phase() else { return None };
        Some((self.battle.intel(shooter).clone(), self.battle.volley()))
    }

    fn advise((intel, due): &Self::Seat, cancel: &Cancel) -> Option<Hint> {
        cancel.check()?;
        Hint::for_volley(intel, *due)
    }

    fn deduce(_: &Self::Seat, _: &Hint, _: &Cancel) -> Option<Infallible> {
        None
    }

    fn follow(&self, hint: &Hint) -> Option<Move> {
        Some(Move::volley(hint.cells().iter()))
    }

    fn review(history: &History<Self>, cancel: &Cancel) -> Option<Review> {
        let (game, mut accounts, mut steps) = (history.game(), <[Account; 2]>::default(), Vec::new());
        for (position, (mv, pair)) in history.moves().iter().zip(history.positions().windows(2)).enumerate() {
            cancel.check()?;
            let [before, after] = pair else { continue };
            let by = before.player();
            let step = by.of_mut(&mut accounts).step(
                position,
                before.battle.intel(by),
                mv.aimed(),
                after.battle.intel(by),
            );
            let hits = |player| after.battle.intel(player).hits().len() as f64;
            steps.extend(step.map(|step| ReviewStep {
                played: words!("duel-review-played", player = game.setup.name(by), played = step.played),
                standing: hits(Player::First) - hits(Player::Second),
                ..step
            }));
        }
        let lessons = [Player::First, Player::Second].map(|player| {
            let (account, player) = (player.of(&accounts), game.setup.name(player));
            let lesson = account.lesson().to_string();
            match account.skill().filter(|_| game.resigned.is_none()) {
                Some(skill) => words!("duel-review-graded", player, grade = skill.letter(), lesson),
                None => words!("duel-review-lesson", player, lesson),
            }
        });
        Some(Review {
            skill: None,
            steps,
            measure: phrase!("duel-review-measure"),
            opening: 0.0,
            unit: phrase!("battleship-review-unit"),
            lesson: lessons.join("\n"),
        })
    }
}
