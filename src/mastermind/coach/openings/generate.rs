//! Works out the opening tables, for `examples/opening_tables.rs` to write.

#[cfg(test)]
mod tests;

use rayon::prelude::*;

use super::super::adviser::Adviser;
use super::super::packed::Packed;
use super::super::position::Position;
use super::super::search::{Arena, Budget, NO_LIMIT, Plan, Search};
use super::super::symmetry::Symmetry;
use super::{Book, key};
use crate::engine::Cancel;
use crate::mastermind::{Board, Level};

/// How hard to search, in work for each code of a position.
#[derive(Clone, Copy)]
struct Effort {
    /// For the second guess after any opening.
    side_lines: Budget,
    /// For the positions that the coach's own guesses lead to.
    main_line: Budget,
    /// Positions on the main line with no more codes than this are left to the search for a hint.
    smallest: usize,
}

/// A plan, whether it is proved, and the lines that describe it.
struct Entry {
    plan: Plan,
    proved: bool,
    text: String,
}

struct Generator<'a> {
    arena: Arena,
    adviser: Adviser<'a>,
    effort: Effort,
}

impl Entry {
    fn new(key: &str, plan: Plan, proved: bool, below: &[Entry]) -> Self {
        let Plan { guess, total, worst } = plan;
        let line = format!("{key}{} {total} {worst}{}\n", guess.code(), if proved { " optimal" } else { "" });
        Self { plan, proved, text: below.iter().fold(line, |text, entry| text + &entry.text) }
    }
}

/// The plan that plays `guess` and goes on as in `below`.
fn joined(position: &Position, guess: Packed, below: &[Entry]) -> Plan {
    let total = position.codes.len() as u32 + below.iter().map(|entry| entry.plan.total).sum::<u32>();
    Plan { guess, total, worst: 1 + below.iter().map(|entry| entry.plan.worst).max().unwrap_or(0) }
}

#[expect(clippy::expect_used, reason = "a table with a position missing must not be written")]
impl Generator<'_> {
    fn search(&self, position: &Position, effort: Budget) -> (Plan, bool) {
        let search = |budget| Search::new(&self.arena, &position.played(), budget, self.adviser.cancel);
        let budget = effort.saturating_mul(position.codes.len() as u64);
        let narrowest =
            || search(Budget::MAX).solve(&position.codes, NO_LIMIT, 1).ok()?.map(|plan| (plan, false));
        search(budget).widen(&position.codes).or_else(narrowest).expect("a search without a budget ends")
    }

    fn side_line(&self, position: &Position) -> Entry {
        let (plan, proved) = self.search(position, self.effort.side_lines);
        Entry::new(&key(position.clues.rows()), plan, proved, &[])
    }

    /// Plays out every game from `position`, so that the total is the one that hints achieve.
    fn main_line(&self, position: &Position) -> Entry {
        let listed = position.codes.len() > self.effort.smallest || position.clues.rows().len() == 1;
        let (guess, optimum) = if listed {
            let (plan, proved) = self.search(position, self.effort.main_line);
            (plan.guess, proved.then_some(plan.total))
        } else {
            (self.adviser.advise(position).expect("some code fits").guess, None)
        };
        let below: Vec<Entry> = position.successors(guess).iter().map(|next| self.main_line(next)).collect();
        let plan = joined(position, guess, &below);
        let entry = Entry::new(&key(position.clues.rows()), plan, optimum == Some(plan.total), &below);
        if listed { entry } else { Entry { text: String::new(), ..entry } }
    }

    fn opening(&self, start: &Position, guess: Packed, line: impl Fn(&Position) -> Entry + Sync) -> Entry {
        let below: Vec<Entry> = start.successors(guess).par_iter().map(&line).collect();
        let proved = below.iter().all(|entry| entry.proved);
        Entry::new(&format!("{} = ", guess.code()), joined(start, guess, &below), proved, &below)
    }
}

fn table(board: Board, effort: Effort) -> String {
    let (cancel, start) = (Cancel::new(), Position::opening(board));
    let generator = Generator {
        arena: Arena::whole(board),
        adviser: Adviser::with_book(board, Book(""), &cancel),
        effort,
    };
    let symmetry = Symmetry::of(board, &[], &start.codes);
    let guesses: Vec<Packed> =
        start.codes.iter().copied().filter(|guess| symmetry.is_lowest(guess)).collect();
    let mut openings: Vec<Entry> = guesses
        .iter()
        .map(|&guess| generator.opening(&start, guess, |next| generator.side_line(next)))
        .collect();
    openings.sort_by_key(|entry| entry.plan.total);
    openings[0] = generator.opening(&start, openings[0].plan.guess, |next| generator.main_line(next));
    let proved = openings.iter().all(|entry| entry.proved);
    Entry::new(&key(&[]), openings[0].plan, proved, &openings).text
}

const PROOF: Effort = Effort { side_lines: Budget::MAX, main_line: Budget::MAX, smallest: 20 };

const TABLES: [(&str, Level, Effort); 4] = [
    ("4x6", Level::Medium, PROOF),
    ("5x6", Level::Hard, Effort { side_lines: 300_000, main_line: 5_000_000, smallest: 30 }),
    ("5x8", Level::Super, Effort { side_lines: 200_000, main_line: 2_000_000, smallest: 40 }),
    ("4x10-norepeats", Level::Bulls, Effort { side_lines: 100_000, main_line: 4_000_000, smallest: 30 }),
];

/// Each table's name in `assets/mastermind`, and the search, of up to some minutes, that gives its text.
#[cfg(feature = "internals")]
pub fn opening_tables() -> impl Iterator<Item = (&'static str, impl FnOnce() -> String)> {
    TABLES.into_iter().map(|(name, level, effort)| (name, move || table(level.board(), effort)))
}
