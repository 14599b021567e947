//! What cannot be read for certain is asked, and what is wrong is named.

use super::*;
use crate::audit::Notation;
use crate::engine::DateOrder;

/// The readings of `file` once `say` has given the one setting that it asks for.
#[track_caller]
fn settled(file: &str, asked: Setting, say: impl FnOnce(&mut Settings)) -> Vec<String> {
    assert_eq!(refusal(file).way_out, WayOut::Say(asked), "{}", refusal(file));
    let mut settings = Settings::default();
    say(&mut settings);
    listed(attempt(file, &settings).unwrap().import())
}

#[test]
fn a_unit_is_never_guessed() {
    for header in ["start,usage\n", "start,Xyz\n", ""] {
        let file = format!("{header}2024-01-01 00:00,2\n2024-01-01 00:30,4\n");
        assert_eq!(
            settled(&file, Setting::Unit, |to| to.unit = Some(Unit::Kw)),
            ["01-01 00:00 30 1", "01-01 00:30 30 2"]
        );
    }
    assert_eq!(
        refusal("Unit,kWh\nstart,usage (MWh)\n2024-01-01 00:00,2\n2024-01-01 00:30,4\n").way_out,
        WayOut::Say(Setting::Unit)
    );
}

#[test]
fn start_or_end_is_told_from_whole_days_or_else_asked() {
    let day = |start| table("time,kwh", start, 30, 48, |time, _| format!("{time},1"));
    assert_eq!(readings(&day("2024-01-01 00:00")), readings(&day("2024-01-01 00:30")));
    assert_eq!(
        settled(&day("2024-01-01 09:00"), Setting::Edge, |to| to.edge = Some(Edge::End))[0],
        "01-01 08:30 30 1"
    );
    let bills = "date,kwh\n2024-01-15,300\n2024-02-14,200\n2024-03-15,250\n";
    assert_eq!(settled(bills, Setting::Edge, |to| to.edge = Some(Edge::End))[1], "01-15 00:00 43200 200");
}

#[test]
fn the_order_of_day_and_month_is_told_from_the_dates_or_else_asked() {
    let hours = |count, format| {
        table("start,kwh", "2024-03-04 00:00", 60, count, |time, _| format!("{},1", time.format(format)))
    };
    for format in ["%d/%m/%Y %R", "%m/%d/%Y %R"] {
        assert_eq!(readings(&hours(48, format)), readings(&hours(48, "%F %R")));
    }
    let one_day = hours(24, "%d/%m/%Y %R");
    assert_eq!(
        settled(&one_day, Setting::Order, |to| to.order = Some(DateOrder::DayFirst))[0],
        "03-04 00:00 60 1"
    );
    assert_eq!(
        refusal("start,kwh\n01/01/2024,5\n01/02/2024,6\n01/03/2024,5\n").way_out,
        WayOut::Say(Setting::Order)
    );
    assert!(
        refusal("start,kwh\n13/01/2024,5\n01/14/2024,6\n")
            .to_string()
            .starts_with("Line 3: 01/14/2024 has day and month")
    );
}

#[test]
fn a_mark_before_three_digits_is_told_from_other_numbers_or_else_asked() {
    let file = "from;to;kWh\n2024-01-01;2024-01-31;1,250\n2024-02-01;2024-02-29;980\n";
    assert_eq!(
        settled(file, Setting::Notation, |to| to.notation = Some(Notation::DecimalPoint))[0],
        "01-01 00:00 44640 1250"
    );
    assert_eq!(totals(&readings(&file.replace("980", "0,98")))[0], "2.23");
    assert_eq!(totals(&readings("from,to,kWh,cost\n2024-01-01,2024-01-31,\"1,250\",210.50\n"))[0], "1250");
}

#[test]
fn numbers_that_only_grow_are_running_totals_or_asked() {
    let long =
        table("time,kwh", "2024-01-01 00:00", 60, 25, |time, index| format!("{time},{}", 5000 + index));
    assert_eq!(totals(&readings(&long))[0], "24");
    let short = "date,kwh\n2024-01-01,5000\n2024-02-01,5300\n2024-03-01,5550\n";
    let expected = ["01-01 00:00 44640 300", "02-01 00:00 41760 250"];
    assert_eq!(settled(short, Setting::Counting, |to| to.counting = Some(Counting::Running)), expected);
    assert_eq!(listed(readings(&short.replace("kwh", "Meter reading (kWh)")).import()), expected);
}

#[test]
fn a_column_that_could_change_the_total_is_asked_about() {
    let file = |headers: &str| format!("start,{headers}\n2024-01-01 00:00,1,5\n2024-01-01 01:00,2,7\n");
    let ignore_c = |to: &mut Settings| to.columns.push(("C".to_owned(), Role::Ignore));
    for headers in ["House kWh,Garage kWh", "kWh,kWh", "Import kWh,Solar kWh", "Import kWh,Xyz"] {
        assert_eq!(
            settled(&file(headers), Setting::Columns, ignore_c),
            ["01-01 00:00 60 1", "01-01 01:00 60 2"],
            "{headers}"
        );
    }
    for (headers, total) in [
        ("kWh,Cost", "3"),
        ("kWh,Temperature", "3"),
        ("Usage (kWh),Demand (kW)", "3"),
        ("Day kWh,Night kWh", "15"),
        ("Peak kWh,kWh", "12"),
    ] {
        assert_eq!(totals(&readings(&file(headers)))[0], total, "{headers}");
    }
}

#[test]
fn two_meters_in_one_table_are_not_mixed() {
    let file = "meter,start,kwh\nA,2024-01-01 00:00,1\nB,2024-01-01 00:00,5\nA,2024-01-01 01:00,2\nB,2024-01-01 01:00,6\n";
    let only_b =
        |to: &mut Settings| to.rows = Some(RowFilter { header: "Meter".to_owned(), text: "b".to_owned() });
    assert_eq!(settled(file, Setting::Rows, only_b), ["01-01 00:00 60 5", "01-01 01:00 60 6"]);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let good = table("start,kwh", "2024-01-01 00:00", 60, 5, |time, _| format!("{time},0.5"));
    for (row, cause) in [
        ("2024-01-01 05:00,lots", "\"lots\" is not a number"),
        ("2024-02-30 05:00,1", "is not a date or time"),
        ("2024-01-01 05:00,0,35", "decimal comma"),
        (",1", "a value but no time"),
        ("2024-01-01 05:00,\"1\n2024-01-01 06:00,1", "quotation mark"),
        ("1970-01-01 05:00,1", "not in the years 1990 to 2099"),
        ("2024-01-01 05:00,1088", "lost its decimal mark"),
        ("2024-01-01 05:00,400.5", "more than a home can use"),
        ("2024-01-01 05:00,1e99", "is not a number"),
    ] {
        let said = refusal(&format!("{good}{row}\n")).to_string();
        assert!(said.starts_with("Line 7: ") && said.contains(cause), "{said}");
    }
    assert!(
        refusal("from,to,kwh\n2024-02-01,2024-01-01,5\n")
            .to_string()
            .contains("does not end after it starts")
    );
}

#[test]
fn a_row_with_the_total_is_left_out() {
    let file = "start,kwh\n2024-01-01 00:00,1\n2024-01-01 01:00,2\nTotal,3\nDownloaded today\n";
    assert_eq!(totals(&readings(file))[0], "3");
    assert_eq!(remarks(file), "A row with a total is left out.");
}
