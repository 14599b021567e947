//! What a part of a given size costs to solve, judged by its size alone.

use crate::mastermind::{Board, Repeats, Reply};

/// An estimate and a lower bound of a total of guesses, in one word so that one addition sums
/// both. It sorts by the estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Weight(u64);

const FLOOR_BITS: u32 = 26;
/// The estimate counts in such fractions of a guess.
const GRAIN: f64 = 1024.0;

impl Weight {
    fn new(estimate: f64, floor: u32) -> Self {
        Self(((estimate * GRAIN) as u64) << FLOOR_BITS | u64::from(floor))
    }

    /// One guess for each of so many codes.
    pub(super) fn of_guessing(codes: usize) -> Self {
        Self::new(codes as f64, codes as u32)
    }

    /// No strategy needs fewer guesses.
    #[inline(always)]
    pub(super) fn floor(self) -> u32 {
        (self.0 & ((1 << FLOOR_BITS) - 1)) as u32
    }

    /// Good play needs about so many guesses.
    pub(super) fn estimate(self) -> f64 {
        (self.0 >> FLOOR_BITS) as f64 / GRAIN
    }
}

impl std::ops::AddAssign for Weight {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 = self.0.wrapping_add(other.0);
    }
}

/// The weight of a part of each size.
pub(super) struct Scales(Vec<Weight>);

impl Scales {
    /// For parts of up to `largest` codes.
    pub(super) fn new(board: Board, largest: usize) -> Self {
        let branches = replies(board) - 1;
        let (mut floor, mut depth, mut width, mut room) = (0, 1, 1_usize, 1);
        let weights = (1..=largest).zip(logarithms()).map(|(size, logarithm)| {
            // At best one code is found by the first guess, `branches` by the second, and so on.
            if room == 0 {
                (depth, width) = (depth + 1, width.saturating_mul(branches));
                room = width;
            }
            (floor, room) = (floor + depth, room - 1);
            Weight::new(estimate(board, size as f64, logarithm).max(f64::from(floor)), floor)
        });
        Self([Weight::default()].into_iter().chain(weights).collect())
    }

    #[inline(always)]
    pub(super) fn of(&self, size: usize) -> Weight {
        self.0[size]
    }
}

/// Curves fitted to the totals that searches find: one on six stones with six colours or more, where
/// a reply tells most, and one on the preset boards.
fn estimate(board: Board, size: f64, logarithm: f64) -> f64 {
    match (board.stones(), board.colours(), board.repeats()) {
        (6, 6.., Repeats::Allowed) => size * (1.28 + 0.35 * logarithm),
        _ => size * (1.2 + 0.41 * logarithm),
    }
}

/// How many different replies the board allows, the winning one included.
pub(super) fn replies(board: Board) -> usize {
    let shared = match board.repeats() {
        Repeats::Allowed => 0,
        Repeats::Forbidden => (2 * board.stones()).saturating_sub(board.colours()),
    };
    Reply::all(board.stones()).filter(|reply| reply.hints() >= shared).count()
}

/// The natural logarithms of 1, 2, 3 and so on. `f64::ln` differs between systems; the four
/// operations of this series do not, and so neither do hints.
pub(super) fn logarithms() -> impl Iterator<Item = f64> {
    (1_u32..).scan(0.0, |logarithm, number| {
        // ln(n + 1) - ln(n) = 2 artanh(x), with this x.
        let x = 1.0 / f64::from(2 * number + 1);
        let terms = if number < 64 { 14 } else { 3 };
        let series = (0..terms).rev().fold(0.0, |sum, term| sum * x * x + 1.0 / f64::from(2 * term + 1));
        Some(std::mem::replace(logarithm, *logarithm + 2.0 * x * series))
    })
}
