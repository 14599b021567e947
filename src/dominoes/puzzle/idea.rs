//! What a puzzle is about, judged by how its wrong tiles fail.

use super::endgame::{Doom, Endgame};
use super::refutation::Refutation;
use crate::dominoes::{Tile, TileSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Idea {
    pub(super) wrong: Tile,
    /// The longest line after it.
    pub(super) line: Vec<Tile>,
    /// How many lines there are.
    pub(super) ways: usize,
    pub(super) trap: Trap,
    extent: Extent,
}

/// How a line after a wrong tile ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trap {
    /// The winning tile is itself cut off.
    MustGoNow,
    /// `link` is laid while `group` has no other way to the rest.
    LastLink { link: Tile, group: TileSet },
    /// The line stops while `awaited`, which would fit, is still in the bag.
    WaitForTheBag { awaited: Tile },
}

/// Which of the lines after the wrong tile end so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Extent {
    Longest,
    Every,
}

impl Idea {
    /// From the wrong tile that takes longest to fail, since that is the one to be tempted by.
    pub(super) fn of(endgame: Endgame, winner: Tile, wrong: &[Refutation]) -> Option<Self> {
        let ideas = wrong
            .iter()
            .filter_map(|refutation| Some((Self::behind(refutation, endgame, winner)?, refutation.reach())));
        let telling = |(idea, reach): &(Self, usize)| (*reach, idea.extent, idea.trap == Trap::MustGoNow);
        ideas.max_by_key(telling).map(|(idea, _)| idea)
    }

    fn behind(refutation: &Refutation, endgame: Endgame, winner: Tile) -> Option<Self> {
        let trap_of = |(line, doom): &(Vec<Tile>, Doom)| match *doom {
            Doom::CutOff(group) if group == TileSet::of(winner) => Some(Trap::MustGoNow),
            Doom::CutOff(group) => Some(Trap::LastLink { link: *line.last()?, group }),
            Doom::DeadEnd => {
                let end = line.iter().copied().fold(endgame, Endgame::lay);
                let awaited = *end.bag.iter().find(|tile| end.position.fitting().contains(**tile))?;
                Some(Trap::WaitForTheBag { awaited })
            }
        };
        let endings = refutation.endings();
        let longest = endings.iter().max_by_key(|(line, _)| line.len())?;
        let trap = trap_of(longest)?;
        let is_alike = endings.iter().all(|ending| trap_of(ending) == Some(trap));
        Some(Self {
            wrong: refutation.tile,
            line: longest.0.get(1..)?.to_vec(),
            ways: endings.len(),
            trap,
            extent: if is_alike { Extent::Every } else { Extent::Longest },
        })
    }
}
