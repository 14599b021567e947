use egui_kittest::kittest::{NodeT, Queryable};

use super::*;
use crate::audit::readings::Readings;
use crate::audit::testing::{TARIFF_FILES, readings, tariff_in, tariff_named};
use crate::audit::view::tariff_form::{TariffForm, Which};
use crate::audit::view::work::Work;
use crate::audit::{Appliance, Currency, Tariff};
use crate::ui::{Delivery, Herald};

/// A kilowatt through 2025, at 0.3.
fn metered() -> Audit {
    let readings = Readings::new(readings("2025-01-01T00:00", 8760, 60, |_| 1000), Vec::new());
    Audit { readings, ..home("0.3", Vec::new()) }
}

fn choose(rig: &mut Rig, list: &str, choice: &str) {
    rig.click(list);
    rig.click(choice);
}

#[test]
fn an_offer_with_cheap_nights_is_ranked_adopted_and_there_next_time() {
    let mut rig = opened(&metered().to_save());
    rig.click("Compare");
    rig.click("Add an offer to compare");
    rig.type_text("Nights");
    rig.click("Time of use");
    fill(&mut rig, "Window 1 price", "0.1");
    assert_sees(&rig, "This tariff saves $584.00 a year");
    rig.click("See the ranking");
    assert_sees(&rig, "Nights is the cheapest. It would save you $584.00 a year.");
    assert_sees(&rig, "Feb: My tariff $201.60, Nights $156.80");
    rig.click("Make this mine: Nights");
    let mut rig = rig.reopen("audit");
    assert_sees(&rig, "Your own tariff is the cheapest, by $584.00 a year over My old tariff.");
    assert_eq!(kept(&mut rig).readings, metered().readings);
}

#[test]
fn prices_that_overlap_are_refused_and_show_no_cost() {
    let mut rig = opened(&home("0.3", vec![appliance("1", "24")]).to_save());
    rig.click("Tariff");
    rig.click("Time of use");
    fill(&mut rig, "Window 1 price", "0.1");
    rig.click("Add another price");
    rig.type_text("6");
    assert_sees(&rig, "overlap");
    assert!(!rig.sees("a month, $"));
}

#[test]
fn the_form_holds_every_kind_of_term() {
    for tariff in TARIFF_FILES.map(|text| tariff_in(text).unwrap()) {
        let mut work = Work::new(Audit::default());
        TariffForm::of(&tariff).apply(Which::Own, egui::Id::NULL, &mut work);
        let entered = &work.audit().tariff;
        assert_eq!(
            (entered.terms(), entered.standing, &entered.name),
            (tariff.terms(), tariff.standing, &tariff.name)
        );
    }
}

#[test]
fn a_calendar_of_red_days_is_typed_in() {
    let mut rig = opened(&metered().to_save());
    rig.resize(egui::vec2(1200.0, 1500.0));
    rig.click("Tariff");
    fill(&mut rig, "Price of a kWh", "0.2");
    rig.click("Exports, demand charge");
    rig.click("Add a kind of day");
    rig.type_text("Red");
    fill(&mut rig, "Kind of day 1 dates", "2025-01-13 to 2025-01-14, 2025-01-31");
    fill(&mut rig, "Such a day begins at", "6");
    rig.click("Time of use");
    for (number, from, to, price) in [(1, "22", "6", "0.1"), (2, "0", "24", "0.8"), (3, "22", "6", "0.3")] {
        if number > 1 {
            rig.click("Add another price");
            choose(&mut rig, &format!("Window {number} days"), "Red days");
        }
        for (field, text) in [("from", from), ("to", to), ("price", price)] {
            fill(&mut rig, &format!("Window {number} {field}"), text);
        }
    }
    assert_eq!(kept(&mut rig).tariff, Tariff { name: None, ..tariff_named("Coloured days") });
}

#[test]
fn a_standing_charge_in_pence_is_doubted_and_one_with_its_period_is_taken() {
    let mut rig = opened(&Audit::new("£".parse().unwrap(), Tariff::default()).to_save());
    rig.click("Tariff");
    rig.click("a day");
    fill(&mut rig, "Standing charge", "53.8");
    assert_sees(&rig, "£19,637.00 a year. If it is pence, enter 0.538.");
    fill(&mut rig, "Standing charge", "150/year");
    assert_eq!(kept(&mut rig).tariff.standing.cost().per_year(), 150.into());
}

