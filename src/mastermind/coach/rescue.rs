//! Play for the win when the rows run short: the guess that finds most codes in time.

use std::cmp::Reverse;

use super::packed::Packed;
use super::search::{NO_LIMIT, Search, Stopped, obvious, widths};
use super::shortlist::{Request, top_merit};
use super::split::Split;

/// A guess, and how many codes its strategy fails to find in time.
pub(super) type Gamble = (Packed, usize);

impl Search<'_> {
    /// The guess that loses fewest of `codes` within `rows` guesses, as far as the budget shows.
    /// `favourite` wins a tie.
    pub(super) fn rescue(&mut self, codes: &[Packed], rows: usize, favourite: Packed) -> Option<Gamble> {
        let mut best: Option<Gamble> = None;
        // With two rows left, every width looks at every guess.
        for width in widths().take(if rows > 2 { 5 } else { 1 }) {
            let Ok(lost) = self.losses_after(favourite, codes, rows, codes.len() + 1, width) else { break };
            let held = best.filter(|&(_, fewest)| fewest < lost).unwrap_or((favourite, lost));
            let Ok(better) = self.gamble(codes, rows, held.1, width) else { break };
            best = better.or(Some(held));
            if best.is_some_and(|(_, lost)| lost == 0) {
                break;
            }
        }
        best
    }

    /// The guess that loses fewest, if that is below `limit`.
    fn gamble(
        &mut self,
        codes: &[Packed],
        rows: usize,
        mut limit: usize,
        width: usize,
    ) -> Result<Option<Gamble>, Stopped> {
        let count = codes.len();
        let sure = obvious(codes, self.replies).filter(|plan| usize::from(plan.worst) <= rows);
        let found = if let Some(plan) = sure {
            Some((plan.guess, 0))
        } else if rows == 1 {
            Some((codes[0], count - 1))
        } else if rows == 2 {
            // The last guess finds one code in each part.
            let merits = self.arena.pool.merits(codes, top_merit(count, &self.arena.pool));
            self.spend(merits.work)?;
            let guess = merits.with(merits.best).find_map(|index| self.arena.pool.guesses().get(index));
            guess.map(|&guess| (guess, count - usize::from(merits.best / 2)))
        } else {
            let symmetry = self.symmetry(codes);
            let list =
                self.shortlist(&Request { codes, symmetry: &symmetry, limit: NO_LIMIT, room: width })?;
            let mut best = None;
            for (_, guess) in list.candidates.into_iter().take(width) {
                let lost = self.losses_after(guess, codes, rows, limit, width)?;
                if lost < limit {
                    (best, limit) = (Some((guess, lost)), lost);
                }
            }
            return Ok(best);
        };
        Ok(found.filter(|&(_, lost)| lost < limit))
    }

    /// The codes lost after `guess`, or `limit` if they are that many or more.
    fn losses_after(
        &mut self,
        guess: Packed,
        codes: &[Packed],
        rows: usize,
        limit: usize,
        width: usize,
    ) -> Result<usize, Stopped> {
        self.spend(20 * codes.len() as u64 + 300)?;
        let split = Split::new(guess, codes);
        let mut parts: Vec<&[Packed]> = split.parts().map(|(_, part)| part).collect();
        parts.sort_by_key(|part| Reverse(part.len()));
        self.after(guess, |search| {
            let mut lost = 0;
            for part in parts {
                if lost >= limit {
                    break;
                }
                lost += match rows - 1 {
                    0 => part.len(),
                    rows => search.gamble(part, rows, limit - lost, width)?.map_or(limit, |(_, lost)| lost),
                };
            }
            Ok(lost.min(limit))
        })
    }
}
