//! Lists of layouts, some of which stand for many.

use super::odds::{Grid, add};
use crate::battleship::Cell;
use crate::battleship::puzzle::{Layout, Puzzle};
use crate::engine::Dice;

/// A layout and how likely it is, against others in the same list.
pub(super) type Weighted = (Layout, f64);

/// From 0 up to 1.
pub(super) fn fraction(dice: &mut Dice) -> f64 {
    dice.below(1 << 20) as f64 / f64::from(1 << 20)
}

/// Shares `samples` out in proportion to `sizes`: how many each gets, and how many it was due.
pub(super) fn shares(sizes: &[f64], samples: usize, dice: &mut Dice) -> Vec<(usize, f64)> {
    let scale = samples as f64 / sizes.iter().sum::<f64>();
    let mut carried = fraction(dice);
    let share = |size: &f64| {
        carried += size * scale;
        let drawn = carried as usize;
        carried -= drawn as f64;
        (drawn, size * scale)
    };
    sizes.iter().map(share).collect()
}

pub(super) fn total(layouts: &[Weighted]) -> f64 {
    layouts.iter().map(|(_, weight)| weight).sum()
}

/// How many independent draws of equal weight would tell as much as these.
pub(super) fn worth(draws: &[Weighted]) -> f64 {
    let squares: f64 = draws.iter().map(|(_, weight)| weight * weight).sum();
    if draws.is_empty() { 0.0 } else { total(draws).powi(2) / squares }
}

/// The most by which two samples of whole fleets differ on the chance of a cell.
pub(super) fn discord(puzzle: &Puzzle, samples: &[Vec<Weighted>; 2]) -> f64 {
    if samples.iter().any(Vec::is_empty) {
        return 1.0;
    }
    let mut difference: Grid = [0.0; Cell::COUNT];
    for (fleets, sign) in samples.iter().zip([1.0, -1.0]) {
        let scale = sign / total(fleets);
        for (fleet, weight) in fleets {
            add(&mut difference, puzzle.cells(fleet) - puzzle.hits, weight * scale);
        }
    }
    difference.into_iter().map(f64::abs).fold(0.0, f64::max)
}
