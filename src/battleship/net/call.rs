//! The one shape that every line has: `verb(argument, argument)`.

use std::str::FromStr;

/// Why a line is not a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Malformed {
    Unknown,
    /// With an example of the line as it should be.
    Arguments(&'static str),
    UnknownReply,
    OffBoard,
    NotKde,
}

/// A line taken apart.
pub(crate) struct Call<'a> {
    /// In lower case, without spaces.
    pub(crate) verb: String,
    /// Everything between the first `(` and the last `)`.
    pub(crate) text: &'a str,
}

impl<'a> Call<'a> {
    pub(crate) fn parse(line: &'a str) -> Result<Self, Malformed> {
        let (verb, rest) = line.split_once('(').ok_or(Malformed::Unknown)?;
        let text = rest.trim_end().strip_suffix(')').ok_or(Malformed::Unknown)?.trim();
        Ok(Self { verb: verb.split_whitespace().collect::<String>().to_ascii_lowercase(), text })
    }

    /// The arguments, trimmed and in lower case.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let arguments = self.text.split(',').map(|argument| argument.trim().to_ascii_lowercase());
        if self.text.is_empty() { Vec::new() } else { arguments.collect() }
    }
}

/// An argument's value, or a reminder of the line's `form`.
pub(crate) fn value<T: FromStr>(argument: &str, form: &'static str) -> Result<T, Malformed> {
    argument.parse().map_err(|_| Malformed::Arguments(form))
}

/// The items with `separator` between them.
pub(crate) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
