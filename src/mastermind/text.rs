//! The game and its refusals in words.

use std::fmt;

use fluent_bundle::FluentValue;

use super::{
    Board, BoardError, Code, Colour, Contradiction, Mastermind, Misfit, Move, ParseCodeError,
    ParseLevelError, ParseReplyError, Remaining, Repeats, Reply, Row, RuleError,
};
use crate::engine::text::printable;
use crate::engine::{Game, Status, TextGame};
use crate::words::{Argument, all_of, phrase, series, words};

impl TextGame for Mastermind {
    fn situation(&self) -> String {
        let board = self.board();
        let played = self.rows().len();
        let Some(secret) = self.secret() else {
            return match self.clues().rows_left() {
                1 => words!("mastermind-last-guess", row = played + 1, rows = board.rows()),
                _ => words!(
                    "mastermind-choose-stones",
                    row = played + 1,
                    rows = board.rows(),
                    stones = board.stones()
                ),
            };
        };
        match self.status() {
            Status::Won => words!("mastermind-won", guesses = played, secret),
            _ if self.gave_up() => words!("mastermind-lost-by-giving-up", secret),
            _ => words!("mastermind-lost-out-of-rows", secret),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        match (mv, after.rows().last()) {
            (Move::Guess(_), Some(row)) => row.told(after.rows().len()),
            _ => words!("mastermind-gave-up"),
        }
    }

    fn spoiler_free(&self) -> String {
        let board = self.board();
        let score = match self.status() {
            Status::Lost => words!("mastermind-shared-loss", rows = board.rows()),
            _ => words!("mastermind-shared-score", used = self.rows().len(), rows = board.rows()),
        };
        let pegs = self.rows().iter().map(|Row { reply, .. }| {
            let blanks = board.stones() - reply.hints();
            "🔴".repeat(reply.exact.into()) + &"⚪".repeat(reply.misplaced.into()) + &"⚫".repeat(blanks)
        });
        [score].into_iter().chain(pegs).collect::<Vec<_>>().join("\n")
    }
}

impl Row {
    /// "Row 1: RRGG, 1 exact, 0 misplaced."
    pub(super) fn told(self, number: usize) -> String {
        let Reply { exact, misplaced } = self.reply;
        words!("mastermind-row-answered", row = number, guess = self.guess, exact, misplaced)
    }
}

impl Argument for Code {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for Reply {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Colour {
    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Red => phrase!("mastermind-red"),
            Self::Green => phrase!("mastermind-green"),
            Self::Blue => phrase!("mastermind-blue"),
            Self::Yellow => phrase!("mastermind-yellow"),
            Self::White => phrase!("mastermind-white"),
            Self::Purple => phrase!("mastermind-purple"),
            Self::Orange => phrase!("mastermind-orange"),
            Self::Cyan => phrase!("mastermind-cyan"),
            Self::Black => phrase!("mastermind-black"),
            Self::Brown => phrase!("mastermind-brown"),
        }
    }

    /// What a message chooses its words by.
    pub(super) fn key(self) -> &'static str {
        ["red", "green", "blue", "yellow", "white", "purple", "orange", "cyan", "black", "brown"]
            [self.index()]
    }

    /// Its name as a label, or at the start of a sentence.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Red => phrase!("mastermind-red-title"),
            Self::Green => phrase!("mastermind-green-title"),
            Self::Blue => phrase!("mastermind-blue-title"),
            Self::Yellow => phrase!("mastermind-yellow-title"),
            Self::White => phrase!("mastermind-white-title"),
            Self::Purple => phrase!("mastermind-purple-title"),
            Self::Orange => phrase!("mastermind-orange-title"),
            Self::Cyan => phrase!("mastermind-cyan-title"),
            Self::Black => phrase!("mastermind-black-title"),
            Self::Brown => phrase!("mastermind-brown-title"),
        }
    }
}

/// "red, green or blue" after a negation, where many languages have a word of their own for "or".
pub(super) fn none_of(colours: impl IntoIterator<Item = Colour>) -> String {
    match &Vec::from_iter(colours)[..] {
        [others @ .., last] if !others.is_empty() => {
            words!("mastermind-list-nor", others = series(others), last = last.name())
        }
        alone => series(alone),
    }
}

impl Board {
    /// "R, G, B and Y".
    pub(super) fn letters(self) -> String {
        all_of(self.palette().iter().map(|colour| colour.letter()))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Prints as `4 stones, 6 colours, 10 rows`, with `, no repeats` where they are forbidden.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stones = self.stones();
        let colours = self.colours();
        let rows = self.rows();
        f.write_str(&match self.repeats() {
            Repeats::Allowed => words!("mastermind-board-size", stones, colours, rows),
            Repeats::Forbidden => words!("mastermind-board-size-no-repeats", stones, colours, rows),
        })
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words!("mastermind-reply", exact = self.exact, misplaced = self.misplaced))
    }
}

impl fmt::Display for Remaining {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match &self.few[..] {
            [] => words!("mastermind-codes-remain", count = self.count),
            few => words!("mastermind-these-codes-remain", count = self.count, codes = all_of(few)),
        })
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { index, row, instead } = self;
        f.write_str(&words!(
            "mastermind-contradicts-row",
            row = index + 1,
            earlier = row.guess,
            red = instead.exact,
            white = instead.misplaced,
            given_red = row.reply.exact,
            given_white = row.reply.misplaced,
        ))
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Stones(stones) => words!("mastermind-stones-out-of-range", stones),
            Self::Colours(colours) => words!("mastermind-colours-out-of-range", colours),
            Self::Rows(rows) => words!("mastermind-rows-out-of-range", rows),
            Self::TooFewColours(stones) => words!("mastermind-too-few-colours", stones),
        })
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Length { found, wanted } => words!("mastermind-wrong-length", found, wanted),
            Self::Colour { colour, board } => {
                words!("mastermind-colour-not-in-game", colour = colour.title(), letters = board.letters())
            }
            Self::Repeat(colour) => words!("mastermind-colour-repeated", colour = colour.title()),
        })
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Misfit(misfit) => misfit.fmt(f),
            Self::Over => f.write_str(phrase!("mastermind-game-over")),
        }
    }
}

impl fmt::Display for ParseCodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => words!("mastermind-code-empty"),
            Self::NotAColour(typed) => {
                words!("mastermind-not-a-colour", typed = printable(&typed.to_string()))
            }
            Self::TooLong => words!("mastermind-code-too-long"),
        })
    }
}

impl fmt::Display for ParseReplyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(phrase!("mastermind-not-a-reply"))
    }
}

impl fmt::Display for ParseLevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(typed) => f.write_str(&words!("mastermind-no-such-level", typed)),
            Self::Board(error) => error.fmt(f),
        }
    }
}
