//! Hunt and chase, as most people play. It trusts no report, so it also serves against a liar.

use super::any_of;
use crate::battleship::{Cell, Cells, Direction, Intel, Spacing};
use crate::engine::Dice;

pub(super) fn aim(intel: &Intel, dice: &mut Dice) -> Option<Cell> {
    let wrecks: Cells = intel.wrecks().into_iter().collect();
    let wounded = intel.hits() - wrecks;
    let open = intel.untried() - known_water(intel, wrecks);
    let in_line = open.iter().filter(|&cell| continues_a_line(cell, wounded)).collect();
    let needs_every_cell = intel.afloat().contains(&1);
    let dark = open.iter().filter(|cell| needs_every_cell || (cell.column() + cell.row()) % 2 == 0).collect();
    let choices = [in_line, open & wounded.with_sides(), dark, open, intel.untried()];
    any_of(choices.into_iter().find(|cells| !cells.is_empty())?, dice)
}

/// Where ships don't touch: all round a wreck, and at the corners of every hit.
fn known_water(intel: &Intel, wrecks: Cells) -> Cells {
    let corners = |hit| Cells::from(hit).with_surroundings() - Cells::from(hit).with_sides();
    match intel.rules().spacing() {
        Spacing::MayTouch => Cells::NONE,
        Spacing::Apart => wrecks.with_surroundings() | intel.hits().iter().map(corners).collect::<Cells>(),
    }
}

fn continues_a_line(cell: Cell, hits: Cells) -> bool {
    let hit = |direction: Direction, steps| direction.step(cell, steps).is_some_and(|at| hits.contains(at));
    let runs =
        |direction| [(1, 2), (-1, -2), (-1, 1)].iter().any(|&(a, b)| hit(direction, a) && hit(direction, b));
    runs(Direction::Across) || runs(Direction::Down)
}

/// As a young child plays: beside a hit for as long as it is fresh in mind, and otherwise anywhere.
pub(super) fn poke(intel: &Intel, dice: &mut Dice) -> Option<Cell> {
    const REMEMBERED: usize = 6;
    let recent =
        intel.reports().iter().rev().take(REMEMBERED).take_while(|(_, report)| report.sunk().is_none());
    let wound = recent.map(|(cell, _)| *cell).collect::<Cells>() & intel.hits();
    let choices = [intel.untried() & wound.with_sides(), intel.untried()];
    any_of(choices.into_iter().find(|cells| !cells.is_empty())?, dice)
}
