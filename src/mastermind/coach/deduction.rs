//! A fact about the code that follows from a few of the rows.
//!
//! Nothing here reasons: it goes through every code that those rows allow, and reports what all have in common.

use std::ops::ControlFlow;

use crate::engine::Cancel;
use crate::mastermind::{Clues, Code, Colour, Reply};

/// A person can hold this many rows in mind at once.
const MOST_ROWS: usize = 3;
/// More colours than this make a list that says little.
const MOST_LISTED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deduction {
    /// The indexes of the rows that it follows from, in order.
    pub(crate) rows: Vec<usize>,
    pub(crate) finding: Finding,
}

/// Holes count from 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    /// There is no row yet, and the code is one of so many.
    Nothing {
        codes: usize,
    },
    Absent(Vec<Colour>),
    Fixed {
        hole: usize,
        colour: Colour,
    },
    Present {
        colour: Colour,
        least: u8,
        most: u8,
    },
    /// So many stones at least are of these colours, which the rows do not have.
    Untried {
        colours: Vec<Colour>,
        least: u8,
    },
    NotAt {
        hole: usize,
        colour: Colour,
    },
    /// What one row's pegs say, and no more.
    Pegs(Reply),
}

impl Finding {
    /// Lower for what helps more. Each row that must be read adds 2.
    fn dullness(&self) -> usize {
        match self {
            Self::Absent(_) | Self::Fixed { .. } => 0,
            Self::Present { .. } => 1,
            Self::Untried { .. } => 4,
            Self::NotAt { .. } => 5,
            Self::Nothing { .. } | Self::Pegs(_) => usize::MAX,
        }
    }
}

/// What all the codes that fit some rows have in common.
struct Common {
    /// For each hole, a bit for each colour that it can have.
    holes: [u16; Code::MAX_STONES],
    /// The fewest stones of each colour, and the most.
    least: [u8; Colour::ALL.len()],
    most: [u8; Colour::ALL.len()],
    untried: Vec<Colour>,
    least_untried: u8,
}

impl Common {
    fn of(clues: &Clues, rows: &[usize]) -> Self {
        let clues =
            Clues::of(clues.board(), rows.iter().filter_map(|&index| clues.rows().get(index).copied()));
        let is_untried =
            |colour: &Colour| clues.rows().iter().all(|row| !row.guess.stones().contains(colour));
        let untried = clues.board().palette().iter().copied().filter(is_untried).collect();
        let mut common = Self {
            holes: Default::default(),
            least: [u8::MAX; 10],
            most: [0; 10],
            untried,
            least_untried: u8::MAX,
        };
        let _ = clues.visit(|code| {
            let tally = code.tally();
            common
                .holes
                .iter_mut()
                .zip(code.stones())
                .for_each(|(hole, colour)| *hole |= 1 << colour.index());
            common.least.iter_mut().zip(tally).for_each(|(least, count)| *least = count.min(*least));
            common.most.iter_mut().zip(tally).for_each(|(most, count)| *most = count.max(*most));
            common.least_untried =
                common.least_untried.min(common.untried.iter().map(|colour| tally[colour.index()]).sum());
            ControlFlow::Continue(())
        });
        common
    }

    fn allows(&self, hole: usize, colour: Colour) -> bool {
        self.holes[hole] >> colour.index() & 1 == 1
    }

    fn lacks(&self, colour: Colour) -> bool {
        (0..self.holes.len()).all(|hole| !self.allows(hole, colour))
    }

    /// What this shows and `known` did not.
    fn findings(&self, clues: &Clues, known: &Self) -> Vec<Finding> {
        let palette = || clues.board().palette().iter().copied();
        let absent: Vec<Colour> = palette().filter(|&colour| self.lacks(colour)).collect();
        let mut found = Vec::new();
        if absent.iter().any(|&colour| !known.lacks(colour)) {
            found.push(Finding::Absent(absent));
        }
        for (hole, colour) in
            (0..clues.board().stones()).flat_map(|hole| palette().map(move |colour| (hole, colour)))
        {
            if self.holes[hole] == 1 << colour.index() && known.holes[hole] != self.holes[hole] {
                found.push(Finding::Fixed { hole, colour });
            } else if !self.allows(hole, colour) && known.allows(hole, colour) && !self.lacks(colour) {
                found.push(Finding::NotAt { hole, colour });
            }
        }
        let more = palette().filter(|colour| self.least[colour.index()] > known.least[colour.index()]);
        found.extend(more.map(|colour| Finding::Present {
            colour,
            least: self.least[colour.index()],
            most: self.most[colour.index()],
        }));
        let is_open = |colour: &Colour| !known.lacks(*colour) && known.least[colour.index()] == 0;
        if self.least_untried > 0 && self.untried.len() <= MOST_LISTED && self.untried.iter().all(is_open) {
            found.push(Finding::Untried { colours: self.untried.clone(), least: self.least_untried });
        }
        found
    }
}

