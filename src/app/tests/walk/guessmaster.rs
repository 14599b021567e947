//! GuessMaster: the classic game, the quiz, the party, and the player's own packs.

use std::fs;

use egui::Key;

use super::walk;
use crate::app::rig::{Choice, Rig};
use crate::engine::{Deal, DealNumber, History};
use crate::guessmaster::{GuessMaster, Kind, Level, Setup};
use crate::ui::Command;
use crate::words::Language;

/// People keep their names in every language.
fn open(args: &str) -> Rig {
    let mut rig = Rig::open("");
    let people = Level::All.pack().entities().iter().filter(|entity| entity.kind() == Some(Kind::Person));
    rig.supplies(&Vec::from_iter(people.map(|entity| entity.name())));
    rig.launch_again(args.split_whitespace());
    rig
}

fn classic(name: &str) -> Rig {
    let mut rig = open("guessmaster --deal 1");
    let setup = Setup::given(&Level::All, Level::All.pack().find(name).unwrap(), DealNumber(1)).unwrap();
    let history = History::<GuessMaster>::new(setup, Deal::chosen(DealNumber(1))).unwrap();
    fs::write(rig.path("game.ron"), history.to_save()).unwrap();
    rig.will_choose(Choice::File(rig.path("game.ron")));
    rig.run(Command::Load);
    rig
}

/// Puts `text` in the place of what the field holds, at once, so that no word is seen half typed.
fn write(rig: &mut Rig, text: &str) {
    rig.press_with(egui::Modifiers::COMMAND, Key::A);
    paste(rig, text);
}

fn paste(rig: &mut Rig, text: &str) {
    rig.harness.event(egui::Event::Paste(text.to_owned()));
    rig.settle();
}

fn enter(rig: &mut Rig, text: &str) {
    write(rig, text);
    rig.press(Key::Enter);
}

fn import(rig: &mut Rig, table: &[u8]) {
    fs::write(rig.path("Team.csv"), table).unwrap();
    rig.will_choose(Choice::File(rig.path("Team.csv")));
    rig.run(Command::Import);
    rig.look();
}

#[test]
fn a_classic_game_with_its_clues_and_hints() {
    walk(|| {
        let mut rig = classic("Democratic Republic of the Congo");
        rig.look();
        enter(&mut rig, "1879-09-28");
        enter(&mut rig, "2000-11-22");
        enter(&mut rig, "2001-11-22");
        rig.look();
        for _ in 0..3 {
            rig.click("Tell me the ");
            rig.run(Command::Hint);
            rig.run(Command::Hint);
            rig.look();
        }
        rig.run(Command::Hint);
        rig.look();
        rig.click("Your guess");
        enter(&mut rig, "1960-06-30");
        assert!(rig.sees("You won"));
        rig.look();
    });
}

#[test]
fn what_is_typed_and_refused() {
    walk(|| {
        let mut rig = classic("Bibliotheca Alexandrina");
        for text in ["30/9/1968", "2/29/1900", "1700", "1968-09", "1968-09-25"] {
            write(&mut rig, text);
            rig.look();
        }
        for text in ["30/9/1968", "1/1/-1", "1968"] {
            enter(&mut rig, text);
            rig.look();
        }
        assert!(rig.status().starts_with("The marker is at July 1, 1968"));
        rig.press(Key::Enter);
        assert!(rig.sees("July 1, 1968: too early"));
    });
}

#[test]
fn the_review_of_a_classic_game_and_the_coach_at_play() {
    walk(|| {
        let mut rig = classic("Golden Gate Bridge");
        enter(&mut rig, "2020-09-28");
        rig.click("Tell me the decade");
        rig.run(Command::GiveUp);
        rig.look();
        rig.run(Command::Review);
        rig.look();
        rig.press(Key::Home);
        assert!(rig.sees("Halving removes"));
        rig.look();
        rig.click("Try it again");
        enter(&mut rig, "1937-05-27");
        rig.look();
        rig.run(Command::New);
        rig.run(Command::Watch);
        rig.look();
    });
}

#[test]
fn the_lessons_and_the_help() {
    walk(|| {
        for (args, guesses) in [
            ("guessmaster --deal 1", ["1809-02-14", "1809-02-07", "1809-02-12"]),
            ("guessmaster --quiz --deal 1", ["1900", "1879", "1879-06"]),
        ] {
            let mut rig = open(args);
            rig.run(Command::Help);
            rig.look();
            rig.press(Key::Escape);
            rig.run(Command::Lesson);
            for guess in guesses {
                rig.look();
                enter(&mut rig, guess);
            }
            assert!(rig.sees("Lesson finished"));
            rig.look();
        }
    });
}

