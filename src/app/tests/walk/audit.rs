//! The audit: appliances, readings and files.

use egui::{Key, Modifiers, vec2};

use super::{look_and_close, walk};
use crate::app::rig::{Choice, Rig};
use crate::audit::readings::Readings;
use crate::audit::usage::testing::hours;
use crate::audit::{Audit, Sheet, Tariff, tariff};
use crate::ui::Command;
use crate::words::{Language, pseudo};

const TABLE: &str = "appliance,kw,hours_per_day,days_per_year,months,kind,standby_w\n\
    A1,0.5,8,,,old fridge,\nA2,0.9 kWh a cycle,,3 times a week,,dishwasher,2.5\nA3,1.5,90 min,,Nov-Mar,dryer,\n";

pub(super) fn choose_file(rig: &Rig, name: &str, text: &[u8]) {
    std::fs::write(rig.path(name), text).unwrap();
    rig.will_choose(Choice::File(rig.path(name)));
}

fn import(rig: &mut Rig, text: &[u8]) {
    choose_file(rig, "1.csv", text);
    rig.run(Command::Import);
}

pub(super) fn fill(rig: &mut Rig, field: &str, text: &str) {
    rig.click(field);
    rig.press_with(Modifiers::COMMAND, Key::A);
    rig.type_text(text);
}

pub(super) fn offer(name: &str) -> Tariff {
    let path = format!("{}/tests/fixtures/tariffs/{name}.tariff", env!("CARGO_MANIFEST_DIR"));
    let mut found = tariff::file::read(path.as_ref(), &std::fs::read(&path).unwrap()).unwrap().unwrap();
    let mut tariff = found.tariffs.remove(0);
    tariff.name = "T1".parse().ok();
    tariff
}

pub(super) fn home(offers: &[&str]) -> Audit {
    let mut audit = Audit::new("€".parse().unwrap(), Tariff::flat("0.325".parse().unwrap()));
    audit.tariff.carbon = "400".parse().ok();
    audit.add(Sheet::read(TABLE.as_bytes()).unwrap().appliances).unwrap();
    audit.set_tariffs([audit.tariff.clone()].into_iter().chain(offers.iter().copied().map(offer)).collect());
    audit
}

pub(super) fn opened(audit: &Audit) -> Rig {
    let mut rig = Rig::open("audit");
    rig.supplies(&["Red"]);
    choose_file(&rig, "1.parlour", audit.to_save().as_bytes());
    rig.run(Command::Load);
    rig
}

#[test]
fn the_pages_of_an_empty_audit() {
    walk(|| {
        let mut rig = Rig::open("audit");
        for page in ["Appliance", "My home", "My use", "Tariff", "Compare", "What if"] {
            rig.click(page);
            rig.look_at_all_of_it();
        }
        rig.run(Command::Help);
        rig.look();
    });
}

#[test]
fn an_appliance_is_entered() {
    walk(|| {
        let mut rig = Rig::open("audit");
        rig.supplies(&["dish", "kWh a cycle"]);
        rig.type_text("dish");
        rig.look_at_all_of_it();
        rig.press(Key::Enter);
        rig.click("Quantity, days");
        rig.look_at_all_of_it();
        fill(&mut rig, "Power in kW", "1500");
        rig.look_at_all_of_it();
        fill(&mut rig, "Power in kW", "0,9 kWh");
        rig.look_at_all_of_it();
        rig.click("Kind: Dishwasher…");
        rig.look();
        rig.press(Key::Escape);
        fill(&mut rig, "Cycles a week", "3\n");
        assert!(rig.status().starts_with("Added Dishwasher."));
        rig.run(Command::Undo);
        rig.look();
        rig.run(Command::Redo);
        rig.run(Command::New);
        rig.look();
    });
}

#[test]
fn a_home_and_what_if() {
    walk(|| {
        let mut rig = opened(&home(&["holidays"]));
        rig.look_at_all_of_it();
        rig.click("A1, hours a day");
        rig.type_text("25");
        rig.look_at_all_of_it();
        rig.press(Key::Escape);
        rig.click("Kind and timing");
        rig.look_at_all_of_it();
        rig.resize(vec2(1000.0, 700.0));
        rig.click("Chart and tips");
        rig.look_at_all_of_it();
        rig.click("What if");
        fill(&mut rig, "Price of each", "600");
        fill(&mut rig, "Energy on a real bill", "300");
        rig.look_at_all_of_it();
        rig.click("Replace it in my home");
        rig.look();
    });
}

