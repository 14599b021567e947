//! Puzzles, as a script meets them.

use std::fs;

use parlour::dominoes::{self, Dominoes, Verdict};
use parlour::engine::{Cancel, DealNumber, Game, Grade};
use parlour::mastermind;

use crate::support::{Home, fixture};

fn code(grade: usize, number: u64) -> String {
    mastermind::puzzle(Grade::ALL[grade - 1], DealNumber(number)).codes()[0].to_string()
}

fn lines<'a>(out: &'a str, start: &'a str) -> Vec<&'a str> {
    out.lines().filter_map(|line| line.strip_prefix(start)).collect()
}

/// The command for a tile that fits, and wins or loses.
fn lay(game: &Dominoes, verdict: Verdict) -> Option<(String, Dominoes)> {
    game.hand().tiles().find_map(|(slot, _)| {
        let next = game.play(&game.placing(slot, true)).ok()?;
        (next.verdict(&Cancel::new()) == verdict).then(|| (format!("lay {slot}\n"), next))
    })
}

fn winning_line(game: &Dominoes) -> String {
    lay(game, Verdict::Winnable).map(|(line, next)| line + &winning_line(&next)).unwrap_or_default()
}

#[test]
fn explain_prints_each_step_with_the_notes_after_it_down_to_the_code() {
    for grade in 1..=5 {
        let out =
            Home::new().play(&["mastermind", "--puzzle", &grade.to_string(), "--deal", "7"], "explain\n");
        let size = if grade == 5 { "5 stones, 6 colours" } else { "4 stones, 6 colours" };
        assert!(lines(&out, size).len() == 1 && lines(&out, "Row 1: ")[0].ends_with(" misplaced."), "{out}");
        let told = Vec::from_iter(out.lines().skip_while(|line| !line.starts_with("Step 1: ")));
        for (number, pair) in (1..).zip(told.chunks(2)) {
            assert!(
                pair[0].starts_with(&format!("Step {number}: ")) && pair[1].starts_with("Notes: "),
                "{out}"
            );
        }
        assert_eq!(lines(&out, "Notes: ").last().unwrap().replace(' ', ""), code(grade, 7));
    }
}

#[test]
fn hints_write_their_steps_into_the_notes_and_end_with_the_code() {
    let args = ["mastermind", "--puzzle", "4", "--deal", "7"];
    let explained = Home::new().play(&args, "explain\n");
    let steps = lines(&explained, "Notes: ");
    let out = Home::new().play(&args, &format!("nudge\n{}", "hint\n".repeat(steps.len() + 1)));
    assert_eq!((lines(&out, "Nudge: ").len(), lines(&out, "Notes: ")), (1, steps));
    assert!(
        lines(&out, "Hint: ").last().unwrap().starts_with(&code(4, 7)) && !out.contains("You won"),
        "{out}"
    );
}

#[test]
fn a_wrong_code_names_its_row_and_only_the_first_try_is_rated() {
    let (home, args) = (Home::new(), |number| ["mastermind", "--puzzle", "1", "--deal", number]);
    let out = home.play(&args("1"), &format!("notes R G\nnotes R G B ?\nRG\n{}\nshare\n", code(1, 1)));
    assert!(out.contains("You won. ") && out.contains("Rating: 850 (+50)."), "{out}");
    assert!(out.ends_with("solved at the first try\nmastermind-puzzle/grade-1/1\n"), "{out}");

    let again = home.play(&args("1"), &format!("{}\n", code(1, 1)));
    assert!(again.contains("Rating: 850. This puzzle did not count"), "{again}");

    // Walking away from a wrong answer does not undo it.
    let out = home.play(&args("2"), &format!("{}\n", code(1, 1)));
    assert!(out.contains("That cannot be the code: row "), "{out}");
    assert!(home.play(&["stats"], "").contains("Mastermind, Puzzles: rating 793 after 2 puzzles."));
    let out = home.play(&["mastermind", "--resume"], &format!("{}\n", code(1, 2)));
    assert!(out.contains("You won in 2 tries") && out.contains("Rating: 793 (-57)."), "{out}");
}

#[test]
fn a_hint_or_the_explanation_ends_the_first_try() {
    for help in ["hint", "nudge", "explain", "watch"] {
        let out = Home::new()
            .play(&["mastermind", "--puzzle", "1", "--deal", "1"], &format!("{help}\n{}\n", code(1, 1)));
        assert!(out.contains("Rating: 750 (-50)."), "{out}");
    }
}

