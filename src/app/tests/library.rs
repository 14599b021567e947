//! The library in the window: nothing that was begun is displaced or left unwritten.

use std::fs;
use std::path::Path;

use egui::Key;

use super::{fixtures, open};
use crate::app::rig::Rig;
use crate::engine::library::Listing;
use crate::engine::settings::ThemeChoice;
use crate::engine::{Activity, Game};
use crate::mastermind::{Level, Mastermind};
use crate::ui::Command;

#[test]
fn home_continues_a_game_that_the_daily_and_a_new_one_came_after() {
    let mut rig = Rig::open("mastermind --level extreme --deal 1");
    let secret = rig.game::<Mastermind>().setup().secret;
    let row = |digit: &str| digit.repeat(secret.stones().len()) + "\n";
    rig.type_text(&(row("1") + &row("2")));
    rig.shortcut(Command::Daily);
    rig.menu("Game", Command::GiveUp);
    rig.shortcut(Command::New);
    let mut rig = rig.reopen("");
    rig.shortcut(Command::Home);
    rig.click("Continue: Mastermind. Extreme, game 1. 2 guesses so far");
    let history = rig.game::<Mastermind>();
    assert_eq!((history.setup().board, history.game().score()), (Level::Extreme.board(), 2));
}

#[test]
fn home_says_where_a_daily_deal_that_is_begun_stands() {
    let mut rig = Rig::open("mastermind --daily");
    rig.type_text("1122\n");
    rig.shortcut(Command::New);
    rig.shortcut(Command::Home);
    rig.click("Daily Mastermind: 1 guess so far");
    assert!(rig.sees("Row 1: red, red"));
}

#[test]
fn a_finished_game_is_reopened_reviewed_and_deleted() {
    let mut rig = open(Activity::Mastermind);
    rig.type_text("1122\n");
    rig.menu("Game", Command::GiveUp);
    rig.shortcut(Command::New);
    rig.shortcut(Command::Library);
    rig.click("Open: Mastermind. Medium, game 42");
    rig.click("Review");
    assert!(rig.sees("Close review"));

    rig.shortcut(Command::Library);
    for (answer, left) in [("Keep: ", 1), ("Delete for good: ", 0)] {
        rig.click("Delete: ");
        rig.click(answer);
        assert_eq!(Listing::read(&rig.disk()).games.len(), left);
    }
    rig.press(Key::Escape);
    assert!(!rig.sees("Close review"));
    let mut rig = rig.reopen("");
    assert!(Listing::read(&rig.disk()).games.is_empty());
    rig.shortcut(Command::Statistics);
    assert!(rig.sees("1\nplayed"));
}

#[test]
fn half_a_row_of_stones_is_on_the_disk_before_the_window_closes() {
    let mut rig = open(Activity::Mastermind);
    rig.type_text("12");
    let name = format!("games/{}.ron", rig.game::<Mastermind>().id());
    let left_by_a_kill = rig.stored(&name);
    let mut rig = rig.reopen_after(|data| fs::write(data.join(&name), left_by_a_kill).unwrap(), "");
    rig.type_text("34\n");
    assert!(rig.sees("Row 1: red, green, blue and yellow"));
}

#[test]
fn while_saving_fails_a_sign_stays_and_quit_asks() {
    let mut rig = Rig::open("audit");
    rig.desk().keeper.flush();
    let in_the_way = rig.path("data/autosave/audit.ron");
    let _ = fs::remove_file(&in_the_way);
    fs::create_dir(&in_the_way).unwrap();
    rig.harness.event(egui::Event::Text("Kettle".to_owned()));
    rig.settle();
    rig.desk().keeper.flush();
    rig.settle();
    rig.click("OK");
    rig.pass_time(600.0);
    assert!(rig.sees("Not saved"));

    assert!(rig.refuses_to_close());
    rig.settle();
    rig.press(Key::Escape);
    fs::remove_dir(in_the_way).unwrap();
    assert!(!rig.refuses_to_close() && !rig.sees("Not saved"));
    assert!(rig.stored("autosave/audit.ron").contains("Kettle"));
}

#[test]
fn a_wrong_setting_is_named_and_a_newer_file_of_them_is_left_in_place() {
    let with = |text: &'static str| move |data: &Path| fs::write(data.join("settings.ron"), text).unwrap();
    let mut rig = Rig::open("").reopen_after(with("(version: 1, theme: dark, zoom: huge)"), "");
    assert!(rig.sees("zoom") && rig.desk().settings.theme == ThemeChoice::Dark);

    let newer = "(version: 9, theme: sepia)";
    let mut rig = rig.reopen_after(with(newer), "");
    assert!(rig.sees("newer version"));
    rig.click("OK");
    rig.shortcut(Command::Open(Activity::Dominoes));
    assert_eq!(rig.stored("settings.ron"), newer);
}

#[test]
fn a_table_named_on_the_command_line_is_imported() {
    let mut rig = Rig::open_with([fixtures().join("../appliances/excel-de-unicode.txt")]);
    assert!(!rig.sees("was not opened") && rig.harness.state().activity() == Some(Activity::Audit));
    assert!(
        !crate::audit::Audit::from_save(&rig.stored("autosave/audit.ron")).unwrap().appliances().is_empty()
    );
}
