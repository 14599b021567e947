//! Guesses that are bound to be equally good, so that only the lowest of them need be tried.

use std::sync::LazyLock;

use super::packed::{COLOURS, Packed};
use crate::mastermind::{Board, Code, Repeats};

/// For each place, the place that its stone comes from.
type Shuffle = [u8; Code::MAX_STONES];

/// Every shuffle, by number of stones. The one that moves nothing comes first.
static SHUFFLES: LazyLock<Vec<Vec<Shuffle>>> = LazyLock::new(|| {
    let mut shuffles = vec![vec![std::array::from_fn(|place| place as u8)]];
    for last in 0..Code::MAX_STONES {
        let swapped = |with, mut shuffle: Shuffle| {
            shuffle.swap(with, last);
            shuffle
        };
        let shorter = &shuffles[last];
        let longer =
            (0..=last).rev().flat_map(|with| shorter.iter().map(move |&shuffle| swapped(with, shuffle)));
        shuffles.push(longer.collect());
    }
    shuffles
});

/// The ways to shuffle places and rename colours that leave a position as it is.
pub(super) struct Symmetry {
    /// Shuffles that, with a renaming of the played colours, turn each played guess into itself.
    maps: Vec<(Shuffle, [u8; COLOURS])>,
    /// Colours that no remaining code has. One is as useless as another.
    dead: u16,
    /// Living colours that nobody has played. Nothing tells them apart.
    fresh: u16,
    repeats: Repeats,
}

impl Symmetry {
    /// `codes` must be all the codes that fit some answers to `played`.
    pub(super) fn of(board: Board, played: &[Packed], codes: &[Packed]) -> Self {
        let colours_of = |codes: &[Packed]| codes.iter().fold(0, |colours, code| colours | code.colours());
        let living = colours_of(codes);
        let dead = ((1 << board.colours()) - 1) & !living;
        let maps = SHUFFLES[board.stones()]
            .iter()
            .filter_map(|&shuffle| Some((shuffle, renaming(shuffle, played, dead)?)));
        Self { maps: maps.collect(), dead, fresh: living & !colours_of(played), repeats: board.repeats() }
    }

    /// The symmetry that spares no guess.
    pub(super) fn none() -> Self {
        Self { maps: Vec::new(), dead: 0, fresh: 0, repeats: Repeats::Allowed }
    }

    /// Whether it spares most guesses.
    pub(super) fn is_rich(&self) -> bool {
        self.maps.len() * (1..=self.fresh.count_ones() as usize).product::<usize>() >= 4
            || self.dead.count_ones() > 2
    }

    /// Whether no guess that is equivalent to this one is lower.
    pub(super) fn is_lowest(&self, guess: &Packed) -> bool {
        self.maps.iter().all(|(shuffle, names)| !self.lowers(guess, shuffle, *names))
    }

    fn lowers(&self, guess: &Packed, shuffle: &Shuffle, mut names: [u8; COLOURS]) -> bool {
        let (stones, mut dead, mut fresh) = (guess.stones(), self.dead, self.fresh);
        for (stone, &from) in stones.iter().zip(shuffle) {
            let colour = stones[usize::from(from)].index();
            if names[colour] == UNNAMED {
                let is_dead = self.dead >> colour & 1 == 1;
                let spare = if is_dead { &mut dead } else { &mut fresh };
                names[colour] = spare.trailing_zeros() as u8;
                if !is_dead || self.repeats == Repeats::Forbidden {
                    *spare &= *spare - 1;
                }
            }
            if usize::from(names[colour]) != stone.index() {
                return usize::from(names[colour]) < stone.index();
            }
        }
        false
    }
}

const UNNAMED: u8 = u8::MAX;

/// The new names of the living played colours under which `shuffle` changes no played guess.
fn renaming(shuffle: Shuffle, played: &[Packed], dead: u16) -> Option<[u8; COLOURS]> {
    let mut names = [UNNAMED; COLOURS];
    for guess in played {
        let stones = guess.stones();
        for (stone, from) in stones.iter().zip(shuffle) {
            let (old, new) = (stones[usize::from(from)].index(), stone.index() as u8);
            match (dead >> old & 1, dead >> new & 1) {
                (1, 1) => {}
                (0, 0) if names[old] == UNNAMED || names[old] == new => names[old] = new,
                _ => return None,
            }
        }
    }
    Some(names)
}
