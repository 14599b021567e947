//! `parlour-cli mastermind`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use parlour::engine::{DealNumber, Dealt};
use parlour::mastermind::{Code, Level, Mastermind};

use crate::support::{Home, fixture};

fn secret(level: Level) -> Code {
    Mastermind::deal(&level, DealNumber(42)).secret
}

#[test]
fn a_guess_is_typed_in_letters_or_digits_and_the_code_wins() {
    let secret = secret(Level::Medium);
    let out = Home::new().play(&["mastermind", "--deal", "42"], &format!("RRGG\nr r g g\n1122\n{secret}\n"));
    let reply = secret.reply_to("RRGG".parse().unwrap());
    assert_eq!(
        out.matches(&format!("RRGG, {} exact, {} misplaced", reply.exact, reply.misplaced)).count(),
        3
    );
    assert_eq!(out.lines().last().unwrap(), format!("You won in 4 guesses. The code was {secret}."));
}

#[test]
fn a_bad_guess_uses_no_row_and_running_out_of_rows_loses() {
    let out =
        Home::new().play(&["mastermind", "--deal", "42", "--rows", "1"], "RG\nRRRRR\nXXXX\nKKKK\n\nRRRR\n");
    assert_eq!(out.matches("exact,").count(), 1, "{out}");
    assert!(out.lines().last().unwrap().starts_with("You lost"));
}

#[test]
fn a_board_that_cannot_be_is_bad_usage() {
    for flags in
        [&["--stones", "7"][..], &["--stones", "5", "--colours", "4", "--no-repeats"], &["--level", "x"]]
    {
        let run = Home::new().run(&[&["mastermind"], flags].concat(), "");
        assert!(run.status == Some(2) && run.out.is_empty() && !run.err.is_empty(), "{run:?}");
    }
}

#[test]
fn the_computer_breaks_a_code_through_a_pipe() {
    let (home, secret) = (Home::new(), secret(Level::Medium));
    let mut command = home.command(&["mastermind", "--break"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut guesses) = (child.stdin.take().unwrap(), 0);
    for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if let Some((_, guess)) = line.strip_prefix("Guess ").and_then(|rest| rest.split_once(": ")) {
            let reply = secret.reply_to(guess.parse().unwrap());
            writeln!(input, "{} {}", reply.exact, reply.misplaced).unwrap();
            guesses += 1;
        } else if line.starts_with("Solved") {
            assert!(line.starts_with(&format!("Solved in {guesses}")), "{line}");
            break;
        }
    }
    drop(input);
    assert!(child.wait().unwrap().success() && (1..=6).contains(&guesses));
}

#[test]
fn wrong_answers_are_refused_or_named_and_a_reverse_game_is_saved() {
    let home = Home::new();
    let out = home.play(&["mastermind", "--break"], "3 1\n0 0\n0 0\n0 0\n0 0\nsave r.ron\n");
    assert!(out.contains("impossible") && out.contains("conflict"), "{out}");
    let out = home.play(&["mastermind", "--load", "r.ron"], "correct 1 4 0\n");
    assert!(out.contains("conflict") && out.contains("Solved in 1"), "{out}");
}

#[test]
fn the_coachs_own_guess_is_not_scolded() {
    let play = |lines| Home::new().play(&["mastermind", "--deal", "2835351"], lines);
    let advised = play("rrgg\nbbyy\nhint\nRYYW\n");
    let scolds = |out: &str| out.split_once("Row 3: RYYW").unwrap().1.contains("could not be the code");
    assert!(advised.contains("Hint: RYYW") && !scolds(&advised), "{advised}");
    assert!(scolds(&play("rrgg\nbbyy\nRYYW\n")));
}

#[test]
fn nudges_climb_to_the_hint() {
    let out = Home::new().play(&["mastermind", "--deal", "42"], "1122\nnudge\nnudge\nnudge\n");
    let rungs: Vec<_> = out.lines().rev().take(3).filter_map(|line| line.split(": ").next()).collect();
    assert_eq!(rungs, ["Hint", "Fact", "Nudge"], "{out}");
}

#[test]
fn a_saved_code_for_a_friend_can_still_be_found() {
    let out = Home::new().play(&["mastermind", "--load", &fixture("v2/mastermind-friend.ron")], "RRPW\n");
    assert!(out.contains("You won in 2 guesses"), "{out}");
}

#[test]
fn a_slip_in_a_code_is_told_from_a_word_that_is_no_command() {
    let out = Home::new().play(&["mastermind", "--deal", "42"], "rgbx\nexplain\n");
    assert!(out.contains("\"x\" is not a colour") && out.contains("\"explain\" is not a command"), "{out}");
}
