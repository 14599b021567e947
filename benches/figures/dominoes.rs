//! How often Suggest wins, and how long it takes.
//!
//! Further words choose levels, and a range of deals such as `1..2000`.

use std::ops::RangeInclusive;

use parlour::dominoes::{Dominoes, Level, Move, Setup, coach};
use parlour::engine::{Cancel, DealNumber, Dealt, Game, Status};

use crate::sample::Sample;

/// The deals behind the published figures. Nothing is tuned on them.
const DEALS: RangeInclusive<u64> = 1..=2000;

#[derive(Default)]
struct Figures {
    wins: Sample,
    hint_ms: Sample,
    deal_ms: Sample,
}

pub(crate) fn run(words: &[String]) {
    let range =
        |word: &String| word.split_once("..").and_then(|(a, b)| Some(a.parse().ok()?..=b.parse().ok()?));
    let deals = words.iter().find_map(range).unwrap_or(DEALS);
    let chosen: Vec<Level> = words.iter().filter_map(|word| word.parse().ok()).collect();
    println!("Dominoes, deals {} to {}; times are CPU milliseconds", deals.start(), deals.end());
    println!("| Level | Wins | Hint: median | 99% | worst | Deal: median | worst |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for level in if chosen.is_empty() { Level::ALL } else { &chosen } {
        let mut figures = Figures::default();
        for number in deals.clone() {
            let setup = figures.deal_ms.time(|| Dominoes::deal(level, DealNumber(number)));
            let won = follow_hints(&setup, &mut figures) == Some(Status::Won);
            figures.wins.push(if won { 100.0 } else { 0.0 });
        }
        let Figures { wins, hint_ms, deal_ms } = figures;
        println!(
            "| {level} | {:.2}% ± {:.2} | {:.2} | {:.1} | {:.1} | {:.3} | {:.1} |",
            wins.mean(),
            wins.standard_error(),
            hint_ms.percentile(50.0),
            hint_ms.percentile(99.0),
            hint_ms.percentile(100.0),
            deal_ms.percentile(50.0),
            deal_ms.percentile(100.0),
        );
    }
}

fn follow_hints(setup: &Setup, figures: &mut Figures) -> Option<Status> {
    let mut game = Dominoes::start(setup).ok()?.play(&Move::Fill).ok()?;
    while !game.status().is_over() {
        let hint = figures.hint_ms.time(|| coach::suggest(&game.sight(), &Cancel::new()))?;
        game = game.play(&hint.next_move()?).ok()?;
    }
    Some(game.status())
}
