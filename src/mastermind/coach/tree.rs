//! Whole strategies: a guess for every position that can arise.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::adviser::Adviser;
use super::greedy::Measure;
use super::packed::Packed;
use super::pool::Pool;
use super::position::Position;
use super::scales::replies;
use super::search::{Arena, Budget, EVERY_GUESS, NO_LIMIT, Search, obvious};
use super::shortlist::Request;
use super::split::Split;
use super::strategy::{SolveError, Strategy};
use crate::engine::Cancel;
use crate::mastermind::{Board, Code};

/// A strategy played out against every code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    guess: Code,
    /// Whether the guess is one of the codes that lead here.
    wins: bool,
    /// What follows each other reply.
    next: Vec<Solution>,
}

impl Solution {
    /// The guesses summed over all codes, the winning ones included.
    pub fn total(&self) -> usize {
        let mut total = 0;
        self.walk(&mut Vec::new(), &mut |game| total += game.len());
        total
    }

    /// The guesses of the longest game.
    pub fn worst(&self) -> usize {
        1 + self.next.iter().map(Self::worst).max().unwrap_or(0)
    }

    /// The guesses made against each code, in the order of the codes. The last is the code itself.
    pub fn games(&self) -> Vec<Vec<Code>> {
        let mut games = Vec::new();
        self.walk(&mut Vec::new(), &mut |game| games.push(game.to_vec()));
        games.sort_by_key(|game| game.last().copied());
        games
    }

    fn walk(&self, game: &mut Vec<Code>, won: &mut impl FnMut(&[Code])) {
        game.push(self.guess);
        if self.wins {
            won(game);
        }
        self.next.iter().for_each(|next| next.walk(game, won));
        game.pop();
    }
}

/// Plays `strategy` against every code of `board`, however few rows it has, on the threads of the
/// current rayon pool. Their number never changes the result. `progress` is told now and then which
/// share of the work is done, from 0 to 1.
pub fn solve(
    board: Board,
    strategy: Strategy,
    cancel: &Cancel,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Solution, SolveError> {
    if !strategy.accepts(board) {
        return Err(SolveError::TooLarge { strategy, board });
    }
    let start = Position::opening(board);
    let builder = Builder { cancel, progress, done: AtomicUsize::new(0), due: start.codes.len() };
    let greedy = |measure: Measure| {
        let pool = Pool::new(board, start.codes.clone());
        let choose = |position: &Position| measure.choose(&pool, &position.played(), &position.codes);
        let opening = strategy.customary_opening(board).map(Packed::new).or_else(|| choose(&start))?;
        builder.grow_from(&start, opening, &choose)
    };
    let solution = match strategy {
        Strategy::Knuth => greedy(Measure::LargestPart),
        Strategy::MostParts => greedy(Measure::Parts),
        Strategy::Entropy => greedy(Measure::entropy(start.codes.len())),
        Strategy::Best => {
            let adviser = Adviser::new(board, cancel);
            builder.grow(&start, &|position| Some(adviser.advise(position)?.guess))
        }
        Strategy::Optimal => builder.prove(&start),
    };
    solution.ok_or(SolveError::Cancelled)
}

struct Builder<'a> {
    cancel: &'a Cancel,
    progress: &'a (dyn Fn(f64) + Sync),
    /// The codes dealt with, and how many there are to deal with.
    done: AtomicUsize,
    due: usize,
}

type Chooser<'a> = dyn Fn(&Position) -> Option<Packed> + Sync + 'a;

impl Builder<'_> {
    fn grow(&self, position: &Position, choose: &Chooser) -> Option<Solution> {
        self.grow_from(position, choose(position)?, choose)
    }

    fn grow_from(&self, position: &Position, guess: Packed, choose: &Chooser) -> Option<Solution> {
        self.cancel.check()?;
        let (wins, successors) = (position.allows(guess), position.successors(guess));
        self.advance(usize::from(wins));
        // Small positions are over before another thread could take them.
        let chunk = if position.codes.len() > 20 { 1 } else { usize::MAX };
        let next = successors.par_iter().with_min_len(chunk).map(|next| self.grow(next, choose));
        Some(Solution { guess: guess.code(), wins, next: next.collect::<Option<_>>()? })
    }

    /// Solves the most promising opening, then shows for each other that it is no better, or takes it.
    fn prove(self, start: &Position) -> Option<Solution> {
        let (arena, codes) = (Arena::whole(start.board()), &start.codes[..]);
        let search = |position: &Position| Search::new(&arena, &position.played(), Budget::MAX, self.cancel);
        let choose = |position: &Position| {
            Some(search(position).solve(&position.codes, NO_LIMIT, EVERY_GUESS).ok()??.guess)
        };
        if obvious(codes, replies(start.board())).is_some() {
            return self.grow(start, &choose);
        }
        let request =
            Request { codes, symmetry: &search(start).symmetry(codes), limit: NO_LIMIT, room: EVERY_GUESS };
        let openings = request.shortlist(&arena.pool, &arena.scales).candidates;
        let builder = Self { due: codes.len() * openings.len(), ..self };
        let (&(_, favourite), others) = openings.split_first()?;
        let solution = builder.grow_from(start, favourite, &choose)?;
        let limit = solution.total() as u32;
        let challenge = |&(_, guess): &(_, Packed)| {
            let plan = search(start)
                .follow(guess, &Split::new(guess, codes), codes.len(), limit, EVERY_GUESS)
                .ok()?;
            builder.advance(codes.len());
            Some(plan)
        };
        let plans: Vec<_> = others.par_iter().with_max_len(1).map(challenge).collect::<Option<_>>()?;
        match plans.into_iter().flatten().min_by_key(|plan| plan.total) {
            Some(better) => builder.grow_from(start, better.guess, &choose),
            None => Some(solution),
        }
    }

    fn advance(&self, codes: usize) {
        let before = self.done.fetch_add(codes, Ordering::Relaxed);
        let thousandths = |done: usize| (1000 * done / self.due).min(1000);
        if thousandths(before + codes) > thousandths(before) {
            (self.progress)(thousandths(before + codes) as f64 / 1000.0);
        }
    }
}
