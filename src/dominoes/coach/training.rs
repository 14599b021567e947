//! Makes the weights in `assets/dominoes`, by temporal-difference learning in self-play.
//! `examples/train_dominoes.rs` writes them.

use super::network::{
    HIDDEN_ROWS, Inputs, Network, OUTPUT_ROW, POOLING, ROWS, Row, STORED_SCALE, WIDTH, add, dot, settled,
};
use crate::dominoes::position::Position;
use crate::dominoes::{Level, Tile, TileSet};
use crate::engine::Dice;

const FIRST_RATE: f32 = 0.1;
/// How much of a target comes from later in the game, rather than from the very next judgement.
const LOOK_BACK: f32 = 0.45;
/// One move in so many is random, so that the network also learns the positions that people reach.
const EXPLORE_EVERY: usize = 16;

/// A move of self-play.
struct Step {
    /// The position that it left, unless that needs no judgement.
    inputs: Option<Inputs>,
    /// The chance with the best move.
    best: f32,
    was_best: bool,
}

/// Plays `games` games, going round `levels`, on shuffles that have nothing to do with the deals.
pub(super) fn train(levels: &[Level], games: usize) -> Network {
    let mut dice = Dice::new("dominoes training", 0);
    let mut random_row =
        |spread: f32| -> Row { std::array::from_fn(|_| (dice.below(2001) as f32 / 1000.0 - 1.0) * spread) };
    let rows = (0..ROWS).map(|row| random_row(if row < HIDDEN_ROWS { 0.1 } else { 0.35 })).collect();
    let mut network = Network { rows };
    for (game, &level) in (0..games).zip(levels.iter().cycle()) {
        let rate = FIRST_RATE * (1.0 - game as f32 / games as f32).powi(2);
        let mut target = 0.0;
        for step in self_play(&network, level, &mut dice).iter().rev() {
            if let Some(inputs) = &step.inputs {
                learn(&mut network, inputs, target, rate);
            }
            let trust = if step.was_best && step.inputs.is_some() { LOOK_BACK } else { 0.0 };
            target = trust * target + (1.0 - trust) * step.best;
        }
    }
    network
}

fn self_play(network: &Network, level: Level, dice: &mut Dice) -> Vec<Step> {
    let mut bag: Vec<Tile> = level.tiles().iter().collect();
    dice.shuffle(&mut bag);
    let empty = Position::new(level.matching(), None, TileSet::EMPTY, level.tiles());
    let mut position = bag.drain(..level.slots() - 1).fold(empty, Position::draw);
    let mut steps = Vec::with_capacity(bag.len());
    let mut choices = Vec::new();
    for drawn in bag {
        position = position.draw(drawn);
        choices.clear();
        choices.extend(
            position.moves().map(|tile| position.lay(tile)).map(|next| (network.judge(next).share(), next)),
        );
        let Some(&best) = choices.iter().max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        let explores = dice.below(EXPLORE_EVERY) == 0;
        position = if explores { choices[dice.below(choices.len())].1 } else { best.1 };
        let inputs = settled(position).is_none().then(|| Inputs::of(position));
        let is_over = inputs.is_none();
        steps.push(Step { inputs, best: best.0, was_best: position == best.1 });
        if is_over {
            break;
        }
    }
    steps
}

/// One step of gradient descent on the cross-entropy.
fn learn(network: &mut Network, inputs: &Inputs, target: f32, rate: f32) {
    let pass = network.pass(inputs);
    let rows = &mut network.rows;
    let step = rate * (target - pass.chance);
    let where_active = |layer: &Row, change: &Row, factor: f32| -> Row {
        std::array::from_fn(|unit| if layer[unit] > 0.0 { factor * change[unit] } else { 0.0 })
    };
    let hidden = where_active(&pass.hidden, &rows[OUTPUT_ROW], step);
    let pooled: Row = std::array::from_fn(|unit| dot(&rows[HIDDEN_ROWS + unit], &hidden));
    add(&mut rows[OUTPUT_ROW], step, &pass.hidden);
    add(&mut rows[inputs.bias], 1.0, &hidden);
    (0..WIDTH).for_each(|unit| add(&mut rows[HIDDEN_ROWS + unit], pass.pooled[unit], &hidden));
    for (number, selected) in pass.numbers.iter().zip(&inputs.numbers) {
        let change = where_active(number, &pooled, POOLING);
        selected.iter().for_each(|&row| add(&mut rows[usize::from(row)], 1.0, &change));
    }
}

#[expect(clippy::expect_used, reason = "a weight that was cut to fit must not be written")]
pub(super) fn to_bytes(network: &Network) -> Vec<u8> {
    let stored =
        |weight: &f32| i16::try_from((weight * STORED_SCALE).round() as i32).expect("a weight within ±8");
    network.rows.iter().flatten().map(stored).flat_map(i16::to_le_bytes).collect()
}

/// A file of weights, learnt in `games` games that go round `levels`.
#[cfg(feature = "internals")]
pub fn trained_weights(levels: &[Level], games: usize) -> Vec<u8> {
    to_bytes(&train(levels, games))
}
