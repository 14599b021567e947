//! Branch and bound for the strategy with the fewest guesses in total.
//!
//! A search of limited width tries only the most promising guesses in each position. One that never
//! had to leave a guess out has proved its result.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::packed::{Fingerprint, Packed};
use super::pool::Pool;
use super::scales::{Scales, replies};
use super::shortlist::{FEW, Request, Shortlist};
use super::split::{self, Split};
use super::symmetry::Symmetry;
use crate::engine::Cancel;

/// How much a search may do. Work is counted, not timed, so that answers repeat; a unit is about a
/// nanosecond with AVX2.
pub(super) type Budget = u64;

/// The width that leaves out no guess.
pub(super) const EVERY_GUESS: usize = usize::MAX;

/// The limit that every strategy is below.
pub(super) const NO_LIMIT: u32 = u32::MAX;

/// A hint plays out no position with more codes than this.
pub(super) const LARGEST_SEARCHED: usize = 4096;

/// A wide search first tries so many guesses, whose best then rules out most of the rest.
const FIRST_FEW: usize = 6;

/// The first guess of a strategy, and how the strategy does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) guess: Packed,
    /// The guesses that it needs, summed over all the codes.
    pub(super) total: u32,
    /// The most guesses that it needs for one code.
    pub(super) worst: u8,
}

/// The search was cancelled or ran out of budget.
pub(super) struct Stopped;

/// What is known about one set of codes.
#[derive(Clone, Copy, Default)]
struct Knowledge {
    best: Option<Plan>,
    /// No strategy has a lower total.
    floor: u32,
    /// A search of this width found no total below `barrier`.
    width: usize,
    barrier: u32,
}

/// The guesses on offer to a search.
pub(super) struct Arena {
    pub(super) pool: Pool,
    pub(super) scales: Scales,
    /// Whether the pool has every code of the board, without which symmetry cannot spare any.
    pub(super) whole: bool,
}

pub(super) struct Search<'a> {
    pub(super) arena: &'a Arena,
    /// The guesses that led to the position being searched.
    played: Vec<Packed>,
    known: HashMap<Fingerprint, Knowledge>,
    /// How often a guess that might have been better was left out.
    omissions: u64,
    pub(super) replies: usize,
    pub(super) budget: Budget,
    cancel: &'a Cancel,
}

/// The best plan where one of the codes tells the others apart, or all but two of them. A guess from
/// outside could do no better, since it cannot win at once.
pub(super) fn obvious(codes: &[Packed], replies: usize) -> Option<Plan> {
    let count = codes.len();
    let (guess, parts) = (count <= replies + 1).then(|| split::best_insider(codes))??;
    let pairs = count - parts;
    (pairs <= 1).then(|| Plan {
        guess,
        total: (2 * count - 1 + pairs) as u32,
        worst: (count.min(2) + pairs) as u8,
    })
}

impl<'a> Search<'a> {
    pub(super) fn new(arena: &'a Arena, played: &[Packed], budget: Budget, cancel: &'a Cancel) -> Self {
        let replies = replies(arena.pool.board());
        Self { arena, played: played.to_vec(), known: HashMap::new(), omissions: 0, replies, budget, cancel }
    }

    /// Searches ever wider, until a plan is proved or the budget is spent. Returns the best plan
    /// found, and whether no guess of the pool is better.
    pub(super) fn widen(&mut self, codes: &[Packed]) -> Option<(Plan, bool)> {
        for width in widths() {
            let omissions = self.omissions;
            match self.solve(codes, NO_LIMIT, width) {
                Ok(plan) if self.omissions == omissions => return Some((plan?, true)),
                Ok(_) => {}
                Err(Stopped) => break,
            }
        }
        Some((self.known.get(&Fingerprint::of_codes(codes))?.best?, false))
    }

    /// The totals after each of two guesses, from the widest search that the budget allows for both.
    pub(super) fn compare(&mut self, codes: &[Packed], guesses: [Packed; 2]) -> Option<[u32; 2]> {
        let mut totals = None;
        for width in widths() {
            let omissions = self.omissions;
            match guesses
                .map(|guess| self.follow(guess, &Split::new(guess, codes), codes.len(), NO_LIMIT, width))
            {
                [Ok(Some(first)), Ok(Some(second))] => totals = Some([first.total, second.total]),
                _ => break,
            }
            if self.omissions == omissions {
                break;
            }
        }
        totals
    }

    /// The best plan with a total below `limit` that trying `width` guesses a position finds.
    pub(super) fn solve(
        &mut self,
        codes: &[Packed],
        limit: u32,
        width: usize,
    ) -> Result<Option<Plan>, Stopped> {
        if let Some(plan) = obvious(codes, self.replies) {
            return Ok((plan.total < limit).then_some(plan));
        }
        let key = Fingerprint::of_codes(codes);
        let mut known = self.known.get(&key).copied().unwrap_or_default();
        let target = known.target(limit);
        if known.floor < target && known.width >= width && known.barrier >= target {
            self.omissions += 1;
        } else if known.floor < target {
            let outcome = self.improve(codes, &mut known, limit, width);
            self.known.insert(key, known);
            outcome?;
        }
        Ok(known.best.filter(|plan| plan.total < limit))
    }

