//! What the player can see, and what follows from it.

use std::ops::ControlFlow;

use super::{Board, Code, Colour, Misfit, Repeats, Reply};

/// A guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// The stones played.
    pub guess: Code,
    /// The hints that they earned.
    pub reply: Reply,
}

/// A board and its answered rows, without the secret.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clues {
    board: Board,
    rows: Vec<Row>,
}

/// The codes that fit every clue. It prints as `208 codes remain.`, and names them when few do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remaining {
    /// How many there are.
    pub count: usize,
    /// All of them in order, if there are at most [`FEW`](Self::FEW); else none.
    pub few: Vec<Code>,
}

/// An answered row that shows that a guess cannot be the code. It prints as a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contradiction {
    /// The row's index, from 0.
    pub index: usize,
    /// The row.
    pub row: Row,
    /// What the row would have earned if the guess were the code.
    pub instead: Reply,
}

impl Clues {
    /// An empty board.
    pub fn new(board: Board) -> Self {
        Self { board, rows: Vec::new() }
    }

    /// These clues and one more row.
    pub fn with(&self, row: Row) -> Result<Self, Misfit> {
        self.board.check(row.guess)?;
        Ok(Self::of(self.board, self.rows.iter().copied().chain([row])))
    }

    /// The caller has checked that the guesses belong on the board.
    pub(super) fn of(board: Board, rows: impl IntoIterator<Item = Row>) -> Self {
        Self { board, rows: rows.into_iter().collect() }
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The answered rows, first to last.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How many rows of the board are unused.
    pub fn rows_left(&self) -> usize {
        self.board.rows().saturating_sub(self.rows.len())
    }

    /// Whether the last guess was the code.
    pub fn is_solved(&self) -> bool {
        self.rows.last().is_some_and(|row| row.reply == self.board.winning_reply())
    }

    /// The first row that shows that `guess` is not the code.
    pub fn contradiction(&self, guess: Code) -> Option<Contradiction> {
        self.rows.iter().enumerate().find_map(|(index, &row)| {
            let instead = guess.reply_to(row.guess);
            (instead != row.reply).then_some(Contradiction { index, row, instead })
        })
    }

    /// How many codes fit every clue, and which if they are few. On the largest boards this takes
    /// some milliseconds, so keep the answer rather than ask in every frame.
    pub fn remaining(&self) -> Remaining {
        if self.rows.is_empty() && self.board.code_count() > Remaining::FEW {
            return Remaining { count: self.board.code_count(), few: Vec::new() };
        }
        let (mut count, mut few) = (0, Vec::new());
        let _ = self.visit(|code| {
            count += 1;
            few.extend((count <= Remaining::FEW).then_some(code));
            ControlFlow::Continue(())
        });
        few.retain(|_| count <= Remaining::FEW);
        Remaining { count, few }
    }

    /// Every code that fits every clue, in order.
    pub fn codes(&self) -> Vec<Code> {
        let mut codes = Vec::new();
        let _ = self.visit(|code| {
            codes.push(code);
            ControlFlow::Continue(())
        });
        codes
    }

    /// Whether any code fits every clue.
    pub fn is_consistent(&self) -> bool {
        self.visit(|_| ControlFlow::Break(())).is_break()
    }

    pub(super) fn visit(&self, found: impl FnMut(Code) -> ControlFlow<()>) -> ControlFlow<()> {
        self.visit_among(|_, _| true, found)
    }

    /// Only the codes whose every stone `allows` in its hole.
    pub(super) fn visit_among(
        &self,
        allows: impl Fn(usize, Colour) -> bool,
        found: impl FnMut(Code) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let owed =
            self.rows.iter().map(|row| Owed { exact: row.reply.exact.into(), hints: row.reply.hints() });
        let tallies = self.rows.iter().map(|row| row.guess.tally()).collect();
        Walk {
            clues: self,
            tallies,
            owed: owed.collect(),
            stones: Default::default(),
            used: [0; 10],
            allows,
            found,
        }
        .place(0)
    }
}

/// The hints that a row has yet to earn from the stones still to be placed.
#[derive(Clone, Copy)]
struct Owed {
    exact: usize,
    hints: usize,
}

/// Builds codes stone by stone, and turns back as soon as a row can no longer get its answer.
struct Walk<'a, A, F> {
    clues: &'a Clues,
    tallies: Vec<[u8; 10]>,
    /// A stack: one entry a row at the start, and one more a row for each stone placed.
    owed: Vec<Owed>,
    stones: [Colour; Code::MAX_STONES],
    used: [u8; 10],
    allows: A,
    found: F,
}

impl<A: Fn(usize, Colour) -> bool, F: FnMut(Code) -> ControlFlow<()>> Walk<'_, A, F> {
    fn place(&mut self, at: usize) -> ControlFlow<()> {
        let board = self.clues.board;
        if at == board.stones() {
            return (self.found)(Code::from_fn(at, |at| self.stones[at]));
        }
        let height = self.owed.len();
        for &colour in board.palette() {
            let allowed = board.repeats() == Repeats::Allowed || self.used[colour.index()] == 0;
            if allowed && (self.allows)(at, colour) && self.pay(at, colour).is_some() {
                self.stones[at] = colour;
                self.used[colour.index()] += 1;
                self.place(at + 1)?;
                self.used[colour.index()] -= 1;
            }
            self.owed.truncate(height);
        }
        ControlFlow::Continue(())
    }

    /// Pushes what each row is owed once `colour` is placed; `None` if one cannot be paid exactly.
    fn pay(&mut self, at: usize, colour: Colour) -> Option<()> {
        let (rows, holes_left) = (&self.clues.rows, self.clues.board.stones() - at - 1);
        for (index, (row, tally)) in rows.iter().zip(&self.tallies).enumerate() {
            let owed = self.owed[at * rows.len() + index];
            let exact = owed.exact.checked_sub(usize::from(row.guess.stones()[at] == colour))?;
            let hints =
                owed.hints.checked_sub(usize::from(self.used[colour.index()] < tally[colour.index()]))?;
            self.owed.push((exact.max(hints) <= holes_left).then_some(Owed { exact, hints })?);
        }
        Some(())
    }
}

impl Remaining {
    /// The most codes that are worth listing.
    pub const FEW: usize = 12;
}
