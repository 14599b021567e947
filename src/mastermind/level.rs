//! The boards on offer.

use std::fmt;
use std::str::FromStr;

use super::{Board, BoardError, Repeats};
use crate::engine::text::excerpt;

/// A board by name. It prints as one word, such as `hard` or `custom-4x6x10-norepeats` (stones,
/// colours, rows), which parses back in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// 4 stones, 6 colours, 12 rows.
    Easy,
    /// 4 stones, 6 colours, 10 rows.
    #[default]
    Medium,
    /// 5 stones, 6 colours, 10 rows.
    Hard,
    /// 5 stones, 6 colours, 8 rows.
    Extreme,
    /// 5 stones, 8 colours, 12 rows.
    Super,
    /// Bulls and Cows: 4 stones, 10 colours, 10 rows, no repeats.
    Bulls,
    /// Any board.
    Custom(Board),
}

/// Why some text is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseLevelError {
    /// No level has this name.
    Unknown(String),
    /// It names a custom board that cannot be.
    Board(BoardError),
}

impl From<BoardError> for ParseLevelError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl Level {
    /// Every level but the custom ones.
    pub const PRESETS: &[Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Extreme, Self::Super, Self::Bulls];

    /// Its board.
    pub fn board(self) -> Board {
        match self {
            Self::Easy => Board::preset(4, 6, 12, Repeats::Allowed),
            Self::Medium => Board::preset(4, 6, 10, Repeats::Allowed),
            Self::Hard => Board::preset(5, 6, 10, Repeats::Allowed),
            Self::Extreme => Board::preset(5, 6, 8, Repeats::Allowed),
            Self::Super => Board::preset(5, 8, 12, Repeats::Allowed),
            Self::Bulls => Board::preset(4, 10, 10, Repeats::Forbidden),
            Self::Custom(board) => board,
        }
    }

    /// The same in every language: deal codes and the command line hold it.
    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Extreme => "extreme",
            Self::Super => "super",
            Self::Bulls => "bulls",
            Self::Custom(_) => "custom",
        }
    }
}

/// The preset with this board if there is one, else a custom level.
impl From<Board> for Level {
    fn from(board: Board) -> Self {
        Self::PRESETS.iter().copied().find(|level| level.board() == board).unwrap_or(Self::Custom(board))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Custom(board) = self else { return f.pad(self.name()) };
        let repeats = if board.repeats() == Repeats::Forbidden { "-norepeats" } else { "" };
        f.pad(&format!("custom-{}x{}x{}{repeats}", board.stones(), board.colours(), board.rows()))
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let unknown = || ParseLevelError::Unknown(excerpt(text, 40));
        let word = text.trim().to_ascii_lowercase();
        let Some(custom) = word.strip_prefix("custom-") else {
            return Self::PRESETS.iter().copied().find(|level| level.name() == word).ok_or_else(unknown);
        };
        let (size, repeats) = match custom.strip_suffix("-norepeats") {
            Some(size) => (size, Repeats::Forbidden),
            None => (custom, Repeats::Allowed),
        };
        match size.splitn(3, 'x').map(str::parse).collect::<Result<Vec<usize>, _>>().as_deref() {
            Ok(&[stones, colours, rows]) => Ok(Self::Custom(Board::new(stones, colours, rows, repeats)?)),
            _ => Err(unknown()),
        }
    }
}
