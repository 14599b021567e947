use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::survey::Survey;
use super::*;
use crate::battleship::{Board, Fleet, FleetRules, Report, Ship, Sinkings, Spacing};

const BOTH: [Sinkings; 2] = [Sinkings::Announced, Sinkings::Silent];
const RIM: [&str; 5] = [
    "5 A1 across, 4 J2 down, 3 A5 down, 3 E10 across, 2 J8 down",
    "5 J4 down, 4 C10 across, 3 B1 across, 3 A3 down, 2 G1 across",
    "5 A3 down, 4 F1 across, 3 J6 down, 3 B10 across, 2 G10 across",
    "5 D10 across, 4 A6 down, 3 J1 down, 3 D1 across, 2 A2 down",
    "5 E1 across, 4 J5 down, 3 A7 down, 3 G10 across, 2 C10 across",
];

fn rules(lengths: &[u8], spacing: Spacing) -> FleetRules {
    FleetRules::new(lengths, spacing).unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// Goes on from `intel` until `fleet` is sunk, and returns the further shots.
fn finish(fleet: &Fleet, mut intel: Intel, mut aim: impl FnMut(&Intel) -> Option<Cell>) -> Vec<Cell> {
    let (mut board, mut shots) = (Board::new(fleet.clone()), Vec::new());
    (!intel.untried()).iter().for_each(|cell| _ = board.shoot(cell));
    while !board.is_beaten() {
        let cell = aim(&intel).unwrap();
        intel.record(cell, board.shoot(cell).report(intel.sinkings()).expect("a fresh cell"));
        shots.push(cell);
    }
    shots
}

/// A record in which all is known to be water but the top left `side` by `side` cells, and then
/// `shots` of those were fired at.
fn in_a_corner(rules: FleetRules, sinkings: Sinkings, side: u8, shots: usize, seed: u64) -> Intel {
    let (mut intel, mut dice) = (Intel::new(rules, sinkings), Dice::new("test", seed));
    Cell::all()
        .filter(|cell| cell.row().max(cell.column()) >= side)
        .for_each(|cell| intel.record(cell, Report::Miss));
    let mut board = Board::new(dice.pick(&every_fleet(&intel)).unwrap().clone());
    for _ in 0..shots {
        let cell = any_of(intel.untried(), &mut dice).unwrap();
        intel.record(cell, board.shoot(cell).report(sinkings).unwrap());
    }
    intel
}

/// By brute force: each fleet that gives these reports when the shots are fired at it.
fn every_fleet(intel: &Intel) -> Vec<Fleet> {
    let mut lists: Vec<Vec<Ship>> = vec![Vec::new()];
    for &length in intel.rules().lengths() {
        let ships = || Ship::every(length).iter().filter(|way| !way.1.meets(intel.misses()));
        lists = lists.iter().flat_map(|list| ships().map(|way| [list, &[way.0][..]].concat())).collect();
    }
    let answers_so = |fleet: &Fleet| {
        let mut board = Board::new(fleet.clone());
        intel
            .reports()
            .iter()
            .all(|&(cell, report)| board.shoot(cell).report(intel.sinkings()) == Some(report))
    };
    let covers = |list: &Vec<Ship>| intel.hits().is_within(list.iter().copied().collect());
    lists
        .into_iter()
        .filter(covers)
        .filter_map(|list| Fleet::new(intel.rules(), list).ok())
        .filter(answers_so)
        .collect()
}

fn share_on(fleets: &[Fleet], cell: Cell) -> f64 {
    fleets.iter().filter(|fleet| fleet.cells().contains(cell)).count() as f64 / fleets.len() as f64
}

/// By brute force: the least mean number of misses that sinks a fleet drawn from `boards`.
fn fewest_misses(boards: &[Board], sinkings: Sinkings, first: Option<Cell>) -> f64 {
    if boards.iter().all(|board| board.fleet().cells() == boards[0].fleet().cells()) {
        return 0.0;
    }
    let after = |cell: Cell| {
        let mut groups: std::collections::HashMap<Report, Vec<Board>> = Default::default();
        for mut board in boards.iter().cloned() {
            groups.entry(board.shoot(cell).report(sinkings).unwrap()).or_default().push(board);
        }
        let misses = |(report, group): (&Report, &Vec<Board>)| {
            (fewest_misses(group, sinkings, None) + f64::from(u8::from(*report == Report::Miss)))
                * group.len() as f64
        };
        groups.iter().map(misses).sum::<f64>() / boards.len() as f64
    };
    let possible = boards.iter().map(|board| board.fleet().cells() - board.shots()).collect::<Cells>();
    first.map_or(possible, Cells::from).iter().map(after).fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_odds_of_a_small_game_are_exact(seed: u64, apart: bool, mode in 0..2_usize, shots in 0..9_usize) {
        let rules = if apart { rules(&[3, 1, 1], Spacing::Apart) } else { rules(&[3, 2, 2], Spacing::MayTouch) };
        let intel = in_a_corner(rules, BOTH[mode], 4, shots, seed);
        let (odds, fleets) = (Odds::new(&intel).unwrap(), every_fleet(&intel));
        for cell in intel.untried().iter() {
            prop_assert!((odds.chance(cell) - share_on(&fleets, cell)).abs() < 1e-9);
            prop_assert_eq!(odds.is_ruled_out(cell), share_on(&fleets, cell) == 0.0);
            prop_assert_eq!(odds.percent(cell) == 100, share_on(&fleets, cell) == 1.0);
        }
    }

    #[test]
    fn against_a_liar_every_gunner_keeps_to_fresh_cells(seed: u64, level in 0..3_usize, mode in 0..2_usize) {
        let mut dice = Dice::new("test", seed);
        let mut intel = Intel::new(FleetRules::CLASSIC, BOTH[mode]);
        for shot in 0..Cell::COUNT {
            let gunner = if shot % 10 == 9 { Gunner::ALL[level] } else { Gunner::Easy };
            let cell = gunner.aim(&intel, &mut dice).unwrap();
            prop_assert!(intel.untried().contains(cell));
            let lies = [Report::Hit, Report::Hit, Report::Sunk(dice.below(12) as u8)];
            intel.record(cell, lies.get(dice.below(12)).copied().unwrap_or(Report::Miss));
        }
        prop_assert_eq!(Gunner::ALL[level].aim(&intel, &mut dice), None);
    }
}

#[test]
fn small_samples_average_to_the_exact_odds() {
    let fleet = Fleet::of("3 A2 across, 2 B3 down, 2 D1 down");
    let mut intel = Intel::of(rules(&[3, 2, 2], Spacing::MayTouch), Sinkings::Silent, &fleet, "B2 B4");
    Cell::all()
        .filter(|cell| cell.row().max(cell.column()) > 4)
        .for_each(|cell| intel.record(cell, Report::Miss));
    let (fleets, mut dice) = (every_fleet(&intel), Dice::new("test", 1));
    let drawn = |_| {
        // Fewer than the ways to cover the hits, so that every stage has to sample.
        let survey = Survey::take(&intel, &Habits::default(), 40, &mut dice).unwrap();
        assert!(!survey.is_exact());
        Odds::of(&survey, &survey.place_chances(), &intel)
    };
    let all: Vec<Odds> = (0..400).map(drawn).collect();
    for cell in intel.untried().iter() {
        let mean = all.iter().map(|odds| odds.chance(cell)).sum::<f64>() / 400.0;
        assert!((mean - share_on(&fleets, cell)).abs() < 0.02, "{cell}: {mean}");
    }
}

#[test]
fn however_small_the_sample_0_and_100_hold_for_every_fleet() {
    let (mut dice, mut unproved) = (Dice::new("test", 1), 0);
    for seed in 0..12 {
        let intel = in_a_corner(rules(&[3, 2, 2], Spacing::MayTouch), BOTH[seed as usize % 2], 4, 5, seed);
        let fleets = every_fleet(&intel);
        for samples in [1, 2, 4, 30] {
            let survey = Survey::take(&intel, &Habits::default(), samples, &mut dice).unwrap();
            let odds = Odds::of(&survey, &survey.place_chances(), &intel);
            for cell in intel.untried().iter() {
                match odds.percent(cell) {
                    0 => assert_eq!(share_on(&fleets, cell), 0.0),
                    100 => assert_eq!(share_on(&fleets, cell), 1.0),
                    99 => unproved += usize::from(share_on(&fleets, cell) < 0.9),
                    _ => {}
                }
            }
        }
    }
    assert!(unproved > 20, "only {unproved} samples were misleading");
}

#[test]
fn the_opening_odds_are_the_known_ones() {
    let odds = Odds::new(&Intel::new(FleetRules::CLASSIC, Sinkings::Announced)).unwrap();
    assert!(
        (odds.chance(cell("A1")) - 0.0800).abs() < 0.01 && (odds.chance(cell("E5")) - 0.2136).abs() < 0.015
    );
}

#[test]
fn the_endgame_agrees_with_brute_force() {
    let mut solved = 0;
    for seed in 0..40 {
        let intel = in_a_corner(rules(&[2, 2], Spacing::MayTouch), BOTH[seed as usize % 2], 3, 3, seed);
        let Some(advice) = Advice::new(&intel) else { continue };
        let Reason::Endgame { misses, .. } = advice.reason() else { continue };
        let mut boards: Vec<Board> = every_fleet(&intel).into_iter().map(Board::new).collect();
        boards.iter_mut().for_each(|board| (!intel.untried()).iter().for_each(|cell| _ = board.shoot(cell)));
        for first in [None, Some(advice.cell())] {
            assert!((fewest_misses(&boards, intel.sinkings(), first) - misses).abs() < 1e-9, "{intel:?}");
        }
        solved += 1;
    }
    assert!(solved >= 10, "only {solved} endgames came up");
}

#[test]
fn with_99_cells_shot_every_level_takes_the_last() {
    let others: Vec<String> = Cell::all().take(99).map(|cell| cell.to_string()).collect();
    let fleet = Fleet::of("5 A1 across, 4 A2 across, 3 A3 across, 3 A4 across, 2 I10 across");
    for (gunner, sinkings) in Gunner::ALL.iter().flat_map(|gunner| BOTH.map(|sinkings| (gunner, sinkings))) {
        let intel = Intel::of(FleetRules::CLASSIC, sinkings, &fleet, &others.join(" "));
        assert_eq!(gunner.aim(&intel, &mut Dice::new("test", 1)), Some(cell("J10")));
    }
}

#[test]
fn a_sinking_between_two_hits_does_not_hide_the_touching_ship() {
    let fleet = Fleet::of("2 A1 across, 4 C1 down");
    for (gunner, seed) in
        [Gunner::Medium, Gunner::Hard].into_iter().flat_map(|gunner| (0..4).map(move |seed| (gunner, seed)))
    {
        let intel = Intel::of(rules(&[4, 2], Spacing::MayTouch), Sinkings::Announced, &fleet, "A1 C1 B1");
        let mut dice = Dice::new("test", seed);
        let shots = finish(&fleet, intel, |intel| gunner.aim(intel, &mut dice));
        assert!(shots.len() <= 7, "{gunner}: {shots:?}");
    }
}

#[test]
fn where_ships_keep_apart_no_shot_falls_beside_a_line_of_hits() {
    let fleet = Fleet::of("4 C9 across, 2 A1 down");
    for (gunner, sinkings) in
        [Gunner::Medium, Gunner::Hard].into_iter().flat_map(|gunner| BOTH.map(|mode| (gunner, mode)))
    {
        let intel = Intel::of(rules(&[4, 2], Spacing::Apart), sinkings, &fleet, "D9 E9");
        let mut dice = Dice::new("test", 1);
        let shots = finish(&fleet, intel, |intel| gunner.aim(intel, &mut dice));
        assert!(!shots.contains(&cell("D8")) && !shots.contains(&cell("E10")), "{gunner}: {shots:?}");
    }
}

#[test]
#[ignore = "plays whole games"]
fn each_level_needs_fewer_shots_than_the_last_with_any_fleet() {
    for rules in [FleetRules::CLASSIC, rules(&[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Spacing::Apart)] {
        let total = |gunner: Gunner| {
            let game = |seed| {
                let mut dice = Dice::new("test", seed);
                let (fleet, intel) =
                    (Fleet::random(&rules, &mut dice), Intel::new(rules, BOTH[seed as usize % 2]));
                finish(&fleet, intel, |intel| gunner.aim(intel, &mut dice)).len()
            };
            (0..30).map(game).sum::<usize>()
        };
        let [easy, medium, hard] = [Gunner::Easy, Gunner::Medium, Gunner::Hard].map(total);
        assert!(easy > medium && medium > hard, "{easy} {medium} {hard}");
    }
}

#[test]
fn five_games_on_the_rim_draw_the_fire_there_yet_no_fleet_is_ruled_out() {
    let habits = Habits::learn(&RIM.map(Fleet::of));
    assert_eq!(habits.remark(), Some("along the edge"));
    let (fleet, mut dice) =
        (Fleet::of("5 C3 across, 4 C4 across, 3 C6 down, 3 E6 down, 2 G7 down"), Dice::new("test", 1));
    let intel = Intel::new(FleetRules::CLASSIC, Sinkings::Announced);
    let shots = finish(&fleet, intel, |intel| Gunner::Hard.aim_knowing(&habits, intel, &mut dice));
    assert!(shots[..6].iter().all(|shot| shot.row() % 9 == 0 || shot.column() % 9 == 0), "{shots:?}");
}

#[test]
fn a_repeated_fleet_is_noticed_and_an_old_habit_forgotten() {
    let mut dice = Dice::new("test", 1);
    let mut fleets = vec![Fleet::random(&FleetRules::CLASSIC, &mut dice); 2];
    assert_eq!(Habits::learn(&fleets).remark(), Some("in the same places as before"));
    fleets.extend((0..Habits::MEMORY).map(|_| Fleet::random(&FleetRules::CLASSIC, &mut dice)));
    assert_eq!(Habits::learn(&fleets), Habits::default());
}

#[test]
fn random_fleets_seldom_look_like_a_habit() {
    let mut dice = Dice::new("test", 2);
    let mut player = || Habits::learn(&[(); 5].map(|()| Fleet::random(&FleetRules::CLASSIC, &mut dice)));
    assert!((0..40).filter(|_| player().remark().is_some()).count() <= 2);
}

#[test]
fn a_cell_walled_in_by_a_wreck_is_ruled_out() {
    let fleet = Fleet::of("5 C4 across, 4 C6 across, 3 C8 across, 3 B1 across, 2 I9 down");
    let odds =
        Odds::new(&Intel::of(FleetRules::CLASSIC, Sinkings::Announced, &fleet, "A2 B1 C1 D1")).unwrap();
    assert!(odds.is_ruled_out(cell("A1")) && odds.percent(cell("A1")) == 0);
    assert!(!odds.is_ruled_out(cell("E1")));
}
