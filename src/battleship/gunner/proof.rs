//! What is certain about the cells. Nothing here can be made from a sample.

use super::survey::Exhaustive;
use crate::battleship::puzzle::Puzzle;
use crate::battleship::{Cell, Cells, Intel};

/// The only ground on which a chance is called 0% or 100%.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Proof {
    ships: Cells,
    water: Cells,
}

impl Proof {
    /// No ship is where none of them could lie even by itself, among the wrecks.
    pub(super) fn at_a_glance(puzzle: &Puzzle, intel: &Intel) -> Self {
        let wrecks: Cells = intel.wrecks().into_iter().collect();
        let places = puzzle.groups.iter().flat_map(|group| &group.places);
        let open: Cells =
            places.filter(|place| !place.claim.meets(wrecks)).map(|place| place.cells).collect();
        Self { ships: Cells::NONE, water: !(open | wrecks) }
    }

    /// Adds what all of `layouts` agree on. Only whole fleets show where there is no ship.
    pub(super) fn agree(&mut self, puzzle: &Puzzle, layouts: &Exhaustive) {
        let (mut always, mut ever) = (Cells::ALL, Cells::NONE);
        for (layout, _) in layouts.all() {
            let cells = puzzle.cells(layout);
            always = always & cells;
            ever |= if layout.unlaid == 0 { cells } else { Cells::ALL };
        }
        self.ships |= always;
        self.water |= !ever;
    }

    /// Adds a ship on `cell`, if a search shows that no fleet could do without.
    pub(super) fn look_into(&mut self, cell: Cell, intel: &Intel) {
        if !self.has_ship(cell) && intel.promises_a_hit(cell.into()) {
            self.ships |= cell;
        }
    }

    pub(super) fn has_ship(self, cell: Cell) -> bool {
        self.ships.contains(cell)
    }

    pub(super) fn has_water(self, cell: Cell) -> bool {
        self.water.contains(cell)
    }
}