#[test]
fn tables_are_imported() {
    walk(|| {
        let mut rig = opened(&home(&[]));
        rig.supplies(&["appliance", "kw", "hours_per_day", "windows"]);
        for table in [
            &b"appliance,kw,hours_per_day\nA1,1,1\nA2,,\n"[..],
            b"appliance,kw,hours_per_day,Q1\n\xc41,1,25,7\n",
        ] {
            import(&mut rig, table);
            rig.look();
            rig.press(Key::Escape);
        }
        import(&mut rig, &home(&[]).to_csv());
        assert!(rig.sees("Update mine"));
        look_and_close(&mut rig);
        import(&mut rig, format!("appliance,kw,hours_per_day\n{}", "A1,1,25\n".repeat(60)).as_bytes());
        assert!(rig.sees("Show more"));
        look_and_close(&mut rig);
        rig.harness.event(egui::Event::Paste("A4\t1\t2\n".repeat(20)));
        rig.settle();
        rig.look_at_all_of_it();
    });
}

#[test]
fn meter_files_are_imported() {
    walk(|| {
        let mut rig = Rig::open("audit");
        rig.supplies(&["start", "kwh"]);
        rig.click("My use");
        let rows: String = (0..24).map(|hour| format!("2025-01-01 {hour:02}:00,2\n")).collect();
        for header in ["start,Q1", "start,kwh", "start,kwh"] {
            import(&mut rig, format!("{header}\n{rows}").as_bytes());
            rig.look();
            rig.click("Show how it is read");
            rig.look_at_all_of_it();
            if header.ends_with("kwh") {
                rig.click(if rig.sees("Add to mine") { "Add to mine" } else { "Use these readings" });
            } else {
                rig.press(Key::Escape);
            }
        }
        let rows =
            String::from_iter((0..24).map(|hour| format!("2025-02-01 {:02}:00,R{},2\n", hour / 2, hour % 2)));
        import(&mut rig, format!("start,Q1,kwh\n{rows}").as_bytes());
        rig.look_at_all_of_it();
        rig.press(Key::Escape);
        import(&mut rig, b"A1,B1\nC1,D1\n");
        rig.look();
    });
}

#[test]
fn readings_and_bills() {
    walk(|| {
        let mut audit = home(&[]);
        let mut import = hours("2024-01-10", 430, |day, hour| 200 + day as i64 + 40 * hour as i64);
        import.drain(10_000..10_003);
        audit.readings =
            Readings::new(import, hours("2024-01-10", 430, |_, hour| if hour == 12 { 900 } else { 0 }));
        let mut rig = opened(&audit);
        rig.look_at_all_of_it();
        assert!(rig.sees("took the most"));
        rig.click("Type bills");
        rig.type_text("2023-01-01\n2023-01-31\n310,5\n");
        rig.look();
        rig.click("Change 310,5 kWh");
        rig.look();
        rig.press(Key::Enter);
        assert!(rig.sees("Kept 310,5 kWh"));
        rig.type_text("1\n\n\n");
        rig.look();
        rig.click("Done");
        for page in ["My home", "What if", "Compare"] {
            rig.click(page);
            rig.look_at_all_of_it();
        }
    });
}

#[test]
fn a_change_of_language_rewords_the_audit_and_keeps_what_was_typed() {
    pseudo::speaking(Language::ENGLISH, || {
        let mut rig = opened(&home(&["holidays"]));
        rig.click("Compare");
        rig.click("Tariff");
        fill(&mut rig, "Standing charge", "1.125");
        rig.click("Appliance");
        rig.type_text("toaster oven\n");
        rig.desk().flagged_language = Some(Language::PSEUDO);
        rig.harness.step();
        rig.settle();
        assert!(rig.sees("Toaster oven, for a year: €0,10 a day") && !rig.sees("is read as"));
        rig.click("Compare");
        rig.click("Tariff");
        assert!(rig.sees("Standing charge: €13,50"));
        rig.run(Command::Undo);
        assert_eq!(rig.status(), "Undid changing the tariff.");
    });
}

#[test]
fn a_workbook_of_several_sheets() {
    walk(|| {
        let mut rig = opened(&home(&[]));
        rig.supplies(&["appliance", "kw", "hours"]);
        let mut workbook = rust_xlsxwriter::Workbook::new();
        for name in ["S1", "S2"] {
            let sheet = workbook.add_worksheet().set_name(name).unwrap();
            sheet
                .write_row_matrix(0, 0, [["appliance", "kw", "hours", "Q1"], ["A4", "1", "25", ""]])
                .unwrap();
        }
        choose_file(&rig, "1.xlsx", &workbook.save_to_buffer().unwrap());
        rig.run(Command::Import);
        if !rig.sees("Sheet") {
            rig.click("Columns");
        }
        assert!(rig.sees("Sheet"));
        rig.look_at_all_of_it();
    });
}
