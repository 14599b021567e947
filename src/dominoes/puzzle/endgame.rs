//! A position with a full hand and a known bag, and the ways in which it can be seen to be lost.

use std::collections::HashMap;

use crate::dominoes::position::Position;
use crate::dominoes::{Dominoes, Tile, TileSet};

#[derive(Clone, Copy)]
pub(super) struct Endgame<'a> {
    pub(super) position: Position,
    /// The next tile comes first.
    pub(super) bag: &'a [Tile],
}

/// A loss that shows without looking further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doom {
    /// Nothing in the hand fits.
    DeadEnd,
    /// These share no number with the other tiles left, which are no fewer.
    CutOff(TileSet),
}

impl<'a> Endgame<'a> {
    pub(super) fn of(game: &'a Dominoes) -> Self {
        Self { position: game.sight().position(), bag: game.bag() }
    }

    /// With `tile` laid, and the next one picked up.
    pub(super) fn lay(self, tile: Tile) -> Self {
        let position = self.position.lay(tile);
        match self.bag.split_first() {
            Some((&next, bag)) => Self { position: position.draw(next), bag },
            None => Self { position, ..self },
        }
    }

    pub(super) fn options(self) -> TileSet {
        self.position.playable()
    }

    pub(super) fn is_won(self) -> bool {
        self.position.hand.is_empty()
    }

    pub(super) fn doom(self) -> Option<Doom> {
        if self.options().is_empty() {
            return (!self.is_won()).then_some(Doom::DeadEnd);
        }
        let group = Some(self.position.cut_off()).filter(|group| !group.is_empty())?;
        let others = self.position.unplaced() - group;
        Some(Doom::CutOff(if others.len() < group.len() { others } else { group }))
    }

    /// Whether every line shows its doom within so many more tiles.
    pub(super) fn fails_within(self, tiles: usize) -> bool {
        let all_fail = || self.options().iter().all(|tile| self.lay(tile).fails_within(tiles - 1));
        self.doom().is_some() || (tiles > 0 && !self.is_won() && all_fail())
    }

    /// One of the longest lines.
    pub(super) fn best_line(self) -> Vec<Tile> {
        let mut known = HashMap::new();
        let mut line = Vec::new();
        let mut here = self;
        while let Some(tile) = here.options().iter().max_by_key(|tile| here.lay(*tile).longest(&mut known)) {
            line.push(tile);
            here = here.lay(tile);
        }
        line
    }

    fn longest(self, known: &mut HashMap<Position, usize>) -> usize {
        if let Some(&length) = known.get(&self.position) {
            return length;
        }
        let mut length = 0;
        for tile in self.options().iter() {
            length = length.max(1 + self.lay(tile).longest(known));
            if length == self.position.unplaced().len() {
                break;
            }
        }
        known.insert(self.position, length);
        length
    }
}