#[test]
fn a_quiz_and_its_review() {
    walk(|| {
        let mut rig = open("guessmaster --quiz --deal 1");
        rig.look();
        rig.run(Command::Hint);
        for guess in ["1890", "1991", "1991", "1991-06", "1991-06-20"] {
            enter(&mut rig, guess);
            rig.look();
        }
        for guess in ["1979-09-28", "1979-09", "1950", "1918"] {
            rig.click("Next name");
            enter(&mut rig, guess);
            rig.click("Show me the date");
            rig.look();
        }
        rig.run(Command::Review);
        rig.look();
        rig.press(Key::Home);
        rig.look();
        rig.click("Move 4: Far off");
        rig.click("Try it again");
        rig.look();
        enter(&mut rig, "1968");
        assert!(rig.sees("You remembered it"));
        rig.look();
    });
}

#[test]
fn the_longest_names_of_a_quiz() {
    walk(|| {
        for level in ["landmarks", "things"] {
            let mut rig = open(&format!("guessmaster --quiz --level {level} --deal 1"));
            rig.resize(crate::ui::theme::size::LEAST_ROOM);
            for _ in 0..4 {
                rig.run(Command::Hint);
                rig.resize(egui::vec2(1280.0, 800.0));
                rig.click("Show me the date");
                rig.resize(crate::ui::theme::size::LEAST_ROOM);
                rig.click("Next name");
            }
            assert!(rig.status().starts_with("Name 5 of 5"));
        }
    });
}

#[test]
fn a_party() {
    walk(|| {
        let mut rig = open("guessmaster");
        for control in ["Party", "Players…", "Add a player"] {
            rig.click(control);
        }
        rig.look();
        rig.click("Start");
        rig.look();
        rig.click("Show me the date");
        rig.look();
        rig.click("Next: Player 2");
        rig.run(Command::GiveUp);
        assert!(rig.sees("Player 1, Player 2 and Player 3 tie"));
        rig.look();
    });
}

#[test]
fn a_pack_is_typed_changed_played_and_deleted() {
    walk(|| {
        let mut rig = open("guessmaster --deal 1");
        rig.supplies(&["Ann", "Bob"]);
        rig.click("My packs…");
        rig.look();
        rig.click("New pack");
        rig.look();
        rig.type_text("Ann\n30/9/1980\n");
        rig.look();
        enter(&mut rig, "1980-09-24");
        rig.type_text("Bob\n1990-05-05");
        rig.click("Done");
        rig.look();
        rig.press(Key::Enter);
        rig.click("Remove Ann");
        rig.click("Change Bob");
        rig.look();
        rig.click("Cancel");
        rig.click("Done");
        rig.look();
        rig.click("Play My pack");
        rig.look();
        for control in ["My packs…", "Edit My pack", "Delete pack…"] {
            rig.click(control);
        }
        rig.look();
        rig.click("Delete");
        assert!(rig.status().starts_with("Deleted"));
    });
}

#[test]
fn a_pack_is_imported_or_refused() {
    walk(|| {
        let mut rig = open("guessmaster --deal 1");
        rig.supplies(&["Team", "Ann", "Bob", "name", "born", "Edad", "Nacimiento", "windows"]);
        import(&mut rig, b"name,born\nAnn,2/30/1985\n,25/12/1971\nBob,12/25/1971\nBob,31234\n");
        rig.click("Cancel");
        rig.press(Key::Escape);
        import(&mut rig, b"name;Edad;Nacimiento\nAnn;41;1985-03-04\n");
        rig.click("What Edad holds");
        rig.look();
        rig.click("Birthday");
        rig.look();
        rig.click("Cancel");
        rig.press(Key::Escape);
        import(&mut rig, b"name,born\nAnn,9/11/1985\nAnn,9/11/1985\nBob,\n");
        rig.click("Day first: November 9, 1985");
        rig.look();
        paste(&mut rig, "Bob\t1990-05-05\n");
        assert!(rig.sees("2 birthdays"));
        paste(&mut rig, "Bob\t1990-02-30\n");
        rig.look();
    });
}

#[test]
fn the_game_is_worded_afresh_when_the_language_changes() {
    walk(|| {
        let mut rig = classic("Eiffel Tower");
        enter(&mut rig, "1968-03-30");
        write(&mut rig, "1889-03-31");
        rig.desk().flagged_language = Some(Language::ENGLISH);
        rig.settle();
        assert!(rig.sees("Guess the birthday of Eiffel Tower (Paris tower, inaugurated)."));
        assert!(rig.sees("Sunday, March 31, 1889") && rig.sees("March 30, 1968: too late"));
    });
}
