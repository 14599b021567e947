//! The size of a game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Code, Colour, Reply};
use crate::engine::Dice;

/// Whether a colour may appear twice, in the code and in a guess alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Repeats {
    /// As in Mastermind.
    Allowed,
    /// As in Bulls and Cows.
    Forbidden,
}

/// How many stones, colours and rows a game has. Every board can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Board {
    stones: usize,
    colours: usize,
    rows: usize,
    repeats: Repeats,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    stones: usize,
    colours: usize,
    rows: usize,
    repeats: Repeats,
}

/// Why there is no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The number of stones is out of range.
    Stones(usize),
    /// The number of colours is out of range.
    Colours(usize),
    /// The number of rows is out of range.
    Rows(usize),
    /// Without repeats, there are too few colours for this many stones.
    TooFewColours(usize),
}

/// Why a code does not belong on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misfit {
    /// It is too short or too long.
    Length {
        /// The stones in the code.
        found: usize,
        /// The stones in a row of the board.
        wanted: usize,
    },
    /// It has a colour that the board lacks.
    Colour {
        /// The first such colour.
        colour: Colour,
        /// The board that lacks it.
        board: Board,
    },
    /// It repeats a colour where that is forbidden.
    Repeat(Colour),
}

impl Board {
    /// How many stones a row may have.
    pub const STONES: RangeInclusive<usize> = 2..=Code::MAX_STONES;
    /// How many colours a board may have.
    pub const COLOURS: RangeInclusive<usize> = 2..=Colour::ALL.len();
    /// How many rows a board may have.
    pub const ROWS: RangeInclusive<usize> = 1..=20;

    /// The board of this size, if there is one.
    pub fn new(stones: usize, colours: usize, rows: usize, repeats: Repeats) -> Result<Self, BoardError> {
        if !Self::STONES.contains(&stones) {
            Err(BoardError::Stones(stones))
        } else if !Self::COLOURS.contains(&colours) {
            Err(BoardError::Colours(colours))
        } else if !Self::ROWS.contains(&rows) {
            Err(BoardError::Rows(rows))
        } else if repeats == Repeats::Forbidden && colours < stones {
            Err(BoardError::TooFewColours(stones))
        } else {
            Ok(Self { stones, colours, rows, repeats })
        }
    }

    /// A board whose size is written in the source, and checked by a test.
    pub(super) const fn preset(stones: usize, colours: usize, rows: usize, repeats: Repeats) -> Self {
        Self { stones, colours, rows, repeats }
    }

    /// The stones in a row.
    pub fn stones(self) -> usize {
        self.stones
    }

    /// The number of colours.
    pub fn colours(self) -> usize {
        self.colours
    }

    /// The guesses allowed.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// Whether a colour may appear twice.
    pub fn repeats(self) -> Repeats {
        self.repeats
    }

    /// The colours in play.
    pub fn palette(self) -> &'static [Colour] {
        &Colour::ALL[..self.colours]
    }

    /// How many codes there are.
    pub fn code_count(self) -> usize {
        match self.repeats {
            Repeats::Allowed => self.colours.pow(self.stones as u32),
            Repeats::Forbidden => (0..self.stones).map(|used| self.colours - used).product(),
        }
    }

    /// The reply that wins.
    pub fn winning_reply(self) -> Reply {
        Reply::new(self.stones as u8, 0)
    }

    /// Any code, each as likely as the next. Numbered deals depend on how this uses the dice.
    pub(super) fn draw(self, dice: &mut Dice) -> Code {
        let mut palette = self.palette().to_vec();
        Code::from_fn(self.stones, |_| {
            let drawn = dice.below(palette.len());
            match self.repeats {
                Repeats::Allowed => palette[drawn],
                Repeats::Forbidden => palette.remove(drawn),
            }
        })
    }

    /// Whether `code` may be the secret or a guess here.
    pub fn check(self, code: Code) -> Result<(), Misfit> {
        let found = code.stones().len();
        if found != self.stones {
            return Err(Misfit::Length { found, wanted: self.stones });
        }
        if let Some(&colour) = code.stones().iter().find(|colour| colour.index() >= self.colours) {
            return Err(Misfit::Colour { colour, board: self });
        }
        match (self.repeats, code.repeated()) {
            (Repeats::Forbidden, Some(colour)) => Err(Misfit::Repeat(colour)),
            _ => Ok(()),
        }
    }
}

impl TryFrom<Unchecked> for Board {
    type Error = BoardError;

    fn try_from(Unchecked { stones, colours, rows, repeats }: Unchecked) -> Result<Self, BoardError> {
        Self::new(stones, colours, rows, repeats)
    }
}
