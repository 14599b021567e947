//! The player's pencil marks on the enemy's chart, and the coach's check of them.

use std::fmt;

use super::puzzle::Puzzle;
use super::{Cell, Cells, Intel};
use crate::words::words;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Notes {
    /// Crossed out: no ship is here.
    pub(crate) water: Cells,
    /// Pinned: a ship is here.
    pub(crate) ships: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Audit {
    AllFollow,
    MayHoldAShip(Cell),
    MayBeWater(Cell),
}

impl Notes {
    pub(crate) fn cells(self) -> Cells {
        self.water | self.ships
    }

    /// From no mark to crossed out, to pinned, and back.
    pub(crate) fn turn(&mut self, cell: Cell) {
        if self.water.contains(cell) {
            *self = Self { water: self.water - cell, ships: self.ships | cell };
        } else if self.ships.contains(cell) {
            self.ships = self.ships - cell;
        } else {
            self.water |= cell;
        }
    }

    pub(crate) fn within(self, cells: Cells) -> Self {
        Self { water: self.water & cells, ships: self.ships & cells }
    }

    /// Such as `B7- C7+`.
    pub(crate) fn to_text(self) -> String {
        let word = |cell| format!("{cell}{}", if self.ships.contains(cell) { '+' } else { '-' });
        self.cells().iter().map(word).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn from_text(text: &str) -> Self {
        let marked = |sign| {
            text.split(' ')
                .filter_map(|word| word.strip_suffix(sign)?.parse::<Cell>().ok())
                .collect::<Cells>()
        };
        Self { water: marked('-') - marked('+'), ships: marked('+') }
    }

    /// Whether the shots prove every mark. A lucky guess is not proved, since the coach does not see the fleet.
    pub(crate) fn check(self, intel: &Intel) -> Audit {
        let (Self { water, ships }, puzzle) = (self.within(intel.untried()), Puzzle::new(intel));
        let doubted =
            water.iter().find(|cell| !puzzle.as_ref().is_some_and(|puzzle| puzzle.rules_out(*cell)));
        let unproved =
            || ships.iter().find(|cell| !intel.promises_a_hit((*cell).into())).map(Audit::MayBeWater);
        doubted.map(Audit::MayHoldAShip).or_else(unproved).unwrap_or(Audit::AllFollow)
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::AllFollow => words!("notes-all-follow"),
            Self::MayHoldAShip(cell) => words!("battleship-notes-may-hold", cell = cell.to_string()),
            Self::MayBeWater(cell) => words!("battleship-notes-may-be-water", cell = cell.to_string()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::Fleet;
    use crate::battleship::solo::deduction::tests::through_games;

    #[test]
    fn a_mark_passes_exactly_if_every_fleet_that_fits_bears_it_out() {
        let mut proved = [0, 0];
        through_games(6, |intel, fleets| {
            let somewhere: Cells = fleets.iter().map(Fleet::cells).collect();
            let everywhere = fleets.iter().fold(Cells::ALL, |common, fleet| common & fleet.cells());
            for cell in intel.untried().iter() {
                let passes =
                    |sign| Notes::from_text(&format!("{cell}{sign}")).check(intel) == Audit::AllFollow;
                assert_eq!(
                    [passes('-'), passes('+')],
                    [!somewhere.contains(cell), everywhere.contains(cell)],
                    "{cell} in {intel:?}"
                );
                proved = [
                    proved[0] + usize::from(!somewhere.contains(cell)),
                    proved[1] + usize::from(everywhere.contains(cell)),
                ];
            }
        });
        assert!(proved.iter().all(|count| *count > 0), "{proved:?}");
    }
}
