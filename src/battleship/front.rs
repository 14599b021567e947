//! One fleet under fire together with its attacker's record, for games held on one machine.

use super::{Board, Cell, Fleet, FleetRules, Intel, Report, Sinkings};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Front {
    board: Board,
    intel: Intel,
}

impl Front {
    pub(super) fn new(fleet: Fleet, rules: FleetRules, sinkings: Sinkings) -> Self {
        Self { board: Board::new(fleet), intel: Intel::new(rules, sinkings) }
    }

    /// What the attacker is told; nothing, and no change, if that cell was shot at before.
    pub(super) fn shoot(&mut self, cell: Cell) -> Option<Report> {
        let report = self.board.shoot(cell).report(self.intel.sinkings())?;
        self.intel.record(cell, report);
        Some(report)
    }

    /// What the defender sees.
    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    /// What the attacker sees.
    pub(super) fn intel(&self) -> &Intel {
        &self.intel
    }
}
