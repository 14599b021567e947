//! Clock changes, gaps and rows that come twice.

use super::*;

/// The half hours from 00:30 to 02:30 on the night that Ireland repeats 01:00, with 1 to 6 kWh.
const AUTUMN: [&str; 6] = [
    "10-27 00:30 30 1",
    "10-27 01:00 30 2",
    "10-27 01:00 30 4",
    "10-27 01:30 30 3",
    "10-27 01:30 30 5",
    "10-27 02:00 30 6",
];

/// A row for each of `times` on `date`, with 1, 2, 3 and so on.
fn night(header: &str, date: &str, times: &str) -> Vec<String> {
    let row =
        |(time, value): (&str, u32)| format!("{date}T{},{value}", time.replace('/', &format!(",{date}T")));
    [header.to_owned()].into_iter().chain(times.split(' ').zip(1..).map(row)).collect()
}

#[test]
fn the_repeated_hour_is_kept_however_it_is_stamped_and_sorted() {
    for (header, times) in [
        ("start,kwh", "00:30 01:00 01:30 01:00 01:30 02:00"),
        ("end,kwh", "01:00 01:30 01:00 01:30 02:00 02:30"),
        ("end,kwh", "01:00 01:30 02:00 01:30 02:00 02:30"),
        ("end,kwh", "01:00+01:00 01:30+01:00 01:00+00:00 01:30+00:00 02:00+00:00 02:30+00:00"),
        ("start,end,kwh", "00:30/01:00 01:00/01:30 01:30/01:00 01:00/01:30 01:30/02:00 02:00/02:30"),
    ] {
        let mut lines = night(header, "2024-10-27", times);
        assert_eq!(listed(readings(&lines.join("\n")).import()), AUTUMN, "{times}");
        lines[1..].reverse();
        assert_eq!(listed(readings(&lines.join("\n")).import()), AUTUMN, "{times} from the newest");
    }
}

#[test]
fn the_repeated_hour_is_kept_when_both_have_the_same_value() {
    let file = "start,kwh\n2024-11-03 00:00,1\n2024-11-03 01:00,1\n2024-11-03 01:00,1\n2024-11-03 02:00,1\n";
    assert_eq!(totals(&readings(file))[0], "4");
}

#[test]
fn a_running_total_goes_through_the_repeated_hour_in_order() {
    let file = "time,Import T1 kWh,Export T1 kWh\n2024-10-27 00:30,0,0\n2024-10-27 01:00,1,0\n2024-10-27 01:30,3,0\n\
        2024-10-27 01:00,6,0\n2024-10-27 01:30,10,0\n2024-10-27 02:00,15,0\n2024-10-27 02:30,21,0\n";
    assert_eq!(listed(readings(file).import()), AUTUMN);
}

#[test]
fn the_skipped_hour_is_neither_a_gap_nor_more_energy() {
    for (header, times) in [
        ("start,kw", "01:00 01:30 03:00 03:30"),
        ("end,kw", "01:30 03:00 03:30 04:00"),
        ("end,kw", "01:30 02:00 03:30 04:00"),
        ("end,kw", "01:30+01:00 03:00+02:00 03:30+02:00 04:00+02:00"),
        ("start,end,kw", "01:00/01:30 01:30/03:00 03:00/03:30 03:30/04:00"),
    ] {
        let read = readings(&night(header, "2024-03-31", times).join("\n"));
        let expected = ["03-31 01:00 30 0.5", "03-31 01:30 30 1", "03-31 03:00 30 1.5", "03-31 03:30 30 2"];
        assert_eq!(listed(read.import()), expected, "{times}");
        assert_eq!(read.gaps(), []);
    }
}

#[test]
fn numbered_hours_run_to_23_or_25_on_the_days_of_change() {
    let day = |date: &str, hours: u32| {
        (1..=hours).map(|hour| format!("ES01;{date};{hour};{hour}\n")).collect::<String>()
    };
    let header = "CUPS;Fecha;Hora;Consumo_kWh\n";
    let autumn = readings(&[header, &day("27/10/2024", 25), &day("28/10/2024", 24)].concat());
    assert_eq!(listed(autumn.import())[2..5], ["10-27 02:00 60 3", "10-27 02:00 60 4", "10-27 03:00 60 5"]);
    assert_eq!(listed(autumn.import())[24..26], ["10-27 23:00 60 25", "10-28 00:00 60 1"]);
    let spring = readings(&[header, &day("31/03/2024", 23), &day("01/04/2024", 24)].concat());
    assert_eq!(listed(spring.import())[1..3], ["03-31 01:00 60 2", "03-31 03:00 60 3"]);
    assert_eq!((spring.import().len(), spring.gaps()), (47, Vec::new()));
}

#[test]
fn days_stay_whole_across_a_change() {
    let file = "start,kwh\n2024-03-30T00:00+01:00,1\n2024-03-31T00:00+01:00,2\n2024-04-01T00:00+02:00,3\n2024-04-02T00:00+02:00,4\n";
    assert!(readings(file).import().iter().all(|reading| reading.minutes == 1440));
    let ending_on_it = "start,kwh\n2024-03-29T00:00+01:00,1\n2024-03-30T00:00+01:00,1\n2024-03-31T00:00+01:00,2\n2024-04-01T00:00+02:00,3\n";
    assert!(readings(ending_on_it).import().iter().all(|reading| reading.minutes == 1440));
}

#[test]
fn missing_rows_are_a_gap_and_power_is_not_spread_over_it() {
    let file = table("start,kW", "2024-01-01 00:00", 30, 20, |time, index| match index {
        5..9 => String::new(),
        _ => format!("{time},2"),
    });
    assert_eq!(totals(&readings(&file))[0], "16");
    assert_eq!(
        summary::coverage(&readings(&file)),
        "16 readings of 30 minutes, with a gap of 2 hours from Jan 1, 2024 02:30 to Jan 1, 2024 04:30."
    );
}

#[test]
fn two_downloads_in_one_file_count_once_even_in_autumn() {
    let before = table("start,kwh", "2024-10-26 22:00", 60, 5, |time, _| format!("{time},1"));
    let once = before + &table("", "2024-10-27 02:00", 60, 5, |time, _| format!("{time},1"));
    assert_eq!(totals(&readings(&once))[0], "10");
    assert_eq!(readings(&once.repeat(2)), readings(&once));
    assert!(remarks(&once.repeat(2)).contains("counted once"));
}

#[test]
fn a_running_total_that_drops_out_or_is_reset_makes_no_spike() {
    let file = |totals: [u32; 5]| {
        table("time,Import T1 kWh,Export T1 kWh", "2024-01-01 00:00", 60, 5, |time, index| {
            format!("{time},{},0", totals[index as usize])
        })
    };
    assert_eq!(totals(&readings(&file([8000, 8001, 0, 0, 8004])))[0], "4");
    let replaced = readings(&file([8000, 8001, 0, 2, 3]));
    assert_eq!((totals(&replaced)[0].as_str(), replaced.gaps().len()), ("4", 1));
}
