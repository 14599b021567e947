//! The defender's side: a fleet and the shots that it has taken.

use super::{Cell, Cells, Fleet, Report, Ship, Sinkings};

/// What a shot did, as the defender knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It fell in open water.
    Miss,
    /// It hit a ship that is still afloat.
    Hit,
    /// It sank this ship, and others are still afloat.
    Sunk(Ship),
    /// It sank this ship, the last.
    Win(Ship),
    /// That cell was shot at before. Nothing has changed.
    Repeat,
}

impl Answer {
    /// What the shooter is told; nothing for a repeat.
    pub fn report(self, sinkings: Sinkings) -> Option<Report> {
        match (self, sinkings) {
            (Self::Repeat, _) => None,
            (Self::Miss, _) => Some(Report::Miss),
            (Self::Sunk(ship) | Self::Win(ship), Sinkings::Announced) => Some(Report::Sunk(ship.length())),
            (Self::Hit | Self::Sunk(_) | Self::Win(_), _) => Some(Report::Hit),
        }
    }
}

/// A fleet under fire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    fleet: Fleet,
    shots: Cells,
    last: Option<Cell>,
}

impl Board {
    /// `fleet`, not yet shot at.
    pub fn new(fleet: Fleet) -> Self {
        Self { fleet, shots: Cells::NONE, last: None }
    }

    /// Takes a shot at `cell`.
    pub fn shoot(&mut self, cell: Cell) -> Answer {
        if self.shots.contains(cell) {
            return Answer::Repeat;
        }
        self.shots |= cell;
        self.last = Some(cell);
        match self.fleet.ship_at(cell) {
            None => Answer::Miss,
            Some(ship) if self.is_beaten() => Answer::Win(ship),
            Some(ship) if ship.cells().is_within(self.shots) => Answer::Sunk(ship),
            Some(_) => Answer::Hit,
        }
    }

    /// The fleet, sunk ships included.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// Every cell shot at.
    pub fn shots(&self) -> Cells {
        self.shots
    }

    /// The latest cell shot at, repeats aside.
    pub fn last_shot(&self) -> Option<Cell> {
        self.last
    }

    /// The ships not yet sunk.
    pub fn afloat(&self) -> impl Iterator<Item = Ship> {
        self.fleet.ships().iter().copied().filter(|ship| !ship.cells().is_within(self.shots))
    }

    /// Whether every ship is sunk.
    pub fn is_beaten(&self) -> bool {
        self.afloat().next().is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_does_no_second_damage_and_the_last_hit_wins() {
        let fleet = Fleet::of("2 A1 across, 1 J10");
        let (destroyer, boat) = (fleet.ships()[0], fleet.ships()[1]);
        let mut board = Board::new(fleet);
        let answers = ["A1", "A1", "C1", "C1", "B1", "J10"].map(|cell| board.shoot(cell.parse().unwrap()));
        use Answer::*;
        assert_eq!(answers, [Hit, Repeat, Miss, Repeat, Sunk(destroyer), Win(boat)]);
    }

    #[test]
    fn a_silent_sinking_is_reported_as_a_hit() {
        let sunk = Answer::Sunk("2 A1 down".parse().unwrap());
        assert_eq!(sunk.report(Sinkings::Silent), Some(Report::Hit));
        assert_eq!(sunk.report(Sinkings::Announced), Some(Report::Sunk(2)));
    }
}
