//! What the user says that columns hold, where their headers do not.

use std::str::FromStr;

use super::Column;
use super::column::{is_spelt_alike, lettered};
#[cfg(feature = "gui")]
use super::{Decoded, Mapping};
use crate::engine::text::excerpt;
use crate::words::words;

/// `watts=Potencia`: the column headed Potencia holds watts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assignment {
    /// The name of a [`Column`], [`IGNORE`](Self::IGNORE) or [`SHEET`](Self::SHEET).
    pub(crate) role: String,
    /// As the file spells it, or the column's letter.
    pub(crate) header: String,
}

impl Assignment {
    /// The role of a column that is to be left out.
    pub(crate) const IGNORE: &str = "ignore";

    /// The role of the sheet of a workbook that is to be read.
    pub(crate) const SHEET: &str = "sheet";

    pub(crate) fn new(role: &str, header: &str) -> Self {
        Self { role: role.to_owned(), header: header.to_owned() }
    }

    /// Gives the columns of `file` the roles in `order`, from the left, if its rows have no header.
    #[cfg(feature = "gui")]
    pub(crate) fn unless_headed(file: &Decoded, columns: &[Column], order: &[Column]) -> Vec<Self> {
        let Ok(mapping) = Mapping::of(file, columns, &[]) else { return Vec::new() };
        let width = if mapping.has_header() { 0 } else { mapping.headings().len() };
        let placed = order.iter().take(width).enumerate();
        placed.map(|(index, column)| Self::new(column.name(), &lettered(index))).collect()
    }

    /// The one of `columns` that has this role: by its name, or else by another of its spellings.
    pub(crate) fn column(&self, columns: &[Column]) -> Option<Column> {
        let read = || columns.iter().copied().filter(|column| column.is_read());
        let named = read().find(|column| is_spelt_alike(column.name(), &self.role));
        named.or_else(|| read().find(|column| column.is_headed(&self.role)))
    }

    pub(super) fn names(&self, header: &str) -> bool {
        // Messages cut a long header short, and it may be copied from one.
        let is_cut = || self.header.ends_with('…') && is_spelt_alike(&self.header, &excerpt(header, 40));
        self.header == header || is_spelt_alike(&self.header, header) || is_cut()
    }

    /// The index of the column that is meant. An exact header wins, since `Use (%)` is spelt like `Use`.
    pub(super) fn place(&self, headers: &[String]) -> Option<usize> {
        let exact = headers.iter().position(|header| *header == self.header);
        exact
            .or_else(|| headers.iter().position(|header| self.names(header)))
            .or_else(|| (0..headers.len()).find(|&index| lettered(index) == self.header))
    }
}

impl FromStr for Assignment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('=') {
            Some((role, header)) if !role.trim().is_empty() && !header.trim().is_empty() => {
                Ok(Self { role: role.trim().to_lowercase(), header: header.trim().to_owned() })
            }
            _ => Err(words!("table-not-an-assignment", text = excerpt(text, 40))),
        }
    }
}
