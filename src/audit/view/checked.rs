//! How the audit's readers of typed text check the fields of a form.

use crate::audit::{Currency, Entry, Remark};
use crate::ui::widgets::form::Ask;
use crate::ui::widgets::{Check, Objection};

/// A field for whatever `read` takes.
pub(super) fn ask<'a, T>(
    key: &str,
    label: &'a str,
    text: &'a mut String,
    read: impl Fn(&str) -> Result<Entry<T>, Remark> + 'a,
) -> Ask<'a> {
    Ask::new(key, label, text, move |text| check(read(text)))
}

/// Puts the currency's symbol on its side of a field.
pub(super) fn in_money<'a>(ask: Ask<'a>, currency: &'a Currency) -> Ask<'a> {
    if currency.trails() { ask.suffix(currency.as_str()) } else { ask.prefix(currency.as_str()) }
}

pub(super) fn check<T>(outcome: Result<Entry<T>, Remark>) -> Check {
    match outcome {
        Ok(entry) => doubt(entry.warning),
        Err(refusal) => Check::Wrong(refusal.into()),
    }
}

pub(super) fn doubt(warning: Option<Remark>) -> Check {
    warning.map_or(Check::Fine, |warning| Check::Doubtful(warning.into()))
}

impl From<Remark> for Objection {
    fn from(Remark { message, offer }: Remark) -> Self {
        Self { message, offer }
    }
}
