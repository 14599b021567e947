//! Fits each [`Calibration`] by logistic regression, on other deals than those of the figures.

use super::{Calibration, log_odds};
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

/// The likeliest line, by Newton's method.
fn fit(forecasts: &[Forecast]) -> Calibration {
    let mut line = Calibration { slope: 1.0, lift: 0.0 };
    for _ in 0..10 {
        let [mut by_slope, mut by_lift, mut xx, mut xy, mut yy] = [0.0; 5];
        for &Forecast { chance, bag, won } in forecasts {
            let (x, y, share) = (log_odds(chance), bag as f64, line.share(chance, bag));
            let (surprise, variance) = (f64::from(won) - share, share * (1.0 - share));
            by_slope += surprise * x;
            by_lift += surprise * y;
            xx += variance * x * x;
            xy += variance * x * y;
            yy += variance * y * y;
        }
        let determinant = xx * yy - xy * xy;
        line.slope += (yy * by_slope - xy * by_lift) / determinant;
        line.lift += (xx * by_lift - xy * by_slope) / determinant;
    }
    line
}

fn check(level: Level, deals: u64) {
    let (fitted, stored) = (fit(&forecasts(level, deals)), Calibration::of(level));
    assert!(
        (fitted.slope - stored.slope).abs() < 0.001 && (fitted.lift - stored.lift).abs() < 0.0001,
        "{fitted:?}"
    );
}

#[test]
#[ignore = "plays 1,500 deals"]
fn by_hand_easy_has_the_fitted_calibration() {
    check(Level::Easy, 1_500);
}

#[test]
#[ignore = "plays 4,000 deals"]
fn by_hand_standard_has_the_fitted_calibration() {
    check(Level::Standard, 4_000);
}

#[test]
#[ignore = "plays 6,000 deals"]
fn by_hand_hard_has_the_fitted_calibration() {
    check(Level::Hard, 6_000);
}

#[test]
#[ignore = "plays 1,500 deals"]
fn by_hand_chain_has_the_fitted_calibration() {
    check(Level::Chain, 1_500);
}

#[test]
fn the_fit_finds_the_line_that_made_its_data() {
    let (line, mut dice) = (Calibration { slope: 1.3, lift: 0.02 }, Dice::new("test", 1));
    let forecast = |_| {
        let (chance, bag) = (Chance::estimate((1 + dice.below(99)) as f32 / 100.0), 7 + dice.below(16));
        Forecast { chance, bag, won: (dice.below(10_000) as f64) < 10_000.0 * line.share(chance, bag) }
    };
    let fitted = fit(&Vec::from_iter((0..40_000).map(forecast)));
    assert!((fitted.slope - 1.3).abs() < 0.05 && (fitted.lift - 0.02).abs() < 0.003, "{fitted:?}");
}
