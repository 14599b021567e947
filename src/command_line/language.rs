//! `--lang`, which both programs take.

use std::ffi::OsString;

use crate::words::{Language, phrase};

#[derive(Debug, Default, clap::Args)]
pub(crate) struct LanguageFlag {
    #[arg(long, global = true, value_name = phrase!("value-language"), help = help())]
    pub(crate) lang: Option<Language>,
}

fn help() -> String {
    crate::words::words!("flag-lang", tags = crate::words::one_of(Language::all().map(Language::tag)))
}

impl LanguageFlag {
    /// Looks for it ahead of clap, whose help and refusals must be in that language already.
    pub(crate) fn among(arguments: &[OsString]) -> Option<Language> {
        let mut words = arguments.iter().filter_map(|word| word.to_str()).take_while(|word| *word != "--");
        let flag = words.find(|word| *word == "--lang" || word.starts_with("--lang="))?;
        flag.strip_prefix("--lang=").or_else(|| words.next())?.parse().ok()
    }
}
