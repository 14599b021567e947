//! What a single row says of the notes, by counting.

use super::finding::{Finding, Reason};
use super::grid::Grid;
use super::reading::Reading;
use super::set::{Colours, Holes};
use crate::engine::Grade;
use crate::mastermind::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum OneRow {
    /// None of its colours is in the code.
    NoPegs,
    /// With a peg for every stone, the code has no other colour.
    AllPegs,
    /// Settled holes earn all its red pegs, so its other stones are not in place.
    RedsFound,
    /// Only as many stones can be in place as it has red pegs.
    RedsForced,
    /// With no white peg, a colour that is wrong where it stands is nowhere else either.
    NoWhite,
    /// Settled holes earn all its pegs, so no other hole may earn one.
    PegsFound,
    /// Only as many holes can earn a peg as it has pegs.
    HolesNeeded,
    /// Only as many of its stones can earn a peg as it has pegs, and some have just enough places left.
    StonesNeeded,
    /// One hole is bound to earn its last peg, so no other may earn a second.
    LastPeg,
}

impl OneRow {
    /// Easiest first.
    pub(super) const ALL: [Self; 9] = [
        Self::NoPegs,
        Self::AllPegs,
        Self::RedsFound,
        Self::RedsForced,
        Self::NoWhite,
        Self::PegsFound,
        Self::HolesNeeded,
        Self::StonesNeeded,
        Self::LastPeg,
    ];

    pub(super) fn grade(self) -> Grade {
        match self {
            Self::NoPegs | Self::AllPegs | Self::RedsFound | Self::RedsForced => Grade::ONE,
            Self::NoWhite | Self::PegsFound | Self::HolesNeeded | Self::StonesNeeded | Self::LastPeg => {
                Grade::TWO
            }
        }
    }

    /// Every step of this kind that the rows allow, easiest first.
    pub(super) fn findings(rows: &[Reading]) -> impl Iterator<Item = Finding> {
        let apply = |rule: Self, row: &Reading| {
            Finding::new(row.grid, rule.after(row)?, || Reason::OneRow(rule, *row))
        };
        Self::ALL.into_iter().flat_map(move |rule| rows.iter().filter_map(move |row| apply(rule, row)))
    }

    fn after(self, row: &Reading) -> Option<Grid> {
        let grid = row.grid;
        match self {
            Self::NoPegs => (row.pegs() == 0).then(|| grid.cross(grid.holes(), |_| row.colours())),
            Self::AllPegs => {
                (row.pegs() == grid.holes().len()).then(|| grid.keep(grid.holes(), |_| row.colours()))
            }
            Self::RedsFound => {
                (row.reds_owed() == 0).then(|| grid.cross(row.maybe_right, |hole| row.stone(hole)))
            }
            Self::RedsForced => (row.reds_owed() == row.maybe_right.len())
                .then(|| grid.keep(row.maybe_right, |hole| row.stone(hole))),
            Self::NoWhite => (row.row.reply.misplaced == 0).then(|| {
                let colours = never_white(row);
                grid.cross(grid.holes(), |hole| colours - row.stone(hole))
            }),
            Self::PegsFound => (row.pegs_owed() == 0).then(|| grid.cross(row.maybe_earning, |_| row.wanted)),
            Self::HolesNeeded => (row.pegs_owed() == row.maybe_earning.len())
                .then(|| grid.keep(row.maybe_earning, |_| row.wanted)),
            Self::StonesNeeded => (row.live_count() == row.pegs()).then(|| fill_places(row, row.colours())),
            Self::LastPeg => {
                let bound = row.bound_to_earn().iter().next().filter(|_| row.pegs_owed() == 1)?;
                Some(grid.cross(row.maybe_earning - Holes::of(bound), |_| row.wanted - grid.at(bound)))
            }
        }
    }
}

/// The colours that would earn a white peg in some hole where the notes still allow them.
pub(super) fn never_white(row: &Reading) -> Colours {
    let strays = |colour: Colour| !row.grid.places(colour).is_within(row.holes_of(Colours::of(colour)));
    (wrong_somewhere(row) | too_often(row)).filter(strays)
}

/// Those colours, in groups that one argument covers: together the ones that can be nowhere, and then each other.
pub(super) fn white_groups(row: &Reading) -> Vec<Colours> {
    let colours = never_white(row);
    let nowhere = colours.filter(|colour| row.holes_of(Colours::of(colour)).is_within(row.wrong()));
    let others = (colours - nowhere).iter().map(Colours::of);
    Some(nowhere).filter(|group| !group.is_empty()).into_iter().chain(others).collect()
}

/// The row's stones that would then earn it: those known not to be in place, or else any of the colour.
pub(super) fn maybe_white(row: &Reading) -> Holes {
    let (colours, known) = (never_white(row), wrong_somewhere(row));
    (row.holes_of(colours & known) & row.wrong()) | (row.holes_of(colours - known) - row.right)
}

/// The colours of the row's stones that are known not to be in place.
fn wrong_somewhere(row: &Reading) -> Colours {
    row.colours().filter(|colour| row.holes_of(Colours::of(colour)).meets(row.wrong()))
}

/// The colours of which the row has more unsettled stones than it has red pegs for.
fn too_often(row: &Reading) -> Colours {
    row.colours()
        .filter(|colour| (row.holes_of(Colours::of(colour)) & row.maybe_right).len() > row.reds_owed())
}

/// Those of `colours` that need every place left to them, if all the row's stones of them earn a peg.
pub(super) fn short_of_places(row: &Reading, colours: Colours) -> Colours {
    let is_short = |colour: Colour| {
        let places = row.grid.places(colour);
        places.len() == row.live(colour) && places.meets(row.grid.unsettled())
    };
    colours.filter(is_short)
}

/// The notes with those colours in their places.
pub(super) fn fill_places(row: &Reading, colours: Colours) -> Grid {
    let fill = |grid: Grid, colour: Colour| grid.keep(row.grid.places(colour), |_| Colours::of(colour));
    short_of_places(row, colours).iter().fold(row.grid, fill)
}
