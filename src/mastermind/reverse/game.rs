//! The reverse game as a list of moves, the computer's among them.

use serde::{Deserialize, Serialize};

use super::{AnswerError, Reverse, Turn};
use crate::engine::{Activity, DealNumber, Dealt, Game, Status, TextGame};
use crate::mastermind::{Board, Code, Level, Mastermind, Reply};
use crate::words::words;

/// A position. The game is won when the computer has the code, and lost if the player stops it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Breaking {
    reverse: Reverse,
    is_stopped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Step {
    /// The computer's guess. With it on record, a better strategy breaks no save.
    Ask(Code),
    /// The exact stones, then the misplaced.
    Answer(u8, u8),
    /// The index of a guess, and its right answer.
    Correct(usize, u8, u8),
    GiveUp,
}

impl Breaking {
    pub(crate) fn reverse(&self) -> &Reverse {
        &self.reverse
    }
}

impl Game for Breaking {
    const ACTIVITY: Activity = Activity::Mastermind;
    const MODE: &'static str = "reverse";
    const GIVE_UP: Step = Step::GiveUp;
    type Setup = Board;
    type Move = Step;
    type Error = AnswerError;

    fn start(board: &Board) -> Result<Self, AnswerError> {
        Ok(Self { reverse: Reverse::new(*board), is_stopped: false })
    }

    fn play(&self, step: &Step) -> Result<Self, AnswerError> {
        let mut next = self.clone();
        let reverse = &mut next.reverse;
        match *step {
            _ if self.is_stopped => return Err(AnswerError::OutOfTurn),
            Step::Ask(guess) => {
                // Format 1 kept only the answers as corrected, so rows may follow a conflict.
                if matches!(reverse.turn, Turn::Conflict(_)) {
                    reverse.turn = Turn::Thinking;
                }
                reverse.ask(guess)?;
            }
            Step::Answer(exact, misplaced) => reverse.answer(Reply { exact, misplaced })?,
            Step::Correct(index, exact, misplaced) => reverse.correct(index, Reply { exact, misplaced })?,
            Step::GiveUp if self.status().is_over() => return Err(AnswerError::OutOfTurn),
            Step::GiveUp => next.is_stopped = true,
        }
        Ok(next)
    }

    fn status(&self) -> Status {
        match self.reverse.turn {
            _ if self.is_stopped => Status::Lost,
            Turn::Solved(_) => Status::Won,
            _ => Status::Playing,
        }
    }

    fn score(&self) -> u32 {
        self.reverse.clues.rows().len() as u32
    }

    fn reveals(&self, _: &Step) -> bool {
        false
    }
}

impl Dealt for Breaking {
    type Level = Level;

    fn levels() -> Vec<Level> {
        Mastermind::levels()
    }

    fn deal(level: &Level, _: DealNumber) -> Board {
        level.board()
    }

    fn level(&self) -> Level {
        self.reverse.clues.board().into()
    }
}

impl TextGame for Breaking {
    fn situation(&self) -> String {
        if self.is_stopped { words!("reverse-stopped") } else { self.reverse.situation() }
    }

    fn narrate(&self, step: &Step, after: &Self) -> String {
        match *step {
            Step::Ask(_) => after.situation(),
            Step::Answer(exact, misplaced) | Step::Correct(_, exact, misplaced) => {
                words!("reverse-answered", reply = Reply { exact, misplaced })
            }
            Step::GiveUp => words!("reverse-gave-up"),
        }
    }

    fn spoiler_free(&self) -> String {
        match self.status() {
            Status::Won => words!("reverse-share-solved", guesses = self.score()),
            _ => words!("reverse-share-stopped"),
        }
    }
}
