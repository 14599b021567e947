//! What every game gets from the shared loop.

use std::fs;

use crate::support::Home;

/// Each game, and lines that make a move in it.
const GAMES: [(&str, &str); 4] = [
    ("mastermind", "1122\n"),
    ("dominoes", "pickup\n"),
    ("battleship", "random\nready\nA1\n"),
    ("guessmaster", "1/1/1900\n"),
];

/// What `show` prints after `input`.
fn position(home: &Home, args: &[&str], input: &str) -> String {
    let out = home.play(args, &format!("{input}save mark.ron\nshow\n"));
    out.rsplit_once("Saved to mark.ron.").unwrap().1.to_owned()
}

#[test]
fn a_game_names_its_deal_and_ends_with_its_result_in_plain_lines() {
    for (game, moves) in GAMES {
        let out = Home::new().play(
            &[game, "--deal", "42"],
            &format!("HELP\n{moves}Hint\nGiveUp\nreview\nshare\nQUIT\nhelp\n"),
        );
        assert!(out.lines().next().unwrap().contains("deal 42"), "{out}");
        for start in ["Hint: ", "You lost", "Review", "Parlour "] {
            assert_eq!(out.lines().filter(|line| line.starts_with(start)).count(), 1, "{start}: {out}");
        }
        assert!(!out.contains('\x1b') && !out.contains("\n> ") && out.matches("undo, redo").count() == 1);
    }
}

#[test]
fn a_bad_line_costs_nothing_and_stays_text() {
    for (game, moves) in GAMES {
        let (home, args) = (Home::new(), [game, "--deal", "42"]);
        let junk = format!("\x1b[2Jjunk\n{}\nload missing.ron\nsave\nredo\nreview 0\n", "x".repeat(100_000));
        assert_eq!(position(&home, &args, &format!("{moves}{junk}")), position(&home, &args, moves));
        let run = home.run(&args, [junk.as_bytes(), b"\xff\xfe\n"].concat());
        assert!(
            run.status == Some(0) && run.out.contains("too long") && !run.out.contains('\x1b'),
            "{run:?}"
        );
    }
}

#[test]
fn undo_redo_and_restart_go_back_and_forth() {
    for (game, moves) in GAMES {
        let at = |input: &str| position(&Home::new(), &[game, "--deal", "42"], input);
        assert_ne!(at(moves), at(""));
        assert_eq!(at(&format!("{moves}undo\nredo\n")), at(moves));
        assert_eq!(at(&format!("{moves}restart\n")), at(""));
    }
}

#[test]
fn a_save_opens_again_after_an_editor_has_had_it() {
    for (game, moves) in GAMES {
        let home = Home::new();
        let saved = position(&home, &[game], &format!("{moves}save my game.ron\n"));
        let text = fs::read_to_string(home.path("my game.ron")).unwrap();
        fs::write(home.path("my game.ron"), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
        assert_eq!(position(&home, &[game, "--load", "my game.ron"], ""), saved);
        assert_eq!(position(&home, &[game], "load my game.ron\r\n"), saved);
    }
}

#[test]
fn a_bad_file_exits_1_and_bad_usage_2() {
    let home = Home::new();
    home.play(&["mastermind"], "save m.ron\n");
    let run = home.run(&["dominoes", "--load", "m.ron"], "");
    assert!(run.status == Some(1) && run.err.contains("save of Mastermind"), "{run:?}");
    assert_eq!(home.run(&["dominoes", "--deal", "1", "--daily"], "").status, Some(2));
}

#[test]
fn results_count_once_and_leave_the_autosave_alone() {
    let home = Home::new();
    assert!(home.play(&["stats"], "").contains("No games"));
    home.play(&["mastermind", "--daily"], "giveup\nundo\ngiveup\n");
    home.play(&["mastermind", "--daily"], "giveup\nnew\ngiveup\n");
    let table = home.play(&["stats"], "");
    let row = table.lines().find(|line| line.contains("Mastermind")).unwrap();
    assert_eq!(row.split_whitespace().take(4).collect::<Vec<_>>(), ["Mastermind", "medium", "2", "0"]);
    assert_eq!(home.play(&["stats", "--csv"], "").lines().count(), 3);
    assert!(!home.path("data/autosave").exists());
    home.play(&["stats", "--reset"], "");
    assert!(home.play(&["stats"], "").contains("No games"));
}

#[test]
fn a_data_folder_that_cannot_be_written_is_mentioned_once() {
    let home = Home::new();
    fs::write(home.path("data"), "a file").unwrap();
    let run = home.run(&["mastermind"], "giveup\nnew\ngiveup\n");
    assert_eq!((run.status, run.err.lines().count(), run.out.matches("You lost").count()), (Some(0), 1, 2));
}

#[test]
fn man_pages_and_completions_cover_both_programs() {
    let home = Home::new();
    home.play(&["manuals", "out"], "");
    for (file, word) in [
        ("man/parlour.1", "level"),
        ("man/parlour-cli-audit.1", "tier"),
        ("completions/parlour-cli.bash", "--deal"),
    ] {
        assert!(fs::read_to_string(home.path("out").join(file)).unwrap().contains(word), "{file}");
    }
}
