//! The coach's account of a game: what each shot gave away, and what luck did.
//!
//! Both are estimates, in shots. A shot that cannot hit wastes a whole one, and a poor shot a part. A
//! hit is worth the shots that it takes on average to make one, so that luck comes to nothing on average.

use super::remarks::{Aim, Comment, Lesson};
use super::{Battleship, Move};
use crate::battleship::gunner::Advice;
use crate::battleship::gunner::cost::{Fault, Prices, Shortfall, TOLERANCE};
use crate::battleship::text::outcome;
use crate::battleship::{Cell, Intel, Report};
use crate::engine::grade::{Skill, Yardstick};
use crate::engine::{Cancel, Game, History, Review, ReviewStep, Status};
use crate::words::{phrase, words};

const YARDSTICK: Yardstick = Yardstick { slip: TOLERANCE, mistake: 0.55, blunder: 0.95 };
/// The wasted shots that halve the grade.
const HALVING: f64 = 16.0;
/// The most shots that one hit is taken to be worth.
const RAREST_HIT: f64 = 10.0;

/// The coach's account of the shots fired so far; `None` if cancelled.
pub fn review(history: &History<Battleship>, cancel: &Cancel) -> Option<Review> {
    let (mut steps, mut faults) = (Vec::new(), Vec::new());
    let mut unjudged = 0;
    for (position, (mv, pair)) in history.moves().iter().zip(history.positions().windows(2)).enumerate() {
        cancel.check()?;
        let (Move::Fire(..), [before, after]) = (mv, pair) else { continue };
        let Some(&(cell, report)) = after.intel().reports().last() else { continue };
        let Judgement { comment, fault, better, luck } = judge(before.intel(), cell, report);
        unjudged += usize::from(comment == Comment::TooCrowded);
        faults.extend(fault);
        let cost = fault.map_or(0.0, |(_, cost)| cost);
        steps.push(ReviewStep {
            position,
            played: words!("battleship-review-played", cell = cell.to_string(), outcome = outcome(report)),
            better: better.map(|cell| cell.to_string()),
            comment: comment.to_string(),
            cost,
            badge: YARDSTICK.badge(cost),
            luck,
            standing: after.intel().hits().len() as f64,
        });
    }
    let is_mostly_unjudged = 2 * unjudged > steps.len();
    let aim = if is_mostly_unjudged { Lesson::TooCrowded } else { lesson(history.game(), &faults) };
    let habit = history.game().habits.clearest().map(Lesson::Predictable);
    let lessons: Vec<String> = std::iter::once(aim).chain(habit).map(|lesson| lesson.to_string()).collect();
    let is_played_out = history.game().status().is_over() && !history.game().resigned;
    // A grade would give credit for shots that the coach could not judge.
    let is_graded = is_played_out && !is_mostly_unjudged;
    Some(Review {
        skill: is_graded.then(|| Skill::after_losing(faults.iter().map(|(_, cost)| cost).sum(), HALVING)),
        steps,
        measure: phrase!("battleship-review-measure"),
        opening: 0.0,
        unit: phrase!("battleship-review-unit"),
        lesson: lessons.join(" "),
    })
}

struct Judgement {
    comment: Comment,
    /// What was wrong, and how much of a shot it wasted.
    fault: Option<(Fault, f64)>,
    better: Option<Cell>,
    luck: f64,
}

fn judge(intel: &Intel, cell: Cell, report: Report) -> Judgement {
    let unjudged = Judgement { comment: Comment::TooCrowded, fault: None, better: None, luck: 0.0 };
    let Some(advice) = Advice::new(intel) else { return unjudged };
    let (odds, best) = (advice.odds(), advice.cell());
    let prices = Prices::under(intel.rules(), intel.sinkings());
    let fault =
        Shortfall::of(&advice, cell).and_then(|shortfall| Some((shortfall.fault, prices.cost(shortfall)?)));
    let comment = match (odds.stated(cell), fault, odds.stated(best)) {
        (Some(chance), Some((fault, _)), Some(better)) => {
            Comment::Judged { chance, aim: Aim::Worse { fault, best, chance: better } }
        }
        (Some(chance), None, _) if cell == best => Comment::Judged { chance, aim: Aim::SameChoice },
        (Some(chance), None, _) => Comment::Judged { chance, aim: Aim::AsGood },
        (_, Some((Fault::Hopeless, _)), _) => Comment::Hopeless,
        _ => return unjudged,
    };
    Judgement { comment, fault, better: fault.map(|_| best), luck: luck(odds.chance(cell), report) }
}

fn luck(chance: f64, report: Report) -> f64 {
    let surprise = f64::from(u8::from(report != Report::Miss)) - chance;
    surprise * chance.recip().min(RAREST_HIT)
}

fn lesson(game: &Battleship, faults: &[(Fault, f64)]) -> Lesson {
    let costs = |kind| faults.iter().filter(move |&&(fault, _)| fault == kind).map(|&(_, cost)| cost);
    let totals = Fault::ALL.map(|kind| (kind, costs(kind).sum::<f64>()));
    let worst = totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, cost)| cost >= 1.0);
    match (worst, game.status()) {
        _ if game.score() == 0 => Lesson::NoShots,
        (Some((fault, _)), _) => Lesson::Wasted { fault, shots: costs(fault).count() },
        (None, Status::Lost) if !game.resigned => Lesson::Outpaced,
        (None, _) => Lesson::AimedWell,
    }
}
