use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use quick_xml::events::Event;

use super::*;
use crate::audit::readings::Readings;
use crate::audit::testing::{appliance, home};
use crate::audit::usage::testing::{hours, run};
use crate::audit::{Appliance, Tariff};

fn named(name: &str, price: &str) -> Tariff {
    let mut tariff = Tariff::flat(price.parse().unwrap());
    tariff.name = Some(name.parse().unwrap());
    tariff
}

/// A kilowatt all through 2023, of which a heater is a quarter.
fn metered_home() -> Audit {
    let heater = Appliance { name: "Heater".parse().unwrap(), ..appliance("1", "6") };
    let mut audit = home("0.20", vec![heater]);
    audit.set_tariffs(vec![named("Standard", "0.20"), named("Saver", "0.15")]);
    audit.readings = Readings::new(hours("2023-01-01", 365, |_, _| 1000), Vec::new());
    audit
}

fn page(audit: &Audit) -> String {
    String::from_utf8(html(audit)).unwrap()
}

fn book(audit: &Audit) -> Xlsx<Cursor<Vec<u8>>> {
    Xlsx::new(Cursor::new(workbook(audit).unwrap())).unwrap()
}

/// What stands after the first cell that is `first`, at the start of a row of `sheet`.
fn row(audit: &Audit, sheet: &str, first: &str) -> Vec<Data> {
    let cells = book(audit).worksheet_range(sheet).unwrap();
    let row = cells.rows().find(|row| row[0] == *first).unwrap_or_else(|| panic!("no {first} in {cells:?}"));
    row[1..].iter().filter(|&cell| *cell != Data::Empty).cloned().collect()
}

fn part(audit: &Audit, name: &str) -> String {
    let mut zip = zip::ZipArchive::new(Cursor::new(workbook(audit).unwrap())).unwrap();
    std::io::read_to_string(zip.by_name(name).unwrap()).unwrap()
}

#[test]
fn the_page_has_the_bill_the_ranking_the_use_and_the_assumptions() {
    let page = page(&metered_home());
    for part in [
        "$1752.00",
        "Saver is the cheapest. It would save you $438.00 a year.",
        "-$438.00",
        "Cheaper because a kWh averages",
        "the home took 8760 kWh",
        "Your appliances explain 25%",
        "About 1 kW is always on",
        "$0.15 a kWh",
    ] {
        assert!(page.contains(part), "no {part:?} in {page}");
    }
}

#[test]
fn the_workbook_has_numbers_and_dates_in_its_cells() {
    let audit = metered_home();
    assert_eq!(
        book(&audit).sheet_names(),
        ["The bill", "Tariffs compared", "My use", "Appliances", "Assumptions", "Appliances as entered"]
    );
    assert_eq!(row(&audit, "Tariffs compared", "Saver"), [1314.0, -438.0].map(Data::Float));
    assert_eq!(row(&audit, "Tariffs compared", "Jan"), [148.8, 111.6].map(Data::Float));
    assert_eq!(row(&audit, "My use", "Total"), [8760.0, 365.0, 1752.0].map(Data::Float));
    assert_eq!(row(&audit, "Appliances", "Heater"), [2190.0, 438.0, 1.0].map(Data::Float));
    assert_eq!(row(&audit, "Appliances as entered", "Heater"), [1.0, 6.0].map(Data::Float));
    let months = book(&audit).worksheet_range("My use").unwrap();
    assert_eq!(months.rows().filter(|row| matches!(row[0], Data::DateTime(_))).count(), 12);
}

#[test]
fn twelve_months_that_are_alike_take_one_row() {
    let audit = home("0.12", vec![appliance("1", "1")]);
    assert_eq!(row(&audit, "The bill", "Every month"), [Data::Float(3.65)]);
}

