//! A plain scalar solver that shares no code with the coach: the baseline of the benchmark, and the
//! oracle of the coach's tests. It packs its codes, looks up shared colours in a table and stops at
//! a guess that tells all the codes apart, but knows no vectors, no symmetry and no threads.

use std::collections::HashMap;

/// A one in each stone's field of five bits.
const ONES: u32 = 0b00001_00001_00001_00001_00001_00001;

#[derive(Clone, Copy)]
struct Code {
    stones: u32,
    /// Which of the board's mixtures of colours it is.
    mixture: u16,
}

pub(crate) struct Plain {
    stones: usize,
    codes: Vec<Code>,
    /// How many stones any two mixtures share.
    shared: Vec<Vec<u8>>,
}

impl Plain {
    pub(crate) fn new(stones: usize, colours: usize, repeats: bool) -> Self {
        let (mut codes, mut mixtures, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        for number in 0..colours.pow(stones as u32) {
            let (mut packed, mut tally) = (0, [0_u8; 10]);
            for place in 0..stones {
                let colour = number / colours.pow(place as u32) % colours;
                packed |= (colour as u32) << (5 * place);
                tally[colour] += 1;
            }
            if repeats || tally.iter().all(|&count| count < 2) {
                let mixture = *known.entry(tally).or_insert_with(|| {
                    mixtures.push(tally);
                    mixtures.len() as u16 - 1
                });
                codes.push(Code { stones: packed, mixture });
            }
        }
        let share = |a: &[u8; 10], b: &[u8; 10]| a.iter().zip(b).map(|(&a, &b)| a.min(b)).sum::<u8>();
        let shared = mixtures.iter().map(|a| mixtures.iter().map(|b| share(a, b)).collect()).collect();
        Self { stones, codes, shared }
    }

    /// The total and the worst game when each guess is the one whose part sizes have the least
    /// `fault`; on a tie one that could win, then the lowest.
    pub(crate) fn solve(&self, fault: impl Fn(&[u32]) -> u64 + Copy) -> (usize, usize) {
        self.play(&self.codes, fault)
    }

    fn play(&self, codes: &[Code], fault: impl Fn(&[u32]) -> u64 + Copy) -> (usize, usize) {
        let guess = self.choose(codes, fault);
        let mut parts = vec![Vec::new(); 64];
        codes
            .iter()
            .for_each(|&code| parts[reply(guess, &self.shared[usize::from(guess.mixture)], code)].push(code));
        parts[self.stones].clear();
        let rest = parts.iter().filter(|part| !part.is_empty()).map(|part| self.play(part, fault));
        rest.fold((codes.len(), 1), |(total, worst), (more, longest)| (total + more, worst.max(longest + 1)))
    }

    fn choose(&self, codes: &[Code], fault: impl Fn(&[u32]) -> u64) -> Code {
        let mut best = (u64::MAX, codes[0]);
        for &guess in codes.iter().chain(&self.codes) {
            let (mut sizes, shared) = ([0_u32; 64], &self.shared[usize::from(guess.mixture)]);
            codes.iter().for_each(|&code| sizes[reply(guess, shared, code)] += 1);
            let sizes = &sizes[..8 * self.stones + 8];
            if codes.len() <= sizes.len() && sizes.iter().fold(0, |all, size| all | size) == 1 {
                return guess;
            }
            let fault = fault(sizes);
            if fault < best.0 {
                best = (fault, guess);
            }
        }
        best.1
    }
}

/// Eight times the stones that are not exact, plus those that are shared.
fn reply(guess: Code, shared: &[u8], code: Code) -> usize {
    let differing = ((guess.stones ^ code.stones) + 15 * ONES) >> 4 & ONES;
    (8 * (differing.wrapping_mul(ONES) >> 25 & 7) as usize + usize::from(shared[usize::from(code.mixture)]))
        % 64
}

/// The fault of the most-parts strategy.
pub(crate) fn empty_parts(sizes: &[u32]) -> u64 {
    sizes.iter().map(|&size| u32::from(size == 0)).sum::<u32>().into()
}
