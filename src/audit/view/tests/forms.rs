use super::*;
use crate::ui::theme::size::LEAST_ROOM;

#[test]
fn the_cost_appears_with_no_button_and_a_wrong_field_takes_it_away() {
    let mut rig = Rig::open("audit");
    fill(&mut rig, "Price of a kWh", "0,15");
    fill(&mut rig, "Power in kW", "1500");
    fill(&mut rig, "Hours a day", "3");
    assert!(!rig.sees("a month, $"));
    rig.click("Use 1.5");
    assert_sees(&rig, "$0.68 a day, $20.53 a month, $246.38 a year");
    fill(&mut rig, "Hours a day", "25\n");
    assert_sees(&rig, "25 is more than a day has");
    assert!(!rig.sees("a month, $") && kept(&mut rig).appliances().is_empty());
}

#[test]
fn the_keyboard_alone_picks_from_the_list_and_adds_and_it_is_there_next_time() {
    let mut rig = Rig::open("audit");
    rig.type_text("kett");
    rig.press(Key::ArrowDown);
    rig.type_text("\n\n\nold fridge\n0.4\n\n");
    let rows = kept(&mut rig).appliances().to_vec();
    let summary: Vec<_> = rows.iter().map(|row| (row.name.as_str(), row.estimated.power())).collect();
    assert_eq!(summary, [("Electric kettle (120 V)", true), ("Refrigerator (old, large)", false)]);
    assert_sees(&rig.reopen("audit"), "Refrigerator (old, large): an efficient one would save about $124.10");
}

#[test]
fn estimated_hours_ask_for_real_ones_once_days_are_set() {
    let mut rig = Rig::open("audit");
    rig.click("Dishwasher");
    rig.click("Quantity, days");
    fill(&mut rig, "Days a year", "200");
    assert_sees(&rig, "Enter the real hours");
    fill(&mut rig, "Hours a day", "2");
    assert!(!rig.sees("Enter the real hours"));
}

#[test]
fn a_whole_entry_is_one_step_to_undo_and_a_wrong_one_leaves_nothing_behind() {
    let mut rig = opened(&home("0.1", vec![appliance("1", "1")]).to_save());
    rig.click("Tariff");
    fill(&mut rig, "Price of a kWh", "0.25");
    fill(&mut rig, "Tax in percent", "150");
    assert!(!rig.sees("a month, $"));
    rig.click("My home");
    assert!(rig.status().contains("wrong entry"));
    assert_sees(&rig, "$91.25 a year");
    rig.shortcut(Command::Undo);
    assert_eq!(kept(&mut rig).tariff.price.to_string(), "0.1");
}

#[test]
fn a_replacement_shows_its_payback_and_can_be_made() {
    let mut rig = opened(&home("0.08", vec![appliance("100 W", "6")]).to_save());
    rig.click("What if");
    fill(&mut rig, "Price of each", "15.95");
    fill(&mut rig, "New power", "0.2");
    assert_sees(&rig, "never pays back");
    fill(&mut rig, "New power", "25 W");
    assert_sees(&rig, "It saves $13.14 a year and pays back in 1.2 years");
    rig.click("Replace it in my home");
    fill(&mut rig, "Energy on a real bill", "9.125");
    assert_sees(&rig, "(50%) is unexplained");
}

#[test]
fn a_tip_leads_to_the_cheap_hours() {
    let mut rig = opened(FIXTURE);
    rig.click("Start Dishwasher at 23:00");
    rig.click("Start at 23:00");
    assert_eq!(kept(&mut rig).appliances()[1].start.unwrap().to_string(), "23:00");
}

#[test]
fn in_the_smallest_window_no_page_reaches_past_the_sides() {
    let mut rig = opened(FIXTURE);
    rig.resize(LEAST_ROOM);
    for (page, control) in
        [("My home", "Chart and tips"), ("Tariff", "Remove window 1"), ("What if", "Price of each")]
    {
        rig.click(page);
        assert!(rig.rect(control).right() < LEAST_ROOM.x, "{control}");
    }
}