#[test]
fn a_month_without_readings_is_blank_and_not_zero() {
    let mut audit = home("0.20", Vec::new());
    let bills =
        [run("2023-01-01 00:00", 31 * 1440, [1_000_000]), run("2023-03-01 00:00", 31 * 1440, [1_000_000])];
    audit.readings = Readings::new(bills.concat(), Vec::new());
    let cells = book(&audit).worksheet_range("My use").unwrap();
    let months = cells.rows().filter(|row| matches!(row[0], Data::DateTime(_)));
    let expected = [Data::Float(1.0), Data::Empty, Data::Float(1.0)];
    assert_eq!(months.map(|row| row[1].clone()).collect::<Vec<_>>(), expected);
    assert!(page(&audit).contains("Feb 1, 2023 to Feb 28, 2023 (28 days)"));
}

#[test]
fn what_users_write_stays_text() {
    let names = [
        "<script>alert(1)</script>",
        "=1+1",
        "@SUM(A1)",
        "\"><img src=x>",
        "007",
        "a\u{1b}[2J\0\u{ffff}",
        "_x0041_ &amp;",
    ];
    let rename = |name: &str| Appliance {
        name: name.parse().unwrap(),
        standby: "5".parse().unwrap(),
        ..appliance("1", "1")
    };
    let mut audit = metered_home();
    audit.add(names.map(rename).to_vec()).unwrap();
    audit.set_tariffs(names.map(|name| named(name, "0.2")).to_vec());
    audit.currency = "<i>\";".parse().unwrap();

    let page = page(&audit);
    assert!(page.contains("&lt;script&gt;alert(1)&lt;/script&gt;") && page.contains("_x0041_ &amp;amp;"));
    for markup in ["<script", "<img", "<i>", "\u{1b}", "\0"] {
        assert!(!page.contains(markup), "{markup}");
    }

    let mut book = book(&audit);
    for sheet in book.sheet_names() {
        assert_eq!(book.worksheet_formula(&sheet).unwrap().used_cells().count(), 0, "{sheet}");
    }
    for name in ["=1+1", "@SUM(A1)", "007", "_x0041_ &amp;", "a\u{fffd}[2J\u{fffd}\u{fffd}"] {
        assert_eq!(row(&audit, "Appliances", name).len(), 3);
    }
    let styles = part(&audit, "xl/styles.xml");
    assert!(styles.contains(r"&quot;&gt;&quot;\&quot;&quot;;&quot;#,##0.00"), "{styles}");
}

#[test]
fn the_page_asks_for_nothing_outside_itself() {
    let page = page(&metered_home());
    let mut reader = quick_xml::Reader::from_str(&page);
    reader.config_mut().check_end_names = false;
    let mut addresses = Vec::new();
    while let event @ (Event::Start(_)
    | Event::End(_)
    | Event::Text(_)
    | Event::DocType(_)
    | Event::GeneralRef(_)) = reader.read_event().unwrap()
    {
        let Event::Start(tag) = event else { continue };
        for name in ["href", "src"] {
            addresses.extend(tag.try_get_attribute(name).unwrap().map(|address| format!("{address:?}")));
        }
    }
    assert_eq!(reader.buffer_position(), page.len() as u64);
    assert!(matches!(&addresses[..], [icon] if icon.contains("data:,")), "{addresses:?}");
    assert_eq!(page.matches("url(").count(), page.matches("url(#").count());
    assert!(!page.contains("@import"));
}

#[test]
fn homes_with_nothing_to_draw_have_no_chart() {
    let readings = Readings::new(Vec::new(), run("2023-06-01 00:00", 1440, [0]));
    let export_alone = Audit { readings, ..Audit::default() };
    for audit in [Audit::default(), home("0", vec![appliance("1", "0")]), export_alone] {
        let page = page(&audit);
        assert!(!page.contains("role=\"img\"") && !page.contains("NaN"), "{page}");
        assert_eq!(book(&audit).sheet_names()[0], "The bill");
    }
    assert!(page(&Audit::default()).contains("neither appliances nor readings"));
}
