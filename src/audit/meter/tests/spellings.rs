//! A file saved again in another way gives the same readings.

use proptest::prelude::*;

use super::*;
use crate::audit::testing::seeded;

const TIMES: [&str; 16] = [
    "%FT%T",
    "%F %R",
    "%FT%T%.3f+01:00",
    "%F %T -0500",
    "%Y/%m/%d %-H:%M",
    "%d/%m/%Y %R",
    "%d.%m.%y %T",
    "%-d-%-m-%Y %Hh%M",
    "%-m/%-d/%Y %-I:%M %p",
    "%m/%d/%y %I:%M:%S%P",
    "%d-%b-%y %R",
    "%B %-d %Y %-I:%M %p",
    "%a %-d %b %Y %R CET",
    "%Y%m%d%H%M",
    "%Y年%-m月%-d日 %R",
    "%-d. %B %Y %H.%M Uhr",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn separators_line_ends_marks_and_dates_make_no_difference(
        time in prop::sample::select(&TIMES[..]),
        (separator, mark) in prop::sample::select(vec![(",", "."), (";", "."), (";", ","), ("\t", ","), ("|", "."), (",", ",")]),
        line_end in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        title in prop::sample::select(vec!["", "\u{feff}", "My readings\n\n"]),
        is_quoted: bool,
        day in 1..27,
        watt_hours in prop::collection::vec(0..3000, 48),
    ) {
        let start = format!("2024-05-{day:02} 00:00");
        let kwh = |index: i32| format!("{}", f64::from(watt_hours[index as usize]) / 1000.0);
        let plain = table("start,kwh", &start, 60, 48, |clock, index| format!("{clock},{}", kwh(index)));
        let quote = if is_quoted || separator == mark { "\"" } else { "" };
        let saved = table(&format!("{title}Start{separator}kWh"), &start, 60, 48, |clock, index| {
            format!("{quote}{}{quote}{separator}{quote}{}{quote}", clock.format(time), kwh(index).replace('.', mark))
        });
        prop_assert_eq!(readings(&saved.replace('\n', line_end)), readings(&plain));
    }
}

#[test]
fn a_workbooks_midnight_does_not_hide_the_hour_beside_it() {
    let file = "Date,Start time,kWh\n2024-01-01 00:00:00,05:00:00,1\n2024-01-01 00:00:00,06:00:00,2\n";
    assert_eq!(listed(readings(file).import()), ["01-01 05:00 60 1", "01-01 06:00 60 2"]);
}

#[test]
fn a_workbook_reads_like_its_table() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    let format = rust_xlsxwriter::Format::new().set_num_format("dd/mm/yyyy hh:mm");
    sheet.write_row(0, 0, ["Start", "kWh"]).unwrap();
    for hour in 0..24 {
        let time = rust_xlsxwriter::ExcelDateTime::from_ymd(2024, 3, 4).unwrap().and_hms(hour, 0, 0).unwrap();
        sheet.write_datetime_with_format(u32::from(hour) + 1, 0, time, &format).unwrap();
        sheet.write(u32::from(hour) + 1, 1, 1.125).unwrap();
    }
    let bytes = book.save_to_buffer().unwrap();
    assert!(recognises(&bytes));
    let expected =
        readings(&table("start,kwh", "2024-03-04 00:00", 60, 24, |time, _| format!("{time},1.125")));
    assert_eq!(read(&bytes, &Settings::default()).readings, Ok(expected));
}

#[test]
fn a_unit_may_stand_in_the_cells_under_the_header_or_in_pieces() {
    for (header, unit) in
        [("import,export", " kWh"), ("import,export\n,(kWh),(kWh)", ""), ("Import K Wh,Export kW·h", "")]
    {
        let file =
            format!("start,{header}\n2024-01-01 00:00,1.5{unit},0{unit}\n2024-01-01 00:30,2{unit},1{unit}\n");
        assert_eq!(totals(&readings(&file)), ["3.5", "1"], "{header}");
    }
    let unreadable = "start,import_kwh,export_kwh\n2024-01-01 00:00,~1.5,0\n2024-01-01 00:30,~2,1\n";
    assert!(refusal(unreadable).to_string().contains("\"~1.5\" is not a number"));
}
