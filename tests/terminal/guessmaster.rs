//! `parlour-cli guessmaster`.

use std::collections::HashSet;
use std::fs;

use crate::support::{Home, fixture};

const EARLIER: &str = "Incorrect. Try an earlier date.";
const LATER: &str = "Incorrect. Try a later date.";
const BINGO: &str = "BINGO. You got it!!";

fn answers(out: &str) -> Vec<&str> {
    out.lines().filter(|line| [EARLIER, LATER, BINGO].contains(line)).collect()
}

fn revealed(out: &str) -> Vec<&str> {
    out.lines()
        .filter(|line| line.starts_with("You lost"))
        .filter_map(|line| Some(line.split_once(": ")?.1))
        .collect()
}

fn home_with(pack: &str) -> Home {
    let home = Home::new();
    fs::write(home.path("pack.csv"), pack).unwrap();
    home
}

#[test]
fn the_three_known_birthdays_give_bingo_and_the_next_entity() {
    for (name, typed, born) in [
        ("Justin Trudeau", "12/25/1971", "December 25, 1971"),
        ("Celine Dion", "03/30/1968", "March 30, 1968"),
        ("United States", "07/04/1776", "July 4, 1776"),
    ] {
        let out = Home::new().play(
            &["guessmaster", "--entity", name],
            &format!("1/1/2000\n1/1/1760\n{typed}\nQUIT\n1/1/1900\n"),
        );
        assert_eq!(answers(&out), [EARLIER, LATER, BINGO]);
        let (before, after) = out.split_once(BINGO).unwrap();
        let before = before.replace(&format!("Read as {born}."), "");
        assert!(!before.contains(born) && after.trim_start().starts_with("You won in 3 guesses"), "{out}");
        assert!(
            after.contains(&format!("{name}, born on {born}")) && after.contains("2 of 522: Guess"),
            "{out}"
        );
    }
}

#[test]
fn a_refused_date_gets_its_reason_and_costs_no_guess() {
    let input = "12/25/71\n25/9/2011\n2/29/1900\n1/1/-1\n2/30/1970\n\nDec 25th 1971\n";
    let out = Home::new().play(&["guessmaster", "--entity", "trudeau"], input);
    for reason in [
        "four digits",
        "--day-first",
        "not a leap year",
        "negative",
        "no day 30",
        "empty",
        "You won in 1 guess,",
    ] {
        assert!(out.contains(reason), "{reason}: {out}");
    }
}

#[test]
fn the_date_order_comes_from_the_flag_the_settings_or_a_command() {
    let home = Home::new();
    let wins = |flags: &[&str], input| {
        answers(&home.play(&[&["guessmaster", "--entity", "United States"], flags].concat(), input))
            == [BINGO]
    };
    assert!(
        wins(&["--day-first"], "4/7/1776\n") && wins(&[], "dayfirst\n4/7/1776\n") && !wins(&[], "4/7/1776\n")
    );
    fs::write(home.path("data/settings.ron"), "(version: 1, date_order: day_first)").unwrap();
    assert!(wins(&[], "4/7/1776\n") && wins(&["--month-first"], "7/4/1776\n"));
}

#[test]
fn hints_give_away_the_decade_the_year_and_the_month() {
    let out = Home::new().play(&["guessmaster", "--entity", "Celine Dion"], "hint\nhint\nhint\nhint\n");
    let hints: Vec<&str> = out.lines().filter(|line| line.starts_with("Hint:")).collect();
    for (hint, told) in hints.iter().zip(["the 1960s", "in 1968", "March 1968", "March 16, 1968"]) {
        assert!(hint.contains(told), "{out}");
    }
    assert_eq!(hints.len(), 4);
}

