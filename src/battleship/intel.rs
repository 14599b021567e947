//! The shooter's side: the answers to its shots, and nothing else.

use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, Search};
use super::{Cell, Cells, FleetRules, Ship};

/// Whether the shooter is told when a ship sinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sinkings {
    /// The shooter is told the length of each ship that sinks.
    #[default]
    Announced,
    /// The shooter hears only hit or miss.
    Silent,
}

/// What the shooter was told about a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Report {
    /// Open water.
    Miss,
    /// A ship. Where sinkings are announced, it is still afloat.
    Hit,
    /// The hit sank a ship of this length.
    Sunk(u8),
    /// The hit sank this very ship: some opponents say where it lay.
    Wreck(Ship),
}

impl Report {
    /// The length of the ship that sank, if one did.
    pub fn sunk(self) -> Option<u8> {
        match self {
            Self::Miss | Self::Hit => None,
            Self::Sunk(length) => Some(length),
            Self::Wreck(ship) => Some(ship.length()),
        }
    }
}

/// All that a shooter knows about the other fleet. The reports may be lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intel {
    rules: FleetRules,
    sinkings: Sinkings,
    reports: Vec<(Cell, Report)>,
    hits: Cells,
    misses: Cells,
}

impl Intel {
    /// What is known before the first shot.
    pub fn new(rules: FleetRules, sinkings: Sinkings) -> Self {
        Self { rules, sinkings, reports: Vec::new(), hits: Cells::NONE, misses: Cells::NONE }
    }

    /// Notes the report on a shot at `cell`. The first report on a cell stands.
    pub fn record(&mut self, cell: Cell, report: Report) {
        if self.untried().contains(cell) {
            self.reports.push((cell, report));
            *if report == Report::Miss { &mut self.misses } else { &mut self.hits } |= cell;
        }
    }

    /// The rules of the other fleet.
    pub fn rules(&self) -> &FleetRules {
        &self.rules
    }

    /// Whether sinkings are announced.
    pub fn sinkings(&self) -> Sinkings {
        self.sinkings
    }

    /// Each shot and its report, in order.
    pub fn reports(&self) -> &[(Cell, Report)] {
        &self.reports
    }

    /// The cells reported as hits, sinkings included.
    pub fn hits(&self) -> Cells {
        self.hits
    }

    /// The cells reported as misses.
    pub fn misses(&self) -> Cells {
        self.misses
    }

    /// The cells not yet shot at.
    pub fn untried(&self) -> Cells {
        !(self.hits | self.misses)
    }

    /// Whether there are hits enough to have sunk the whole fleet.
    pub fn is_complete(&self) -> bool {
        self.hits.len() >= self.rules.cell_count()
    }

    /// The lengths of the ships not reported sunk, longest first.
    pub fn afloat(&self) -> Vec<u8> {
        let mut afloat = self.rules.lengths().to_vec();
        for sunk in self.reports.iter().filter_map(|(_, report)| report.sunk()) {
            if let Some(index) = afloat.iter().position(|&length| length == sunk) {
                afloat.remove(index);
            }
        }
        afloat
    }

    /// Each sinking's cell, and the ways in which that ship can have lain on the hits made by then.
    pub(super) fn sunk_ships(&self) -> Vec<(Cell, Vec<Ship>)> {
        let (mut hits, mut sunk) = (Cells::NONE, Vec::new());
        let mut earlier_sinkings = Cells::NONE;
        for &(cell, report) in self.reports.iter().filter(|(_, report)| *report != Report::Miss) {
            hits |= cell;
            let Some(length) = report.sunk() else { continue };
            let fits = |&&(ship, cells): &&(Ship, Cells)| {
                let as_told = !matches!(report, Report::Wreck(told) if told != ship);
                cells.contains(cell) && cells.is_within(hits - earlier_sinkings) && as_told
            };
            sunk.push((cell, Ship::every(length).iter().filter(fits).map(|way| way.0).collect()));
            earlier_sinkings |= cell;
        }
        sunk
    }

    /// The sunk ships whose place is plain from the reports. Where ships touch, it may not be.
    pub fn wrecks(&self) -> Vec<Ship> {
        let (mut open, mut wrecks) = (self.sunk_ships(), Vec::new());
        while let Some(index) = open.iter().position(|(_, ways)| ways.len() == 1) {
            let wreck = open.swap_remove(index).1[0];
            open.iter_mut().for_each(|(_, ways)| ways.retain(|way| !way.cells().meets(wreck.cells())));
            wrecks.push(wreck);
        }
        wrecks
    }

