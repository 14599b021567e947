//! The row being filled in, with an undo of its own that costs nothing.

use crate::mastermind::{Board, Code, Colour};
use crate::words::{phrase, series};

type Holes = Vec<Option<Colour>>;

#[derive(Default)]
pub(super) struct Draft {
    holes: Holes,
    /// Where the next typed colour goes.
    pub(super) cursor: usize,
    earlier: Vec<Holes>,
    undone: Vec<Holes>,
}

impl Draft {
    pub(super) fn empty(stones: usize) -> Self {
        Self { holes: vec![None; stones], ..Self::default() }
    }

    /// Such as `R.B.`, or nothing for an empty row.
    pub(super) fn to_text(&self) -> String {
        let letters = self.holes.iter().map(|hole| hole.map_or('.', Colour::letter));
        if self.is_empty() { String::new() } else { letters.collect() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.holes.iter().all(Option::is_none)
    }

    /// Whatever does not belong on the board leaves its hole empty.
    pub(super) fn from_text(text: &str, board: Board) -> Self {
        let mut draft = Self::empty(board.stones());
        for (hole, letter) in draft.holes.iter_mut().zip(text.chars()) {
            *hole = Colour::from_char(letter).filter(|colour| board.palette().contains(colour));
        }
        draft.cursor = draft.first_empty().unwrap_or_default();
        draft
    }

    pub(super) fn holes(&self) -> &[Option<Colour>] {
        &self.holes
    }

    /// The guess, once every hole is filled.
    pub(super) fn code(&self) -> Option<Code> {
        Code::new(&self.holes.iter().copied().collect::<Option<Vec<_>>>()?)
    }

    pub(super) fn first_empty(&self) -> Option<usize> {
        self.holes.iter().position(Option::is_none)
    }

    /// Fills a hole, and moves the cursor on.
    pub(super) fn put(&mut self, index: usize, colour: Colour) {
        self.set(index, Some(colour));
        self.cursor =
            if index + 1 < self.holes.len() { index + 1 } else { self.first_empty().unwrap_or(index) };
    }

    pub(super) fn clear(&mut self, index: usize) {
        self.set(index, None);
        self.cursor = index;
    }

    /// Empties the hole at the cursor, or else the one before it.
    pub(super) fn backspace(&mut self) {
        let filled = matches!(self.holes.get(self.cursor), Some(Some(_)));
        self.clear(if filled { self.cursor } else { self.cursor.saturating_sub(1) });
    }

    pub(super) fn swap(&mut self, from: usize, to: usize) {
        if from.max(to) < self.holes.len() {
            self.edit(|holes| holes.swap(from, to));
        }
    }

    pub(super) fn copy(&mut self, code: Code) {
        self.edit(|holes| {
            holes.iter_mut().zip(code.stones()).for_each(|(hole, &colour)| *hole = Some(colour))
        });
        self.cursor = 0;
    }

    fn set(&mut self, index: usize, stone: Option<Colour>) {
        self.edit(|holes| {
            if let Some(hole) = holes.get_mut(index) {
                *hole = stone;
            }
        });
    }

    fn edit(&mut self, change: impl FnOnce(&mut Holes)) {
        let before = self.holes.clone();
        change(&mut self.holes);
        if self.holes != before {
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) {
        self.undone.extend(self.earlier.pop().map(|holes| std::mem::replace(&mut self.holes, holes)));
        self.cursor = self.first_empty().unwrap_or(self.cursor);
    }

    pub(super) fn redo(&mut self) {
        self.earlier.extend(self.undone.pop().map(|holes| std::mem::replace(&mut self.holes, holes)));
        self.cursor = self.first_empty().unwrap_or(self.cursor);
    }

    /// "red, empty, blue, empty".
    pub(super) fn spoken(&self) -> String {
        series(self.holes.iter().copied().map(content))
    }
}

/// What a hole holds, in a word.
pub(super) fn content(hole: Option<Colour>) -> &'static str {
    hole.map_or(phrase!("mastermind-empty"), Colour::name)
}
