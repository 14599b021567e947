//! The chance of a ship on each cell.

use super::Habits;
use super::proof::Proof;
use super::survey::{Quality, Survey};
use crate::battleship::{Cell, Cells, Fleet, Intel};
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
    pub(super) proof: Proof,
    quality: Quality,
}

impl Odds {
    /// Enough for each chance to be right to about half a percentage point, or two on a crowded board.
    pub(super) const SAMPLES: usize = 12_000;
    /// The greatest chance without a proof.
    pub(super) const ALL_BUT_SURE: f64 = 0.9999;

    pub(super) fn dice() -> Dice {
        Dice::new("battleship odds", 0)
    }

    /// The odds given `intel`, always the same for the same reports. `None` if no fleet that fits
    /// them was found.
    pub fn new(intel: &Intel) -> Option<Self> {
        let survey = Survey::take(intel, &Habits::default(), Self::SAMPLES, &mut Self::dice())?;
        Some(Self::of(&survey, &survey.place_chances(), intel).against_the_computer(intel))
    }

    pub(super) fn of(survey: &Survey, chances: &[Vec<f64>], intel: &Intel) -> Self {
        let (untried, Survey { proof, quality, .. }) = (intel.untried(), survey);
        let mut odds = Self {
            wounded: [0.0; Cell::COUNT],
            hidden: [0.0; Cell::COUNT],
            untried,
            proof: *proof,
            quality: *quality,
        };
        for (group, chances) in survey.puzzle.groups.iter().zip(chances) {
            for (index, (place, &chance)) in group.places.iter().zip(chances).enumerate() {
                let grid = if index < group.hidden { &mut odds.hidden } else { &mut odds.wounded };
                add(grid, place.cells & odds.untried, chance);
            }
        }
        odds
    }

    /// The chance, from 0 to 1, that a shot at `cell` makes a new hit. It is 1 only if that is proved.
    pub fn chance(&self, cell: Cell) -> f64 {
        if self.is_certain(cell) {
            return 1.0;
        }
        (self.wounded[cell.index()] + self.hidden[cell.index()]).min(Self::ALL_BUT_SURE)
    }

    /// The same in whole percent: 0 and 100 only for what is proved.
    pub fn percent(&self, cell: Cell) -> u8 {
        if self.is_ruled_out(cell) {
            0
        } else if self.is_certain(cell) {
            100
        } else {
            (self.chance(cell) * 100.0).round().clamp(1.0, 99.0) as u8
        }
    }

    /// The percentage that the coach vouches for. Where the board is too crowded for a fair estimate,
    /// that is only what is proved.
    pub fn stated(&self, cell: Cell) -> Option<u8> {
        let is_proved = self.is_ruled_out(cell) || self.is_certain(cell);
        (is_proved || !self.is_rough()).then(|| self.percent(cell))
    }

    pub(in crate::battleship) fn is_rough(&self) -> bool {
        self.quality == Quality::Rough
    }

    /// These odds, for a fleet that the computer has laid.
    pub(super) fn against_the_computer(mut self, intel: &Intel) -> Self {
        if !Fleet::is_dealt_evenly(intel.rules()) {
            self.quality = Quality::Rough;
        }
        self
    }

    fn is_certain(&self, cell: Cell) -> bool {
        self.untried.contains(cell) && self.proof.has_ship(cell)
    }

    /// Whether a hit on `cell` would more likely be on a wounded ship than on a new one.
    pub(in crate::battleship) fn is_chase(&self, cell: Cell) -> bool {
        self.wounded[cell.index()] > self.hidden[cell.index()]
    }

    /// Whether it is certain that no ship lies on `cell`.
    pub fn is_ruled_out(&self, cell: Cell) -> bool {
        self.proof.has_water(cell)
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
