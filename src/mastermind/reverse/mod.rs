//! The reverse game: the player thinks of a code, and the computer breaks it.

mod console;
mod game;
pub(crate) mod mode;
mod save;

pub(crate) use game::{Breaking, Step};

use super::{Board, Clues, Code, Misfit, Reply, Row, coach};
use crate::engine::Cancel;
use crate::words::{all_of, words};

/// The most guesses in a game. The computer needs about ten at worst, unless answers keep changing.
const GUESS_LIMIT: usize = 40;

/// A game in which the computer guesses and the player answers. The computer goes on until it has
/// the code, however few rows the board has.
///
/// While the [turn](Self::turn) is [`Turn::Thinking`], hand the result of [`think`](Self::think)
/// to [`ask`](Self::ask).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reverse {
    clues: Clues,
    turn: Turn,
}

/// What a reverse game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The computer's next guess.
    Thinking,
    /// The player's answer to this guess.
    Asking(Code),
    /// A correction: no code fits all the rows with these indexes (from 0, in order), yet some code
    /// fits them with any one left out.
    Conflict(Vec<usize>),
    /// Nothing: this is the code.
    Solved(Code),
}

/// Why an answer or a guess is refused in the reverse game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnswerError {
    /// There are more hints than stones.
    #[error("{}", words!("reverse-too-many-hints", stones = *.0))]
    TooManyHints(usize),
    /// All the stones but one are exact, and that one is misplaced.
    #[error("{}", words!("reverse-nowhere-to-go"))]
    NowhereToGo,
    /// No code on the board answers this guess so.
    #[error("{}", words!("reverse-no-such-code", guess = .0.guess.to_string()))]
    NoSuchCode(Row),
    /// No row has this index.
    #[error("{}", words!("reverse-no-such-row", number = .0.saturating_add(1)))]
    NoSuchRow(usize),
    /// The game is waiting for something else.
    #[error("{}", words!("reverse-out-of-turn"))]
    OutOfTurn,
    /// The game has gone on too long.
    #[error("{}", words!("reverse-too-many-guesses", limit = GUESS_LIMIT))]
    TooManyGuesses,
    /// The guess does not belong on this board.
    #[error(transparent)]
    Misfit(#[from] Misfit),
}

impl Reverse {
    /// A game before the computer's first guess.
    pub fn new(board: Board) -> Self {
        Self { clues: Clues::new(board), turn: Turn::Thinking }
    }

    /// The board and the answered guesses.
    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    /// What the game is waiting for.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// The computer's next guess, by [`coach::Strategy::Best`]. This may be slow.
    /// `None` if cancelled, or if it is not the computer's turn.
    pub fn think(&self, cancel: &Cancel) -> Option<Code> {
        (self.turn == Turn::Thinking).then(|| coach::best_guess(&self.clues, cancel))?
    }

    /// Puts the computer's guess to the player.
    pub fn ask(&mut self, guess: Code) -> Result<(), AnswerError> {
        if self.turn != Turn::Thinking {
            return Err(AnswerError::OutOfTurn);
        }
        if self.clues.rows().len() >= GUESS_LIMIT {
            return Err(AnswerError::TooManyGuesses);
        }
        self.clues.board().check(guess)?;
        self.turn = Turn::Asking(guess);
        Ok(())
    }

    /// Answers the open guess. A reply that no code could give to it is refused; one that only
    /// disagrees with earlier answers is taken, and leads to [`Turn::Conflict`].
    pub fn answer(&mut self, reply: Reply) -> Result<(), AnswerError> {
        let Turn::Asking(guess) = self.turn else { return Err(AnswerError::OutOfTurn) };
        let row = self.possible(Row { guess, reply })?;
        self.settle(self.clues.with(row)?);
        Ok(())
    }

    /// Changes the answer to the guess at `index` (from 0), and keeps the other answers.
    pub fn correct(&mut self, index: usize, reply: Reply) -> Result<(), AnswerError> {
        let board = self.clues.board();
        let mut rows = self.clues.rows().to_vec();
        let row = rows.get_mut(index).ok_or(AnswerError::NoSuchRow(index))?;
        *row = self.possible(Row { guess: row.guess, reply })?;
        if reply == board.winning_reply() {
            rows.truncate(index + 1);
        }
        self.settle(Clues::of(board, rows));
        Ok(())
    }

    /// Takes back the last answer, if there is one, and asks its guess again.
    pub fn undo(&mut self) -> bool {
        let Some((last, earlier)) = self.clues.rows().split_last() else { return false };
        let (guess, earlier) = (last.guess, Clues::of(self.clues.board(), earlier.iter().copied()));
        self.settle(earlier);
        if self.turn == Turn::Thinking {
            self.turn = Turn::Asking(guess);
        }
        true
    }

    /// What is going on, in a sentence: `Guess 1: RRGB`, `Solved in 4 guesses...`, or which answers
    /// conflict.
    pub fn situation(&self) -> String {
        let rows = self.clues.rows();
        match &self.turn {
            Turn::Thinking => words!("reverse-thinking"),
            Turn::Asking(guess) => {
                words!("reverse-guess", number = rows.len() + 1, guess)
            }
            Turn::Solved(code) => words!("reverse-solved", guesses = rows.len(), code),
            Turn::Conflict(indexes) => {
                let named = indexes.iter().filter_map(|&at| {
                    let Row { guess, reply } = rows.get(at)?;
                    Some(words!("reverse-answer", number = at + 1, guess, reply))
                });
                words!("reverse-conflict", answers = all_of(named))
            }
        }
    }

    fn possible(&self, row: Row) -> Result<Row, AnswerError> {
        let board = self.clues.board();
        if row.reply.hints() > board.stones() {
            Err(AnswerError::TooManyHints(board.stones()))
        } else if !Reply::all(board.stones()).any(|reply| reply == row.reply) {
            Err(AnswerError::NowhereToGo)
        } else if !Clues::of(board, [row]).is_consistent() {
            Err(AnswerError::NoSuchCode(row))
        } else {
            Ok(row)
        }
    }

    fn settle(&mut self, clues: Clues) {
        self.turn = match clues.rows().last() {
            _ if !clues.is_consistent() => Turn::Conflict(conflict(&clues)),
            Some(last) if clues.is_solved() => Turn::Solved(last.guess),
            _ => Turn::Thinking,
        };
        self.clues = clues;
    }
}

/// Leaves out each row in turn, for good if the rest still conflict.
fn conflict(clues: &Clues) -> Vec<usize> {
    let mut kept: Vec<usize> = (0..clues.rows().len()).collect();
    for spared in 0..clues.rows().len() {
        let others = kept.iter().filter(|&&at| at != spared).map(|&at| clues.rows()[at]);
        if !Clues::of(clues.board(), others).is_consistent() {
            kept.retain(|&at| at != spared);
        }
    }
    kept
}
