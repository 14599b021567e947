//! What the board marks beside each part of a proof.

use super::breach::Breach;
use super::grid::Grid;
use super::one_row::{OneRow, maybe_white, never_white, short_of_places};
use super::reading::Reading;
use super::set::{Colours, Holes};
use super::two_rows::{TwoRows, extra_stones, idle_colours, shared_holes, shared_stones};

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code))]
pub(crate) struct Picture {
    /// The rows in question.
    pub(crate) rows: Vec<MarkedRow>,
    /// The cells of the notes that are argued from.
    pub(crate) grounds: Grid,
    pub(crate) before: Grid,
    pub(crate) after: Grid,
    /// The real notes, where `before` and `after` are only supposed.
    pub(crate) real: Option<Grid>,
    /// Whether the rows cannot get their pegs from these notes.
    pub(crate) is_breach: bool,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(any(test, feature = "gui")), expect(dead_code))]
pub(crate) struct MarkedRow {
    pub(crate) index: usize,
    /// The stones that are spoken of.
    pub(crate) ringed: Holes,
    /// Those that the notes keep from earning the pegs that are being counted.
    pub(crate) faded: Holes,
}

impl MarkedRow {
    pub(super) fn plain(index: usize) -> Self {
        Self { index, ringed: Holes::EMPTY, faded: Holes::EMPTY }
    }

    fn ringing(row: &Reading, ringed: Holes) -> Self {
        Self { ringed, ..Self::plain(row.index) }
    }

    fn for_reds(row: &Reading, ringed: Holes) -> Self {
        Self { faded: row.wrong(), ..Self::ringing(row, ringed) }
    }

    fn for_pegs(row: &Reading, ringed: Holes) -> Self {
        Self { faded: row.grid.holes() - live(row), ..Self::ringing(row, ringed) }
    }
}

/// The row's stones that could earn a peg.
fn live(row: &Reading) -> Holes {
    row.holes_for(row.live_stones())
}

/// Those that settled holes have earned one for.
fn claimed(row: &Reading) -> Holes {
    row.holes_for(row.earning.iter().filter_map(|hole| row.grid.at(hole).only()))
}

impl Picture {
    pub(super) fn of_notes(before: Grid, after: Grid) -> Self {
        let grounds = before.keep(before.holes(), |_| Colours::EMPTY);
        Self { rows: Vec::new(), grounds, before, after, real: None, is_breach: false }
    }

    pub(super) fn of_rows(notes: Grid, rows: impl IntoIterator<Item = MarkedRow>) -> Self {
        Self { rows: rows.into_iter().collect(), ..Self::of_notes(notes, notes) }
    }

    /// With `colours` in `holes` among its grounds.
    fn citing(self, holes: Holes, colours: impl Fn(usize) -> Colours) -> Self {
        Self { grounds: self.grounds.change(holes, |hole| self.grounds.at(hole) | colours(hole)), ..self }
    }

    pub(super) fn citing_all(self, holes: Holes) -> Self {
        let notes = self.before;
        self.citing(holes, |hole| notes.at(hole))
    }

    /// The stones that could be in their holes, and the notes that rule out the others.
    fn of_reds(row: &Reading, ringed: Holes) -> Self {
        Self::of_rows(row.grid, [MarkedRow::for_reds(row, ringed)])
            .citing(row.wrong(), |hole| row.stone(hole))
    }

    /// The stones that have been found, and where the others could be.
    fn of_wanted(row: &Reading) -> Self {
        let marked = MarkedRow::for_pegs(row, live(row) - claimed(row));
        Self::of_rows(row.grid, [marked])
            .citing_all(row.earning)
            .citing(row.maybe_earning, |hole| row.wanted & row.grid.at(hole))
    }

    fn of_claimed(row: &Reading) -> Self {
        Self::of_rows(row.grid, [MarkedRow::ringing(row, claimed(row))]).citing_all(row.earning)
    }

    fn of_live(row: &Reading) -> Self {
        Self::of_rows(row.grid, [MarkedRow::for_pegs(row, live(row))])
    }

