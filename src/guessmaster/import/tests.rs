mod address_books;

use super::*;
use crate::engine::DateOrder::{DayFirst, MonthFirst};
use crate::guessmaster::date;

fn import(text: &str, fallback: Option<DateOrder>) -> Result<Imported, ImportError> {
    Pack::from_csv("Test", text.as_bytes(), fallback)
}

fn first_date(text: &str, fallback: Option<DateOrder>) -> NaiveDate {
    import(text, fallback).unwrap().pack.entities()[0].born()
}

fn refusal(text: &str) -> String {
    import(text, None).unwrap_err().to_string()
}

#[test]
fn a_pack_is_the_same_from_every_program_and_country() {
    let expected = [
        "Zoé Lefèvre, born on March 4, 1985 (sister; plays the “cello”)",
        "Jürgen Weiß, born on December 25, 1971 (uncle)",
        "O'Brien, Pat, born on February 29, 2000 ()",
        "Great-grandma \"Nan\", born on November 1, 1899 (née Müller)",
    ];
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packs");
    let paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let files: Vec<_> = paths.iter().filter(|path| path.extension().is_some_and(|it| it != "md")).collect();
    assert!(files.len() >= 9);
    for path in files {
        let imported = Pack::from_csv("Family", &std::fs::read(path).unwrap(), None).unwrap();
        let read: Vec<_> =
            imported.pack.entities().iter().map(|it| format!("{it} ({})", it.about())).collect();
        assert_eq!(read, expected, "{}", path.display());
        assert_eq!(imported.notes, [""; 0]);
    }
}

#[test]
fn one_row_settles_the_order_for_the_whole_file() {
    for fallback in [None, Some(MonthFirst), Some(DayFirst)] {
        assert_eq!(first_date("name,born\nA,3/4/1985\nB,13/4/1985", fallback), date(1985, 4, 3));
        assert_eq!(first_date("name,born\nA,3/4/1985\nB,4/13/1985", fallback), date(1985, 3, 4));
        assert_eq!(first_date("name,Born (DD/MM/YYYY)\nA,3/4/1985", fallback), date(1985, 4, 3));
    }
}

#[test]
fn the_order_is_asked_for_only_where_it_matters() {
    let open = "Name,Birthday\nA,4/4/1985\nB,3/4/1985\nC,1985-04-25";
    assert_eq!(
        refusal(open),
        "Line 3, column Birthday: 3/4/1985 could be March 4, 1985 or April 3, 1985, and no row of the file \
         settles which."
    );
    assert_eq!(import(open, Some(DayFirst)).unwrap().pack.entities()[1].born(), date(1985, 4, 3));
    assert_eq!(first_date("name,date\nA,4/4/1985\nB,3 April 1985", None), date(1985, 4, 4));
}

#[test]
fn rows_in_both_orders_are_refused_naming_both() {
    assert_eq!(
        refusal("name,born\nA,25/12/1971\nB,3/30/1968"),
        "Line 3, column born: 3/30/1968 cannot be day first, as the date on line 2 is. Write all dates in one order."
    );
}

#[test]
fn every_bad_cell_is_reported() {
    let message =
        refusal("name,born\n,2/30/1970\nA,soon\nB,1970-01-01\nC,26292\nD,12/25/71\nE,March 3, 1970");
    let expected = [
        ("2, column name", "missing"),
        ("2, column born", "no day 30"),
        ("3, column born", "soon"),
        ("5, column born", "day count"),
        ("6, column born", "four digits"),
        ("7, column C", "quotation marks"),
    ];
    assert_eq!(message.lines().count(), expected.len(), "{message}");
    for (line, (place, cause)) in message.lines().zip(expected) {
        assert!(line.starts_with(&format!("Line {place}:")) && line.contains(cause), "{line}");
    }
}

#[test]
fn what_is_not_taken_is_noted() {
    let imported =
        import("Vorname;Name;Geburtstag;Telefon\nAnn;Lee;1.1.1970;5\nAnn;Lee;1970-01-01;6", None).unwrap();
    assert_eq!(imported.pack.entities().len(), 1);
    assert_eq!(
        imported.notes,
        ["Line 3 repeats line 2: Ann Lee is taken once.", "1 column is not used: Telefon."]
    );
}

#[test]
fn a_name_copied_from_a_web_page_is_the_name_as_typed() {
    let imported = import("name,born\nAnn\u{a0}Lee,1970-01-01\nAnn Lee,1970-01-01", None).unwrap();
    assert_eq!(imported.notes, ["Line 3 repeats line 2: Ann Lee is taken once."]);
}

#[test]
fn an_export_keeps_formulas_as_text_and_reads_back() {
    let pack = import("name,born,about\n=1+1,0800-12-25,@home", None).unwrap().pack;
    assert_eq!(pack.to_csv(), "\u{feff}name,born,about\n'=1+1,0800-12-25,'@home\n".as_bytes());
    let again = Pack::from_csv("Test", &pack.to_csv(), None).unwrap().pack;
    assert_eq!((&again, again.entities()[0].about()), (&pack, "@home"));
}

#[test]
fn spanish_headers_are_known() {
    let table = "Nombre;Apellidos;Fecha de nacimiento (DD/MM/AAAA)\nAna;Ruiz Gil;03/04/1985\n";
    let pack = Pack::from_csv("Clase", table.as_bytes(), None).unwrap().pack;
    assert_eq!(pack.entities()[0].to_string(), "Ana Ruiz Gil, born on April 3, 1985");
}
