//! What `parlour-cli audit` says of a home's readings, and the reports that it writes.

use calamine::{Data, Reader, Xlsx};

use crate::support::Home;

/// 250 W from January 30 to February 4, with 1250 W at 18:00, and nothing known of February 2.
fn home() -> Home {
    let home = Home::new();
    let days = ["01-30", "01-31", "02-01", "02-03", "02-04"];
    let day = |day: &str| -> String {
        let hour = |hour| format!("2024-{day} {hour:02}:00,{}\n", if hour == 18 { 1.25 } else { 0.25 });
        (0..24).map(hour).collect()
    };
    std::fs::write(home.path("meter.csv"), format!("Start,kWh\n{}", days.map(day).concat())).unwrap();
    std::fs::write(home.path("list.csv"), "appliance,watts,hours_per_day\n=Router,125,24\n").unwrap();
    home
}

const AUDIT: [&str; 6] = ["audit", "list.csv", "--meter", "meter.csv", "--price", "0.2"];

#[test]
fn the_terminal_tells_the_months_the_gaps_what_is_always_on_and_what_the_list_explains() {
    let out = home().play(&AUDIT, "");
    let out = out.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in [
        "the home took 35 kWh from the grid, which is 7 kWh a day",
        "Jan 2024 14.0 2 of 31 days Feb 2024 21.0 3 of 29 days",
        "Feb 2, 2024 (24 hours)",
        "The busiest hour is 18:00 to 19:00",
        "About 250 W is always on. That is 86% of what the home takes, and costs $438.00 a year.",
        "Your appliances explain 44% of the readings",
    ] {
        assert!(out.contains(part), "no {part:?} in {out}");
    }
}

#[test]
fn a_report_is_a_page_or_a_workbook_by_its_name() {
    let home = home();
    for name in ["home.html", "home.xlsx"] {
        home.play(&[&AUDIT[..], &["--report", name]].concat(), "");
    }
    let page = std::fs::read_to_string(home.path("home.html")).unwrap();
    assert!(page.starts_with("<!DOCTYPE html>") && page.contains("About 250 W is always on"), "{page}");

    let mut book: Xlsx<_> = calamine::open_workbook(home.path("home.xlsx")).unwrap();
    let cells = book.worksheet_range("Appliances").unwrap();
    let router = cells.rows().find(|row| row[0] == *"=Router").unwrap();
    assert_eq!(router[1..3], [1095.0, 219.0].map(Data::Float));
}
