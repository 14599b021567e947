//! The fleets that the player has kept, to lay again.

use serde::{Deserialize, Serialize};

use super::{Fleet, FleetRules};
use crate::engine::keeper::Folder;
use crate::engine::{LoadError, document};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Favourites {
    version: u32,
    /// Oldest first, under any rules.
    fleets: Vec<Fleet>,
}

impl Default for Favourites {
    fn default() -> Self {
        Self { version: Self::VERSION, fleets: Vec::new() }
    }
}

impl Favourites {
    const VERSION: u32 = 1;
    const FILE: &str = "battleship-favourites.ron";
    /// How many are offered under one set of rules.
    pub(crate) const LIMIT: usize = 9;

    pub(super) fn parse(text: &str) -> Result<Self, LoadError> {
        document::read(text, Self::VERSION)
    }

    pub(crate) fn read(folder: &Folder) -> Self {
        folder.restore(Self::FILE, Self::parse).unwrap_or_default()
    }

    /// Changes what is on the disk, to which another program may have added.
    pub(crate) fn change(folder: &Folder, change: impl FnOnce(&mut Self)) {
        let _lock = folder.lock();
        let mut favourites = Self::read(folder);
        change(&mut favourites);
        folder.write(Self::FILE, document::write(&favourites));
    }

    pub(crate) fn fitting(&self, rules: &FleetRules) -> Vec<Fleet> {
        self.fleets.iter().filter(|fleet| fleet.check(rules).is_ok()).take(Self::LIMIT).cloned().collect()
    }

    pub(crate) fn keep(&mut self, fleet: &Fleet) {
        if !self.fleets.contains(fleet) {
            self.fleets.push(fleet.clone());
        }
    }

    pub(crate) fn forget(&mut self, fleet: &Fleet) {
        self.fleets.retain(|kept| kept != fleet);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_still_opens() {
        let text = include_str!("../../tests/fixtures/v1/battleship-favourites.ron");
        let fleets = Favourites::parse(text).unwrap().fitting(&FleetRules::CLASSIC);
        assert_eq!(Vec::from_iter(fleets.iter().map(|fleet| fleet.ships()[0].to_string())), ["5 F7 across"]);
    }
}
