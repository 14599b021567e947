//! The rules: guesses, answers, clues and par.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::span::YEARS;
use super::{Entity, Level, Setup, Span};
use crate::engine::{Activity, DealNumber, Dealt, Game, Status};
use crate::words::{grouped, phrase, words};

/// One thing that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Move {
    /// Names a date.
    Guess(NaiveDate),
    /// Asks for the decade, the year or the month: the first that is not yet known.
    Clue,
    /// Ends the game, and shows the date.
    GiveUp,
}

/// What a guess is told. It prints as the game's three fixed sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The birthday is earlier than the guess.
    Earlier,
    /// The birthday is later than the guess.
    Later,
    /// The guess is the birthday.
    Bingo,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Earlier => phrase!("guessmaster-answer-earlier"),
            Self::Later => phrase!("guessmaster-answer-later"),
            Self::Bingo => phrase!("guessmaster-answer-bingo"),
        })
    }
}

/// How much of the date a clue gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Such as the 1960s.
    Decade,
    /// Such as 1968.
    Year,
    /// Such as March 1968.
    Month,
}

impl Clue {
    /// The decade, year or month that `date` is in.
    pub(super) fn around(self, date: NaiveDate) -> Span {
        let year = date.year();
        match self {
            Self::Decade => Span::years(year / 10 * 10, year / 10 * 10 + 9),
            Self::Year => Span::years(year, year),
            Self::Month => Span::month_of(date),
        }
    }
}

/// A guess or a clue, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// A date was named.
    Guess {
        /// The date.
        date: NaiveDate,
        /// What it was told.
        answer: Answer,
        /// The days that were possible before it.
        before: Span,
        /// The days that it left.
        after: Span,
    },
    /// Part of the date was given away.
    Clue {
        /// Which part.
        clue: Clue,
        /// The days that it left.
        after: Span,
    },
}

/// Why a setup or a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The setup's range does not hold its date.
    #[error("{}", phrase!("guessmaster-outside-range"))]
    OutsideRange,
    /// The game is won or lost.
    #[error("{}", phrase!("guessmaster-game-over"))]
    Over,
    /// Nobody could type the year.
    #[error("{}", phrase!("guessmaster-guess-year-out-of-range"))]
    Year,
    /// Only the day is left to find.
    #[error("{}", phrase!("guessmaster-no-more-clues"))]
    NoClue,
    /// [`GuessMaster::GUESS_LIMIT`] is reached.
    #[error("{}", words!("guessmaster-too-many-guesses", limit = grouped(GuessMaster::GUESS_LIMIT)))]
    TooManyGuesses,
}

/// A position in a game of GuessMaster.
#[derive(Clone, Debug, PartialEq)]
pub struct GuessMaster {
    setup: Arc<Setup>,
    possible: Span,
    turns: Vec<Turn>,
    status: Status,
}

impl GuessMaster {
    /// The most guesses in one game.
    pub const GUESS_LIMIT: u32 = 1_000;

    /// What was dealt.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whose birthday is to be found. Its date is the secret.
    pub fn entity(&self) -> &Entity {
        self.setup.entity()
    }

    /// The days that no answer or clue has ruled out.
    pub fn possible(&self) -> Span {
        self.possible
    }

    /// The guesses and clues so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// What the next clue would give away.
    pub fn next_clue(&self) -> Option<Clue> {
        let is_open = |clue: &Clue| !clue.around(self.possible.first()).contains(self.possible.last());
        [Clue::Decade, Clue::Year, Clue::Month].into_iter().find(is_open).filter(|_| !self.status.is_over())
    }

    /// The guesses that halving needs for this date. It says something about the date, so the
    /// player sees it only at the end.
    pub fn par(&self) -> u32 {
        let (mut possible, mut guesses) = (self.setup.range(), 1);
        while let (Answer::Earlier | Answer::Later, left) = self.answer(possible, possible.middle()) {
            (possible, guesses) = (left, guesses + 1);
        }
        guesses
    }

    /// Guesses made less par, once the game is won: under 0 is better than halving.
    pub fn against_par(&self) -> Option<i64> {
        (self.status == Status::Won).then(|| i64::from(self.score()) - i64::from(self.par()))
    }

    /// The answer to `guess`, and what it leaves of `possible`, which holds the birthday.
    fn answer(&self, possible: Span, guess: NaiveDate) -> (Answer, Span) {
        let (answer, left) = match self.entity().born().cmp(&guess) {
            Ordering::Less => (Answer::Earlier, possible.before(guess)),
            Ordering::Greater => (Answer::Later, possible.after(guess)),
            Ordering::Equal => (Answer::Bingo, None),
        };
        (answer, left.unwrap_or(Span::day(guess)))
    }

    fn after(&self, turn: Turn, possible: Span, status: Status) -> Self {
        Self { setup: Arc::clone(&self.setup), possible, turns: [&self.turns[..], &[turn]].concat(), status }
    }
}

impl Game for GuessMaster {
    const ACTIVITY: Activity = Activity::GuessMaster;
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Setup;
    type Move = Move;
    type Error = RuleError;

    fn start(setup: &Setup) -> Result<Self, RuleError> {
        if !setup.range().contains(setup.entity().born()) {
            return Err(RuleError::OutsideRange);
        }
        Ok(Self {
            setup: Arc::new(setup.clone()),
            possible: setup.range(),
            turns: Vec::new(),
            status: Status::Playing,
        })
    }

    fn play(&self, mv: &Move) -> Result<Self, RuleError> {
        match *mv {
            _ if self.status.is_over() => Err(RuleError::Over),
            Move::Guess(date) if !YEARS.contains(&date.year()) => Err(RuleError::Year),
            Move::Guess(_) if self.score() >= Self::GUESS_LIMIT => Err(RuleError::TooManyGuesses),
            Move::Guess(date) => {
                let (answer, after) = self.answer(self.possible, date);
                let status = if answer == Answer::Bingo { Status::Won } else { Status::Playing };
                Ok(self.after(Turn::Guess { date, answer, before: self.possible, after }, after, status))
            }
            Move::Clue => {
                let clue = self.next_clue().ok_or(RuleError::NoClue)?;
                let after = self.possible.within(clue.around(self.entity().born())).unwrap_or(self.possible);
                Ok(self.after(Turn::Clue { clue, after }, after, Status::Playing))
            }
            Move::GiveUp => Ok(Self { status: Status::Lost, ..self.clone() }),
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u32 {
        self.turns.iter().map(|turn| u32::from(matches!(turn, Turn::Guess { .. }))).sum()
    }

    fn reveals(&self, _: &Move) -> bool {
        true
    }

    fn is_help(mv: &Move) -> bool {
        *mv == Move::Clue
    }
}

impl Dealt for GuessMaster {
    type Level = Level;

    fn levels() -> Vec<Level> {
        Level::BUILT_IN.to_vec()
    }

    fn deal(level: &Level, number: DealNumber) -> Setup {
        Setup::shuffled(level, number)
    }

    fn level(&self) -> Level {
        self.setup.level().clone()
    }
}

#[cfg(test)]
pub(super) mod tests;
