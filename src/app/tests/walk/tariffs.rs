//! The audit's tariffs, and their comparison.

use super::audit::{choose_file, home, offer, opened};
use super::{look_and_close, walk};
use crate::app::rig::Choice;
use crate::audit::field::Field;
use crate::audit::{Appliance, Currency, tariff};
use crate::ui::Command;

fn tariffs(names: &[&str]) {
    for name in names {
        let mut rig = opened(&home(&[name]));
        rig.click("Compare");
        rig.click("Edit prices: T1");
        rig.look_at_all_of_it();
    }
}

#[test]
fn tariffs_with_tiers() {
    walk(|| tariffs(&["daily-tier", "tiers-with-windows", "listed-prices"]));
}

#[test]
fn tariffs_with_rarer_terms() {
    walk(|| tariffs(&["coloured-days", "export-windows", "demand"]));
}

#[test]
fn tariffs_are_compared_and_a_report_is_saved() {
    walk(|| {
        let mut rig = opened(&home(&["holidays", "demand"]));
        rig.click("Compare");
        rig.look_at_all_of_it();
        rig.will_choose(Choice::File(rig.path("1.html")));
        rig.run(Command::Report);
        rig.look();
    });
}

#[test]
fn a_first_offer_is_typed_in() {
    walk(|| {
        let mut rig = opened(&home(&[]));
        rig.click("Compare");
        assert!(rig.sees("Would another tariff be cheaper?"));
        rig.look_at_all_of_it();
        rig.click("Add an offer to compare");
        for control in ["Price file", "Tiers", "Add a tier", "Time of use", "More hours"] {
            rig.click(control);
            rig.look_at_all_of_it();
        }
    });
}

#[test]
fn a_tariff_of_ones_own_with_seasons_and_cheap_hours() {
    walk(|| {
        let mut audit = home(&[]);
        audit.set_tariffs(vec![offer("holidays"), offer("seasonal-tiers")]);
        let morning = Appliance { start: "8:00".parse().ok(), ..audit.appliances()[1].clone() };
        audit.add(vec![Field::Power.set(&morning, "9 kWh a cycle").unwrap().value]).unwrap();
        let mut rig = opened(&audit);
        for page in ["Appliance", "My home", "What if", "Tariff"] {
            rig.click(page);
            rig.look_at_all_of_it();
        }
        assert!(rig.sees("The months whose prices are shown"));
        choose_file(
            &rig,
            "1.tariff",
            tariff::file::write(&offer("minimum"), &Currency::default()).as_bytes(),
        );
        rig.run(Command::Import);
        assert!(rig.sees("Another currency"));
        look_and_close(&mut rig);
    });
}
