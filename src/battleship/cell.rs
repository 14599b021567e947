//! The hundred cells of a board, one at a time and in sets.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Direction;
use crate::engine::text::excerpt;
use crate::words::words;

/// A cell on the board. It prints and parses as `B7`: column B, row 7.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cell(u8);

impl Cell {
    /// How many cells there are along a side of the board.
    pub const SIDE: u8 = 10;
    /// How many cells there are.
    pub const COUNT: usize = 100;
    /// The top left cell.
    pub const A1: Self = Self(0);

    /// The cell in `column` and `row`, both from 0, if that is on the board.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < Self::SIDE && row < Self::SIDE).then(|| Self(row * Self::SIDE + column))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::SIDE * Self::SIDE).map(Self)
    }

    /// Its column, from 0 at the left.
    pub fn column(self) -> u8 {
        self.0 % Self::SIDE
    }

    /// Its row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.0 / Self::SIDE
    }

    /// Its place in reading order, below [`COUNT`](Self::COUNT).
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The cell so many columns to the right and rows down, if that is on the board.
    pub fn offset(self, right: i8, down: i8) -> Option<Self> {
        Self::new(self.column().checked_add_signed(right)?, self.row().checked_add_signed(down)?)
    }

    /// The letter of its column.
    pub fn letter(self) -> char {
        char::from(b'A' + self.column())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", words!("battleship-not-a-cell", text = .0))]
pub struct ParseCellError(String);

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let read = || {
            let (letter, digits) = text.trim().split_at_checked(1)?;
            let digits = digits.trim_start_matches([' ', ',', '-']);
            let column = letter.bytes().next()?.to_ascii_uppercase().checked_sub(b'A')?;
            let row = digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+'))?;
            Self::new(column, row.checked_sub(1)?)
        };
        read().ok_or_else(|| ParseCellError(excerpt(text.trim(), 24)))
    }
}

impl TryFrom<String> for Cell {
    type Error = ParseCellError;

    fn try_from(text: String) -> Result<Self, ParseCellError> {
        text.parse()
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

/// A set of cells, one bit each. `|`, `&`, `-` and `!` are union, intersection, difference and complement.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u128);

impl Cells {
    /// No cell.
    pub const NONE: Self = Self(0);
    /// The whole board.
    pub const ALL: Self = Self((1 << Cell::COUNT) - 1);
    const LEFT_EDGE: u128 = Self::ALL.0 / ((1 << Cell::SIDE) - 1);
    const RIGHT_EDGE: u128 = Self::LEFT_EDGE << (Cell::SIDE - 1);

    /// Whether `cell` is one of them.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// Whether the two sets share a cell.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether every one of these is in `other`.
    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The first in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// Each of them, in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }

    /// These and the cells that share a side with one.
    pub fn with_sides(self) -> Self {
        self.widened() | self.heightened()
    }

    /// These and the cells that share a side or a corner with one.
    pub fn with_surroundings(self) -> Self {
        self.widened().heightened()
    }

    /// The first cells from which a ship of `length` would run into one of these. It is right only for
    /// ships that stay on the board.
    #[inline]
    pub(super) fn reached_from(self, direction: Direction, length: u8) -> Self {
        let step = if direction == Direction::Across { 1 } else { Cell::SIDE };
        Self((1..length).fold(self.0, |cells, _| cells | cells >> step))
    }

    fn widened(self) -> Self {
        Self(self.0 | (self.0 & !Self::RIGHT_EDGE) << 1 | (self.0 & !Self::LEFT_EDGE) >> 1)
    }

    fn heightened(self) -> Self {
        Self(self.0 | self.0 << Cell::SIDE | self.0 >> Cell::SIDE) & Self::ALL
    }
}

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part)
    }
}

impl<T: Into<Cells>> BitOr<T> for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Cells>> BitOrAssign<T> for Cells {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        self.0 |= other.into().0;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Cells>> Sub<T> for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl Not for Cells {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_parses_back_in_any_case() {
        for cell in Cell::all() {
            assert_eq!(cell.to_string().to_lowercase().parse(), Ok(cell));
        }
        assert_eq!(" b 7 ".parse().ok(), Cell::new(1, 6));
    }

    #[test]
    fn what_is_off_the_board_is_no_cell() {
        for text in ["", "A", "A0", "A11", "K1", "7B", "é1", "A+1", "A256", "@1"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }

    #[test]
    fn neighbours_do_not_wrap_round_an_edge() {
        for cell in Cell::all() {
            let apart =
                |other: Cell| (cell.column().abs_diff(other.column()), cell.row().abs_diff(other.row()));
            let around = Cell::all().filter(|&other| matches!(apart(other), (0..=1, 0..=1)));
            let beside = Cell::all().filter(|&other| matches!(apart(other), (0, 0..=1) | (1, 0)));
            assert_eq!(Cells::from(cell).with_surroundings(), around.collect());
            assert_eq!(Cells::from(cell).with_sides(), beside.collect());
        }
    }
}
