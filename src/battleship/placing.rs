//! A fleet while its ships are being placed.

use serde::{Deserialize, Serialize};

use super::fleet::check_room;
use super::{Cell, Fleet, FleetError, FleetRules, Ship};

/// One change to a fleet being placed. Ships are numbered from 0 in the order of [`FleetRules::lengths`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Edit {
    /// Puts the ship with this number here, from the dock or from where it lay.
    Place(usize, Ship),
    /// Takes the ship with this number back to the dock.
    Lift(usize),
    /// Lays the whole fleet like this.
    Arrange(Fleet),
    /// Takes every ship back to the dock.
    Clear,
}

/// Each ship of a fleet, either in the dock or legally on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    rules: FleetRules,
    ships: Vec<Option<Ship>>,
}

impl Placing {
    /// Every ship in the dock.
    pub fn new(rules: FleetRules) -> Self {
        Self { rules, ships: vec![None; rules.lengths().len()] }
    }

    /// The rules that the fleet must obey.
    pub fn rules(&self) -> &FleetRules {
        &self.rules
    }

    /// Each ship's length, and where it lies if it is placed.
    pub fn berths(&self) -> impl Iterator<Item = (u8, Option<Ship>)> {
        self.rules.lengths().iter().copied().zip(self.ships.iter().copied())
    }

    /// The ships on the board.
    pub fn placed(&self) -> Vec<Ship> {
        self.ships.iter().flatten().copied().collect()
    }

    /// The lengths of the ships in the dock, longest first.
    pub fn docked(&self) -> Vec<u8> {
        self.berths().filter(|(_, ship)| ship.is_none()).map(|(length, _)| length).collect()
    }

    /// The number of the ship on `cell`.
    pub fn number_at(&self, cell: Cell) -> Option<usize> {
        self.ships.iter().position(|ship| ship.is_some_and(|ship| ship.cells().contains(cell)))
    }

    /// Whether the ship with this number may lie as `ship`.
    pub fn check(&self, number: usize, ship: Ship) -> Result<(), FleetError> {
        if self.rules.lengths().get(number) != Some(&ship.length()) {
            return Err(FleetError::WrongShips(self.rules));
        }
        let others = self.ships.iter().enumerate().filter(|&(other, _)| other != number);
        check_room(ship, &others.filter_map(|(_, ship)| *ship).collect::<Vec<_>>(), self.rules.spacing())
    }

    /// The edit that lays `ship`: one from the dock if there is one, or else one of that length is moved.
    pub fn edit_for(&self, ship: Ship) -> Result<Edit, FleetError> {
        let numbers = self.berths().enumerate().filter(|(_, (length, _))| *length == ship.length());
        let best = numbers.min_by_key(|&(number, (_, lying))| {
            (lying.is_some(), self.check(number, ship).is_err(), lying.map(|_| std::cmp::Reverse(number)))
        });
        let (number, _) = best.ok_or(FleetError::WrongShips(self.rules))?;
        self.check(number, ship).map(|()| Edit::Place(number, ship))
    }

    /// Makes `edit`. A refused one changes nothing.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), FleetError> {
        match *edit {
            Edit::Place(number, ship) => {
                self.check(number, ship)?;
                self.ships[number] = Some(ship);
            }
            Edit::Lift(number) => {
                *self.ships.get_mut(number).ok_or(FleetError::WrongShips(self.rules))? = None
            }
            Edit::Arrange(ref fleet) => {
                fleet.check(&self.rules)?;
                self.ships = fleet.ships().iter().copied().map(Some).collect();
            }
            Edit::Clear => self.ships.fill(None),
        }
        Ok(())
    }

    /// The finished fleet, once the dock is empty.
    pub fn fleet(&self) -> Result<Fleet, FleetError> {
        match self.docked() {
            docked if docked.is_empty() => Fleet::new(&self.rules, self.placed()),
            docked => Err(FleetError::Unplaced(docked)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lay(placing: &mut Placing, ship: &str) -> Result<(), FleetError> {
        placing.apply(&placing.edit_for(ship.parse().unwrap())?)
    }

    #[test]
    fn a_ship_may_move_over_its_own_old_place_but_not_over_another() {
        let mut placing = Placing::new(FleetRules::CLASSIC);
        lay(&mut placing, "5 A1 across").unwrap();
        lay(&mut placing, "5 B1 across").unwrap();
        assert!(matches!(lay(&mut placing, "2 C1 down"), Err(FleetError::Overlaps(_))));
        assert_eq!(placing.fleet(), Err(FleetError::Unplaced(vec![4, 3, 3, 2])));
    }

    #[test]
    fn twins_leave_the_dock_before_either_is_moved() {
        let mut placing = Placing::new(FleetRules::CLASSIC);
        for ship in ["3 A1 across", "3 A3 across", "3 A1 down"] {
            let _ = lay(&mut placing, ship);
        }
        lay(&mut placing, "3 B1 across").unwrap();
        assert_eq!(placing.placed(), Fleet::of("3 B1 across, 3 A3 across").ships());
    }

    #[test]
    fn a_ship_that_the_fleet_lacks_is_refused() {
        let mut placing = Placing::new(FleetRules::CLASSIC);
        assert!(matches!(lay(&mut placing, "6 A1 down"), Err(FleetError::WrongShips(_))));
        assert!(placing.apply(&Edit::Lift(5)).is_err());
        assert!(placing.apply(&Edit::Place(9, "2 A1 down".parse().unwrap())).is_err());
    }
}
