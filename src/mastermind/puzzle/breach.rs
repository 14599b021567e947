//! The ways in which a row can be seen, by counting, not to get its pegs from the notes.

use super::reading::Reading;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Breach {
    TooManyReds,
    TooFewReds,
    TooManyPegs,
    /// Settled holes earn all its pegs, and an unsettled one is bound to earn another.
    OnePegMore,
    TooFewHoles,
    TooFewStones,
}

impl Breach {
    /// Plainest first.
    pub(super) const ALL: [Self; 6] = [
        Self::TooManyReds,
        Self::TooFewReds,
        Self::TooManyPegs,
        Self::OnePegMore,
        Self::TooFewHoles,
        Self::TooFewStones,
    ];

    pub(super) fn find(rows: &[Reading]) -> Option<(Self, Reading)> {
        Self::ALL.into_iter().find_map(|breach| Some((breach, *rows.iter().find(|row| breach.holds(row))?)))
    }

    fn holds(self, row: &Reading) -> bool {
        match self {
            Self::TooManyReds => row.right.len() > row.reds(),
            Self::TooFewReds => row.maybe_right.len() < row.reds_owed(),
            Self::TooManyPegs => row.earning.len() > row.pegs(),
            Self::OnePegMore => row.pegs_owed() == 0 && !row.bound_to_earn().is_empty(),
            Self::TooFewHoles => row.maybe_earning.len() < row.pegs_owed(),
            Self::TooFewStones => row.live_count() < row.pegs(),
        }
    }
}
