//! All else that a single row says: a colour tried in a hole, against every way to fill the others.

use std::ops::ControlFlow;

use super::finding::{Finding, Reason};
use super::reading::Reading;
use super::set::{Colours, Holes};
use crate::mastermind::{Board, Clues, Code};

#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub(super) hole: usize,
    /// With any of these there, the row cannot earn its pegs.
    pub(super) colours: Colours,
}

impl Trial {
    pub(super) fn finding(board: Board, row: &Reading) -> Option<Finding> {
        let grid = row.grid;
        let mut unseen: [Colours; Code::MAX_STONES] = std::array::from_fn(|hole| grid.at(hole));
        let allows = |hole, colour| grid.at(hole).contains(colour);
        let _ = Clues::of(board, [row.row]).visit_among(allows, |code| {
            for (colour, unseen) in code.stones().iter().zip(&mut unseen) {
                *unseen = *unseen - Colours::of(*colour);
            }
            let has_seen_all = unseen.iter().all(|colours| colours.is_empty());
            if has_seen_all { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (hole, &colours) = unseen.iter().enumerate().find(|(_, colours)| !colours.is_empty())?;
        Finding::new(grid, grid.cross(Holes::of(hole), |_| colours), || {
            Reason::Trial(Self { hole, colours }, *row)
        })
    }
}