impl Deduction {
    /// The plainest thing that the last row adds to what was known. `None` if cancelled.
    pub(super) fn from_rows(clues: &Clues, cancel: &Cancel) -> Option<Self> {
        let Some((last_row, earlier)) = clues.rows().split_last() else {
            return Some(Self {
                rows: Vec::new(),
                finding: Finding::Nothing { codes: clues.board().code_count() },
            });
        };
        let last = earlier.len();
        let known = Common::of(clues, &Vec::from_iter(0..last));
        let mut best = (usize::MAX, Self { rows: vec![last], finding: Finding::Pegs(last_row.reply) });
        for rows in ending_with(last) {
            cancel.check()?;
            if 2 * rows.len() >= best.0 {
                break;
            }
            for finding in Common::of(clues, &rows).findings(clues, &known) {
                let dullness = finding.dullness() + 2 * rows.len();
                if dullness < best.0 {
                    best = (dullness, Self { rows: rows.clone(), finding });
                }
            }
        }
        Some(best.1)
    }
}

/// The sets of rows that end with `last`, the smallest first: those that are few, and then all the rows.
fn ending_with(last: usize) -> impl Iterator<Item = Vec<usize>> {
    let pairs = (0..last).map(move |one| vec![one, last]);
    let triples = (0..last).flat_map(move |other| (0..other).map(move |one| vec![one, other, last]));
    let all = (last >= MOST_ROWS).then(|| Vec::from_iter(0..=last));
    std::iter::once(vec![last]).chain(pairs).chain(triples).chain(all)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::mem::discriminant;

    use super::*;
    use crate::engine::Dice;
    use crate::mastermind::{Board, Repeats, Row};

    fn holds(finding: &Finding, code: Code, guess: Code) -> bool {
        let count =
            |colours: &[Colour]| code.stones().iter().filter(|stone| colours.contains(stone)).count() as u8;
        match finding {
            Finding::Nothing { .. } => false,
            Finding::Absent(colours) => count(colours) == 0,
            Finding::Fixed { hole, colour } => code.stones()[*hole] == *colour,
            Finding::Present { colour, least, most } => (*least..=*most).contains(&count(&[*colour])),
            Finding::Untried { colours, least } => count(colours) >= *least,
            Finding::NotAt { hole, colour } => code.stones()[*hole] != *colour,
            Finding::Pegs(reply) => code.reply_to(guess) == *reply,
        }
    }

    #[test]
    fn every_fact_holds_for_every_code_that_its_rows_allow() {
        let mut kinds = HashSet::new();
        for seed in 0..240 {
            let mut dice = Dice::new("deductions", seed);
            let repeats = if seed % 4 == 0 { Repeats::Forbidden } else { Repeats::Allowed };
            let board = Board::new(3 + dice.below(2), 4 + dice.below(4), 8, repeats).unwrap();
            let spelt = |number: usize| {
                Code::from_fn(board.stones(), |at| {
                    Colour::ALL[number / board.colours().pow(at as u32) % board.colours()]
                })
            };
            let all: Vec<Code> = (0..board.colours().pow(board.stones() as u32))
                .map(spelt)
                .filter(|code| board.check(*code).is_ok())
                .collect();
            let (secret, mut clues) = (board.draw(&mut dice), Clues::new(board));
            let opening = Deduction::from_rows(&clues, &Cancel::new()).unwrap();
            assert_eq!(opening.finding, Finding::Nothing { codes: all.len() });
            for _ in 0..6 {
                let guess = board.draw(&mut dice);
                clues = clues.with(Row { guess, reply: secret.reply_to(guess) }).unwrap();
                let Deduction { rows, finding } = Deduction::from_rows(&clues, &Cancel::new()).unwrap();
                let fits = |code: &&Code| {
                    rows.iter().map(|&at| clues.rows()[at]).all(|row| code.reply_to(row.guess) == row.reply)
                };
                assert!(
                    all.iter().filter(fits).all(|code| holds(&finding, *code, guess)),
                    "{clues:?}: {rows:?} {finding:?}"
                );
                kinds.insert(discriminant(&finding));
            }
        }
        assert_eq!(kinds.len(), 6);
    }

    #[test]
    fn a_fact_names_only_the_rows_that_it_needs() {
        let secret: Code = "RBBY".parse().unwrap();
        let rows = ["WPRB", "RRRR", "RRGG"]
            .map(|guess| guess.parse().unwrap())
            .map(|guess| Row { guess, reply: secret.reply_to(guess) });
        let deduction =
            Deduction::from_rows(&Clues::of(crate::mastermind::Level::Medium.board(), rows), &Cancel::new());
        assert_eq!(deduction.unwrap().to_string(), "Rows 2 and 3 show that there is no green.");
    }
}
