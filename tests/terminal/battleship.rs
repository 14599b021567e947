//! `parlour-cli battleship`, against the computer.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use parlour::battleship::{Battleship, Cell};
use parlour::engine::{DealNumber, Dealt};

use crate::support::{Home, fixture};

const DEAL: [&str; 5] = ["battleship", "--level", "easy", "--deal", "42"];
const PLACED: &str =
    "place 5 A1 across\nplace 4 J2 down\nplace 3 A5 down\nplace 3 E10 across\nplace 2 J8 down\nready\n";

fn lines(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(|cell| format!("{cell}\n")).collect()
}

fn has_line(out: &str, start: &str) -> bool {
    out.lines().any(|line| line.starts_with(start))
}

#[test]
fn a_game_is_placed_fought_and_won_in_plain_lines() {
    let enemy = Battleship::deal(&"easy".parse().unwrap(), DealNumber(42)).enemy;
    let out = Home::new().play(&DEAL, &format!("{PLACED}{}", lines(enemy.cells().iter())));
    assert!(out.lines().next().unwrap().contains("deal 42") && !out.contains('\x1b'));
    assert!(has_line(&out, " 1  #  #  #  #  #  .") && out.contains("hit, and sank a carrier (5)."), "{out}");
    assert!(out.lines().last().unwrap().starts_with("You won in 17 shots"), "{out}");
}

#[test]
fn a_lost_game_shows_the_survivors_and_its_review_a_lesson() {
    let args = ["battleship", "--level", "hard", "--deal", "1", "--fleet", "5,4", "--silent", "--apart"];
    let enemy = Battleship::deal(&"hard-silent-apart-5.4".parse().unwrap(), DealNumber(1)).enemy;
    let out = Home::new().play(&args, &format!("random\nready\n{}review\n", lines((!enemy.cells()).iter())));
    assert!(has_line(&out, "You lost after") && out.contains("Still afloat: the carrier from"), "{out}");
    assert!(out.contains("Your choices cost") && !out.contains("sank"), "{out}");
}

#[test]
fn a_bad_line_gets_its_reason_and_costs_nothing() {
    let input = "B7\nready\nplace 5 G1 across\nplace 5 F1 across\nplace 2 G1 down\nplace 7 A2 down\nremove A9\n\n\
                 random\nready\nrandom\nK3\nB7\nb7\ngiveup\n";
    let out = Home::new().play(&DEAL, input);
    for reason in [
        "has not begun",
        "Place every ship first",
        "runs off the board",
        "is in the way",
        "must be ships of 5, 4, 3, 3 and 2",
        "no ship on A9",
        "stay where they are",
        "is not a cell",
        "already fired at B7",
        "You lost after 1 shot.",
    ] {
        assert!(out.contains(reason), "{reason}: {out}");
    }
}

#[test]
fn the_same_deal_and_lines_give_the_same_game() {
    let play = || {
        Home::new().play(&["battleship", "--level", "hard", "--deal", "7"], "random\nready\nE5\nF6\nhint\n")
    };
    let out = play();
    assert!(has_line(&out, "Hint: Fire at "), "{out}");
    assert_eq!(out, play());
}

#[test]
fn a_fleet_that_cannot_fit_is_bad_usage() {
    let run = Home::new().run(&["battleship", "--apart", "--fleet", "10,10,10,10,10,10"], "");
    assert!(run.status == Some(2) && run.err.contains("cannot fit"), "{run:?}");
}

#[test]
fn hard_learns_from_finished_games_but_not_for_a_chosen_deal() {
    let (home, hard) = (Home::new(), ["battleship", "--level", "hard"]);
    home.play(&hard, &format!("{PLACED}E5\nnew\n").repeat(2));
    assert!(!home.play(&hard, "").contains("expects your ships"));
    home.play(&hard, &format!("{PLACED}E5\ngiveup\nnew\n").repeat(2));
    assert!(home.play(&hard, "").contains("expects your ships"));
    assert!(!home.play(&[&hard[..], &["--deal", "5"]].concat(), "").contains("expects your ships"));
}

