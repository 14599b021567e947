//! The commands of audit.

use std::fs;

use super::Walk;
use crate::audit::Sheet;
use crate::audit::field::Field;

const TARIFFS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tariffs");

#[test]
fn the_questions_and_the_commands() {
    let mut data = Vec::from(Field::ALL.map(Field::word));
    data.extend(["save", "export"]);
    let mut walk = Walk::new(&data);
    let script = "help\nremove 1\nundo\nredo\nx\n33\nyes\nlist\nlist zz9\n999\n2\n\n\n24\n\n\n\
        A1\n1500\nyes\n25\n1:75\n3\nA2\n0,9 kWh\n3\nA3\ncancel\nA4\n250 kWh\nyes\n\
        set 9\nset 3 x\nset 3 days 3 days a week\nset 3 months Nov-Mar\nset 3 months 6\nset 3 duty 12,5\n\
        set 3 standby 1.500\nset 3 start 25\nset 3 start 18\nset 3 quantity 2,5\nset 3 kind 1\nset 3 wait 2\n\
        set 3 wait yes\nset 3 minutes 20\nreplace 3 1 for 50\nreplace 3 2 for 50\nreplace 3 1,5\nshift 3\n\
        price 0,3\nbill 900\nbill 1\nshow\nsave\nexport\nsave a.parlour\nexport a.csv\nremove 3\nundo\nredo\n\
        import a.csv\nload a.parlour\nundo\nA5\n";
    let said = walk.run("audit", script);
    assert!(said.contains("Refrigerator (old, large) costs $") && said.contains("Undid reading"), "{said}");
    let said = walk
        .run("audit --price 0,3 --window 23:00-07:00=0,1", "A1\n1\n1\nshift 1\nset 1 start 23\nshift 1\n");
    assert!(said.contains("Starting A1 at 23:00 saves $"), "{said}");
}

#[test]
fn tables_and_flags() {
    let mut data: Vec<&str> = Sheet::columns().iter().map(|column| column.name()).collect();
    data.extend([
        "ignore",
        "kWh=",
        "time",
        "date",
        "end",
        "minutes",
        "kwh",
        "wh",
        "import",
        "export",
        "net",
        "unit",
        "direction",
    ]);
    let mut walk = Walk::new(&data);
    for (name, table) in [
        ("good.csv", "appliance,kw,hours_per_day,kind,standby_w\nA1,1.5,3,dryer,2\nA2,,,,\n"),
        ("bad.csv", "appliance,kw,hours_per_day\nA1,1500,25\nA2,?,-1\n,1,1\n"),
        ("numbers.csv", "appliance,kw,hours_per_day,Q1\nA1,1,1,7\n"),
        ("headless.csv", "A1,B1\nC1,D1\n"),
        ("empty.csv", ""),
    ] {
        fs::write(walk.path(name), table).unwrap();
        walk.run(&format!("audit {name}"), "");
    }
    let said = walk.run(
        "audit good.csv --price 33 --tier 100=0,1 --standing-per-day 53,8 --tax 5,5 --co2 400 --bill 300",
        "",
    );
    assert!(said.contains("5,5% tax") && said.contains("What to do first"), "{said}");
    for flags in ["--tier 1=1 --window 1-2=1", "--window 1-3=1 --window 2-4=2", "--column x1=y1"] {
        walk.run(&format!("audit good.csv {flags}"), "");
    }
}

#[test]
fn a_doubtful_or_wrong_figure_in_a_flag_is_told() {
    let mut walk = Walk::new(&[]);
    assert!(walk.run("audit --bill 1.500", "").contains("1.500 is read as 1500. If you mean 1,5"));
    for flags in ["--tier 100", "--window 5=1", "--window 5-5=1", "--currency 5", "--report 5"] {
        walk.run(&format!("audit {flags}"), "");
    }
}

#[test]
fn meter_files_and_tariffs() {
    let offers: Vec<_> = fs::read_dir(TARIFFS).unwrap().map(|entry| entry.unwrap().path()).collect();
    let texts: Vec<String> = offers.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let names = texts.iter().filter_map(|text| text.split("Some(\"").nth(1)?.split('"').next());
    let mut walk = Walk::new(&Vec::from_iter(names.chain(["Red", "start", "kwh"])));
    let hour = |hour: u32| format!("2025-01-{:02} {:02}:00,0.{}\n", hour / 24 + 1, hour % 24, hour % 7 + 2);
    let rows: String = (0..24 * 9).filter(|hour| !(30..33).contains(hour)).map(hour).collect();
    fs::write(walk.path("a.csv"), format!("start,kwh\n{rows}")).unwrap();
    fs::write(walk.path("b.csv"), format!("start,Q1\n{rows}")).unwrap();
    fs::write(walk.path("home.csv"), "appliance,kw,hours_per_day,kind\nA1,1,1,dishwasher\n").unwrap();
    let mut arguments = vec!["audit", "home.csv", "--price", "0,3", "--meter", "a.csv", "--meter", "a.csv"];
    arguments.extend(offers.iter().flat_map(|path| ["--tariff", path.to_str().unwrap()]));
    let said = walk.run_with(&arguments, "");
    assert!(said.contains("is the cheapest") && said.contains("Jan 2025"), "{said}");
    for flags in [
        "--meter b.csv",
        "--meter home.csv",
        "a.csv",
        "home.csv --tariff home.csv",
        "--meter a.csv --column time=Q2",
    ] {
        walk.run(&format!("audit {flags}"), "");
    }
}
