//! Several shots that must be aimed before any is answered.
//!
//! Each is the best single shot, supposing that those before it turn out as they most likely will.

use super::{Advice, Odds, Reason};
use crate::battleship::{Cell, Cells, Intel, Report};

/// The best salvo that the coach can find, with its grounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Salvo {
    cells: Cells,
    /// Those of them that follow up a hit.
    chasing: Cells,
    first: Advice,
}

impl Salvo {
    /// The advice for `size` shots. `None` where [`Advice::new`] has none.
    pub fn new(intel: &Intel, size: usize) -> Option<Self> {
        Self::planned(intel, size, Advice::new)
    }

    pub(super) fn planned(
        intel: &Intel,
        size: usize,
        mut advise: impl FnMut(&Intel) -> Option<Advice>,
    ) -> Option<Self> {
        let first = advise(intel)?;
        let (mut supposed, mut next) = (intel.clone(), Some(first.clone()));
        let (mut cells, mut chasing) = (Cells::NONE, Cells::NONE);
        while let Some(advice) = next {
            cells |= advice.cell();
            if advice.odds().is_chase(advice.cell()) || matches!(advice.reason(), Reason::Chase(_)) {
                chasing |= advice.cell();
            }
            suppose(&mut supposed, advice.cell(), advice.odds());
            next = if cells.len() < size { advise(&supposed) } else { None };
        }
        // If all goes as supposed the fleet is sunk, so the rest are for if it does not.
        let mut spare = Vec::from_iter((intel.untried() - cells).iter());
        spare.sort_by(|a, b| first.odds().chance(*b).total_cmp(&first.odds().chance(*a)));
        cells |= spare.into_iter().take(size.saturating_sub(cells.len())).collect::<Cells>();
        Some(Self { cells, chasing, first })
    }

    /// Where to shoot.
    pub fn cells(&self) -> Cells {
        self.cells
    }

    /// The odds before any of the shots.
    pub fn odds(&self) -> &Odds {
        self.first.odds()
    }

    pub(in crate::battleship) fn first(&self) -> &Advice {
        &self.first
    }

    pub(in crate::battleship) fn chasing(&self) -> Cells {
        self.chasing
    }
}

/// Records the likeliest answer at `cell` that some fleet could give.
pub(in crate::battleship) fn suppose(intel: &mut Intel, cell: Cell, odds: &Odds) {
    let mut reports = vec![Report::Hit];
    reports.extend(intel.afloat().into_iter().map(Report::Sunk));
    reports.insert(if odds.chance(cell) > 0.5 { reports.len() } else { 0 }, Report::Miss);
    let fits = |report: &Report| {
        let mut after = intel.clone();
        after.record(cell, *report);
        after.fits_a_fleet()
    };
    let report = reports.into_iter().find(fits).unwrap_or(Report::Miss);
    intel.record(cell, report);
}
