//! Appliances to and from tables.

mod cell;
mod columns;
mod headers;
mod read;
mod row;
mod sieve;
mod spellings;
mod write;

use std::collections::{HashMap, VecDeque};

use super::{Appliance, Name};
use crate::engine::table::{Column, Problem};

/// The appliances in a CSV file or a workbook.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// One for each row that is one, in order.
    pub appliances: Vec<Appliance>,
    /// What was left out, settled or looks wrong, in the order of the file. Show it to the user.
    pub warnings: Vec<Problem>,
    /// Whether Parlour wrote it, so that its rows are probably a home's own.
    pub(crate) is_export: bool,
}

/// A home's appliances, brought up to date from its export.
#[derive(Clone, Debug)]
pub(crate) struct Updated {
    pub(crate) appliances: Vec<Appliance>,
    pub(crate) unchanged: usize,
    pub(crate) changed: usize,
    pub(crate) added: usize,
}

impl Sheet {
    /// The columns that are looked for. Their names are the roles of `--column`.
    pub(crate) fn columns() -> Vec<Column> {
        columns::all()
    }

    /// The roles that the window offers for a column, by field, each with its label.
    #[cfg(feature = "gui")]
    pub(crate) fn roles() -> Vec<(Column, String)> {
        let mut roles = columns::ROLES;
        roles.sort_by_key(|role| role.holds.field());
        roles.iter().filter_map(|role| Some((role.column, role.holds.label()?))).collect()
    }

    /// `home` with each of these rows in the place of its namesake, or else at the end. `None` unless this
    /// is an export that shares a name with it.
    pub(crate) fn updating(&self, home: &[Appliance]) -> Option<Updated> {
        let mut places: HashMap<&Name, VecDeque<usize>> = HashMap::new();
        for (place, appliance) in home.iter().enumerate().filter(|_| self.is_export) {
            places.entry(&appliance.name).or_default().push_back(place);
        }
        let mut updated = Updated { appliances: home.to_vec(), unchanged: 0, changed: 0, added: 0 };
        for new in &self.appliances {
            let place = places.get_mut(&new.name).and_then(VecDeque::pop_front);
            match place.and_then(|place| updated.appliances.get_mut(place)) {
                Some(old) if write::are_alike(old, new) => updated.unchanged += 1,
                Some(old) => {
                    *old = new.clone();
                    updated.changed += 1;
                }
                None => {
                    updated.appliances.push(new.clone());
                    updated.added += 1;
                }
            }
        }
        (updated.added < self.appliances.len()).then_some(updated)
    }
}

impl Updated {
    /// What the update does, in a sentence.
    pub(crate) fn summary(&self) -> String {
        crate::words::words!(
            "sheet-updated",
            unchanged = self.unchanged,
            changed = self.changed,
            added = self.added
        )
    }
}
