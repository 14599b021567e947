//! Several things in a row.

use super::words;

/// "a", "a and b" or "a, b and c".
pub(crate) fn all_of<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    join(items, |others, last| words!("list-and", others, last))
}

/// "a", "a or b" or "a, b or c".
pub(crate) fn one_of<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    join(items, |others, last| words!("list-or", others, last))
}

/// "a, b, c".
pub(crate) fn series<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    join(items, |others, next| words!("list-comma", others, next))
}

fn join<T: ToString>(items: impl IntoIterator<Item = T>, finish: fn(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|others, next| words!("list-comma", others, next)) {
        Some(others) => finish(others, last),
        None => last,
    }
}
