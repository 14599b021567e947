//! The time and memory of `parlour-cli audit --meter FILE`, with ten tariffs, from its start to its end.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use chrono::{DateTime, NaiveDateTime};

use crate::sample::Sample;

const RUNS: usize = 15;
const QUARTERS_A_DAY: i64 = 96;

/// 2015-01-01 00:00.
const START: i64 = 1_420_070_400;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A format's name, and what writes so many days of it.
type Format = (&'static str, fn(i64) -> String);

const FORMATS: [Format; 3] = [("CSV", table), ("Green Button", green_button), ("NEM12", nem12)];

pub(super) fn run() -> Outcome<()> {
    println!("\nQuarter hours on ten tariffs: wall time in ms, mean ± standard error of {RUNS} runs\n");
    println!("| Format | One year | Ten years | Ten over one | Peak MB, one | Peak MB, ten | File MB, ten |");
    println!("| --- | --: | --: | --: | --: | --: | --: |");
    let folder = tempfile::tempdir()?;
    for (name, write) in FORMATS {
        let measure = |days| -> Outcome<(Sample, f64)> {
            std::fs::write(folder.path().join("meter"), write(days))?;
            std::fs::write(folder.path().join("prices.csv"), prices(days))?;
            let runs = (0..=RUNS).map(|_| once(folder.path())).collect::<Outcome<Vec<_>>>()?;
            let peak = runs.iter().map(|&(_, peak)| peak).fold(0.0, f64::max);
            Ok((runs.into_iter().skip(1).map(|(time, _)| time).collect(), peak))
        };
        let (one, small) = measure(365)?;
        let (ten, large) = measure(3650)?;
        let time = |sample: &Sample| format!("{:.0} ± {:.0}", sample.mean(), sample.standard_error());
        let size = folder.path().join("meter").metadata()?.len() as f64 / 1e6;
        let ratio = ten.mean() / one.mean();
        println!(
            "| {name} | {} | {} | {ratio:.1} | {small:.0} | {large:.0} | {size:.0} |",
            time(&one),
            time(&ten)
        );
    }
    Ok(())
}

/// This process's own words are those of `parlour-cli audit`. Its peak is the last line of its errors.
pub(super) fn run_as_the_program() {
    parlour::run_terminal();
    eprintln!("{}", super::peak_kib().unwrap_or(0));
}

/// Milliseconds and megabytes.
fn once(folder: &Path) -> Outcome<(f64, f64)> {
    let mut command = Command::new(std::env::current_exe()?);
    command.current_dir(folder).env("PARLOUR_DATA_DIR", folder);
    command.args(["audit", "--meter", "meter", "--format", "json", "--tariff", "prices.csv"]);
    for tariff in nine_tariffs()? {
        command.arg("--tariff").arg(tariff);
    }
    let start = Instant::now();
    let output = command.output()?;
    let time = start.elapsed().as_secs_f64() * 1000.0;
    let errors = String::from_utf8(output.stderr)?;
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).map_err(|_| errors.clone())?;
    assert_eq!(answer["tariffs"].as_array().map(Vec::len), Some(10));
    Ok((time, errors.lines().last().unwrap_or_default().parse::<f64>()? * 1024.0 / 1e6))
}

/// One for each kind of term, but for a list of prices, which must be as long as the readings.
fn nine_tariffs() -> Outcome<Vec<PathBuf>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/tariffs");
    let files = folder.read_dir()?.flatten().map(|file| file.path());
    Ok(files.filter(|file| !file.ends_with("listed-prices.tariff")).collect())
}

fn clock(quarter: i64) -> NaiveDateTime {
    DateTime::from_timestamp(START + quarter * 900, 0).unwrap_or_default().naive_utc()
}

fn watt_hours(quarter: i64) -> i64 {
    40 + quarter * 7919 % 600
}

fn lines(first: &str, count: i64, line: impl Fn(i64) -> String) -> String {
    (0..count).fold(format!("{first}\n"), |mut text, index| {
        let _ = writeln!(text, "{}", line(index));
        text
    })
}

fn table(days: i64) -> String {
    lines("Consumption (kWh), Start, End", days * QUARTERS_A_DAY, |quarter| {
        let [start, end] = [quarter, quarter + 1].map(|quarter| clock(quarter).format("%FT%T+01:00"));
        format!("0.{:03}, {start}, {end}", watt_hours(quarter))
    })
}

fn prices(days: i64) -> String {
    lines("Start,Price (p/kWh)", days * QUARTERS_A_DAY / 2, |half| {
        format!("{},{}.{:02}", clock(half * 2).format("%F %R"), half * 31 % 40 - 3, half % 100)
    })
}

fn green_button(days: i64) -> String {
    let head = "<feed xmlns:espi=\"http://naesb.org/espi\">\
        <entry><content><LocalTimeParameters><tzOffset>0</tzOffset></LocalTimeParameters></content></entry>\
        <entry><content><ReadingType><uom>72</uom></ReadingType></content></entry>";
    let block = |day: i64| {
        let readings = lines("<entry><content><IntervalBlock>", QUARTERS_A_DAY, |index| {
            let quarter = day * QUARTERS_A_DAY + index;
            format!(
                "<IntervalReading><timePeriod><duration>900</duration><start>{}</start></timePeriod>\
                 <value>{}</value></IntervalReading>",
                START + quarter * 900,
                watt_hours(quarter)
            )
        });
        readings + "</IntervalBlock></content></entry>"
    };
    lines(head, days, block) + "</feed>"
}

fn nem12(days: i64) -> String {
    let day = |day: i64| {
        let first = day * QUARTERS_A_DAY;
        let values = (first..first + QUARTERS_A_DAY).map(|quarter| format!("0.{:03}", watt_hours(quarter)));
        format!("300,{},{},A", clock(first).format("%Y%m%d"), values.collect::<Vec<_>>().join(","))
    };
    lines("100,NEM12\n200,0000000000,E1,1,E1,N1,1,kWh,15,", days, day) + "900\n"
}
