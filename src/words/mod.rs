//! A message's id and arguments in, a sentence out, in the language that is being spoken. The messages are in
//! [Fluent](https://projectfluent.org), under `languages`, and this module knows nothing else of Parlour.

mod argument;
mod catalogue;
pub(crate) mod date;
mod language;
mod length;
mod list;
pub(crate) mod number;
mod per_language;
#[cfg(test)]
pub(crate) mod pseudo;
#[cfg(test)]
pub(crate) mod read_back;
pub(crate) mod signature;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod translations;

pub(crate) use argument::Argument;
use fluent_bundle::FluentArgs;
pub(crate) use language::Language;
pub(crate) use length::{first_letters, fits};
pub(crate) use list::{all_of, one_of, series};
pub(crate) use number::{decimal, grouped};
pub(crate) use per_language::PerLanguage;

/// A message as a `String`: `words!("mastermind-contradicts-row", row = 3)`. It does not compile unless the
/// message exists and takes exactly these arguments. A bare `row` is short for `row = row`.
macro_rules! words {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: usize = $crate::words::signature::check($id, &[$(stringify!($name)),*]);
        $crate::words::render($id, &[$((stringify!($name), &$crate::words::words!(@value $name $($value)?))),*])
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A message that takes no arguments, as a `&'static str`.
macro_rules! phrase {
    ($id:literal) => {{
        const PLACE: usize = $crate::words::signature::check($id, &[]);
        $crate::words::render_phrase($id, PLACE)
    }};
}

pub(crate) use {phrase, words};

/// What [`words!`] calls. A message that a language lacks is said in English.
pub(crate) fn render(id: &'static str, arguments: &[(&'static str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = arguments.iter().map(|(name, value)| (*name, value.to_fluent())).collect();
    let said_in = |language: Language| language.catalogue().word(id, &arguments);
    let said =
        said_in(Language::current()).or_else(|| said_in(Language::ENGLISH)).unwrap_or_else(|| id.to_owned());
    #[cfg(test)]
    read_back::note(id, &arguments, &said);
    said
}

/// What [`phrase!`] calls.
pub(crate) fn render_phrase(id: &'static str, place: usize) -> &'static str {
    let said = Language::current().catalogue().phrase(place).get_or_init(|| render(id, &[]));
    #[cfg(test)]
    read_back::note(id, &FluentArgs::new(), said);
    said
}
