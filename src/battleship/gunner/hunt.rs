//! Looking ahead in the search for ships not yet hit.
//!
//! Shooting the likeliest cell each time leaves gaps that later cost a shot each. So the whole
//! search is played out along each lattice of diagonals that the shortest ship cannot slip through,
//! and the cells of the quickest are favoured.

use super::odds::{Grid, Odds, add};
use super::survey::Survey;
use crate::battleship::puzzle::Group;
use crate::battleship::{Cell, Cells};

/// How much more a cell counts for lying on the lattice.
const FAVOUR: f64 = 0.12;
/// A ship this likely to be still hidden is planned for.
const WORTH_PLANNING_FOR: f64 = 0.2;

/// The hidden ships of one length.
struct Quarry {
    length: u8,
    count: u32,
    /// The chance that any one of them is still hidden.
    hidden: f64,
}

impl Quarry {
    /// Short ships count for more: the search for them finds the long ones on its way.
    fn worth(&self) -> f64 {
        f64::from(self.count) / f64::from(self.length)
    }
}

/// A place where a hidden ship may lie.
#[derive(Clone, Copy)]
struct Lair {
    cells: Cells,
    quarry: usize,
    chance: f64,
    worth: f64,
}

pub(super) struct Hunt {
    quarries: Vec<Quarry>,
    lairs: Vec<Lair>,
}

impl Hunt {
    pub(super) fn new(survey: &Survey, chances: &[Vec<f64>], odds: &Odds) -> Self {
        let (mut quarries, mut lairs) = (Vec::new(), Vec::new());
        for (group, chances) in survey.puzzle.groups.iter().zip(chances) {
            let (chances, count) = (&chances[..group.hidden], group.ships.count_ones());
            let hidden = chances.iter().sum::<f64>() / f64::from(count);
            let weights = if survey.is_exact() { chances.to_vec() } else { smoothed(group, chances, odds) };
            let scale = hidden / weights.iter().sum::<f64>();
            if scale > 0.0 && scale.is_finite() {
                let open = group.places.iter().zip(weights).filter(|&(_, weight)| weight > 0.0);
                let quarry = quarries.len();
                lairs.extend(open.map(|(place, weight)| Lair {
                    cells: place.cells,
                    quarry,
                    chance: weight * scale,
                    worth: 0.0,
                }));
                quarries.push(Quarry { length: group.length, count, hidden });
            }
        }
        // Scaled so that the worths of all cells add up to their chances.
        let total = |of: fn(&Quarry) -> f64| -> f64 {
            quarries.iter().map(|quarry| of(quarry) * quarry.hidden * f64::from(quarry.length)).sum()
        };
        let scale = total(|quarry| f64::from(quarry.count)) / total(Quarry::worth);
        lairs.iter_mut().for_each(|lair| lair.worth = lair.chance * quarries[lair.quarry].worth() * scale);
        Self { quarries, lairs }
    }

    /// The length of the shortest ship that may well be hidden still.
    pub(super) fn shortest(&self) -> u8 {
        let rank =
            |quarry: &&Quarry| (quarry.hidden * f64::from(quarry.count) < WORTH_PLANNING_FOR, quarry.length);
        self.quarries.iter().min_by_key(rank).map_or(1, |quarry| quarry.length)
    }

    /// What a shot at each cell adds to the search, by itself.
    pub(super) fn worth(&self) -> Grid {
        let mut worth = [0.0; Cell::COUNT];
        self.lairs.iter().for_each(|lair| add(&mut worth, lair.cells, lair.worth));
        worth
    }

    /// The same, given the shots that will follow.
    pub(super) fn planned_worth(&self) -> Grid {
        let worth = self.worth();
        let plans =
            lattices(self.shortest()).map(favouring).map(|favour| (self.sweep(worth, &favour), favour));
        let best = plans.min_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(worth, |(_, favour)| std::array::from_fn(|index| worth[index] * favour[index]))
    }

    /// The mean number of shots until every ship has been found, shooting by favoured worth.
    fn sweep(&self, mut worth: Grid, favour: &Grid) -> f64 {
        let (mut lairs, mut shots) = (self.lairs.clone(), 0.0);
        let mut found: Vec<f64> = self.quarries.iter().map(|quarry| 1.0 - quarry.hidden).collect();
        for _ in Cell::all() {
            let each =
                self.quarries.iter().zip(&found).map(|(quarry, found)| found.powi(quarry.count as i32));
            let searching = 1.0 - each.product::<f64>();
            if searching < 0.01 {
                break;
            }
            shots += searching;
            let valued = Cell::all().map(|cell| (cell, worth[cell.index()] * favour[cell.index()]));
            let (shot, _) =
                valued.fold((Cell::A1, 0.0), |best, next| if next.1 > best.1 { next } else { best });
            let shot = Cells::from(shot);
            lairs.retain(|lair| {
                let struck = lair.cells.meets(shot);
                if struck {
                    found[lair.quarry] += lair.chance;
                    add(&mut worth, lair.cells, -lair.worth);
                }
                !struck
            });
        }
        shots
    }
}

/// Weights for a group's hidden places, from how free their cells are of other ships. A place's
/// own share of the sample is too rough to plan with.
fn smoothed(group: &Group, chances: &[f64], odds: &Odds) -> Vec<f64> {
    let (places, count) = (&group.places[..group.hidden], f64::from(group.ships.count_ones()));
    let mut own = [0.0; Cell::COUNT];
    places.iter().zip(chances).for_each(|(place, chance)| add(&mut own, place.cells, chance / count));
    let free = |cell: Cell| (1.0 - odds.chance(cell) + own[cell.index()]).clamp(0.0, 1.0);
    places
        .iter()
        .map(|place| f64::from(place.weight) * place.cells.iter().map(free).product::<f64>())
        .collect()
}

/// The whole board, and each set of diagonals that no ship of `length` can avoid.
fn lattices(length: u8) -> impl Iterator<Item = Cells> {
    let slopes = [1, length - 1].into_iter().take(usize::from(length - 1));
    let diagonals = slopes.flat_map(move |slope| {
        let phase_of = move |cell: &Cell| (cell.column() + slope * cell.row()) % length;
        (0..length).map(move |phase| Cell::all().filter(|cell| phase_of(cell) == phase).collect())
    });
    diagonals.chain([Cells::ALL])
}

fn favouring(lattice: Cells) -> Grid {
    let mut favour = [1.0 - FAVOUR; Cell::COUNT];
    add(&mut favour, lattice, FAVOUR);
    favour
}
