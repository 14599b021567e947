use proptest::prelude::*;

use super::*;
use crate::audit::readings::{MicroKwh, Moment, Reading, Readings};
use crate::audit::tariff::{Standing, Terms};
use crate::audit::testing::*;
use crate::audit::{Appliance, Spread, WindowDays, rounded};

fn cents(money: Decimal) -> String {
    rounded(money, 2).to_string()
}

fn metered(import: Vec<Reading>, export: Vec<Reading>, tariffs: &[Tariff]) -> Audit {
    let mut audit =
        Audit { readings: Readings::new(import, export), spread: Spread::Usual, ..Audit::default() };
    audit.set_tariffs(tariffs.to_vec());
    audit
}

fn compared(import: Vec<Reading>, tariffs: &[Tariff]) -> Comparison {
    Comparison::of(&metered(import, Vec::new(), tariffs)).unwrap()
}

fn billed(comparison: &Comparison) -> Vec<String> {
    comparison.at(0).unwrap().billed.iter().map(|month| cents(month.money)).collect()
}

fn hour(time: Moment) -> u16 {
    time.minute_of_day() / 60
}

/// A kilowatt through 2025, whose January has 23 weekdays.
fn steady_year() -> Vec<Reading> {
    readings("2025-01-01T00:00", 8760, 60, |_| 1000)
}

fn flat(price: &str) -> Tariff {
    Tariff::flat(price.parse().unwrap())
}

fn cheap_nights() -> Tariff {
    let rates = windows(&[window("23:00-07:00", WindowDays::Every, "0.1")]);
    Tariff { rates, name: "Nights".parse().ok(), ..flat("0.3") }
}

fn named(name: &str, power: &str, hours: &str) -> Appliance {
    Appliance::new(name.parse().unwrap(), power.parse().unwrap(), hours.parse().unwrap())
}

#[test]
fn each_kind_of_term_gives_the_bills_worked_out_on_paper() {
    for (name, january, february, july) in [
        // 310 kWh at 0.1, 434 at 0.2 and 31 days at 0.5.
        ("Daily tier", "133.30", "120.40", "133.30"),
        // 600 at 0.2, 144 at 0.1 and 10, with a tenth on top; in July 500 at 0.3 and 244 at 0.4.
        ("Seasonal tiers", "158.84", "150.92", "283.36"),
        // 22 working days of four dear hours; 20 in February; 22 of six in July.
        ("Holidays", "92.00", "83.20", "100.80"),
        // Half of the month is in the tier, and a quarter of each half in the window.
        ("Tiers with windows", "260.40", "235.20", "260.40"),
        ("Minimum", "93.00", "84.00", "93.00"),
        // A usual day is 4. Three red days add 9.6 each, and their nights 0.2 an hour, six of them in February.
        ("Coloured days", "156.40", "113.20", "124.00"),
        // The two listed days, and their means of 0.1 and 0.4 for the rest.
        ("Listed prices", "186.00", "168.00", "186.00"),
        ("Demand", "86.40", "79.20", "86.40"),
    ] {
        let bills = billed(&compared(steady_year(), &[tariff_named(name)]));
        assert_eq!([&bills[0], &bills[1], &bills[6]], [january, february, july], "{name}");
    }
}

#[test]
fn a_whole_year_of_readings_is_ranked_by_the_sum_of_its_bills() {
    let leap_year = readings("2024-01-01T00:00", 8784, 60, |time| i64::from(hour(time)) * 90);
    let comparison = compared(leap_year, &TARIFF_FILES.map(|text| tariff_in(text).unwrap()));
    assert_eq!(comparison.basis, Basis::Readings);
    assert!(comparison.ranked.is_sorted_by_key(Ranked::total));
    for ranked in &comparison.ranked {
        assert_eq!(
            cents(ranked.total().per_year()),
            cents(ranked.billed.iter().map(|month| month.money).sum())
        );
    }
}

#[test]
fn exports_earn_their_windows_price_or_are_netted_before_the_tiers() {
    let sun = || {
        readings("2025-01-01T00:00", 744, 60, |time| if (10..14).contains(&hour(time)) { 2000 } else { 0 })
    };
    let january = |name| {
        let audit = metered(steady_year(), sun(), &[tariff_named(name)]);
        billed(&Comparison::of(&audit).unwrap()).remove(0)
    };
    // 651 kWh at 0.4, less 124 at 0.05. Then 744 less 248, all in the first tier.
    assert_eq!([january("Export windows"), january("Net metering")], ["254.20", "49.60"]);
}

