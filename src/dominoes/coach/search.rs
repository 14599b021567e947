//! The chance of winning: an average over what may be picked up, and the best move after each.

use std::collections::HashMap;

use super::chance::{Cases, Chance};
use super::network::{Network, settled};
use crate::dominoes::position::Position;
use crate::dominoes::{Level, Tile};
use crate::engine::{Cancel, Dice};

/// With this many tiles in the bag or fewer, every line is followed to the end.
pub(super) const EXACT_BAG: usize = 6;
/// How many ways of filling a hand with gaps are tried.
const FILLINGS: usize = 256;

/// How many pickups to look ahead. This, not a clock, bounds the work, so answers repeat.
fn depth_for(bag: usize) -> usize {
    match bag {
        _ if bag <= EXACT_BAG => bag,
        ..=10 => 3,
        _ => 2,
    }
}

/// Short of the end, a reply is followed only if at a glance it is within this of the `best` so far.
/// Near a sure win a glance errs less.
fn margin(best: f32) -> f32 {
    ((1.0 - best) / 4.0).min(0.02)
}

/// What a position is worth.
pub(super) struct Outlook {
    /// Each move's chance, best first.
    pub(super) moves: Vec<(Tile, Chance)>,
    /// The chance with the best play, which begins by filling the hand.
    pub(super) best: Chance,
}

impl Outlook {
    pub(super) fn new(position: Position, mut moves: Vec<(Tile, Chance)>, best: Chance) -> Self {
        // Among equals, as when all is lost, the longest run scores most.
        let run = |tile: Tile| position.lay(tile).longest_run();
        moves.sort_by(|a, b| b.1.share().total_cmp(&a.1.share()).then_with(|| run(b.0).cmp(&run(a.0))));
        let best = moves.first().map_or(best, |first| best.max(first.1));
        Self { moves, best }
    }
}

pub(super) struct Search<'a> {
    network: &'a Network,
    slots: usize,
    cancel: &'a Cancel,
    known: HashMap<(Position, usize), Chance>,
}

impl<'a> Search<'a> {
    pub(super) fn new(level: Level, cancel: &'a Cancel) -> Self {
        Self { network: Network::of(level), slots: level.slots(), cancel, known: HashMap::new() }
    }

    pub(super) fn outlook(&mut self, position: Position) -> Option<Outlook> {
        let gaps = (self.slots - position.hand.len()).min(position.bag.len());
        let depth = match position.bag.len() {
            bag if gaps == 0 => depth_for(bag),
            bag @ ..=EXACT_BAG => bag - gaps,
            _ => 0,
        };
        let is_sampled = ways_to_fill(position, gaps) > FILLINGS;
        let fillings = if is_sampled {
            some_fillings(position, gaps)
        } else {
            every_filling(position, &Vec::from_iter(position.bag.iter()), gaps)
        };
        let mut moves: Vec<(Tile, Cases)> = position.moves().map(|tile| (tile, Cases::default())).collect();
        let mut best = Cases::default();
        for &filled in &fillings {
            for (tile, cases) in &mut moves {
                cases.add(self.laid(filled.lay(*tile), depth)?);
            }
            best.add(self.on_turn(filled, depth)?);
        }
        let mean = |position, cases: Cases| {
            if is_sampled { settled(position).unwrap_or(cases.mean_of_sample()) } else { cases.mean_of_all() }
        };
        let moves = moves.into_iter().map(|(tile, cases)| (tile, mean(position.lay(tile), cases))).collect();
        Some(Outlook::new(position, moves, mean(position, best)))
    }

    /// The chance when a tile has just been laid.
    fn laid(&mut self, position: Position, depth: usize) -> Option<Chance> {
        if let Some(&chance) = self.known.get(&(position, depth)) {
            return Some(chance);
        }
        let chance = if depth == 0 {
            self.network.judge(position)
        } else if let Some(outcome) = settled(position) {
            outcome
        } else {
            self.cancel.check()?;
            let mut pickups = Cases::default();
            for tile in position.bag.iter() {
                pickups.add(self.on_turn(position.draw(tile), depth - 1)?);
            }
            pickups.mean_of_all()
        };
        self.known.insert((position, depth), chance);
        Some(chance)
    }

    /// The chance when the hand is full and a tile is to be laid.
    fn on_turn(&mut self, position: Position, depth: usize) -> Option<Chance> {
        let glance = |next| Some((self.laid(next, 0)?, next));
        let mut replies: Vec<_> =
            position.moves().map(|tile| position.lay(tile)).map(glance).collect::<Option<_>>()?;
        replies.sort_by(|a, b| b.0.share().total_cmp(&a.0.share()));
        let Some(&(likeliest, _)) = replies.first() else { return Some(Chance::LOST) };
        if depth == 0 {
            return Some(likeliest);
        }
        let is_exact = depth >= position.bag.len();
        let mut best = Chance::LOST;
        for (glance, next) in replies {
            if best == Chance::WON || (!is_exact && glance.share() < best.share() - margin(best.share())) {
                break;
            }
            best = best.max(self.laid(next, depth)?);
        }
        Some(best)
    }
}

fn ways_to_fill(position: Position, gaps: usize) -> usize {
    (0..gaps).fold(1, |ways, picked| ways * (position.bag.len() - picked) / (picked + 1))
}

/// A fixed sample of the ways in which `gaps` tiles may be picked up.
fn some_fillings(position: Position, gaps: usize) -> Vec<Position> {
    let mut bag: Vec<Tile> = position.bag.iter().collect();
    let mut dice = Dice::new("dominoes coach", 0);
    let sample = |_| {
        dice.shuffle(&mut bag);
        bag.iter().copied().take(gaps).fold(position, Position::draw)
    };
    (0..FILLINGS).map(sample).collect()
}

fn every_filling(position: Position, bag: &[Tile], gaps: usize) -> Vec<Position> {
    match bag.split_first() {
        _ if gaps == 0 => vec![position],
        Some((&tile, rest)) if bag.len() >= gaps => {
            [every_filling(position.draw(tile), rest, gaps - 1), every_filling(position, rest, gaps)].concat()
        }
        _ => Vec::new(),
    }
}
