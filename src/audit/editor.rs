//! Undo and redo. A step keeps only what it replaced, so it costs the same in any size of home.

use std::collections::VecDeque;
use std::mem::replace;

use super::deed::Deed;
use super::{Appliance, Audit, Full, Metered, Tariff};

/// The most steps that can be undone.
const DEPTH: usize = 1000;

/// The most rows that the steps may hold between them, since an import holds thousands.
const ROWS_KEPT: usize = 10 * Audit::LIMIT;

/// A change to an audit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// Puts `rows` in the place of the `count` rows from `at`.
    Rows {
        at: usize,
        count: usize,
        rows: Vec<Appliance>,
    },
    #[cfg(feature = "gui")]
    Currency(super::Currency),
    /// All of them, the home's own first.
    Tariffs(Vec<Tariff>),
    #[cfg(feature = "gui")]
    Spread(super::Spread),
    Metered(Option<Metered>),
    #[cfg(feature = "gui")]
    Readings(super::readings::Readings),
    Everything(Box<Audit>),
}

impl Edit {
    pub(crate) fn add(rows: Vec<Appliance>) -> Self {
        Self::Rows { at: usize::MAX, count: 0, rows }
    }

    pub(crate) fn set(at: usize, appliance: Appliance) -> Self {
        Self::Rows { at, count: 1, rows: vec![appliance] }
    }

    pub(crate) fn remove(at: usize) -> Self {
        Self::Rows { at, count: 1, rows: Vec::new() }
    }

    /// Puts `tariff` at `place` among those of `audit`.
    #[cfg(feature = "gui")]
    pub(crate) fn tariff(audit: &Audit, place: usize, tariff: Tariff) -> Self {
        let mut tariffs: Vec<Tariff> = audit.tariffs().cloned().collect();
        tariffs.splice(place.min(tariffs.len())..(place + 1).min(tariffs.len()), [tariff]);
        Self::Tariffs(tariffs)
    }

    /// Makes the change, and returns the one that takes it back.
    fn apply(self, audit: &mut Audit) -> Self {
        match self {
            Self::Rows { at, count, rows } => {
                let (length, added) = (audit.appliances.len(), rows.len());
                let at = at.min(length);
                let rows = audit.appliances.splice(at..length.min(at + count), rows).collect();
                Self::Rows { at, count: added, rows }
            }
            #[cfg(feature = "gui")]
            Self::Currency(currency) => Self::Currency(replace(&mut audit.currency, currency)),
            Self::Tariffs(tariffs) => {
                let before = audit.tariffs().cloned().collect();
                audit.set_tariffs(tariffs);
                Self::Tariffs(before)
            }
            #[cfg(feature = "gui")]
            Self::Spread(spread) => Self::Spread(replace(&mut audit.spread, spread)),
            Self::Metered(metered) => Self::Metered(replace(&mut audit.metered, metered)),
            #[cfg(feature = "gui")]
            Self::Readings(readings) => Self::Readings(replace(&mut audit.readings, readings)),
            Self::Everything(whole) => Self::Everything(Box::new(replace(audit, *whole))),
        }
    }

    fn changes(&self, audit: &Audit) -> bool {
        match self {
            Self::Rows { at, count, rows } => !audit.appliances.iter().skip(*at).take(*count).eq(rows),
            #[cfg(feature = "gui")]
            Self::Currency(currency) => *currency != audit.currency,
            Self::Tariffs(tariffs) => !audit.tariffs().eq(tariffs),
            #[cfg(feature = "gui")]
            Self::Spread(spread) => *spread != audit.spread,
            Self::Metered(metered) => *metered != audit.metered,
            #[cfg(feature = "gui")]
            Self::Readings(readings) => *readings != audit.readings,
            Self::Everything(whole) => **whole != *audit,
        }
    }

    fn rows_held(&self) -> usize {
        match self {
            Self::Rows { rows, .. } => rows.len(),
            Self::Everything(audit) => audit.appliances.len(),
            _ => 0,
        }
    }
}

/// An edit that is waiting to be undone or redone.
#[derive(Debug)]
struct Pending {
    edit: Edit,
    what: Deed,
}

