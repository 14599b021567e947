//! The list of panels, each made when it is first needed.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::engine::Activity;
use crate::ui::{Desk, Panel};
use crate::{audit, battleship, dominoes, guessmaster, mastermind};

fn make(activity: Activity, desk: &mut Desk) -> Result<Box<dyn Panel>, String> {
    match activity {
        Activity::Mastermind => mastermind::view::panel(desk),
        Activity::Dominoes => dominoes::view::panel(desk),
        Activity::Battleship => battleship::view::panel(desk),
        Activity::GuessMaster => guessmaster::view::panel(desk),
        Activity::Audit => audit::view::panel(desk),
    }
}

#[derive(Default)]
pub(super) struct Panels(BTreeMap<Activity, Box<dyn Panel>>);

impl Panels {
    /// The activity's panel, made now if need be. The error says why it cannot start.
    pub(super) fn open(&mut self, activity: Activity, desk: &mut Desk) -> Result<&mut dyn Panel, String> {
        Ok(match self.0.entry(activity) {
            Entry::Occupied(entry) => entry.into_mut().as_mut(),
            Entry::Vacant(entry) => entry.insert(make(activity, desk)?).as_mut(),
        })
    }

    pub(super) fn get(&self, activity: Option<Activity>) -> Option<&dyn Panel> {
        Some(self.0.get(&activity?)?.as_ref())
    }

    pub(super) fn get_mut(&mut self, activity: Option<Activity>) -> Option<&mut dyn Panel> {
        Some(self.0.get_mut(&activity?)?.as_mut())
    }

    /// The panels made so far.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Activity, &dyn Panel)> {
        self.0.iter().map(|(activity, panel)| (*activity, panel.as_ref()))
    }

    pub(super) fn poll(&mut self, desk: &mut Desk) {
        self.0.values_mut().for_each(|panel| panel.poll(desk));
    }
}
