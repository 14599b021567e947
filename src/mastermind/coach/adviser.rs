//! The strategy `best`: the opening table, else as wide a search as a budget allows, else a rating.

use std::sync::OnceLock;

use super::finalists::Finalists;
use super::openings::Book;
use super::packed::{Packed, pack};
use super::pool::Pool;
use super::position::Position;
use super::scales::{Scales, replies};
use super::search::{Arena, Budget, EVERY_GUESS, LARGEST_SEARCHED, NO_LIMIT, Plan, Search, obvious};
use super::shortlist::{FEW, Request, weigh};
use super::split::Split;
use crate::engine::Cancel;
use crate::mastermind::{Board, Clues, Level};

/// On a board with more codes than this, a search is given only the [`Finalists`], until few codes fit.
const LARGEST_WHOLE: usize = 32_768;

/// The work for a search among all guesses.
const BUDGET: Budget = 40_000_000;

/// The work for a search among finalists, for each code that fits and at most. Growing with the codes
/// keeps a whole strategy quick, since most of its positions are small.
const BUDGET_A_CODE: Budget = 100_000;
const LARGEST_BUDGET: Budget = 80_000_000;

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
    /// Too many codes fit to try every guess on them all. This is the best of those that a sample favours.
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
            let found = self.search(search, position).map(advice);
            found.or_else(|| rate(search, &position.codes))
        })?;
        self.cancel.check().map(|()| Advice { basis: self.basis(position, advice.basis), ..advice })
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
                self.can_search(search.arena, position)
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
        let narrowed = self.finalists(position).map(|finalists| finalists.arena(position));
        let arena = narrowed.as_ref().unwrap_or_else(|| self.whole());
        work(&mut Search::new(arena, &position.played(), self.budget(position), self.cancel))
    }

    /// What can be claimed for a guess that a search from `position` came to on this `basis`.
    pub(super) fn basis(&self, position: &Position, basis: Basis) -> Basis {
        match self.finalists(position) {
            Some(finalists) if finalists.is_sampled => Basis::Sampled,
            Some(_) if basis == Basis::Optimal => Basis::Searched,
            _ => basis,
        }
    }

    fn whole(&self) -> &Arena {
        self.whole.get_or_init(|| Arena::whole(self.board))
    }

    /// `None` where the search is given every guess.
    fn finalists<'p>(&self, position: &'p Position) -> Option<&'p Finalists> {
        self.is_narrowed(position)
            .then(|| position.finalists.get_or_init(|| Finalists::of(position, self.whole())))
    }

    fn is_narrowed(&self, position: &Position) -> bool {
        self.board.code_count() > LARGEST_WHOLE && position.codes.len() > FEW
    }

    fn search(&self, search: &mut Search, position: &Position) -> Option<(Plan, bool)> {
        if self.is_always_proved() {
            Some((search.solve(&position.codes, NO_LIMIT, EVERY_GUESS).ok()??, true))
        } else {
            self.can_search(search.arena, position).then(|| search.widen(&position.codes))?
        }
    }

    /// The classic board is small enough to prove every hint in time, and so is any part of it.
    fn is_always_proved(&self) -> bool {
        let classic = Level::Medium.board();
        self.board.stones() <= classic.stones() && self.board.colours() <= classic.colours()
    }

    /// Whether the narrowest search is likely to end within the budget.
    pub(super) fn can_search(&self, arena: &Arena, position: &Position) -> bool {
        let count = position.codes.len();
        count <= LARGEST_SEARCHED && (30 * count * arena.pool.blocks()) as u64 <= self.budget(position)
    }

    fn budget(&self, position: &Position) -> Budget {
        if self.is_always_proved() {
            Budget::MAX
        } else if self.is_narrowed(position) {
            (BUDGET_A_CODE * position.codes.len() as Budget).min(LARGEST_BUDGET)
        } else {
            BUDGET
        }
    }
}

/// The best guess by the sizes of its parts alone.
fn rate(search: &Search, codes: &[Packed]) -> Option<Advice> {
    let Arena { pool, scales, .. } = search.arena;
    let request = Request { codes, symmetry: &search.symmetry(codes), limit: NO_LIMIT, room: 1 };
    let guess = *request.best(pool, scales).first()?;
    let expected = weigh(guess, codes, scales).estimate() / codes.len() as f64;
    Some(Advice { guess, expected, worst: None, basis: Basis::Rated })
}
