//! A table as it was understood, for the user to check and correct.

use super::super::{Role, Settings};
use super::columns::{Column, Columns, Content};
use super::grid::Grid;
use crate::engine::text::excerpt;

/// The most texts in a column that rows are chosen by.
const MOST_CHOICES: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outline {
    /// The utility whose layout it has.
    pub(crate) layout: Option<&'static str>,
    /// Without those that are headed by times.
    pub(crate) columns: Vec<Heading>,
    /// The user's settings, completed as far as the file was read. What does not apply to it stays `None`.
    pub(crate) used: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Heading {
    /// What [`Settings`] call it.
    pub(crate) key: String,
    /// Safe to show.
    pub(crate) name: String,
    /// `None` for numbers that are not understood.
    pub(crate) role: Option<Role>,
    /// One of its cells, safe to show.
    pub(crate) example: String,
    /// The texts that it has, if rows could be chosen by them.
    pub(crate) choices: Vec<String>,
}

pub(super) fn headings(grid: &Grid, columns: &Columns) -> Vec<Heading> {
    let heading = |column: &Column| {
        let mut heading = Heading {
            key: grid.key(column.index),
            name: grid.name(column.index),
            role: Some(column.role).filter(|_| !column.is_in_doubt),
            example: excerpt(grid.column(column.index).next().unwrap_or_default(), 30),
            choices: Vec::new(),
        };
        if matches!(column.role, Role::Ignore | Role::Direction | Role::Unit)
            && column.content != Content::Dates
        {
            heading.offer(grid.column(column.index));
        }
        heading
    };
    columns.named.iter().map(heading).collect()
}

impl Heading {
    pub(super) fn offer<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        for text in texts {
            if self.choices.len() == MOST_CHOICES {
                // So many are values, unless they are the names of sensors.
                if self.role != Some(Role::Direction) {
                    self.choices.clear();
                }
                return;
            }
            if !text.is_empty() && !self.choices.iter().any(|known| known == text) {
                self.choices.push(text.to_owned());
            }
        }
    }
}