#[test]
fn a_pack_is_used_up_before_anyone_comes_again_even_across_a_save() {
    let home = home_with("name,born\nA,1950-01-01\nB,1960-01-01\nC,1970-01-01\nD,1980-01-01\n");
    let first =
        home.play(&["guessmaster", "--pack", "pack.csv", "--entity", "c"], "giveup\ngiveup\nsave run.ron\n");
    fs::remove_file(home.path("pack.csv")).unwrap();
    let rest = home.play(&["guessmaster", "--load", "run.ron"], "giveup\ngiveup\n");
    assert_eq!(revealed(&first)[0], "C, born on January 1, 1970.");
    assert_eq!(revealed(&(first + &rest)).into_iter().collect::<HashSet<_>>().len(), 4);
    assert!(rest.contains("The pack is used up"), "{rest}");
}

#[test]
fn a_pack_from_a_german_excel_plays() {
    let pack = fixture("packs/excel-de.csv");
    let out = Home::new().play(&["guessmaster", "--pack", &pack, "--entity", "zoe"], "3/4/1985\n");
    assert!(out.contains("Zoé Lefèvre, born on March 4, 1985") && answers(&out) == [BINGO], "{out}");
}

#[test]
fn a_czech_name_is_found_from_an_english_keyboard() {
    let home = Home::new();
    fs::write(home.path("pack.csv"), "name,born\nAnn,1950-01-01\nŽofie Nováková,1985-03-04\n").unwrap();
    let out = home.play(&["guessmaster", "--pack", "pack.csv", "--entity", "Zofie Novakova"], "1985-03-04\n");
    assert!(out.contains("Žofie Nováková, born on March 4, 1985"), "{out}");
}

#[test]
fn a_pack_kept_in_the_window_is_found_by_its_title() {
    let home = Home::new();
    fs::create_dir_all(home.path("data/packs")).unwrap();
    fs::copy(fixture("v1/guessmaster-pack.ron"), home.path("data/packs/1.ron")).unwrap();
    assert_eq!(
        answers(&home.play(&["guessmaster", "--pack", "family", "--entity", "cat"], "2/29/2016\n")),
        [BINGO]
    );
}

#[test]
fn a_pack_that_leaves_the_order_open_names_the_flags() {
    let home = home_with("Name,Birthday\nAnn,3/4/1985\n");
    let run = home.run(&["guessmaster", "--pack", "pack.csv"], "");
    assert!(
        run.status == Some(1)
            && run.err.contains("Line 2, column Birthday")
            && run.err.contains("--day-first"),
        "{run:?}"
    );
    let out = home.play(&["guessmaster", "--pack", "pack.csv", "--day-first"], "giveup\n");
    assert_eq!(revealed(&out), ["Ann, born on April 3, 1985."]);
}

#[test]
fn a_pack_with_other_headers_names_the_flag_that_reads_it() {
    let home = home_with("Quién;Edad;Fecha de nacimiento\nAna;41;1985-03-04\n");
    let run = |columns: &[&str]| {
        let flags = columns.iter().flat_map(|column| ["--column", column]);
        home.run(
            &["guessmaster", "--pack", "pack.csv"].into_iter().chain(flags).collect::<Vec<_>>(),
            "giveup\n",
        )
    };
    let bare = run(&[]);
    assert!(bare.status == Some(1) && bare.err.contains("--column ROLE=HEADER"), "{bare:?}");
    let mapped = run(&["name=quién", "born=Fecha de nacimiento"]);
    assert_eq!(revealed(&mapped.out), ["Ana, born on March 4, 1985."]);
    assert!(mapped.err.contains("1 column is not used: Edad."), "{mapped:?}");
    let misspelt = run(&["name=A", "born=C", "about=Eded"]);
    assert!(misspelt.status == Some(1) && misspelt.err.contains("no column \"Eded\""), "{misspelt:?}");
}

#[test]
fn an_address_book_plays_and_says_who_is_left_out() {
    for book in [
        "First Name,Last Name,Birthday\nAnn,Example,1984-07-09\nBob,Sample,\n",
        "BEGIN:VCARD\nN:Example;Ann\nBDAY:19840709\nEND:VCARD\nBEGIN:VCARD\nFN:Bob Sample\nEND:VCARD\n",
    ] {
        let run = home_with(book).run(&["guessmaster", "--pack", "pack.csv"], "giveup\n");
        assert_eq!(revealed(&run.out), ["Ann Example, born on July 9, 1984."]);
        assert!(run.err.contains("Left out, with no birthday: Bob Sample."), "{run:?}");
    }
}

