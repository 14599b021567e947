//! Appliances as people know them, in `parlour-cli audit`.

use std::fs;

use serde_json::Value;

use crate::support::{Home, Run};

const NIGHT: &str = "--price 0.3 --window 00:30-07:30=0.1";

fn audit(file: &str, flags: &str) -> Run {
    let home = Home::new();
    fs::write(home.path("home.csv"), file).unwrap();
    home.run(&["audit", "home.csv"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), "")
}

fn kwh(json: &str) -> f64 {
    serde_json::from_str::<Value>(json).unwrap()["total"]["kwh_per_year"].as_f64().unwrap()
}

fn kwh_of(file: &str, flags: &str) -> f64 {
    let run = audit(file, &format!("--price 0.1 --format json {flags}"));
    assert_eq!(run.status, Some(0), "{run:?}");
    kwh(&run.out)
}

#[test]
fn a_duty_cycle_counts_and_unknown_numbers_stop_it_until_they_are_mapped_or_left_out() {
    assert_eq!(kwh_of("appliance,watts,hours_per_day,duty_cycle\nFreezer,200,24,0.25\n", ""), 438.0);

    let file = "appliance,watts,hours_per_day,Factor\nFreezer,200,24,0.25\n";
    let run = audit(file, "");
    assert!(
        run.status == Some(1) && run.out.is_empty() && run.err.contains("--column ignore=Factor"),
        "{run:?}"
    );
    assert_eq!(kwh_of(file, "--column duty_cycle=Factor"), 438.0);
    assert_eq!(kwh_of(file, "--column ignore=Factor"), 1752.0);

    let home = Home::new();
    fs::write(home.path("my list.csv"), file).unwrap();
    let typed = "import my list.csv --column duty_cycle=Factor\n";
    assert_eq!(kwh(&home.play(&["audit", "--price", "0.1", "--format", "json"], typed)), 438.0);
}

#[test]
fn a_column_of_text_or_costs_draws_only_a_warning() {
    let run = audit("appliance,watts,hours,Room,Cost\nTV,100,4,Den,12.5\n", "--price 0.1");
    assert!(run.status == Some(0) && run.err.contains("Room") && run.err.contains("Cost"), "{run:?}");
}

#[test]
fn headers_that_are_not_known_are_named_by_the_user() {
    let file = "Urządzenie;Potencia;Godziny\nKiln;1500;3\n";
    let run = audit(file, "");
    assert!(run.status == Some(1) && run.err.contains("--column"), "{run:?}");
    let flags = "--column appliance=Urządzenie --column watts=Potencia --column hours_per_day=Godziny";
    assert_eq!(kwh_of(file, flags), 1642.5);
}

#[test]
fn bare_days_are_a_years_with_a_warning_until_the_user_says() {
    let file = "Appliance,Watts,Hours,Days\nTV,100,4,7\n";
    assert!(audit(file, "--price 0.1").err.contains("days_per_week"));
    assert_eq!([kwh_of(file, ""), kwh_of(file, "--column days_per_week=Days")], [2.8, 146.0]);
    assert_eq!(audit(file, "--price 0.1 --column days_per_year=Days").err, "");
}

#[test]
fn the_questions_take_a_label_and_show_it_again() {
    let typed = "Icebox\n250 kWh/year\nWasher\n0.9 kWh\n3 times a week\nKiln\n2\n45 min\n\
        set 3 days 2 days a week\nset 3 duty 50%\nset 3 months Nov-Mar\nset 3 kind electric oven\nset 3 wait yes\n";
    let out = Home::new().play(&["audit", "--price", "0.1"], typed);
    let rows = [
        ["Icebox", "250 kWh a year", "250.0"].as_slice(),
        &["Washer", "0.9 kWh a cycle", "3 times a week", "140.8"],
        &["Kiln", "45 min", "2 days a week", "50%", "Nov-Mar", "32.4"],
        &["Kiln", "Electric oven", "yes"],
    ];
    for cells in rows {
        assert!(out.lines().any(|line| cells.iter().all(|cell| line.contains(cell))), "{cells:?}\n{out}");
    }
}

#[test]
fn tips_come_from_a_kind_that_is_shown() {
    let out = audit(
        "name,watts,hours\nTankless water heater,18000,0.5\nHeat lamp,250,12\nLamp,40,5\nEV,7000,2\n",
        NIGHT,
    )
    .out;
    assert!(out.contains("Electric car charger") && out.contains("1. Start EV at 00:30"), "{out}");
    assert!(!out.contains("  2. "), "{out}");
}

#[test]
fn importing_ones_own_export_does_not_double_the_rows() {
    let typed = "LED bulb\n\n45 min\nIcebox\n250 kWh a year\nexport mine.csv\nimport mine.csv\n";
    let run = Home::new().run(&["audit", "--price", "0.1", "--format", "json"], typed);
    assert!(run.err.contains("2 the same, 0 changed and 0 new"), "{run:?}");
    assert_eq!(kwh(&run.out), 252.46375);
}

#[test]
fn sums_are_written_as_their_currency_writes_them() {
    let heater = "name,kw,hours\nKiln,2,7\n";
    let out = audit(heater, "--price 31 --currency ¥").out;
    assert!(out.contains("¥158,410 ") && !out.contains(".00"), "{out}");
    assert!(audit(heater, "--price 1 --currency zł").out.contains("5110.00 zł"));
    assert!(Home::new().play(&["audit"], "24.5p\nKiln\n2\n7\n").contains("£1251.95 a year"));
}
