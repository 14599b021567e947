//! What changes with the language, and what must not.

use std::fmt::Debug;
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use proptest::prelude::*;

use crate::audit::field::{Duty, Field, Kind, Months, Often, Rating, Runtime, Waits, entered};
use crate::audit::readings::Readings;
use crate::audit::tariff::{Dates, Per, file};
use crate::audit::testing::{TARIFF_FILES, appliance, home, in_every_language, readings, seeded, tariff_in};
use crate::audit::value::{Word, folded};
use crate::audit::{
    Audit, Carbon, Currency, Entry, Hours, Kwh, Money, Notation, Power, Price, Sheet, Shown, Span, Standby,
    Standing, Tax, Typical, Value, YEAR, report, text,
};
use crate::words::pseudo::english_in;
use crate::words::{Language, phrase};

/// It has a cell of every kind of wording, and numbers whose marks could be taken the other way.
const TABLE: &str = "appliance,kw,hours_per_day,days_per_year,duty_cycle,months,kind,can_wait,standby_w\n\
    A1,1.225,90 min,3 days a week,12.5%,Nov-Mar,dishwasher,no,1.125\n\
    A2,250.5 kWh a year,,,,,other,yes,\n\
    A3,0.9 kWh a cycle,,2.5 times a week,,\"Jan, Jul\",Clothes dryer,,\n\
    A4,55 kWh/100 cycles,,once a month,,,,,\n\
    A5,2,10.5 h a week,,,,,,\n";

fn full_home() -> Audit {
    let mut audit = home("1.125", Sheet::read(TABLE.as_bytes()).unwrap().appliances);
    let offers = TARIFF_FILES.map(|text| tariff_in(text).unwrap());
    audit.set_tariffs([audit.tariff.clone()].into_iter().chain(offers).collect());
    audit
}

fn reads_back<T: Value + Shown + PartialEq + Debug>(text: &str) {
    let Ok(Entry { value, .. }) = T::read(text, Notation::Typed) else { return };
    let stored = value.to_string();
    assert_eq!(value.shown(), stored);
    in_every_language(|| {
        let entry = T::typed(&value.shown()).unwrap();
        assert_eq!((&entry.value, entry.warning), (&value, None), "{}", value.shown());
        assert_eq!(value.to_string(), stored);
    });
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn what_a_field_shows_reads_back_in_every_language(
        number in r"-?[0-9]{1,4}(\.[0-9]{1,4})?|1|[0-9]:[0-5][0-9]",
        unit in "| W| min| h| days| times| kWh|%",
        period in "|| a day| a week| a month| a year| a cycle|/100 cycles",
    ) {
        for text in [format!("{number}{unit}{period}"), number] {
            reads_back::<Rating>(&text);
            reads_back::<Runtime>(&text);
            reads_back::<Often>(&text);
            reads_back::<Duty>(&text);
            reads_back::<Hours>(&text);
            reads_back::<Price>(&text);
            reads_back::<Money>(&text);
            reads_back::<Kwh>(&text);
            reads_back::<Standby>(&text);
            reads_back::<Carbon>(&text);
            reads_back::<Tax>(&text);
        }
    }
}

#[test]
fn months_dates_and_kinds_read_back_in_every_language() {
    for first in YEAR {
        for last in YEAR {
            reads_back::<Months>(&format!("{}-{}", first.name(), last.name()));
            reads_back::<Months>(&format!("{}, {}", first.name(), last.name()));
        }
        reads_back::<Dates>(&format!("5 {}, 2026-01-12 to 2026-01-16, 2026-04-03", first.name()));
    }
    for kind in Typical::all().iter().map(|kind| kind.name.as_str()).chain(["other"]) {
        reads_back::<Kind>(kind);
    }
    reads_back::<Waits>("yes");
    reads_back::<Waits>("no");
}

#[test]
fn the_words_and_examples_of_every_language_can_be_typed() {
    in_every_language(|| {
        let [to, hours, minutes] = [Word::To, Word::Hours, Word::Minutes].map(Word::shown);
        assert_eq!(entered::<Span>(&format!("23:00 {to} 7:00")), "23:00-07:00".parse());
        assert_eq!(entered::<Hours>(&format!("1 {hours} 30 {minutes}")), "1.5".parse());
        assert_eq!(entered::<Months>(Word::AllYear.shown()), Ok(Months::ALL));
        assert_eq!(entered::<Often>(Word::EveryDay.shown()), Ok(Often::default()));
        assert_eq!(
            entered::<Price>(&format!("25 {} {}", Word::Cents.shown(), Word::AKwh.shown())),
            "0.25".parse()
        );
        let charge = Standing::typed(&format!("150 {}", Word::AYear.shown()), Per::Day);
        assert_eq!(charge.unwrap().value.per(), Per::Year);
        assert!(Word::Yes.is("yes") && !Word::Yes.is(&folded(Word::No.shown())));
    });
    for language in Language::all() {
        language.during(|| entered::<Dates>(phrase!("tariff-dates-example"))).unwrap();
    }
}