#[test]
fn every_bad_row_is_named_and_no_game_begins() {
    let run = home_with("name,born\nA,2/30/1970\n\nB,1970-01-01\n,1970-01-01\n")
        .run(&["guessmaster", "--pack", "pack.csv"], "");
    assert_eq!((run.status, &*run.out), (Some(1), ""));
    assert!(run.err.contains("Line 2, column born") && run.err.contains("Line 5, column name"), "{run:?}");
}

#[test]
fn a_name_cannot_steer_the_terminal_or_forge_a_line() {
    let home = home_with(&format!("name,born\n\"\x1b[2JA\n{BINGO}\nB\",1970-01-01\n"));
    let out = home.play(&["guessmaster", "--pack", "pack.csv"], "giveup\n");
    assert!(out.contains("\u{fffd}[2JA") && answers(&out).is_empty(), "{out}");
}

#[test]
fn an_unknown_name_is_bad_usage() {
    let run = Home::new().run(&["guessmaster", "--entity", "Nobody Atall"], "");
    assert!(run.status == Some(2) && run.err.contains("Nobody Atall"), "{run:?}");
}

#[test]
fn a_date_that_hangs_on_the_order_is_echoed_in_words() {
    let out = Home::new().play(&["guessmaster", "--deal", "1", "--month-first"], "09/06/1971\n12/25/1971\n");
    assert!(out.contains("Read as September 6, 1971.") && out.matches("Read as").count() == 1, "{out}");
}

#[test]
fn the_quiz_takes_years_and_dates_and_adds_up_its_points() {
    let lines = "1991\n1800\n2020\n11 March 1978\nreveal\nreveal\nreveal\n";
    let out = Home::new().play(&["guessmaster", "--quiz", "--deal", "1"], lines);
    let starting = |start| out.lines().filter(move |line| line.starts_with(start));
    let points: Vec<_> = starting("Points: ").filter_map(|line| line.split('.').next()).collect();
    assert_eq!(points, ["Points: 75", "Points: 100", "Points: 0", "Points: 0", "Points: 0"], "{out}");
    assert_eq!((out.matches("Guess the birthday of ").count(), starting("Possible: ").count()), (5, 5));
    assert_eq!(out.lines().last(), Some("Quiz score: 175 of 500"));
}

#[test]
fn the_review_of_a_quiz_names_each_once_and_counts_whole_points() {
    let out = Home::new().play(&["guessmaster", "--quiz", "--deal", "1"], "1991\nreveal\ngiveup\nreview\n");
    assert!(
        out.contains("75 points for Croatia. It was June 25, 1991.") && out.contains("cost 125 points"),
        "{out}"
    );
}

#[test]
fn players_take_turns_at_a_quiz() {
    let out = Home::new().play(&["guessmaster", "--players", "Ann,Bob"], &"reveal\n".repeat(10));
    assert!(
        out.matches("Bob's turn.").count() == 5 && out.contains("Ann and Bob tie with 0 points"),
        "{out}"
    );
    assert_eq!(Home::new().run(&["guessmaster", "--players", "Ann"], "").status, Some(2));
}

#[test]
fn in_every_language_english_is_understood_and_the_save_is_english() {
    for folder in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/languages")).unwrap() {
        let folder = folder.unwrap().path();
        let Some(tag) = folder.file_name().unwrap().to_str().filter(|_| folder.is_dir()) else { continue };
        let home = Home::new();
        home.play(
            &["guessmaster", "--entity", "Eiffel Tower", "--lang", tag],
            "May 1, 1900\nsave game.ron\n",
        );
        let save = fs::read_to_string(home.path("game.ron")).unwrap();
        for stored in ["\"Eiffel Tower\"", "\"Paris tower, inaugurated\"", "1900-05-01"] {
            assert!(save.contains(stored), "{tag}: {save}");
        }
    }
}
