//! What the command lines of both programs share: `--lang`, and clap's own words in that language.

mod help;
mod language;
mod refusal;
pub(crate) mod window;

use std::ffi::OsString;
use std::io::Write;
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::FromStr;

use clap::Parser;
pub(crate) use language::LanguageFlag;

use crate::words::words;

/// What is said in place of running the program.
pub(crate) enum Answer {
    /// The help or the version.
    Page(clap::Error),
    Refusal(String),
}

pub(crate) fn parse<T: Parser>(arguments: Vec<OsString>) -> Result<T, Answer> {
    let mut command = T::command();
    command.build();
    let matches = help::worded(command).try_get_matches_from(arguments);
    matches
        .and_then(|matches| T::from_arg_matches(&matches))
        .map_err(|error| refusal::worded(&error).map_or(Answer::Page(error), Answer::Refusal))
}

impl Answer {
    pub(crate) fn print(&self) -> ExitCode {
        // If nobody reads it, there is nobody to tell.
        let (_, is_a_failure) = match self {
            Self::Page(page) => (page.print(), page.use_stderr()),
            Self::Refusal(text) => (writeln!(std::io::stderr(), "{text}"), true),
        };
        if is_a_failure { ExitCode::from(2) } else { ExitCode::SUCCESS }
    }
}

/// Reads a whole number in `range`.
pub(crate) fn within<N>(range: RangeInclusive<N>) -> impl Fn(&str) -> Result<N, String> + Clone
where
    N: FromStr + PartialOrd + Copy + crate::words::Argument,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| words!("flags-out-of-range", least = range.start(), most = range.end()))
    }
}
