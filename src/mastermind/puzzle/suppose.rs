//! "Suppose this hole is red": the shortest way from a supposition to a row that cannot have its pegs.

use std::collections::HashSet;

use super::breach::Breach;
use super::finding::{Finding, Reason, Supposition};
use super::grid::Grid;
use super::one_row::OneRow;
use super::reading::Reading;
use super::set::Holes;
use crate::mastermind::{Colour, Row};

/// A supposition, and the rows as they read once it has been followed so far.
struct Lead {
    hole: usize,
    colour: Colour,
    /// The last step, and the index of the lead that it was taken from.
    last: Option<(Finding, usize)>,
    rows: Vec<Reading>,
}

/// Follows every supposition a step at a time, for at most `longest` steps, each of which reads one row.
pub(super) fn finding(rows: &[Row], grid: Grid, longest: usize) -> Option<Finding> {
    // A hole with few colours left is the natural one to try.
    let mut holes = Vec::from_iter(grid.unsettled().iter());
    holes.sort_by_key(|hole| grid.at(*hole).len());
    let suppose = |hole: usize| {
        let lead = move |colour| Lead {
            hole,
            colour,
            last: None,
            rows: Reading::all(rows, grid.settle(hole, colour)),
        };
        grid.at(hole).iter().map(lead)
    };
    let mut leads: Vec<Lead> = holes.into_iter().flat_map(suppose).collect();
    let (mut seen, mut followed) = (HashSet::new(), 0);
    for _ in 0..longest {
        let fresh = followed..leads.len();
        followed = fresh.end;
        for index in fresh {
            let Lead { hole, colour, .. } = leads[index];
            for step in
                Vec::from_iter(OneRow::findings(&leads[index].rows).filter(|step| seen.insert(step.after)))
            {
                let lead =
                    Lead { hole, colour, rows: Reading::all(rows, step.after), last: Some((step, index)) };
                if let Some(breach) = Breach::find(&lead.rows) {
                    let reason =
                        Reason::Suppose(Supposition { hole, colour, steps: steps_to(&lead, &leads), breach });
                    return Finding::new(grid, grid.mark(Holes::of(hole), colour, false), || reason);
                }
                leads.push(lead);
            }
        }
    }
    None
}

fn steps_to(lead: &Lead, leads: &[Lead]) -> Vec<Finding> {
    let Some((step, from)) = &lead.last else { return Vec::new() };
    let mut steps = steps_to(&leads[*from], leads);
    steps.push(step.clone());
    steps
}
