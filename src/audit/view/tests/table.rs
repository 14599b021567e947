use super::*;

#[test]
fn a_cell_is_edited_by_mouse_and_a_wrong_entry_leaves_it_as_it_was() {
    let mut rig = opened(FIXTURE);
    rig.click("Hall lights, hours a day");
    rig.type_text("25\n");
    assert_sees(&rig, "25 is more than a day has");
    assert_sees(&rig, "Hall lights, cost a year: –");
    rig.click("Hall lights, power in kW");
    assert!(rig.status().contains("Hall lights keeps its hours"), "{}", rig.status());
    rig.type_text("60");
    rig.click("Use 0.06");
    rig.type_text("9 W\n");
    let lights = kept(&mut rig).appliances()[3].clone();
    assert_eq!((lights.hours.to_string(), lights.power.to_string()), ("3".into(), "0.009".into()));
}

#[test]
fn the_keyboard_edits_cancels_sorts_and_removes() {
    let mut rig = opened(FIXTURE);
    rig.press(Key::ArrowDown);
    rig.type_text("Icebox");
    rig.press(Key::Tab);
    rig.type_text("0.25\n7");
    rig.press(Key::Escape);
    let rows = kept(&mut rig).appliances().to_vec();
    assert_eq!(
        [rows[0].name.to_string(), rows[0].power.to_string(), rows[1].power.to_string()],
        ["Icebox", "0.25", "1.2"]
    );

    [Key::F3, Key::Delete].into_iter().for_each(|key| rig.press(key));
    assert!(rig.status().starts_with("Removed Dishwasher"), "{}", rig.status());
    rig.shortcut(Command::Undo);
    assert_eq!(kept(&mut rig).appliances(), rows);
}

#[test]
fn on_a_mac_backspace_removes_the_row() {
    let mut rig = opened(FIXTURE);
    rig.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    [Key::ArrowDown, Key::Backspace].into_iter().for_each(|key| rig.press(key));
    assert!(rig.status().starts_with("Removed"), "{}", rig.status());
}

#[test]
fn of_ten_thousand_rows_only_those_in_view_are_laid_out() {
    let mut rows = vec![appliance("1", "1"); Audit::LIMIT];
    rows[Audit::LIMIT - 1].name = "Last".parse().unwrap();
    let mut rig = opened(&home("0.1", rows).to_save());
    assert!(rig.names().len() < 400 && !rig.sees("Name: Last"));
    rig.press(Key::ArrowDown);
    rig.press_with(Modifiers::COMMAND, Key::End);
    assert!(rig.names().len() < 400 && rig.rect("Name: Last").bottom() < 800.0);
}

#[test]
fn at_the_first_size_the_table_shows_kwh_and_takes_a_label() {
    let mut rig = opened(FIXTURE);
    rig.resize(crate::ui::theme::size::FIRST_WINDOW);
    rig.click("Dishwasher, power in kW");
    rig.type_text("0.7 kWh\n");
    rig.click("Dishwasher, days a year");
    rig.type_text("4 times a week\n");
    for cell in ["power in kW: 0.7 kWh a cycle", "days a year: 4 times a week", "kWh a year: 146.0"] {
        assert_sees(&rig, &format!("Dishwasher, {cell}"));
    }
}

#[test]
fn a_kind_is_chosen_and_waiting_is_switched_in_the_table() {
    let mut rig = opened(FIXTURE);
    assert!(!rig.sees("Replace Hall lights"));
    rig.click("Kind and timing");
    rig.click("Hall lights, kind: other");
    rig.type_text("incand\n");
    assert_sees(&rig, "Replace Hall lights with LED bulb");
    assert_sees(&rig, "Start Dishwasher");
    rig.click("Dishwasher, can wait: yes");
    assert!(rig.sees("Dishwasher, can wait: no") && !rig.sees("Start Dishwasher"));
}
