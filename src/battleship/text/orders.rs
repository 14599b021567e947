//! What a player types.

use std::str::FromStr;

use crate::battleship::{Cell, Edit, Fleet, FleetError, ParseCellError, Placing, Ship, ShipError};
use crate::engine::Dice;
use crate::engine::text::excerpt;
use crate::words::{phrase, words};

/// What can be typed, and what it does.
pub(crate) fn orders() -> Vec<(&'static str, &'static str)> {
    vec![
        ("place 5 A1 across", phrase!("battleship-command-place")),
        ("remove A1", phrase!("battleship-command-remove")),
        ("random", phrase!("battleship-command-random")),
        ("clear", phrase!("battleship-command-clear")),
        ("ready", phrase!("battleship-command-ready")),
        ("B7", phrase!("battleship-command-fire")),
    ]
}

/// A typed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Arrange(Arrangement),
    Ready,
    Fire(Cell),
}

/// An order about where ships lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    Place(Ship),
    Remove(Cell),
    Random,
    Clear,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OrderError {
    #[error("{}", words!("battleship-unknown-order", text = .0))]
    Unknown(String),
    #[error("{}", words!("battleship-no-ship-there", cell = .0.to_string()))]
    NoShip(Cell),
    #[error(transparent)]
    Cell(#[from] ParseCellError),
    #[error(transparent)]
    Ship(#[from] ShipError),
    #[error(transparent)]
    Fleet(#[from] FleetError),
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(line: &str) -> Result<Self, OrderError> {
        let line = line.trim();
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (verb.to_ascii_lowercase().as_str(), rest) {
            ("place", _) => Self::Arrange(Arrangement::Place(rest.parse()?)),
            ("remove", _) => Self::Arrange(Arrangement::Remove(rest.parse()?)),
            ("random", "") => Self::Arrange(Arrangement::Random),
            ("clear", "") => Self::Arrange(Arrangement::Clear),
            ("ready", "") => Self::Ready,
            ("fire" | "shoot", _) => Self::Fire(rest.parse()?),
            _ if line.len() <= 5 && line.contains(|c: char| c.is_ascii_digit()) => Self::Fire(line.parse()?),
            _ => return Err(OrderError::Unknown(excerpt(line, 24))),
        })
    }
}

impl Arrangement {
    /// The legal edit of `placing` that this asks for.
    pub(crate) fn edit(self, placing: &Placing, dice: &mut Dice) -> Result<Edit, OrderError> {
        Ok(match self {
            Self::Place(ship) => placing.edit_for(ship)?,
            Self::Remove(cell) => Edit::Lift(placing.number_at(cell).ok_or(OrderError::NoShip(cell))?),
            Self::Random => Edit::Arrange(Fleet::random(placing.rules(), dice)),
            Self::Clear => Edit::Clear,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_parse_in_any_case_and_spacing() {
        let ship = "5 A1 across".parse().unwrap();
        assert_eq!(" PLACE  5 a1   Across".parse(), Ok(Order::Arrange(Arrangement::Place(ship))));
        assert_eq!("Ready".parse(), Ok(Order::Ready));
        for line in ["b7", "B 7", "fire B7"] {
            assert_eq!(line.parse(), Ok(Order::Fire(Cell::new(1, 6).unwrap())));
        }
    }

    #[test]
    fn a_bad_order_is_refused_by_its_cause() {
        let refusal = |line: &str| line.parse::<Order>().unwrap_err().to_string();
        assert!(refusal("K1").contains("A to J"));
        assert!(refusal("place 5 G1 across").contains("runs off the board"));
        assert!(refusal("place 5 A1").contains("across or down"));
        assert!(refusal("dance\x1b").contains("\"dance\u{fffd}\" is not a command"));
    }
}
