//! What two rows say together: their pegs added up, or the one's taken from the other's.

use super::finding::{Finding, Reason};
use super::grid::Grid;
use super::one_row::fill_places;
use super::reading::Reading;
use super::set::{Colours, Holes};
use crate::mastermind::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TwoRows {
    /// They share no colour, and need a peg from every hole that could earn one.
    PegsAdded,
    /// They share no stone, and need a red peg from every hole that could earn one.
    RedsAdded,
    /// The first needs all its own stones to lead by as many red pegs as it does, and the second none of its own.
    RedsCompared,
    /// The same, for pegs of either kind.
    PegsCompared,
}

impl TwoRows {
    /// Easiest first.
    pub(super) const ALL: [Self; 4] =
        [Self::PegsAdded, Self::RedsAdded, Self::RedsCompared, Self::PegsCompared];

    pub(super) fn finding(rows: &[Reading]) -> Option<Finding> {
        let pairs = || {
            rows.iter()
                .flat_map(|first| rows.iter().map(move |second| (first, second)))
                .filter(|(first, second)| first.index != second.index)
        };
        Self::ALL.into_iter().find_map(|rule| {
            pairs().find_map(|(first, second)| {
                Finding::new(first.grid, rule.after(first, second)?, || {
                    Reason::TwoRows(rule, [*first, *second])
                })
            })
        })
    }

    fn after(self, first: &Reading, second: &Reading) -> Option<Grid> {
        let (grid, shared) = (first.grid, shared_holes(first, second));
        match self {
            Self::PegsAdded => {
                let holes = first.maybe_earning | second.maybe_earning;
                let is_tight = !first.wanted.meets(second.wanted)
                    && first.pegs_owed() + second.pegs_owed() == holes.len();
                is_tight.then(|| grid.keep(holes, |_| first.wanted | second.wanted))
            }
            Self::RedsAdded => {
                let holes = first.maybe_right | second.maybe_right;
                let is_tight = shared.is_empty() && first.reds_owed() + second.reds_owed() == holes.len();
                is_tight.then(|| grid.keep(holes, |hole| first.stone(hole) | second.stone(hole)))
            }
            Self::RedsCompared => {
                let own = first.maybe_right - shared;
                (first.reds_owed() == second.reds_owed() + own.len()).then(|| {
                    grid.keep(own, |hole| first.stone(hole))
                        .cross(second.maybe_right - shared, |hole| second.stone(hole))
                })
            }
            Self::PegsCompared => {
                (first.pegs() == second.pegs() + extra_stones(first, second).len()).then(|| {
                    let needed = extra_stones(first, second).into_iter().collect();
                    fill_places(first, needed).cross(grid.unsettled(), |_| idle_colours(first, second))
                })
            }
        }
    }
}

/// The unsettled holes in which both rows have the same stone, and it may be right.
pub(super) fn shared_holes(first: &Reading, second: &Reading) -> Holes {
    (first.maybe_right & second.maybe_right).filter(|hole| first.stone(hole) == second.stone(hole))
}

/// The stones that could earn `row` a peg, less those that could earn `other` one.
pub(super) fn extra_stones(row: &Reading, other: &Reading) -> Vec<Colour> {
    let extra =
        |colour: Colour| std::iter::repeat_n(colour, row.live(colour).saturating_sub(other.live(colour)));
    row.colours().iter().flat_map(extra).collect()
}

/// The stones that could earn both rows a peg.
pub(super) fn shared_stones(first: &Reading, second: &Reading) -> impl Iterator<Item = Colour> {
    let shared = |colour: Colour| std::iter::repeat_n(colour, first.live(colour).min(second.live(colour)));
    first.colours().iter().flat_map(shared)
}

/// The colours of which one more stone would earn `second` a peg, and `first` none.
pub(super) fn idle_colours(first: &Reading, second: &Reading) -> Colours {
    second.wanted - first.wanted
}
