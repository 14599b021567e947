//! The terminal keeps every game, and its records are true.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::support::{Home, fixture};

pub(crate) fn games(home: &Home) -> Vec<Value> {
    serde_json::from_str(&home.play(&["games", "--json"], "")).unwrap()
}

#[test]
fn a_game_that_is_quit_is_listed_resumed_and_deleted() {
    let home = Home::new();
    assert_eq!(home.run(&["mastermind", "--resume"], "").status, Some(1));
    home.play(&["mastermind", "--deal", "42"], "1122\nquit\n");
    home.play(&["mastermind"], "quit\n");
    home.play(&["mastermind", "--resume"], "3344\n");
    let [game] = &games(&home)[..] else { panic!("{:?}", games(&home)) };
    assert!(game["deal"] == 42 && game["score"] == 2 && game["assisted"] == false, "{game}");
    assert!(home.play(&["games"], "").contains("2 guesses so far"));

    let id = &game["id"].as_str().unwrap()[..4];
    home.play(&["games", "--open", id], "giveup\n");
    assert!(home.play(&["games", "--open", id], "review\n").contains("\nReview"));
    home.play(&["games", "--delete", id], "");
    assert!(games(&home).is_empty() && home.run(&["games", "--open", id], "").status == Some(1));
}

#[test]
fn a_move_that_has_been_answered_survives_a_kill() {
    let home = Home::new();
    let mut command = home.command(&["mastermind", "--deal", "42"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "hint").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Hint: ")));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(games(&home)[0]["assisted"], true);
}

#[test]
fn a_daily_deal_that_was_watched_is_assisted_in_the_next_run() {
    let home = Home::new();
    home.play(&["mastermind", "--daily"], "watch\nsave seen.ron\nquit\n");
    let save = std::fs::read_to_string(home.path("seen.ron")).unwrap();
    let secret = save.split("secret: \"").nth(1).unwrap().get(..4).unwrap();
    let out = home.play(&["mastermind", "--daily"], &format!("{secret}\nshare\n"));
    assert!(out.lines().any(|line| line.starts_with("Parlour") && line.contains("assisted")), "{out}");
    assert!(home.play(&["stats", "--csv"], "").contains(",yes,won,yes,1,"));
}

#[test]
fn the_other_modes_load_give_up_share_and_save() {
    for (game, name, mode) in [
        ("mastermind", "mastermind-reverse", "reverse"),
        ("battleship", "battleship-same-screen", "same-screen"),
    ] {
        let home = Home::new();
        let script = format!("load {}\ngiveup\nshare\nsave over.ron\n", fixture(&format!("v1/{name}.ron")));
        let out = home.play(&[game], &script);
        assert!(
            out.contains("\nParlour ") && out.contains("Saved to over.ron") && !out.contains("damaged"),
            "{out}"
        );
        assert!(games(&home).iter().any(|game| game["mode"] == mode));
        home.play(&[game, "--load", "over.ron"], "");
    }
    let out = Home::new().play(&["mastermind", "--break"], "giveup\nshare\nsave over.ron\n");
    assert!(out.contains("\nParlour ") && out.contains("Saved to") && !out.contains("An answer is"), "{out}");
}

#[test]
fn giving_up_twice_says_what_is_left_to_do() {
    for args in
        ["mastermind", "mastermind --break", "dominoes", "battleship", "battleship --mode same-screen"]
    {
        let out = Home::new().play(&args.split(' ').collect::<Vec<_>>(), "giveup\ngiveup\n");
        assert!(out.lines().last().is_some_and(|line| line.contains("a new ")), "{out}");
    }
}

#[test]
fn a_result_on_a_pack_of_ones_own_is_shared_without_a_code() {
    let out =
        Home::new().play(&["guessmaster", "--load", &fixture("v1/guessmaster-own.ron")], "giveup\nshare\n");
    assert!(out.contains("\nParlour ") && !out.contains("guessmaster/"), "{out}");
}
