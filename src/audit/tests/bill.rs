use proptest::prelude::*;

use super::*;

#[test]
fn the_department_of_energys_window_fan_comes_out() {
    let total = home("0.085", vec![on_days("120", appliance("200 W", "4"))]).bill().total();
    assert_eq!((total.energy.kwh_per_year(), cents(total.cost.per_year())), (96.into(), "8.16".into()));
}

#[test]
fn a_heater_costs_exactly_246_375_and_rounds_up() {
    let total = home("0.15", vec![appliance("1500 W", "3")]).bill().total();
    assert_eq!(total.energy.kwh_per_year(), Decimal::new(16425, 1));
    assert_eq!(total.cost.per_year(), Decimal::new(246_375, 3));
    let shown = [total.cost.per_year(), total.cost.per_month(), total.cost.per_day()].map(cents);
    assert_eq!(shown, ["246.38", "20.53", "0.68"]);
}

#[test]
fn seymours_tiered_bill_comes_out_and_its_rows_share_by_energy() {
    let rows = vec![on_days("300", appliance("3", "12")), on_days("300", appliance("1", "12"))];
    let mut audit = home("0.1296", rows);
    audit.tariff.rates = tiers(&[("250", "0.149"), ("450", "0.134")]);
    audit.tariff.standing = Standing::Monthly("7.50".parse().unwrap());
    assert_eq!(audit.bill().total().energy.kwh_per_month(), 1200.into());
    assert_eq!(cents(audit.bill().total().cost.per_month()), "169.85");

    audit.tariff.tax = "1%".parse().unwrap();
    let bill = audit.bill();
    assert_eq!(cents(bill.total().cost.per_month()), "171.55");
    assert_eq!(bill.energy_cost() + bill.standing_charge() + bill.tax(), bill.total().cost);
    let rows: Vec<_> = bill.lines().iter().map(|line| line.cost.per_month()).collect();
    assert_eq!(rows, [Decimal::new(1_217_625, 4), Decimal::new(405_875, 4)]);
}

#[test]
fn fayettevilles_time_of_use_bill_comes_out() {
    let run = |start, hours| starting(start, on_days("300", appliance("4", hours)));
    let mut audit = home("0.13", vec![run("22:00", "8"), run("16:00", "2")]);
    audit.tariff.rates = windows(&[window("19:00-15:00", WindowDays::Every, "0.08473")]);
    let total = audit.bill().total();
    assert_eq!((total.energy.kwh_per_month(), cents(total.cost.per_month())), (1000.into(), "93.78".into()));
}

#[test]
fn a_third_of_an_hour_loses_no_half_cent() {
    let year = home("0.015", vec![appliance("3", "20 min")]).bill().total().cost.per_year();
    assert_eq!((year, cents(year)), (Decimal::new(5475, 3), "5.48".into()));
}

#[test]
fn standby_counts_for_the_years_hours_not_in_use() {
    let mut sets = on_days("100", appliance("100 W", "4"));
    (sets.standby, sets.quantity) = ("10".parse().unwrap(), "2".parse().unwrap());
    // Each: 400 hours at 100 W, and 8360 at 10 W.
    assert_eq!(sets.energy().kwh_per_year(), Decimal::new(2472, 1));
}

#[test]
fn without_a_start_use_is_spread_and_weekdays_are_five_sevenths() {
    let mut audit = home("0.1", vec![on_days("7", appliance("1", "4"))]);
    audit.tariff.rates = windows(&[window("12:00-18:00", WindowDays::Weekdays, "0.5")]);
    // Of 28 kWh, a quarter of five sevenths is dear: 5 at 0.5 and 23 at 0.1.
    assert_eq!(audit.bill().total().cost.per_year(), Decimal::new(48, 1));
}

#[test]
fn a_daily_standing_charge_and_co2_are_for_365_days() {
    let mut audit = home("0", vec![appliance("1", "1")]);
    audit.tariff.standing = Standing::Daily("60p".parse().unwrap());
    audit.tariff.carbon = Some("200".parse().unwrap());
    let bill = audit.bill();
    assert_eq!(
        (bill.total().cost.per_year(), bill.co2_kg(bill.total().energy)),
        (219.into(), Some(73.into()))
    );
}

#[test]
fn tiers_with_windows_and_overlapping_windows_are_refused() {
    let night = window("23:00-07:00", WindowDays::Weekdays, "0.1");
    let with = |other| Rates::new(Vec::new(), vec![night, other]);
    assert_eq!(Rates::new(tiers(&[("1", "1")]).tiers().to_vec(), vec![night]), Err(RatesError::Mixed));
    assert!(matches!(with(window("06:59-08:00", WindowDays::Every, "1")), Err(RatesError::Overlap(..))));
    assert!(with(window("07:00-23:00", WindowDays::Every, "1")).is_ok());
    assert!(with(window("00:00-24:00", WindowDays::Weekends, "1")).is_ok());
}