#[test]
fn beside_a_decimal_comma_a_point_before_three_digits_is_never_taken_in_silence() {
    Language::PSEUDO.during(|| {
        assert_eq!(Price::typed("1,500"), Ok(Entry::plain("1.5".parse().unwrap())));
        let thousands = Power::typed("1.500 W").unwrap();
        assert!(thousands.value == Power::typed("1500 W").unwrap().value && thousands.warning.is_some());
        assert!(Power::typed("1.500").unwrap().warning.is_some());
        for (text, value) in
            [("1.234,5", "1234.5"), ("4,50 euros", "4.5"), ("0.325", "0.325"), ("1.5", "1.5")]
        {
            assert_eq!(Price::typed(text), Ok(Entry::plain(value.parse().unwrap())));
        }
    });
}

#[test]
fn sums_have_the_marks_of_the_language() {
    let sums = || ["1234.5", "-1234567", "12"].map(|sum| text::number(sum.parse().unwrap(), 2));
    assert_eq!(sums(), ["1234.50", "-1,234,567.00", "12.00"]);
    assert_eq!(Language::PSEUDO.during(sums), ["1.234,50", "-1.234.567,00", "12,00"]);
    assert_eq!(Language::PSEUDO.during(|| text::kwh(1000.into())), "1.000 kWh");
}

#[test]
fn files_are_read_and_written_alike_in_every_language() {
    let files = || {
        let audit = full_home();
        let tariffs: Vec<String> = audit.tariffs().map(|it| file::write(it, &Currency::default())).collect();
        assert_eq!(Audit::from_save(&audit.to_save()).unwrap(), audit);
        (audit.to_save(), audit.to_csv(), tariffs)
    };
    let english = files();
    in_every_language(|| assert_eq!(files(), english));
}

/// The texts of both reports in the pseudo-language, and the names that are the home's own.
fn reports() -> (String, Vec<u8>, Vec<String>) {
    let mut audit = full_home();
    let mut import = readings("2025-01-01T00:00", 2000, 60, |time| 300 + i64::from(time.minute_of_day()));
    import.drain(50..53);
    audit.readings = Readings::new(import, readings("2025-01-01T00:00", 2000, 60, |_| 50));
    audit.tariff.carbon = Some("400".parse().unwrap());
    let typical = Field::Name.set(&Typical::all()[1].appliance(), "A6").unwrap().value;
    audit.add(vec![typical, Field::Name.set(&appliance("1", "1"), "A7").unwrap().value]).unwrap();
    let names = audit.tariffs().filter_map(|tariff| tariff.name.as_ref()).map(ToString::to_string);
    let names = names.chain(["Red".to_owned()]).collect();
    let (page, workbook) = Language::PSEUDO.during(|| (report::html(&audit), report::workbook(&audit)));
    (String::from_utf8(page).unwrap(), workbook.unwrap(), names)
}

#[test]
fn the_printed_report_is_translated_and_names_its_language() {
    let (page, _, names) = reports();
    assert!(page.contains(r#"<html lang="de-XA">"#));
    let body = page.split_once("</style>").unwrap().1;
    let shown = body.split('<').filter_map(|element| Some(element.split_once('>')?.1));
    let spoken = body.split("aria-label=\"").skip(1).filter_map(|rest| rest.split('"').next());
    for text in shown.chain(spoken) {
        assert_eq!(english_in(&text.replace("&quot;", ""), &names), [""; 0], "{text}");
    }
}

#[test]
fn the_workbook_is_translated() {
    let (_, workbook, names) = reports();
    let sheets = Xlsx::new(Cursor::new(workbook)).unwrap().worksheets();
    assert_eq!(sheets.len(), 7);
    for (title, cells) in sheets {
        let texts = cells.used_cells().filter_map(|(.., cell)| match cell {
            Data::String(text) => Some(text),
            _ => None,
        });
        for text in texts.chain([&title]) {
            assert_eq!(english_in(text, &names), [""; 0], "{text}");
        }
    }
}
