//! Hides ships on a board so crowded that places drawn blindly nearly always clash.
//!
//! All the layouts take a ship at a time, each among the places that are really free. Before every
//! ship the samples are shared out anew, to the layouts that leave most room for the rest.

use super::layouts::{Weighted, fraction, shares};
use crate::battleship::puzzle::{Group, Layout, Puzzle};
use crate::battleship::{Cell, Cells, Direction};
use crate::engine::Dice;

/// About `samples` whole fleets, which stand for all those that complete `layouts`.
pub(super) fn hide(
    puzzle: &Puzzle,
    mut layouts: Vec<Weighted>,
    samples: usize,
    dice: &mut Dice,
) -> Vec<Weighted> {
    let all: Vec<Berths> = puzzle.groups.iter().filter(|group| group.hidden > 0).map(Berths::of).collect();
    for berths in &all {
        while layouts.iter().any(|(layout, _)| berths.waiting(layout) > 0) {
            let promise = |(layout, weight): &Weighted| {
                weight * all.iter().map(|berths| berths.room(layout)).product::<f64>()
            };
            let promises: Vec<f64> = layouts.iter().map(promise).collect();
            let mut next = Vec::with_capacity(samples + 1);
            for ((layout, weight), (drawn, due)) in layouts.into_iter().zip(shares(&promises, samples, dice))
            {
                if drawn > 0 {
                    berths.lay((layout, weight / due.min(1.0)), drawn, dice, &mut next);
                }
            }
            layouts = next;
        }
    }
    layouts.retain(|(layout, _)| layout.unlaid == 0);
    layouts
}

/// A group's hidden places, by direction and first cell.
struct Berths<'a> {
    group: &'a Group,
    starts: [Cells; 2],
    indices: [[u8; Cell::COUNT]; 2],
    mean_weight: f64,
}

impl<'a> Berths<'a> {
    fn of(group: &'a Group) -> Self {
        let mut berths =
            Self { group, starts: [Cells::NONE; 2], indices: [[0; Cell::COUNT]; 2], mean_weight: 0.0 };
        for (index, place) in group.places[..group.hidden].iter().enumerate() {
            let (way, start) = (place.ship.direction() as usize, place.ship.start());
            berths.starts[way] |= start;
            berths.indices[way][start.index()] = index as u8;
            berths.mean_weight += f64::from(place.weight) / group.hidden as f64;
        }
        berths
    }

    /// How many of the group's ships `layout` lacks.
    fn waiting(&self, layout: &Layout) -> u32 {
        (self.group.ships & layout.unlaid).count_ones()
    }

    fn free_starts(&self, layout: &Layout) -> [Cells; 2] {
        [Direction::Across, Direction::Down]
            .map(|way| self.starts[way as usize] - layout.claimed.reached_from(way, self.group.length))
    }

    /// A guess at the ways to lay the ships that are waiting: a poor one adds noise but no bias.
    fn room(&self, layout: &Layout) -> f64 {
        let waiting = self.waiting(layout);
        if waiting == 0 {
            return 1.0;
        }
        let [across, down] = self.free_starts(layout);
        ((across.len() + down.len()) as f64 * self.mean_weight).powi(waiting as i32)
    }

    /// Calls `visit` with the index and the weight of each free place.
    fn each_free(&self, starts: [Cells; 2], mut visit: impl FnMut(usize, f64)) {
        for (starts, indices) in starts.into_iter().zip(&self.indices) {
            for start in starts.iter() {
                let index = usize::from(indices[start.index()]);
                visit(index, f64::from(self.group.places[index].weight));
            }
        }
    }

    /// Adds to `next` the layout with one more ship, in up to `draws` places spread evenly over those free.
    fn lay(&self, (layout, weight): Weighted, draws: usize, dice: &mut Dice, next: &mut Vec<Weighted>) {
        if self.waiting(&layout) == 0 {
            return next.push((layout, weight));
        }
        let (starts, mut total) = (self.free_starts(&layout), 0.0);
        self.each_free(starts, |_, liking| total += liking);
        let stride = total / draws as f64;
        let mut carried = fraction(dice) * stride;
        self.each_free(starts, |index, liking| {
            carried += liking;
            if carried >= stride {
                carried %= stride;
                next.push((layout.with(self.group, index), weight * liking.max(stride)));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::gunner::layouts::total;
    use crate::battleship::{FleetRules, Intel, Report, Sinkings, Spacing};

    /// By brute force, with each fleet's weight.
    fn every_way(puzzle: &Puzzle, (layout, weight): Weighted) -> Vec<Weighted> {
        let Some((group, _)) = puzzle.unlaid(&layout).next() else { return vec![(layout, weight)] };
        let free = group.places.iter().enumerate().filter(|(_, place)| !place.cells.meets(layout.claimed));
        free.flat_map(|(index, place)| {
            every_way(puzzle, (layout.with(group, index), weight * f64::from(place.weight)))
        })
        .collect()
    }

    #[test]
    fn small_samples_average_to_the_weight_of_all_fleets_on_each_cell() {
        let mut intel = Intel::new(FleetRules::new(&[3, 2, 2, 1], Spacing::Apart).unwrap(), Sinkings::Silent);
        // Both edges, where a ship could wrap round.
        for cell in Cell::all().filter(|cell| cell.row() > 3 || (2..7).contains(&cell.column())) {
            intel.record(cell, Report::Miss);
        }
        let (mut puzzle, mut dice) = (Puzzle::new(&intel).unwrap(), Dice::new("test", 1));
        for place in puzzle.groups.iter_mut().flat_map(|group| &mut group.places) {
            place.weight = 1 + u32::from(place.ship.start().row());
        }
        let all = every_way(&puzzle, (puzzle.empty(), 1.0));
        let drawn: Vec<Weighted> =
            (0..400).flat_map(|_| hide(&puzzle, vec![(puzzle.empty(), 1.0)], 40, &mut dice)).collect();
        for cell in intel.untried().iter() {
            let on_cell = |fleets: &[Weighted]| -> f64 {
                fleets
                    .iter()
                    .filter(|(fleet, _)| puzzle.cells(fleet).contains(cell))
                    .map(|(_, weight)| weight)
                    .sum()
            };
            assert!((on_cell(&drawn) / 400.0 - on_cell(&all)).abs() < 0.025 * total(&all), "{cell}");
        }
    }
}