    fn improve(
        &mut self,
        codes: &[Packed],
        known: &mut Knowledge,
        limit: u32,
        width: usize,
    ) -> Result<(), Stopped> {
        let (omissions, symmetry, mut tried) = (self.omissions, self.symmetry(codes), HashSet::new());
        let stones = self.arena.pool.board().stones();
        let mut room = if width > 2 * FIRST_FEW { FIRST_FEW } else { width };
        loop {
            let list =
                self.shortlist(&Request { codes, symmetry: &symmetry, limit: known.target(limit), room })?;
            known.floor = known.floor.max(list.floor);
            // The best guess so far goes first, so that no other beats it just by a wider search.
            let holder = known.best.map(|plan| (known.floor, plan.guess));
            let challengers = list.candidates.iter().map(|&(weight, guess)| (weight.floor(), guess));
            let mut left_out = list.overflowed;
            for (floor, guess) in holder.into_iter().chain(challengers) {
                if floor.max(known.floor) >= known.target(limit) {
                    continue;
                }
                if tried.len() >= room {
                    left_out = true;
                    break;
                }
                self.spend(12 * codes.len() as u64 + 300)?;
                let scores = split::scores(guess, codes);
                if tried.insert(split::grouping(&scores, stones)) {
                    let split = Split::by_scores(&scores, codes, stones);
                    let plan =
                        self.follow(guess, &split, codes.len(), known.target(limit), narrowed(width))?;
                    known.best = plan.or(known.best);
                }
            }
            if !left_out || known.floor >= known.target(limit) || room == width {
                self.omissions += u64::from(left_out);
                break;
            }
            room = width;
        }
        (known.width, known.barrier) = (width, known.target(limit));
        if known.floor >= known.barrier || self.omissions == omissions {
            (known.floor, self.omissions) = (known.floor.max(known.barrier), omissions);
        }
        Ok(())
    }

    /// The best plan below `limit` that starts with `guess`, which makes `split` of `count` codes.
    pub(super) fn follow(
        &mut self,
        guess: Packed,
        split: &Split,
        count: usize,
        limit: u32,
        width: usize,
    ) -> Result<Option<Plan>, Stopped> {
        let plan = Plan { guess, total: count as u32, worst: 1 };
        self.after(guess, |search| search.solve_parts(split, plan, limit, width))
    }

    /// Runs `work` one guess further down.
    pub(super) fn after<T>(&mut self, guess: Packed, work: impl FnOnce(&mut Self) -> T) -> T {
        self.played.push(guess);
        let outcome = work(self);
        self.played.pop();
        outcome
    }

    /// Adds the parts to `plan`. Their bounds are tightened in order of cost, so that a hopeless
    /// guess is given up cheaply.
    fn solve_parts(
        &mut self,
        split: &Split,
        mut plan: Plan,
        limit: u32,
        width: usize,
    ) -> Result<Option<Plan>, Stopped> {
        let mut open = Vec::new();
        for (_, part) in split.parts() {
            if let Some(rest) = obvious(part, self.replies) {
                (plan.total, plan.worst) = (plan.total + rest.total, plan.worst.max(rest.worst + 1));
            } else {
                let floor = self.arena.scales.of(part.len()).floor().max(2 * part.len() as u32);
                plan.total += floor;
                open.push((part, floor));
            }
        }
        open.sort_by_key(|(part, _)| Reverse(part.len()));
        for (part, floor) in open.iter_mut().filter(|_| limit != NO_LIMIT) {
            if plan.total < limit && (part.len() <= FEW || width == EVERY_GUESS) {
                let tighter = self.floor(part)?.max(*floor);
                plan.total += tighter - std::mem::replace(floor, tighter);
            }
        }
        for (part, floor) in open {
            let Some(slack) = limit.checked_sub(plan.total).filter(|&slack| slack > 0) else { break };
            let part_limit = if limit == NO_LIMIT { NO_LIMIT } else { floor + slack };
            let Some(rest) = self.solve(part, part_limit, width)? else { return Ok(None) };
            (plan.total, plan.worst) = (plan.total + rest.total - floor, plan.worst.max(rest.worst + 1));
        }
        Ok((plan.total < limit).then_some(plan))
    }

    /// A lower bound from looking one guess ahead.
    fn floor(&mut self, codes: &[Packed]) -> Result<u32, Stopped> {
        let key = Fingerprint::of_codes(codes);
        if let Some(known) = self.known.get(&key) {
            return Ok(known.floor);
        }
        let floor = self.shortlist(&Request { codes, symmetry: &Symmetry::none(), limit: 0, room: 0 })?.floor;
        self.known.insert(key, Knowledge { floor, ..Knowledge::default() });
        Ok(floor)
    }

    pub(super) fn symmetry(&self, codes: &[Packed]) -> Symmetry {
        if self.arena.whole {
            Symmetry::of(self.arena.pool.board(), &self.played, codes)
        } else {
            Symmetry::none()
        }
    }

    pub(super) fn shortlist(&mut self, request: &Request) -> Result<Shortlist, Stopped> {
        let list = request.shortlist(&self.arena.pool, &self.arena.scales);
        self.spend(list.work).map(|()| list)
    }

    pub(super) fn spend(&mut self, work: u64) -> Result<(), Stopped> {
        self.budget = self.budget.saturating_sub(work);
        if self.budget == 0 || self.cancel.is_cancelled() { Err(Stopped) } else { Ok(()) }
    }
}

impl Knowledge {
    /// The total that a plan must be below to be of interest.
    fn target(&self, limit: u32) -> u32 {
        self.best.map_or(limit, |plan| plan.total.min(limit))
    }
}

pub(super) fn widths() -> impl Iterator<Item = usize> {
    [1, 3, 8, 20, 50, 128, 400].into_iter().chain([EVERY_GUESS])
}

/// The width one guess further down.
fn narrowed(width: usize) -> usize {
    if width == EVERY_GUESS { width } else { width.div_ceil(2).max(width.min(3)) }
}
