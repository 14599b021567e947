//! Numbers with the marks of the language that is being spoken.

use num_format::{Locale, ToFormattedString};

use super::{Language, words};

fn marks() -> Locale {
    Language::current().catalogue().numbers
}

/// What stands before a fraction: a point or a comma.
pub(crate) fn decimal_mark() -> char {
    marks().decimal().chars().next().unwrap_or('.')
}

/// A figure as Rust prints it, such as `-1234.5`, with the language's decimal mark.
pub(crate) fn figure(plain: impl ToString) -> String {
    plain.to_string().replace('.', marks().decimal())
}

/// `number` with so many decimal places, as in 3.50.
pub(crate) fn decimal(number: f64, places: usize) -> String {
    figure(format_args!("{number:.places$}"))
}

/// `number` with its thousands marked, as in 12,345.
pub(crate) fn grouped(number: impl ToFormattedString) -> String {
    number.to_formatted_string(&marks())
}

/// A figure of so many hundredths, with its sign, as in 12%.
pub(crate) fn percent(figure: impl ToString) -> String {
    words!("number-percent", number = figure.to_string())
}
