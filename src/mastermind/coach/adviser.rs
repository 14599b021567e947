//! The strategy `best`: the opening table, else as wide a search as a budget allows, else a sample.

use std::sync::OnceLock;

use super::openings::Book;
use super::packed::{Packed, pack};
use super::pool::Pool;
use super::position::Position;
use super::scales::{Scales, replies};
use super::search::{Arena, Budget, EVERY_GUESS, NO_LIMIT, Plan, Search, obvious};
use super::shortlist::{Request, weigh};
use super::split::Split;
use super::symmetry::Symmetry;
use crate::engine::{Cancel, Dice};
use crate::mastermind::{Board, Clues, Level};

/// On a board with more codes than this, only a sample of them is tried as guesses.
pub(super) const LARGEST_WHOLE: usize = 32_768;

/// On such a board, a position with more codes than this is judged by a sample of them.
const LARGEST_SEARCHED: usize = 4096;

/// The work for one hint, and for one on a board that needs samples.
const BUDGET: Budget = 40_000_000;
const SAMPLED_BUDGET: Budget = 200_000_000;

/// How the coach came to its guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// It is proved that no guess finds the code sooner on average.
    Optimal,
    /// The most promising guesses were played out to the end, and this did best.
    Searched,
    /// Of all guesses, this leaves the most promising groups of codes.
    Rated,
    /// The board is too large to try every guess. This did best in a sample.
    Sampled,
}

/// A guess, and what to expect of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Advice {
    pub(super) guess: Packed,
    /// The guesses needed on average, this one included.
    pub(super) expected: f64,
    /// The most that can be needed, where that is known.
    pub(super) worst: Option<u8>,
    pub(super) basis: Basis,
}

/// Gives advice on one board. What it has been asked before never changes an answer.
pub(super) struct Adviser<'a> {
    board: Board,
    book: Book<'a>,
    whole: OnceLock<Arena>,
    pub(super) cancel: &'a Cancel,
}

impl Arena {
    pub(super) fn whole(board: Board) -> Self {
        let pool = Pool::new(board, pack(Clues::new(board).codes()));
        Self { pool, scales: Scales::new(board, board.code_count()), whole: true }
    }

    /// Codes that fit, all of them if they are few, and twice as many guesses drawn from the board.
    fn sampled(position: &Position) -> Self {
        let (board, count) = (position.board(), position.codes.len());
        let mut dice = Dice::new("mastermind/guesses", count as u64);
        let mut guesses = sample(&position.codes, LARGEST_WHOLE / 2);
        guesses.extend((0..LARGEST_WHOLE).map(|_| Packed::new(board.draw(&mut dice))));
        guesses.sort_unstable();
        guesses.dedup();
        Self { pool: Pool::new(board, guesses), scales: Scales::new(board, count), whole: false }
    }
}

impl<'a> Adviser<'a> {
    pub(super) fn new(board: Board, cancel: &'a Cancel) -> Self {
        Self::with_book(board, Book::of(board), cancel)
    }

    pub(super) fn with_book(board: Board, book: Book<'a>, cancel: &'a Cancel) -> Self {
        Self { board, book, whole: OnceLock::new(), cancel }
    }

    /// `None` if cancelled, or if no code fits.
    pub(super) fn advise(&self, position: &Position) -> Option<Advice> {
        let advice = |(plan, proved): (Plan, bool)| Advice {
            guess: plan.guess,
            expected: f64::from(plan.total) / position.codes.len() as f64,
            worst: Some(plan.worst),
            basis: if proved { Basis::Optimal } else { Basis::Searched },
        };
        position.codes.first().and(self.cancel.check())?;
        let known = obvious(&position.codes, replies(self.board)).map(|plan| (plan, true));
        if let Some(known) = known.or_else(|| self.book.look_up(position.clues.rows())) {
            return Some(advice(known));
        }
        let advice = self.with_search(position, |search| {
            let found = self.search(search, &position.codes).map(advice);
            let advice = found.or_else(|| rate(search, &position.codes))?;
            Some(if search.arena.whole { advice } else { Advice { basis: Basis::Sampled, ..advice } })
        });
        self.cancel.check().and(advice)
    }

