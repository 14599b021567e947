use egui::Key;

use crate::app::rig::{Choice, Rig};
use crate::audit::Audit;
use crate::audit::readings::total;
use crate::audit::view::AUTOSAVE;
use crate::ui::Command;

/// A day of half hours in January 2024, each with `value`.
fn day(header: &str, date: u8, value: &str) -> String {
    let row = |half: u8| format!("2024-01-{date:02} {:02}:{:02},{value}\n", half / 2, half % 2 * 30);
    format!("{header}\n{}", (0..48).map(row).collect::<String>())
}

fn import(rig: &mut Rig, text: &str) {
    std::fs::write(rig.path("meter.csv"), text).unwrap();
    rig.will_choose(Choice::File(rig.path("meter.csv")));
    rig.menu("File", Command::Import);
}

fn kept_kwh(rig: &mut Rig) -> String {
    total(Audit::from_save(&rig.stored(AUTOSAVE)).unwrap().readings.import()).kwh().to_string()
}

#[track_caller]
fn assert_sees(rig: &Rig, part: &str) {
    assert!(rig.sees(part), "no {part:?} in {:#?}", rig.names());
}

#[test]
fn a_clear_file_is_taken_with_enter_and_can_be_undone() {
    let mut rig = Rig::open("audit");
    import(&mut rig, &day("start,kwh", 1, "0.5"));
    assert_sees(&rig, "the home took 24 kWh from the grid");
    assert_sees(&rig, "48 readings of 30 minutes, with no gaps.");
    assert_sees(&rig, "Jan 1, 2024 00:30 to 01:00");
    rig.press(Key::Enter);
    assert_eq!(kept_kwh(&mut rig), "24");
    rig.shortcut(Command::Undo);
    assert_eq!(kept_kwh(&mut rig), "0");
}

#[test]
fn a_second_file_is_added_or_takes_the_place_of_the_first() {
    let mut rig = Rig::open("audit");
    import(&mut rig, &day("start,kwh", 1, "0.5"));
    rig.click("Use these readings");
    import(&mut rig, &day("start,kwh", 1, "0.5"));
    assert_sees(&rig, "all of these readings already");
    rig.press(Key::Escape);
    import(&mut rig, &day("start,kwh", 2, "1"));
    rig.click("Add to mine");
    assert_eq!(kept_kwh(&mut rig), "72");
    import(&mut rig, &day("start,kwh", 2, "2"));
    assert_sees(&rig, "readings for 1 day of this time already");
    rig.click("Replace mine");
    assert_eq!(kept_kwh(&mut rig), "96");
}

#[test]
fn what_the_file_leaves_open_is_asked_before_it_can_be_taken() {
    let mut rig = Rig::open("audit");
    import(&mut rig, &day("start,usage", 1, "2"));
    assert_sees(&rig, "does not give the unit of usage");
    rig.click("Use these readings");
    rig.click("Unit");
    rig.click("kW, mean power");
    assert_sees(&rig, "took 48 kWh");
    rig.click("Use these readings");
    assert_eq!(kept_kwh(&mut rig), "48");
}

#[test]
fn a_preset_can_be_corrected_and_put_back() {
    let mut rig = Rig::open("audit");
    import(&mut rig, &day("start,kwh", 2, "1"));
    rig.click("Show how it is read");
    rig.click("Each time marks");
    rig.click("The end of its reading");
    assert_sees(&rig, "Jan 1, 2024 23:30 to 00:00");
    rig.click("kwh");
    rig.click("Sent to the grid");
    assert_sees(&rig, "the home sent 48 kWh");
    rig.click("Undo my changes");
    assert_sees(&rig, "the home took 48 kWh");
}

#[test]
fn a_file_that_is_no_meter_file_says_where_to_find_one() {
    let mut rig = Rig::open("audit");
    rig.click("My use");
    import(&mut rig, "Dear customer,\nthank you.\n");
    assert_sees(&rig, "There are no readings in this file");
    assert_sees(&rig, "Download my data");
    rig.press(Key::Enter);
    assert!(!rig.sees("There are no readings in this file"));
}
