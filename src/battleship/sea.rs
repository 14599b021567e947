//! One board as one player may see it: what the terminal prints and the window paints.

use super::{Board, Cell, Cells, Intel, Placing, Ship, Sinkings};
use crate::words::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sea {
    /// The ships in view.
    pub(crate) ships: Vec<Ship>,
    pub(crate) hits: Cells,
    pub(crate) misses: Cells,
    /// The shots of the latest turn.
    pub(crate) latest: Cells,
    /// Each ship's length and whether it is known to be sunk, longest first.
    pub(crate) roll: Vec<(u8, bool)>,
    /// Whether sinkings go unreported, so that only hits can be counted.
    pub(crate) silent: bool,
    /// Untried water beside a wreck, where ships may not touch.
    pub(crate) dead: Cells,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    Water,
    Miss,
    Ship(Ship),
    Hit,
    Sunk(Ship),
}

impl Sea {
    /// A fleet being placed.
    pub(crate) fn placing(placing: &Placing) -> Self {
        let roll = placing.berths().map(|(length, _)| (length, false)).collect();
        Self { ships: placing.placed(), roll, ..Self::default() }
    }

    /// A board as its owner sees it.
    pub(crate) fn own(board: &Board) -> Self {
        let (ships, cells, shots) = (board.fleet().ships().to_vec(), board.fleet().cells(), board.shots());
        let roll = ships.iter().map(|ship| (ship.length(), ship.cells().is_within(shots))).collect();
        Self {
            ships,
            hits: shots & cells,
            misses: shots - cells,
            latest: board.last_shot().into_iter().collect(),
            roll,
            silent: false,
            dead: Cells::NONE,
        }
    }

    /// A board as the shooter sees it.
    pub(crate) fn enemy(intel: &Intel) -> Self {
        let mut afloat = intel.afloat().into_iter().peekable();
        let sunk = |&length: &u8| (length, afloat.next_if_eq(&length).is_none() || intel.is_complete());
        Self {
            dead: intel.rules().spacing().claim(intel.wrecks().into_iter().collect()) & intel.untried(),
            ships: intel.wrecks(),
            hits: intel.hits(),
            misses: intel.misses(),
            latest: intel.reports().last().map(|&(cell, _)| cell).into_iter().collect(),
            roll: intel.rules().lengths().iter().map(sunk).collect(),
            silent: intel.sinkings() == Sinkings::Silent && !intel.is_complete(),
        }
    }

    /// The same with `ships` in view too, for the end of a game.
    pub(crate) fn revealing(mut self, ships: &[Ship]) -> Self {
        let shown: Cells = ships.iter().copied().collect();
        self.ships.retain(|ship| !ship.cells().meets(shown));
        self.ships.extend(ships);
        self
    }

    pub(crate) fn is_sunk(&self, ship: Ship) -> bool {
        ship.cells().is_within(self.hits)
    }

    pub(crate) fn sight(&self, cell: Cell) -> Sight {
        match self.ships.iter().find(|ship| ship.cells().contains(cell)) {
            Some(&ship) if self.is_sunk(ship) => Sight::Sunk(ship),
            _ if self.hits.contains(cell) => Sight::Hit,
            _ if self.misses.contains(cell) => Sight::Miss,
            Some(&ship) => Sight::Ship(ship),
            None => Sight::Water,
        }
    }

    /// The lengths of the ships not known to be sunk, longest first.
    pub(crate) fn afloat(&self) -> impl Iterator<Item = u8> {
        self.roll.iter().filter(|(_, is_sunk)| !is_sunk).map(|&(length, _)| length)
    }

    /// How many hits sink the whole fleet.
    pub(crate) fn cell_count(&self) -> u32 {
        self.roll.iter().map(|&(length, _)| u32::from(length)).sum()
    }

    /// "Afloat: 5 3 2", or "Hits: 4 of 17" where sinkings go unreported.
    pub(crate) fn tally(&self) -> String {
        if self.silent {
            return words!("battleship-tally-hits", hits = self.hits.len(), total = self.cell_count());
        }
        let afloat = Vec::from_iter(self.afloat().map(|length| length.to_string()));
        if afloat.is_empty() {
            words!("battleship-tally-none-afloat")
        } else {
            words!("battleship-tally-afloat", lengths = afloat.join(" "))
        }
    }
}
