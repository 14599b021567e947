//! Tables from xlsx files, in every command that reads one.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use crate::support::Home;

/// A workbook with a sheet of birthdays and a sheet of appliances.
fn home_with_a_workbook() -> Home {
    let mut workbook = Workbook::new();
    let family = workbook.add_worksheet().set_name("Family").unwrap();
    family.write_row(0, 0, ["Name", "Birthday"]).unwrap().write(1, 0, "Zoé").unwrap();
    let born = ExcelDateTime::from_ymd(1985, 3, 4).unwrap();
    family.write_with_format(1, 1, &born, &Format::new().set_num_format("dd/mm/yy")).unwrap();
    let kitchen = workbook.add_worksheet().set_name("Kitchen").unwrap();
    kitchen.write_row(0, 0, ["Appliance", "kW", "Hours per day"]).unwrap();
    kitchen.write(1, 0, "Oven").unwrap().write(1, 1, 1.125).unwrap();
    kitchen.write_with_format(1, 2, 1.5 / 24.0, &Format::new().set_num_format("h:mm")).unwrap();
    let home = Home::new();
    workbook.save(home.path("house.xlsx")).unwrap();
    home
}

#[test]
fn a_pack_is_read_from_the_sheet_that_has_birthdays() {
    let run = home_with_a_workbook().run(&["guessmaster", "--pack", "house.xlsx"], "giveup\n");
    assert!(run.out.contains("Zoé, born on March 4, 1985"), "{run:?}");
    assert!(run.err.contains("The sheet \"Family\" was read, not Kitchen."), "{run:?}");
}

#[test]
fn appliances_are_read_from_the_sheet_that_has_them() {
    let out = home_with_a_workbook().play(&["audit", "house.xlsx", "--price", "0.2", "--format", "json"], "");
    assert!(out.contains("\"kwh_per_year\": 615.9375"), "{out}");
}

#[test]
fn the_sheet_that_is_named_is_read_or_refused() {
    let args = ["guessmaster", "--pack", "house.xlsx", "--column", "sheet=Kitchen"];
    let run = home_with_a_workbook().run(&args, "");
    assert!(run.status == Some(1) && run.err.contains("\"Kitchen\" was read"), "{run:?}");
}
