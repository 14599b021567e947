//! Checks, while compiling, that a message exists and is given the arguments that it takes.

use std::cmp::Ordering;

pub(super) struct Signature {
    pub(super) id: &'static str,
    pub(super) arguments: &'static [&'static str],
}

/// Sorted by id. The build script lists them.
pub(super) const ALL: &[Signature] = include!(concat!(env!("OUT_DIR"), "/signatures.rs"));

/// Gives the message's place among them all.
pub(crate) const fn check(id: &str, given: &[&str]) -> usize {
    let place = find(id);
    let mut wanted = ALL[place].arguments;
    assert!(given.len() == wanted.len(), "the message takes another number of arguments");
    while let [name, rest @ ..] = wanted {
        assert!(contains(given, name), "the message takes an argument that is not given");
        wanted = rest;
    }
    place
}

const fn find(id: &str) -> usize {
    let mut places = 0..ALL.len();
    while places.start < places.end {
        let middle = places.start.midpoint(places.end);
        match compare(id.as_bytes(), ALL[middle].id.as_bytes()) {
            Ordering::Less => places.end = middle,
            Ordering::Equal => return middle,
            Ordering::Greater => places.start = middle + 1,
        }
    }
    panic!("languages/en has no such message")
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
