//! How the audit's time and memory grow with its rows.

mod readings;

use std::fmt::Write;
use std::hint::black_box;
use std::process::Command;

use cpu_time::ThreadTime;
use parlour::audit::{Audit, Rates, Sheet, Span, Tariff, TimeOfDay, Typical, Window, WindowDays};

use crate::sample::Sample;

const SIZES: [usize; 3] = [100, 1_000, 10_000];
const RUNS: usize = 30;

pub(crate) fn run(words: &[String]) {
    if let [word, rows] = words
        && word == "memory"
    {
        return print_memory(rows.parse().unwrap_or(0));
    }
    if words.first().is_some_and(|word| word == "--meter") {
        return readings::run_as_the_program();
    }
    let files = SIZES.map(csv);
    let audits = files.each_ref().map(|file| import(file));
    let saves = audits.each_ref().map(Audit::to_save);

    println!("Audit: thread CPU time in ms, mean ± standard error of {RUNS} runs\n");
    println!(
        "| Step | 100 rows | 1,000 rows | 10,000 rows | Last over middle |\n| --- | --- | --- | --- | --- |"
    );
    time("Import CSV", |size| import(&files[size]));
    time("Bill, ranking and tips", |size| audits[size].bill().tips(audits[size].appliances()));
    time("Export CSV", |size| audits[size].to_csv());
    time("Save", |size| audits[size].to_save());
    time("Open", |size| Audit::from_save(&saves[size]));

    if let [Some(small), Some(middle), Some(large)] = SIZES.map(memory_kib) {
        println!("| Peak memory, KiB | {small} | {middle} | {large} | {:.1} |", large / middle);
    }
    if let Err(error) = readings::run() {
        eprintln!("{error}");
    }
}

/// The catalogue over and over, with every optional column in use.
fn csv(rows: usize) -> String {
    let mut text = "appliance,kw,hours_per_day,quantity,days_per_year,standby_w,start\n".to_owned();
    for (row, kind) in Typical::all().iter().cycle().take(rows).enumerate() {
        let (quantity, days, start) =
            (1 + row % 3, 100 + row % 266, TimeOfDay::after_midnight((row * 37 % 1440) as u16));
        let _ = writeln!(
            text,
            "\"{} {row}\",{},{},{quantity},{days},0.5,{start}",
            kind.name, kind.power, kind.hours
        );
    }
    text
}

/// The appliances in `csv`, on a tariff with two windows.
#[expect(clippy::unwrap_used, reason = "a benchmark of bad input would measure nothing")]
fn import(csv: &str) -> Audit {
    let window = |span: &str, days, price: &str| Window {
        span: span.parse::<Span>().unwrap(),
        days,
        price: price.parse().unwrap(),
    };
    let windows = vec![
        window("23:00-07:00", WindowDays::Every, "0.09"),
        window("16:00-19:00", WindowDays::Weekdays, "0.41"),
    ];
    let mut tariff = Tariff::default();
    tariff.rates = Rates::new(Vec::new(), windows).unwrap();
    let mut audit = Audit::new(Default::default(), tariff);
    audit.add(Sheet::read(csv.as_bytes()).unwrap().appliances).unwrap();
    audit
}

fn time<T>(step: &str, work: impl Fn(usize) -> T) {
    let samples = [0, 1, 2].map(|size| {
        let once = |_| {
            let start = ThreadTime::now();
            black_box(work(size));
            start.elapsed().as_secs_f64() * 1000.0
        };
        (0..=RUNS).map(once).collect::<Vec<_>>().into_iter().skip(1).collect::<Sample>()
    });
    let cells =
        samples.each_ref().map(|sample| format!("{:.2} ± {:.2}", sample.mean(), sample.standard_error()));
    println!("| {step} | {} | {:.1} |", cells.join(" | "), samples[2].mean() / samples[1].mean());
}

/// A peak never falls, so each size is measured in a process of its own.
fn memory_kib(rows: usize) -> Option<f64> {
    let output = Command::new(std::env::current_exe().ok()?)
        .args(["audit", "memory", &rows.to_string()])
        .output()
        .ok()?;
    String::from_utf8_lossy(&output.stdout).trim().parse().ok()
}

/// This process's peak of resident memory. Only Linux reports it.
fn peak_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok())
}

/// Prints how far every step in turn raises that peak.
fn print_memory(rows: usize) {
    let every_step = |rows| {
        let audit = import(&csv(rows));
        black_box((
            audit.bill().tips(audit.appliances()),
            audit.to_csv(),
            Audit::from_save(&audit.to_save()).is_ok(),
        ));
    };
    // One row first, so that the code and the catalogue are in memory already.
    every_step(1);
    let before = peak_kib();
    every_step(rows);
    if let Some((before, after)) = before.zip(peak_kib()) {
        println!("{}", after - before);
    }
}
