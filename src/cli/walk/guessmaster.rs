//! `parlour-cli guessmaster`.

use std::fs;

use super::Walk;
use crate::guessmaster::{Kind, Level};

const COMMANDS: [&str; 19] = [
    "monthfirst",
    "dayfirst",
    "clue",
    "reveal",
    "hint",
    "undo",
    "redo",
    "new",
    "restart",
    "nudge",
    "giveup",
    "review",
    "watch",
    "save",
    "load",
    "show",
    "share",
    "help",
    "quit",
];

/// Of the levels and the modes, as they are typed.
const KEYS: [&str; 5] = ["all", "things", "own", "quiz", "party"];

/// People keep their names in every language.
fn walk(data: &[&str]) -> Walk {
    let people = Level::All.pack().entities().iter().filter(|entity| entity.kind() == Some(Kind::Person));
    let people = Vec::from_iter(people.map(|entity| entity.name()));
    Walk::new(&[&COMMANDS[..], &KEYS, &people[..], data].concat())
}

#[test]
fn a_classic_game_is_translated() {
    let mut walk = walk(&[]);
    let refused = "\n30/9/1968\n2/29/1900\n2/30/1970\n1/1/-1\n1/1/68\n1968\n1968-13-01\n?\nMon 1968-03-30\n";
    let played = "help\n3/4/1968\n2000-01-01\ndayfirst\nmonthfirst\nnudge\nnudge\nclue\nhint\nhint\nhint\nclue\nundo\nshow\n";
    let said = walk.run(
        "guessmaster --entity eiffel",
        &format!("{refused}{played}1889-03-31\nreview\ngiveup\nreview\n"),
    );
    assert!(said.contains("Eiffel Tower, born on March 31, 1889") && said.contains("You lost"), "{said}");
    assert!(
        walk.run("guessmaster --level things --deal 1 --day-first", "9/30/1968\nwatch\n").contains("Titanic")
    );
}

#[test]
fn a_quiz_and_a_party_are_translated() {
    let mut walk = walk(&["Ann", "Bob"]);
    let script =
        "help\nhint\n1991\n6\n20\n1979\n1977-09\nshow\nreveal\n1979-09\nreveal\n1968-03-30\nreveal\nreview\n";
    assert!(walk.run("guessmaster --quiz --deal 1", script).contains("Quiz score: "));
    assert!(walk.run("guessmaster --players Ann,Bob --deal 1", &"reveal\n".repeat(10)).contains("tie with"));
    assert!(walk.run("guessmaster --mode party", "giveup\n").contains("Player 1's turn"));
}

#[test]
fn mistakes_in_the_flags_are_translated() {
    let mut walk = walk(&["Ann", "Atlantis"]);
    for (flags, cause) in [
        ("--entity Atlantis", "nobody and nothing"),
        ("--entity bridge", "Several names"),
        ("--players Ann", "players"),
        ("--pack none.csv", "none.csv"),
    ] {
        assert!(walk.run(&format!("guessmaster {flags}"), "").contains(cause), "{flags}");
    }
}

#[test]
fn what_is_said_of_a_pack_is_translated() {
    let mut walk = walk(&["Ann", "Bob", "name", "born", "about", "Edad", "circa", "team"]);
    for (table, flags, told) in [
        ("name,born,Edad\nAnn,1985-03-04,41\nAnn,1985-03-04,41\nBob,,\nBob,--03-04,\n", "", "used up"),
        ("name,born\nAnn,3/4/1985\n", "", "--day-first"),
        ("name,born\nAnn,3/4/1985\n", "--quiz --day-first --encoding utf-8", "April 3, 1985"),
        ("name,born\nAnn,2/30/1985\n,25/12/1971\nBob,12/25/1971\nBob,31234\nBob,1/1/68\n", "", "day count"),
        ("name,Edad\nAnn,1985-03-04\n", "--column born=Edad --players Ann,Bob", "too few names"),
        (
            "BEGIN:VCARD\nBDAY:19840709\nEND:VCARD\nBEGIN:VCARD\nFN:Bob\nBDAY:circa\nEND:VCARD\nBEGIN:VCARD\n",
            "",
            "Nobody",
        ),
    ] {
        fs::write(walk.path("team.csv"), table).unwrap();
        let said = walk.run(&format!("guessmaster --pack team.csv {flags}"), "giveup\n");
        assert!(said.contains(told), "{said}");
    }
}
