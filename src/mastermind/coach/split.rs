//! One guess against a set of codes: the parts into which its replies divide them.

use fearless_simd::{Level, dispatch};

use super::packed::{Fingerprint, Packed, SCORES, Score, reply_of, winning_score};
use crate::mastermind::Reply;

/// Codes grouped by the reply that they give to a guess.
pub(super) struct Split {
    stones: usize,
    /// Each part in one run, in the order of the set.
    codes: Vec<Packed>,
    /// The score and the end of each run.
    runs: Vec<(Score, usize)>,
}

/// The score of `guess` against each of `codes`. The dispatch buys the bit-counting instruction.
pub(super) fn scores(guess: Packed, codes: &[Packed]) -> Vec<Score> {
    let (mut scores, stones) = (vec![0; codes.len()], guess.stones().len());
    dispatch!(Level::new(), _ => {
        for (score, code) in scores.iter_mut().zip(codes) {
            *score = guess.score(code, stones);
        }
    });
    scores
}

/// How many of `codes` give each score to `guess`.
pub(super) fn sizes(guess: Packed, codes: &[Packed]) -> [u32; SCORES] {
    let (mut sizes, stones) = ([0; SCORES], guess.stones().len());
    dispatch!(Level::new(), _ => {
        for code in codes {
            sizes[usize::from(guess.score(code, stones)) % SCORES] += 1;
        }
    });
    sizes
}

/// The first of `codes` that divides them into the most parts, and into how many.
pub(super) fn best_insider(codes: &[Packed]) -> Option<(Packed, usize)> {
    let first = *codes.first()?;
    let (mut best, stones) = ((first, 0), first.stones().len());
    dispatch!(Level::new(), _ => {
        for guess in codes {
            let mut seen = 0_u64;
            for code in codes {
                seen |= 1 << guess.score(code, stones);
            }
            if seen.count_ones() as usize > best.1 {
                best = (*guess, seen.count_ones() as usize);
            }
            if best.1 == codes.len() {
                break;
            }
        }
    });
    Some(best)
}

/// The same for any two guesses that group the codes alike, whichever reply each group gives.
pub(super) fn grouping(scores: &[Score], stones: usize) -> Fingerprint {
    let (mut names, mut named) = ([0; SCORES], 1);
    names[usize::from(winning_score(stones))] = named;
    let mut name = |score: Score| {
        let name: &mut u8 = &mut names[usize::from(score) % SCORES];
        if *name == 0 {
            named += 1;
            *name = named;
        }
        u64::from(*name)
    };
    Fingerprint::of(
        scores.chunks(8).map(|chunk| chunk.iter().fold(0, |word, &score| word << 8 | name(score))),
    )
}

impl Split {
    pub(super) fn new(guess: Packed, codes: &[Packed]) -> Self {
        Self::by_scores(&scores(guess, codes), codes, guess.stones().len())
    }

    pub(super) fn by_scores(scores: &[Score], codes: &[Packed], stones: usize) -> Self {
        let mut next = [0_u32; SCORES];
        scores.iter().for_each(|&score| next[usize::from(score) % SCORES] += 1);
        let (mut runs, mut end) = (Vec::with_capacity(codes.len().min(SCORES)), 0);
        for score in 0..=winning_score(stones) {
            let size = std::mem::replace(&mut next[usize::from(score)], end);
            end += size;
            if size > 0 {
                runs.push((score, end as usize));
            }
        }
        let mut sorted = codes.to_vec();
        for (&score, &code) in scores.iter().zip(codes) {
            let next = &mut next[usize::from(score) % SCORES];
            sorted[*next as usize] = code;
            *next += 1;
        }
        Self { stones, codes: sorted, runs }
    }

    /// The parts that are left to solve, which is all but the guess itself, by reply.
    pub(super) fn parts(&self) -> impl Iterator<Item = (Reply, &[Packed])> {
        let runs = self.runs.iter().filter(|&&(score, _)| score != winning_score(self.stones));
        runs.scan(0, |start, &(score, end)| {
            Some((reply_of(score, self.stones), &self.codes[std::mem::replace(start, end)..end]))
        })
    }
}
