use proptest::prelude::*;

use super::testing::{at, hours, run};
use super::*;
use crate::audit::field::Field;
use crate::audit::readings::Readings;
use crate::audit::testing::{appliance, home, seeded};
use crate::audit::{Appliance, rounded};

const KWH: i64 = 1_000_000;

fn usage_with(appliances: Vec<Appliance>, import: Vec<Reading>, export: Vec<Reading>) -> Usage {
    let mut audit = home("0.20", appliances);
    audit.readings = Readings::new(import, export);
    Usage::of(&audit).unwrap()
}

fn usage(import: Vec<Reading>) -> Usage {
    usage_with(Vec::new(), import, Vec::new())
}

fn months(usage: &Usage) -> Vec<String> {
    usage.months.iter().map(text::month_in_full).collect()
}

fn always_on(usage: &Usage) -> Option<u64> {
    usage.always_on.map(|(load, _)| load.watts)
}

/// 150 W at its quietest, in the afternoon, and 200 W in the night.
fn household(hour: usize) -> i64 {
    match hour {
        0..6 => 200,
        14 => 150,
        18 => 2000,
        _ => 500,
    }
}

#[test]
fn a_bill_is_spread_over_its_days_and_a_gap_is_not_zero() {
    let winter = run("2024-01-22 00:00", 49 * DAY, [490 * KWH]);
    let usage = usage([winter, run("2024-05-01 00:00", 31 * DAY, [0])].concat());
    let expected = [
        "Jan 2024: 100 kWh in 10 of 31 days",
        "Feb 2024: 290 kWh in all 29 days",
        "Mar 2024: 100 kWh in 10 of 31 days",
        "Apr 2024: no readings",
        "May 2024: 0 kWh in all 31 days",
    ];
    assert_eq!(months(&usage), expected);
    assert_eq!(usage.kwh_a_day(), Some("6.125".parse().unwrap()));
    assert_eq!(usage.longest_gaps(), ["Mar 11, 2024 to Apr 30, 2024 (51 days)"]);
    assert!(usage.import_map.is_none() && usage.always_on.is_none());
}

#[test]
fn the_longest_gaps_are_named_in_order_and_the_rest_counted() {
    let starts = ["00:00", "00:15", "00:30", "04:00", "04:20", "05:00", "06:00", "06:30"];
    let usage = usage(starts.map(|time| run(&format!("2024-01-01 {time}"), 5, [1])).concat());
    assert!(usage.gaps_in_words().unwrap().starts_with("7 gaps, of 5.9 hours in all,"));
    let named = usage.longest_gaps();
    assert_eq!(named[..2], ["From Jan 1, 2024, 00:35 (3.4 hours)", "From Jan 1, 2024, 04:05 (15 minutes)"]);
    assert_eq!(named[5..], ["2 more, none longer than these"]);
}

#[test]
fn import_and_export_stay_apart() {
    let import = run("2024-06-30 23:00", 60, [KWH]);
    let usage = usage_with(Vec::new(), import, run("2024-06-30 23:00", 60, [2 * KWH, 3 * KWH]));
    let expected =
        ["Jun 2024: 1 kWh from the grid and 2 kWh to it, in 0 of 30 days", "Jul 2024: 3 kWh to the grid"];
    assert_eq!(months(&usage), expected);
    let export_alone = usage_with(vec![appliance("1", "1")], Vec::new(), run("2024-06-30 12:00", 60, [KWH]));
    assert!(export_alone.totals_in_words().contains("no readings of what it took"));
    assert_eq!(export_alone.explained, None);
}

#[test]
fn the_repeated_hour_counts_twice_in_the_month_and_is_a_mean_on_the_map() {
    let october = hours("2024-10-01", 31, |_, _| 1000);
    let usage = usage([october, run("2024-10-27 01:00", 60, [3 * KWH])].concat());
    assert_eq!(months(&usage), ["Oct 2024: 747 kWh in all 31 days"]);
    assert_eq!(usage.import_map.unwrap().watts(at("2024-10-27 00:00").date(), 1), Some(2000.0));
}

