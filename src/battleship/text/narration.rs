//! Placing and shooting, told in sentences.

use std::fmt;

use crate::battleship::{Cell, Edit, Placing, Report, Ship, Sinkings, Terms, Turns};
use crate::words::{all_of, words};

/// What `edit` did, in a sentence.
pub(crate) fn narrate_edit(edit: &Edit) -> String {
    match edit {
        Edit::Place(_, placed) => {
            let ship = Ship::title(placed.length());
            let start = placed.start().to_string();
            match placed.length() {
                1 => words!("battleship-placed-on", ship, cell = start),
                _ => words!("battleship-placed-between", ship, start, end = placed.end().to_string()),
            }
        }
        Edit::Lift(_) => words!("battleship-lifted"),
        Edit::Arrange(_) => words!("battleship-arranged"),
        Edit::Clear => words!("battleship-cleared"),
    }
}

/// What is left to do before the battle, in a sentence.
pub(crate) fn placing_situation(placing: &Placing) -> String {
    match placing.docked() {
        docked if docked.is_empty() => words!("battleship-all-placed"),
        docked => words!("battleship-place-ships", lengths = all_of(docked)),
    }
}

/// The rule of turns, in a sentence.
pub(crate) fn turns_told(turns: Turns) -> String {
    words!("battleship-turns-told", turns = turns.to_string())
}

/// The fleet, and whatever else is not classic but for who starts.
pub(crate) fn rules_told(terms: &Terms) -> String {
    let mut told = vec![words!("battleship-each-side-has", fleet = terms.rules.to_string())];
    told.extend((terms.sinkings == Sinkings::Silent).then(|| words!("battleship-sinkings-silent")));
    told.extend((terms.turns != Turns::Single).then(|| turns_told(terms.turns)));
    told.join(" ")
}

/// A label for where `ship` lies: "from A1 to E1", or "on A1".
#[cfg(feature = "gui")]
pub(crate) fn span(ship: Ship) -> String {
    let start = ship.start().to_string();
    match ship.length() {
        1 => words!("battleship-lying-on", cell = start),
        _ => words!("battleship-lying-between", start, end = ship.end().to_string()),
    }
}

/// A label for `report`: "miss", "hit" or "sank a cruiser (3)".
pub(crate) fn outcome(report: Report) -> String {
    match report.sunk() {
        Some(length) => words!("battleship-outcome-sunk", ship = Ship::title(length)),
        None if report == Report::Miss => words!("battleship-outcome-miss"),
        None => words!("battleship-outcome-hit"),
    }
}

/// Who fired. Each has sentences of its own, since a verb may agree with its subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shooter<'a> {
    You,
    Computer,
    They,
    Named(&'a str),
}

/// A shot and its answer. It prints as "You fired at B7: hit."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fired<'a> {
    pub(crate) by: Shooter<'a>,
    pub(crate) cell: Cell,
    pub(crate) report: Report,
}

impl fmt::Display for Fired<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = self.cell.to_string();
        f.write_str(&match (self.by, self.report, self.report.sunk().map(Ship::title)) {
            (Shooter::You, Report::Miss, _) => words!("battleship-you-missed", cell),
            (Shooter::You, _, None) => words!("battleship-you-hit", cell),
            (Shooter::You, _, Some(ship)) => words!("battleship-you-sank", cell, ship),
            (Shooter::Computer, Report::Miss, _) => words!("battleship-computer-missed", cell),
            (Shooter::Computer, _, None) => words!("battleship-computer-hit", cell),
            (Shooter::Computer, _, Some(ship)) => words!("battleship-computer-sank", cell, ship),
            (Shooter::They, Report::Miss, _) => words!("battleship-they-missed", cell),
            (Shooter::They, _, None) => words!("battleship-they-hit", cell),
            (Shooter::They, _, Some(ship)) => words!("battleship-they-sank", cell, ship),
            (Shooter::Named(name), Report::Miss, _) => words!("battleship-player-missed", name, cell),
            (Shooter::Named(name), _, None) => words!("battleship-player-hit", name, cell),
            (Shooter::Named(name), _, Some(ship)) => words!("battleship-player-sank", name, cell, ship),
        })
    }
}

/// "Ann fired at B7: hit."
pub(crate) fn narrate_shot(name: &str, cell: Cell, report: Report) -> String {
    Fired { by: Shooter::Named(name), cell, report }.to_string()
}
