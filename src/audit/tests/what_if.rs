use super::*;

fn typical(name: &str) -> Appliance {
    Typical::named(name).unwrap().appliance()
}

#[test]
fn the_worksheets_bulb_saves_13_14_and_pays_back_in_1_2_years() {
    let (old, new) = (appliance("100 W", "6"), appliance("25 W", "6"));
    let saving = home("0.08", vec![old.clone()]).bill().saving(&old, &new).cost;
    assert_eq!(cents(saving.per_year()), "13.14");
    let Payback::Years(years) = Payback::of("15.95".parse().unwrap(), Quantity::ONE, saving) else {
        panic!()
    };
    assert_eq!(rounded(years, 1).to_string(), "1.2");
}

#[test]
fn a_replacement_that_uses_no_less_never_pays_back() {
    let old = appliance("1", "1");
    let bill = home("0.1", vec![old.clone()]).bill();
    for power in ["1", "2"] {
        let saving = bill.saving(&old, &appliance(power, "1")).cost;
        assert_eq!(Payback::of(Money::ZERO, Quantity::ONE, saving), Payback::Never);
    }
}

#[test]
fn a_saving_comes_off_the_top_tier_and_includes_tax() {
    let (old, new) = (on_days("300", appliance("1", "8")), on_days("300", appliance("1", "6")));
    let mut audit = home("0.5", vec![old.clone()]);
    (audit.tariff.rates, audit.tariff.tax) = (tiers(&[("100", "0.1")]), "10".parse().unwrap());
    assert_eq!(audit.bill().saving(&old, &new).cost.per_year(), 330.into());
}

#[test]
fn a_line_is_foreseen_as_the_tiers_will_share_it() {
    let (mut audit, new) = (home("0.5", vec![appliance("1", "3")]), appliance("2", "1"));
    audit.tariff.rates = tiers(&[("100", "0.1")]);
    let foreseen = audit.bill().line_for(&new, None);
    audit.add(vec![new]).unwrap();
    assert_eq!(audit.bill().lines()[1], foreseen);
}

#[test]
fn a_run_moves_to_the_start_of_the_cheap_hours_and_no_further() {
    let dishes = starting("19:00", appliance("1", "2"));
    let mut audit = home("0.3", vec![dishes.clone()]);
    assert_eq!(audit.bill().shift(&dishes), None);
    audit.tariff.rates = windows(&[window("23:00-07:00", WindowDays::Every, "0.1")]);
    let shift = audit.bill().shift(&dishes).unwrap();
    assert_eq!((shift.start.to_string(), shift.saving.per_year()), ("23:00".into(), 146.into()));
    assert_eq!(audit.bill().shift(&starting("02:00", dishes)), None);
}

#[test]
fn a_second_tariff_is_compared_by_the_whole_bill() {
    let mut audit = home("0.3", vec![appliance("1", "1")]);
    let standing = Standing::Monthly("10".parse().unwrap());
    audit.other_tariff = Some(Tariff { standing, ..Tariff::flat("0.1".parse().unwrap()) });
    assert_eq!(audit.saving_on_other_tariff().unwrap().per_year(), (-47).into());
}

#[test]
fn a_real_bill_shows_what_the_list_leaves_out_or_overstates() {
    let bill = home("0.1", vec![appliance("1", "10")]).bill();
    let beside = |kwh: &str| bill.unexplained(Metered { kwh: kwh.parse().unwrap(), days: "30".parse().ok() });
    let more = beside("400");
    assert_eq!((more.listed_kwh, more.kwh, more.percent), (300.into(), 100.into(), Some(25.into())));
    assert_eq!(cents(more.cost.per_year()), "121.67");
    assert_eq!(beside("200").percent, Some((-50).into()));
}

#[test]
fn the_first_tip_is_the_largest_saving_and_not_the_largest_cost() {
    let rows = ["Electric shower", "Clothes dryer", "Refrigerator (old, large)"].map(typical).to_vec();
    let mut audit = home("0.3", rows);
    audit.appliances_mut()[0].quantity = "3".parse().unwrap();
    audit.tariff.rates = windows(&[window("23:00-07:00", WindowDays::Every, "0.15")]);
    let bill = audit.bill();
    assert_eq!(bill.ranking(), [0, 2, 1]);
    let tips: Vec<_> = bill.tips(audit.appliances()).into_iter().map(|tip| (tip.row, tip.step)).collect();
    let replace = |name| Step::Replace(typical(name));
    let expected = [
        (2, replace("Refrigerator (efficient)")),
        (1, replace("Heat-pump clothes dryer")),
        (1, Step::Shift("23:00".parse().unwrap())),
    ];
    assert_eq!(tips, expected);
}

#[test]
fn typical_hours_with_days_or_a_start_ask_for_real_hours() {
    let heater = typical("Portable heater");
    assert_eq!(heater.hours_doubt(), None);
    assert!(on_days("90", heater.clone()).hours_doubt().is_some());
    assert!(starting("18:00", heater).hours_doubt().is_some());
    assert_eq!(on_days("90", appliance("1", "1")).hours_doubt(), None);
}
