use proptest::prelude::*;

use super::*;
use crate::audit::field::Field;
use crate::audit::testing::{appliance, home, seeded, window, windows};
use crate::audit::{Audit, Step, WindowDays, rounded};

type Typed<'a> = &'a [(Field, &'a str)];

fn try_with(fields: Typed) -> Result<Appliance, Remark> {
    let mut row = appliance("1", "0");
    for (field, text) in fields {
        row = field.set(&row, text)?.value;
    }
    Ok(row)
}

fn with(fields: Typed) -> Appliance {
    try_with(fields).unwrap()
}

fn named(name: &str, power: &str, hours: &str) -> Appliance {
    Appliance { name: name.parse().unwrap(), ..appliance(power, hours) }
}

fn kwh(appliance: &Appliance) -> String {
    rounded(appliance.energy().kwh_per_year(), 6).normalize().to_string()
}

fn steps_on_a_night_tariff(appliance: Appliance) -> Vec<Step> {
    let mut audit = home("0.3", vec![appliance]);
    audit.tariff.rates = windows(&[window("00:30-07:30", WindowDays::Every, "0.1")]);
    audit.bill().tips(audit.appliances()).into_iter().map(|tip| tip.step).collect()
}

#[test]
fn each_way_of_saying_it_comes_to_its_year_and_is_shown_as_it_was_entered() {
    use Field::{Days, Duty, Hours, Months, Power};
    let cases: [(Typed, &str); 13] = [
        (&[(Power, "250 kWh a year")], "250"),
        (&[(Power, "3000 kWh a year"), (Months, "Nov-Mar")], "3000"),
        (&[(Power, "20 kWh a month"), (Months, "Jun-Aug")], "60"),
        (&[(Power, "1.4 kWh a day"), (Days, "5 days a week")], "365"),
        (&[(Power, "0.9 kWh a cycle"), (Days, "3 times a week")], "140.785714"),
        (&[(Power, "54 kWh/100 cycles"), (Days, "220 times a year")], "118.8"),
        (&[(Power, "0.2"), (Hours, "24"), (Duty, "25%")], "438"),
        (&[(Power, "3"), (Hours, "4 min"), (Days, "5 times a day")], "365"),
        (&[(Hours, "20 min"), (Days, "7 days a week")], "121.666667"),
        (&[(Hours, "2"), (Days, "4 days a month")], "96"),
        (&[(Hours, "14 h a week")], "730"),
        (&[(Hours, "3"), (Months, "Nov-Mar")], "453"),
        (&[(Hours, "3"), (Days, "100"), (Months, "Nov-Mar")], "300"),
    ];
    for (fields, year) in cases {
        let row = with(fields);
        assert_eq!(kwh(&row), year, "{fields:?}");
        assert!(fields.iter().all(|(field, text)| field.text(&row) == *text), "{fields:?}");
        let audit = home("0.1", vec![row]);
        assert_eq!(Audit::from_save(&audit.to_save()).unwrap(), audit);
    }
}

#[test]
fn a_label_is_taken_as_it_is_printed() {
    for (text, shown) in [
        ("250 kWh/year", "250 kWh a year"),
        ("250kWh/annum", "250 kWh a year"),
        ("0,9 kWh", "0.9 kWh a cycle"),
        ("900 Wh per wash", "0.9 kWh a cycle"),
        ("0.7 kWh/24h", "0.7 kWh a day"),
        ("85 kWh/1000h", "0.085"),
    ] {
        assert_eq!(Field::Power.text(&with(&[(Field::Power, text)])), shown);
    }
    assert_eq!(try_with(&[(Field::Power, "250 kWh")]).unwrap_err().offer.unwrap(), "250 kWh a year");
    assert_eq!(kwh(&with(&[(Field::Power, "0.7 kWh"), (Field::Hours, "twice a week")])), "73");
}

#[test]
fn figures_that_do_not_fit_together_are_refused() {
    use Field::{Days, Duty, Hours, Power};
    let cases: [(Typed, &str); 7] = [
        (&[(Days, "8 days a week")], "0 to 7"),
        (&[(Hours, "9"), (Days, "3 times a day")], "more than 24 hours"),
        (&[(Hours, "169 h a week")], "more than 24 hours"),
        (&[(Hours, "3 times a week")], "how often, not how long"),
        (&[(Power, "250 kWh a year"), (Duty, "50%")], "allows for the duty cycle"),
        (&[(Power, "100000 kWh a day")], "more than 50 kW"),
        (&[(Duty, "101")], "0 to 100%"),
    ];
    for (fields, cause) in cases {
        assert!(try_with(fields).unwrap_err().message.contains(cause), "{fields:?}");
    }
}

#[test]
fn half_a_cent_made_of_sevenths_rounds_up() {
    let row = with(&[(Field::Hours, "1"), (Field::Days, "1 day a week")]);
    assert_eq!(rounded(home("0.007", vec![row]).bill().total().cost.per_year(), 2).to_string(), "0.37");
}

#[test]
fn the_public_figures_stand_for_a_label_and_count_once_they_are_changed() {
    let mut fridge = with(&[(Field::Power, "219 kWh a year")]);
    assert_eq!([fridge.power.to_string(), fridge.hours.to_string()], ["0.025", "24"]);
    fridge.hours = "12".parse().unwrap();
    assert_eq!([kwh(&fridge), Field::Power.text(&fridge)], ["109.5", "0.025"]);
}

#[test]
fn tips_come_from_the_kind_and_never_from_part_of_a_name() {
    let night = [Step::Shift("00:30".parse().unwrap())];
    let tankless = named("Tankless water heater", "18", "0.5");
    assert_eq!(steps_on_a_night_tariff(tankless.clone()), []);
    assert_eq!(steps_on_a_night_tariff(named("Heat lamp", "0.25", "12")), []);
    assert_eq!(steps_on_a_night_tariff(named("EV", "7", "2")), night);

    let set =
        |field: Field, row: &Appliance, text| steps_on_a_night_tariff(field.set(row, text).unwrap().value);
    assert_eq!(set(Field::Wait, &tankless, "yes"), night);
    assert_eq!(set(Field::Kind, &named("Zoe", "7", "2"), "electric car"), night);
    assert_eq!(set(Field::Wait, &named("EV", "7", "2"), "no"), []);
    assert_eq!(set(Field::Kind, &named("Lamp", "0.25", "12"), "other"), []);
    assert_eq!(set(Field::Name, &named("Dishwasher", "1", "2"), "Bosch"), night);
}

#[test]
fn a_label_gets_tips_in_its_own_terms() {
    let dryer = with(&[(Field::Name, "Dryer"), (Field::Power, "3 kWh"), (Field::Hours, "2 a week")]);
    let steps = steps_on_a_night_tariff(dryer);
    let [Step::Replace(new), Step::Shift(_)] = steps.as_slice() else { panic!("{steps:?}") };
    assert_eq!([Field::Power.text(new), Field::Days.text(new)], ["1.2 kWh a cycle", "2 times a week"]);
}

#[test]
fn likely_hours_are_the_start_time_or_the_kinds_or_a_households() {
    let shape = |row: Appliance| row.likely_draw().shape;
    assert_eq!(shape(named("TV", "0.1", "4")), Shape::Usual(DayShape::named("television").unwrap()));
    assert_eq!(shape(named("Kiln", "3", "1")), Shape::Usual(DayShape::household()));
    assert_eq!(shape(named("Server", "0.1", "24")), Shape::Even);
    assert!(matches!(shape(with(&[(Field::Start, "18:00")])), Shape::Run(..)));
}

#[test]
fn likely_slips_are_doubted() {
    assert_eq!(named("Kettle", "3 W", "0.2").power_doubt().unwrap().offer.unwrap(), "3 kW");
    assert_eq!(named("AC adapter", "20 W", "2").power_doubt(), None);
    assert!(named("Fridge", "150 W", "24").duty_doubt().unwrap().message.contains("33%"));
    assert_eq!(
        (named("Fridge", "40 W", "24").duty_doubt(), named("Router", "9 W", "24").duty_doubt()),
        (None, None)
    );
    assert!(with(&[(Field::Days, "200"), (Field::Months, "Jan")]).often_doubt().is_some());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_is_accepted_is_priced_and_reopens_the_same(
        power in r"[0-9]{1,5}(\.[0-9]{1,20})? ?(W|kWh|Wh|)( a cycle|/year| a day|/100 cycles|)",
        hours in r"[0-9]{1,2}(\.[0-9]{1,20})? ?(min|h|s|)( a week| a year|||)",
        days in r"[0-9]{1,4}(\.[0-9]{1,20})? ?(days|times|)( a day| a week| a month|)",
        duty in r"[0-9]{1,2}(\.[0-9]{1,20})?%?",
        months in "Jan|Nov-Mar|all",
    ) {
        let mut row = appliance("1", "1");
        let typed =
            [(Field::Power, power), (Field::Hours, hours), (Field::Days, days), (Field::Duty, duty), (Field::Months, months)];
        for (field, text) in typed {
            row = field.set(&row, &text).map_or(row.clone(), |entry| entry.value);
        }
        let audit = home("100000", vec![row]);
        prop_assert_eq!(audit.bill().total().energy, audit.appliances()[0].energy());
        prop_assert_eq!(Audit::from_save(&audit.to_save()).unwrap(), audit);
    }
}
