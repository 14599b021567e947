//! One ship, lying on the board.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, ParseCellError};
use crate::words::{phrase, words};

/// The way that a ship runs from its first cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// To the right.
    #[default]
    Across,
    /// Downwards.
    Down,
}

impl Direction {
    /// The other direction.
    pub fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// The cell `steps` further on than `cell`, or back if `steps` is negative.
    pub fn step(self, cell: Cell, steps: i8) -> Option<Cell> {
        match self {
            Self::Across => cell.offset(steps, 0),
            Self::Down => cell.offset(0, steps),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Across => "across",
            Self::Down => "down",
        })
    }
}

/// A ship that lies wholly on the board. It prints and parses as `5 A1 across`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Ship {
    length: u8,
    start: Cell,
    direction: Direction,
}

/// Why there can be no such ship.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShipError {
    /// No ship is that long.
    #[error("{}", phrase!("battleship-ship-length-out-of-range"))]
    Length,
    /// Part of it would be off the board.
    #[error("{}", words!(
        "battleship-ship-off-board", length, direction = direction.to_string(), start = start.to_string()
    ))]
    OffBoard {
        /// The length asked for.
        length: u8,
        /// The first cell asked for.
        start: Cell,
        /// The direction asked for.
        direction: Direction,
    },
    /// The first cell is no cell.
    #[error(transparent)]
    Cell(#[from] ParseCellError),
    /// The text does not have the form of a ship.
    #[error("{}", phrase!("battleship-not-a-ship"))]
    Form,
}

impl Ship {
    /// The ship of `length` whose top left cell is `start`. A one-cell ship always lies across.
    pub fn new(length: u8, start: Cell, direction: Direction) -> Result<Self, ShipError> {
        if !(1..=Cell::SIDE).contains(&length) {
            return Err(ShipError::Length);
        }
        direction.step(start, length as i8 - 1).ok_or(ShipError::OffBoard { length, start, direction })?;
        Ok(Self { length, start, direction: if length == 1 { Direction::Across } else { direction } })
    }

    /// The ship with these two ends, in either order, if they are in line.
    pub fn between(one: Cell, other: Cell) -> Option<Self> {
        let (start, end) = (one.min(other), one.max(other));
        match (end.column().checked_sub(start.column())?, end.row() - start.row()) {
            (columns, 0) => Self::new(columns + 1, start, Direction::Across).ok(),
            (0, rows) => Self::new(rows + 1, start, Direction::Down).ok(),
            _ => None,
        }
    }

    /// Every way in which a ship of `length` can lie, with its cells. Deals depend on the order.
    pub(super) fn every(length: u8) -> &'static [(Self, Cells)] {
        static BY_LENGTH: LazyLock<Vec<Vec<(Ship, Cells)>>> =
            LazyLock::new(|| (0..=Cell::SIDE).map(Ship::list).collect());
        BY_LENGTH.get(usize::from(length)).map_or(&[], Vec::as_slice)
    }

    fn list(length: u8) -> Vec<(Self, Cells)> {
        let ways = Cell::all().flat_map(|start| [(start, Direction::Across), (start, Direction::Down)]);
        ways.filter(|&(_, direction)| length > 1 || direction == Direction::Across)
            .filter_map(|(start, direction)| Self::new(length, start, direction).ok())
            .map(|ship| (ship, ship.cells()))
            .collect()
    }

    /// How many cells it takes.
    pub fn length(self) -> u8 {
        self.length
    }

    /// Its top left cell.
    pub fn start(self) -> Cell {
        self.start
    }

    /// Its bottom right cell.
    pub fn end(self) -> Cell {
        self.direction.step(self.start, self.length as i8 - 1).unwrap_or(self.start)
    }

    /// The way that it runs.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The cells that it takes.
    pub fn cells(self) -> Cells {
        (0..self.length as i8).filter_map(|steps| self.direction.step(self.start, steps)).collect()
    }

    /// What a ship of `length` is called.
    pub fn class(length: u8) -> &'static str {
        match length {
            0 | 1 => phrase!("battleship-class-boat"),
            2 => phrase!("battleship-class-destroyer"),
            3 => phrase!("battleship-class-cruiser"),
            4 => phrase!("battleship-class-battleship"),
            5 => phrase!("battleship-class-carrier"),
            _ => phrase!("battleship-class-flagship"),
        }
    }

    /// The class and the length together: "cruiser (3)".
    pub fn title(length: u8) -> String {
        words!("battleship-ship-title", class = Self::class(length), length)
    }
}

impl From<Ship> for Cells {
    fn from(ship: Ship) -> Self {
        ship.cells()
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.length, self.start, self.direction)
    }
}

impl FromStr for Ship {
    type Err = ShipError;

    fn from_str(text: &str) -> Result<Self, ShipError> {
        let words: Vec<&str> = text.split_whitespace().take(4).collect();
        let (length, start, way) = match words[..] {
            [length @ "1", start] => (length, start, "across"),
            [length, start, way] => (length, start, way),
            _ => return Err(ShipError::Form),
        };
        let direction = match way.to_ascii_lowercase().as_str() {
            "across" | "a" | "right" | "horizontal" | "h" => Direction::Across,
            "down" | "d" | "vertical" | "v" => Direction::Down,
            _ => return Err(ShipError::Form),
        };
        Self::new(length.parse().map_err(|_| ShipError::Form)?, start.parse()?, direction)
    }
}

impl TryFrom<String> for Ship {
    type Error = ShipError;

    fn try_from(text: String) -> Result<Self, ShipError> {
        text.parse()
    }
}

impl From<Ship> for String {
    fn from(ship: Ship) -> Self {
        ship.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_carrier_fits_rightwards_from_the_sixth_column_but_not_the_seventh() {
        assert_eq!("5 F1 across".parse::<Ship>().unwrap().end().to_string(), "J1");
        assert!(matches!("5 G1 across".parse::<Ship>(), Err(ShipError::OffBoard { .. })));
    }

    #[test]
    fn each_way_to_lie_is_listed_once_and_parses_back() {
        assert_eq!([0, 1, 2, 5, 10, 11].map(|length| Ship::every(length).len()), [0, 100, 180, 120, 20, 0]);
        for &(ship, cells) in (1..=10).flat_map(Ship::every) {
            assert_eq!(ship.to_string().parse(), Ok(ship));
            assert_eq!(Ship::between(ship.end(), ship.start()), Some(ship));
            assert_eq!(cells.len(), usize::from(ship.length()));
        }
    }

    #[test]
    fn ends_out_of_line_make_no_ship() {
        let between = |one: &str, other: &str| Ship::between(one.parse().unwrap(), other.parse().unwrap());
        assert_eq!((between("A1", "B2"), between("B1", "A2")), (None, None));
    }
}
