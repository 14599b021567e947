//! Why a meter file is not read.

use std::fmt;

use super::Setting;
use crate::words::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    cause: String,
    pub(crate) way_out: WayOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WayOut {
    /// The file cannot be read for certain until this is set.
    Say(Setting),
    /// It is damaged, or over a limit.
    Mend,
    /// It holds no readings of electricity at all.
    AnotherFile,
}

impl Refusal {
    pub(super) fn asking(setting: Setting, cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), way_out: WayOut::Say(setting) }
    }

    pub(super) fn faulty(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), way_out: WayOut::Mend }
    }

    pub(super) fn foreign(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), way_out: WayOut::AnotherFile }
    }

    pub(super) fn on_line(self, line: impl TryInto<u32>) -> Self {
        let line = line.try_into().unwrap_or(u32::MAX);
        Self { cause: words!("meter-on-line", line, cause = self.cause), ..self }
    }

    /// `name` is that of a file in a zip.
    pub(super) fn inside(self, name: &str) -> Self {
        Self { cause: words!("meter-inside", name, cause = self.cause), ..self }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}
