use proptest::prelude::*;

use super::*;
use crate::audit::testing::seeded;
use crate::audit::usage::testing::{at, run};

const DAY: i32 = 1440;
const KWH: i64 = 1_000_000;

fn taken(runs: &[Vec<Reading>]) -> Readings {
    Readings::new(runs.concat(), Vec::new())
}

#[test]
fn the_hour_that_spring_skips_is_no_gap_but_any_other_hour_is() {
    for (date, gaps) in
        [("2024-03-31", 0), ("2024-03-10", 0), ("2024-10-06", 0), ("2024-03-30", 1), ("2024-10-27", 1)]
    {
        let readings =
            taken(&[run(&format!("{date} 00:00"), 60, [1, 1]), run(&format!("{date} 03:00"), 60, [1])]);
        assert_eq!(readings.gaps().len(), gaps, "{date}");
    }
    let longer = taken(&[run("2024-03-31 00:00", 60, [1, 1]), run("2024-03-31 04:00", 60, [1])]);
    assert_eq!(longer.gaps(), [Gap { start: at("2024-03-31 02:00"), end: at("2024-03-31 04:00") }]);
}

#[test]
fn the_hour_that_autumn_repeats_survives_a_merge_once() {
    let night = taken(&[run("2024-10-27 01:00", 30, [1, 2, 3, 4]), run("2024-10-27 02:00", 30, [5, 6, 7])]);
    assert_eq!(night.gaps(), []);
    assert_eq!(night.merged(&night), night);
    let then_a_day = taken(&[run("2024-11-03 01:00", 60, [9]), run("2024-11-03 01:00", DAY, [5])]);
    assert_eq!(then_a_day.merged(&then_a_day), then_a_day);
}

#[test]
fn of_equal_readings_the_newer_count() {
    let older = taken(&[run("2024-01-01 00:00", 60, [1, 2, 3])]);
    let newer = taken(&[run("2024-01-01 02:00", 60, [30, 40])]);
    assert_eq!(older.merged(&newer), taken(&[run("2024-01-01 00:00", 60, [1, 2, 30, 40])]));
}

#[test]
fn a_bill_keeps_only_what_finer_readings_do_not_account_for() {
    let bill = taken(&[run("2024-04-01 00:00", 30 * DAY, [300 * KWH])]);
    let days = run("2024-04-11 00:00", DAY, [8 * KWH; 10]);
    let before = run("2024-04-01 00:00", 10 * DAY, [110 * KWH]);
    let after = run("2024-04-21 00:00", 10 * DAY, [110 * KWH]);
    let expected = taken(&[before, days.clone(), after]);
    let days = taken(&[days]);
    assert_eq!(bill.merged(&days), expected);
    assert_eq!(days.merged(&bill), expected);
    assert_eq!(expected.merged(&bill), expected);
}

#[test]
fn a_bill_fills_a_gap_neither_with_zero_nor_with_its_own_error() {
    let bill = |kwh| taken(&[run("2024-04-01 00:00", 30 * DAY, [kwh * KWH])]);
    let half = taken(&[run("2024-04-01 00:00", DAY, [10 * KWH; 15])]);
    assert_eq!(bill(140).merged(&half), half);
    let all_but_an_hour = taken(&[run("2024-04-01 00:00", 60, [KWH / 4; 719])]);
    assert_eq!(bill(200).merged(&all_but_an_hour), all_but_an_hour);
}

#[test]
fn registers_of_different_steps_add_up() {
    let sum = added(run("2024-01-01 00:00", 30, [10, 20]), run("2024-01-01 00:15", 15, [1, 2]));
    assert_eq!(sum, run("2024-01-01 00:00", 15, [5, 6, 12, 10]));
}

/// Readings of one step with gaps, for a home that draws a steady 60 W.
fn steady() -> impl Strategy<Value = Vec<Reading>> {
    let step = prop::sample::select(vec![15, 30, 60, DAY, 7 * DAY]);
    (step, 0..200, prop::collection::vec(prop::bool::weighted(0.8), 1..60)).prop_map(
        |(minutes, late, kept)| {
            let start = at("2024-01-01 00:00").plus(late * 15);
            let reading = |index| Reading {
                start: start.plus(index * minutes),
                minutes,
                energy: MicroKwh(1000 * i64::from(minutes)),
            };
            (0..).zip(kept).filter(|&(_, is_kept)| is_kept).map(|(index, _)| reading(index)).collect()
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn merging_counts_no_time_twice_and_again_changes_nothing(older in steady(), newer in steady()) {
        let newer = taken(&[newer]);
        let merged = taken(&[older]).merged(&newer);
        prop_assert!(merged.import().array_windows().all(|[a, b]| a.end() <= b.start));
        prop_assert!(merged.import().iter().all(|reading| reading.energy.0 == 1000 * i64::from(reading.minutes)));
        prop_assert_eq!(merged.merged(&merged), merged.clone());
        prop_assert_eq!(total(merged.merged(&newer).import()), total(merged.import()));
    }

    #[test]
    fn adding_registers_loses_nothing(one in steady(), other in steady()) {
        let expected = total(&one).0 + total(&other).0;
        let sum = added(one, other);
        prop_assert_eq!(total(&sum).0, expected);
        prop_assert!(sum.array_windows().all(|[a, b]| a.end() <= b.start));
    }
}
