//! A whole quiz: whose turn it is, and the score.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::deal::Setup;
use super::round::MOST_POINTS;
use super::{NAMES, PLAYERS, Quizzing, Round, player};
use crate::engine::{Activity, DealNumber, Dealt, Game, Status};
use crate::guessmaster::{GuessMaster, Level, When};
use crate::words::{phrase, words};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Move {
    Guess(When),
    /// Ends the name with the guesses made so far.
    Reveal,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum QuizError {
    #[error("{}", phrase!("guessmaster-outside-range"))]
    OutsideRange,
    #[error("{}", phrase!("quiz-too-few-names"))]
    Names,
    #[error("{}", words!("quiz-players-wrong", least = PLAYERS.start(), most = PLAYERS.end(), limit = super::party::NAME_LIMIT))]
    Players,
    #[error("{}", phrase!("guessmaster-guess-year-out-of-range"))]
    NoSuchDate,
    #[error("{}", phrase!("quiz-over"))]
    Over,
}

/// It is won by being played to the end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Quiz {
    setup: Arc<Setup>,
    rounds: Vec<Round>,
    gave_up: bool,
}

impl Quiz {
    pub(super) fn of(setup: &Setup) -> Result<Self, QuizError> {
        let (count, seats) = (setup.questions.len(), setup.players.len().max(1));
        if count == 0 || count > NAMES * seats || count % seats != 0 {
            return Err(QuizError::Names);
        }
        if setup.questions.iter().any(|question| !question.range.contains(question.entity.born())) {
            return Err(QuizError::OutsideRange);
        }
        let rounds = setup
            .questions
            .iter()
            .map(|question| Round::new(question.entity.clone(), question.range))
            .collect();
        Ok(Self { setup: Arc::new(setup.clone()), rounds, gave_up: false })
    }

    /// Every name, those to come included.
    pub(crate) fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The names that are done. They come first.
    pub(crate) fn done(&self) -> &[Round] {
        &self.rounds[..self.rounds.partition_point(Round::is_done)]
    }

    /// The name being asked for, unless all are done.
    pub(crate) fn current(&self) -> Option<&Round> {
        self.rounds.get(self.done().len())
    }

    /// Empty for one player alone.
    pub(crate) fn players(&self) -> &[String] {
        &self.setup.players
    }

    fn seats(&self) -> usize {
        self.players().len().max(1)
    }

    /// Which player gets the name of this index, from 0.
    pub(crate) fn seat_at(&self, index: usize) -> usize {
        index % self.seats()
    }

    /// What that player is called, if there are several.
    pub(crate) fn player_at(&self, index: usize) -> Option<String> {
        self.players().get(self.seat_at(index)).map(|name| player::shown(name))
    }

    /// Which of its player's names the one of this index is, from 1, and how many each has.
    pub(crate) fn place(&self, index: usize) -> (usize, usize) {
        (index / self.seats() + 1, self.rounds.len() / self.seats())
    }

    /// The points of the player in this seat, from 0.
    pub(crate) fn points_of(&self, seat: usize) -> u32 {
        self.rounds.iter().skip(seat).step_by(self.seats()).map(Round::points).sum()
    }

    /// What one player can score.
    pub(crate) fn most_points(&self) -> u32 {
        MOST_POINTS * self.place(0).1 as u32
    }
}

impl Quizzing for Quiz {
    fn quiz(&self) -> &Self {
        self
    }
}

impl Game for Quiz {
    const ACTIVITY: Activity = Activity::GuessMaster;
    const MODE: &'static str = "quiz";
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Setup;
    type Move = Move;
    type Error = QuizError;

    fn start(setup: &Setup) -> Result<Self, QuizError> {
        if setup.players.is_empty() { Self::of(setup) } else { Err(QuizError::Players) }
    }

    fn play(&self, mv: &Move) -> Result<Self, QuizError> {
        let mut next = self.clone();
        let round =
            next.rounds.get_mut(self.done().len()).filter(|_| !self.gave_up).ok_or(QuizError::Over)?;
        match *mv {
            Move::Guess(when) => round.guess(when).ok_or(QuizError::NoSuchDate)?,
            Move::Reveal => round.end(),
            Move::GiveUp => {
                round.end();
                next.gave_up = true;
            }
        }
        Ok(next)
    }

    fn status(&self) -> Status {
        match self.current() {
            _ if self.gave_up => Status::Lost,
            Some(_) => Status::Playing,
            None => Status::Won,
        }
    }

    fn score(&self) -> u32 {
        self.rounds.iter().map(Round::points).sum()
    }

    fn reveals(&self, _: &Move) -> bool {
        true
    }
}

impl Dealt for Quiz {
    type Level = Level;

    fn levels() -> Vec<Level> {
        GuessMaster::levels()
    }

    fn deal(level: &Level, number: DealNumber) -> Setup {
        Setup::dealt(level, &[], number)
    }

    fn level(&self) -> Level {
        self.setup.level.clone()
    }
}
