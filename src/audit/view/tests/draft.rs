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