    pub(super) fn of_no_white(row: &Reading, colours: Colours) -> Self {
        let stones = maybe_white(row) & row.holes_of(colours);
        Self::of_rows(row.grid, [MarkedRow::ringing(row, stones)])
            .citing(stones & row.wrong(), |hole| row.stone(hole))
    }

    pub(super) fn of_one_row(rule: OneRow, row: &Reading) -> Self {
        let ringing = |holes| Self::of_rows(row.grid, [MarkedRow::ringing(row, holes)]);
        match rule {
            OneRow::NoPegs | OneRow::AllPegs => ringing(row.grid.holes()),
            OneRow::RedsFound if row.reds() == 0 => ringing(row.grid.holes()),
            OneRow::RedsFound => ringing(row.right).citing_all(row.right),
            OneRow::RedsForced => Self::of_reds(row, row.right | row.maybe_right),
            OneRow::NoWhite => Self::of_no_white(row, never_white(row)),
            OneRow::PegsFound => ringing(live(row) - claimed(row)).citing_all(row.earning),
            OneRow::HolesNeeded => Self::of_wanted(row),
            OneRow::StonesNeeded => Self::of_live(row)
                .citing(row.grid.holes(), |hole| short_of_places(row, row.colours()) & row.grid.at(hole)),
            OneRow::LastPeg => {
                let bound = row.bound_to_earn().iter().take(1).collect();
                ringing(live(row) - claimed(row)).citing_all(row.earning | bound)
            }
        }
    }

    /// Rows that are added up are each shown alone, and then together. Of rows that are compared the first is
    /// shown, then what they share, and then what they do not.
    pub(super) fn of_two_rows(rule: TwoRows, first: &Reading, second: &Reading) -> [Self; 3] {
        let both =
            |mark: &dyn Fn(&Reading) -> MarkedRow| Self::of_rows(first.grid, [first, second].map(mark));
        let reds = |row: &Reading| Self::of_reds(row, row.maybe_right).citing_all(row.right);
        let in_place = shared_holes(first, second);
        let own_reds = both(&|row| MarkedRow::for_reds(row, row.maybe_right - in_place));
        let shared = |row: &Reading| row.holes_for(shared_stones(first, second));
        match rule {
            TwoRows::PegsAdded => {
                let wanted = both(&|row| MarkedRow::for_pegs(row, live(row) - claimed(row)));
                [Self::of_wanted(first), Self::of_wanted(second), wanted]
            }
            TwoRows::RedsAdded => [reds(first), reds(second), own_reds],
            TwoRows::RedsCompared => [reds(first), both(&|row| MarkedRow::for_reds(row, in_place)), own_reds],
            TwoRows::PegsCompared => {
                let placed = short_of_places(first, extra_stones(first, second).into_iter().collect());
                let own = |row: &Reading, colours| {
                    MarkedRow::for_pegs(row, (live(row) - shared(row)) & row.holes_of(colours))
                };
                let own =
                    Self::of_rows(first.grid, [own(first, placed), own(second, idle_colours(first, second))]);
                [Self::of_live(first), both(&|row| MarkedRow::for_pegs(row, shared(row))), own]
            }
        }
    }

    pub(super) fn of_breach(breach: Breach, row: &Reading) -> Self {
        let picture = match breach {
            Breach::TooManyReds => {
                Self::of_rows(row.grid, [MarkedRow::ringing(row, row.right)]).citing_all(row.right)
            }
            Breach::TooFewReds => Self::of_reds(row, row.right | row.maybe_right),
            Breach::TooManyPegs => Self::of_claimed(row),
            Breach::OnePegMore => {
                Self::of_claimed(row).citing_all(row.bound_to_earn().iter().take(1).collect())
            }
            Breach::TooFewHoles => Self::of_wanted(row),
            Breach::TooFewStones => Self::of_live(row),
        };
        Self { is_breach: true, ..picture }
    }

    /// The stones of a row that a wrong answer would have earned pegs for. `row` is read against that answer.
    #[cfg(feature = "gui")]
    pub(super) fn of_miss(row: &Reading, notes: Grid) -> Self {
        Self { is_breach: true, ..Self::of_rows(notes, [MarkedRow::ringing(row, claimed(row))]) }
    }
}
