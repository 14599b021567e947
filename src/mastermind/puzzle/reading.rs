//! A row held against the notes: the counts from which every rule starts.

use super::grid::Grid;
use super::set::{Colours, Holes};
use crate::mastermind::{Colour, Row};

type Tally = [u8; Colour::ALL.len()];

#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    /// The row's place on the board, from 0.
    pub(super) index: usize,
    pub(super) row: Row,
    pub(super) grid: Grid,
    /// The holes that are settled on the row's own stone.
    pub(super) right: Holes,
    /// The unsettled holes in which its stone is possible.
    pub(super) maybe_right: Holes,
    /// The settled holes that earn it a peg of either kind.
    pub(super) earning: Holes,
    /// The colours of which one more stone would earn it a peg.
    pub(super) unclaimed: Colours,
    /// Those of them that could be there.
    pub(super) wanted: Colours,
    /// The unsettled holes that could hold one of those.
    pub(super) maybe_earning: Holes,
    /// How many of its stones of each colour have enough places left to earn a peg.
    live: Tally,
}

impl Reading {
    pub(super) fn all(rows: &[Row], grid: Grid) -> Vec<Self> {
        let mut places = Tally::default();
        for hole in grid.holes().iter() {
            grid.at(hole).iter().for_each(|colour| places[colour.index()] += 1);
        }
        let unsettled = grid.unsettled();
        rows.iter().enumerate().map(|(index, &row)| Self::new(index, row, grid, unsettled, &places)).collect()
    }

    fn new(index: usize, row: Row, grid: Grid, unsettled: Holes, places: &Tally) -> Self {
        let (stones, tally) = (row.guess.stones(), row.guess.tally());
        let possible = grid.holes().filter(|hole| grid.at(hole).contains(stones[hole]));
        let right = possible - unsettled;
        let (mut unclaimed, mut earning) = (tally, Holes::EMPTY);
        // A stone in its own place claims its peg first.
        for hole in right.iter().chain((grid.holes() - unsettled - right).iter()) {
            if let Some(colour) = grid.at(hole).only().filter(|colour| unclaimed[colour.index()] > 0) {
                unclaimed[colour.index()] -= 1;
                earning = earning | Holes::of(hole);
            }
        }
        let left: Colours = stones.iter().copied().filter(|colour| unclaimed[colour.index()] > 0).collect();
        let maybe_earning = unsettled.filter(|hole| grid.at(hole).meets(left));
        Self {
            index,
            row,
            grid,
            right,
            maybe_right: possible & unsettled,
            earning,
            unclaimed: left,
            wanted: left & grid.among(maybe_earning),
            maybe_earning,
            live: std::array::from_fn(|colour| tally[colour].min(places[colour])),
        }
    }

    /// The row's stone in `hole`.
    pub(super) fn stone(&self, hole: usize) -> Colours {
        self.row.guess.stones().get(hole).copied().into_iter().collect()
    }

    pub(super) fn colours(&self) -> Colours {
        self.row.guess.stones().iter().copied().collect()
    }

    /// The holes in which the row has one of `colours`.
    pub(super) fn holes_of(&self, colours: Colours) -> Holes {
        self.grid.holes().filter(|hole| self.stone(hole).meets(colours))
    }

    /// The holes in which the notes rule out the row's stone.
    pub(super) fn wrong(&self) -> Holes {
        self.grid.holes() - self.right - self.maybe_right
    }

    /// A hole of the row for each of `stones`, those that may be right first.
    pub(super) fn holes_for(&self, stones: impl IntoIterator<Item = Colour>) -> Holes {
        stones.into_iter().fold(Holes::EMPTY, |taken, colour| {
            let free = self.holes_of(Colours::of(colour)) - taken;
            let mut best_first =
                [free & self.right, free & self.maybe_right, free].into_iter().flat_map(Holes::iter);
            taken | best_first.next().into_iter().collect()
        })
    }

    pub(super) fn reds(&self) -> usize {
        self.row.reply.exact.into()
    }

    pub(super) fn pegs(&self) -> usize {
        self.row.reply.hints()
    }

    /// The red pegs that no settled hole earns.
    pub(super) fn reds_owed(&self) -> usize {
        self.reds().saturating_sub(self.right.len())
    }

    /// The pegs of either kind that no settled hole earns.
    pub(super) fn pegs_owed(&self) -> usize {
        self.pegs().saturating_sub(self.earning.len())
    }

    pub(super) fn live(&self, colour: Colour) -> usize {
        self.live[colour.index()].into()
    }

    /// The most pegs that its stones could earn.
    pub(super) fn live_count(&self) -> usize {
        self.live.iter().sum::<u8>().into()
    }

    /// The row's stones that could earn a peg, a colour as often as it could.
    pub(super) fn live_stones(&self) -> impl Iterator<Item = Colour> {
        self.colours().iter().flat_map(|colour| std::iter::repeat_n(colour, self.live(colour)))
    }

    /// The unsettled holes that can hold nothing but a wanted colour.
    pub(super) fn bound_to_earn(&self) -> Holes {
        self.maybe_earning.filter(|hole| self.grid.at(hole).is_within(self.wanted))
    }
}
