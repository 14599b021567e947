//! Randomness that is the same on every machine and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// A seeded stream of random numbers.
///
/// rand may change its shuffle and its bounded draw in any minor release, and a deal number must
/// deal the same game for ever. So only raw words come from rand.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Stream `number` of those kept for `purpose`. Streams of different purposes are unrelated.
    pub fn new(purpose: &str, number: u64) -> Self {
        let seed = Sha256::new().chain_update(number.to_le_bytes()).chain_update(purpose).finalize();
        Self(Xoshiro256PlusPlus::from_seed(seed.into()))
    }

    /// The next 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, each as likely as the next; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        // Lemire's method: the high half of a product, redrawn in the rare biased case.
        let bound = bound as u64;
        loop {
            let product = u128::from(self.word()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// Puts `items` in a random order, every order as likely as the next.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}

/// A short name for `text` that is the same in every release.
pub(crate) fn digest(text: &str) -> u64 {
    use sha2::Digest;

    sha2::Sha256::digest(text).first_chunk().copied().map(u64::from_le_bytes).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_order_is_about_as_likely() {
        let mut dice = Dice::new("test", 1);
        let mut counts = HashMap::new();
        for _ in 0..60_000 {
            let mut items = [1, 2, 3];
            dice.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }

    #[test]
    fn purposes_and_numbers_give_different_streams() {
        let first = |purpose, number| Dice::new(purpose, number).word();
        assert_eq!(first("a", 1), first("a", 1));
        assert_ne!(first("a", 1), first("b", 1));
        assert_ne!(first("a", 1), first("a", 2));
    }

    #[test]
    fn nothing_is_picked_from_nothing() {
        assert_eq!(Dice::new("test", 1).pick::<u8>(&[]), None);
    }
}
