//! The game in words.

use super::{Mastermind, Move, Row};
use crate::engine::text::{TextGame, counted};
use crate::engine::{Game, Status};

impl TextGame for Mastermind {
    fn situation(&self) -> String {
        let (board, played) = (self.board(), self.rows().len());
        let Some(secret) = self.secret() else {
            return match self.clues().rows_left() {
                1 => format!("Row {} of {}: your last guess.", played + 1, board.rows()),
                _ => format!("Row {} of {}: choose {} stones.", played + 1, board.rows(), board.stones()),
            };
        };
        let ending = match self.status() {
            Status::Won => format!("You won in {}.", counted(played, "guess", "guesses")),
            _ if self.gave_up() => "You lost: you gave up.".to_owned(),
            _ => "You lost: the rows ran out.".to_owned(),
        };
        format!("{ending} The code was {secret}.")
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        match (mv, after.rows().last()) {
            (Move::Guess(_), Some(Row { guess, reply })) => {
                format!("Row {}: {guess}, {reply}.", after.rows().len())
            }
            _ => "You gave up.".to_owned(),
        }
    }

    fn spoiler_free(&self) -> String {
        let board = self.board();
        let used = if self.status() == Status::Lost { "X".to_owned() } else { self.rows().len().to_string() };
        let pegs = self.rows().iter().map(|Row { reply, .. }| {
            let blanks = board.stones() - reply.hints();
            "🔴".repeat(reply.exact.into()) + &"⚪".repeat(reply.misplaced.into()) + &"⚫".repeat(blanks)
        });
        [format!("{used}/{}", board.rows())].into_iter().chain(pegs).collect::<Vec<_>>().join("\n")
    }
}