#[test]
fn the_map_has_the_power_of_the_minutes_that_were_read_and_nothing_elsewhere() {
    let readings = [run("2024-03-01 08:00", 15, [KWH / 4]), run("2024-03-01 23:30", 120, [KWH])];
    let map = usage(readings.concat()).import_map.unwrap();
    let watts = |day: &str, hour| map.watts(day.parse().unwrap(), hour);
    assert_eq!([watts("2024-03-01", 8), watts("2024-03-01", 9)], [Some(1000.0), None]);
    assert_eq!([watts("2024-03-01", 23), watts("2024-03-02", 0), watts("2024-03-02", 1)], [Some(500.0); 3]);
    assert_eq!([watts("2024-02-29", 8), watts("2024-03-03", 0)], [None; 2]);
}

#[test]
fn one_wild_hour_does_not_wash_out_the_map() {
    let usage = usage(hours(
        "2024-01-01",
        30,
        |day, hour| if (day, hour) == (3, 3) { 90_000 } else { household(hour) },
    ));
    assert_eq!(usage.import_map.unwrap().legend(), [0.0, 500.0, 2000.0]);
}

#[test]
fn always_on_holds_through_power_cuts_gaps_and_a_holiday() {
    let watts = |day, hour| match (day, hour) {
        (2..=4, 9..20) => 0,
        (6, 3) => 12,
        (10..17, _) => 90,
        _ => household(hour),
    };
    let mut readings = hours("2024-01-01", 60, watts);
    readings.drain(20 * HOURS..25 * HOURS + 17);
    let usage = usage(readings);
    let (load, cost) = usage.always_on.unwrap();
    assert_eq!(load, AlwaysOn { watts: 150, days: 51 });
    assert_eq!(rounded(cost.per_year(), 0), 263.into());
}

#[test]
fn heating_for_most_of_the_year_is_not_always_on() {
    let heated = |day, hour| household(hour) + if day < 240 { 800 } else { 0 };
    assert_eq!(always_on(&usage(hours("2023-10-01", 365, heated))), Some(150));
}

#[test]
fn the_hour_that_spring_skips_is_no_hole_and_any_other_is() {
    let without = |hour: usize| {
        let mut march = hours("2024-03-01", 31, |_, _| 100);
        march.remove(hour);
        let usage = usage(march);
        (usage.months[0].is_whole(), usage.import_map.unwrap().has_holes(usage.period))
    };
    assert_eq!([without(30 * HOURS + 2), without(20 * HOURS + 2)], [(true, false), (false, true)]);
}

#[test]
fn the_list_has_an_appliance_only_in_its_months_of_use() {
    let heater = Field::Months.set(&appliance("1", "10"), "Dec-Feb").unwrap().value;
    let year = heater.energy().kwh_per_year();
    let listed = |start| {
        usage_with(vec![heater.clone()], run(start, 31 * DAY, [KWH]), Vec::new()).explained.unwrap().listed
    };
    assert_eq!(listed("2023-07-01 00:00"), Decimal::ZERO);
    assert_eq!(rounded(listed("2023-01-01 00:00") * Decimal::from(3), 6), rounded(year, 6));
}

#[test]
fn with_panels_only_the_night_tells_what_is_always_on() {
    let shaded = |_, hour| if (8..17).contains(&hour) { 20 } else { household(hour) };
    let export = hours("2024-06-01", 10, |_, hour| if hour == 12 { 900 } else { 0 });
    assert_eq!(always_on(&usage_with(Vec::new(), hours("2024-06-01", 10, shaded), export)), Some(200));

    let without_export =
        usage(hours("2024-06-01", 10, |day, hour| if hour == 12 { 0 } else { shaded(day, hour) }));
    assert_eq!((always_on(&without_export), without_export.always_on_percent()), (Some(200), None));
}

