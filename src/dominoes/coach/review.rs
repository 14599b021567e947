//! A game gone over tile by tile.
//!
//! The cost of a choice is the chance that it gave up, judged by what could be seen. Luck is how
//! the chance then moved with what was picked up. Together they lead from the opening chance to
//! the result.

use super::decision::{Decision, Fortune};
use super::lesson::Lesson;
use super::{outlook, text};
use crate::dominoes::{Dominoes, Move};
use crate::engine::grade::{Skill, Yardstick};
use crate::engine::{Cancel, Game, History, Review, ReviewStep, Status};
use crate::words::phrase;

const YARDSTICK: Yardstick = Yardstick { slip: 1.0, mistake: 8.0, blunder: 25.0 };
/// The points of chance given away that halve the grade.
const HALVING: f64 = 60.0;

/// The coach's account of the moves played so far; `None` if cancelled.
pub fn review(history: &History<Dominoes>, cancel: &Cancel) -> Option<Review> {
    let mut decisions = Vec::new();
    for (position, (mv, pair)) in history.moves().iter().zip(history.positions().windows(2)).enumerate() {
        if matches!(mv, Move::Place { .. } | Move::GiveUp) {
            let sight = pair[0].sight();
            let laid = pair[1].table().get(sight.table.len()).copied();
            decisions.push(Decision::judge(position, &sight, &outlook(&sight, cancel)?, laid));
        }
    }
    let game = history.game();
    let now = match game.status() {
        Status::Playing => outlook(&game.sight(), cancel)?.best.percent(),
        Status::Won => 100.0,
        Status::Lost => 0.0,
    };
    let mut standings = decisions.iter().map(|decision| decision.best.percent()).chain([now]);
    let opening = standings.next()?;
    let steps =
        decisions.iter().zip(standings).map(|(decision, standing)| step(decision, standing)).collect();
    let lesson = Lesson::of(history, &decisions, cancel).to_string();
    cancel.check()?;
    let is_played_out = game.status().is_over() && !game.gave_up();
    Some(Review {
        skill: is_played_out
            .then(|| Skill::after_losing(decisions.iter().map(Decision::cost).sum(), HALVING)),
        steps,
        measure: phrase!("dominoes-review-measure"),
        opening,
        unit: phrase!("dominoes-review-unit"),
        lesson,
    })
}

fn step(decision: &Decision, standing: f64) -> ReviewStep {
    let cost = decision.cost();
    let luck = standing - (decision.best.percent() - cost);
    ReviewStep {
        position: decision.position,
        played: decision.played.to_string(),
        better: decision.fault().map(text::instead),
        comment: match Fortune::of(luck) {
            Some(fortune) => format!("{decision} {fortune}"),
            None => decision.to_string(),
        },
        cost,
        luck,
        standing,
        badge: YARDSTICK.badge(cost),
    }
}