#[test]
fn nothing_overflows_at_the_largest_and_smallest_values() {
    let tiny = "0.00000000000000000001";
    let mut largest = starting("23:59", appliance("50", "24"));
    (largest.quantity, largest.standby) = ("1000".parse().unwrap(), "1000".parse().unwrap());
    let smallest = on_days(tiny, appliance(tiny, tiny));
    let most: Money = "1000000000".parse().unwrap();
    let dear_hours = windows(&[window("00:01-24:00", WindowDays::Every, "100000")]);
    let homes =
        [vec![largest.clone(); Audit::LIMIT], vec![smallest.clone()], vec![appliance(tiny, "1")], vec![]];
    for rows in homes {
        for (price, rates) in [("100000", tiers(&[("10000000", tiny)])), (tiny, dear_hours.clone())] {
            let mut audit = home(price, rows.clone());
            let (standing, tax) = (Standing::Daily(most), "100".parse().unwrap());
            audit.tariff = Tariff { rates, standing, tax, carbon: "2000".parse().ok(), ..audit.tariff };
            let bill = audit.bill();
            assert!(bill.total().cost >= bill.standing_charge() + bill.standing_charge());
            assert!(bill.co2_kg(bill.total().energy).is_some());
            for (kwh, days) in [(tiny, "3650"), ("10000000", "1")] {
                let left = bill.unexplained(Metered { kwh: kwh.parse().unwrap(), days: days.parse().ok() });
                assert!(left.listed_kwh >= Decimal::ZERO);
            }
            for new in [&largest, &smallest] {
                assert!(bill.line_for(new, rows.first()).cost >= Cost::ZERO);
                let saving = bill.saving(rows.first().unwrap_or(new), new).cost;
                assert!(saving > Cost::ZERO || Payback::of(most, largest.quantity, saving) == Payback::Never);
            }
            assert!(bill.tips(&rows).iter().all(|tip| tip.saving > Cost::ZERO));
        }
    }
}

/// Up to three windows between sorted minutes, turned round the clock by `turn`.
fn tariffs() -> impl Strategy<Value = Tariff> {
    let days = prop::sample::select(vec![WindowDays::Every, WindowDays::Weekdays, WindowDays::Weekends]);
    let edges = prop::collection::btree_set(0..1440_u16, 2..7);
    (edges, 0..1440_u16, prop::collection::vec((days, 0..900_i64), 3)).prop_map(|(edges, turn, prices)| {
        let edges: Vec<_> = edges.iter().map(|edge| TimeOfDay::after_midnight(edge + turn)).collect();
        let list = edges.chunks_exact(2).zip(prices).map(|(ends, (days, price))| Window {
            span: Span::new(ends[0], ends[1]).unwrap(),
            days,
            price: Price::new(Decimal::new(price, 3)).unwrap(),
        });
        Tariff { rates: windows(&list.collect::<Vec<_>>()), ..Tariff::default() }
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_bill_matches_a_meter_read_every_minute_of_a_week(
        tariff in tariffs(),
        (watts, standby, days) in (1..5000_i64, 0..20_i64, 0..=365_i64),
        (start, minutes) in (0..1440_u16, 0..=1440_u16),
    ) {
        let mut row = on_days(&days.to_string(), appliance(&format!("{watts} W"), &format!("{minutes} min")));
        (row.start, row.standby) = (Some(TimeOfDay::after_midnight(start)), standby.to_string().parse().unwrap());

        let mut metered = Decimal::ZERO;
        for (day, minute) in (0..7).flat_map(|day| (0..1440).map(move |minute| (day, minute))) {
            let kind = if day < 5 { DayKind::Weekday } else { DayKind::Weekend };
            let days_on = if minute < minutes { days } else { 0 };
            let price = tariff.price_at(TimeOfDay::after_midnight(start + minute), kind);
            metered += price.get() * Decimal::from(watts * days_on + standby * (365 - days_on));
        }
        let cost = home("0", vec![row]).bill_on(&tariff).total().cost;
        prop_assert_eq!(cost.per_year(), metered / Decimal::from(7 * 60 * 1000));
    }

    #[test]
    fn no_minute_of_the_day_is_a_cheaper_start(tariff in tariffs(), seconds in 1..86_400_u32) {
        let row = appliance("50", &format!("{seconds} s"));
        let bill = home("0", vec![row.clone()]).bill_on(&tariff);
        let at = |minute| Appliance { start: Some(TimeOfDay::after_midnight(minute)), ..row.clone() };
        let best = (0..1440).map(|minute| bill.saving(&row, &at(minute)).cost).max().unwrap();
        let found = bill.shift(&row).map_or(Cost::ZERO, |shift| shift.saving);
        prop_assert_eq!(cents(found.per_year()), cents(best.per_year()));
    }
}
