//! The texts in an audit. Neither can hold anything that would steer a terminal or break a line.

use std::fmt;
use std::sync::Arc;

use super::{Entry, Notation, Remark, Value, quoted};
use crate::engine::text::printable;
use crate::words::{phrase, words};

/// What the user calls an appliance: up to 160 plain letters, and fewer in other scripts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(Arc<str>);

impl Name {
    /// The most bytes that a name takes in a save, so that 10,000 rows always fit in one.
    const STORED_LIMIT: usize = 160;

    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Value for Name {
    fn read(text: &str, _: Notation) -> Result<Entry<Self>, Remark> {
        let name = printable(text.trim());
        if name.is_empty() {
            return Err(Remark::new(phrase!("audit-name-missing")));
        }
        let mut stored = 0;
        let overflow = name.chars().position(|c| {
            stored += c.len_utf8();
            stored > Self::STORED_LIMIT
        });
        if let Some(fitting) = overflow {
            return Err(Remark::new(words!("audit-name-too-long", count = fitting)));
        }
        let warning = (name != text.trim()).then(|| Remark::new(phrase!("audit-name-cleaned")));
        Ok(Entry { value: Self(name.into()), warning })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A currency's symbol or code, of one to five characters. It only labels: nothing is converted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Currency(Arc<str>);

impl Currency {
    /// The symbol.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The coins in which bills quote a kilowatt-hour, where one costs far under a whole unit. Messages choose
    /// their wording by it.
    pub(crate) fn coins(&self) -> Option<&'static str> {
        match self.as_str() {
            "$" | "€" => Some("cents"),
            "£" => Some("pence"),
            _ => None,
        }
    }
}

impl Default for Currency {
    fn default() -> Self {
        Self("$".into())
    }
}

impl Value for Currency {
    fn read(text: &str, _: Notation) -> Result<Entry<Self>, Remark> {
        let advice = phrase!("audit-currency-advice");
        let symbol = text.trim();
        let misleads = |c: char| c.is_numeric() || c == '-';
        if symbol.is_empty() {
            Err(Remark::new(words!("audit-entry-empty", advice)))
        } else if symbol.chars().count() > 5 || symbol.contains(misleads) || printable(symbol) != symbol {
            Err(Remark::new(words!("audit-currency-refused", text = quoted(symbol), advice)))
        } else {
            Ok(Entry::plain(Self(symbol.into())))
        }
    }
}

impl fmt::Display for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

stored_as_text!(Name, Currency);
