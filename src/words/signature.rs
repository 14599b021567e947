//! Checks, while compiling, that a message exists and is given the arguments that it takes.

use std::cmp::Ordering;

pub(super) struct Signature {
    pub(super) id: &'static str,
    arguments: &'static [&'static str],
    /// Whether it is one line of plain text.
    is_fixed: bool,
}

/// Sorted by id. The build script lists them.
pub(super) const ALL: &[Signature] = include!(concat!(env!("OUT_DIR"), "/signatures.rs"));

pub(crate) const fn check(id: &str, given: &[&str]) {
    let mut wanted = find(id).arguments;
    assert!(given.len() == wanted.len(), "the message takes another number of arguments");
    while let [name, rest @ ..] = wanted {
        assert!(contains(given, name), "the message takes an argument that is not given");
        wanted = rest;
    }
}

pub(crate) const fn check_fixed(id: &str) {
    assert!(find(id).is_fixed, "a phrase is one line of plain text: use `words!`");
}

const fn find(id: &str) -> &'static Signature {
    let mut candidates = ALL;
    while let (before, [middle, after @ ..]) = candidates.split_at(candidates.len() / 2) {
        match compare(id.as_bytes(), middle.id.as_bytes()) {
            Ordering::Less => candidates = before,
            Ordering::Equal => return middle,
            Ordering::Greater => candidates = after,
        }
    }
    panic!("no en.ftl has this message")
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    match names {
        [] => false,
        [name, rest @ ..] => compare(name.as_bytes(), wanted.as_bytes()).is_eq() || contains(rest, wanted),
    }
}

/// `Ord::cmp` cannot run while compiling.
const fn compare(mut a: &[u8], mut b: &[u8]) -> Ordering {
    loop {
        match (a, b) {
            ([], []) => return Ordering::Equal,
            ([], _) => return Ordering::Less,
            ([x, rest_of_a @ ..], [y, rest_of_b @ ..]) if *x == *y => (a, b) = (rest_of_a, rest_of_b),
            ([x, ..], [y, ..]) if *x < *y => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}
