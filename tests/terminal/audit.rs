//! `parlour-cli audit`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, Run, fixture};

const HEATER: &str = "appliance,watts,hours_per_day\nHeater,1500,3\n";

fn audit(file: &str, flags: &str) -> Run {
    let home = Home::new();
    fs::write(home.path("home.csv"), file).unwrap();
    home.run(&["audit", "home.csv"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), "")
}

fn figures(file: &str, flags: &str) -> Value {
    let run = audit(file, &format!("{flags} --format json"));
    assert_eq!(run.status, Some(0), "{run:?}");
    serde_json::from_str(&run.out).unwrap()
}

#[track_caller]
fn holds(text: &str, phrases: &[&str]) {
    let mut rest = text;
    for phrase in phrases {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?}, in order, in:\n{text}")).1;
    }
}

#[test]
fn json_has_the_four_figures_for_each_appliance_and_the_total() {
    let total = json!({"kwh_per_year": 1642.5, "cost_per_day": 0.68, "cost_per_month": 20.53, "cost_per_year": 246.38});
    let mut row = total.clone();
    row["name"] = "Heater".into();
    assert_eq!(figures(HEATER, "--price 0.15"), json!({"appliances": [row], "total": total}));
}

#[test]
fn tiers_standing_charge_and_tax_make_the_published_bill() {
    let flags = "--tier 250=0.149 --tier 450=0.134 --price 0.1296 --standing 7.50 --tax 1";
    let figures = figures("name,kw,hours,days\nHome,4,12,300\n", flags);
    assert_eq!(figures["appliances"][0]["cost_per_month"], 162.35);
    assert_eq!(figures["total"]["cost_per_month"], 171.55);
}

#[test]
fn a_window_across_midnight_makes_the_published_bill() {
    let file = "name,kw,hours,days,start\nNight,4,8,300,22:00\nPeak,4,2,300,16:00\n";
    assert_eq!(figures(file, "--window 19:00-15:00=0.08473 --price 0.13")["total"]["cost_per_month"], 93.78);
}

