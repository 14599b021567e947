//! Green Button, NEM12 and zips.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::*;

const PACIFIC: &str = "<entry><content><e:LocalTimeParameters><e:dstEndRule>B40E2000</e:dstEndRule><e:dstOffset>3600</e:dstOffset>\
    <e:dstStartRule>360E2000</e:dstStartRule><e:tzOffset>-28800</e:tzOffset></e:LocalTimeParameters></content></entry>";

/// The entries of one channel of the meter `point`, with its block before what describes it.
fn channel(point: &str, kind: &str, utc: &str, seconds: i64, values: &[i64]) -> String {
    let first = at(utc).clock().and_utc().timestamp();
    let reading = |(index, value)| {
        let start = first + index * seconds;
        format!(
            "<e:IntervalReading><e:powerOfTenMultiplier>3</e:powerOfTenMultiplier><e:timePeriod><e:duration>{seconds}</e:duration>\
             <e:start>{start}</e:start></e:timePeriod><e:value>{value}</e:value></e:IntervalReading>\n"
        )
    };
    let readings: String = (0_i64..).zip(values).map(reading).collect();
    let fields = kind.split(' ').filter_map(|field| field.split_once('='));
    let fields: String = fields.map(|(name, value)| format!("<e:{name}>{value}</e:{name}>")).collect();
    let own = format!("/{point}/MeterReading/{kind}{seconds}");
    format!(
        "<entry><link rel='up' href='{own}/IntervalBlock'/><content><e:IntervalBlock>{readings}</e:IntervalBlock></content></entry>\
         <entry><link rel='self' href='/Type/{kind}'/><content><e:ReadingType>{fields}</e:ReadingType></content></entry>\
         <entry><link rel='self' href='{own}'/><link rel='related' href='{own}/IntervalBlock'/><link rel='related' href='/Type/{kind}'/>\
         <content><e:MeterReading/></content></entry>"
    )
}

fn feed(channels: &[String]) -> String {
    let point = |name, kind| {
        format!(
            "<entry><link rel='self' href='/{name}'/><content><e:UsagePoint><e:ServiceCategory><e:kind>{kind}</e:kind></e:ServiceCategory></e:UsagePoint></content></entry>"
        )
    };
    format!(
        "<?xml version='1.0'?>\n<feed xmlns:e='http://naesb.org/espi'>{}{}{PACIFIC}{}</feed>",
        point("power", 0),
        point("gas", 1),
        channels.concat()
    )
}

fn hours(kind: &str, values: &[i64]) -> String {
    channel("power", kind, "2024-01-01 08:00", 3600, values)
}

#[test]
fn green_button_keeps_its_channels_apart() {
    let file = feed(&[
        hours("uom=72 flowDirection=1 powerOfTenMultiplier=-3", &[1_500_000, 250_000]),
        hours("uom=72 flowDirection=4", &[1500, -750]),
        hours("uom=72 flowDirection=19", &[0, -1000]),
        hours("uom=38 flowDirection=1", &[9000]),
        channel("gas", "uom=72", "2024-01-01 08:00", 3600, &[7000]),
    ]);
    assert_eq!(listed(readings(&file).import()), ["01-01 00:00 60 1.5", "01-01 01:00 60 0.25"]);
    assert_eq!(totals(&readings(&file))[1], "1");
    assert_eq!(totals(&readings(&feed(&[hours("uom=72 flowDirection=4", &[1500, -750])]))), ["1.5", "0.75"]);
}

#[test]
fn green_button_counts_a_day_once_that_it_also_has_by_the_hour() {
    let file = feed(&[
        channel("power", "uom=72", "2024-01-01 08:00", 86_400, &[24_000, 30_000]),
        hours("uom=72", &[1000; 24]),
    ]);
    assert_eq!((totals(&readings(&file))[0].as_str(), readings(&file).import().len()), ("54", 25));
}

#[test]
fn green_button_follows_its_own_rules_for_summer_time() {
    let night =
        |utc| listed(readings(&feed(&[channel("power", "uom=72", utc, 3600, &[1000, 2000, 3000])])).import());
    assert_eq!(night("2024-03-10 08:00"), ["03-10 00:00 60 1", "03-10 01:00 60 2", "03-10 03:00 60 3"]);
    assert_eq!(night("2024-11-03 08:00"), ["11-03 01:00 60 1", "11-03 01:00 60 2", "11-03 02:00 60 3"]);
}

