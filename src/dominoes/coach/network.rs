//! A small neural network that judges a position at a glance.
//!
//! It sees the seven numbers as the corners of a graph whose edges are the tiles. Each number sums
//! a row of weights for every number, chosen by how that one stands and where the tile between
//! them is. No weight belongs to a particular number, so renaming the numbers changes nothing.

use std::sync::LazyLock;

use super::Chance;
use crate::dominoes::position::Position;
use crate::dominoes::{Level, Tile, TileSet};

const NUMBERS: usize = Tile::MOST_PIPS as usize + 1;
pub(super) const WIDTH: usize = 32;
pub(super) type Row = [f32; WIDTH];

/// How a number can stand: its tiles in hand (0 to 3 or more) and in the bag (0 to 6), where its
/// double is, and whether it is open, can be opened from the hand, or neither.
const STANDINGS: usize = 4 * 7 * 3 * 3;
const RUNS: usize = 8;
const BAG_SIZES: usize = 24;

// Where each table of rows begins. The first has the standings for a link that is laid, in hand,
// in the bag, or from a number to itself.
const RUN_ROWS: usize = 4 * STANDINGS;
const BAG_ROWS: usize = RUN_ROWS + RUNS * RUNS;
const BIAS_ROWS: usize = BAG_ROWS + BAG_SIZES;
pub(super) const HIDDEN_ROWS: usize = BIAS_ROWS + BAG_SIZES;
pub(super) const OUTPUT_ROW: usize = HIDDEN_ROWS + WIDTH;
pub(super) const ROWS: usize = OUTPUT_ROW + 1;

/// Weights are stored as little-endian `i16`s, in these parts of one.
pub(super) const STORED_SCALE: f32 = 4096.0;
/// Keeps the sum over the numbers about as large as one of its terms.
pub(super) const POOLING: f32 = 0.25;

/// The rows that a position selects.
pub(super) struct Inputs {
    pub(super) numbers: [[u16; NUMBERS + 2]; NUMBERS],
    pub(super) bias: usize,
}

impl Inputs {
    /// Describes a position in which a tile has been laid and its replacement not yet picked up.
    pub(super) fn of(position: Position) -> Self {
        let mut place = [[0; NUMBERS]; NUMBERS];
        let mut counts = [[0; NUMBERS]; 3];
        for (kind, tiles) in [(1, position.hand), (2, position.bag)] {
            for tile in tiles.iter() {
                let (top, bottom) = (usize::from(tile.top()), usize::from(tile.bottom()));
                (place[top][bottom], place[bottom][top]) = (kind, kind);
                counts[kind][top] += usize::from(top != bottom);
                counts[kind][bottom] += usize::from(top != bottom);
            }
        }
        let mut runs = [0; NUMBERS];
        note_runs(position, 0, &mut runs);
        let longest = runs.into_iter().max().unwrap_or(0);
        let standings: [usize; NUMBERS] = std::array::from_fn(|number| {
            let is_open = position.open.is_some_and(|open| open.contains(&(number as u8)));
            let access = if is_open { 2 } else { usize::from(runs[number] > 0) };
            ((counts[1][number].min(3) * 7 + counts[2][number]) * 3 + place[number][number]) * 3 + access
        });
        let bag = position.bag.len().min(BAG_SIZES - 1);
        let mut numbers = [[0; NUMBERS + 2]; NUMBERS];
        for (number, rows) in numbers.iter_mut().enumerate() {
            place[number][number] = 3;
            for other in 0..NUMBERS {
                rows[other] = (place[number][other] * STANDINGS + standings[other]) as u16;
            }
            rows[NUMBERS] = (RUN_ROWS + longest * RUNS + runs[number]) as u16;
            rows[NUMBERS + 1] = (BAG_ROWS + bag) as u16;
        }
        Self { numbers, bias: BIAS_ROWS + bag }
    }
}

