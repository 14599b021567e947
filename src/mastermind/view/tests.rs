//! Mastermind in the window, played as a person would.

use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase, vec2};

use crate::app::rig::{Choice, Rig};
use crate::engine::{DealNumber, Dealt, Game, Status};
use crate::mastermind::{Code, Level, Mastermind};
use crate::ui::{Command, theme};

fn open(level: &str) -> (Rig, Code) {
    let secret = Mastermind::deal(&level.parse::<Level>().unwrap(), DealNumber(42)).secret;
    (Rig::open(&format!("mastermind --level {level} --deal 42")), secret)
}

fn guess_by_mouse(rig: &mut Rig, code: Code) {
    code.stones().iter().for_each(|colour| rig.click(&format!("Colour {colour}")));
    rig.click("Check");
}

fn roll(rig: &mut Rig, unit: MouseWheelUnit, amount: f32) {
    let (phase, source, modifiers) = (TouchPhase::Move, MouseWheelSource::Unknown, Modifiers::NONE);
    rig.harness.event(Event::MouseWheel { unit, delta: vec2(0.0, amount), phase, source, modifiers });
}

#[test]
fn a_game_is_won_and_one_lost_by_mouse_alone() {
    let (mut rig, secret) = open("medium");
    guess_by_mouse(&mut rig, secret);
    assert!(rig.status().contains("You won") && rig.sees(&format!("The code: {}", secret.spoken())));

    let (mut rig, secret) = open("custom-5x3x4");
    guess_by_mouse(&mut rig, "RRRRR".parse().unwrap());
    for _ in 1..4 {
        assert!(rig.sees("The code: hidden"));
        rig.click("Row 1: red, red, red, red and red;");
        rig.click("Check");
        assert!(rig.status().starts_with("Row 1 was the same guess"));
        rig.click("Check");
    }
    assert!(rig.status().contains("You lost") && rig.status().contains(&format!("The code was {secret}")));
}

#[test]
fn a_game_is_won_and_one_lost_by_keyboard_alone() {
    let (mut rig, secret) = open("medium");
    rig.type_text(&format!("1122\n{secret}\n"));
    assert!(rig.status().contains("You won in 2"), "{}", rig.status());

    let (mut rig, _) = open("medium");
    rig.type_text("rrrr\n");
    rig.type_text(&"rrrr\n\n".repeat(9));
    assert!(rig.status().contains("You lost"));
}

