//! The chance of a ship on each cell.

use super::Habits;
use super::survey::Survey;
use crate::battleship::{Cell, Cells, Intel};
use crate::engine::Dice;

/// A number for each cell, in reading order.
pub(super) type Grid = [f64; Cell::COUNT];

/// Where the ships probably are, if every legal fleet was equally likely at the start.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The chance of a ship that has been hit elsewhere.
    pub(super) wounded: Grid,
    /// The chance of a ship that no shot has found.
    pub(super) hidden: Grid,
    untried: Cells,
    /// The cells that are not known to be empty.
    possible: Cells,
}

impl Odds {
    /// Enough for each chance to be right to about half a percentage point.
    pub(super) const SAMPLES: usize = 12_000;

    pub(super) fn dice() -> Dice {
        Dice::new("battleship odds", 0)
    }

    /// The odds given `intel`, always the same for the same reports. `None` if they fit no fleet.
    pub fn new(intel: &Intel) -> Option<Self> {
        let survey = Survey::take(intel, &Habits::default(), Self::SAMPLES, &mut Self::dice())?;
        Some(Self::of(&survey, &survey.place_chances(), intel))
    }

    pub(super) fn of(survey: &Survey, chances: &[Vec<f64>], intel: &Intel) -> Self {
        let places =
            survey.puzzle.groups.iter().flat_map(|group| &group.places).zip(chances.iter().flatten());
        let wrecks: Cells = intel.wrecks().into_iter().collect();
        // What a sample never met may yet be possible, unless a wreck is in its way.
        let open = places
            .filter(|&(place, &chance)| chance > 0.0 || !(survey.is_exact || place.claim.meets(wrecks)));
        let (untried, possible) = (intel.untried(), open.map(|(place, _)| place.cells).collect());
        let mut odds = Self { wounded: [0.0; Cell::COUNT], hidden: [0.0; Cell::COUNT], untried, possible };
        for (group, chances) in survey.puzzle.groups.iter().zip(chances) {
            for (index, (place, &chance)) in group.places.iter().zip(chances).enumerate() {
                let grid = if index < group.hidden { &mut odds.hidden } else { &mut odds.wounded };
                add(grid, place.cells & odds.untried, chance);
            }
        }
        odds
    }

    /// The chance, from 0 to 1, that a shot at `cell` makes a new hit.
    pub fn chance(&self, cell: Cell) -> f64 {
        (self.wounded[cell.index()] + self.hidden[cell.index()]).min(1.0)
    }

    /// The same in whole percent: 0 and 100 only for what is certain.
    pub fn percent(&self, cell: Cell) -> u8 {
        match self.chance(cell) {
            _ if self.is_ruled_out(cell) => 0,
            0.999_999.. => 100,
            chance => (chance * 100.0).round().clamp(1.0, 99.0) as u8,
        }
    }

    /// Whether a hit on `cell` would more likely be on a wounded ship than on a new one.
    pub(in crate::battleship) fn is_chase(&self, cell: Cell) -> bool {
        self.wounded[cell.index()] > self.hidden[cell.index()]
    }

    /// Whether it is certain that no ship lies on `cell`.
    pub fn is_ruled_out(&self, cell: Cell) -> bool {
        !self.possible.contains(cell)
    }

    /// The greatest chance on the board.
    pub fn best(&self) -> f64 {
        self.untried.iter().map(|cell| self.chance(cell)).fold(0.0, f64::max)
    }
}

impl Survey {
    /// For each place of each group, the chance that one of its ships lies there.
    pub(super) fn place_chances(&self) -> Vec<Vec<f64>> {
        let groups = self.puzzle.groups.iter();
        let tally = groups.map(|group| {
            let mut chances = vec![0.0; group.places.len()];
            let first = group.ships.trailing_zeros() as usize;
            for ship in first..first + group.ships.count_ones() as usize {
                self.fleets
                    .iter()
                    .for_each(|(fleet, weight)| chances[usize::from(fleet.places[ship])] += weight);
            }
            chances
        });
        tally.collect()
    }
}

#[inline]
pub(super) fn add(grid: &mut Grid, cells: Cells, amount: f64) {
    cells.iter().for_each(|cell| grid[cell.index()] += amount);
}
