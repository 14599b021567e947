//! Fits each [`Calibration`] by logistic regression, on other deals than those of the figures.

use super::{Calibration, TERMS, terms};
use crate::dominoes::coach::search::{EXACT_BAG, Search};
use crate::dominoes::coach::{Chance, Choice, choices};
use crate::dominoes::{Dominoes, Level, Move};
use crate::engine::{Cancel, DealNumber, Dealt, Dice, Game, Status};

const FIRST_DEAL: u64 = 1_000_001;

/// The search's own chance for a tile that was laid, and how the coach then fared.
struct Forecast {
    chance: Chance,
    bag: usize,
    won: bool,
}

/// Lays `first`, or else the best tile, and follows the search from there. Returns each turn's choices.
fn play(
    mut game: Dominoes,
    mut first: Option<Choice>,
    forecasts: &mut Vec<Forecast>,
) -> Vec<(Dominoes, Vec<Choice>)> {
    let (mut turns, mut laid) = (Vec::new(), Vec::new());
    while !game.status().is_over() {
        let sight = game.sight();
        let choices =
            choices(&sight, &Search::new(sight.level, &Cancel::new()).outlook(sight.position()).unwrap());
        let Choice { slot, flip, chance, .. } = first.take().unwrap_or(choices[0]);
        laid.push((chance, sight.unseen.len()));
        let next = game.play(&Move::Place { slot, flip, refill: true }).unwrap();
        turns.push((std::mem::replace(&mut game, next), choices));
    }
    let won = game.status() == Status::Won;
    let estimated = laid.into_iter().filter(|&(chance, bag)| bag > EXACT_BAG && !chance.is_proved());
    forecasts.extend(estimated.map(|(chance, bag)| Forecast { chance, bag, won }));
    turns
}

/// Each deal is played by the coach, and again from a random turn with a worse tile.
fn forecasts(level: Level, deals: u64) -> Vec<Forecast> {
    let mut forecasts = Vec::new();
    for number in FIRST_DEAL..FIRST_DEAL + deals {
        let start = Dominoes::start(&Dominoes::deal(&level, DealNumber(number))).unwrap();
        let turns = play(start.play(&Move::Fill).unwrap(), None, &mut forecasts);
        let mut dice = Dice::new("dominoes stray", number);
        if let Some((game, choices)) = turns.get(dice.below(level.tiles().len()))
            && let Some(&worse) = dice.pick(&choices[1..])
        {
            play(game.clone(), Some(worse), &mut forecasts);
        }
    }
    forecasts
}

/// The likeliest weights, by Newton's method.
fn fit(forecasts: &[Forecast]) -> Calibration {
    let mut line = Calibration([0.0, 0.0, 1.0, 0.0]);
    for _ in 0..10 {
        // The curvature, with the gradient as a last column.
        let mut system = [[0.0; TERMS + 1]; TERMS];
        for &Forecast { chance, bag, won } in forecasts {
            let (terms, share) = (terms(chance, bag), line.share(chance, bag));
            for (row, term) in system.iter_mut().zip(terms) {
                row.iter_mut()
                    .zip(terms)
                    .for_each(|(cell, other)| *cell += share * (1.0 - share) * term * other);
                row[TERMS] += (f64::from(won) - share) * term;
            }
        }
        for index in 0..TERMS {
            let pivot = system[index].map(|cell| cell / system[index][index]);
            system = system.map(|row| std::array::from_fn(|column| row[column] - row[index] * pivot[column]));
            system[index] = pivot;
        }
        line.0.iter_mut().zip(system).for_each(|(weight, row)| *weight += row[TERMS]);
    }
    line
}

fn differ_by(one: Calibration, other: Calibration) -> f64 {
    one.0.iter().zip(other.0).map(|(one, other)| (one - other).abs()).fold(0.0, f64::max)
}

fn check(level: Level, deals: u64) {
    let fitted = fit(&forecasts(level, deals));
    assert!(differ_by(fitted, Calibration::of(level)) < 0.001, "{fitted:.3?}");
}

#[test]
#[ignore = "plays 3,000 deals"]
fn by_hand_easy_has_the_fitted_calibration() {
    check(Level::Easy, 3_000);
}

#[test]
#[ignore = "plays 10,000 deals"]
fn by_hand_standard_has_the_fitted_calibration() {
    check(Level::Standard, 10_000);
}

#[test]
#[ignore = "plays 16,000 deals"]
fn by_hand_hard_has_the_fitted_calibration() {
    check(Level::Hard, 16_000);
}

#[test]
#[ignore = "plays 3,000 deals"]
fn by_hand_chain_has_the_fitted_calibration() {
    check(Level::Chain, 3_000);
}

#[test]
fn the_fit_finds_the_line_that_made_its_data() {
    let (line, mut dice) = (Calibration([0.2, 0.3, 1.3, -0.2]), Dice::new("test", 1));
    let forecast = |_| {
        let (chance, bag) = (Chance::estimate((1 + dice.below(99)) as f32 / 100.0), 7 + dice.below(16));
        Forecast { chance, bag, won: (dice.below(10_000) as f64) < 10_000.0 * line.share(chance, bag) }
    };
    let fitted = fit(&Vec::from_iter((0..40_000).map(forecast)));
    assert!(differ_by(fitted, line) < 0.08, "{fitted:?}");
}

#[test]
fn a_better_tile_keeps_a_better_chance() {
    for level in Level::ALL {
        for bag in EXACT_BAG + 1..level.tiles().len() {
            let corrected = |percent: u8| {
                Calibration::of(*level).correct(Chance::estimate(f32::from(percent) / 100.0), bag)
            };
            assert!((1..100_u8).map(corrected).is_sorted(), "{level} {bag}");
        }
    }
}
