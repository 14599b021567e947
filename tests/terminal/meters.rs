//! Meter files.

use serde_json::{Value, json};

use crate::support::{Home, Run};

fn run(files: &[&str], flags: &[&str]) -> Run {
    let home = Home::new();
    let names: Vec<String> = (1..=files.len()).map(|number| format!("{number}.csv")).collect();
    let mut args = vec!["audit", "--price", "0.2", "--format", "json"];
    for (name, text) in names.iter().zip(files) {
        std::fs::write(home.path(name), text).unwrap();
        args.extend(["--meter", name]);
    }
    home.run(&[&args, flags].concat(), "")
}

#[track_caller]
fn meter(run: &Run) -> Value {
    assert_eq!(run.status, Some(0), "{run:?}");
    serde_json::from_str::<Value>(&run.out).unwrap()["meter"].take()
}

#[test]
fn files_merge_and_each_says_how_it_was_read() {
    let first = "start,import_kwh,export_kwh\n2024-01-01T00:00,1.5,0\n2024-01-01T01:00,2,0.25\n";
    let second = "End;Power (W)\n01.01.2024 02:00;2000\n01.01.2024 03:00;500\n01.01.2024 04:00;\n01.01.2024 05:00;1000\n";
    let run = run(&[first, second, first], &[]);
    let expected = json!({
        "import_kwh": 5, "export_kwh": 0.25, "intervals": 4, "export_intervals": 2,
        "from": "2024-01-01T00:00", "to": "2024-01-01T05:00",
        "gaps": [{"from": "2024-01-01T03:00", "to": "2024-01-01T04:00"}],
    });
    assert_eq!(meter(&run), expected);
    assert!(
        run.err.contains("2.csv: Read as a table: import in Power (W), mean power in W, times mark the end."),
        "{run:?}"
    );
    assert!(run.err.contains("3.csv: The audit has all of these readings already."), "{run:?}");
}

#[test]
fn each_doubt_names_the_flag_that_settles_it() {
    for (file, flags, kwh) in [
        ("start,usage\n2024-01-01 00:00,2\n2024-01-01 00:30,4\n", &["--meter-unit", "kW"][..], 3),
        ("time,kwh\n2024-01-01 09:00,2\n2024-01-01 09:30,4\n", &["--meter-times", "end"], 6),
        ("start,kwh\n03/04/2024 09:00,2\n03/04/2024 09:30,4\n", &["--day-first"], 6),
        ("from;to;kwh\n2024-01-01;2024-01-31;1,200\n", &["--meter-decimal", "point"], 1200),
        (
            "date,kwh\n2024-01-01,5000\n2024-02-01,5300\n2024-03-01,5550\n",
            &["--meter-values", "running"],
            550,
        ),
        ("start,Eins,Zwei\n2024-01-01 00:00,2,5\n2024-01-01 00:30,4,6\n", &["--column", "kwh=Zwei"], 11),
        ("id,start,kwh\nA,2024-01-01,2\nB,2024-01-01,3\nA,2024-01-02,4\n", &["--meter-rows", "id=A"], 6),
    ] {
        let refused = run(&[file], &[]);
        assert!(
            refused.status == Some(1) && refused.out.is_empty() && refused.err.contains(flags[0]),
            "{refused:?}"
        );
        assert_eq!(meter(&run(&[file], flags))["import_kwh"], kwh, "{flags:?}");
    }
}

#[test]
fn columns_are_named_in_any_language_and_must_exist() {
    let file = "Czas;Pobór;Oddanie\n2024-01-01 00:00;2;0\n2024-01-01 00:30;4;1\n";
    let named =
        |export| run(&[file], &["--column", "time=Czas", "--column", "kwh=pobór", "--column", export]);
    let read = meter(&named("export=Oddanie"));
    assert_eq!((&read["import_kwh"], &read["export_kwh"]), (&json!(6), &json!(1)));
    let mistyped = named("export=Odanie");
    assert!(mistyped.status == Some(1) && mistyped.err.contains("\"Odanie\""), "{mistyped:?}");
}

#[test]
fn what_a_file_says_cannot_steer_the_terminal() {
    let refused = run(&["start,kwh\n2024-01-01 00:00,1\n2024-01-01 01:00,\x1b[2J\n"], &[]);
    assert!(
        refused.status == Some(1) && refused.err.contains("Line 3") && !refused.err.contains('\x1b'),
        "{refused:?}"
    );
}

#[cfg(unix)]
#[test]
fn times_in_utc_are_moved_to_the_computers_clock() {
    let home = Home::new();
    std::fs::write(
        home.path("utc.csv"),
        "start,kwh\n2024-10-26T23:00:00Z,1\n2024-10-27T00:00:00Z,2\n2024-10-27T01:00:00Z,3\n",
    )
    .unwrap();
    let mut command = home.command(&["audit", "--meter", "utc.csv", "--format", "json"]);
    let out = command.env("TZ", "CET-1CEST,M3.5.0,M10.5.0/3").output().unwrap().stdout;
    let read = &serde_json::from_slice::<Value>(&out).unwrap()["meter"];
    assert_eq!([&read["from"], &read["to"]], ["2024-10-27T01:00", "2024-10-27T03:00"]);
    assert_eq!(read["import_kwh"], 6);
}
