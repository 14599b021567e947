use super::*;

fn typed(rig: &Rig) -> [String; 4] {
    ["Appliance", "Power in kW", "Hours a day", "Quantity"].map(|name| {
        let is_field = |node: &egui_kittest::kittest::AccessKitNode| {
            node.role() == egui::Role::TextInput && node.label().as_deref() == Some(name)
        };
        egui_kittest::kittest::Queryable::get_by(&rig.harness, is_field).value().unwrap_or_default()
    })
}

#[test]
fn a_half_entered_appliance_survives_a_kill() {
    let mut rig = opened(FIXTURE);
    rig.click("Add an appliance");
    rig.type_text("Kettle\n");
    fill(&mut rig, "Hours a day", "25");
    rig.click("Quantity, days");
    fill(&mut rig, "Quantity", "2");
    let before = typed(&rig);

    // What is on disk while the window is still open is all that a kill leaves.
    let left = rig.stored(AUTOSAVE);
    let mut next =
        Rig::open("").reopen_after(|data| std::fs::write(data.join(AUTOSAVE), left).unwrap(), "audit");
    assert_eq!(typed(&next), before);
    assert_sees(&next, "25 is more than a day has");
    assert_eq!(kept(&mut next), Audit::from_save(FIXTURE).unwrap());

    fill(&mut next, "Hours a day", "0.2\n");
    assert_eq!(kept(&mut next).appliances()[4].estimated, crate::audit::Estimated::Power);
    assert!(!next.stored(AUTOSAVE).contains("draft"));
}

#[test]
fn a_saved_file_has_no_half_entered_appliance() {
    let mut rig = Rig::open("audit");
    rig.type_text("Kiln");
    rig.will_choose(Choice::File(rig.path("home.parlour")));
    rig.shortcut(Command::Save);
    assert!(rig.stored(AUTOSAVE).contains("Kiln"));
    assert!(!storage::read_text(&rig.path("home.parlour")).unwrap().contains("draft"));
}

#[test]
fn a_label_needs_no_hours_and_a_cycle_asks_how_often() {
    let mut rig = Rig::open("audit");
    rig.type_text("fridge\n250 kWh/year");
    assert_sees(
        &rig,
        "Refrigerator (efficient), for a year: $0.12 a day, $3.54 a month, $42.50 a year (250 kWh)",
    );
    rig.type_text("\n\ndishw\n0.9 kWh\n");
    assert_sees(&rig, "Now enter its cycles a week");
    assert_sees(&rig, "Kind: Dishwasher, can wait");
    rig.type_text("3\n");
    let rows = kept(&mut rig).appliances().to_vec();
    assert_eq!(crate::audit::field::Field::Days.text(&rows[1]), "3 times a week");
    assert!(rows.iter().all(|row| row.estimated == crate::audit::Estimated::Nothing));
}

#[test]
fn the_details_take_a_season_a_duty_cycle_a_kind_and_waiting() {
    let mut rig = Rig::open("audit");
    rig.type_text("Zzz\n2\n7");
    rig.click("Quantity, days");
    for (field, text) in
        [("Days a year", "5 days a week"), ("Months of use", "Nov-Mar"), ("Duty cycle", "50")]
    {
        fill(&mut rig, field, text);
    }
    assert_sees(&rig, "(755 kWh)");
    rig.click("Kind: other");
    rig.type_text("oil\n");
    rig.click("Can wait");
    rig.click("Add to my home");
    let row = kept(&mut rig).appliances()[0].clone();
    assert_eq!((row.kind().unwrap().name.as_str(), row.can_wait()), ("Oil-filled radiator", true));
}

#[test]
fn no_field_moves_as_the_user_types() {
    let mut rig = Rig::open("audit");
    rig.click("Quantity, days");
    let places = |rig: &Rig| ["Power in kW", "Quantity", "Usual start"].map(|field| rig.rect(field));
    let before = places(&rig);
    for (field, text) in
        [("Price of a kWh", "33"), ("Power in kW", "1500"), ("Hours a day", "25"), ("Quantity", "x")]
    {
        fill(&mut rig, field, text);
        assert_eq!(places(&rig), before, "{field}");
    }
    rig.click("Dishwasher");
    assert_eq!(places(&rig), before);
}

#[test]
fn the_currency_follows_the_price_as_it_is_typed() {
    let mut rig = Rig::open("audit");
    fill(&mut rig, "Price of a kWh", "0.15 per kWh");
    assert_eq!(kept(&mut rig).currency.as_str(), "$");
    fill(&mut rig, "Price of a kWh", "24.5p");
    let audit = kept(&mut rig);
    assert_eq!(audit.currency.rate(audit.tariff.price.get()), "£0.245");
    rig.shortcut(Command::Undo);
    assert_eq!(kept(&mut rig).currency.as_str(), "$");
}

#[test]
fn in_the_smallest_window_a_remark_covers_no_field() {
    let mut rig = Rig::open("audit");
    rig.resize(crate::ui::theme::size::LEAST_ROOM);
    rig.type_text("LED bulb\n9");
    assert!(rig.rect("Power in kW").bottom() < rig.rect("Use 9 W").top());
    assert!(rig.rect("Add to my home").bottom() < crate::ui::theme::size::LEAST_ROOM.y);
}
