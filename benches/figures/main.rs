//! Prints the figures in `docs/figures`. `cargo bench --bench figures -- dominoes` runs one part.

mod audit;
mod battleship;
mod chances;
mod dominoes;
mod mastermind;
mod puzzles;
pub mod sample;

/// A part's name, and what runs it given the further words on the command line.
type Part = (&'static str, fn(&[String]));

const PARTS: [Part; 6] = [
    ("mastermind", mastermind::run),
    ("dominoes", dominoes::run),
    ("battleship", battleship::run),
    ("puzzles", puzzles::run),
    ("chances", chances::run),
    ("audit", audit::run),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, run) in PARTS {
        match words.split_first() {
            None => run(&[]),
            Some((part, rest)) if part == name => run(rest),
            Some(_) => {}
        }
    }
}
