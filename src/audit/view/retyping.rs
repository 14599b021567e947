//! The text of a field, for another language than the one in which it was typed.

use crate::audit::field::entered;
use crate::audit::{Shown, Value};
use crate::words::Language;
use crate::words::number::decimal_mark;

/// Exchanges the points and commas between digits if the languages do, so that even a figure that is half
/// typed, or wrong, means what it meant.
pub(super) fn figures(text: &mut String, was: Language) {
    if was.during(decimal_mark) == decimal_mark() {
        return;
    }
    let before: Vec<char> = text.chars().collect();
    let exchanged = |(place, &mark): (usize, &char)| match mark {
        _ if !before.get(place + 1).is_some_and(char::is_ascii_digit) => mark,
        '.' => ',',
        ',' => '.',
        _ => mark,
    };
    *text = before.iter().enumerate().map(exchanged).collect();
}

/// Shows afresh a value that has words in it. A text that is empty or wrong stays as it is.
pub(super) fn value<T: Value + Shown>(text: &mut String, was: Language) {
    if let Ok(value) = was.during(|| entered::<T>(text)) {
        *text = value.shown();
    }
}
