//! Tariffs in files, and their ranking.

use serde_json::{Value, json};

use crate::support::{Home, fixture};

/// January 2025 at 1 kW, with 3 kW from 18:00 to 19:00: 26 kWh a day.
fn home() -> Home {
    let home = Home::new();
    let hour = |index| {
        format!("2025-01-{:02} {:02}:00,{}\n", index / 24 + 1, index % 24, 1 + 2 * u8::from(index % 24 == 18))
    };
    let rows: String = (0..31 * 24).map(hour).collect();
    std::fs::write(home.path("meter.csv"), format!("Start,kWh\n{rows}")).unwrap();
    home
}

/// 0.40 from 18:00 to 19:00 and otherwise 0.10, with 0.50 a day.
fn record() -> Value {
    let schedule = vec![(0..24).map(|hour| u8::from(hour == 18)).collect::<Vec<_>>(); 12];
    json!({
        "name": "Evening peak",
        "energyratestructure": [[{"rate": 0.09, "adj": 0.01}], [{"rate": 0.4}]],
        "energyweekdayschedule": schedule, "energyweekendschedule": schedule,
        "fixedchargefirstmeter": 0.5, "fixedchargeunits": "$/day",
    })
}

fn ranking(home: &Home, flags: &[&str]) -> Vec<(String, f64)> {
    let out = home.play(&[&["audit", "--meter", "meter.csv", "--format", "json"], flags].concat(), "");
    let answer: Value = serde_json::from_str(&out).unwrap();
    let ranked =
        |tariff: &Value| (tariff["name"].as_str().unwrap().into(), tariff["total"].as_f64().unwrap());
    answer["tariffs"].as_array().unwrap().iter().map(ranked).collect()
}

#[test]
fn files_and_flags_are_ranked_on_the_readings_the_cheapest_first() {
    let home = home();
    std::fs::write(home.path("peak.json"), json!({"items": [record()]}).to_string()).unwrap();
    let demand = fixture("tariffs/demand.tariff");
    let ranked = ranking(&home, &["--price", "0.2", "--tariff", "peak.json", "--tariff", &demand]);
    let expected = [("Demand", 116.6), ("Evening peak", 124.0), ("My tariff", 161.2)];
    assert_eq!(ranked, expected.map(|(name, total)| (name.to_owned(), total)));

    let out = home.play(&["audit", "--meter", "meter.csv", "--price", "0.2", "--tariff", "peak.json"], "");
    for part in
        ["Evening peak is the cheapest. It would save you $438.00 a year.", "a part of a year: 31 days"]
    {
        assert!(out.contains(part), "no {part:?} in {out}");
    }
}

#[test]
fn a_tariff_saved_to_its_own_file_gives_the_same_bill() {
    let home = home();
    let flags =
        ["--price", "0.3", "--window", "23:00-07:00=-0.05", "--standing", "53.8p per day", "--tax", "5"];
    let typed = ranking(&home, &[&flags[..], &["--save-tariff", "night.tariff"]].concat());
    assert_eq!(typed[0].1, 180.26);
    assert_eq!(ranking(&home, &["--tariff", "night.tariff"]), [("night".to_owned(), 180.26)]);
}

#[test]
fn nights_and_weekends_may_overlap_at_one_price() {
    let flags = ["--price", "0.3", "--window", "22:00-06:00=0.1", "--weekend-window", "00:00-24:00=0.1"];
    // 8 days of weekends at 2.60, and 23 weekdays at 0.80 + 5.40.
    assert_eq!(ranking(&home(), &flags)[0].1, 163.4);
}

#[test]
fn a_record_that_cannot_be_honoured_is_refused_by_name() {
    let home = home();
    let mut record = record();
    record["demandratchetpercentage"] = json!([0.8]);
    std::fs::write(home.path("ratchet.json"), record.to_string()).unwrap();
    let run = home.run(&["audit", "--meter", "meter.csv", "--tariff", "ratchet.json"], "");
    assert!(
        run.status == Some(1) && run.out.is_empty() && run.err.contains("demandratchetpercentage"),
        "{run:?}"
    );
}

#[test]
fn a_file_after_the_wrong_flag_is_told_its_own() {
    let home = home();
    for (file, flag) in [("meter.csv".to_owned(), "--meter"), (fixture("tariffs/demand.tariff"), "--tariff")]
    {
        let run = home.run(&["audit", &file], "");
        assert!(run.status == Some(1) && run.err.contains(flag), "{run:?}");
    }
}

#[test]
fn a_misspelt_role_is_refused_and_readings_are_never_written_over() {
    let home = home();
    let misspelt = home.run(&["audit", "--meter", "meter.csv", "--column", "exprot=kWh"], "");
    assert!(misspelt.status == Some(2) && misspelt.err.contains("\"exprot\""), "{misspelt:?}");

    let before = std::fs::read(home.path("meter.csv")).unwrap();
    assert_eq!(home.run(&["audit", "--meter", "meter.csv", "--save", "meter.csv"], "").status, Some(1));
    assert_eq!(std::fs::read(home.path("meter.csv")).unwrap(), before);
}

#[test]
fn a_standing_charge_in_pence_draws_a_warning() {
    let flags = ["audit", "--meter", "meter.csv", "--currency", "£", "--standing-per-day", "53.8"];
    let run = home().run(&flags, "");
    assert!(run.err.contains("£19,637.00 a year. If it is pence, enter 0.538."), "{run:?}");
}
