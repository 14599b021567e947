//! The window as a guest: the locale, the Mac's keys, and failures beside it.

use std::fs;

use egui::os::OperatingSystem;
use egui::{Key, Modifiers};

use super::{games, open};
use crate::app::rig::Rig;
use crate::crash::Crash;
use crate::engine::locale::Locale;
use crate::engine::{Activity, DateOrder};
use crate::ui::Command;

#[test]
fn the_locale_is_followed_but_never_stored_and_gives_way_to_a_choice() {
    let mut rig = Rig::open("mastermind");
    rig.desk().locale = Locale::named("en_GB", "en_GB");
    rig.shortcut(Command::Open(Activity::Audit));
    assert!(rig.sees("£") && rig.desk().date_order() == DateOrder::DayFirst);
    rig.desk().keeper.flush();
    let stored = fs::read_to_string(rig.path("data/settings.ron")).unwrap();
    assert!(!stored.contains("date_order") && !stored.contains("currency"), "{stored}");

    rig.shortcut(Command::Settings);
    rig.click("Month first");
    let mut rig = rig.reopen("");
    rig.desk().locale = Locale::named("en_GB", "en_GB");
    assert_eq!(rig.desk().date_order(), DateOrder::MonthFirst);
}

#[test]
fn help_on_a_mac_says_command() {
    for &activity in Activity::ALL {
        let mut rig = Rig::open(activity.key());
        rig.harness.ctx.set_os(OperatingSystem::Mac);
        rig.press(Key::F1);
        assert!(rig.sees("Command+O") && !rig.sees("Ctrl"), "{:?}", rig.names());
    }
}

#[test]
fn the_numbered_shortcuts_work_on_a_french_keyboard_and_minus_still_zooms() {
    let mut rig = Rig::open("");
    let row = [("&", Key::Num1), ("é", Key::Num2), ("\"", Key::Num3), ("'", Key::Num4), ("(", Key::Num5)];
    for (stroke, &activity) in row.into_iter().zip(Activity::ALL) {
        rig.strike(Modifiers::COMMAND, &[stroke]);
        assert_eq!(rig.harness.state().activity(), Some(activity));
    }
    rig.strike(Modifiers::COMMAND, &[("-", Key::Num6)]);
    assert_eq!(rig.desk().settings.zoom, 0.9);
}

#[test]
fn a_coach_that_panics_is_said_to_have_failed() {
    for activity in games() {
        let mut rig = open(activity);
        rig.desk().waker.is_jinxed = true;
        let fails = |rig: &mut Rig, command| {
            rig.desk().hush();
            rig.menu("Help", command);
            assert!(rig.status().starts_with("The coach failed"), "{activity} {command:?}: {}", rig.status());
            assert!(!rig.sees("Thinking"));
        };
        fails(&mut rig, Command::Hint);
        fails(&mut rig, Command::Watch);
        rig.desk().waker.is_jinxed = false;
        super::make_a_move(&mut rig);
        rig.menu("Game", Command::GiveUp);
        rig.desk().waker.is_jinxed = true;
        fails(&mut rig, Command::Review);
    }
    let mut rig = Rig::open("mastermind");
    rig.desk().waker.is_jinxed = true;
    rig.click("Computer guesses");
    assert!(rig.status().starts_with("The coach failed"), "{}", rig.status());
}

#[test]
fn a_panic_beside_the_window_is_shown_with_the_place_of_the_log() {
    let mut rig = Rig::open("mastermind");
    let crash = Crash::record(rig.desk().keeper.data(), "index out of bounds", "");
    rig.crash.send(crash).unwrap();
    rig.settle();
    assert!(rig.sees("index out of bounds") && rig.sees("parlour.log"));
}

#[test]
fn about_shows_the_licences_of_the_libraries() {
    let mut rig = Rig::open("");
    rig.menu("Help", Command::About);
    rig.click("Licences of the libraries");
    assert!(rig.sees("eframe") && !rig.sees("SIL OPEN FONT LICENSE"));
    rig.click("Inter, the font");
    assert!(rig.sees("SIL OPEN FONT LICENSE"));
}
