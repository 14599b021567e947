//! A fact about the hidden fleet that follows from the shots, and that leads towards the coach's cell.

use std::fmt;

use crate::battleship::{Cell, Cells, Intel, Ship};
use crate::engine::Fact;
use crate::words::{one_of, words};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deduction {
    /// A ship lies on at least one of the `ends`, which are beside these `hits`.
    Wounded { hits: Cells, ends: Cells },
    /// A ship of this length is afloat, and misses and wrecks leave it only so many places, which cover `water`.
    /// Of those places, the `most` that cross one cell do so at each of `best`.
    Room { length: u8, places: usize, water: Cells, most: usize, best: Cells },
}

impl Deduction {
    pub(super) fn towards(cell: Cell, intel: &Intel) -> Option<Self> {
        Self::wounded(cell, intel).or_else(|| Self::room(intel))
    }

    fn wounded(cell: Cell, intel: &Intel) -> Option<Self> {
        let open = intel.hits() - Cells::from_iter(intel.wrecks());
        let grown = |hits: &Cells| Some(hits.with_sides() & open).filter(|more| more != hits);
        let hits = std::iter::successors(Some(Cells::from(cell).with_sides() & open), grown).last()?;
        let mut ends = hits.with_sides() & intel.untried();
        if hits.is_empty() || !intel.promises_a_hit(ends) {
            return None;
        }
        for end in (ends - cell).iter() {
            if intel.promises_a_hit(ends - end) {
                ends = ends - end;
            }
        }
        Some(Self::Wounded { hits, ends })
    }

    fn room(intel: &Intel) -> Option<Self> {
        let length = *intel.afloat().first()?;
        let closed = intel.misses() | intel.rules().spacing().claim(intel.wrecks().into_iter().collect());
        let places: Vec<Cells> = Ship::every(length)
            .iter()
            .map(|(_, cells)| *cells)
            .filter(|cells| !cells.meets(closed))
            .collect();
        let crossing = |cell: Cell| places.iter().filter(|place| place.contains(cell)).count();
        let most = intel.untried().iter().map(crossing).max().filter(|most| *most > 0)?;
        let best = intel.untried().iter().filter(|cell| crossing(*cell) == most).collect();
        Some(Self::Room { length, places: places.len(), water: places.into_iter().collect(), most, best })
    }
}

fn is_in_one_line(cells: Cells) -> bool {
    let share = |line: fn(Cell) -> u8| cells.iter().all(|cell| Some(line(cell)) == cells.first().map(line));
    share(Cell::row) || share(Cell::column)
}

impl Fact for Deduction {
    fn pointer(&self) -> Option<String> {
        Some(match *self {
            Self::Wounded { hits, .. } if !is_in_one_line(hits) => {
                words!(
                    "battleship-look-several-wounded",
                    count = hits.len(),
                    cell = hits.first()?.to_string()
                )
            }
            Self::Wounded { hits, .. } => {
                words!("battleship-look-wounded", count = hits.len(), cell = hits.first()?.to_string())
            }
            Self::Room { length, .. } => words!("battleship-look-room", class = Ship::class(length), length),
        })
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Wounded { ends, .. } => {
                words!("battleship-fact-wounded", count = ends.len(), cells = one_of(ends.iter()))
            }
            Self::Room { length, places, most, best, .. } => {
                let cell = best.first().map(|cell| cell.to_string()).unwrap_or_default();
                words!(
                    "battleship-fact-room",
                    class = Ship::class(length),
                    length,
                    places,
                    most,
                    cell,
                    others = best.len() - 1
                )
            }
        })
    }
}

#[cfg(test)]
pub(in crate::battleship) mod tests {
    use super::*;
    use crate::battleship::gunner::{Advice, Gunner};
    use crate::battleship::{Board, Fleet, FleetRules, Sinkings, Spacing};
    use crate::engine::Dice;