#[test]
fn a_peak_is_the_highest_half_hour_within_its_times() {
    let spikes = |time: Moment| match time {
        _ if time == moment("2025-01-04T17:00") => 8000,
        _ if time == moment("2025-01-06T17:15") => 6000,
        _ => 0,
    };
    let comparison = compared(readings("2025-01-01T00:00", 2976, 15, spikes), &[tariff_named("Demand")]);
    // Monday's 3 kW at 10, Saturday's 4 kW at 2, and 3.5 kWh at 0.1.
    assert_eq!(billed(&comparison), ["38.35"]);
}

#[test]
fn the_hour_that_autumn_repeats_is_paid_for_and_doubles_no_peak() {
    let mut october = readings("2025-10-01T00:00", 1488, 30, |_| 1000);
    october.extend(readings("2025-10-26T02:00", 2, 30, |_| 1000));
    assert_eq!(billed(&compared(october, &[tariff_named("Demand")])), ["86.50"]);
}

#[test]
fn a_gap_is_not_taken_for_zero_and_a_part_of_a_year_is_said_to_be_one() {
    let mut gappy = steady_year();
    gappy.drain(24..24 * 11);
    let comparison = compared(gappy, &[tariff_named("Daily tier")]);
    assert_eq!(billed(&comparison)[0], "90.30");
    assert_eq!(cents(comparison.ranked[0].total().per_year()), "1569.50");

    let january = compared(steady_year()[..744].to_vec(), &[tariff_named("Seasonal tiers")]);
    assert_eq!(january.basis, Basis::PartOfAYear);
    assert!(january.grounds[0].contains("a part of a year: 31 days"));
    assert_eq!(cents(january.ranked[0].months[6].cost.per_month()), "283.36");
}

#[test]
fn a_yearly_minimum_is_made_up_once() {
    let minimum = Some(Standing::Yearly("900".parse().unwrap()));
    let tariff = flat("0.1").with_terms(Terms { minimum, ..Terms::default() }).unwrap();
    let bills = billed(&compared(steady_year(), &[tariff]));
    assert_eq!([&bills[1], &bills[11]], ["67.20", "98.40"]);
}

#[test]
fn an_evening_home_loses_on_cheap_nights_and_is_told_why() {
    let evenings =
        readings(
            "2025-01-01T00:00",
            8760,
            60,
            |time| if (17..21).contains(&hour(time)) { 1100 } else { 100 },
        );
    let comparison = compared(evenings, &[flat("0.24"), cheap_nights()]);
    assert_eq!(comparison.verdict, ["Your own tariff is the cheapest, by $81.76 a year over Nights."]);
    let reason = comparison.ranked[1].reason.as_deref().unwrap();
    assert!(
        reason.contains("averages $0.275, against $0.24") && reason.contains("13% of your use"),
        "{reason}"
    );
    assert_eq!((comparison.doubt, comparison.ranked[1].moved), (None, None));
}

#[test]
fn the_reason_is_the_line_that_differs_most() {
    let offer = Tariff { standing: Standing::Monthly("20".parse().unwrap()), ..flat("0.19") };
    let comparison = compared(steady_year(), &[flat("0.2"), offer]);
    assert_eq!(
        comparison.at(1).unwrap().reason.as_deref(),
        Some("Dearer mainly because its standing charge is $240.00 a year more.")
    );
}

#[test]
fn a_load_is_moved_only_as_far_as_the_readings_have_it() {
    let mut dishwasher = named("Dishwasher", "1", "2");
    dishwasher.start = "18:00".parse().ok();
    let saving = |watts| {
        let mut audit =
            metered(readings("2025-01-01T00:00", 8760, 60, |_| watts), Vec::new(), &[cheap_nights()]);
        audit.add(vec![dishwasher.clone(), named("Television", "1", "2")]).unwrap();
        let ranked = Comparison::of(&audit).unwrap().ranked.remove(0);
        cents((ranked.total() - ranked.moved.unwrap()).per_year())
    };
    assert_eq!([saving(3000), saving(250)], ["146.00", "36.50"]);
}

#[test]
fn estimates_use_each_kinds_hours_and_say_when_the_ranking_hangs_on_them() {
    let mut audit = home("0.25", vec![named("Television", "1", "4")]);
    audit.other_tariff = Some(cheap_nights());
    assert_eq!(Comparison::of(&audit).unwrap().ranked[0].name, "Nights");
    audit.spread = Spread::Usual;
    let comparison = Comparison::of(&audit).unwrap();
    assert_eq!((comparison.basis, comparison.ranked[0].place), (Basis::Estimates, 0));
    assert_eq!(comparison.ranked[0].total(), audit.bill().total().cost);
    assert!(comparison.doubt.unwrap().contains("moved to the night, Nights would be"));
    audit.tariff = flat("0.12");
    assert_eq!(Comparison::of(&audit).unwrap().doubt, None);
}