#[test]
fn the_ladder_serves_harder_puzzles_as_the_rating_rises() {
    let home = Home::new();
    let served = || home.play(&["dominoes", "--puzzle"], "new\n");
    assert_eq!(served().matches("Dominoes, grade-1, deal").count(), 2);
    for number in 1..=8 {
        let line = winning_line(&dominoes::puzzle(Grade::ALL[4], DealNumber(number)));
        let out = home.play(&["dominoes", "--puzzle", "5", "--deal", &number.to_string()], &line);
        assert!(out.contains("You won: "), "{out}");
    }
    assert!(!["grade-1", "grade-2"].iter().any(|easy| served().contains(easy)));
    assert!(home.play(&["mastermind", "--puzzle"], "").starts_with("Mastermind, grade-1, deal"));
}

#[test]
fn a_wrong_tile_is_refuted_and_comes_back() {
    let game = dominoes::puzzle(Grade::ALL[2], DealNumber(7));
    let (wrong, _) = lay(&game, Verdict::Unwinnable).unwrap();
    let out = Home::new().play(
        &["dominoes", "--puzzle", "3", "--deal", "7"],
        &format!("{wrong}{}review\n", winning_line(&game)),
    );
    let tiles = |tiles: &[dominoes::Tile]| Vec::from_iter(tiles.iter().map(ToString::to_string)).join(" ");
    for (start, expected) in
        [("Table: ", tiles(game.table())), ("Bag: ", "4".to_owned()), ("Next: ", tiles(game.bag()))]
    {
        assert_eq!(lines(&out, start)[..2], [&expected, &expected], "{out}");
    }
    assert!(!lines(&out, "Hand: ")[0].contains('-') && out.contains("That strands "), "{out}");
    assert!(out.contains("You won in 2 tries") && out.contains("Step 2: Why not "), "{out}");
}

#[test]
fn the_daily_puzzle_keeps_a_streak_apart_from_the_daily_game() {
    let home = Home::new();
    let out = home.play(&["mastermind", "--puzzle", "--daily"], "");
    let number = out.split_once("grade-3, deal ").unwrap().1[..8].parse().unwrap();
    home.play(&["mastermind", "--puzzle", "--daily"], &format!("{}\n", code(3, number)));
    let stats = home.play(&["stats"], "");
    assert!(stats.contains("Daily streak: 1.") && !stats.contains("Mastermind, daily streak"), "{stats}");
}

#[test]
fn a_mistake_in_a_finished_game_comes_back_once_as_a_puzzle() {
    let (home, mistakes) = (Home::new(), ["mastermind", "--puzzle", "mistakes"]);
    assert!(home.run(&mistakes, "").err.contains("no new mistake"));
    let game = home.play(&["mastermind", "--deal", "42"], "RRGB\nYYWP\nRRRR\nGGGG\ngiveup\n");
    let puzzle = home.play(&mistakes, "giveup\nshare\nnew\n");
    let guesses = |out| {
        Vec::from_iter(lines(out, "Row ").iter().filter_map(|row| row.split_once(": ")).map(|(_, row)| row))
    };
    assert_eq!(guesses(&game)[1..3], guesses(&puzzle)[..2], "{game}{puzzle}");
    for part in
        ["Rating: 800. This puzzle did not count", "no deal code", "You went on to play ", "no new mistake"]
    {
        assert!(puzzle.contains(part), "{puzzle}");
    }
    assert!(home.run(&mistakes, "").err.contains("no new mistake"));
}

#[test]
fn flags_that_name_no_puzzle_exit_2() {
    for args in [
        &["--puzzle", "6"][..],
        &["--puzzle", "0"],
        &["--puzzle", "2", "--level", "hard"],
        &["--puzzle", "mistakes", "--deal", "1"],
    ] {
        for game in ["mastermind", "dominoes"] {
            assert_eq!(Home::new().run(&[&[game], args].concat(), "").status, Some(2), "{args:?}");
        }
    }
}

#[test]
fn stored_puzzles_and_ratings_open_whole() {
    let home = Home::new();
    for (game, kind, shown) in [
        ("mastermind", "puzzle", "Notes: "),
        ("dominoes", "puzzle", "tiles to go"),
        ("mastermind", "mistake", "You went on to play GGGG"),
        ("dominoes", "mistake", "You laid "),
    ] {
        let file = fixture(&format!("v2/{game}-{kind}.ron"));
        assert!(home.play(&[game, "--load", &file], &format!("save {game}-{kind}.ron\n")).contains(shown));
        let text = |path| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert_eq!(text(home.path(&format!("{game}-{kind}.ron"))), text(file.into()));
    }
    fs::copy(fixture("v4/statistics.ron"), home.path("data/statistics.ron")).unwrap();
    let stats = home.run(&["stats"], "");
    assert!(
        stats.err.is_empty() && stats.out.contains("Mastermind, Puzzles: rating 793 after 2 puzzles."),
        "{stats:?}"
    );
}
