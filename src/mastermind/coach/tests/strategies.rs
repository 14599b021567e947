//! Whole strategies.

use std::sync::Mutex;

use super::super::adviser::Adviser;
use super::super::greedy::Measure;
use super::super::openings::Book;
use super::super::packed::Packed;
use super::super::position::Position;
use super::super::search::Arena;
use super::super::{SolveError, Strategy, best_guess, solve};
use super::BruteForce;
use super::plain::{Plain, empty_parts};
use crate::engine::Cancel;
use crate::mastermind::tests::{board, clues};
use crate::mastermind::{Board, Clues, Level, Repeats, Row};

fn figures(size: &str, strategy: Strategy) -> (usize, usize) {
    let solution = solve(board(size), strategy, &Cancel::new(), &|_| {}).unwrap();
    (solution.total(), solution.worst())
}

#[test]
fn the_greedy_strategies_agree_with_a_plain_solver() {
    let largest = |sizes: &[u32]| sizes.iter().copied().max().unwrap().into();
    let entropy = |sizes: &[u32]| {
        sizes
            .iter()
            .filter(|&&size| size > 1)
            .map(|&size| u64::from(size) * (f64::from(size).ln() * 4_294_967_296.0) as u64)
            .sum()
    };
    for size in ["2x2x9", "2x9x9", "3x7x9", "4x4x9", "5x3x9", "6x2x9", "4x6x9-norepeats", "5x5x9-norepeats"] {
        let board = board(size);
        let plain = Plain::new(board.stones(), board.colours(), board.repeats() == Repeats::Allowed);
        assert_eq!(figures(size, Strategy::Knuth), plain.solve(largest), "{size}");
        assert_eq!(figures(size, Strategy::MostParts), plain.solve(empty_parts), "{size}");
        assert_eq!(figures(size, Strategy::Entropy), plain.solve(entropy), "{size}");
    }
}

#[test]
fn the_search_finds_the_optimum_of_brute_force() {
    for size in
        ["2x2x9", "2x2x9-norepeats", "2x6x9", "3x3x9", "4x2x9", "5x2x9", "3x5x9-norepeats", "4x4x9-norepeats"]
    {
        let optimum = BruteForce::new(board(size)).total(&Clues::new(board(size)).codes());
        assert_eq!(
            (figures(size, Strategy::Optimal).0, figures(size, Strategy::Best).0),
            (optimum, optimum),
            "{size}"
        );
    }
}

#[test]
fn best_is_what_the_coach_plays() {
    let board = board("3x7x9-norepeats");
    for game in solve(board, Strategy::Best, &Cancel::new(), &|_| {}).unwrap().games().iter().step_by(70) {
        let mut clues = Clues::new(board);
        for &guess in game {
            assert_eq!(best_guess(&clues, &Cancel::new()), Some(guess));
            clues = clues.with(Row { guess, reply: game.last().unwrap().reply_to(guess) }).unwrap();
        }
    }
}

fn total_from(position: &Position, choose: &dyn Fn(&Position) -> Packed) -> usize {
    let successors = position.successors(choose(position));
    position.codes.len() + successors.iter().map(|next| total_from(next, choose)).sum::<usize>()
}

/// The whole board takes too long without optimisation: `tests/terminal/solve.rs` plays it by hand.
#[test]
#[ignore = "plays every game of one branch twice"]
fn on_six_stones_best_is_what_the_coach_plays_and_beats_entropy() {
    let (board, cancel) = (board("6x6x20"), Cancel::new());
    let branch = Position::new(&clues(board, &[("RRGGBB", 3, 1)]));
    let adviser = Adviser::new(board, &cancel);
    let best = total_from(&branch, &|position| {
        let guess = adviser.advise(position).unwrap().guess;
        if position.codes.len() > 30 {
            assert_eq!(best_guess(&position.clues, &cancel), Some(guess.code()));
        }
        guess
    });
    let (pool, measure) = (Arena::whole(board).pool, Measure::entropy(branch.codes.len()));
    let entropy =
        total_from(&branch, &|position| measure.choose(&pool, &position.played(), &position.codes).unwrap());
    assert!(best < entropy, "{best} and {entropy}");
}

