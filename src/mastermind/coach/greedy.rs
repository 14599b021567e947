//! The strategies that look one guess ahead.

use std::cmp::Reverse;

use super::packed::Packed;
use super::pool::{LANES, Pool, Sizes};
use super::scales::{logarithms, replies};
use super::shortlist::{MANY, thinned, top_merit};
use super::split;
use super::symmetry::Symmetry;

/// What makes one guess better than another. On a tie a guess that can win goes first, then the lowest.
pub(super) enum Measure {
    LargestPart,
    Parts,
    /// Holds `n ln n` for each size of part, in fixed point so that equal splits tie exactly.
    Entropy(Vec<u64>),
}

impl Measure {
    pub(super) fn entropy(largest: usize) -> Self {
        let terms =
            (1..=largest).zip(logarithms()).map(|(size, ln)| size as u64 * (ln * 4_294_967_296.0) as u64);
        Self::Entropy([0].into_iter().chain(terms).collect())
    }

    /// The best guess of `pool`, which holds every code of the board.
    pub(super) fn choose(&self, pool: &Pool, played: &[Packed], codes: &[Packed]) -> Option<Packed> {
        let few = codes.len() <= replies(pool.board());
        // No measure prefers anything to a guess that tells all the codes apart.
        if few && let Some((guess, _)) = split::best_insider(codes).filter(|&(_, parts)| parts == codes.len())
        {
            return Some(guess);
        }
        let symmetry = (codes.len() >= MANY).then(|| Symmetry::of(pool.board(), played, codes));
        let thin = symmetry.filter(Symmetry::is_rich).map(|symmetry| thinned(pool, &symmetry));
        let pool = thin.as_ref().unwrap_or(pool);
        if few || matches!(self, Self::Parts) {
            let merits = pool.merits(codes, top_merit(codes.len(), pool));
            if matches!(self, Self::Parts) || usize::from(merits.best) == 2 * codes.len() {
                return merits.with(merits.best).next().map(|index| pool.guesses()[index]);
            }
        }
        let mut best = None;
        pool.sizes(codes, &mut |guesses, sizes| {
            let (faults, wins) = (self.faults(sizes), &sizes[sizes.len() - 1]);
            for ((&guess, fault), &wins) in guesses.iter().zip(faults).zip(wins) {
                if best.is_none_or(|(rating, _)| (fault, Reverse(wins)) < rating) {
                    best = Some(((fault, Reverse(wins)), guess));
                }
            }
        });
        best.map(|(_, guess)| guess)
    }

    /// For each guess of a block, the number to keep low.
    fn faults(&self, sizes: &[Sizes]) -> [u64; LANES] {
        let mut faults = [0; LANES];
        for sizes in sizes {
            let lanes = faults.iter_mut().zip(sizes);
            match self {
                Self::LargestPart => lanes.for_each(|(fault, &size)| *fault = u64::from(size).max(*fault)),
                Self::Parts => lanes.for_each(|(fault, &size)| *fault += u64::from(size == 0)),
                Self::Entropy(terms) => lanes.for_each(|(fault, &size)| *fault += terms[size as usize]),
            }
        }
        faults
    }
}
