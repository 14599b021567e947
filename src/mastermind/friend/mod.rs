//! One player sets the code and another finds it: at this screen, or from a deal code.

mod console;
pub(crate) mod mode;

use serde::{Deserialize, Serialize};

use super::{Board, Clues, Code, Level, Mastermind, RuleError, Setup};
use crate::engine::deal_code::DealCode;
use crate::engine::{Activity, Cancel, DealNumber, Dealt, Game, Status, TextGame};
use crate::words::{phrase, words};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Move {
    /// The first is the code, and the others are guesses.
    Row(Code),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Challenge {
    /// With no rows.
    Setting(Clues),
    /// Given up before there was a code.
    Dropped(Clues),
    Guessing(Mastermind),
}

impl Challenge {
    pub(crate) fn clues(&self) -> &Clues {
        match self {
            Self::Setting(clues) | Self::Dropped(clues) => clues,
            Self::Guessing(game) => game.clues(),
        }
    }

    pub(crate) fn game(&self) -> Option<&Mastermind> {
        if let Self::Guessing(game) = self { Some(game) } else { None }
    }
}

/// The code of an ordinary deal whose secret is `secret`, so that any Parlour can play it. The search
/// starts from `first`, and takes as many tries as the board has codes, on average.
pub(crate) fn deal_code(board: Board, secret: Code, first: u32, cancel: &Cancel) -> Option<DealCode> {
    /// Past the numbers of the daily deals, which a friend may have played.
    const LEAST: u64 = 100_000_000;
    board.check(secret).ok()?;
    let level = Level::from(board);
    let mut numbers =
        (LEAST + u64::from(first) % (8 * LEAST)..).map(DealNumber).take_while(|_| !cancel.is_cancelled());
    let number = numbers.find(|number| Mastermind::deal(&level, *number).secret == secret)?;
    Some(DealCode {
        activity: Activity::Mastermind,
        mode: Mastermind::MODE.to_owned(),
        level: level.to_string(),
        number,
    })
}

impl Game for Challenge {
    const ACTIVITY: Activity = Activity::Mastermind;
    const MODE: &'static str = "friend";
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Board;
    type Move = Move;
    type Error = RuleError;

    fn start(&board: &Board) -> Result<Self, RuleError> {
        Ok(Self::Setting(Clues::new(board)))
    }

    fn play(&self, mv: &Move) -> Result<Self, RuleError> {
        match (self, *mv) {
            (Self::Setting(clues), Move::Row(secret)) => {
                Mastermind::start(&Setup { board: clues.board(), secret }).map(Self::Guessing)
            }
            (Self::Setting(clues), Move::GiveUp) => Ok(Self::Dropped(clues.clone())),
            (Self::Dropped(_), _) => Err(RuleError::Over),
            (Self::Guessing(game), Move::Row(guess)) => {
                game.play(&super::Move::Guess(guess)).map(Self::Guessing)
            }
            (Self::Guessing(game), Move::GiveUp) => game.play(&super::Move::GiveUp).map(Self::Guessing),
        }
    }

    fn status(&self) -> Status {
        match self {
            Self::Setting(_) => Status::Playing,
            Self::Dropped(_) => Status::Lost,
            Self::Guessing(game) => game.status(),
        }
    }

    fn score(&self) -> u32 {
        self.clues().rows().len() as u32
    }

    fn reveals(&self, _: &Move) -> bool {
        true
    }
}

impl Dealt for Challenge {
    type Level = Level;

    fn levels() -> Vec<Level> {
        Mastermind::levels()
    }

    fn deal(level: &Level, _: DealNumber) -> Board {
        level.board()
    }

    fn level(&self) -> Level {
        self.clues().board().into()
    }
}

impl TextGame for Challenge {
    fn situation(&self) -> String {
        match self {
            Self::Setting(_) => words!("friend-setting"),
            Self::Dropped(_) => words!("friend-dropped"),
            Self::Guessing(game) => game.situation(),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        match (self.game().zip(after.game()), *mv) {
            (Some((before, after)), Move::Row(guess)) => before.narrate(&super::Move::Guess(guess), after),
            (Some((before, after)), Move::GiveUp) => before.narrate(&super::Move::GiveUp, after),
            (None, Move::Row(_)) => words!("friend-hidden"),
            (None, Move::GiveUp) => String::new(),
        }
    }

    fn spoiler_free(&self) -> String {
        self.game().map_or_else(|| phrase!("friend-dropped").to_owned(), Mastermind::spoiler_free)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_is_never_told_until_it_is_found() {
        let (secret, start) = ("RRPW".parse().unwrap(), Challenge::start(&Level::Medium.board()).unwrap());
        let hidden = start.play(&Move::Row(secret)).unwrap();
        assert!(
            !format!("{} {}", start.narrate(&Move::Row(secret), &hidden), hidden.situation())
                .contains("RRPW")
        );
        assert_eq!((hidden.score(), hidden.game().unwrap().secret()), (0, None));
        assert_eq!(hidden.play(&Move::Row(secret)).unwrap().status(), Status::Won);
    }

    #[test]
    fn a_deal_code_deals_the_code_that_was_set_and_differs_each_time() {
        for (level, secret) in [(Level::Medium, "RRPW"), (Level::Super, "12788"), (Level::Bulls, "1234")] {
            let secret = secret.parse().unwrap();
            let codes =
                [1, 5_000_000].map(|first| deal_code(level.board(), secret, first, &Cancel::new()).unwrap());
            assert_ne!(codes[0], codes[1]);
            let DealCode { level, number, .. } = codes[0].to_string().parse().unwrap();
            assert_eq!(Mastermind::deal(&level.parse().unwrap(), number).secret, secret);
        }
        assert_eq!(deal_code(Level::Bulls.board(), "1123".parse().unwrap(), 1, &Cancel::new()), None);
    }
}
