use egui::vec2;

use super::*;
use crate::audit::testing::tiers;
use crate::audit::{Appliance, Metered, Standing, Tariff};

#[test]
fn every_page_shows_the_largest_and_smallest_figures_at_any_size() {
    let tiny = "0.00000000000000000001";
    let largest = Appliance { quantity: "1000".parse().unwrap(), ..appliance("50", "24") };
    for (price, row, shown) in
        [("100000", largest, "$43,800,000,000,000.00"), ("0", appliance(tiny, tiny), "$0.00")]
    {
        let mut audit = home(price, vec![row]);
        let standing = Standing::Daily("1000000000".parse().unwrap());
        audit.other_tariff = Some(Tariff { rates: tiers(&[(tiny, tiny)]), standing, ..Tariff::default() });
        audit.metered = Some(Metered { kwh: tiny.parse().unwrap(), days: None });
        let mut rig = opened(&audit.to_save());
        rig.click("Tariff");
        rig.click("The tariff to edit");
        rig.click("Tariff 2");
        for size in [vec2(1.0, 1.0), vec2(300.0, 2000.0), vec2(3840.0, 90.0), vec2(1280.0, 800.0)] {
            rig.resize(size);
            (0..6).for_each(|_| rig.press_with(Modifiers::COMMAND, Key::PageDown));
        }
        rig.click("My home");
        assert_sees(&rig, &format!("Thing, cost a year: {shown}"));
    }
}

#[test]
fn no_chart_is_drawn_of_nothing() {
    let rig = opened(&home("0", vec![appliance("1", "1")]).to_save());
    assert!(rig.sees("Nothing here costs anything") && !rig.sees("The appliances by cost"));
    let mut rig = opened(&home("0.1", vec![appliance("1", "1")]).to_save());
    rig.click("What if");
    assert!(!rig.sees("After 10 years"));
    fill(&mut rig, "New power", "0.5");
    assert_sees(&rig, "After 10 years");
}
