//! The save of a reverse game as a bare position, which is format 1. It holds no secret: that is in the
//! player's head.

use serde::{Deserialize, Serialize};

use super::{AnswerError, Breaking, GUESS_LIMIT, Reverse, Turn};
use crate::engine::save::Heading;
use crate::engine::{Activity, History, LoadError, Mode, document};
use crate::mastermind::{Board, Clues, Code, Reply, Row};
use crate::words::words;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    version: u32,
    activity: Activity,
    reverse: Stored,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    board: Board,
    /// Each guess, then its exact and its misplaced stones.
    rows: Vec<(Code, u8, u8)>,
    asking: Option<Code>,
}

impl Reverse {
    /// The text of a save.
    pub fn to_save(&self) -> String {
        let rows = self.clues.rows().iter().map(|row| (row.guess, row.reply.exact, row.reply.misplaced));
        let asking = if let Turn::Asking(guess) = self.turn { Some(guess) } else { None };
        let reverse = Stored { board: self.clues.board(), rows: rows.collect(), asking };
        document::write(&Save { version: VERSION, activity: Activity::Mastermind, reverse })
    }

    /// Whether `text` is meant as the save of a reverse game, rather than of an ordinary one.
    pub fn is_save(text: &str) -> bool {
        Heading::read(text).and_then(|heading| heading.expect(Breaking::ID)).is_ok()
    }

    /// The game in the text of a save. Its answers may conflict.
    pub fn from_save(text: &str) -> Result<Self, LoadError> {
        if Heading::read(text)?.expect(Breaking::ID)?.version > VERSION {
            return Ok(History::<Breaking>::from_save(text)?.game().reverse().clone());
        }
        let Save { reverse: Stored { board, rows, asking }, .. } = document::read(text, VERSION)?;
        let illegal = |number: usize, error: AnswerError| {
            LoadError::Illegal(words!("reverse-illegal-guess", number, reason = error.to_string()))
        };
        let mut game = Self::new(board);
        for (number, (guess, exact, misplaced)) in (1..).zip(rows) {
            let row = Row { guess, reply: Reply { exact, misplaced } };
            game.clues = game.extended(row).map_err(|error| illegal(number, error))?;
        }
        game.settle(game.clues.clone());
        // Mending an answer by hand may leave the open guess with nothing to ask.
        if let Some(guess) = asking.filter(|_| game.turn == Turn::Thinking) {
            game.ask(guess).map_err(|error| illegal(game.clues.rows().len() + 1, error))?;
        }
        Ok(game)
    }

    fn extended(&self, row: Row) -> Result<Clues, AnswerError> {
        if self.clues.is_solved() {
            return Err(AnswerError::OutOfTurn);
        }
        if self.clues.rows().len() >= GUESS_LIMIT {
            return Err(AnswerError::TooManyGuesses);
        }
        let clues = self.clues.with(row)?;
        self.possible(row).and(Ok(clues))
    }
}