#[test]
fn bills_are_spread_over_their_days_and_tell_no_peak() {
    let bill =
        Reading { start: moment("2025-01-17T00:00"), minutes: 30 * 1440, energy: MicroKwh(300_000_000) };
    let comparison = compared(vec![bill], &[tariff_named("Demand"), cheap_nights()]);
    assert_eq!(billed(&comparison), ["15.00", "15.00"]);
    assert!(comparison.at(0).unwrap().cautions[0].contains("demand charge is counted only"));
    assert!(comparison.grounds.last().unwrap().contains("do not tell the hours"));
}

#[test]
fn any_one_month_of_a_steady_load_makes_a_year_of_365_days() {
    for (start, days) in [("2025-01-01T00:00", 31), ("2025-02-01T00:00", 28), ("2025-04-11T00:00", 3)] {
        let comparison = compared(readings(start, days * 24, 60, |_| 1000), &[tariff_named("Daily tier")]);
        let whole = compared(steady_year(), &[tariff_named("Daily tier")]);
        let figures = |of: &Comparison| of.ranked[0].months.map(|month| cents(month.cost.per_month()));
        assert_eq!(figures(&comparison), figures(&whole), "{start}");
    }
}

#[test]
fn a_winner_whose_demand_charge_cannot_be_seen_is_not_promised() {
    let days = readings("2025-01-01T00:00", 365, 1440, |_| 1000);
    let comparison = compared(days, &[Tariff::default(), tariff_named("Demand")]);
    assert!(comparison.verdict[0].contains("before its demand charge"), "{:?}", comparison.verdict);
}

#[test]
fn a_steady_load_costs_what_the_top_tier_does() {
    let audit = metered(steady_year(), Vec::new(), &[tariff_named("Daily tier")]);
    assert_eq!(cents(audit.steady_cost(Decimal::new(1, 1)).per_year()), "175.20");
}

#[test]
fn nothing_overflows_at_the_largest_readings_and_prices() {
    let most = |start| Reading { start, minutes: 1, energy: Reading::MOST };
    let day: Vec<Reading> = (0..1440).map(|minute| most(moment("2025-01-01T00:00").plus(minute))).collect();
    let dear = |text: &str| {
        let prices = ["0.1", "0.2", "0.4", "0.05", "10"].map(|price| format!("price: \"{price}\""));
        tariff_in(
            &prices.iter().fold(text.to_owned(), |text, price| text.replace(price, "price: \"100000\"")),
        )
        .unwrap()
    };
    for import in [day.clone(), day[..1].to_vec(), vec![Reading { energy: MicroKwh(0), ..day[0] }]] {
        let mut audit = metered(import, day.clone(), &TARIFF_FILES.map(dear));
        audit.add(vec![named("Dishwasher", "50", "24")]).unwrap();
        assert_eq!(Comparison::of(&audit).unwrap().ranked.len(), TARIFF_FILES.len());
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn cutting_readings_finer_changes_no_bill(watts in prop::array::uniform24(0..500_i64), file in 0..TARIFF_FILES.len()) {
        let tariff = [tariff_in(TARIFF_FILES[file]).unwrap()];
        let power = |time| watts[usize::from(hour(time))] * 12;
        let hourly = compared(readings("2025-01-10T00:00", 720, 60, power), &tariff);
        let finer = compared(readings("2025-01-10T00:00", 8640, 5, power), &tariff);
        prop_assert_eq!(billed(&hourly), billed(&finer));
    }

    #[test]
    fn the_lines_of_a_list_add_up_on_any_tariff(starts in prop::array::uniform3(0..24_u8), file in 0..TARIFF_FILES.len()) {
        let row = |start: u8| Appliance { start: start.to_string().parse().ok(), ..appliance("2.5", "5:20") };
        let bill = home("0", starts.map(row).to_vec()).bill_on(&tariff_in(TARIFF_FILES[file]).unwrap());
        let lines: Cost = bill.lines().iter().map(|line| line.cost).sum();
        prop_assert_eq!(rounded(lines.per_year(), 6), rounded(bill.energy_cost().per_year(), 6));
    }
}
