//! A puzzle, its dooms and its ideas in words.

use std::fmt;

use super::endgame::{Doom, Endgame};
use super::idea::{Idea, Trap};
use super::riddle::{LineRiddle, MOST_LEFT, Refusal};
use super::telling::best_line_after;
use crate::dominoes::level::Wanted;
use crate::dominoes::{Dominoes, Move, Tile, TileSet};
use crate::engine::{Dealt, Game, Status, TextGame};
use crate::words::{all_of, one_of, phrase, series, words};

impl TextGame for LineRiddle {
    fn situation(&self) -> String {
        match self.status() {
            Status::Won => words!("dominoes-puzzle-won", tries = self.score()),
            Status::Lost => words!("dominoes-puzzle-lost"),
            Status::Playing if self.game().table() == self.as_set().table() => {
                let (fitting, left) =
                    (Endgame::of(self.game()).options().len(), left_of(self.game()).count());
                match self.mistake {
                    Some(_) => words!("dominoes-puzzle-task-again", fitting, left),
                    None => words!("dominoes-puzzle-task", fitting, left),
                }
            }
            Status::Playing => words!("dominoes-puzzle-go-on", left = left_of(self.game()).count()),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        match after.missed() {
            Some(tile) => {
                words!("dominoes-puzzle-comes-back", why = best_line_after(self.game(), tile).to_string())
            }
            None => self.game().narrate(mv, after.game()),
        }
    }

    fn spoiler_free(&self) -> String {
        crate::engine::puzzle::result_of(self)
    }
}

/// The hand from the left, then the bag in order.
fn left_of(game: &Dominoes) -> impl Iterator<Item = Tile> {
    game.hand().tiles().map(|(_, tile)| tile).chain(game.bag().iter().copied())
}

/// `tile` the way up in which the player sees it, in the hand or the bag.
pub(super) fn as_held(game: &Dominoes, tile: Tile) -> Tile {
    left_of(game).find(|held| held.index() == tile.index()).unwrap_or(tile)
}

pub(super) fn named(game: &Dominoes, tiles: TileSet) -> String {
    all_of(left_of(game).filter(|tile| tiles.contains(*tile)))
}

pub(super) fn doom(doom: Doom, game: &Dominoes) -> String {
    match doom {
        Doom::DeadEnd => {
            let pips = match game.table().last().map(|last| game.level().matching().wanted(*last)) {
                Some(Wanted::Either(top, bottom)) => vec![top, bottom],
                Some(Wanted::One(pips)) => vec![pips],
                None => Vec::new(),
            };
            words!("dominoes-puzzle-dead-end", pips = one_of(pips))
        }
        Doom::CutOff(group) => {
            let (tiles, count, pips) = (named(game, group), group.len(), one_of(numbers(group)));
            let position = Endgame::of(game).position;
            let why = match count {
                1 if position.playable() == group => phrase!("dominoes-puzzle-alone-and-forced"),
                1 if position.playable().meets(group) => phrase!("dominoes-puzzle-alone-in-hand"),
                1 if position.fitting().meets(group) => phrase!("dominoes-puzzle-alone-in-bag"),
                1 => phrase!("dominoes-puzzle-alone-unfit"),
                _ => phrase!("dominoes-puzzle-two-groups"),
            };
            format!("{} {why}", words!("dominoes-puzzle-cut-off", tiles, count, pips))
        }
    }
}

fn numbers(tiles: TileSet) -> impl Iterator<Item = u8> {
    (0..=Tile::MOST_PIPS).filter(move |pips| TileSet::showing(*pips).meets(tiles))
}

pub(super) fn name(idea: &Idea, winner: Tile) -> &'static str {
    match idea.trap {
        Trap::MustGoNow if winner.is_double() => phrase!("dominoes-puzzle-name-double"),
        Trap::MustGoNow => phrase!("dominoes-puzzle-name-now"),
        Trap::LastLink { .. } => phrase!("dominoes-puzzle-name-link"),
        Trap::WaitForTheBag { .. } => phrase!("dominoes-puzzle-name-wait"),
    }
}

/// Where to look for the idea, without naming the tile.
pub(super) fn pointer(idea: Option<&Idea>, game: &Dominoes) -> String {
    let tiles = named(game, Endgame::of(game).options());
    match idea.map(|idea| idea.trap) {
        Some(Trap::MustGoNow) => words!("dominoes-puzzle-look-now", tiles),
        Some(Trap::LastLink { group, .. }) => {
            words!("dominoes-puzzle-look-link", tiles, group = named(game, group))
        }
        Some(Trap::WaitForTheBag { .. }) => words!("dominoes-puzzle-look-wait", tiles),
        None => words!("dominoes-puzzle-look", tiles),
    }
}

pub(super) fn trap(idea: &Idea, winner: Tile, game: &Dominoes) -> String {
    let (wrong, line) =
        (as_held(game, idea.wrong), series(idea.line.iter().map(|tile| as_held(game, *tile))));
    let start = match idea.ways {
        _ if idea.line.is_empty() => words!("dominoes-puzzle-trap-at-once", wrong),
        1 => words!("dominoes-puzzle-trap-forced", wrong, line),
        _ => words!("dominoes-puzzle-trap-example", wrong, line),
    };
    let ending = match idea.trap {
        Trap::MustGoNow => words!("dominoes-puzzle-trap-now", winner = as_held(game, winner)),
        Trap::LastLink { group, .. } => {
            let end = idea.line.iter().copied().fold(Endgame::of(game).lay(idea.wrong), Endgame::lay);
            let others = named(game, end.position.unplaced() - group);
            words!("dominoes-puzzle-trap-link", group = named(game, group), others)
        }
        Trap::WaitForTheBag { awaited } => words!("dominoes-puzzle-trap-wait", awaited),
    };
    format!("{start}\n{ending}")
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::NoEndgame => f.write_str(&words!("dominoes-puzzle-no-endgame", most = MOST_LEFT)),
            Self::Unwinnable => f.write_str(phrase!("dominoes-puzzle-unwinnable")),
        }
    }
}
