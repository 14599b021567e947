//! The few guesses that a search is given, where the board has too many to try in every position.

use super::packed::Packed;
use super::pool::Pool;
use super::position::Position;
use super::scales::Scales;
use super::search::{Arena, Budget, LARGEST_SEARCHED, NO_LIMIT};
use super::shortlist::{MANY, Request, thinned};
use super::symmetry::Symmetry;
use crate::engine::Dice;

/// How many finalists there are at most. Twice as many find no quicker games.
const ROOM: usize = 1024;

/// The work for picking them.
const BUDGET: Budget = 100_000_000;

/// The guesses of the board that promise most in one position.
#[derive(Clone)]
pub(super) struct Finalists {
    guesses: Vec<Packed>,
    /// Whether they were picked by a sample of the codes that fit.
    pub(super) is_sampled: bool,
}

impl Finalists {
    /// Rates every guess of `whole` against as many of the codes as the budget allows.
    pub(super) fn of(position: &Position, whole: &Arena) -> Self {
        let symmetry = Symmetry::of(position.board(), &position.played(), &position.codes);
        if position.codes.len() >= MANY && symmetry.is_rich() {
            // Thinned first, since fewer guesses leave time for more codes.
            Self::among(&thinned(&whole.pool, &symmetry), &Symmetry::none(), &position.codes, &whole.scales)
        } else {
            Self::among(&whole.pool, &symmetry, &position.codes, &whole.scales)
        }
    }

    fn among(pool: &Pool, symmetry: &Symmetry, codes: &[Packed], scales: &Scales) -> Self {
        let affordable = pool.codes_sized_within(BUDGET);
        let sample = (codes.len() > affordable).then(|| sample(codes, affordable));
        let request =
            Request { codes: sample.as_deref().unwrap_or(codes), symmetry, limit: NO_LIMIT, room: ROOM };
        Self { guesses: request.best(pool, scales), is_sampled: sample.is_some() }
    }

    /// The finalists and, for a search, the codes that fit, which are good guesses further down.
    pub(super) fn arena(&self, position: &Position) -> Arena {
        let (board, codes) = (position.board(), &position.codes);
        let mut guesses = self.guesses.clone();
        if codes.len() <= LARGEST_SEARCHED {
            guesses.extend(codes);
        }
        guesses.sort_unstable();
        guesses.dedup();
        Arena { pool: Pool::new(board, guesses), scales: Scales::new(board, codes.len()), whole: false }
    }
}

/// One code from each of `size` equal stretches of `codes`.
fn sample(codes: &[Packed], size: usize) -> Vec<Packed> {
    let mut dice = Dice::new("mastermind/sample", codes.len() as u64);
    let start = |stretch: usize| (stretch as u64 * codes.len() as u64 / size as u64) as usize;
    (0..size).filter_map(|stretch| dice.pick(&codes[start(stretch)..start(stretch + 1)]).copied()).collect()
}
