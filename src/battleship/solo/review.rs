//! The coach's account of a game: what each shot gave away, and what luck did.
//!
//! Both are estimates, in shots. A shot that cannot hit wastes a whole one, and a poor shot a part. A
//! hit is worth the shots that it takes on average to make one, so that luck comes to nothing on average.

use super::remarks::{Aim, Comment, Fault, Lesson};
use super::{Battleship, Move};
use crate::battleship::gunner::Advice;
use crate::battleship::text::outcome;
use crate::battleship::{Cell, Report};
use crate::engine::grade::{Skill, Yardstick};
use crate::engine::{Cancel, Game, History, Review, ReviewStep, Status};
use crate::words::{phrase, words};

/// A smaller cost is within the coach's own doubt.
const TOLERANCE: f64 = 0.06;
const YARDSTICK: Yardstick = Yardstick { slip: TOLERANCE, mistake: 0.55, blunder: 0.95 };
/// The wasted shots that halve the grade.
const HALVING: f64 = 16.0;
/// What it costs to search well while a wounded ship waits: it will still be there.
const DELAY: f64 = 0.15;
/// The most shots that one hit is taken to be worth.
const RAREST_HIT: f64 = 10.0;

/// The coach's account of the shots fired so far; `None` if cancelled.
pub fn review(history: &History<Battleship>, cancel: &Cancel) -> Option<Review> {
    let (mut steps, mut faults) = (Vec::new(), Vec::new());
    for (position, (mv, pair)) in history.moves().iter().zip(history.positions().windows(2)).enumerate() {
        cancel.check()?;
        let (Move::Fire(..), [before, after]) = (mv, pair) else { continue };
        let (Some(advice), Some(&(cell, report))) =
            (Advice::new(before.intel()), after.intel().reports().last())
        else {
            continue;
        };
        let fault = judge(&advice, cell);
        let chance = advice.odds().chance(cell);
        let best = advice.cell();
        let aim = match fault {
            Some((fault, _)) => Aim::Worse { fault, best, chance: advice.odds().percent(best) },
            None if cell == best => Aim::SameChoice,
            None => Aim::AsGood,
        };
        faults.extend(fault);
        let cost = fault.map_or(0.0, |(_, cost)| cost);
        steps.push(ReviewStep {
            position,
            played: words!("battleship-review-played", cell = cell.to_string(), outcome = outcome(report)),
            better: fault.map(|_| best.to_string()),
            comment: Comment { chance: advice.odds().percent(cell), aim }.to_string(),
            cost,
            badge: YARDSTICK.badge(cost),
            luck: luck(chance, report),
            standing: after.intel().hits().len() as f64,
        });
    }
    let lessons: Vec<String> = lessons(history.game(), &faults).map(|lesson| lesson.to_string()).collect();
    let is_played_out = history.game().status().is_over() && !history.game().resigned;
    Some(Review {
        skill: is_played_out.then(|| Skill::after_losing(faults.iter().map(|(_, cost)| cost).sum(), HALVING)),
        steps,
        measure: phrase!("battleship-review-measure"),
        opening: 0.0,
        unit: phrase!("battleship-review-unit"),
        lesson: lessons.join(" "),
    })
}

/// What was wrong with a shot at `cell`, and how much of a shot it wasted.
fn judge(advice: &Advice, cell: Cell) -> Option<(Fault, f64)> {
    let odds = advice.odds();
    let shortfall = 1.0 - odds.chance(cell) / odds.chance(advice.cell());
    // Squared, since a fair cell would often have needed a shot later anyway.
    let poor_search = (1.0 - advice.search_merit(cell)).powi(2);
    let (fault, cost) = match (odds.is_chase(cell), odds.is_chase(advice.cell())) {
        _ if cell == advice.cell() => return None,
        _ if odds.is_ruled_out(cell) => (Fault::Hopeless, 1.0),
        (true, _) => (Fault::WrongWay, shortfall),
        (false, true) => (Fault::Strayed, shortfall.min(DELAY + (1.0 - DELAY) * poor_search)),
        (false, false) => (Fault::Cramped, poor_search),
    };
    (cost >= TOLERANCE).then_some((fault, cost))
}

fn luck(chance: f64, report: Report) -> f64 {
    let surprise = f64::from(u8::from(report != Report::Miss)) - chance;
    surprise * chance.recip().min(RAREST_HIT)
}

fn lessons(game: &Battleship, faults: &[(Fault, f64)]) -> impl Iterator<Item = Lesson> {
    let costs = |kind| faults.iter().filter(move |&&(fault, _)| fault == kind).map(|&(_, cost)| cost);
    let totals = Fault::ALL.map(|kind| (kind, costs(kind).sum::<f64>()));
    let worst = totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, cost)| cost >= 1.0);
    let aim = match (worst, game.status()) {
        _ if game.score() == 0 => Lesson::NoShots,
        (Some((fault, _)), _) => Lesson::Wasted { fault, shots: costs(fault).count() },
        (None, Status::Lost) if !game.resigned => Lesson::Outpaced,
        (None, _) => Lesson::AimedWell,
    };
    std::iter::once(aim).chain(game.habits.clearest().map(Lesson::Predictable))
}
