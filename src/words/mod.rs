//! A message's id and arguments in, a sentence out. The messages are in [Fluent](https://projectfluent.org),
//! in an `en.ftl` beside the code that uses them, and this module knows nothing else of Parlour.

mod argument;
pub(crate) mod english;
mod length;
pub(crate) mod signature;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::LazyLock;

pub(crate) use argument::{Argument, decimal, grouped};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
pub(crate) use length::{first_letters, fits};

/// A message as a `String`: `words!("mastermind-contradicts-row", row = 3)`. It does not compile unless the
/// message exists and takes exactly these arguments. A bare `row` is short for `row = row`.
macro_rules! words {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: () = $crate::words::signature::check($id, &[$(stringify!($name)),*]);
        $crate::words::render($id, &[$((stringify!($name), &$crate::words::words!(@value $name $($value)?))),*])
            .into_owned()
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A message that is one line of plain text, as a `&'static str`.
macro_rules! phrase {
    ($id:literal) => {{
        const _: () = $crate::words::signature::check_fixed($id);
        $crate::words::render_fixed($id)
    }};
}

pub(crate) use {phrase, words};

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
    // The marks that isolate right-to-left text would reach scripts that read the terminal.
    bundle.set_use_isolating(false);
    let text = include_str!(concat!(env!("OUT_DIR"), "/en.ftl")).to_owned();
    // The build has refused a text with errors.
    bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(resource, _)| resource));
    bundle
});

/// What [`words!`] calls.
pub(crate) fn render(id: &'static str, arguments: &[(&'static str, &dyn Argument)]) -> Cow<'static, str> {
    let Some(pattern) = ENGLISH.get_message(id).and_then(|message| message.value()) else {
        return Cow::Borrowed(id);
    };
    let arguments: FluentArgs = arguments.iter().map(|(name, value)| (*name, value.to_fluent())).collect();
    let mut errors = Vec::new();
    let text = ENGLISH.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text
}

/// What [`phrase!`] calls.
pub(crate) fn render_fixed(id: &'static str) -> &'static str {
    match render(id, &[]) {
        Cow::Borrowed(text) => text,
        Cow::Owned(_) => id,
    }
}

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
