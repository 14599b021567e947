use proptest::prelude::*;

use super::*;

fn read(text: &str) -> Sheet {
    Sheet::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn refusal(text: &str) -> String {
    Sheet::read(text.as_bytes()).unwrap_err().to_string()
}

fn kwh(sheet: &Sheet) -> String {
    rounded(sheet.appliances.iter().map(Appliance::energy).sum::<Energy>().kwh_per_year(), 6)
        .normalize()
        .to_string()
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
fn a_row_of_units_is_refused_once_and_by_name() {
    let message = refusal("name,kw,hours\n,kW,h\nKettle,2,1\n");
    assert!(
        message.starts_with("Line 2") && message.contains("units") && !message.contains('\n'),
        "{message}"
    );
}

#[test]
fn a_column_that_changes_the_answer_counts() {
    for (columns, cells, year) in [
        ("watts,hours_per_day,duty_cycle", "200,24,0.25", "438"),
        ("watts,hours_per_day,Duty (%)", "200,24,25", "438"),
        ("kw,hours,days_per_week", "1,7,3", "1095"),
        ("kw,hours,Days/month", "1,2,10", "240"),
        ("kw,minutes", "3,20", "365"),
        ("kw,Hours per week", "1,7", "365"),
        ("kw,mins_per_use,uses_per_week", "3,3,28", "219"),
        ("kw,hours,months", "1,2,Nov-Mar", "302"),
        ("kWh/year", "250", "250"),
        ("kWh per cycle,Cycles per week", "0.7,4", "146"),
        ("watts,hours", "250 kWh/year,", "250"),
        ("power,hours", "0.7 kWh,4 times a week", "146"),
        ("watts,hours,kWh/day", "100,5,0.5", "182.5"),
    ] {
        let sheet = read(&format!("appliance,{columns}\nThing,{cells}\n"));
        assert_eq!((kwh(&sheet).as_str(), sheet.warnings), (year, Vec::new()), "{columns}");
    }
}

#[test]
fn numbers_that_could_mean_two_things_are_refused() {
    for (file, cause) in [
        ("name,kw,hours,factor\nA,1,1,0.4\n", "factor"),
        ("name,kw,hours,minutes\nA,1,1,30\n", "another column says 1 h"),
        ("name,kw,hours,times per day\nA,1,2,3\n", "of a day or of one use"),
        ("name,kw,hours,months\nA,1,2,6\n", "a month or a number of months"),
        ("name,kw,hours\nA,1,\n", "how long it runs"),
    ] {
        assert!(refusal(file).contains(cause), "{}", refusal(file));
    }
}

#[test]
fn nothing_is_guessed_in_silence() {
    for (file, doubt) in [
        ("Appliance,Watts,Hours,Days\nTV,100,4,7\n", "days_per_week"),
        ("Appliance,Watts,Hours,Days\nTV,100,4,30\n", "days_per_month"),
        ("Appliance,Watts,Hours\nKettle,3,0.2\n", "3 kW"),
        ("Appliance,kW,Hours\nLED bulb,9,3\n", "9 W"),
        ("Appliance,Watts,Hours\nFridge,150,24\n", "duty cycle"),
        ("Appliance,kWh/cycle\nWasher,0.9\n", "once a day"),
        ("Appliance,kWh/year,Qty\nLamp,10,6\n", "each of the 6"),
        ("Appliance,Watts,Hours,kWh/month\nPump,100,10,8\n", "365 kWh a year"),
        ("Appliance,Watts,Hours,Kind\nPump,100,10,Outdoors\n", "no kind"),
    ] {
        let warnings = read(file).warnings;
        assert!(matches!(&warnings[..], [warning] if warning.cause.contains(doubt)), "{warnings:?}");
    }
    assert_eq!(read("Appliance,Watts,Hours,Days a year\nTV,100,4,7\n").warnings, []);
}

#[test]
fn headers_are_read_by_their_words_and_in_other_languages() {
    let clean = read("appliance,kw,hours_per_day\nKiln,1.5,3\n");
    for header in [
        "name,default_watts,typical_hours_per_day",
        "Device,Power Rating (Watts),Daily Usage (Hours)",
        "Gerät,Leistung [W],Std./Tag",
        "Electrodoméstico,Potencia (W),Horas al día",
        "Nombre,Vatios,Horas/día",
    ] {
        assert_eq!(read(&format!("{header}\nKiln,1500,3\n")), clean, "{header}");
    }
}

#[test]
fn rows_that_are_not_appliances_are_left_out_with_a_note() {
    let sheet = read(
        "name,watts,hours\nKitchen,,\nOven,200,3\nTotal Gym,100,5\nSubtotal,300,8\nname,watts,hours\nFan,50,2\n\
         Total:,350,10\nMonthly,10500,300\nAt 15 cents,,45\n",
    );
    let names: Vec<_> = sheet.appliances.iter().map(|appliance| appliance.name.as_str()).collect();
    assert_eq!(names, ["Oven", "Total Gym", "Fan"]);
    assert_eq!(sheet.warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [2, 5, 6, 8, 9, 10]);
    assert_eq!(powers("name,kw,hours\nTotal,3,1\n"), ["3"]);
    assert_eq!(powers("name,kw,hours\nTotal,3,2\nA,1,1\nB,2,1\n"), ["1", "2"]);
}

#[test]
fn a_total_does_not_turn_fractions_into_percentages() {
    let rows = "name,watts,hours,duty\nKiln,1000,10,0.5\nLoom,1000,10,1\n";
    for total in ["", "Total,2000,20,1.5", ",2000,,1.5"] {
        assert_eq!(read(&format!("{rows}{total}")).appliances, read(rows).appliances, "{total}");
    }
    assert!(refusal(&format!("{rows}Lathe,1000,1,25")).contains("0.5 could be a fraction"));
}

#[test]
fn a_sum_takes_no_appliance_with_it() {
    assert_eq!(kwh(&read("name,kWh/year\nA,100\nTotal,100\nB,50\n")), "150");
    assert_eq!(kwh(&read("name,kw,hours,kWh/year\nA,1,1,\nSubtotal,1,1,\nB,,,35\n")), "400");
    assert!(refusal("name,kw,hours\nA,1,1\nSubtotal,1,1\nB,1,\n").starts_with("Line 4"));
    let rows = ["A", "Total"].map(|name| Appliance { name: name.parse().unwrap(), ..appliance("1", "1") });
    assert_eq!(Sheet::read(&home("0.1", rows.to_vec()).to_csv()).unwrap().appliances, rows);
}

/// A home with a figure of every form.
fn varied_home() -> Audit {
    let file = "name,power,hours per use,days,duty,months,kind,can wait\n\
        Bulb,9 W,1.125,,,,,\n\
        Icebox,250 kWh a year,,,,,fridge,\n\
        Washer,1.234 kWh,,3 times a week,,,,no\n\
        Kettle,3 kW,0:04,5 times a day,,,,\n\
        Heater,2 kW,10 h a week,4 days a week,12.125%,\"Nov-Mar, Jul\",other,yes\n";
    let mut audit = home("0.2", read(file).appliances);
    audit.add(vec![Typical::named("Dishwasher").unwrap().appliance()]).unwrap();
    audit
}

#[test]
fn an_export_is_the_same_home_and_has_no_number_that_reads_as_thousands() {
    let audit = varied_home();
    let text = audit.to_table().into_text();
    assert!(
        text.starts_with("appliance,kw,hours_per_day,quantity,days_per_year,standby_w,start,kwh_per_year,")
    );
    assert!(text.contains("Bulb,0.0090,1.1250,"), "{text}");
    // A German spreadsheet keeps such cells as text, and saves them between semicolons.
    for file in [text.clone(), text.replace(',', ";").replace("; Jul", ", Jul")] {
        assert_eq!(read(&file).appliances, audit.appliances());
    }
}

#[test]
fn an_export_updates_its_home_and_any_other_file_adds_to_it() {
    let audit = varied_home();
    let text = audit.to_table().into_text();
    assert_eq!(read(&text).updating(audit.appliances()).unwrap().appliances, audit.appliances());

    let edited = read(&format!("{}Kiln,3,1\n", text.replace("0.0090", "0.005")));
    let updated = edited.updating(audit.appliances()).unwrap();
    assert_eq!((updated.unchanged, updated.changed, updated.added), (5, 1, 1));
    assert_eq!(updated.appliances, edited.appliances);
    assert!(read("name,kw,hours\nBulb,0.06,1\n").updating(audit.appliances()).is_none());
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
    #![proptest_config(seeded(500))]

    #[test]
    fn any_table_is_refused_or_is_a_home_that_survives_its_export(
        columns in prop::sample::subsequence(Sheet::columns()[3..].to_vec(), 0..4),
        cells in prop::collection::vec(r"[1-9]|[1-9]|0\.[0-9]{1,20}|[0-9]{1,5}||||Nov-Mar|[1-9] kWh|twice a day|1e-20", 5),
    ) {
        let names: Vec<_> = columns.iter().map(|column| column.name()).collect();
        let file = format!("name,kw,hours,{}\nA,{}\n", names.join(","), cells[..2 + names.len()].join(","));
        if let Ok(sheet) = Sheet::read(file.as_bytes()) {
            let audit = home("0.1", sheet.appliances);
            let again = home("0.1", Sheet::read(&audit.to_csv()).unwrap().appliances);
            prop_assert_eq!(again.to_csv(), audit.to_csv());
        }
    }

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
