use std::panic::catch_unwind;
use std::path::Path;

use super::signature::{ALL, check};
use super::*;

fn sources(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| match path.extension() {
        None if path.is_dir() => sources(&path),
        Some(extension) if extension == "rs" => std::fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let quoted: std::collections::HashSet<&str> = code.split('"').collect();
    let unused: Vec<_> = ALL.iter().map(|message| message.id).filter(|id| !quoted.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn a_wrong_id_or_argument_is_refused() {
    check("list-and", &["others", "last"]);
    for (id, given) in [
        ("list-an", &["others", "last"][..]),
        ("list-and", &["others"]),
        ("list-and", &["others", "first"]),
        ("list-and", &["others", "last", "first"]),
    ] {
        assert!(catch_unwind(|| check(id, given)).is_err(), "{id} {given:?}");
    }
}

#[test]
fn arguments_arrive_as_they_are() {
    assert_eq!(
        words!("list-and", others = "007 { $last }", last = u64::MAX),
        format!("007 {{ $last }} and {}", u64::MAX)
    );
}

#[test]
fn a_locale_names_its_language() {
    let preferred =
        |locales: &[&str]| Language::preferred(locales.iter().map(|&locale| locale.to_owned())).tag();
    assert_eq!(preferred(&["de_AT.UTF-8"]), "de");
    assert_eq!(preferred(&["ja-JP", "fr-CA", "de"]), "fr");
    assert_eq!(preferred(&["es-419"]), "es");
    assert_eq!([preferred(&["C", "de-DE"]), preferred(&["ja"]), preferred(&[])], ["en"; 3]);
}

#[test]
fn each_language_writes_numbers_and_dates_its_own_way() {
    let day = chrono::NaiveDate::from_ymd_opt(1968, 3, 1).unwrap();
    let written = || [grouped(1_234_567), decimal(3.5, 2), number::percent(12), date::long(day)].join("; ");
    for (tag, wanted) in [
        ("en", "1,234,567; 3.50; 12%; March 1, 1968"),
        ("de", "1.234.567; 3,50; 12 %; 1. März 1968"),
        ("fr", "1 234 567; 3,50; 12 %; 1er mars 1968"),
        ("es", "1.234.567; 3,50; 12 %; 1 de marzo de 1968"),
    ] {
        assert_eq!(
            tag.parse::<Language>().unwrap().during(written).replace(['\u{a0}', '\u{202f}'], " "),
            wanted
        );
    }
}

#[test]
fn lists_read_as_english() {
    assert_eq!([all_of([1]), all_of([1, 2]), all_of([1, 2, 3])], ["1", "1 and 2", "1, 2 and 3"]);
}
