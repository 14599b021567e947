//! Which ships a fleet has, and how close they may lie.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, Ship};
use crate::words::{all_of, phrase, words};

/// How close ships may lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spacing {
    /// Ships may touch.
    #[default]
    MayTouch,
    /// Ships don't touch, even at corners.
    Apart,
}

impl Spacing {
    /// The cells that a ship on `cells` keeps every other ship out of.
    pub fn claim(self, cells: Cells) -> Cells {
        match self {
            Self::MayTouch => cells,
            Self::Apart => cells.with_surroundings(),
        }
    }
}

/// The ships of a fleet that is known to fit the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct FleetRules {
    /// Longest first, then zeros.
    lengths: [u8; Self::MAX_SHIPS],
    spacing: Spacing,
}

/// Why there can be no such fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There are no ships, or too many.
    #[error("{}", words!("battleship-ship-count-out-of-range", limit = FleetRules::MAX_SHIPS))]
    Count,
    /// One of the ships has no possible length.
    #[error("{}", words!("battleship-impossible-length", length = .0))]
    Length(u8),
    /// The ships cannot all lie on the board.
    #[error("{}", phrase!("battleship-fleet-cannot-fit"))]
    CannotFit,
    /// The search for room gave up.
    #[error("{}", phrase!("battleship-fleet-too-crowded"))]
    TooCrowded,
}

impl FleetRules {
    /// The most ships in a fleet.
    pub const MAX_SHIPS: usize = 16;
    /// Ships of 5, 4, 3, 3 and 2, which may touch.
    pub const CLASSIC: Self =
        Self { lengths: [5, 4, 3, 3, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], spacing: Spacing::MayTouch };
    /// How many ships the search for room may lay before it gives up.
    const PACKING_BUDGET: u32 = 20_000;

    /// A fleet with ships of these lengths, in any order.
    pub fn new(lengths: &[u8], spacing: Spacing) -> Result<Self, RulesError> {
        if !(1..=Self::MAX_SHIPS).contains(&lengths.len()) {
            return Err(RulesError::Count);
        }
        if let Some(&length) = lengths.iter().find(|length| !(1..=Cell::SIDE).contains(length)) {
            return Err(RulesError::Length(length));
        }
        let mut rules = Self { lengths: [0; Self::MAX_SHIPS], spacing };
        rules.lengths[..lengths.len()].copy_from_slice(lengths);
        rules.lengths.sort_unstable_by(|a, b| b.cmp(a));
        rules.packing().map(|_| rules)
    }

    /// The ships' lengths, longest first.
    pub fn lengths(&self) -> &[u8] {
        &self.lengths[..self.lengths.partition_point(|&length| length > 0)]
    }

    /// How close the ships may lie.
    pub fn spacing(&self) -> Spacing {
        self.spacing
    }

    /// How many hits sink the whole fleet.
    pub fn cell_count(&self) -> usize {
        self.lengths.iter().copied().map(usize::from).sum()
    }

    /// The share of the board that the ships take up.
    fn fullness(&self) -> f64 {
        match self.spacing {
            Spacing::MayTouch => self.cell_count() as f64 / Cell::COUNT as f64,
            // With half a cell of water all round, ships tile part of a board one cell larger.
            Spacing::Apart => (2 * (self.cell_count() + self.lengths().len())) as f64 / (11.0 * 11.0),
        }
    }

    /// Whether ships are so much in each other's way that finding any one helps to place the rest.
    pub(super) fn is_crowded(&self) -> bool {
        self.fullness() > 0.43
    }

    /// One way to lay all the ships, always the same.
    pub(super) fn packing(&self) -> Result<Vec<Ship>, RulesError> {
        let (mut ships, mut budget) = (Vec::new(), Self::PACKING_BUDGET);
        if self.fullness() <= 1.0 && self.pack(&mut ships, Cells::NONE, &mut budget) {
            Ok(ships)
        } else {
            Err(if budget == 0 { RulesError::TooCrowded } else { RulesError::CannotFit })
        }
    }

    fn pack(&self, ships: &mut Vec<Ship>, claimed: Cells, budget: &mut u32) -> bool {
        let Some(&length) = self.lengths().get(ships.len()) else { return true };
        let twin = ships.last().copied().filter(|last| last.length() == length);
        for &(ship, cells) in Ship::every(length) {
            if *budget > 0 && !cells.meets(claimed) && twin < Some(ship) {
                *budget -= 1;
                ships.push(ship);
                if self.pack(ships, claimed | self.spacing.claim(cells), budget) {
                    return true;
                }
                ships.pop();
            }
        }
        false
    }
}

impl Default for FleetRules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for FleetRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths = all_of(self.lengths());
        f.write_str(&match self.spacing {
            Spacing::MayTouch => words!("battleship-fleet-may-touch", lengths),
            Spacing::Apart => words!("battleship-fleet-apart", lengths),
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    lengths: Vec<u8>,
    spacing: Spacing,
}

impl TryFrom<Stored> for FleetRules {
    type Error = RulesError;

    fn try_from(stored: Stored) -> Result<Self, RulesError> {
        Self::new(&stored.lengths, stored.spacing)
    }
}

impl From<FleetRules> for Stored {
    fn from(rules: FleetRules) -> Self {
        Self { lengths: rules.lengths().to_vec(), spacing: rules.spacing }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_of_lengths_does_not_matter() {
        assert_eq!(FleetRules::new(&[2, 3, 5, 3, 4], Spacing::MayTouch), Ok(FleetRules::CLASSIC));
    }

    #[test]
    fn a_fleet_that_cannot_fit_is_a_prompt_error() {
        assert_eq!(FleetRules::new(&[10; 11], Spacing::MayTouch), Err(RulesError::CannotFit));
        assert_eq!(FleetRules::new(&[10; 6], Spacing::Apart), Err(RulesError::CannotFit));
        assert_eq!(FleetRules::new(&[10, 10, 10, 10, 10, 1], Spacing::Apart), Err(RulesError::CannotFit));
        assert!(FleetRules::new(&[7; 14], Spacing::MayTouch).is_err());
    }

    #[test]
    fn a_full_board_fits() {
        assert!(FleetRules::new(&[10; 10], Spacing::MayTouch).is_ok());
        assert!(FleetRules::new(&[10; 5], Spacing::Apart).is_ok());
    }

    #[test]
    fn counts_and_lengths_out_of_range_are_refused_also_from_a_file() {
        assert_eq!(FleetRules::new(&[], Spacing::Apart), Err(RulesError::Count));
        assert_eq!(FleetRules::new(&[1; 17], Spacing::Apart), Err(RulesError::Count));
        assert_eq!(FleetRules::new(&[3, 0], Spacing::Apart), Err(RulesError::Length(0)));
        assert!(ron::from_str::<FleetRules>("(lengths: [11], spacing: apart)").is_err());
    }
}