#[test]
fn a_save_goes_on_where_it_stopped_also_of_a_game_for_two() {
    let out = Home::new().play(&["battleship", "--load", &fixture("v1/battleship.ron")], "redo\n");
    assert!(out.contains("You have 2 of the 17 hits") && out.contains("You have 3 of the 17 hits"), "{out}");
    let out = Home::new().play(&["battleship", "--load", &fixture("v1/battleship-same-screen.ron")], "");
    assert!(out.contains("[X]") && out.contains("Player 2, choose a cell"), "{out}");
}

#[test]
fn saves_with_salvos_names_and_a_remote_opponent_open_whole() {
    for (name, standing) in [
        ("salvo", "aim at 5 cells"),
        ("two-players", "Games: Ann 1, Bob 0."),
        ("over-a-network", "Games: Ann 0, Bot 1."),
    ] {
        let out =
            Home::new().play(&["battleship", "--load", &fixture(&format!("v2/battleship-{name}.ron"))], "");
        assert!(out.contains(standing), "{out}");
    }
}

fn crowded<'a>(deal: &'a str, fleet: &'a str) -> [&'a str; 8] {
    ["battleship", "--level", "easy", "--deal", deal, "--fleet", fleet, "--apart"]
}

/// Asks for a hint and fires there, until the game ends. Returns each hint, and whether it hit.
fn follow_hints(args: &[&str], level: &str, deal: u64) -> Vec<(String, bool)> {
    let ships = Battleship::deal(&level.parse().unwrap(), DealNumber(deal)).enemy.cells();
    let home = Home::new();
    let mut child = home.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut hints) = (child.stdin.take().unwrap(), Vec::new());
    write!(input, "random\nready\nhint\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for line in lines.by_ref().take_while(|line| !line.starts_with("The game is over")) {
        if let Some((cell, _)) = line.strip_prefix("Hint: Fire at ").and_then(|rest| rest.split_once('.')) {
            write!(input, "{cell}\nhint\n").unwrap();
            hints.push((line.clone(), ships.contains(cell.parse().unwrap())));
        }
    }
    drop(input);
    lines.for_each(drop);
    assert!(child.wait().unwrap().success());
    hints
}

#[test]
fn on_a_crowded_board_100_percent_never_misses() {
    let args = crowded("1", "4,4,3,3,3,2,2,2,2,1,1,1,1,1,1,1");
    let hints = follow_hints(&args, "easy-apart-4.4.3.3.3.2.2.2.2.1.1.1.1.1.1.1", 1);
    let certain: Vec<_> = hints.iter().filter(|(hint, _)| hint.contains("100%")).collect();
    assert!(certain.len() >= 5 && certain.iter().all(|(_, hit)| *hit), "{certain:?}");
    assert_eq!(hints.iter().filter(|(_, hit)| *hit).count(), 32);
}

#[test]
fn a_crowded_board_gets_a_hint_and_not_an_ending() {
    let out =
        Home::new().play(&crowded("61", "4,4,3,3,3,3,2,2,2,1,1,1,1,1,1,1"), "random\nready\nI9\nE9\nhint\n");
    assert!(has_line(&out, "Hint: Fire at ") && !out.contains("is over"), "{out}");
}

#[test]
fn where_no_fleet_is_found_the_hints_go_on_to_the_end() {
    let args = ["battleship", "--level", "easy", "--deal", "1", "--fleet", &["6"; 16].join(",")];
    let hints = follow_hints(&args, &format!("easy-{}", ["6"; 16].join(".")), 1);
    assert!(hints.len() >= 96, "{hints:?}");
    assert!(
        hints.iter().all(|(hint, hit)| hint.contains("too crowded") || (hint.contains("100%") && *hit)),
        "{hints:?}"
    );
}

#[test]
fn where_fleets_are_dealt_unevenly_neither_hint_nor_review_states_a_chance() {
    let out =
        Home::new().play(&crowded("1", "4,4,4,4,4,4,4,4,4,4"), "random\nready\nhint\nE5\ngiveup\nreview\n");
    assert!(
        out.contains("too crowded to work out a chance") && out.contains("too crowded for the coach"),
        "{out}"
    );
    assert!(!out.contains('%'), "{out}");
}