#[test]
fn a_tariff_is_imported_saved_and_undone_and_another_file_is_named_as_none() {
    let mut rig = opened(&metered().to_save());
    rig.click("Tariff");
    offer_file(&rig, "notes.csv", "some,words\nand,more\n");
    rig.click("Import…");
    assert_sees(&rig, "This is no tariff.");
    rig.press(Key::Escape);
    offer_file(&rig, "offer.tariff", TARIFF_FILES[0]);
    rig.click("Import…");
    assert_sees(&rig, "This tariff saves $1058.50 a year");
    rig.will_choose(Choice::File(rig.path("again")));
    rig.click("Save it to a file");
    let saved = std::fs::read_to_string(rig.path("again.tariff")).unwrap();
    assert_eq!(saved, crate::audit::tariff::file::write(&tariff_named("Daily tier"), &Currency::default()));
    rig.shortcut(Command::Undo);
    assert_eq!(kept(&mut rig).other_tariff, None);
}

#[test]
fn a_report_is_saved_and_offered_to_be_opened() {
    let mut rig = opened(&metered().to_save());
    rig.click("Compare");
    rig.will_choose(Choice::File(rig.path("report")));
    rig.click("Save a report to print");
    assert!(std::fs::read_to_string(rig.path("report.html")).unwrap().contains("2628"));
    assert_sees(&rig, "Open the report?");
}

#[test]
fn an_audit_past_the_size_of_other_saves_opens_and_is_kept() {
    let long =
        readings("2015-01-01T00:00", 350_000, 15, |time| 400_004 + i64::from(time.minute_of_day()) * 4);
    let audit = Audit { readings: Readings::new(long.clone(), long), ..metered() };
    assert!(audit.to_save().len() > crate::engine::document::SIZE_LIMIT);
    let mut rig = opened(&audit.to_save()).reopen("audit");
    assert_sees(&rig, "Remove readings");
    assert!(kept(&mut rig) == audit);
}

#[test]
fn what_if_leads_to_the_offer_with_cheap_hours_which_names_what_is_moved() {
    let mut audit = metered();
    audit.other_tariff = Some(tariff_named("Coloured days"));
    let dishwasher =
        Appliance { start: "19:00".parse().ok(), name: "Dishwasher".parse().unwrap(), ..appliance("1", "1") };
    audit.add(vec![dishwasher]).unwrap();
    let mut rig = opened(&audit.to_save());
    rig.click("My home");
    assert_sees(&rig, "Only this list");
    rig.click("What if");
    rig.click("See what that saves");
    assert_sees(&rig, "With Dishwasher in its cheapest hours");
    assert_eq!(kept(&mut rig).tariffs().count(), 2);
}

#[test]
fn a_price_that_names_its_currency_sets_it_on_this_page_too() {
    let mut rig = opened(&metered().to_save());
    rig.click("Tariff");
    fill(&mut rig, "Price of a kWh", "0,25 €");
    assert_sees(&rig, "€2190.00");
    fill(&mut rig, "Currency symbol", "kr");
    fill(&mut rig, "Standing charge", "1");
    assert_eq!(kept(&mut rig).currency.as_str(), "kr");
}

/// What a screen reader says of the control that has the keyboard.
fn heard(rig: &Rig) -> String {
    let focused = rig.harness.query_all_by(|node| node.is_focused()).last().map(|node| node.accesskit_node());
    focused
        .into_iter()
        .flat_map(|node| [node.label(), node.description()])
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
fn tab_to(rig: &mut Rig, part: &str) {
    for _ in 0..60 {
        rig.press(Key::Tab);
        if heard(rig).contains(part) {
            return;
        }
    }
    panic!("Tab never comes to {part:?} among {:#?}", rig.names());
}

#[test]
fn tariffs_are_compared_by_keys_and_by_ear() {
    let mut rig = opened(&metered().to_save());
    rig.harness.ctx.add_plugin(Herald::new(Delivery::WithTheFocus));
    rig.settle();
    tab_to(&mut rig, "A chart of use by month. Of the whole months, Dec 2025 took the most");
    tab_to(&mut rig, "Compare tariffs");
    rig.press(Key::Enter);
    tab_to(&mut rig, "Add an offer to compare");
    rig.press(Key::Enter);
    rig.type_text("Nights");
    tab_to(&mut rig, "Time of use");
    rig.press(Key::Enter);
    tab_to(&mut rig, "Window 1 price");
    rig.type_text("0.1");
    tab_to(&mut rig, "A kWh is cheapest 23:00-07:00, at $0.10, and dearest 07:00-23:00, at $0.30.");
    rig.press_with(Modifiers::COMMAND, Key::PageDown);
    tab_to(&mut rig, "1.  Nights: $2044.00 a year, saves $584.00 a year. Cheaper because 33% of your use");
    tab_to(&mut rig, "2.  My tariff: $2628.00 a year");
    tab_to(&mut rig, "the cheapest February, at $201.60. Nights is cheaper in every month.");
    rig.pass_time(1.0);
    rig.shortcut(Command::SayPosition);
    assert!(
        heard(&rig).contains("It would save you $584.00 a year. 1.  Nights: $2044.00"),
        "{}",
        heard(&rig)
    );
}
