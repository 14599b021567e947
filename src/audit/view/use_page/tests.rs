use egui::{Key, vec2};

use crate::app::rig::{Choice, Rig};
use crate::audit::Audit;
use crate::audit::readings::{Reading, Readings};
use crate::audit::testing::{appliance, home};
use crate::audit::usage::testing::{hours, run};
use crate::ui::Command;

fn page() -> Rig {
    let mut rig = Rig::open("audit");
    rig.click("My use");
    rig
}

fn page_with(import: Vec<Reading>, export: Vec<Reading>) -> Rig {
    let mut audit: Audit = home("0.20", vec![appliance("100 W", "24")]);
    audit.readings = Readings::new(import, export);
    let mut rig = Rig::open("audit");
    std::fs::write(rig.path("home.ron"), audit.to_save()).unwrap();
    rig.will_choose(Choice::File(rig.path("home.ron")));
    rig.shortcut(Command::Load);
    rig.click("My use");
    rig
}

fn january() -> Vec<Reading> {
    hours("2024-01-01", 31, |_, hour| if hour == 18 { 2600 } else { 200 })
}

#[track_caller]
fn assert_sees(rig: &Rig, part: &str) {
    assert!(rig.sees(part), "no {part:?} in {:#?}", rig.names());
}

fn enter(rig: &mut Rig, fields: &[&str]) {
    for field in fields {
        rig.type_text(field);
        rig.press(Key::Enter);
    }
}

#[test]
fn readings_show_as_totals_and_findings_and_come_back_after_removal() {
    let mut rig = page_with(january(), Vec::new());
    assert_sees(&rig, "took 223.2 kWh from the grid, which is 7.2 kWh a day");

    assert_sees(&rig, "The busiest hour is 18:00 to 19:00, at 2.6 kW");
    assert_sees(&rig, "About 200 W is always on. That is 67% of what the home takes");
    assert_sees(&rig, "Your appliances explain 33% of the readings");

    rig.click("Remove readings");
    assert_sees(&rig, "The file stays on this computer");
    rig.shortcut(Command::Undo);
    assert_sees(&rig, "took 223.2 kWh");
}

#[test]
fn the_map_is_read_by_keys_and_a_gap_is_no_reading() {
    let mut readings = january();
    readings.drain(24..27);
    let mut rig = page_with(readings, hours("2024-01-01", 31, |_, hour| if hour == 0 { 700 } else { 0 }));
    assert_sees(&rig, "From Jan 2, 2024, 00:00 (3 hours)");
    rig.find("Monday, Jan 1, 2024, 00:00 to 01:00: 200 W").focus();
    rig.settle();
    rig.press(Key::ArrowRight);
    assert_sees(&rig, "Tuesday, Jan 2, 2024, 00:00 to 01:00: no reading");
    rig.press(Key::ArrowDown);
    rig.press(Key::PageDown);
    assert_sees(&rig, "Tuesday, Jan 30, 2024, 01:00 to 02:00: 200 W");
    rig.press(Key::ArrowUp);
    rig.click("To grid");
    assert_sees(&rig, "Tuesday, Jan 30, 2024, 00:00 to 01:00: 700 W");
}

#[test]
fn years_are_paged_from_the_latest_also_in_the_smallest_window() {
    let mut rig = page_with(run("2022-01-01 00:00", 1440, [1_000_000; 730]), Vec::new());
    rig.resize(vec2(720.0, 440.0));
    assert!(rig.sees("Dec 2023: 31 kWh") && !rig.sees("Dec 2022:"));
    rig.click("The year before");
    assert!(rig.sees("Dec 2022: 31 kWh") && !rig.sees("Dec 2023:"));
    assert!(!rig.sees("Hour by hour"));
}

#[test]
fn bills_are_typed_changed_and_removed_and_an_overlap_keeps_what_was_typed() {
    let mut rig = page();
    rig.click("Type bills…");
    enter(&mut rig, &["2025-01-01", "2025-01-31", "310"]);
    enter(&mut rig, &["2025-01-20", "2025-02-28", "280"]);
    assert_sees(&rig, "Some of these days are on your bill for Jan 1, 2025 to Jan 31, 2025.");
    enter(&mut rig, &["1 Feb 2025"]);
    rig.click("Add this bill");
    assert_sees(&rig, "Kept 280 kWh for Feb 1, 2025 to Feb 28, 2025.");

    rig.click("Change 310 kWh");
    enter(&mut rig, &["341"]);
    rig.click("Remove 280 kWh");
    rig.click("Done");
    assert_sees(&rig, "From Jan 1, 2025 to Jan 31, 2025 the home took 341 kWh");
}

#[test]
fn done_keeps_a_bill_that_was_typed_in_full() {
    let mut rig = page();
    rig.click("Type bills…");
    enter(&mut rig, &["2025-01-01", "2025-01-31"]);
    rig.type_text("310");
    rig.click("Done");
    assert!(rig.sees("Jan 2025: 310 kWh") && !rig.sees("My bills"));
}

#[test]
fn the_single_real_bill_gives_way_to_readings() {
    let mut rig = page_with(january(), Vec::new());
    rig.click("What if");
    assert!(rig.sees("My use compares your list") && !rig.sees("Energy on a real bill"));
}
