//! `parlour-cli solve`.

use std::collections::HashMap;

use parlour::engine::Cancel;
use parlour::mastermind::{Board, Clues, Code, Repeats, Row, coach};

use crate::support::{Home, Run};

fn solve(flags: &str) -> Run {
    Home::new().run(&["solve", "mastermind"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), "")
}

#[test]
fn knuths_strategy_needs_5801_guesses() {
    let run = solve("--stones 4 --colours 6 --strategy knuth");
    assert_eq!((run.out.as_str(), run.err.as_str(), run.status), ("total 5801 worst 5\n", "", Some(0)));
}

/// The games that `strategy` prints, once the rules have shown them to be one strategy that finds
/// every code with the total that it claims.
fn replayed(board: Board, strategy: &str) -> Vec<Vec<Code>> {
    let (stones, colours) = (board.stones(), board.colours());
    let repeats = if board.repeats() == Repeats::Forbidden { " --no-repeats" } else { "" };
    let out =
        solve(&format!("--stones {stones} --colours {colours}{repeats} --strategy {strategy} --games")).out;
    let (games, summary) = out.trim_end().rsplit_once('\n').unwrap();
    let games: Vec<Vec<Code>> =
        games.lines().map(|line| line.split(' ').map(|guess| guess.parse().unwrap()).collect()).collect();
    let worst = games.iter().map(Vec::len).max().unwrap();
    assert_eq!(summary, format!("total {} worst {worst}", total(&games)));
    assert!(games.iter().map(|game| *game.last().unwrap()).eq(Clues::new(board).codes()));

    let mut guess_after = HashMap::new();
    for game in &games {
        let mut replies = Vec::new();
        for &guess in game {
            assert_eq!(board.check(guess), Ok(()));
            assert_eq!(*guess_after.entry(replies.clone()).or_insert(guess), guess, "{strategy} peeked");
            replies.push(game.last().unwrap().reply_to(guess));
        }
    }
    games
}

fn total(games: &[Vec<Code>]) -> usize {
    games.iter().map(Vec::len).sum()
}

#[test]
fn the_games_are_one_strategy_that_finds_every_code() {
    for strategy in ["knuth", "most-parts", "entropy", "best", "optimal"] {
        assert_eq!(replayed(Board::new(3, 5, 20, Repeats::Forbidden).unwrap(), strategy).len(), 60);
    }
}

fn hints_for_six_stones_need_fewer_guesses_than(colours: usize, public_total: usize) {
    let board = Board::new(6, colours, 20, Repeats::Allowed).unwrap();
    let games = replayed(board, "best");
    assert!(total(&games) < public_total, "{}", total(&games));
    for game in games.iter().skip(games.len() / 7).step_by(games.len() / 3) {
        let mut clues = Clues::new(board);
        for &guess in game {
            assert_eq!(coach::hint(&clues, &Cancel::new()).unwrap().guess, guess);
            clues = clues.with(Row { guess, reply: game.last().unwrap().reply_to(guess) }).unwrap();
        }
    }
}

#[test]
#[ignore = "plays all 46,656 games"]
fn by_hand_hints_are_under_the_public_total_for_six_stones_and_six_colours() {
    hints_for_six_stones_need_fewer_guesses_than(6, 242_481);
}

#[test]
#[ignore = "plays 379,793 games"]
fn by_hand_hints_are_under_the_public_totals_for_six_stones_and_more_colours() {
    hints_for_six_stones_need_fewer_guesses_than(7, 658_296);
    hints_for_six_stones_need_fewer_guesses_than(8, 1_560_667);
}

#[test]
fn the_number_of_threads_changes_no_guess() {
    for strategy in ["most-parts", "optimal"] {
        let games = |threads| {
            solve(&format!("--stones 3 --colours 5 --strategy {strategy} --games --threads {threads}")).out
        };
        assert_eq!(games(1).lines().count(), 126);
        assert_eq!(games(1), games(3));
    }
}

#[test]
fn a_board_too_large_to_prove_is_refused_with_the_limit() {
    for (flags, limit) in [
        ("--stones 5 --colours 8 --strategy optimal", "2401"),
        ("--stones 6 --colours 10 --no-repeats --strategy optimal", "2401"),
    ] {
        let run = solve(flags);
        assert!(run.status == Some(2) && run.out.is_empty() && run.err.contains(limit), "{run:?}");
    }
}

#[test]
fn a_board_that_cannot_be_is_bad_usage() {
    for (flags, cause) in [
        ("--stones 7", "2 to 6 stones"),
        ("--colours 1", "2 to 10 colours"),
        ("--stones 5 --colours 4 --no-repeats", "at least 5 colours"),
        ("--strategy luck", "most-parts"),
    ] {
        let run = solve(flags);
        assert!(run.status == Some(2) && run.err.contains(cause), "{run:?}");
    }
}
