//! The rules of a puzzle: keep notes, and answer until a code fits every row.

use serde::{Deserialize, Serialize};

use super::compose::{self, MOST_CODES, MOST_ROWS};
use super::grid::Grid;
use super::picture::Picture;
use super::telling;
use crate::engine::puzzle::{Advice, Riddle, Step};
use crate::engine::{Activity, Cancel, DealNumber, Game, Grade, History, Status};
use crate::mastermind::{Board, Clues, Code, Contradiction, Mastermind, Misfit, Repeats, Reply, Row};
use crate::words::words;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Given {
    board: Board,
    /// Each guess, with its exact and its misplaced stones.
    rows: Vec<(Code, u8, u8)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mistake: Option<Mistake>,
}

/// What a puzzle recalls of the game that it was made from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Mistake {
    /// How many of the first rows are that game's.
    pub(super) own_rows: usize,
    pub(super) played: Code,
}

impl From<Clues> for Given {
    fn from(clues: Clues) -> Self {
        let rows = clues.rows().iter().map(|Row { guess, reply }| (*guess, reply.exact, reply.misplaced));
        Self { board: clues.board(), rows: rows.collect(), mistake: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Move {
    /// The notes as they are to be.
    Note(Grid),
    Answer(Code),
    GiveUp,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    Misfit(#[from] Misfit),
    TooLarge,
    NotOneCode,
    ForeignNotes(Board),
    EmptiedHole(usize),
    Over,
}

/// It holds no secret: the answer is whatever fits the rows.
#[derive(Clone, Debug)]
pub(crate) struct CodeRiddle {
    clues: Clues,
    mistake: Option<Mistake>,
    notes: Grid,
    tries: u32,
    /// The last answer given.
    answer: Option<Code>,
    gave_up: bool,
}

impl CodeRiddle {
    pub(crate) fn clues(&self) -> &Clues {
        &self.clues
    }

    pub(crate) fn notes(&self) -> Grid {
        self.notes
    }

    /// The last answer, if it was wrong, and a row that shows it.
    pub(crate) fn miss(&self) -> Option<(Code, Contradiction)> {
        self.answer.and_then(|answer| Some((answer, self.clues.contradiction(answer)?)))
    }

    /// The row of that miss, with the stones for which the answer would have earned pegs.
    #[cfg(feature = "gui")]
    pub(crate) fn picture_of_miss(&self) -> Option<Picture> {
        let (answer, miss) = self.miss()?;
        let rows = super::reading::Reading::all(self.clues.rows(), answer.into());
        Some(Picture::of_miss(rows.get(miss.index)?, self.notes))
    }

    /// The one code that fits.
    pub(crate) fn solution(&self) -> Option<Code> {
        self.clues.codes().pop()
    }
}

impl Game for CodeRiddle {
    const ACTIVITY: Activity = Activity::Mastermind;
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Given;
    type Move = Move;
    type Error = Refusal;

    fn start(Given { board, rows, mistake }: &Given) -> Result<Self, Refusal> {
        if rows.len() > MOST_ROWS || board.code_count() > MOST_CODES || board.repeats() == Repeats::Forbidden
        {
            return Err(Refusal::TooLarge);
        }
        let mut clues = Clues::new(*board);
        for &(guess, exact, misplaced) in rows {
            clues = clues.with(Row { guess, reply: Reply::new(exact, misplaced) })?;
        }
        if !compose::fits_one(&clues) {
            return Err(Refusal::NotOneCode);
        }
        Ok(Self {
            clues,
            mistake: *mistake,
            notes: Grid::blank(*board),
            tries: 0,
            answer: None,
            gave_up: false,
        })
    }

    fn play(&self, mv: &Move) -> Result<Self, Refusal> {
        let board = self.clues.board();
        match *mv {
            _ if self.status().is_over() => Err(Refusal::Over),
            Move::Note(notes) if !notes.is_within(Grid::blank(board)) => Err(Refusal::ForeignNotes(board)),
            Move::Note(notes) => match notes.emptied() {
                Some(hole) => Err(Refusal::EmptiedHole(hole)),
                None => Ok(Self { notes, ..self.clone() }),
            },
            Move::Answer(code) => {
                board.check(code)?;
                Ok(Self { answer: Some(code), tries: self.tries + 1, ..self.clone() })
            }
            Move::GiveUp => Ok(Self { gave_up: true, ..self.clone() }),
        }
    }

    fn status(&self) -> Status {
        match self.answer {
            _ if self.gave_up => Status::Lost,
            Some(_) if self.miss().is_none() => Status::Won,
            _ => Status::Playing,
        }
    }

    fn score(&self) -> u32 {
        self.tries
    }

    fn reveals(&self, mv: &Move) -> bool {
        !matches!(mv, Move::Note(_))
    }
}

impl Riddle for CodeRiddle {
    type Picture = Picture;
    type Played = Mastermind;

    fn compose(grade: Grade, number: DealNumber) -> Given {
        compose::puzzle(grade, number).into()
    }

    fn from_mistake(history: &History<Mastermind>) -> Option<(Given, Grade)> {
        let (clues, grade, mistake) = compose::from_mistake(history.game().clues())?;
        Some((Given { mistake: Some(mistake), ..clues.into() }, grade))
    }

    fn no_mistakes() -> String {
        words!("mastermind-puzzle-no-mistakes")
    }

    fn background(&self) -> Option<String> {
        self.mistake.map(|mistake| super::text::background(mistake, &self.clues))
    }

    fn advice(&self, _: &Cancel) -> Option<Advice<Self>> {
        self.solution().filter(|_| !self.status().is_over()).map(|code| telling::advice(self, code))
    }

    fn explanation(&self) -> Vec<Step<Picture>> {
        telling::explanation(&self.clues)
    }
}
