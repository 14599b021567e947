//! Placing and shooting, told in sentences.

use std::fmt;

use crate::battleship::{Cell, Edit, Placing, Report, Ship, Sinkings, Spacing, Terms, Turns};
use crate::words::{all_of, words};

/// What `edit` did, in a sentence.
pub(crate) fn narrate_edit(edit: &Edit) -> String {
    match edit {
        Edit::Place(_, placed) => {
            let (length, start, end) =
                (placed.length(), placed.start().to_string(), placed.end().to_string());
            words!("battleship-placed", class = Ship::class(length), length, start, end)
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
    let lengths = all_of(terms.rules.lengths());
    let mut told = vec![match terms.rules.spacing() {
        Spacing::MayTouch => words!("battleship-each-side-may-touch", lengths),
        Spacing::Apart => words!("battleship-each-side-apart", lengths),
    }];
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
        Some(length) => words!("battleship-outcome-sunk", class = Ship::class(length), length),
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
        f.write_str(&match (self.by, self.report, self.report.sunk()) {
            (Shooter::You, Report::Miss, _) => words!("battleship-you-missed", cell),
            (Shooter::You, _, None) => words!("battleship-you-hit", cell),
            (Shooter::You, _, Some(length)) => {
                words!("battleship-you-sank", cell, class = Ship::class(length), length)
            }
            (Shooter::Computer, Report::Miss, _) => words!("battleship-computer-missed", cell),
            (Shooter::Computer, _, None) => words!("battleship-computer-hit", cell),
            (Shooter::Computer, _, Some(length)) => {
                words!("battleship-computer-sank", cell, class = Ship::class(length), length)
            }
            (Shooter::They, Report::Miss, _) => words!("battleship-they-missed", cell),
            (Shooter::They, _, None) => words!("battleship-they-hit", cell),
            (Shooter::They, _, Some(length)) => {
                words!("battleship-they-sank", cell, class = Ship::class(length), length)
            }
            (Shooter::Named(name), Report::Miss, _) => words!("battleship-player-missed", name, cell),
            (Shooter::Named(name), _, None) => words!("battleship-player-hit", name, cell),
            (Shooter::Named(name), _, Some(length)) => {
                words!("battleship-player-sank", name, cell, class = Ship::class(length), length)
            }
        })
    }
}

/// A sentence or two for each side's salvo, since one for each shot would not fit the status line.
#[cfg(feature = "gui")]
pub(crate) fn narrate_salvos(shots: &[crate::battleship::battle::Shot], shooters: [Shooter; 2]) -> String {
    let mut told = Vec::new();
    for salvo in shots.chunk_by(|one, next| one.by == next.by) {
        let hits =
            Vec::from_iter(salvo.iter().filter(|shot| shot.report != Report::Miss).map(|hit| hit.cell));
        let (count, cells) = (hits.len(), all_of(hits));
        told.extend(salvo.first().map(|shot| match shot.by.pick(shooters) {
            Shooter::You => words!("battleship-your-salvo-fell", count, cells),
            Shooter::Computer => words!("battleship-computers-salvo-fell", count, cells),
            Shooter::They => words!("battleship-their-salvo-fell", count, cells),
            Shooter::Named(name) => words!("battleship-players-salvo-fell", name, count, cells),
        }));
        let sunk = salvo.iter().filter_map(|shot| shot.report.sunk());
        told.extend(sunk.map(|length| words!("battleship-salvo-sank", class = Ship::class(length), length)));
    }
    told.join(" ")
}

/// "Ann fired at B7: hit."
pub(crate) fn narrate_shot(name: &str, cell: Cell, report: Report) -> String {
    Fired { by: Shooter::Named(name), cell, report }.to_string()
}

#[cfg(all(test, feature = "gui"))]
mod tests {
    use super::*;
    use crate::battleship::Player::{First, Second};
    use crate::battleship::battle::Shot;

    #[test]
    fn a_salvo_is_told_by_its_hits_and_sinkings() {
        let shots = [
            (First, "A1", Report::Hit),
            (First, "B2", Report::Miss),
            (First, "A2", Report::Sunk(2)),
            (Second, "C3", Report::Miss),
            (Second, "D4", Report::Miss),
        ];
        let shots = shots.map(|(by, cell, report)| Shot { by, cell: cell.parse().unwrap(), report });
        assert_eq!(
            narrate_salvos(&shots, [Shooter::You, Shooter::Named("Bob")]),
            "Your salvo hit A1 and A2. It sank a destroyer (2). Bob's salvo missed."
        );
    }
}
