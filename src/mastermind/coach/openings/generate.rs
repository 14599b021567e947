//! Writes the opening tables, and checks them.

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

impl Generator<'_> {
    fn search(&self, position: &Position, effort: Budget) -> (Plan, bool) {
        let search = |budget| Search::new(&self.arena, &position.played(), budget, self.adviser.cancel);
        let budget = effort.saturating_mul(position.codes.len() as u64);
        let narrowest =
            || search(Budget::MAX).solve(&position.codes, NO_LIMIT, 1).ok()?.map(|plan| (plan, false));
        search(budget).widen(&position.codes).or_else(narrowest).unwrap()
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
            (self.adviser.advise(position).unwrap().guess, None)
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

#[test]
#[ignore = "rewrites assets/mastermind, in some minutes with --release; TABLE=5x8 picks one"]
fn write_the_opening_tables_by_hand() {
    for (name, level, effort) in TABLES {
        if std::env::var("TABLE").is_ok_and(|wanted| wanted != name) {
            continue;
        }
        let path = format!("{}/assets/mastermind/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(path, table(level.board(), effort)).unwrap();
    }
}

#[test]
#[ignore = "proves the classic board"]
fn the_classic_table_is_what_the_generator_writes() {
    assert!(table(Level::Medium.board(), PROOF).lines().eq(Book::of(Level::Medium.board()).0.lines()));
}

/// Side lines come from short searches, so a fresh one shows whether their totals are real.
#[test]
#[ignore = "searches a sample of each table's lines"]
fn every_line_is_a_legal_position_and_a_sample_of_them_hold_their_totals() {
    let cancel = Cancel::new();
    for (_, level, effort) in TABLES {
        let (board, book) = (level.board(), Book::of(level.board()));
        let generator =
            Generator { arena: Arena::whole(board), adviser: Adviser::new(board, &cancel), effort };
        let (start, mut reached, mut searched) = (Position::opening(board), 1, 0);
        let (best, _) = book.look_up(&[]).unwrap();
        let symmetry = Symmetry::of(board, &[], &start.codes);
        for &guess in start.codes.iter().filter(|guess| symmetry.is_lowest(guess)) {
            let mut open = start.successors(guess);
            let totals = open.iter().map(|next| book.look_up(next.clues.rows()).unwrap().0.total);
            assert_eq!(book.total_after(guess.code()), Some(start.codes.len() as u32 + totals.sum::<u32>()));
            reached += 1;
            while let Some(position) = open.pop() {
                let Some((plan, proved)) = book.look_up(position.clues.rows()) else { continue };
                assert_eq!(board.check(plan.guess.code()), Ok(()));
                if guess != best.guess && (20..200).contains(&position.codes.len()) && searched < 5 {
                    assert_eq!(generator.search(&position, effort.side_lines), (plan, proved));
                    searched += 1;
                }
                open.extend(position.successors(plan.guess));
                reached += 1;
            }
        }
        assert_eq!(reached, book.0.lines().count(), "{level}");
    }
}
