//! The game: guess, be answered, and find the code before the rows run out.

use serde::{Deserialize, Serialize};

use super::{Board, Clues, Code, Level, Misfit, Row};
use crate::engine::{Activity, DealNumber, Dealt, Dice, Game, Status};

/// What is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The size of the game.
    pub board: Board,
    /// The code to find.
    pub secret: Code,
}

/// What the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Move {
    /// Fill the next row and have it answered.
    Guess(Code),
    /// Resign and see the code.
    GiveUp,
}

/// Why a setup or a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The code does not belong on this board.
    Misfit(Misfit),
    /// The game has ended.
    Over,
}

impl From<Misfit> for RuleError {
    fn from(misfit: Misfit) -> Self {
        Self::Misfit(misfit)
    }
}

/// A position in a game of Mastermind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mastermind {
    secret: Code,
    clues: Clues,
    gave_up: bool,
}

impl Mastermind {
    /// The size of the game.
    pub fn board(&self) -> Board {
        self.clues.board()
    }

    /// The answered rows, first to last.
    pub fn rows(&self) -> &[Row] {
        self.clues.rows()
    }

    /// All that the player can see.
    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    /// The code, once the game is over.
    pub fn secret(&self) -> Option<Code> {
        self.status().is_over().then_some(self.secret)
    }

    /// Whether the player resigned.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }
}

impl Game for Mastermind {
    const ACTIVITY: Activity = Activity::Mastermind;
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Setup;
    type Move = Move;
    type Error = RuleError;

    fn start(&Setup { board, secret }: &Setup) -> Result<Self, RuleError> {
        board.check(secret)?;
        Ok(Self { secret, clues: Clues::new(board), gave_up: false })
    }

    fn play(&self, mv: &Move) -> Result<Self, RuleError> {
        match *mv {
            _ if self.status().is_over() => Err(RuleError::Over),
            Move::Guess(guess) => {
                let clues = self.clues.with(Row { guess, reply: self.secret.reply_to(guess) })?;
                Ok(Self { clues, ..*self })
            }
            Move::GiveUp => Ok(Self { gave_up: true, ..self.clone() }),
        }
    }

    fn status(&self) -> Status {
        if self.clues.is_solved() {
            Status::Won
        } else if self.gave_up || self.clues.rows_left() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn score(&self) -> u32 {
        self.rows().len() as u32
    }

    fn reveals(&self, _: &Move) -> bool {
        true
    }
}

impl Dealt for Mastermind {
    type Level = Level;

    fn levels() -> Vec<Level> {
        Level::PRESETS.to_vec()
    }

    fn deal(level: &Level, number: DealNumber) -> Setup {
        let board = level.board();
        // The stream is the board's, so that a custom copy of a preset deals the preset's codes.
        let mut dice = Dice::new(&format!("mastermind/{}", Level::Custom(board)), number.0);
        Setup { board, secret: board.draw(&mut dice) }
    }

    fn level(&self) -> Level {
        self.board().into()
    }
}
