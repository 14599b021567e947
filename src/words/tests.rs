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
fn lists_and_numbers_read_as_english() {
    assert_eq!([all_of([1]), all_of([1, 2]), all_of([1, 2, 3])], ["1", "1 and 2", "1, 2 and 3"]);
    assert_eq!([grouped(1_234_567), decimal(3.5, 2)], ["1,234,567", "3.50"]);
}