#[test]
fn only_the_proof_refuses_a_board() {
    let sizes = Board::STONES.flat_map(|stones| Board::COLOURS.map(move |colours| (stones, colours)));
    for (stones, colours) in sizes {
        for board in
            [Repeats::Allowed, Repeats::Forbidden].map(|repeats| Board::new(stones, colours, 9, repeats))
        {
            let Ok(board) = board else { continue };
            for &strategy in Strategy::ALL {
                assert!(strategy.accepts(board) || strategy == Strategy::Optimal, "{strategy}: {board}");
            }
        }
    }
}

#[test]
#[ignore = "starts on a million codes"]
fn the_largest_board_is_begun_and_can_be_cancelled() {
    for strategy in [Strategy::MostParts, Strategy::Best] {
        let cancel = Cancel::new();
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let outcome = one_thread.install(|| solve(board("6x10x9"), strategy, &cancel, &|_| cancel.cancel()));
        assert_eq!(outcome, Err(SolveError::Cancelled));
    }
}

#[test]
fn progress_reaches_the_end_and_a_cancelled_search_does_not() {
    for &strategy in Strategy::ALL {
        let (furthest, cancel) = (Mutex::new(0.0_f64), Cancel::new());
        let note = |done: f64| {
            let mut furthest = furthest.lock().unwrap();
            *furthest = furthest.max(done);
        };
        solve(board("3x4x9"), strategy, &cancel, &note).unwrap();
        assert_eq!(*furthest.lock().unwrap(), 1.0);
        assert_eq!(
            solve(board("3x4x9"), strategy, &cancel, &|_| cancel.cancel()),
            Err(SolveError::Cancelled)
        );
    }
}

#[test]
#[ignore = "searches whole boards"]
fn the_published_totals_are_reproduced() {
    for (size, knuth, most_parts) in [
        ("4x6x9", (5801, 5), (5668, 6)),
        ("4x7x9", (11613, 6), (11388, 6)),
        ("5x6x9", (37925, 6), (37127, 7)),
    ] {
        assert_eq!(
            (figures(size, Strategy::Knuth), figures(size, Strategy::MostParts)),
            (knuth, most_parts),
            "{size}"
        );
    }
    assert_eq!(figures("5x8x9", Strategy::MostParts), (181_834, 8));
}

#[test]
#[ignore = "searches whole boards"]
fn the_published_optima_are_proved() {
    assert_eq!(figures("4x6x9", Strategy::Optimal).0, 5625);
    assert_eq!(figures("4x7x9", Strategy::Optimal).0, 11228);
}

fn hints_achieve_the_total_of_the_table(level: Level, at_most: usize) {
    let solution = solve(level.board(), Strategy::Best, &Cancel::new(), &|_| {}).unwrap();
    let (plan, _) = Book::of(level.board()).look_up(&[]).unwrap();
    assert_eq!(
        (solution.total(), solution.worst()),
        (plan.total as usize, usize::from(plan.worst)),
        "{level}"
    );
    assert!(solution.total() <= at_most && solution.worst() <= level.board().rows(), "{level}");
}

#[test]
#[ignore = "plays every game of three boards"]
fn hints_achieve_the_totals_of_the_smaller_tables() {
    hints_achieve_the_total_of_the_table(Level::Medium, 5625);
    hints_achieve_the_total_of_the_table(Level::Bulls, 26_274);
    hints_achieve_the_total_of_the_table(Level::Extreme, 36_850);
}

#[test]
#[ignore = "plays all 32,768 games twice"]
fn the_totals_for_five_stones_and_eight_colours_hold() {
    hints_achieve_the_total_of_the_table(Level::Super, 179_000);
    assert_eq!(figures("5x8x9", Strategy::Knuth), (183_775, 7));
}
