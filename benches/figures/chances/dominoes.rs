//! The chance of winning with a tile, against how the coach fares after laying it.

use parlour::dominoes::coach::{self, Choice};
use parlour::dominoes::{Dominoes, Level, Move};
use parlour::engine::{Cancel, DealNumber, Dealt, Dice, Game, Status};

use super::bands::Bands;
use crate::sample::Sample;

/// The turns that count as early.
const EARLY: usize = 5;

pub(super) fn run(words: &[String], deals: Option<u64>) {
    let chosen: Vec<Level> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let [mut all, mut all_early, mut worse, mut gaps]: [Bands; 4] = Default::default();
    for (index, level) in if chosen.is_empty() { Level::ALL } else { &chosen }.iter().enumerate() {
        let [mut every, mut early]: [Bands; 2] = Default::default();
        let [mut promised, mut wins]: [Sample; 2] = Default::default();
        // The levels at which games are often lost are the ones that fill the bands.
        let usual = if matches!(level, Level::Standard | Level::Hard) { 10_000 } else { 2_000 };
        for number in 1..=deals.unwrap_or(usual) {
            let start = Dominoes::start(&Dominoes::deal(level, DealNumber(number))).ok();
            let Some((turns, won)) = start.and_then(|game| follow_hints(game.play(&Move::Fill).ok()?)) else {
                panic!("the coach could not play {level} deal {number}")
            };
            let id = (index, number);
            for (turn, (_, choices)) in turns.iter().enumerate() {
                let tables = [&mut every, &mut all, &mut early, &mut all_early];
                for bands in tables.into_iter().take(if turn < EARLY { 4 } else { 2 }) {
                    bands.note(id, printed(choices[0]), won);
                }
            }
            promised.push(f64::from(printed(turns[0].1[0])));
            wins.push(100.0 * f64::from(won));

            let mut dice = Dice::new("dominoes figures", number);
            let Some((game, choices)) = turns.get(dice.below(level.tiles().len())) else { continue };
            let (bands, branch) = match number % 2 {
                0 => (&mut gaps, with_a_gap(game, choices[0])),
                _ => (&mut worse, dice.pick(&choices[1..]).map(|&choice| (game.clone(), choice))),
            };
            if let Some((game, choice)) = branch
                && let Some((_, won)) = lay(&game, choice, true).and_then(follow_hints)
            {
                bands.note(id, printed(choice), won);
            }
        }
        every.print(&format!("Dominoes, {level}"));
        early.print(&format!("Dominoes, {level}, early"));
        let (promised, error, wins) = (promised.mean(), wins.standard_error(), wins.mean());
        println!("The first hint stated {promised:.1}%, and the coach won {wins:.2}% ± {error:.2}");
    }
    all.print("Dominoes, all levels");
    all_early.print("Dominoes, all levels, early");
    worse.print("Dominoes, all levels, a worse tile");
    gaps.print("Dominoes, all levels, a gap in the hand");
}

/// A position, and the coach's choices there.
type Turn = (Dominoes, Vec<Choice>);

/// Every turn, and whether the game was won.
fn follow_hints(mut game: Dominoes) -> Option<(Vec<Turn>, bool)> {
    let mut turns = Vec::new();
    while !game.status().is_over() {
        let hint = coach::suggest(&game.sight(), &Cancel::new())?;
        let next = game.play(&hint.next_move()?).ok()?;
        turns.push((std::mem::replace(&mut game, next), hint.choices().to_vec()));
    }
    Some((turns, game.status() == Status::Won))
}

/// The position after `choice` with nothing picked up, and the best tile there.
fn with_a_gap(game: &Dominoes, choice: Choice) -> Option<(Dominoes, Choice)> {
    let game = lay(game, choice, false).filter(|game| !game.sight().unseen().is_empty())?;
    let best = *coach::suggest(&game.sight(), &Cancel::new())?.choices().first()?;
    Some((game, best))
}

fn lay(game: &Dominoes, Choice { slot, flip, .. }: Choice, refill: bool) -> Option<Dominoes> {
    game.play(&Move::Place { slot, flip, refill }).ok()
}

/// The figure that the player reads.
fn printed(choice: Choice) -> u8 {
    let text = choice.chance.to_string();
    text.trim_end_matches('%').parse().unwrap_or_else(|_| panic!("{text} is no percentage"))
}