    /// Calls `check` before each shot of some games with two ships, with every fleet that gives the answers so far.
    pub(in crate::battleship) fn through_games(games: u64, mut check: impl FnMut(&Intel, &[Fleet])) {
        for seed in 0..games {
            let mut dice = Dice::new("deductions", seed);
            let spacing = if seed % 2 == 0 { Spacing::MayTouch } else { Spacing::Apart };
            let sinkings = if seed % 3 == 0 { Sinkings::Silent } else { Sinkings::Announced };
            let rules =
                FleetRules::new(&[3 + dice.below(3) as u8, 2 + dice.below(2) as u8], spacing).unwrap();
            let ships = |at: usize| Ship::every(rules.lengths()[at]).iter().map(|(ship, _)| *ship);
            let all = ships(0)
                .flat_map(|one| ships(1).filter_map(move |other| Fleet::new(&rules, [one, other]).ok()));
            let mut boards: Vec<Board> = all.map(Board::new).collect();
            let (mut real, mut intel) = (dice.pick(&boards).unwrap().clone(), Intel::new(rules, sinkings));
            while !intel.is_complete() {
                check(&intel, &Vec::from_iter(boards.iter().map(|board| board.fleet().clone())));
                let cell = Gunner::Medium.aim(&intel, &mut dice).unwrap();
                let report = real.shoot(cell).report(sinkings);
                intel.record(cell, report.unwrap());
                boards.retain_mut(|board| board.shoot(cell).report(sinkings) == report);
            }
        }
    }

    #[test]
    fn hits_that_lie_aslant_are_not_called_one_ship() {
        let look = |cells: [&str; 2]| {
            let hits = cells.iter().map(|cell| cell.parse::<Cell>().unwrap()).collect();
            Deduction::Wounded { hits, ends: Cells::NONE }.pointer().unwrap()
        };
        assert!(look(["E5", "F6"]).contains("more than one ship"));
        assert!(!look(["E5", "E7"]).contains("more than") && !look(["E5", "F5"]).contains("more than"));
    }

    #[test]
    fn every_fact_holds_for_every_fleet_that_fits_the_shots() {
        let mut met = [0, 0];
        through_games(12, |intel, fleets| {
            match Deduction::towards(Advice::new(intel).unwrap().cell(), intel).unwrap() {
                Deduction::Wounded { hits, ends } => {
                    assert!(hits.is_within(intel.hits()) && ends.is_within(intel.untried()));
                    assert!(fleets.iter().all(|fleet| fleet.cells().meets(ends)), "{ends:?} in {intel:?}");
                    let is_one_ship =
                        |fleet: &Fleet| fleet.ships().iter().any(|ship| hits.is_within(ship.cells()));
                    assert!(is_in_one_line(hits) || !fleets.iter().any(is_one_ship));
                    met[0] += 1;
                }
                Deduction::Room { length, places, water, most, best } => {
                    let is_there = |fleet: &Fleet| {
                        fleet
                            .ships()
                            .iter()
                            .any(|ship| ship.length() == length && ship.cells().is_within(water))
                    };
                    assert!(fleets.iter().all(is_there), "{intel:?}");
                    let open: Vec<Ship> = Cell::all()
                        .flat_map(|start| {
                            Cell::all()
                                .filter(move |end| start < *end)
                                .filter_map(move |end| Ship::between(start, end))
                        })
                        .filter(|ship| ship.length() == length && !ship.cells().meets(intel.misses()))
                        .filter(|ship| {
                            intel.wrecks().iter().all(|wreck| {
                                crate::battleship::fleet::check_room(
                                    *ship,
                                    &[*wreck],
                                    intel.rules().spacing(),
                                )
                                .is_ok()
                            })
                        })
                        .collect();
                    assert_eq!(open.len(), places);
                    for cell in intel.untried().iter() {
                        let crossing = open.iter().filter(|ship| ship.cells().contains(cell)).count();
                        assert!(crossing <= most && best.contains(cell) == (crossing == most));
                    }
                    met[1] += 1;
                }
            }
        });
        assert!(met.iter().all(|count| *count > 20), "{met:?}");
    }
}
