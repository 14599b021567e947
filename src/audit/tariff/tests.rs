use proptest::prelude::*;
use serde_json::{Value as Json, json};

use super::*;
use crate::audit::testing::*;
use crate::audit::value::{Months, YEAR};
use crate::audit::{Currency, Span};

fn band(price: &str, span: &str, days: OnDays, months: &str) -> Band {
    let when = When { span: span.parse().unwrap(), days, months: months.parse().unwrap() };
    Band { price: price.parse().unwrap(), tiers: Vec::new(), times: vec![when] }
}

fn with_bands(bands: Vec<Band>) -> Result<Tariff, TermsError> {
    Tariff::default().with_terms(Terms { bands, ..Terms::default() })
}

fn price_on(tariff: &Tariff, time: &str) -> String {
    let grid = Grid::of(tariff);
    let time = moment(time);
    let place = grid.stretches().position(|minutes| minutes.contains(&time.minute_of_day())).unwrap();
    grid.rates().nth(grid.on_date(time.date())[place].rate).unwrap().0.to_string()
}

#[test]
fn every_kind_of_term_is_saved_to_a_file_and_read_back() {
    for text in TARIFF_FILES {
        let tariff = tariff_in(text).unwrap();
        assert_eq!(tariff_in(&file::write(&tariff, &Currency::default())), Ok(tariff));
    }
}

#[test]
fn nights_and_weekends_may_share_a_price_and_a_price_may_be_negative() {
    let nights = window("23:00-07:00", WindowDays::Every, "-0.05");
    let weekends = window("00:00-24:00", WindowDays::Weekends, "-$0.05");
    let mut audit = home("0.2", vec![appliance("1", "24")]);
    audit.tariff.rates = windows(&[nights, weekends]);
    // 88 of a week's 168 hours earn 0.05, and 80 cost 0.2.
    assert_eq!(crate::audit::rounded(audit.bill().total().cost.per_year(), 2).to_string(), "604.86");
}

#[test]
fn a_price_inside_another_is_its_exception_and_a_partial_overlap_is_refused() {
    let summer = band("0.2", "00:00-24:00", OnDays::Every, "Jun-Sep");
    let peak = |months| band("0.5", "16:00-21:00", OnDays::Weekdays, months);
    for bands in [vec![summer.clone(), peak("Jun-Sep")], vec![peak("Jun-Sep"), summer.clone()]] {
        let tariff = with_bands(bands).unwrap();
        let prices = ["2025-06-02T16:00", "2025-06-02T21:00", "2025-06-01T16:00", "2025-05-30T16:00"];
        assert_eq!(prices.map(|time| price_on(&tariff, time)), ["0.5", "0.2", "0.2", "0.17"]);
    }
    let clash = with_bands(vec![summer.clone(), peak("all")]).unwrap_err().to_string();
    assert!(clash.contains("all day in Jun-Sep, and 16:00-21:00 on weekdays"), "{clash}");
    assert!(with_bands(vec![summer, peak("all"), peak("Jun-Sep")]).is_ok());
}

#[test]
fn a_listed_day_runs_from_its_own_start_and_a_holiday_is_a_weekend() {
    let coloured = tariff_named("Coloured days");
    let times = ["2025-01-31T05:59", "2025-01-31T06:00", "2025-02-01T05:59", "2025-02-01T06:00"];
    assert_eq!(times.map(|time| price_on(&coloured, time)), ["0.1", "0.8", "0.3", "0.2"]);
    let times = ["2031-01-01T08:00", "2031-01-02T08:00", "2025-07-01T12:00", "2026-07-01T12:00"];
    assert_eq!(times.map(|time| price_on(&tariff_named("Holidays"), time)), ["0.1", "0.3", "0.1", "0.3"]);
}

#[test]
fn simple_windows_stay_where_programs_read_them() {
    let night = band("0.1", "23:00-07:00", OnDays::Every, "all");
    let tariff = with_bands(vec![night.clone()]).unwrap();
    assert_eq!(tariff.rates, windows(&[window("23:00-07:00", WindowDays::Every, "0.1")]));
    assert_eq!(tariff.terms().bands, [night]);
}

#[test]
fn dates_are_read_as_people_list_them() {
    let dates: Dates = "Dec 25; 2026-01-12 to 2026-01-14\n2026-01-15, 29 february".parse().unwrap();
    assert_eq!(dates.to_string(), "29 Feb, 25 Dec, 2026-01-12 to 2026-01-15");
    for wrong in ["01/02/2026", "12 25", "2026-02-30", "2026-01-12 to 2026-01-01", "1990-01-01 to 2099-01-01"]
    {
        assert!(wrong.parse::<Dates>().is_err(), "{wrong}");
    }
}

#[test]
fn a_standing_charge_is_taken_as_it_is_billed_and_pence_for_pounds_is_doubted() {
    let typed = |text, per| Standing::typed(text, per).unwrap().value;
    assert_eq!(typed("53.8p per day", Per::Month), Standing::Daily("0.538".parse().unwrap()));
    assert_eq!(typed("£150/year", Per::Day).cost().per_year(), 150.into());
    let pounds: Currency = "£".parse().unwrap();
    assert_eq!(typed("53.8", Per::Day).doubt(&pounds).unwrap().offer.unwrap(), "0.538");
    assert!(
        typed("53.8", Per::Month).doubt(&pounds).is_none()
            && typed("0.538", Per::Day).doubt(&pounds).is_none()
    );
    assert!(Standing::typed("5 a week", Per::Day).is_err());
}

