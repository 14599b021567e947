//! The guesses worth searching in a position, most promising first.

use super::packed::{Packed, winning_score};
use super::pool::{LANES, Pool};
use super::scales::{Scales, Weight, replies};
use super::split;
use super::symmetry::Symmetry;

/// Up to so many codes, the number of parts is a good first sieve, and far cheaper than their sizes.
pub(super) const FEW: usize = 40;

/// From so many codes on, it pays to lay out a pool without the guesses that symmetry spares.
pub(super) const MANY: usize = 200;

/// A guess, and what the sizes of its parts promise for the total.
pub(super) type Candidate = (Weight, Packed);

/// What to draw up a shortlist for.
pub(super) struct Request<'a> {
    pub(super) codes: &'a [Packed],
    pub(super) symmetry: &'a Symmetry,
    /// Only guesses that might bring the total below this are wanted.
    pub(super) limit: u32,
    /// About so many are wanted.
    pub(super) room: usize,
}

#[derive(Default)]
pub(super) struct Shortlist {
    pub(super) candidates: Vec<Candidate>,
    /// No guess of the pool gives a lower total than this.
    pub(super) floor: u32,
    /// Whether a guess was left out only for want of room.
    pub(super) overflowed: bool,
    /// The time that it took, in the units of [`Budget`](super::search::Budget).
    pub(super) work: u64,
}

impl Request<'_> {
    /// With no more codes than replies, none of them may tell all the others apart.
    pub(super) fn shortlist(&self, pool: &Pool, scales: &Scales) -> Shortlist {
        let mut list = if self.codes.len() <= FEW {
            self.by_parts(pool, scales)
        } else if self.codes.len() >= MANY && self.symmetry.is_rich() {
            let mut list = self.by_sizes(&thinned(pool, self.symmetry), scales);
            list.work += 25 * pool.guesses().len() as u64;
            list
        } else {
            self.by_sizes(pool, scales)
        };
        list.candidates.sort_unstable();
        list
    }

    /// The guesses at the head of the shortlist, as many as there is room for.
    pub(super) fn best(&self, pool: &Pool, scales: &Scales) -> Vec<Packed> {
        let candidates = self.shortlist(pool, scales).candidates;
        candidates.into_iter().take(self.room).map(|(_, guess)| guess).collect()
    }

    fn by_parts(&self, pool: &Pool, scales: &Scales) -> Shortlist {
        let count = self.codes.len();
        // A guess that tells all the codes apart ends the search; for the floor alone, less does.
        let perfect = 2 * count as u8;
        let merits = pool.merits(self.codes, if self.room == 0 { top_merit(count, pool) } else { perfect });
        // Each code takes this guess and two more, but for the guess itself and one in each part.
        let floor = |merit: u8| 3 * count as u32 - u32::from(merit.div_ceil(2));
        let mut list = Shortlist { floor: floor(merits.best), work: merits.work, ..Shortlist::default() };
        for merit in (3..=merits.best).rev().take_while(|&merit| floor(merit) < self.limit) {
            list.work += pool.blocks() as u64;
            for &guess in merits.with(merit).filter_map(|index| pool.guesses().get(index)) {
                list.work += 15;
                if !self.symmetry.is_lowest(&guess) {
                    continue;
                }
                if list.candidates.len() / 3 >= self.room {
                    list.overflowed = true;
                    return list;
                }
                let weight = weigh(guess, self.codes, scales);
                list.work += 2 * count as u64 + 30;
                list.candidates.extend((weight.floor() < self.limit).then_some((weight, guess)));
                if merit == perfect {
                    return list;
                }
            }
        }
        list
    }

    fn by_sizes(&self, pool: &Pool, scales: &Scales) -> Shortlist {
        let (count, room) = (self.codes.len(), self.room.saturating_mul(2));
        let mut list = Shortlist { floor: u32::MAX, ..Shortlist::default() };
        let (mut bar, mut useless) = (None, Weight::of_guessing(count));
        useless += scales.of(count);
        let work = pool.sizes(self.codes, &mut |guesses, sizes| {
            let mut weights = [Weight::of_guessing(count); LANES];
            for sizes in &sizes[..sizes.len() - 1] {
                weights.iter_mut().zip(sizes).for_each(|(weight, &size)| *weight += scales.of(size as usize));
            }
            for (&weight, &guess) in weights.iter().zip(guesses) {
                list.floor = list.floor.min(weight.floor());
                let wanted =
                    weight.floor() < self.limit && weight != useless && bar.is_none_or(|bar| weight < bar);
                if wanted && self.symmetry.is_lowest(&guess) {
                    list.candidates.push((weight, guess));
                }
            }
            if list.candidates.len() / 2 > room {
                bar = Some(list.candidates.select_nth_unstable(room).1.0);
                list.candidates.truncate(room);
                list.overflowed = true;
            }
        });
        Shortlist { work, ..list }
    }
}

/// The highest merit that a guess can have, if none of the codes tells all the others apart.
pub(super) fn top_merit(codes: usize, pool: &Pool) -> u8 {
    (2 * codes).min(2 * replies(pool.board()) + 1) as u8
}

/// The pool without the guesses that symmetry spares.
pub(super) fn thinned(pool: &Pool, symmetry: &Symmetry) -> Pool {
    Pool::new(
        pool.board(),
        pool.guesses().iter().copied().filter(|guess| symmetry.is_lowest(guess)).collect(),
    )
}

/// What the sizes of its parts promise for the total of `guess`.
pub(super) fn weigh(guess: Packed, codes: &[Packed], scales: &Scales) -> Weight {
    let (sizes, mut weight) = (split::sizes(guess, codes), Weight::of_guessing(codes.len()));
    let unsolved = &sizes[..usize::from(winning_score(guess.stones().len()))];
    unsolved.iter().for_each(|&size| weight += scales.of(size as usize));
    weight
}