/// For each number, the longest run from the hand that leaves it open.
fn note_runs(position: Position, length: usize, runs: &mut [usize; NUMBERS]) {
    for number in position.open.into_iter().flatten().map(usize::from) {
        runs[number] = runs[number].max(length.min(RUNS - 1));
    }
    let position = Position { bag: TileSet::EMPTY, ..position };
    for tile in position.playable().iter() {
        note_runs(position.lay(tile), length + 1, runs);
    }
}

/// What each layer made of a position.
pub(super) struct Pass {
    #[cfg(any(test, feature = "internals"))]
    pub(super) numbers: [Row; NUMBERS],
    #[cfg(any(test, feature = "internals"))]
    pub(super) pooled: Row,
    #[cfg(any(test, feature = "internals"))]
    pub(super) hidden: Row,
    pub(super) chance: f32,
}

pub(super) struct Network {
    pub(super) rows: Vec<Row>,
}

impl Network {
    /// The network for the hand and matching of `level`. A smaller set is a larger one partly laid.
    pub(super) fn of(level: Level) -> &'static Self {
        static SIX: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/dominoes/standard.i16")));
        static FIVE: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/dominoes/hard.i16")));
        static CHAIN: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/dominoes/chain.i16")));
        match level {
            Level::Beginner | Level::Easy | Level::Standard => &SIX,
            Level::Hard | Level::Puzzle => &FIVE,
            Level::Chain => &CHAIN,
        }
    }

    pub(super) fn from_bytes(bytes: &[u8; ROWS * WIDTH * 2]) -> Self {
        let (weights, _) = bytes.as_chunks();
        let (rows, _) = weights.as_chunks::<WIDTH>();
        let weight = |bytes| f32::from(i16::from_le_bytes(bytes)) / STORED_SCALE;
        Self { rows: rows.iter().map(|row| row.map(weight)).collect() }
    }

    /// The chance of winning from a position in which a tile has just been laid.
    pub(super) fn judge(&self, position: Position) -> Chance {
        settled(position)
            .unwrap_or_else(|| Chance::estimate(0.0005 + 0.999 * self.pass(&Inputs::of(position)).chance))
    }

    pub(super) fn pass(&self, inputs: &Inputs) -> Pass {
        let mut numbers = [[0.0; WIDTH]; NUMBERS];
        let mut pooled = [0.0; WIDTH];
        for (number, rows) in numbers.iter_mut().zip(&inputs.numbers) {
            let mut sum = [0.0; WIDTH];
            rows.iter().for_each(|&row| add(&mut sum, 1.0, &self.rows[usize::from(row)]));
            *number = rectified(sum);
            add(&mut pooled, POOLING, number);
        }
        let mut hidden = self.rows[inputs.bias];
        for (&input, row) in pooled.iter().zip(&self.rows[HIDDEN_ROWS..OUTPUT_ROW]) {
            add(&mut hidden, input, row);
        }
        let hidden = rectified(hidden);
        let chance = 1.0 / (1.0 + (-dot(&hidden, &self.rows[OUTPUT_ROW])).exp());
        Pass {
            #[cfg(any(test, feature = "internals"))]
            numbers,
            #[cfg(any(test, feature = "internals"))]
            pooled,
            #[cfg(any(test, feature = "internals"))]
            hidden,
            chance,
        }
    }
}

/// The outcome, if it needs no judgement.
pub(super) fn settled(position: Position) -> Option<Chance> {
    if position.is_cut() {
        return Some(Chance::LOST);
    }
    position
        .bag
        .is_empty()
        .then(|| if position.longest_run() == position.hand.len() { Chance::WON } else { Chance::LOST })
}

#[inline]
pub(super) fn add(sum: &mut Row, factor: f32, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}

#[inline]
fn rectified(mut row: Row) -> Row {
    row.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
    row
}

/// Sums in eight lanes, an order that the compiler can vectorise.
#[inline]
pub(super) fn dot(left: &Row, right: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    lanes.iter().sum()
}