#[test]
fn a_channel_of_export_that_is_all_zero_is_no_sign_of_panels() {
    let import = hours("2024-06-01", 5, |_, hour| household(hour));
    assert_eq!(always_on(&usage_with(Vec::new(), import, hours("2024-06-01", 5, |_, _| 0))), Some(150));
}

#[test]
fn always_on_is_not_guessed_behind_a_battery_or_from_two_days() {
    assert_eq!(always_on(&usage(hours("2024-06-01", 30, |day, _| if day < 5 { 300 } else { 0 }))), None);
    assert_eq!(always_on(&usage(hours("2024-06-01", 2, |_, hour| household(hour)))), None);
}

#[test]
fn the_list_is_compared_over_just_the_time_that_was_read() {
    // 1200 kWh a year, so 100 in a month.
    let mut kettle = appliance("2", "2");
    kettle.days = "300".parse().unwrap();
    let bills =
        [run("2023-02-01 00:00", 28 * DAY, [200 * KWH]), run("2023-06-01 00:00", 15 * DAY, [100 * KWH])];
    let explained = usage_with(vec![kettle], bills.concat(), Vec::new()).explained;
    assert_eq!(explained, Some(Explained { listed: 150.into(), metered: 300.into(), percent: 50.into() }));
}

#[test]
fn a_year_that_touches_thirteen_months_is_one_page_and_empty_years_are_none() {
    let pages = |usage: Usage| usage.years().iter().map(|year| year.len()).collect::<Vec<_>>();
    assert_eq!(pages(usage(run("2023-08-09 00:00", DAY, [KWH; 365]))), [13]);
    assert_eq!(pages(usage(run("2021-10-21 00:00", DAY, [KWH; 800]))), [3, 12, 12]);
    assert_eq!(pages(usage(run("2024-01-01 00:00", DAY, [KWH]))), [1]);
    let far_apart = [run("1990-01-01 00:00", 60, [KWH]), run("2099-12-31 23:00", 60, [KWH])];
    assert_eq!(pages(usage(far_apart.concat())), [12, 12]);
}

#[test]
fn the_largest_figures_stay_in_range() {
    let mut furnace = appliance("50", "24");
    furnace.quantity = "1000".parse().unwrap();
    let most = [
        run("2024-01-01 00:00", 1, [Reading::MOST.0; 5000]),
        run("2099-12-31 00:00", Reading::LONGEST, [Reading::MOST.0]),
    ];
    let usage = usage_with(vec![furnace.clone()], most.concat(), Vec::new());
    assert_eq!(usage.import(), Some(5_001_000_000_i64.into()));
    assert_eq!(always_on(&usage), Some(60_000_000_000));
    let least =
        usage_with(vec![furnace; Audit::LIMIT], run("2024-01-01 00:00", Reading::LONGEST, [1]), Vec::new());
    assert!(least.explained_in_words().unwrap().contains("too high"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_months_add_up_to_the_readings_in_energy_and_in_time(
        steps in prop::collection::vec((prop_oneof![Just(0), 100..90_000], 1..200_000, 0..KWH * 999), 1..30),
    ) {
        let mut end = at("2023-12-31 23:10");
        let next = |&(pause, minutes, energy): &(i32, i32, i64)| {
            let reading = Reading { start: end.plus(pause), minutes, energy: MicroKwh(energy) };
            end = reading.end();
            reading
        };
        let usage = usage(steps.iter().map(next).collect());
        prop_assert_eq!(usage.import(), Some(MicroKwh(steps.iter().map(|step| step.2).sum()).kwh()));
        let covered: i32 = usage.months.iter().map(|month| month.minutes_covered).sum();
        prop_assert_eq!(covered, steps.iter().map(|step| step.1).sum::<i32>());
    }
}
