use proptest::prelude::*;

use super::*;

fn read(text: &str) -> Sheet {
    Sheet::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn refusal(text: &str) -> String {
    Sheet::read(text.as_bytes()).unwrap_err().to_string()
}

fn powers(text: &str) -> Vec<String> {
    read(text).appliances.iter().map(|appliance| appliance.power.to_string()).collect()
}

#[test]
fn every_way_of_saving_the_same_home_reads_alike() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/appliances");
    let read = |path: &std::path::Path| Sheet::read(&std::fs::read(path).unwrap());
    let clean = read(&folder.join("clean.csv")).unwrap();
    assert_eq!((clean.appliances.len(), clean.warnings.len()), (6, 0));
    let files: Vec<_> = std::fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 10);
    for file in files {
        assert_eq!(read(&file).as_ref(), Ok(&clean), "{}", file.display());
    }
}

#[test]
fn headers_match_in_any_case_order_or_usual_spelling() {
    let clean = read("appliance,kw,hours_per_day\nKiln,1.5,3\n");
    assert_eq!(read("Hours/day,Power (W),Name\n3,1500,Kiln\n"), clean);
    assert_eq!(read("NAME,Power,Hours a day\nKiln,1500 W,3:00\n"), clean);
    assert_eq!(read("name,watts,kW,hours\nKiln,1500,1.5,3\n"), clean);
}

#[test]
fn a_power_without_a_unit_or_given_twice_differently_is_refused() {
    assert!(refusal("name,power,hours\nLamp,9,3\n").contains("could be watts or kilowatts"));
    assert!(refusal("name,watts,kw,hours\nLamp,9,9,3\n").contains("9 W, but another column says 9 kW"));
    assert!(refusal("name,hours\nLamp,3\n").contains("no column for power"));
}

#[test]
fn one_comma_500_is_settled_by_the_rest_of_its_file_or_by_range() {
    assert_eq!(powers("name,watts,hours\nA,\"1,500\",0.5\n"), ["1.5"]);
    assert_eq!(powers("name;watts;hours\nA;1,500;0,5\n"), ["0.0015"]);
    assert_eq!(powers("name;watts;hours\nA;1.500;0,5\n"), ["1.5"]);
    let by_range = read("name;kw;hours\nA;1,500;2\n");
    assert!(by_range.warnings[0].cause.contains("read as 1.5"));
    for unsettled in ["A;1,500;2", "A;1.500;2", "A;1,500;0,5\nB;9;0.5"] {
        let message = refusal(&format!("name;watts;hours\n{unsettled}\n"));
        assert!(message.starts_with("Line 2, column watts: 1") && message.contains("ambiguous"), "{message}");
    }
}

#[test]
fn every_bad_cell_is_reported_with_its_line_and_column() {
    let message = refusal("My home\nappliance,kw,hours_per_day,start\nA,1500,25,\n\nB,1,1,\n,NaN,1,noon\n");
    let places: Vec<_> = message.lines().map(|line| line.split_once(':').unwrap().0).collect();
    let expected =
        ["3, column kw", "3, column hours_per_day", "6, column appliance", "6, column kw", "6, column start"];
    assert_eq!(places, expected.map(|place| format!("Line {place}")));
}

#[test]
fn a_row_of_units_or_a_heading_is_refused_once_and_by_name() {
    let message = refusal("name,kw,hours\n,kW,h\nKitchen,,\nKettle,2,1\n");
    let [units, heading] = message.lines().collect::<Vec<_>>()[..] else { panic!("{message}") };
    assert!(units.starts_with("Line 2") && units.contains("units"));
    assert!(heading.starts_with("Line 3") && heading.contains("heading"));
}

#[test]
fn nothing_is_left_out_or_doubted_in_silence() {
    let sheet = read("name,kw,hours,quantty\nLED bulb,9,3,2\nKiln,3,1,1\nTotal,12,4,3\n");
    assert_eq!(sheet.appliances.len(), 2);
    let places: Vec<_> =
        sheet.warnings.iter().map(|warning| (warning.line, warning.column.as_str())).collect();
    assert_eq!(places, [(1, "quantty"), (2, "kw"), (4, "name")]);
    assert_eq!(powers("name,kw,hours\nA,1,1\nB,1,1\nTotal,3,1\n").len(), 3);
}

#[test]
fn a_name_like_a_formula_is_exported_as_text_and_comes_back() {
    let rows = ["=1+1", "-5", "@home", "'=quoted"]
        .map(|name| Appliance { name: name.parse().unwrap(), ..appliance("1", "1") });
    let text = home("0.1", rows.to_vec()).to_table().into_text();
    assert!(text.lines().all(|line| !line.trim_start_matches('"').starts_with(['=', '@'])), "{text}");
    assert_eq!(read(&text).appliances, rows);
}

#[test]
fn the_fullest_export_can_be_imported() {
    let row = Appliance { estimated: Estimated::Nothing, ..super::save::longest_row() };
    let audit = home("100000", vec![row; Audit::LIMIT]);
    assert!(Sheet::read(&audit.to_csv()).unwrap().appliances == audit.appliances());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_export_imports_to_the_same_appliances(
        rows in prop::collection::vec(("[!-~é;]([ -~]{0,8}[!-~])?", 1..50_000_u32, 0..86_400_u32, 0..1440_u16), 1..5),
    ) {
        let rows: Vec<_> = rows.into_iter().map(|(name, watts, seconds, start)| Appliance {
            name: name.parse().unwrap(),
            start: (start % 2 == 0).then_some(TimeOfDay::after_midnight(start)),
            standby: Standby::new(Decimal::new(watts.into(), 3)).unwrap(),
            ..appliance(&format!("{watts} W"), &format!("{seconds} s"))
        }).collect();
        let file = home("0.1", rows.clone()).to_csv();
        prop_assert_eq!(Sheet::read(&file).unwrap().appliances, rows);
    }
}
