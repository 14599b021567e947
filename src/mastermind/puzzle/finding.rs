//! One step of reasoning: a named rule, the rows that it reads, and the notes that it leaves.

use super::breach::Breach;
use super::grid::Grid;
use super::one_row::OneRow;
use super::reading::Reading;
use super::solver::SHORT_SUPPOSITION;
use super::trial::Trial;
use super::two_rows::TwoRows;
use crate::engine::Grade;
use crate::mastermind::Colour;

#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) reason: Reason,
    pub(super) before: Grid,
    pub(super) after: Grid,
}

#[derive(Clone, Debug)]
pub(super) enum Reason {
    OneRow(OneRow, Reading),
    Trial(Trial, Reading),
    TwoRows(TwoRows, [Reading; 2]),
    Suppose(Supposition),
}

/// A colour tried in a hole, what follows from that, and the row that then cannot have its pegs.
#[derive(Clone, Debug)]
pub(super) struct Supposition {
    pub(super) hole: usize,
    pub(super) colour: Colour,
    pub(super) steps: Vec<Finding>,
    pub(super) breach: (Breach, Reading),
}

impl Finding {
    /// `None` if it crosses nothing out, or all the colours of a hole.
    pub(super) fn new(before: Grid, after: Grid, reason: impl FnOnce() -> Reason) -> Option<Self> {
        (after != before && after.emptied().is_none()).then(|| Self { reason: reason(), before, after })
    }

    pub(super) fn grade(&self) -> Grade {
        match &self.reason {
            Reason::OneRow(rule, _) => rule.grade(),
            Reason::Trial(..) => Grade::TWO,
            Reason::TwoRows(..) => Grade::THREE,
            Reason::Suppose(supposition) if supposition.steps.len() <= SHORT_SUPPOSITION => Grade::FOUR,
            Reason::Suppose(_) => Grade::FIVE,
        }
    }

    /// The indexes of the rows that it rests on, in order.
    pub(super) fn rows(&self) -> Vec<usize> {
        let mut rows = match &self.reason {
            Reason::OneRow(_, row) | Reason::Trial(_, row) => vec![row.index],
            Reason::TwoRows(_, rows) => rows.map(|row| row.index).to_vec(),
            Reason::Suppose(Supposition { steps, breach, .. }) => {
                steps.iter().flat_map(Self::rows).chain([breach.1.index]).collect()
            }
        };
        rows.sort_unstable();
        rows.dedup();
        rows
    }
}