#[test]
fn keys_that_arrive_in_one_frame_keep_their_order() {
    let (mut rig, _) = open("medium");
    for key in [Key::R, Key::G, Key::Backspace, Key::B, Key::Y, Key::W, Key::Enter, Key::P] {
        let events = &mut rig.harness.input_mut().events;
        events.push(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
        events.extend((key.name().len() == 1).then(|| Event::Text(key.name().to_owned())));
    }
    rig.settle();
    assert_eq!(rig.game::<Mastermind>().game().rows()[0].guess.to_string(), "RBYW");
    assert!(rig.sees("Row 2, stone 1: purple"));
}

#[test]
fn a_tooltip_does_not_take_the_keys() {
    let (mut rig, _) = open("medium");
    rig.harness.hover_at(rig.rect("Check").center());
    rig.wait_until(|rig| rig.sees("Fill every hole first"));
    rig.type_text("1");
    assert!(rig.sees("Row 1, stone 1: red"));
}

#[test]
fn an_old_row_says_that_a_click_copies_it() {
    let (mut rig, _) = open("medium");
    rig.type_text("1122\n");
    rig.harness.hover_at(rig.rect("Row 1, stone 1").center());
    rig.wait_until(|rig| rig.sees("Click to copy this row"));
    rig.settle();
}

#[test]
fn arrows_and_space_fill_a_row() {
    let (mut rig, _) = open("medium");
    for key in [Key::ArrowRight, Key::ArrowDown, Key::ArrowDown, Key::Space, Key::ArrowUp, Key::Space] {
        rig.press(key);
    }
    assert_eq!(rig.status(), "Row 1: empty, blue, green, empty.");
    rig.press(Key::Enter);
    assert!(rig.status().starts_with("Hole 1 is empty"));
}

#[test]
fn the_wheel_changes_the_colour_of_the_cursor_and_of_a_click() {
    let (mut rig, _) = open("medium");
    rig.harness.hover_at(rig.rect("Row 1, stone 2").center());
    roll(&mut rig, MouseWheelUnit::Line, 1.0);
    rig.settle();
    assert!(rig.sees("Colour purple, chosen"));
    (0..80).for_each(|_| roll(&mut rig, MouseWheelUnit::Point, -1.0));
    rig.settle();
    let cursor = rig.harness.output().platform_output.cursor_image.clone().unwrap();
    let middle = (usize::from(cursor.hotspot[1] + 3) * usize::from(cursor.size[0])
        + usize::from(cursor.hotspot[0]))
        * 4;
    assert_eq!(cursor.rgba[middle..middle + 4], theme::STONES[1].0.to_array());
    rig.click("Row 1, stone 2");
    assert!(rig.sees("Row 1, stone 2: green"));
}

#[test]
fn stones_are_dragged_in_moved_and_emptied() {
    let (mut rig, _) = open("medium");
    rig.drag("Colour blue", "Row 1, stone 3");
    rig.drag("Row 1, stone 3", "Row 1, stone 1");
    assert_eq!(rig.status(), "Row 1: blue, empty, empty, empty.");
    let (from, to) = (rig.rect("Colour red").center(), rig.rect("Row 1, stone 2").center());
    rig.hold(from, to);
    rig.press(Key::Escape);
    rig.release(to);
    assert!(rig.sees("Row 1, stone 2: empty"));
    rig.click_at(rig.rect("Row 1, stone 1").center(), PointerButton::Secondary);
    assert!(rig.sees("Row 1, stone 1: empty"));
}

#[test]
fn undo_is_free_inside_the_open_row_and_help_beyond_it() {
    let (mut rig, _) = open("medium");
    rig.type_text("1122\n3");
    rig.shortcut(Command::Undo);
    assert!(rig.sees("Row 2, stone 1: empty") && !rig.game::<Mastermind>().is_assisted());
    rig.shortcut(Command::Undo);
    assert!(rig.sees("Row 1, stone 1: empty") && rig.game::<Mastermind>().is_assisted());
}

#[test]
fn a_repeat_where_there_are_none_gets_a_reason_and_uses_no_row() {
    let (mut rig, _) = open("bulls");
    rig.type_text("1123\n");
    assert!(rig.status().to_lowercase().contains("red"), "{}", rig.status());
    assert!(rig.sees("Row 1, stone 4: blue") && rig.game::<Mastermind>().moves().is_empty());
}

#[test]
fn entering_the_code_after_giving_up_is_no_unaided_win() {
    let (mut rig, secret) = open("medium");
    rig.menu("Game", Command::GiveUp);
    rig.shortcut(Command::Undo);
    rig.type_text(&format!("{secret}\n"));
    let history = rig.game::<Mastermind>();
    assert_eq!((history.game().status(), history.is_assisted()), (Status::Won, true));
}

#[test]
fn a_loaded_game_holds_nothing_of_the_old_one() {
    let (mut rig, _) = open("medium");
    rig.type_text("1122\n");
    rig.will_choose(Choice::File(rig.path("one.ron")));
    rig.shortcut(Command::Save);
    rig.type_text("3344\n5566\n12");
    rig.will_choose(Choice::File(rig.path("one.ron")));
    rig.shortcut(Command::Load);
    let history = rig.game::<Mastermind>();
    assert!(history.moves().len() == 1 && !history.can_redo() && rig.sees("Row 2, stone 1: empty"));
}

#[test]
fn a_guess_that_cannot_be_the_code_draws_a_warning_that_names_the_row() {
    let (mut rig, _) = open("medium");
    rig.type_text("1122\n1122");
    assert!(rig.sees("That cannot be the code: row 1"));
    rig.click("Warn if");
    assert!(!rig.sees("That cannot be the code"));
}

#[test]
fn the_codes_that_remain_are_counted_and_listing_them_is_help() {
    let (mut rig, secret) = open("medium");
    assert!(rig.sees("1,296\ncodes are still possible"));
    ["1122\n", "3344\n", "5566\n", "1356\n", "4215\n"].into_iter().for_each(|row| rig.type_text(row));
    assert!(!rig.game::<Mastermind>().is_assisted());
    rig.click("Show which");
    assert!(
        rig.sees(&format!("Possible code: {}", secret.spoken())) && rig.game::<Mastermind>().is_assisted()
    );
}

#[test]
fn colours_are_typed_on_a_russian_or_a_french_keyboard() {
    let (mut rig, _) = open("medium");
    rig.strike(egui::Modifiers::NONE, &[("к", Key::R), ("п", Key::G), ("&", Key::Num1), ("é", Key::Num2)]);
    rig.press(Key::Enter);
    assert!(rig.sees("Row 1: red, green, red and green"));
}

#[test]
fn a_custom_board_is_dealt_and_fits_the_smallest_window() {
    let (mut rig, _) = open("custom-6x10x20");
    rig.resize(theme::size::LEAST_ROOM);
    assert!(rig.rect("Row 1, stone 6").height() > 18.0);
    rig.click("Level");
    rig.click("Other rules…");
    rig.click("A colour may be repeated");
    rig.click("Start");
    assert_eq!(rig.game::<Mastermind>().game().level().to_string(), "custom-6x10x20-norepeats");
}

#[test]
fn the_computer_breaks_a_code_across_a_restart() {
    let secret: Code = "PYGR".parse().unwrap();
    let mut rig = Rig::open("mastermind");
    rig.click("Computer guesses");
    rig.type_text("31\n");
    assert!(rig.status().contains("impossible"));
    for _ in 0..6 {
        let Some(name) = rig.names().into_iter().find(|name| name.starts_with("The computer's guess")) else {
            break;
        };
        let named =
            |word: &str| crate::mastermind::Colour::ALL.into_iter().find(|colour| colour.name() == word);
        let stones: Vec<_> = name.split([' ', ',']).filter_map(named).collect();
        let reply = secret.reply_to(Code::new(&stones).unwrap());
        rig.click(&format!("{} exact", reply.exact));
        rig.click(&format!("{} misplaced", reply.misplaced));
        rig.click("Answer");
        rig = rig.reopen("");
    }
    assert!(rig.status().contains("Your code is PYGR"), "{}", rig.status());
}

#[test]
fn conflicting_answers_are_named_and_can_be_corrected() {
    let mut rig = Rig::open("mastermind");
    rig.click("Computer guesses");
    for _ in 0..4 {
        if !rig.status().contains("conflict") {
            rig.type_text("00\n");
        }
    }
    assert!(rig.status().starts_with("Answers 1"), "{}", rig.status());
    rig.click("Row 1:");
    rig.type_text("40\n");
    assert!(rig.status().starts_with("Solved in 1 guess"), "{}", rig.status());
}

#[test]
fn a_stone_is_dragged_from_an_old_row_and_enter_plays_the_coachs_row() {
    let (mut rig, _) = open("medium");
    rig.type_text("1234\n");
    rig.drag("Row 1, stone 3", "Row 2, stone 1");
    assert_eq!(rig.status(), "Row 2: blue, empty, empty, empty.");
    (0..3).for_each(|_| rig.shortcut(Command::Hint));
    rig.press(Key::Enter);
    assert_eq!(rig.game::<Mastermind>().moves().len(), 2);
}

#[test]
fn notes_are_free_outlast_the_window_and_are_checked_as_help() {
    let (mut rig, _) = open("medium");
    rig.click("Cross out red in every hole");
    rig.type_text("3344\n");
    let mut rig = rig.reopen("");
    assert!(rig.sees("Note, hole 4, red: crossed out") && !rig.game::<Mastermind>().is_assisted());
    rig.click("Check my notes");
    assert!(rig.sees("could still be red") && rig.game::<Mastermind>().is_assisted());
}

#[test]
fn the_verdict_on_the_notes_is_scrolled_into_view() {
    let (mut rig, _) = open("medium");
    rig.click("Cross out red in every hole");
    let bottom = rig.rect("Check my notes").bottom();
    rig.resize(egui::vec2(1280.0, bottom + 30.0));
    rig.click("Check my notes");
    let verdict = rig.names().into_iter().find(|name| name.contains("could still be red")).unwrap();
    assert!(rig.rect(&verdict).bottom() < bottom + 10.0);
}

#[test]
fn a_review_keeps_the_code_at_the_top() {
    let (mut rig, _) = open("medium");
    let secret = rig.game::<Mastermind>().setup().secret;
    rig.type_text(&format!("1111\n{secret}\n"));
    rig.shortcut(Command::Review);
    rig.press(Key::Home);
    assert!(rig.sees("Move 1 of 2") && rig.sees(&format!("The code: {}", secret.spoken())));
}

#[test]
fn a_wrong_answer_is_pointed_out_once_the_code_is_laid() {
    let mut rig = Rig::open("mastermind");
    rig.click("Computer guesses");
    (0..4).for_each(|_| rig.click("Add red to your code"));
    rig.type_text("00\n");
    assert!(rig.reopen("").sees("Answer 1 does not fit your code"));
}

#[test]
fn a_code_for_a_friend_is_hidden_here_or_sent_as_a_deal() {
    let mut rig = Rig::open("mastermind");
    rig.click("For a friend");
    rig.type_text("rrpw");
    rig.click("Copy a deal code");
    let sent = rig
        .names()
        .into_iter()
        .find(|name| name.starts_with("mastermind/medium/") && !name.contains(' '))
        .unwrap();
    rig.click("Hide");
    assert!(!rig.names().iter().any(|name| name.contains("stone 3: purple") || name.contains(&sent)));
    for mut rig in [rig, Rig::open(&sent)] {
        rig.type_text("rrpw\n");
        assert!(rig.status().contains("You won"), "{}", rig.status());
    }
}

#[test]
fn the_pegs_of_a_checked_row_are_said() {
    let (mut rig, secret) = open("medium");
    rig.type_text("1122\n");
    let reply = secret.reply_to("RRGG".parse().unwrap());
    assert!(rig.status().ends_with(&format!("{reply}.")), "{}", rig.status());
}

/// Such as OK, which would be drawn as an orange stone and a black one.
#[test]
fn no_word_of_any_language_is_taken_for_a_code() {
    let entries = |folder| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let languages = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("languages");
    let is_illustrated = |path: &std::path::PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        ["mastermind", "ui-game-panel", "engine-session", "engine-puzzle"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    for path in entries(languages).filter(|path| path.is_dir()).flat_map(entries).filter(is_illustrated) {
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        for word in lines.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric())) {
            let is_an_example = word.starts_with("RG");
            assert!(is_an_example || super::pieces::code_of(word).is_none(), "{word} in {path:?}");
        }
    }
}
