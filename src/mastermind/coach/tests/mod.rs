//! The coach against brute force, a plain solver and the published figures.

mod hints;
mod kernel;
#[path = "../../../../benches/figures/mastermind/plain.rs"]
mod plain;
mod reviews;
mod strategies;

use std::collections::{BTreeMap, HashMap};

use crate::engine::Dice;
use crate::mastermind::{Board, Clues, Code, Row};

/// Tries every guess in every position, with no bounds and no symmetry.
struct BruteForce {
    guesses: Vec<Code>,
    totals: HashMap<Vec<Code>, usize>,
    wins: HashMap<(Vec<Code>, usize), usize>,
}

fn parts(guess: Code, codes: &[Code]) -> Vec<Vec<Code>> {
    let mut parts: BTreeMap<_, Vec<Code>> = BTreeMap::new();
    codes
        .iter()
        .filter(|&&code| code != guess)
        .for_each(|&code| parts.entry(code.reply_to(guess)).or_default().push(code));
    parts.into_values().collect()
}

impl BruteForce {
    fn new(board: Board) -> Self {
        Self { guesses: Clues::new(board).codes(), totals: HashMap::new(), wins: HashMap::new() }
    }

    /// The fewest guesses in total that find `codes`.
    fn total(&mut self, codes: &[Code]) -> usize {
        if codes.len() <= 2 {
            return 2 * codes.len() - 1;
        }
        if !self.totals.contains_key(codes) {
            let total =
                self.guesses.clone().into_iter().filter_map(|guess| self.total_after(guess, codes)).min();
            self.totals.insert(codes.to_vec(), total.unwrap());
        }
        self.totals[codes]
    }

    /// `None` if the guess tells nothing.
    fn total_after(&mut self, guess: Code, codes: &[Code]) -> Option<usize> {
        let parts = parts(guess, codes);
        parts
            .iter()
            .try_fold(codes.len(), |sum, part| (part.len() < codes.len()).then(|| sum + self.total(part)))
    }

    /// The most of `codes` that can be found in `rows` guesses.
    fn wins(&mut self, codes: &[Code], rows: usize) -> usize {
        let key = (codes.to_vec(), rows);
        if rows <= 1 || codes.len() <= rows {
            return codes.len().min(rows);
        }
        if !self.wins.contains_key(&key) {
            let wins =
                self.guesses.clone().into_iter().map(|guess| self.wins_after(guess, codes, rows)).max();
            self.wins.insert(key.clone(), wins.unwrap());
        }
        self.wins[&key]
    }

    fn wins_after(&mut self, guess: Code, codes: &[Code], rows: usize) -> usize {
        usize::from(codes.contains(&guess))
            + parts(guess, codes).iter().map(|part| self.wins(part, rows - 1)).sum::<usize>()
    }
}

/// The clues after so many random guesses, none of which wins.
fn wandered(board: Board, rows: usize, seed: u64) -> Clues {
    let mut dice = Dice::new("test", seed);
    let secret = board.draw(&mut dice);
    let guesses = std::iter::repeat_with(|| board.draw(&mut dice)).filter(|&guess| guess != secret);
    Clues::of(board, guesses.take(rows).map(|guess| Row { guess, reply: secret.reply_to(guess) }))
}
