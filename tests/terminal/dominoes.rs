//! `parlour-cli dominoes`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Home, fixture};

/// Deal 42 begins 6|6 5|2 0|6 2|3 5|5 1|1 4|1.
fn deal_42(input: &str) -> String {
    Home::new().play(&["dominoes", "--deal", "42"], input)
}

fn lines_of<'a>(out: &'a str, start: &str) -> Vec<&'a str> {
    out.lines().filter(|line| line.starts_with(start)).collect()
}

fn number_after(line: &str, word: &str) -> String {
    line.split_once(word).unwrap().1.chars().take_while(char::is_ascii_digit).collect()
}

#[test]
fn every_change_prints_the_table_the_hand_and_the_bag() {
    let out = deal_42("pickup\nFILL\nselect 3\nflip\nleft\nright\nmove 1 4\nplace\nflip 2\nPlace 2\nshow\n");
    assert!(out.lines().next().unwrap().contains("deal 42"));
    let expected = [
        "[-] - - - - -",
        "[6|6] - - - - -",
        "[6|6] 5|2 0|6 2|3 5|5 1|1",
        "6|6 5|2 [0|6] 2|3 5|5 1|1",
        "6|6 5|2 [6|0] 2|3 5|5 1|1",
        "6|6 [6|0] 5|2 2|3 5|5 1|1",
        "6|6 5|2 [6|0] 2|3 5|5 1|1",
        "5|2 6|0 2|3 [6|6] 5|5 1|1",
        "5|2 6|0 2|3 [-] 5|5 1|1",
        "5|2 [0|6] 2|3 - 5|5 1|1",
        "5|2 [-] 2|3 - 5|5 1|1",
        "5|2 [-] 2|3 - 5|5 1|1",
    ];
    assert_eq!(lines_of(&out, "Hand:"), expected.map(|hand| format!("Hand: {hand}")));
    assert!(out.ends_with("Table: 6|6 0|6\nHand: 5|2 [-] 2|3 - 5|5 1|1\nBag: 22\n"), "{out}");
}

#[test]
fn a_bad_line_gets_a_reason_and_costs_nothing() {
    let refusals = [
        ("place 4", "2|3 does not match 5|2 this way up. Flip it first."),
        ("place 1", "6|6 does not match 5|2. You need a tile with a 5 or a 2."),
        ("place", "Slot 2 is empty."),
        ("place 0", "There is no slot 0."),
        ("select 7", "There is no slot 7."),
        ("flip -1", "\"-1\" is not a slot."),
        ("flip 99999999999999999999999", "is not a slot."),
        ("place 1 2", "Name one slot"),
        ("move 1", "Name two slots"),
        ("move 2 1", "Slot 2 is empty."),
        ("dance\x1b[2J", "is not a command."),
    ];
    let lines: Vec<&str> = refusals.iter().map(|(line, _)| *line).collect();
    let out = deal_42(&format!("fill\nplace 2\n{}\nshow\n", lines.join("\n")));
    let printed: Vec<&str> = out.lines().rev().take(refusals.len() + 6).collect();
    assert_eq!(printed[..3], printed[refusals.len() + 3..]);
    for ((line, reason), answer) in refusals.iter().rev().zip(&printed[3..]) {
        assert!(answer.contains(reason) && !answer.contains('\x1b'), "{line}: {answer}");
    }
}

#[test]
fn a_script_that_follows_suggest_wins_the_puzzle() {
    let home = Home::new();
    let mut command = home.command(&["dominoes", "--level", "puzzle", "--deal", "1"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "suggest").unwrap();
    let mut laid = 0;
    for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if !line.starts_with("Hint:") {
            assert!(!line.starts_with("You lost"));
        } else if line.contains("no possible moves") {
            writeln!(input, "quit").unwrap();
        } else if line.contains("pick up") {
            writeln!(input, "pickup\nsuggest").unwrap();
        } else {
            laid += 1;
            assert_eq!(number_after(&line, "position "), laid.to_string());
            let flip = if line.contains("flip") { "flip\n" } else { "" };
            writeln!(input, "select {}\n{flip}place\nhint", number_after(&line, "slot ")).unwrap();
        }
    }
    assert!(child.wait().unwrap().success());
    assert_eq!(laid, 28);
}

#[test]
fn a_lost_game_still_gets_a_hint_a_review_and_a_way_back() {
    let out = deal_42("fill\nlay 6\nlay 6\nlay 6\nlay 6\nsuggest\nreview\nwinnable\nback\nwinnable\n");
    let parts = [
        "\nYou lost with",
        "\nHint: There are no possible moves",
        "\nReview",
        "no longer",
        "can still be won",
    ];
    let places = parts.map(|part| out.find(part).unwrap_or_else(|| panic!("{part}: {out}")));
    assert!(places.is_sorted(), "{out}");
}

#[test]
fn asking_whether_it_can_be_won_makes_the_game_assisted() {
    let home = Home::new();
    home.play(&["dominoes"], "fill\nunseen\nsave before.ron\nwinnable\nsave after.ron\n");
    let is_assisted = |name| std::fs::read_to_string(home.path(name)).unwrap().contains("assisted: true");
    assert_eq!((is_assisted("before.ron"), is_assisted("after.ron")), (false, true));
}

#[test]
fn only_the_puzzle_level_prints_the_order_of_the_bag() {
    let out = Home::new().play(&["dominoes", "--level", "Puzzle", "--deal", "42"], "fill\n");
    assert!(out.contains("Bag: 24\nNext: 3|3 3|6 1|3 "), "{out}");
    assert!(!deal_42("fill\n").contains("Next:"));
}

#[test]
fn a_save_restarts_with_the_bag_of_its_deal() {
    let out = Home::new().play(&["dominoes", "--load", &fixture("v1/dominoes.ron")], "restart\nfill\n");
    assert!(out.ends_with("Hand: [6|6] 5|2 0|6 2|3 5|5 1|1\nBag: 22\n"), "{out}");
}

#[test]
fn an_unknown_level_is_bad_usage_and_lists_the_levels() {
    let run = Home::new().run(&["dominoes", "--level", "expert"], "");
    assert_eq!(run.status, Some(2));
    assert!(run.err.contains("beginner, easy, standard, hard, puzzle and chain"), "{}", run.err);
}
