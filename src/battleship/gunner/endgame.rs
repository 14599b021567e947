//! The shot that needs fewest misses on average, found by trying every line when few fleets are left.

use std::collections::HashMap;

use super::Reason;
use super::survey::Survey;
use crate::battleship::{Cell, Cells, Intel, Sinkings};

/// One bit for each fleet still possible.
type Set = u32;

/// A fleet that may be the real one.
struct Candidate {
    ships: Vec<Cells>,
    cells: Cells,
    chance: f64,
}

struct Endgame {
    fleets: Vec<Candidate>,
    /// Once every sure hit is made, the set of fleets is the whole position.
    solved: HashMap<Set, (Cell, f64)>,
}

/// The most fleets that are solved exactly. The work can double with each one more.
const FLEET_LIMIT: usize = 10;

/// The best shot, if few enough fleets are left.
pub(super) fn solve(survey: &Survey, intel: &Intel) -> Option<(Cell, Reason)> {
    let fleets = candidates(survey, intel)?;
    let count = fleets.len();
    let (cell, misses) = Endgame { fleets, solved: HashMap::new() }.best((1 << count) - 1, intel.hits())?;
    Some((cell, Reason::Endgame { fleets: count, misses }))
}

/// The fleets, with those that no shot could tell apart taken as one.
fn candidates(survey: &Survey, intel: &Intel) -> Option<Vec<Candidate>> {
    let mut fleets: Vec<Candidate> = Vec::new();
    for (layout, chance) in survey.is_exact().then_some(&survey.fleets)? {
        let ships = survey.puzzle.places(layout).map(|place| place.cells);
        let mut ships: Vec<Cells> = ships.filter(|ship| !ship.is_within(intel.hits())).collect();
        ships.sort();
        let cells = intel.hits() | ships.iter().copied().collect::<Cells>();
        if intel.sinkings() == Sinkings::Silent {
            ships.clear();
        }
        match fleets.iter_mut().find(|fleet| fleet.cells == cells && fleet.ships == ships) {
            Some(same) => same.chance += chance,
            None => fleets.push(Candidate { ships, cells, chance: *chance }),
        }
        if fleets.len() > FLEET_LIMIT {
            return None;
        }
    }
    Some(fleets)
}

impl Endgame {
    fn members(&self, set: Set) -> impl Iterator<Item = (Set, &Candidate)> {
        (0..).map(|index| 1 << index).zip(&self.fleets).filter(move |(bit, _)| set & bit != 0)
    }

    /// The best shot, and the misses that follow summed over the fleets of `set` by their chances.
    fn best(&mut self, set: Set, hits: Cells) -> Option<(Cell, f64)> {
        let sure = self.members(set).fold(!hits, |sure, (_, fleet)| sure & fleet.cells);
        if let Some(cell) = sure.first() {
            return Some((cell, self.after_hit(set, hits, cell)));
        }
        if let Some(&known) = self.solved.get(&set) {
            return Some(known);
        }
        let possible = self.members(set).map(|(_, fleet)| fleet.cells).collect::<Cells>() - hits;
        let missing = |cell| {
            let missed = self.members(set).filter(|(_, fleet)| !fleet.cells.contains(cell));
            missed.fold((cell, 0, 0.0), |(_, set, sum), (bit, fleet)| (cell, set | bit, sum + fleet.chance))
        };
        let mut shots: Vec<(Cell, Set, f64)> = possible.iter().map(missing).collect();
        shots.sort_by(|a, b| a.2.total_cmp(&b.2));
        let mut best = (shots.first()?.0, f64::INFINITY);
        for (cell, missed, chance) in shots {
            if chance < best.1 {
                let misses = chance + self.misses(missed, hits) + self.after_hit(set & !missed, hits, cell);
                best = if misses < best.1 - 1e-12 { (cell, misses) } else { best };
            }
        }
        self.solved.insert(set, best);
        Some(best)
    }

    fn misses(&mut self, set: Set, hits: Cells) -> f64 {
        if set.count_ones() < 2 { 0.0 } else { self.best(set, hits).map_or(0.0, |best| best.1) }
    }

    /// The misses that follow a hit on `cell`, over each thing that may be said of it.
    fn after_hit(&mut self, set: Set, hits: Cells, cell: Cell) -> f64 {
        let hits = hits | cell;
        let mut by_length_sunk = [0; Cell::SIDE as usize + 1];
        for (bit, fleet) in self.members(set) {
            let sunk = fleet.ships.iter().find(|ship| ship.contains(cell) && ship.is_within(hits));
            by_length_sunk[sunk.map_or(0, |ship| ship.len())] |= bit;
        }
        by_length_sunk.into_iter().map(|set| self.misses(set, hits)).sum()
    }
}