    /// Whether some legal fleet could have given every report. A crowded fleet that outlasts the
    /// search gets the benefit of the doubt.
    pub fn fits_a_fleet(&self) -> bool {
        Puzzle::new(self).is_some_and(|puzzle| !matches!(puzzle.search(), Search::Impossible))
    }

    /// Whether it is proved that a ship lies on at least one of `cells`, which are untried.
    pub(super) fn promises_a_hit(&self, cells: Cells) -> bool {
        let mut supposed = self.clone();
        cells.iter().for_each(|cell| supposed.record(cell, Report::Miss));
        !supposed.fits_a_fleet()
    }
}

#[cfg(test)]
impl Intel {
    /// What shots at `cells`, written as "A1 B7", tell about `fleet`.
    pub(crate) fn of(rules: FleetRules, sinkings: Sinkings, fleet: &super::Fleet, cells: &str) -> Self {
        let (mut intel, mut board) = (Self::new(rules, sinkings), super::Board::new(fleet.clone()));
        for cell in cells.split_whitespace().map(|cell| cell.parse().unwrap()) {
            intel.record(cell, board.shoot(cell).report(sinkings).unwrap());
        }
        intel
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::{Board, Fleet, Spacing};
    use crate::engine::Dice;

    fn told(spacing: Spacing, reports: &[(&str, Report)]) -> Intel {
        let mut intel = Intel::new(FleetRules::new(&[5, 4, 3, 3, 2], spacing).unwrap(), Sinkings::Announced);
        reports.iter().for_each(|&(cell, report)| intel.record(cell.parse().unwrap(), report));
        intel
    }

    #[test]
    fn true_answers_always_fit_and_wrecks_are_real_ships() {
        for seed in 0..24 {
            let mut dice = Dice::new("test", seed);
            let spacing = [Spacing::MayTouch, Spacing::Apart][seed as usize % 2];
            let sinkings = [Sinkings::Announced, Sinkings::Silent][seed as usize / 2 % 2];
            let rules = FleetRules::new(&[5, 3, 3, 2, 1], spacing).unwrap();
            let mut board = Board::new(Fleet::random(&rules, &mut dice));
            let mut intel = Intel::new(rules, sinkings);
            let mut cells: Vec<Cell> = Cell::all().collect();
            dice.shuffle(&mut cells);
            for cell in cells {
                intel.record(cell, board.shoot(cell).report(sinkings).unwrap());
                assert!(intel.fits_a_fleet(), "{intel:?}");
                assert!(intel.wrecks().iter().all(|wreck| board.fleet().ships().contains(wreck)));
                assert_eq!(intel.is_complete(), board.is_beaten());
            }
        }
    }

    #[test]
    fn lies_fit_no_fleet() {
        use Report::*;
        let lies: [&[(&str, Report)]; 4] = [
            &[("A1", Hit), ("A2", Miss), ("B1", Miss)],
            &[("A1", Sunk(2))],
            &[("A1", Sunk(1))],
            &[("A1", Hit), ("B1", Sunk(2)), ("A5", Hit), ("B5", Sunk(2))],
        ];
        for reports in lies {
            assert!(!told(Spacing::MayTouch, reports).fits_a_fleet(), "{reports:?}");
        }
        let diagonal = [("C3", Hit), ("D4", Hit)];
        assert!(told(Spacing::MayTouch, &diagonal).fits_a_fleet());
        assert!(!told(Spacing::Apart, &diagonal).fits_a_fleet());
    }

    #[test]
    fn a_wreck_is_shown_only_once_its_place_is_plain() {
        let fleet = Fleet::of("2 A1 across, 4 C1 down");
        let rules = FleetRules::new(&[4, 2], Spacing::MayTouch).unwrap();
        let after = |cells| Intel::of(rules, Sinkings::Announced, &fleet, cells);
        assert_eq!((after("A1 C1 B1").wrecks(), after("A1 C1 B1").afloat()), (vec![], vec![4]));
        assert_eq!(after("A1 C1 B1 C2 C3 C4").wrecks(), fleet.ships());
    }
}
