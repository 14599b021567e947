//! The coach's account of a game: what each shot gave away, and what luck did.
//!
//! Both are estimates, in shots. A shot that cannot hit wastes a whole one, and a poor shot a part. A
//! hit is worth the shots that it takes on average to make one, so that luck comes to nothing on average.

use super::{Battleship, Move};
use crate::battleship::gunner::Advice;
use crate::battleship::text::outcome;
use crate::battleship::{Cell, Report};
use crate::engine::text::counted;
use crate::engine::{Cancel, Game, History, Review, ReviewStep, Status};

/// A smaller cost is within the coach's own doubt.
const TOLERANCE: f64 = 0.06;
/// What it costs to search well while a wounded ship waits: it will still be there.
const DELAY: f64 = 0.15;
/// The most shots that one hit is taken to be worth.
const RAREST_HIT: f64 = 10.0;

/// A way to waste shots.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    /// No ship could be there.
    Hopeless,
    /// It left a wounded ship.
    Strayed,
    /// It followed a hit the less likely way.
    WrongWay,
    /// It searched where few ships fit.
    Cramped,
}

impl Fault {
    const ALL: [Self; 4] = [Self::Hopeless, Self::Strayed, Self::WrongWay, Self::Cramped];

    fn remark(self, advice: &Advice) -> String {
        let best = format!("{} was {}%", advice.cell(), advice.odds().percent(advice.cell()));
        match self {
            Self::Hopeless => format!("No ship that was left could fit there; {best}."),
            Self::Strayed => format!("A wounded ship was waiting: {best}."),
            Self::WrongWay => format!("The wounded ship more likely ran another way: {best}."),
            Self::Cramped => format!("Few ships could fit there; {best} and searched more water."),
        }
    }

    fn lesson(self, shots: &str) -> String {
        match self {
            Self::Hopeless => format!(
                "You fired {shots} where no remaining ship could fit. Before you shoot into a gap, check \
                 that the shortest ship afloat has room there."
            ),
            Self::Strayed => format!(
                "You fired {shots} elsewhere while a wounded ship was waiting. After a hit, try the cells \
                 beside it and follow the line to its end."
            ),
            Self::WrongWay => format!(
                "You fired {shots} on the less likely side of a hit. Try first the side with the most open \
                 water, and once two hits line up, stay on that line."
            ),
            Self::Cramped => format!(
                "You fired {shots} where few ships could fit, such as at the edge or beside a miss. Search \
                 the widest open water first, along diagonals as far apart as the shortest ship is long."
            ),
        }
    }
}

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
        let remark =
            fault.map_or_else(|| praise(&advice, cell).to_owned(), |(fault, _)| fault.remark(&advice));
        faults.extend(fault);
        steps.push(ReviewStep {
            position,
            played: format!("{cell}: {}", outcome(report)),
            better: fault.map(|_| advice.cell().to_string()),
            comment: format!("It was {}% to hit. {remark}", advice.odds().percent(cell)),
            cost: fault.map_or(0.0, |(_, cost)| cost),
            luck: luck(chance, report),
            standing: after.intel().hits().len() as f64,
        });
    }
    let lesson = lesson(history.game(), &faults);
    Some(Review { steps, measure: "Your hits", opening: 0.0, unit: "shots", lesson })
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

fn praise(advice: &Advice, cell: Cell) -> &'static str {
    if cell == advice.cell() { "The coach's choice too." } else { "About as good as any." }
}

fn luck(chance: f64, report: Report) -> f64 {
    let surprise = f64::from(u8::from(report != Report::Miss)) - chance;
    surprise * chance.recip().min(RAREST_HIT)
}

fn lesson(game: &Battleship, faults: &[(Fault, f64)]) -> String {
    let costs = |kind| faults.iter().filter(move |&&(fault, _)| fault == kind).map(|&(_, cost)| cost);
    let totals = Fault::ALL.map(|kind| (kind, costs(kind).sum::<f64>()));
    let worst = totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, cost)| cost >= 1.0);
    let aim = match (worst, game.status()) {
        _ if game.score() == 0 => "You fired no shot, so there is nothing to review.".to_owned(),
        (Some((fault, _)), _) => fault.lesson(&counted(costs(fault).count(), "shot", "shots")),
        (None, Status::Lost) if !game.resigned => {
            "You aimed about as well as the coach: the computer just found your ships first.".to_owned()
        }
        (None, _) => "You aimed about as well as the coach. Keep to it.".to_owned(),
    };
    match game.habits.remark() {
        Some(habit) => {
            format!("{aim} The computer expected your ships {habit}, so vary where you hide them.")
        }
        None => aim,
    }
}
