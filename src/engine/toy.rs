//! The smallest game that exercises the engine: guess a digit.

use serde::{Deserialize, Serialize};

use super::{Activity, Deal, DealNumber, Game, History, Status};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Toy {
    secret: u8,
    guesses: u32,
    status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Move {
    Guess(u8),
    Wait,
    GiveUp,
}

#[derive(Debug, thiserror::Error)]
#[error("That is not a digit.")]
pub(crate) struct NotADigit;

impl Game for Toy {
    const ACTIVITY: Activity = Activity::Mastermind;
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = u8;
    type Move = Move;
    type Error = NotADigit;

    fn start(&secret: &u8) -> Result<Self, NotADigit> {
        (secret < 10).then_some(Self { secret, guesses: 0, status: Status::Playing }).ok_or(NotADigit)
    }

    fn play(&self, mv: &Move) -> Result<Self, NotADigit> {
        let status = match *mv {
            Move::Guess(10..) => return Err(NotADigit),
            Move::Guess(digit) if digit == self.secret => Status::Won,
            Move::Guess(_) | Move::Wait => Status::Playing,
            Move::GiveUp => Status::Lost,
        };
        Ok(Self { status, guesses: self.guesses + u32::from(matches!(mv, Move::Guess(_))), ..*self })
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u32 {
        self.guesses
    }

    fn reveals(&self, mv: &Move) -> bool {
        *mv != Move::Wait
    }
}

/// A game whose secret is 7, after `moves`.
pub(crate) fn toy(moves: &[Move]) -> History<Toy> {
    let mut history = History::new(7, Deal::chosen(DealNumber(1))).unwrap();
    moves.iter().for_each(|&mv| history.play(mv).unwrap());
    history
}