#[test]
fn xml_that_is_cut_short_or_of_gas_or_of_nothing_is_refused() {
    let file = feed(&[hours("uom=72", &[1, 2, 3])]);
    assert_eq!(
        refusal(&file[..file.len() - 7]).to_string(),
        "Line 5: The XML is damaged or cut short here. Download the file again."
    );
    assert!(
        refusal(&file.replace(">3</e:value", ">x</e:value"))
            .to_string()
            .starts_with("Line 4: \"x\" is not a number")
    );
    assert!(refusal(&feed(&[hours("uom=169", &[1])])).to_string().contains("only of gas"));
    assert_eq!(refusal("<html><body>Log in</body></html>").way_out, WayOut::AnotherFile);
}

fn nem12_day(suffix: &str, unit: &str, value: &str, quality: &str) -> String {
    format!(
        "200,NMI1,E1B1,{suffix},{suffix},N1,S1,{unit},30,\n300,20240301,{}{quality},,,20240302010101,\n",
        format!("{value},").repeat(48)
    )
}

#[test]
fn nem12_adds_a_controlled_load_and_leaves_out_reactive_energy() {
    let streams = [("E1", "KWH", ".02"), ("E2", "Wh", "500"), ("B1", "kWh", "1"), ("Q1", "kVArh", "9")];
    let body = streams.map(|(suffix, unit, value)| nem12_day(suffix, unit, value, "A")).concat() + "900\n";
    let german = body.replace(',', ";").replace(".02", "0,02");
    for file in [format!("100,NEM12,202403020101,A,B\n{body}"), body, german] {
        assert_eq!(totals(&readings(&file)), ["24.96", "48"]);
        assert_eq!(listed(readings(&file).import())[47], "03-01 23:30 30 0.52");
    }
}

#[test]
fn nem12_takes_a_correction_and_does_not_take_no_data_for_zero() {
    assert_eq!(
        totals(&readings(&(nem12_day("E1", "kWh", "1", "E") + &nem12_day("E1", "kWh", "2", "A"))))[0],
        "96"
    );
    let partly =
        readings(&(nem12_day("E1", "kWh", "0", "V") + "400,1,10,A,,\n400,11,12,N,,\n400,13,48,A,,\n"));
    assert_eq!((partly.import().len(), partly.gaps()[0].start), (46, at("2024-03-01 05:00")));
    let mangled =
        nem12_day("E1", "kWh", "1", "A") + &nem12_day("B1", "kWh", "1", "A").replace("300,", "3E+02,");
    assert!(refusal(&mangled).to_string().starts_with("Line 4: A day of a NEM12 file starts with 300"));
    for wrong in ["1,", "1,1,1,"] {
        let file = nem12_day("E1", "kWh", "1", "A").replace("1,1,A", &format!("{wrong}A"));
        assert!(
            refusal(&file)
                .to_string()
                .starts_with("Line 2: This day of the NEM12 file should have a date, 48 values")
        );
    }
}

fn zipped<'a>(files: impl IntoIterator<Item = (String, &'a str)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_gives_all_its_electricity_and_names_what_it_leaves_out() {
    let power = feed(&[hours("uom=72", &[1000, 2000])]);
    let gas = feed(&[hours("uom=169", &[1])]);
    let table = "start,kwh\n2024-01-01 01:00,2\n2024-01-01 02:00,4\n";
    let files = [
        ("a/power.XML", &*power),
        ("gas.xml", &gas),
        ("more.csv", table),
        ("page.html", "<p>"),
        ("__MACOSX/._more.csv", "\0"),
    ];
    let bytes = zipped(files.map(|(name, text)| (name.to_owned(), text)));
    let Attempt { readings, remarks, .. } = read(&bytes, &Settings::default());
    assert!(recognises(&bytes));
    assert_eq!(totals(&readings.unwrap())[0], "7");
    assert_eq!(remarks, ["gas.xml has no readings of electricity, and is left out."]);
}

#[test]
fn a_zip_over_the_limits_or_damaged_is_refused() {
    let cause = |bytes: &[u8]| read(bytes, &Settings::default()).readings.unwrap_err().to_string();
    assert!(
        cause(&zipped((0..401).map(|index| (format!("{index}.csv"), "")))).contains("more than 400 files")
    );
    let honest = zipped([("a.csv".to_owned(), &*"0".repeat(5000))]);
    let claiming = |size: u32| {
        let mut bytes = honest.clone();
        let directory = bytes.windows(4).rposition(|start| start == b"PK\x01\x02").unwrap();
        bytes[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    assert!(cause(&claiming(1 << 30)).contains("more than 128 MiB"));
    assert!(cause(&claiming(10)).contains("damaged"));
    assert!(cause(&honest[..honest.len() - 30]).contains("damaged"));
}
