//! Mastermind: its four modes, with their lessons, hints, reviews and refusals.

use egui::Key;

use super::walk;
use crate::app::rig::Rig;
use crate::mastermind::Mastermind;
use crate::ui::Command;
use crate::words::Language;

pub(super) fn look_at_the_help_and_the_levels(rig: &mut Rig) {
    rig.run(Command::Help);
    rig.look();
    rig.press(Key::Escape);
    rig.click("Level");
    rig.look();
    rig.press(Key::Escape);
}

#[track_caller]
fn look_at_the_tooltip(rig: &mut Rig, name: &str, tip: &str) {
    rig.harness.hover_at(rig.rect(name).center());
    rig.wait_until(|rig| rig.sees(tip));
    rig.settle();
}

#[track_caller]
fn look_at_the_status(rig: &mut Rig, typed: &str, status: &str) {
    rig.type_text(typed);
    assert!(rig.status().contains(status), "{}", rig.status());
    rig.look();
}

#[test]
fn a_game_with_its_refusals_notes_and_tooltips() {
    walk(|| {
        let mut rig = Rig::open("mastermind --level medium --deal 42");
        rig.look();
        look_at_the_tooltip(&mut rig, "Colour yellow", "Yellow (Y or 4)");
        look_at_the_status(&mut rig, "z", "is not one of");
        look_at_the_status(&mut rig, "1\n", "Hole 2 is empty");
        look_at_the_status(&mut rig, "122\n", "Row 1: RRGG, ");
        look_at_the_tooltip(&mut rig, "Row 1, stone 1", "Click to copy");
        look_at_the_status(&mut rig, "1122\n", "was the same guess");
        rig.click("Cross out red in every hole");
        rig.click("Check my notes");
        rig.look();
        rig.type_text("3344\n5566\n1356\n4215\n");
        rig.click("Show which");
        assert!(rig.status().contains("remain"), "{}", rig.status());
        rig.look();
        look_at_the_tooltip(&mut rig, "Possible code", "Put this in");
    });
}

#[test]
fn hints_a_win_and_its_review() {
    walk(|| {
        let mut rig = Rig::open("mastermind --level medium --deal 42");
        rig.type_text("1111\n1112\n");
        for _ in 0..3 {
            rig.shortcut(Command::Hint);
            rig.look();
        }
        let secret = rig.game::<Mastermind>().setup().secret;
        look_at_the_status(&mut rig, &format!("{secret}\n"), "You won");
        assert!(rig.sees("narrowed the codes down most"));
        rig.run(Command::Review);
        rig.look();
        for key in [Key::Home, Key::ArrowRight] {
            rig.press(key);
            rig.look();
        }
        rig.click("Try it again");
        rig.look();
        rig.type_text("1111\n\n");
        rig.look();
    });
}

#[test]
fn the_help_the_levels_and_a_board_of_ones_own() {
    walk(|| {
        let mut rig = Rig::open("mastermind --level custom-6x10x20-norepeats --deal 1");
        look_at_the_status(&mut rig, "112345\n", "Red is repeated");
        look_at_the_help_and_the_levels(&mut rig);
        rig.click("Level");
        rig.click("Other rules…");
        assert!(rig.sees("151200 possible codes"));
        rig.look();
    });
}

#[test]
fn the_lesson() {
    walk(|| {
        let mut rig = Rig::newcomer("mastermind");
        rig.look();
        rig.run(Command::Lesson);
        look_at_the_status(&mut rig, "rrrr\n", "For now, play");
        for row in ["yyww\n", "ryyy\n", "grbb\n", "rbgb\n", "rgbb\n"] {
            // A row that is objected to stays where it is.
            (0..4).for_each(|_| rig.press(Key::Backspace));
            rig.type_text(row);
            rig.look();
        }
        assert!(rig.sees("you cracked it"));
    });
}

#[test]
fn the_computer_guesses() {
    walk(|| {
        let mut rig = Rig::open("mastermind");
        rig.click("Computer guesses");
        look_at_the_help_and_the_levels(&mut rig);
        look_at_the_status(&mut rig, "31\n", "impossible");
        (0..4).for_each(|_| rig.click("Add red to your code"));
        assert_eq!(rig.status(), "Your code: red, red, red, red.");
        while !rig.status().contains("conflict") {
            rig.type_text("00\n");
        }
        rig.look();
        look_at_the_tooltip(&mut rig, "Row 1, stone 1", "Click to correct");
        rig.click("Row 1:");
        rig.look();
        look_at_the_status(&mut rig, "40\n", "Solved in 1 guess");
    });
}

#[test]
fn a_code_for_a_friend() {
    walk(|| {
        let mut rig = Rig::open("mastermind");
        rig.click("For a friend");
        look_at_the_help_and_the_levels(&mut rig);
        rig.type_text("rrpw");
        rig.click("Copy a deal code");
        rig.look();
        rig.click("Hide");
        rig.look();
        look_at_the_status(&mut rig, "rrwp\n", "2 exact, 2 misplaced");
        look_at_the_status(&mut rig, "rrpw\n", "You won");
    });
}

#[test]
fn a_puzzle_with_a_wrong_answer_and_hints() {
    walk(|| {
        let mut rig = Rig::open("mastermind-puzzle/2/1");
        look_at_the_help_and_the_levels(&mut rig);
        look_at_the_status(&mut rig, "rrrr\n", "does not fit row");
        for _ in 0..2 {
            rig.shortcut(Command::Hint);
            rig.look();
        }
        rig.click("Mark my notes");
        rig.look();
    });
}

#[test]
fn a_proof_that_supposes() {
    walk(|| {
        let mut rig = Rig::open("mastermind-puzzle/4/1");
        rig.run(Command::GiveUp);
        rig.look();
        let has_supposed = (0..30).any(|_| {
            rig.press(Key::PageDown);
            rig.sees("So, while we suppose this")
        });
        assert!(has_supposed);
        rig.look();
    });
}

pub(super) fn speak_english(rig: &mut Rig) {
    rig.desk().settings.chosen_language = Language::ENGLISH.tag().to_owned();
    rig.settle();
}

#[test]
fn another_language_keeps_the_open_row_and_the_notes() {
    walk(|| {
        let mut rig = Rig::open("mastermind --level medium --deal 42");
        rig.type_text("3344\n12");
        rig.click("Cross out red in every hole");
        speak_english(&mut rig);
        assert!(rig.sees("Row 2, stone 2: green") && rig.sees("Note, hole 4, red: crossed out"));
    });
}

#[test]
fn another_language_words_a_proof_afresh_at_the_same_part() {
    walk(|| {
        let mut rig = Rig::open("mastermind-puzzle/2/1");
        rig.run(Command::GiveUp);
        rig.press(Key::PageDown);
        let part = |rig: &Rig| rig.names().into_iter().find(|name| name.contains("\nSo "));
        let before = part(&rig).unwrap();
        speak_english(&mut rig);
        assert_eq!(part(&rig), Some(before));
        assert!(rig.sees("The proof"));
    });
}
