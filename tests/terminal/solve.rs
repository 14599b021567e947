//! `parlour-cli solve`.

use std::collections::{HashMap, HashSet};

use parlour::mastermind::Code;

use crate::support::{Home, Run};

fn solve(flags: &str) -> Run {
    Home::new().run(&["solve", "mastermind"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), "")
}

#[test]
fn knuths_strategy_needs_5801_guesses() {
    let run = solve("--stones 4 --colours 6 --strategy knuth");
    assert_eq!((run.out.as_str(), run.err.as_str(), run.status), ("total 5801 worst 5\n", "", Some(0)));
}

#[test]
fn the_games_are_one_strategy_that_finds_every_code() {
    for strategy in ["knuth", "most-parts", "entropy", "best", "optimal"] {
        let out = solve(&format!("--stones 3 --colours 5 --no-repeats --strategy {strategy} --games")).out;
        let (games, summary) = out.trim_end().rsplit_once('\n').unwrap();
        let games: Vec<Vec<Code>> =
            games.lines().map(|line| line.split(' ').map(|guess| guess.parse().unwrap()).collect()).collect();
        let (total, worst) =
            (games.iter().map(Vec::len).sum::<usize>(), games.iter().map(Vec::len).max().unwrap());
        assert_eq!(summary, format!("total {total} worst {worst}"));
        assert_eq!(
            (games.len(), games.iter().map(|game| game.last()).collect::<HashSet<_>>().len()),
            (60, 60)
        );

        let mut guess_after = HashMap::new();
        for game in &games {
            let mut replies = Vec::new();
            for &guess in game {
                assert_eq!(guess.repeated(), None);
                assert_eq!(*guess_after.entry(replies.clone()).or_insert(guess), guess, "{strategy} peeked");
                replies.push(game.last().unwrap().reply_to(guess));
            }
        }
    }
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
fn a_board_past_the_limit_is_refused_with_the_limit() {
    for (flags, limit) in [
        ("--stones 5 --colours 8 --strategy optimal", "2401"),
        ("--stones 6 --colours 6 --strategy best", "32768"),
        ("--stones 6 --colours 10 --strategy knuth", "262144"),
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
