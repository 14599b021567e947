//! Why clap refused a command line.

use std::error::Error;
use std::num::ParseIntError;

use clap::error::{ContextKind, ErrorKind};

use crate::engine::text::printable;
use crate::words::{phrase, words};

/// `None` if it is no refusal, but the help or the version.
pub(super) fn worded(error: &clap::Error) -> Option<String> {
    let about = |kind| error.get(kind).map(|context| printable(&context.to_string())).unwrap_or_default();
    let (flag, value) = (about(ContextKind::InvalidArg), about(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::UnknownArgument => words!("flags-unknown", flag),
        ErrorKind::InvalidSubcommand => {
            words!("flags-no-such-command", name = about(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => {
            words!("flags-name-a-command", names = about(ContextKind::ValidSubcommand))
        }
        ErrorKind::InvalidValue if value.is_empty() => words!("flags-needs-a-value", flag),
        ErrorKind::InvalidValue => {
            let reason = words!("flags-values", values = about(ContextKind::ValidValue));
            words!("flags-wrong-value", flag, value, reason)
        }
        ErrorKind::ValueValidation => words!("flags-wrong-value", flag, value, reason = reason(error)),
        ErrorKind::ArgumentConflict if about(ContextKind::PriorArg) == flag => words!("flags-twice", flag),
        ErrorKind::ArgumentConflict => words!("flags-conflict", flag, other = about(ContextKind::PriorArg)),
        ErrorKind::MissingRequiredArgument => words!("flags-missing", flags = flag),
        ErrorKind::TooManyValues => words!("flags-too-many-values", flag, value),
        ErrorKind::InvalidUtf8 => words!("flags-not-unicode"),
        _ => words!("flags-unreadable"),
    };
    let guesses = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let guess = guesses.map(about).into_iter().find(|guess| !guess.is_empty());
    let advice = guess.map_or_else(|| words!("flags-try-help"), |guess| words!("flags-did-you-mean", guess));
    Some(format!("{cause}\n{advice}"))
}

fn reason(error: &clap::Error) -> String {
    match error.source() {
        Some(source) if !source.is::<ParseIntError>() => printable(&source.to_string()),
        _ => phrase!("flags-not-a-whole-number").to_owned(),
    }
}
