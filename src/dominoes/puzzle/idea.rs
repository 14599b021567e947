//! What a puzzle is about, judged by how its wrong tiles fail.

use super::endgame::{Doom, Endgame};
use super::refutation::Refutation;
use crate::dominoes::{Tile, TileSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Idea {
    /// The winning tile is itself cut off after `wrong`.
    MustGoNow { wrong: Tile },
    /// After `wrong`, `link` is laid while `group` has no other way to the rest.
    LastLink { wrong: Tile, link: Tile, group: TileSet },
    /// After `wrong`, the line stops while `awaited`, which would fit, is still in the bag.
    WaitForTheBag { wrong: Tile, awaited: Tile },
}

impl Idea {
    /// From the longest line of the wrong tiles, unless another strands `winner`.
    pub(super) fn of(endgame: Endgame, winner: Tile, wrong: &[Refutation]) -> Option<Self> {
        let endings = Vec::from_iter(wrong.iter().flat_map(Refutation::endings));
        let strands_it = |(_, doom): &&(_, Doom)| *doom == Doom::CutOff(TileSet::of(winner));
        if let Some((line, _)) = endings.iter().find(strands_it) {
            return Some(Self::MustGoNow { wrong: *line.first()? });
        }
        let (line, doom) = endings.iter().max_by_key(|(line, _)| line.len())?;
        let (wrong, last) = (*line.first()?, *line.last()?);
        match *doom {
            Doom::CutOff(group) => Some(Self::LastLink { wrong, link: last, group }),
            Doom::DeadEnd => {
                let end = line.iter().copied().fold(endgame, Endgame::lay);
                let awaited = *end.bag.iter().find(|tile| end.position.fitting().contains(**tile))?;
                Some(Self::WaitForTheBag { wrong, awaited })
            }
        }
    }
}
