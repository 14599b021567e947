//! Why a tile loses: every way on from it, each as far as its doom.

use super::endgame::{Doom, Endgame};
use crate::dominoes::Tile;

#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub(super) tile: Tile,
    pub(super) then: Sequel,
}

#[derive(Clone, Debug)]
pub(super) enum Sequel {
    Doom(Doom),
    /// One for each tile that fits next, the shortest first.
    Choice(Vec<Refutation>),
}

impl Refutation {
    /// `None` if `tile` wins, or if showing that it loses would take laying more than `room` tiles in all.
    pub(super) fn of(endgame: Endgame, tile: Tile, room: usize) -> Option<Self> {
        let (after, mut room) = (endgame.lay(tile), room.checked_sub(1)?);
        if let Some(doom) = after.doom() {
            return Some(Self { tile, then: Sequel::Doom(doom) });
        }
        let mut branches = Vec::new();
        for next in after.options().iter() {
            let branch = Self::of(after, next, room)?;
            room -= branch.size();
            branches.push(branch);
        }
        branches.sort_by_key(Self::size);
        (!after.is_won()).then_some(Self { tile, then: Sequel::Choice(branches) })
    }

    fn branches(&self) -> &[Self] {
        match &self.then {
            Sequel::Doom(_) => &[],
            Sequel::Choice(branches) => branches,
        }
    }

    /// How many tiles are laid in all its lines together.
    pub(super) fn size(&self) -> usize {
        1 + self.branches().iter().map(Self::size).sum::<usize>()
    }

    /// How many tiles its longest line has.
    pub(super) fn reach(&self) -> usize {
        1 + self.branches().iter().map(Self::reach).max().unwrap_or_default()
    }

    /// Every line, with its doom.
    pub(super) fn endings(&self) -> Vec<(Vec<Tile>, Doom)> {
        let mut endings = match &self.then {
            Sequel::Doom(doom) => vec![(Vec::new(), *doom)],
            Sequel::Choice(branches) => branches.iter().flat_map(Self::endings).collect(),
        };
        endings.iter_mut().for_each(|(line, _)| line.insert(0, self.tile));
        endings
    }
}
