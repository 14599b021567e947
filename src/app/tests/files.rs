//! Files going in and out, good and bad.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;

use super::{autosave, fixtures, open, saves};
use crate::app::rig::{Choice, Rig};
use crate::engine::Activity;
use crate::mastermind::Mastermind;
use crate::ui::Command;

fn begun() -> (Rig, String) {
    let mut rig = open(Activity::Mastermind);
    rig.type_text("1122\n");
    let save = autosave(&mut rig, Activity::Mastermind);
    (rig, save)
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_bad_save_gets_its_cause_and_the_open_game_stays() {
    let (mut rig, save) = begun();
    for (text, cause) in [
        (String::new(), "file is empty"),
        (save[..save.len() / 2].to_owned(), "cut short"),
        ("<html>".to_owned(), "not a Parlour save"),
        (save.replace("RRGG", "RRGGG"), "illegal"),
        (save.replace("version: 2", "version: 3"), "newer version"),
        (save.clone() + &" ".repeat(4 << 20), "4 MiB"),
    ] {
        fs::write(rig.path("bad.ron"), text).unwrap();
        rig.will_choose(Choice::File(rig.path("bad.ron")));
        rig.shortcut(Command::Load);
        assert!(rig.sees(cause), "{cause}: {:?}", rig.names());
        rig.press(Key::Enter);
        assert!(!rig.sees(cause));
        assert_eq!(autosave(&mut rig, Activity::Mastermind), save);
    }
}

#[test]
fn a_save_opens_when_dropped_or_named_on_the_command_line() {
    let (rig, save) = begun();
    fs::write(rig.path("game.ron"), &save).unwrap();
    let mut named = Rig::open_with([rig.path("game.ron")]);
    assert_eq!(autosave(&mut named, Activity::Mastermind), save);

    let mut dropped = Rig::open("dominoes");
    dropped.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(rig.path("game.ron"))));
    dropped.settle();
    assert!(dropped.sees("Row 1: red, red, green"));
}

#[test]
fn without_a_system_dialog_the_path_is_typed_and_replacing_is_confirmed() {
    let (mut rig, save) = begun();
    fs::write(rig.path("game.parlour"), "precious").unwrap();
    for (answer, expected) in [("Cancel", "precious"), ("Replace", &save)] {
        rig.will_choose(Choice::Unavailable);
        rig.shortcut(Command::Save);
        rig.press_with(egui::Modifiers::COMMAND, Key::A);
        rig.type_text(&format!("{}\n", rig.path("game").display()));
        rig.click(answer);
        assert_eq!(fs::read_to_string(rig.path("game.parlour")).unwrap(), expected);
    }
}

#[test]
fn a_dialog_that_ends_unanswered_has_failed_unless_it_ever_had_the_keyboard() {
    for window_keeps_the_keyboard in [true, false] {
        let (mut rig, _) = begun();
        rig.harness.input_mut().focused = window_keeps_the_keyboard;
        rig.will_choose(Choice::ClosedOrFailed);
        rig.shortcut(Command::Save);
        assert_eq!(rig.sees("type where the file is"), window_keeps_the_keyboard);
    }
}

#[test]
fn a_dialog_starts_in_the_folder_last_used_also_after_a_restart() {
    let (mut rig, _) = begun();
    let folder = rig.path("elsewhere");
    fs::create_dir(&folder).unwrap();
    rig.will_choose(Choice::File(folder.join("game")));
    rig.shortcut(Command::Save);
    assert_eq!(rig.last_question().first_guess().extension().unwrap(), "parlour");
    rig.will_choose(Choice::File(rig.path("no such folder/game")));
    rig.shortcut(Command::Save);

    let mut rig = rig.reopen("");
    rig.will_choose(Choice::File(folder.join("game.parlour")));
    rig.shortcut(Command::Load);
    assert!(rig.last_question().folder == folder && rig.status().starts_with("Loaded"));
}

#[test]
fn a_failed_save_says_why() {
    let (mut rig, _) = begun();
    rig.will_choose(Choice::File(rig.path("no such folder/game.ron")));
    rig.shortcut(Command::Save);
    assert!(rig.sees("The file was not saved") && rig.sees("there is no such folder"));
}

#[test]
fn damaged_files_are_reported_once_and_kept() {
    let (mut rig, _) = begun();
    let game = rig.game::<Mastermind>().id();
    let damage = |data: &Path| {
        for name in [&format!("games/{game}.ron"), "settings.ron"] {
            fs::write(data.join(name), "(version: 1, ???").unwrap();
        }
    };
    let mut rig = rig.reopen_after(damage, "mastermind");
    assert!(rig.sees(&format!("{game}.unreadable-1.ron")) && rig.sees("settings.unreadable-1.ron"));
    rig.click("OK");
    rig.type_text("1122\n");
    let rig = rig.reopen("");
    assert!(!rig.sees("could not be opened") && rig.sees("Row 1: red"));
    assert_eq!(fs::read_to_string(rig.path("data/settings.unreadable-1.ron")).unwrap(), "(version: 1, ???");
}

#[test]
fn a_second_launch_hands_over_its_deal_or_its_file() {
    let (mut rig, save) = begun();
    fs::write(rig.path("game.parlour"), &save).unwrap();
    rig.launch_again(["dominoes", "--deal", "7"]);
    assert_eq!(rig.game::<crate::dominoes::Dominoes>().deal().number.0, 7);
    rig.launch_again(["mastermind/hard/9"]);
    assert_eq!(rig.game::<Mastermind>().deal().number.0, 9);
    rig.launch_again([rig.path("game.parlour")]);
    assert_eq!(autosave(&mut rig, Activity::Mastermind), save);
}

#[test]
fn every_save_of_format_1_opens() {
    let mut opened = std::collections::BTreeSet::new();
    for path in saves() {
        let rig = Rig::open_with([path.clone()]);
        assert!(!rig.sees("was not opened"), "{}: {:?}", path.display(), rig.names());
        opened.extend(rig.harness.state().activity());
    }
    assert_eq!(Vec::from_iter(opened), Activity::ALL);
}

#[test]
fn settings_and_statistics_of_format_1_open_whole() {
    let copy = |data: &Path| {
        for name in ["settings.ron", "statistics.ron"] {
            fs::copy(fixtures().join("data").join(name), data.join(name)).unwrap();
        }
    };
    let mut rig = Rig::open("").reopen_after(copy, "");
    let stored = fs::read_to_string(fixtures().join("data/settings.ron")).unwrap();
    let written = crate::engine::document::write(&rig.desk().settings);
    assert!(stored.lines().all(|line| written.lines().any(|other| other == line)), "{written}");
    rig.shortcut(Command::Statistics);
    assert!(
        rig.sees("3\nplayed")
            && rig.sees("1\nwon with help")
            && rig.sees("the coach 4.")
            && !rig.sees("Not counted")
    );
}