/// An audit, and the way back through the changes made to it.
#[derive(Debug)]
pub(crate) struct Editor {
    audit: Audit,
    undo: VecDeque<Pending>,
    redo: Vec<Pending>,
}

impl Editor {
    pub(crate) fn new(audit: Audit) -> Self {
        Self { audit, undo: VecDeque::new(), redo: Vec::new() }
    }

    pub(crate) fn audit(&self) -> &Audit {
        &self.audit
    }

    /// Makes `edit`, which `what` names for undo, and says whether it changed anything.
    pub(crate) fn edit(&mut self, edit: Edit, what: Deed) -> Result<bool, Full> {
        if let Edit::Rows { at, count, rows } = &edit {
            let length = self.audit.appliances.len();
            if length - length.saturating_sub(*at).min(*count) + rows.len() > Audit::LIMIT {
                return Err(Full);
            }
        }
        if !edit.changes(&self.audit) {
            return Ok(false);
        }
        self.redo.clear();
        self.undo.push_back(Pending { edit: edit.apply(&mut self.audit), what });
        let mut held: usize = self.undo.iter().map(|step| step.edit.rows_held()).sum();
        while self.undo.len() > DEPTH || held > ROWS_KEPT {
            held -= self.undo.pop_front().map_or(held, |oldest| oldest.edit.rows_held());
        }
        Ok(true)
    }

    /// Takes back the last edit, and says what it was.
    pub(crate) fn undo(&mut self) -> Option<Deed> {
        let Pending { edit, what } = self.undo.pop_back()?;
        self.redo.push(Pending { edit: edit.apply(&mut self.audit), what: what.clone() });
        Some(what)
    }

    /// Makes again the last edit taken back, and says what it was.
    pub(crate) fn redo(&mut self) -> Option<Deed> {
        let Pending { edit, what } = self.redo.pop()?;
        self.undo.push_back(Pending { edit: edit.apply(&mut self.audit), what: what.clone() });
        Some(what)
    }
}

#[cfg(feature = "gui")]
impl Editor {
    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Takes back the last edit as if it had never been made.
    pub(crate) fn retract(&mut self) {
        if let Some(last) = self.undo.pop_back() {
            last.edit.apply(&mut self.audit);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::audit::testing::{appliance, home, seeded};

    fn edits() -> impl Strategy<Value = Edit> {
        let row = |watts: u8| appliance(&format!("{} W", u16::from(watts) + 1), "1");
        prop_oneof![
            any::<u8>().prop_map(move |watts| Edit::add(vec![row(watts); 2])),
            (0..6_usize, any::<u8>()).prop_map(move |(at, watts)| Edit::set(at, row(watts))),
            (0..6_usize).prop_map(Edit::remove),
            (0..3_u8).prop_map(|price| Edit::Tariffs(vec![
                Tariff::flat(price.to_string().parse().unwrap());
                usize::from(price) + 1
            ])),
            Just(Edit::Everything(Box::default())),
        ]
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn undo_and_redo_pass_through_every_state(edits in prop::collection::vec(edits(), 0..20)) {
            let mut editor = Editor::new(Audit::default());
            let mut states = vec![editor.audit().clone()];
            for edit in edits {
                let changed = editor.edit(edit, Deed::Import).unwrap();
                prop_assert_eq!(changed, states.last() != Some(editor.audit()));
                states.extend(changed.then(|| editor.audit().clone()));
            }
            for state in states.iter().rev().skip(1) {
                editor.undo().unwrap();
                prop_assert_eq!(editor.audit(), state);
            }
            prop_assert_eq!(editor.undo(), None);
            for state in &states[1..] {
                editor.redo().unwrap();
                prop_assert_eq!(editor.audit(), state);
            }
        }
    }

    #[test]
    fn a_step_in_a_full_audit_keeps_one_row_and_no_row_can_be_added() {
        let mut editor = Editor::new(home("0.1", vec![appliance("1", "1"); Audit::LIMIT]));
        assert_eq!(editor.edit(Edit::set(5, appliance("2", "1")), Deed::Import), Ok(true));
        assert_eq!(editor.edit(Edit::add(vec![appliance("2", "1")]), Deed::Import), Err(Full));
        assert_eq!(editor.undo.iter().map(|step| step.edit.rows_held()).collect::<Vec<_>>(), [1]);
    }
}