#[test]
fn flags_that_make_no_tariff_are_bad_usage() {
    for (flags, cause) in [
        ("--tier 1=1 --window 01:00-02:00=1", "both tiers and"),
        ("--window 01:00-03:00=1 --weekday-window 02:00-04:00=2", "overlap"),
        ("--tier 250", "price is missing"),
        ("--standing -1", "negative"),
        ("--price 1,500", "ambiguous"),
        ("--tax NaN", "not a number"),
    ] {
        let run = audit(HEATER, flags);
        assert!(run.status == Some(2) && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_guessed_or_unlikely_price_is_remarked_on() {
    holds(&audit(HEATER, "").err, &["typical price of $0.17"]);
    holds(&audit(HEATER, "--price 33").err, &["Warning", "0.33"]);
    assert_eq!(audit(HEATER, "--price 33 --currency ¥").err, "");
}

#[test]
fn bad_rows_exit_1_with_line_and_column_and_no_cost() {
    let run = audit("appliance,kw,hours_per_day\nA,1,25\nB,1,1\nC,1500,1\n", "--price 0.1");
    assert_eq!((run.status, run.out.as_str()), (Some(1), ""));
    holds(&run.err, &["Line 2, column hours_per_day: 25 is more than a day has", "Line 4, column kw", "1.5"]);
}

#[test]
fn a_file_over_the_row_limit_is_refused() {
    let run = audit(&format!("name,kw,hours\n{}", "A,1,1\n".repeat(10_001)), "");
    assert!(run.status == Some(1) && run.err.contains("10,000"), "{run:?}");
}

#[test]
fn names_stay_text_and_an_export_imports_to_the_same_figures() {
    let file = "name,kw,hours,standby,start\n=1+1,1,20 min,2,23:50\n\"a\"\"\x1b[2J\\\",0.1,3,,\n";
    let flags = "--price 0.3 --window 00:00-07:00=0.1";
    assert!(!audit(file, flags).out.contains('\x1b'));
    let export = audit(file, &format!("{flags} --format csv")).out;
    assert!(!export.contains("\n=") && !export.contains("\n\"="), "{export}");
    assert_eq!(figures(&export, flags), figures(file, flags));
    assert_eq!(figures(&export, flags)["appliances"][0]["name"], "=1+1");
}

#[test]
fn a_saved_audit_opens_with_its_tariff_and_says_what_to_do_first() {
    let (home, save) = (Home::new(), fixture("v1/audit.ron"));
    let phrases = [
        "Refrigerator (old, large)",
        "Total",
        "£749.26",
        "CO2",
        "explain",
        "saves £47.09",
        "1. Replace Refr",
    ];
    holds(&home.play(&["audit", &save], ""), &phrases);
    home.play(&["audit", &save, "--tax", "0", "--save", "untaxed"], "");
    holds(&home.play(&["audit", "untaxed"], ""), &["Total", "£713.58"]);
}

#[test]
fn the_questions_come_in_turn_and_a_bad_answer_costs_nothing() {
    let out = Home::new().play(&["audit"], "dear\n0,15\nKiln\n1500\nyes\n25\n3\n");
    let phrases =
        ["Price", "not a number", "Price", "Appliance", "Power", "take 1.5", "Hours", "more than a day has"];
    holds(&out, &phrases);
    holds(&out, &["Kiln costs $0.68 a day, $20.53 a month, $246.38 a year (1642.5 kWh)."]);
}

#[test]
fn a_warning_keeps_the_answer_unless_its_offer_is_taken() {
    let cost = |answers| Home::new().play(&["audit"], answers);
    holds(&cost("33\nbulb\n9\n1\n"), &["0.33", "9 W", "$108,405.00 a year"]);
    holds(&cost("33\nyes\nbulb\n9\nyes\n1\n"), &["$1.08 a year"]);
}

#[test]
fn enter_takes_the_typical_figures() {
    holds(
        &Home::new().play(&["audit"], "\nlist kett\n5\n\n\n"),
        &["5  Electric kettle", "$61.43 a year", "~3"],
    );
}

#[test]
fn a_session_edits_asks_what_if_undoes_and_saves() {
    let home = Home::new();
    let typed = "Lamp\n100 W\n6\nreplace 1 25 W for 15.95\nset 1 quantity 2\nremove 1\nundo\nbill 73\nsave my home.ron\n";
    let phrases =
        ["saves $13.14 a year and pays back in 1.2 years", "$35.04 a year", "Undid removing Lamp", "(50%)"];
    holds(&home.play(&["audit", "--price", "0.08"], typed), &phrases);
    let out = home.play(&["audit", "--format", "json"], "load my home.ron\n");
    assert_eq!(serde_json::from_str::<Value>(&out).unwrap()["total"]["cost_per_year"], 35.04);
}

#[test]
fn what_is_for_other_programs_is_the_same_in_every_language() {
    let home = Home::new();
    let table = "appliance,kw,hours_per_day,months,kind\nWasher,1.225,90 min,Nov-Mar,dishwasher\n";
    std::fs::write(home.path("home.csv"), table).unwrap();
    let offer = crate::support::fixture("tariffs/demand.tariff");
    let outputs = |language: &str| {
        let flags = ["audit", "home.csv", "--price", "0.325", "--tariff", &offer, "--lang", language];
        let files = ["--save", "home.parlour", "--save-tariff", "mine.tariff"];
        let printed = ["json", "csv"]
            .map(|format| home.play(&[&flags[..], &files, &["--format", format]].concat(), ""));
        (printed, ["home.parlour", "mine.tariff"].map(|name| std::fs::read(home.path(name)).unwrap()))
    };
    let english = outputs("en");
    assert!(english.0[0].contains("Its demand charge is counted only"));
    for folder in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/languages")).unwrap().flatten() {
        if folder.path().is_dir() {
            assert_eq!(outputs(&folder.file_name().to_string_lossy()), english);
        }
    }
}
