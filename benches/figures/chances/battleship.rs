//! The chance of a hit, against the fleets that the computer lays.

use parlour::battleship::gunner::{Advice, Gunner};
use parlour::battleship::{Battleship, Board, Intel, Level};
use parlour::engine::{DealNumber, Dealt, Dice};

use super::bands::Bands;
use crate::battleship::speed;
use crate::sample::Sample;

/// Levels that share a table, each with its number of deals.
const GROUPS: [(&str, &[(&str, u64)]); 8] = [
    ("classic", &[("easy", 400), ("medium", 400), ("hard", 400)]),
    ("silent", &[("hard-silent", 600)]),
    ("apart", &[("hard-apart", 300), ("hard-apart-4.3.3.2.2.2.1.1.1.1", 80)]),
    ("small", &[("easy-3.2", 400), ("easy-silent-apart-2.1", 200)]),
    ("crowded", &[("easy-apart-4.4.3.3.3.2.2.2.2.1.1.1.1.1.1.1", 80)]),
    ("crowded and silent", &[("easy-silent-apart-4.4.3.3.3.3.2.2.2.1.1.1.1.1.1.1", 150)]),
    ("crowded and touching", &[("medium-5.5.4.4.4.3.3.3.3.2.2.2.2.2", 150)]),
    ("too tight", &[("hard-apart-4.4.4.4.4.4.4.4.4.4", 10)]),
];

pub(super) fn run(words: &[String], deals: Option<u64>) {
    let named = words.iter().filter(|word| word.parse::<Level>().is_ok());
    let chosen: Vec<(&str, u64)> = named.map(|word| (word.as_str(), 100)).collect();
    let groups = if chosen.is_empty() { &GROUPS[..] } else { &[("as chosen", &chosen[..])] };
    for (group, levels) in groups {
        let [mut hints, mut cells]: [Bands; 2] = Default::default();
        println!();
        for (index, &(name, usual)) in levels.iter().enumerate() {
            let Ok(level) = name.parse::<Level>() else { panic!("{name} is no level") };
            let (mut times, mut unstated, mut positions) = (Sample::default(), 0, 0);
            for number in 1..=deals.unwrap_or(usual) {
                let fleet = Battleship::deal(&level, DealNumber(number)).enemy;
                let (ships, mut board) = (fleet.cells(), Board::new(fleet));
                let (mut intel, mut dice) =
                    (Intel::new(level.rules, level.sinkings), Dice::new("chances", number));
                while !board.is_beaten() {
                    let advice = times.time(|| Advice::new(&intel));
                    let advised = advice.as_ref().map(Advice::cell);
                    let stated = |cell| advice.as_ref()?.odds().stated(cell);
                    for cell in intel.untried().iter() {
                        let Some(percent) = stated(cell) else { continue };
                        cells.note((index, number), percent, ships.contains(cell));
                        if advised == Some(cell) {
                            hints.note((index, number), percent, ships.contains(cell));
                        }
                    }
                    positions += 1;
                    unstated += u32::from(advised.and_then(stated).is_none());
                    // One game in three meets the positions that people reach.
                    let shot =
                        advised.filter(|_| number % 3 > 0).or_else(|| Gunner::Medium.aim(&intel, &mut dice));
                    let answer =
                        shot.and_then(|cell| Some((cell, board.shoot(cell).report(level.sinkings)?)));
                    let Some((cell, report)) = answer else { panic!("no fresh cell in {intel:?}") };
                    intel.record(cell, report);
                }
            }
            println!("{name}: {positions} hints, {unstated} without a chance; {}", speed(&times));
        }
        hints.print(&format!("Battleship, {group}, the hint"));
        cells.print(&format!("Battleship, {group}, the heat map"));
    }
}