#[test]
fn a_file_edited_by_hand_is_checked() {
    let coloured = TARIFF_FILES.iter().find(|text| text.contains("Coloured")).unwrap();
    for (from, to, cause) in [
        ("name: \"Red\"", "name: \"White\"", "no such days are listed"),
        ("[(name: ", "[(name: \"White\", dates: \"31 Jan\"), (name: ", "2025-01-31 is listed under two"),
        ("00:00-24:00", "05:00-23:00", "overlap"),
        ("version: 1", "version: 2", "newer"),
    ] {
        let refusal = tariff_in(&coloured.replace(from, to)).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

fn record(changes: Json) -> Result<Tariff, String> {
    let all_day = [[0; 24]; 12];
    let mut record = json!({
        "name": "Made up",
        "energyratestructure": [[{"rate": 0.1, "adj": 0.02, "max": 300}, {"rate": 0.2, "max": 1000}, {"rate": 0.3, "max": 1e38}]],
        "energyweekdayschedule": all_day,
        "energyweekendschedule": all_day,
        "startdate": "2017-01-01 00:00:00",
        "demandratchetpercentage": [0, 0],
    });
    record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    tariff_in(&json!({"items": [record]}).to_string())
}

#[test]
fn a_records_limits_are_cumulative_and_its_adjustments_count() {
    let tariff = record(json!({"fixedchargefirstmeter": 0.5, "fixedchargeunits": "$/day"})).unwrap();
    assert_eq!(tariff.rates, tiers(&[("300", "0.12"), ("700", "0.2")]));
    assert_eq!((tariff.price.to_string(), tariff.standing.per()), ("0.3".into(), Per::Day));
    let mut fuel = [0.0; 12];
    fuel[6] = 0.05;
    let tariff = record(json!({"fueladjustmentsmonthly": fuel})).unwrap();
    assert_eq!(["2025-07-01T00:00", "2025-08-01T00:00"].map(|time| price_on(&tariff, time)), ["0.35", "0.3"]);
}

#[test]
fn what_a_record_has_that_cannot_be_honoured_is_refused_by_name() {
    let months = [0; 12];
    for (changes, name) in [
        (json!({"energyratestructure": [[{"rate": 1, "max": 9, "unit": "kWh/kW"}, {"rate": 2}]]}), "kWh/kW"),
        (
            json!({"flatdemandstructure": [[{"rate": 3}]], "flatdemandmonths": months, "flatdemandunit": "hp"}),
            "hp",
        ),
        (
            json!({"flatdemandstructure": [[{"rate": 3, "max": 5}, {"rate": 4}]], "flatdemandmonths": months}),
            "tiers in its flat",
        ),
        (json!({"dgrules": "Buy All Sell All"}), "Buy All Sell All"),
        (json!({"demandratchetpercentage": [0, 0.8]}), "demandratchetpercentage"),
        (json!({"coincidentratestructure": [[{"rate": 2}]]}), "coincidentratestructure"),
        (json!({"mincharge": 5, "minchargeunits": "$/kW"}), "minchargeunits"),
        (json!({"energyweekendschedule": [[0]]}), "energyweekendschedule"),
        (json!({"energyweekendschedule": null}), "energyweekendschedule"),
        (json!({"energyratestructure": []}), "period 0"),
    ] {
        let refusal = record(changes).unwrap_err();
        assert!(refusal.contains(name), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_record_gives_every_hour_the_price_of_its_period(
        days in prop::collection::vec(prop::array::uniform24(0..3_usize), 3),
        seasons in prop::array::uniform2(prop::array::uniform12(0..3_usize)),
    ) {
        let [weekdays, weekends] = seasons.map(|months| months.map(|day| days[day]));
        let tariff = record(json!({
            "energyratestructure": [[{"rate": 0}], [{"rate": 1}], [{"rate": 2}]],
            "energyweekdayschedule": weekdays,
            "energyweekendschedule": weekends,
        })).unwrap();
        let grid = Grid::of(&tariff);
        for month in YEAR {
            for (kind, schedule) in [(DayKind::Weekday, weekdays), (DayKind::Weekend, weekends)] {
                let cells = grid.stretches().zip(grid.on(grid::Day { month, kind, list: None }));
                let hours = cells.flat_map(|(minutes, cell)| minutes.step_by(60).map(|_| cell.rate));
                let prices: Vec<_> = hours.map(|rate| grid.rates().nth(rate).unwrap().0.to_string()).collect();
                prop_assert_eq!(prices, schedule[month as usize].map(|period| period.to_string()));
            }
        }
    }

    #[test]
    fn a_span_lies_in_another_if_all_its_minutes_do(ends in prop::array::uniform4(0..8_u16)) {
        let span = |from, to| Span::new(TimeOfDay::after_midnight(from * 180), TimeOfDay::after_midnight(to * 180));
        if let (Ok(inner), Ok(outer)) = (span(ends[0], ends[1]), span(ends[2], ends[3])) {
            let mut minutes = (0..1440).map(TimeOfDay::after_midnight).filter(|&time| inner.contains(time));
            prop_assert_eq!(inner.lies_in(outer), minutes.all(|time| outer.contains(time)));
        }
    }
}

#[test]
fn months_with_the_same_prices_are_one_season() {
    let seasons = Months::grouped(|month| (5..=9).contains(&month.number_from_month()));
    assert_eq!(
        seasons.iter().map(|(months, _)| months.to_string()).collect::<Vec<_>>(),
        ["Oct-Apr", "May-Sep"]
    );
}
