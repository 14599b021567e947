//! The hard gunner's choice of shot, which is the coach's too.

use super::hunt::Hunt;
use super::odds::{Grid, Odds};
use super::survey::Survey;
use super::{Habits, endgame};
use crate::battleship::{Cell, Cells, Intel, Sinkings};
use crate::engine::Dice;

/// Why a shot is the one to take.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// A ship is there for certain, or nearly.
    Sure,
    /// It follows up the hit on this cell.
    Chase(Cell),
    /// It searches for ships not yet hit, of which the shortest is probably this long.
    Hunt(u8),
    /// So few fleets fit that every line of play was tried.
    Endgame {
        /// How many fleets fit.
        fleets: usize,
        /// The misses still to expect.
        misses: f64,
    },
    /// No cell is likelier, and the board is too crowded for a planned search to pay.
    Likeliest,
}

/// The best shot that the gunner can find, with its grounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    cell: Cell,
    reason: Reason,
    odds: Odds,
    /// How much each cell adds to the search for ships not yet hit.
    search: Grid,
}

impl Advice {
    /// A hit this likely is taken at once: it costs next to nothing, and may sink a ship.
    const SURE: f64 = 0.95;

    /// The advice given `intel`, always the same for the same reports. `None` if no fleet that fits
    /// them was found, or nothing is left to hit.
    pub fn new(intel: &Intel) -> Option<Self> {
        let mut advice = Self::drawn(intel, &Habits::default(), Odds::SAMPLES, &mut Odds::dice())?;
        advice.odds = advice.odds.against_the_computer(intel);
        if advice.odds.chance(advice.cell) >= Odds::ALL_BUT_SURE {
            advice.odds.proof.look_into(advice.cell, intel);
        }
        Some(advice)
    }

    pub(super) fn drawn(intel: &Intel, habits: &Habits, samples: usize, dice: &mut Dice) -> Option<Self> {
        let survey = Survey::take(intel, habits, samples, dice)?;
        let chances = survey.place_chances();
        let odds = Odds::of(&survey, &chances, intel);
        let likeliest = best_by(intel, |cell| odds.chance(cell))?;
        let hunt = (!intel.rules().is_crowded()).then(|| Hunt::new(&survey, &chances, &odds));
        if odds.chance(likeliest) > Self::SURE {
            let search = hunt.map_or(odds.hidden, |hunt| hunt.worth());
            return Some(Self { cell: likeliest, reason: Reason::Sure, search, odds });
        }
        let search = hunt.as_ref().map_or(odds.hidden, Hunt::planned_worth);
        let (cell, reason) = match (endgame::solve(&survey, intel), hunt) {
            (Some(solved), _) => solved,
            (None, None) => (likeliest, chase(likeliest, &odds, intel).unwrap_or(Reason::Likeliest)),
            (None, Some(hunt)) => {
                let urge = search_urge(intel.sinkings());
                let cell = best_by(intel, |cell| odds.wounded[cell.index()] + urge * search[cell.index()])?;
                (cell, chase(cell, &odds, intel).unwrap_or(Reason::Hunt(hunt.shortest())))
            }
        };
        Some(Self { cell, reason, odds, search })
    }

    /// Where to shoot.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// Why there.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The odds that it rests on.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// How well `cell` searches for ships not yet hit, from 0 to 1 for the best cell.
    pub(in crate::battleship) fn search_merit(&self, cell: Cell) -> f64 {
        let best = self.search.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        self.search[cell.index()] / best
    }
}

/// The hit that a shot at `cell` follows up, if it does.
fn chase(cell: Cell, odds: &Odds, intel: &Intel) -> Option<Reason> {
    let wounds = intel.hits() - intel.wrecks().into_iter().collect::<Cells>();
    wounds.iter().min_by_key(|&hit| distance(hit, cell)).filter(|_| odds.is_chase(cell)).map(Reason::Chase)
}

/// What finding a new ship is worth, against another hit on a wounded one. Without sinkings it is
/// worth more, since it helps to tell which ships the earlier hits were.
fn search_urge(sinkings: Sinkings) -> f64 {
    match sinkings {
        Sinkings::Announced => 0.6,
        Sinkings::Silent => 1.3,
    }
}

/// The untried cell of the greatest value, if any has some.
fn best_by(intel: &Intel, value: impl Fn(Cell) -> f64) -> Option<Cell> {
    let valued = intel.untried().iter().map(|cell| (cell, value(cell)));
    valued.filter(|&(_, value)| value > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

fn distance(one: Cell, other: Cell) -> u8 {
    one.column().abs_diff(other.column()) + one.row().abs_diff(other.row())
}
