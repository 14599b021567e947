//! The coach's account of one side's shooting: what each volley gave away, and what luck did.
//!
//! Both are estimates, in shots. A shot that cannot hit wastes a whole one, and a poor shot a part. A
//! hit is worth the shots that it takes on average to make one, so that luck comes to nothing on average.

mod remarks;

pub(super) use remarks::Lesson;
use remarks::{Aim, Comment};

use super::gunner::cost::{Fault, Prices, Shortfall, TOLERANCE};
use super::gunner::{Advice, Odds, Salvo, salvo};
use super::text::outcome;
use super::{Cell, Cells, Intel, Report};
use crate::engine::ReviewStep;
use crate::engine::grade::{Skill, Yardstick};
use crate::words::{all_of, series, words};

const YARDSTICK: Yardstick = Yardstick { slip: TOLERANCE, mistake: 0.55, blunder: 0.95 };
/// The wasted shots that halve the grade.
const HALVING: f64 = 16.0;
/// The most shots that one hit is taken to be worth.
const RAREST_HIT: f64 = 10.0;

#[derive(Default)]
pub(super) struct Account {
    /// What was wrong with a shot, and how much of it that wasted.
    faults: Vec<(Fault, f64)>,
    volleys: usize,
    unjudged: usize,
}

impl Account {
    /// Judges the volley at `aimed` that led from one record to the other, if there was one.
    pub(super) fn step(
        &mut self,
        position: usize,
        before: &Intel,
        aimed: Cells,
        after: &Intel,
    ) -> Option<ReviewStep> {
        let (first, fired) = (aimed.first()?, after.reports().get(before.reports().len()..)?);
        let judged = Advice::new(before).and_then(|advice| {
            let judgement =
                if aimed.len() == 1 { judge(&advice, before, first) } else { judge_salvo(before, aimed) };
            Some((judgement?, fired.iter().map(|&(cell, report)| luck(advice.odds(), cell, report)).sum()))
        });
        let unjudged = Judgement { comment: Comment::TooCrowded, faults: Vec::new(), better: Cells::NONE };
        self.volleys += 1;
        self.unjudged += usize::from(judged.is_none());
        let (Judgement { comment, faults, better }, luck) = judged.unwrap_or((unjudged, 0.0));
        let costs = Vec::from_iter(faults.iter().map(|(_, cost)| *cost));
        self.faults.extend(faults);
        let told = |&(cell, report): &(Cell, Report)| {
            words!("battleship-review-played", cell = cell.to_string(), outcome = outcome(report))
        };
        Some(ReviewStep {
            position,
            played: series(fired.iter().map(told)),
            better: (!costs.is_empty()).then(|| all_of(better.iter())),
            comment: comment.to_string(),
            cost: costs.iter().fold(0.0, |sum, cost| sum + cost),
            badge: YARDSTICK.badge(costs.iter().copied().fold(0.0, f64::max)),
            luck,
            standing: after.hits().len() as f64,
        })
    }

    fn is_mostly_unjudged(&self) -> bool {
        2 * self.unjudged > self.volleys
    }

    /// `None` where it would give credit for shots that the coach could not judge.
    pub(super) fn skill(&self) -> Option<Skill> {
        let wasted = self.faults.iter().map(|(_, cost)| cost).sum();
        (!self.is_mostly_unjudged()).then(|| Skill::after_losing(wasted, HALVING))
    }

    pub(super) fn lesson(&self) -> Lesson {
        let costs =
            |kind| self.faults.iter().filter(move |&&(fault, _)| fault == kind).map(|&(_, cost)| cost);
        let totals = Fault::ALL.map(|kind| (kind, costs(kind).sum::<f64>()));
        match totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, cost)| cost >= 1.0) {
            _ if self.is_mostly_unjudged() => Lesson::TooCrowded,
            _ if self.volleys == 0 => Lesson::NoShots,
            Some((fault, _)) => Lesson::Wasted { fault, shots: costs(fault).count() },
            None => Lesson::AimedWell,
        }
    }
}

struct Judgement {
    comment: Comment,
    faults: Vec<(Fault, f64)>,
    /// The coach's volley.
    better: Cells,
}

fn fault_of(advice: &Advice, intel: &Intel, cell: Cell) -> Option<(Fault, f64)> {
    let shortfall = Shortfall::of(advice, cell)?;
    Some((shortfall.fault, Prices::under(intel.rules(), intel.sinkings()).cost(shortfall)?))
}

/// `None` if the board is too crowded.
fn judge(advice: &Advice, intel: &Intel, cell: Cell) -> Option<Judgement> {
    let (odds, best, fault) = (advice.odds(), advice.cell(), fault_of(advice, intel, cell));
    let comment = match (odds.stated(cell), fault, odds.stated(best)) {
        (Some(chance), Some((fault, _)), Some(better)) => {
            Comment::Judged { chance, aim: Aim::Worse { fault, best, chance: better } }
        }
        (Some(chance), None, _) if cell == best => Comment::Judged { chance, aim: Aim::SameChoice },
        (Some(chance), None, _) => Comment::Judged { chance, aim: Aim::AsGood },
        (_, Some((Fault::Hopeless, _)), _) => Comment::Hopeless,
        _ => return None,
    };
    Some(Judgement { comment, faults: Vec::from_iter(fault), better: best.into() })
}

/// Its shots are taken in their best order, and each is judged as the coach plans its own: supposing
/// that those before it turn out as they most likely will.
fn judge_salvo(intel: &Intel, aimed: Cells) -> Option<Judgement> {
    let coachs = Salvo::new(intel, aimed.len()).filter(|salvo| !salvo.odds().is_rough())?;
    let (mut supposed, mut left, mut faults) = (intel.clone(), aimed, Vec::new());
    while let Some(advice) = Advice::new(&supposed).filter(|_| !left.is_empty()) {
        let weighed = left.iter().map(|cell| match fault_of(&advice, &supposed, cell) {
            // It is of use only if another of the salvo turns out unexpectedly.
            Some((Fault::Hopeless, _)) if !coachs.odds().is_ruled_out(cell) => {
                (cell, Some((Fault::Cramped, 1.0 - coachs.odds().chance(cell).max(TOLERANCE))))
            }
            fault => (cell, fault),
        });
        let rank = |&(cell, fault): &(Cell, Option<(Fault, f64)>)| {
            if cell == advice.cell() { -1.0 } else { fault.map_or(0.0, |(_, cost)| cost) }
        };
        let (cell, fault) = weighed.min_by(|a, b| rank(a).total_cmp(&rank(b)))?;
        faults.extend(fault.map(|fault| (cell, fault)));
        salvo::suppose(&mut supposed, cell, advice.odds());
        left = left - cell;
    }
    let weakest =
        faults.iter().max_by(|a, b| a.1.1.total_cmp(&b.1.1)).map(|&(cell, (fault, _))| (cell, fault));
    let hits = aimed.iter().map(|cell| coachs.odds().chance(cell)).sum();
    let faults = faults.into_iter().map(|(_, fault)| fault).collect();
    Some(Judgement { comment: Comment::Salvo { hits, weakest }, faults, better: coachs.cells() })
}

fn luck(odds: &Odds, cell: Cell, report: Report) -> f64 {
    let surprise = f64::from(u8::from(report != Report::Miss)) - odds.chance(cell);
    surprise * odds.chance(cell).recip().min(RAREST_HIT)
}
