use super::*;

#[test]
fn an_unsaved_audit_is_replaced_only_after_asking_and_can_come_back() {
    let mut rig = opened(FIXTURE);
    rig.click("Remove Télé");
    rig.shortcut(Command::New);
    rig.click("Cancel");
    assert_eq!(kept(&mut rig).appliances().len(), 3);
    rig.shortcut(Command::New);
    rig.click("Replace");
    assert_eq!(kept(&mut rig), Audit { spread: crate::audit::Spread::Usual, ..Audit::default() });
    rig.shortcut(Command::Undo);
    assert_eq!(kept(&mut rig).appliances().len(), 3);

    rig.will_choose(Choice::File(rig.path("saved.ron")));
    rig.shortcut(Command::Save);
    assert_eq!(
        Audit::from_save(&storage::read_text(&rig.path("saved.ron")).unwrap()).unwrap(),
        kept(&mut rig)
    );
    rig.shortcut(Command::New);
    assert_eq!(kept(&mut rig), Audit { spread: crate::audit::Spread::Usual, ..Audit::default() });
}

#[test]
fn an_export_is_imported_over_beside_or_in_place_of_the_list() {
    let mut rig = opened(FIXTURE);
    let total = kept(&mut rig).bill().total();
    rig.will_choose(Choice::File(rig.path("out.csv")));
    rig.click("Export CSV");
    for (answer, rows) in [("Update mine", 4), ("Add them", 8), ("Replace mine", 4)] {
        rig.will_choose(Choice::File(rig.path("out.csv")));
        rig.click("Import…");
        rig.click(answer);
        assert_eq!(kept(&mut rig).appliances().len(), rows);
    }
    assert_eq!(kept(&mut rig).bill().total(), total);
}

#[test]
fn a_file_with_bad_rows_names_each_and_changes_nothing() {
    let mut rig = opened(FIXTURE);
    offer_file(&rig, "bad.csv", &format!("name,kw,hours\nGood,1,1\n{}", "Bad,1,25\n".repeat(60)));
    rig.click("Import…");
    assert_sees(&rig, "Line 3, column hours: 25 is more than a day has");
    rig.click("Show more");
    assert_sees(&rig, "Line 62, column hours");
    rig.press(Key::Escape);
    assert_eq!(kept(&mut rig), Audit::from_save(FIXTURE).unwrap());
}

#[test]
fn a_file_that_is_not_unicode_can_be_read_again_in_another_encoding() {
    let mut rig = Rig::open("audit");
    std::fs::write(rig.path("home.csv"), b"name;watts;hours\nVa\xf8i\xe8;1500;1\n").unwrap();
    rig.will_choose(Choice::File(rig.path("home.csv")));
    rig.click("My home");
    rig.click("Import…");
    assert_sees(&rig, "read as windows-1252");
    rig.click("Encoding");
    rig.click("Central European (windows-1250)");
    assert_sees(&rig, "Vařič;1500;1");
    rig.click("Add them");
    assert_eq!(kept(&mut rig).appliances()[0].name.as_str(), "Vařič");
}

fn paste(rig: &mut Rig, text: &str) {
    rig.harness.event(egui::Event::Paste(text.to_owned()));
    rig.settle();
}

fn years(rig: &mut Rig) -> Vec<String> {
    kept(rig).appliances().iter().map(|row| row.energy().kwh_per_year().round().to_string()).collect()
}

#[test]
fn rows_paste_into_my_home_with_or_without_a_header() {
    let mut rig = Rig::open("audit");
    rig.click("My home");
    paste(&mut rig, "Kiln\t1500\t3\r\nFan\t40\t10\r\n");
    assert_eq!(years(&mut rig), ["1642", "146"]);
    paste(&mut rig, "Sauna\t6\t0.5\n");
    paste(&mut rig, "kWh/year\tAppliance\n250\tIcebox\n");
    assert_eq!(years(&mut rig), ["1642", "146", "1095", "250"]);
    rig.shortcut(Command::Undo);
    assert_eq!(years(&mut rig).len(), 3);
}

#[test]
fn a_column_of_unknown_numbers_is_mapped_before_anything_is_imported() {
    let mut rig = Rig::open("audit");
    offer_file(&rig, "home.csv", "name,watts,hours,Factor\nIcebox,200,24,0.25\n");
    rig.click("My home");
    rig.click("Import…");
    assert_sees(&rig, "Say what each column in home.csv holds");
    rig.click("Add them");
    assert_sees(&rig, "Your home has no appliances yet");
    rig.click("What Factor holds");
    rig.find("Duty cycle").click_accesskit();
    rig.settle();
    assert_sees(&rig, "438 kWh a year");
    rig.click("Add them");
    assert_eq!(years(&mut rig), ["438"]);
}
