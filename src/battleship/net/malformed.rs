//! What can be wrong with a line.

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

/// An argument's value, or a reminder of the line's `form`.
pub(crate) fn value<T: FromStr>(argument: &str, form: &'static str) -> Result<T, Malformed> {
    argument.parse().map_err(|_| Malformed::Arguments(form))
}
