//! Mastermind in a terminal.

use anstyle::{Ansi256Color, AnsiColor, Style};

use super::{Board, Code, Colour, Contradiction, Mastermind, Move, ParseCodeError, Row};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::text::excerpt;
use crate::engine::{Game, TextGame};
use crate::words::{phrase, series, words};

/// Each colour's background and ink, from the 256 that every terminal has.
const STONES: [(u8, u8); 10] = [
    (160, 231),
    (42, 16),
    (27, 231),
    (226, 16),
    (231, 16),
    (91, 231),
    (208, 16),
    (117, 16),
    (234, 231),
    (95, 231),
];

#[derive(Default)]
pub(crate) struct MastermindConsole {
    /// The coach's last guess, for which the player is not to be scolded.
    advised: Option<Move>,
}

impl Console for MastermindConsole {
    type Game = Mastermind;

    fn rules() -> &'static str {
        phrase!("mastermind-console-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        vec![
            ("RGBY, r g b y, 1234", phrase!("mastermind-command-guess")),
            ("remaining", phrase!("mastermind-command-remaining")),
        ]
    }

    fn read(&mut self, line: &str, game: &Mastermind) -> Result<Intent<Move>, String> {
        if line.eq_ignore_ascii_case("remaining") {
            return Ok(Intent::Say(remaining(game)));
        }
        read_code(line).map(|guess| Intent::Play(Move::Guess(guess)))
    }

    fn show(&self, game: &Mastermind, look: Look) -> String {
        let rows = (1..).zip(game.rows()).map(|(number, row)| row_line(number, row, look));
        let next = (!game.status().is_over()).then(|| game.situation());
        std::iter::once(board_line(game.board(), look)).chain(rows).chain(next).collect::<Vec<_>>().join("\n")
    }

    fn advised(&mut self, mv: &Move) {
        self.advised = Some(*mv);
    }

    fn played(&mut self, before: &Mastermind, mv: &Move, after: &Mastermind, look: Look) -> String {
        let (Move::Guess(guess), Some(row)) = (mv, after.rows().last()) else {
            return before.narrate(mv, after);
        };
        let line = row_line(after.rows().len(), row, look);
        let is_advised = self.advised.take() == Some(*mv);
        match before.clues().contradiction(*guess).filter(|_| !is_advised) {
            Some(Contradiction { index, .. }) => {
                format!("{line}\n{}", words!("mastermind-console-contradicts-row", row = index + 1))
            }
            None => line,
        }
    }
}

/// A word with several letters that are no colours was more likely meant as a command.
pub(super) fn read_code(line: &str) -> Result<Code, String> {
    let strays = line.chars().filter(|&letter| letter.is_alphabetic() && Colour::from_char(letter).is_none());
    if strays.count() > 1 {
        return Err(words!("console-not-a-command", typed = excerpt(line, 24)));
    }
    line.parse().map_err(|error: ParseCodeError| error.to_string())
}

/// The count alone: naming the codes would be a hint.
fn remaining(game: &Mastermind) -> String {
    words!("mastermind-codes-remain", count = game.clues().remaining().count)
}

pub(crate) fn board_line(board: Board, look: Look) -> String {
    words!("mastermind-console-board", board = board.to_string(), stones = key_to_stones(board, look))
}

pub(super) fn key_to_stones(board: Board, look: Look) -> String {
    let key = |&colour: &Colour| {
        words!("mastermind-console-stone", stone = stone(colour, look), colour = colour.name())
    };
    series(board.palette().iter().map(key))
}

pub(crate) fn row_line(number: usize, row: &Row, look: Look) -> String {
    let Row { guess, reply } = *row;
    if look == Look::Plain {
        return row.told(number);
    }
    let red = Style::new().fg_color(Some(AnsiColor::BrightRed.into()));
    let (exact, misplaced) = ("●".repeat(reply.exact.into()), "○".repeat(reply.misplaced.into()));
    let blank = "·".repeat(guess.stones().len().saturating_sub(reply.hints()));
    format!("{number:>3}  {}  {red}{exact}{red:#}{misplaced}{blank}  {reply}", stones(guess, look))
}

pub(crate) fn stones(code: Code, look: Look) -> String {
    let gap = if look == Look::Rich { " " } else { "" };
    code.stones().iter().map(|&colour| stone(colour, look)).collect::<Vec<_>>().join(gap)
}

fn stone(colour: Colour, look: Look) -> String {
    let (fill, ink) = STONES[colour.index()];
    let style = Style::new()
        .bold()
        .bg_color(Some(Ansi256Color(fill).into()))
        .fg_color(Some(Ansi256Color(ink).into()));
    match look {
        Look::Plain => colour.letter().to_string(),
        Look::Rich => format!("{style} {} {style:#}", colour.letter()),
    }
}