    /// How many more guesses `played` needs on average than the advice; below 0 if it needs fewer.
    /// Both are judged in the same way, so that the difference is fair.
    pub(super) fn regret(&self, position: &Position, played: Packed, advice: &Advice) -> Option<f64> {
        let (codes, count) = (&position.codes[..], position.codes.len() as f64);
        if played == advice.guess {
            return Some(0.0);
        }
        if Split::new(played, codes).parts().any(|(_, part)| part.len() == codes.len()) {
            return Some(1.0);
        }
        if position.clues.rows().is_empty()
            && let Some(total) = self.book.total_after(played.code())
        {
            return Some(f64::from(total) / count - advice.expected);
        }
        let regret = self.with_search(position, |search| {
            let guesses = [played, advice.guess];
            let searched = if self.is_always_proved() {
                let plan =
                    search.follow(played, &Split::new(played, codes), codes.len(), NO_LIMIT, EVERY_GUESS);
                plan.ok().flatten().map(|plan| [f64::from(plan.total), (advice.expected * count).round()])
            } else {
                self.can_search(search.arena, codes)
                    .then(|| search.compare(codes, guesses))
                    .flatten()
                    .map(|totals| totals.map(f64::from))
            };
            let [played, advised] = searched
                .unwrap_or_else(|| guesses.map(|guess| weigh(guess, codes, &search.arena.scales).estimate()));
            (played - advised) / count
        });
        self.cancel.check().map(|()| regret)
    }

    /// Runs `work` with a new search from `position`.
    pub(super) fn with_search<T>(&self, position: &Position, work: impl FnOnce(&mut Search) -> T) -> T {
        let sampled = (self.board.code_count() > LARGEST_WHOLE).then(|| Arena::sampled(position));
        let arena = sampled.as_ref().unwrap_or_else(|| self.whole.get_or_init(|| Arena::whole(self.board)));
        work(&mut Search::new(arena, &position.played(), self.budget(), self.cancel))
    }

    fn search(&self, search: &mut Search, codes: &[Packed]) -> Option<(Plan, bool)> {
        if self.is_always_proved() {
            Some((search.solve(codes, NO_LIMIT, EVERY_GUESS).ok()??, true))
        } else {
            self.can_search(search.arena, codes).then(|| search.widen(codes))?
        }
    }

    /// The classic board is small enough to prove every hint in time, and so is any part of it.
    fn is_always_proved(&self) -> bool {
        let classic = Level::Medium.board();
        self.board.stones() <= classic.stones() && self.board.colours() <= classic.colours()
    }

    /// Whether the narrowest search is likely to end within the budget.
    pub(super) fn can_search(&self, arena: &Arena, codes: &[Packed]) -> bool {
        codes.len() <= LARGEST_SEARCHED && (30 * codes.len() * arena.pool.blocks()) as u64 <= self.budget()
    }

    pub(super) fn budget(&self) -> Budget {
        match self.board.code_count() {
            _ if self.is_always_proved() => Budget::MAX,
            ..=LARGEST_WHOLE => BUDGET,
            _ => SAMPLED_BUDGET,
        }
    }
}

/// The best guess by the sizes of its parts alone.
fn rate(search: &Search, codes: &[Packed]) -> Option<Advice> {
    let Arena { pool, scales, whole } = search.arena;
    let best_of = |pool: &Pool, codes: &[Packed], symmetry: &Symmetry, room: usize| {
        let list = Request { codes, symmetry, limit: NO_LIMIT, room }.shortlist(pool, scales);
        list.candidates.into_iter().take(room).map(|(_, guess)| guess).collect::<Vec<_>>()
    };
    let best = if *whole {
        best_of(pool, codes, &search.symmetry(codes), 1)
    } else {
        // A small sample favours lucky guesses, so the front runners meet again on a large one.
        let finalists = best_of(pool, &sample(codes, LARGEST_SEARCHED), &Symmetry::none(), 512);
        best_of(
            &Pool::new(pool.board(), finalists),
            &sample(codes, 32 * LARGEST_SEARCHED),
            &Symmetry::none(),
            1,
        )
    };
    let guess = *best.first()?;
    let expected = weigh(guess, codes, scales).estimate() / codes.len() as f64;
    Some(Advice { guess, expected, worst: None, basis: Basis::Rated })
}

/// At most `size` of `codes`: one from each of so many equal stretches.
fn sample(codes: &[Packed], size: usize) -> Vec<Packed> {
    let mut dice = Dice::new("mastermind/sample", codes.len() as u64);
    codes
        .chunks(codes.len().div_ceil(size).max(1))
        .filter_map(|stretch| dice.pick(stretch).copied())
        .collect()
}
