//! Fits the [`Prices`]. True costs, added up over a game, come on average to the shots that the player
//! needs beyond the coach's. So players with different faults play whole games, and the prices are those
//! that best account for what each lost. The fleets have nothing to do with the deals.

use super::{Prices, Shortfall};
use crate::battleship::gunner::{Advice, Gunner, Habits, Odds, any_of};
use crate::battleship::{Board, Cell, Cells, Fleet, FleetRules, Intel, Sinkings, Spacing};
use crate::engine::Dice;

/// Fewer than the coach draws, which changes the costs little and the time much.
const SAMPLES: usize = 1_500;

#[derive(Clone, Copy, Debug)]
enum Player {
    Gunner(Gunner),
    SearchesAnywhere,
    ChasesAnyWay,
    ChasesSecondBest,
    ChasesWorst,
    LeavesTheWounded,
    SlipsNowAndThen,
}

impl Player {
    const ALL: [Self; 8] = [
        Self::Gunner(Gunner::Easy),
        Self::Gunner(Gunner::Medium),
        Self::SearchesAnywhere,
        Self::ChasesAnyWay,
        Self::ChasesSecondBest,
        Self::ChasesWorst,
        Self::LeavesTheWounded,
        Self::SlipsNowAndThen,
    ];

    fn aim(self, advice: &Advice, intel: &Intel, dice: &mut Dice) -> Cell {
        let odds = advice.odds();
        let open: Cells = intel.untried().iter().filter(|&cell| odds.chance(cell) > 0.0).collect();
        let wounds = intel.hits() - Cells::from_iter(intel.wrecks());
        let is_worse = |cell| odds.chance(cell) < 0.8 * odds.chance(advice.cell());
        let worse_chases = open.iter().filter(|&cell| odds.is_chase(cell) && is_worse(cell));
        let by_chance = |a: &Cell, b: &Cell| odds.chance(*a).total_cmp(&odds.chance(*b));
        let own_choice = match (self, odds.is_chase(advice.cell())) {
            (Self::Gunner(gunner), _) => gunner.aim(intel, dice),
            (Self::SearchesAnywhere, false) => any_of(open, dice),
            (Self::ChasesAnyWay, true) => any_of(open & wounds.with_sides(), dice),
            (Self::ChasesSecondBest, true) => worse_chases.max_by(by_chance),
            (Self::ChasesWorst, true) => worse_chases.min_by(by_chance),
            (Self::LeavesTheWounded, true) if dice.below(4) > 0 => {
                let elsewhere = open.iter().filter(|&cell| !odds.is_chase(cell));
                elsewhere.max_by(|&a, &b| advice.search_merit(a).total_cmp(&advice.search_merit(b)))
            }
            (Self::SlipsNowAndThen, _) if dice.below(3) == 0 => any_of(open, dice),
            _ => None,
        };
        own_choice.unwrap_or(advice.cell())
    }
}

/// One player's games under one set of rules.
struct Trial {
    games: u64,
    /// The mean shots beyond the hard gunner's.
    lost: f64,
    shortfalls: Vec<Shortfall>,
}

fn mean_shots(start: &Intel, games: u64, mut aim: impl FnMut(&Intel, &mut Dice) -> Cell) -> f64 {
    let mut shots = 0;
    for game in 0..games {
        let mut dice = Dice::new("battleship prices", game);
        let (mut board, mut intel) = (Board::new(Fleet::random(start.rules(), &mut dice)), start.clone());
        while !board.is_beaten() {
            let cell = aim(&intel, &mut dice);
            intel.record(cell, board.shoot(cell).report(intel.sinkings()).unwrap());
            shots += 1;
        }
    }
    f64::from(shots) / games as f64
}

fn trials(rules: FleetRules, sinkings: Sinkings, games: u64) -> [Trial; 8] {
    let start = Intel::new(rules, sinkings);
    let par = mean_shots(&start, 3 * games, |intel, dice| Gunner::Hard.aim(intel, dice).unwrap());
    Player::ALL.map(|player| {
        let mut shortfalls = Vec::new();
        let shots = mean_shots(&start, games, |intel, dice| {
            let advice = Advice::drawn(intel, &Habits::default(), SAMPLES, &mut Odds::dice()).unwrap();
            let cell = player.aim(&advice, intel, dice);
            shortfalls.extend(Shortfall::of(&advice, cell));
            cell
        });
        Trial { games, lost: shots - par, shortfalls }
    })
}

/// The squared errors, each against a doubt of half a shot and a twentieth of the loss.
fn error(prices: Prices, trials: &[Trial]) -> f64 {
    let of_trial = |trial: &Trial| {
        let cost: f64 = trial.shortfalls.iter().filter_map(|&shortfall| prices.cost(shortfall)).sum();
        ((cost / trial.games as f64 - trial.lost) / (0.5 + trial.lost.abs() / 20.0)).powi(2)
    };
    trials.iter().map(of_trial).sum()
}

/// The best prices on a grid.
fn fit(trials: &[Trial]) -> Prices {
    let mut grid = Vec::new();
    for chase in [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 1.0] {
        for search_power in [1.5, 1.6, 1.7, 1.8, 1.9, 2.0, 2.25, 2.5, 3.0, 3.5, 4.0, 5.0] {
            for delay in [0.0, 0.05, 0.075, 0.1, 0.125, 0.15, 0.2, 0.3] {
                let prices = Prices { chase, search_power, delay };
                grid.push((error(prices, trials), prices));
            }
        }
    }
    grid.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

#[test]
#[ignore = "plays 9,000 games"]
fn by_hand_the_prices_are_the_fitted_ones() {
    let crowded = |lengths, spacing, games| {
        trials(FleetRules::new(lengths, spacing).unwrap(), Sinkings::Announced, games)
    };
    let apart = crowded(&[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Spacing::Apart, 40);
    let touching = crowded(&[5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2], Spacing::MayTouch, 15);
    let fitted = [
        fit(&trials(FleetRules::CLASSIC, Sinkings::Announced, 500)),
        fit(&trials(FleetRules::CLASSIC, Sinkings::Silent, 300)),
        fit(&Vec::from_iter(apart.into_iter().chain(touching))),
    ];
    assert_eq!(fitted, [Prices::ANNOUNCED, Prices::SILENT, Prices::CROWDED]);
}
