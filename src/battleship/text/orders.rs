//! What a player types.

use std::str::FromStr;

use crate::battleship::{
    Cell, Cells, Edit, Favourites, Fleet, FleetError, ParseCellError, Placing, Ship, ShipError,
};
use crate::engine::Dice;
use crate::engine::keeper::Folder;
use crate::engine::text::excerpt;
use crate::words::{phrase, words};

/// What can be typed, and what it does.
pub(crate) fn orders() -> Vec<(&'static str, &'static str)> {
    vec![
        ("place 5 A1 across", phrase!("battleship-command-place")),
        ("remove A1", phrase!("battleship-command-remove")),
        ("random", phrase!("battleship-command-random")),
        ("clear", phrase!("battleship-command-clear")),
        ("keep", phrase!("battleship-command-keep")),
        ("favourite 1, forget 1", phrase!("battleship-command-favourite")),
        ("ready", phrase!("battleship-command-ready")),
        ("B7", phrase!("battleship-command-fire")),
    ]
}

/// A typed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Arrange(Arrangement),
    Favour(Favour),
    Ready,
    Fire(Cells),
}

/// An order about the favourite fleets, which are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Favour {
    Keep,
    Lay(usize),
    Forget(usize),
}

impl Favour {
    /// Returns the edit to make, or else what to say.
    pub(crate) fn carry_out(self, placing: &Placing, folder: &Folder) -> Result<Edit, String> {
        let kept = Favourites::read(folder).fitting(placing.rules());
        let numbered = |number: usize| {
            let fleet = number.checked_sub(1).and_then(|index| kept.get(index));
            fleet.ok_or_else(|| words!("battleship-no-such-favourite", count = kept.len()))
        };
        Err(match self {
            Self::Lay(number) => return numbered(number).cloned().map(Edit::Arrange),
            Self::Forget(number) => {
                let fleet = numbered(number)?;
                Favourites::change(folder, |favourites| favourites.forget(fleet));
                words!("battleship-favourite-forgotten", number)
            }
            Self::Keep if kept.len() >= Favourites::LIMIT => words!("battleship-favourites-full"),
            Self::Keep => {
                let fleet = placing.fleet().map_err(|error| error.to_string())?;
                Favourites::change(folder, |favourites| favourites.keep(&fleet));
                let index = kept.iter().position(|other| *other == fleet).unwrap_or(kept.len());
                words!("battleship-favourite-kept", number = index + 1)
            }
        })
    }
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
    #[error("{}", words!("battleship-no-target"))]
    NoTarget,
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
            ("keep", "") => Self::Favour(Favour::Keep),
            ("favourite" | "favorite", "") => Self::Favour(Favour::Lay(1)),
            ("favourite" | "favorite", _) => Self::Favour(Favour::Lay(rest.trim().parse().unwrap_or(0))),
            ("forget", _) => Self::Favour(Favour::Forget(rest.trim().parse().unwrap_or(0))),
            ("fire" | "shoot", _) if rest.trim().is_empty() => return Err(OrderError::NoTarget),
            ("fire" | "shoot", _) => Self::Fire(cells(rest)?),
            _ if line.len() <= 5 && line.contains(|c: char| c.is_ascii_digit()) => Self::Fire(cells(line)?),
            _ => Self::Fire(cells(line).map_err(|_| OrderError::Unknown(excerpt(line, 24)))?),
        })
    }
}

/// One cell, or several for a salvo.
fn cells(text: &str) -> Result<Cells, ParseCellError> {
    let one = text.parse::<Cell>().map(Cells::from);
    let several = || -> Result<Cells, _> {
        text.split([' ', ',']).filter(|word| !word.is_empty()).map(str::parse::<Cell>).collect()
    };
    one.or_else(|error| several().ok().filter(|cells: &Cells| !cells.is_empty()).ok_or(error))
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
            assert_eq!(line.parse(), Ok(Order::Fire(Cell::new(1, 6).unwrap().into())));
        }
        assert!(matches!("a1, B2 c3".parse(), Ok(Order::Fire(cells)) if cells.len() == 3));
    }

    #[test]
    fn a_bad_order_is_refused_by_its_cause() {
        let refusal = |line: &str| line.parse::<Order>().unwrap_err().to_string();
        assert!(refusal("K1").contains("A to J"));
        assert!(refusal("place 5 G1 across").contains("runs off the board"));
        assert!(refusal("place 5 A1").contains("across or down"));
        assert!(refusal("fire").starts_with("Name the cell too"));
        assert!(refusal("dance\x1b").contains("\"dance\u{fffd}\" is not a command"));
    }
}
