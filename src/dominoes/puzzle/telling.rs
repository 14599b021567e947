//! The proof as the player is given it: a tile at a time, each with the table as it would then be.

use super::compose::LONGEST_PROOF;
use super::endgame::{Doom, Endgame};
use super::idea::Idea;
use super::refutation::{Refutation, Sequel};
use super::riddle::{LineRiddle, is_winnable};
use super::text::{self, as_held, named};
use crate::dominoes::{Dominoes, Move, Tile, TileSet};
use crate::engine::Game;
use crate::engine::puzzle::{Advice, Part, Step};
use crate::words::{all_of, phrase, series, words};

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code))]
pub(crate) struct Picture {
    pub(crate) game: Dominoes,
    /// The tiles that are spoken of.
    pub(crate) pointed: TileSet,
    /// Those that cannot be laid.
    pub(crate) stranded: TileSet,
}

impl Picture {
    fn pointing(game: &Dominoes, pointed: TileSet) -> Self {
        Self { game: game.clone(), pointed, stranded: TileSet::EMPTY }
    }
}

fn laying(game: &Dominoes, tile: Tile) -> Option<Move> {
    Some(game.placing(game.hand().find(tile)?.0, true))
}

fn after(game: &Dominoes, line: &[Tile]) -> Dominoes {
    let lay =
        |game: Dominoes, tile: &Tile| laying(&game, *tile).and_then(|mv| game.play(&mv).ok()).unwrap_or(game);
    line.iter().fold(game.clone(), lay)
}

/// The tiles that fit and still win.
fn winners(game: &Dominoes) -> TileSet {
    Endgame::of(game).options().iter().filter(|tile| is_winnable(&after(game, &[*tile]))).collect()
}

pub(super) fn advice(game: &Dominoes) -> Option<Advice<LineRiddle>> {
    let (options, winners) = (Endgame::of(game).options(), winners(game));
    let (slot, tile) = game.hand().tiles().find(|(_, tile)| winners.contains(*tile))?;
    let (mv, position) = (game.placing(slot, true), game.table().len() + 1);
    let order = match mv {
        Move::Place { flip: true, .. } => words!("dominoes-advice-flip", tile, slot, position),
        _ => words!("dominoes-advice-lay", tile, slot, position),
    };
    let pointer = (options != winners).then(|| Part {
        text: words!("dominoes-puzzle-look", tiles = named(game, options)),
        picture: Picture::pointing(game, options),
    });
    Some(Advice { mv, order: Some(order), pointer, steps: choice(game, winners) })
}

pub(super) fn explanation(game: &Dominoes) -> Vec<Step<Picture>> {
    let (options, line) = (Endgame::of(game).options(), Endgame::of(game).best_line());
    let opening = words!("dominoes-puzzle-these-fit", count = options.len(), tiles = named(game, options));
    let ending =
        words!("dominoes-puzzle-the-line", line = series(line.iter().map(|tile| as_held(game, *tile))));
    let mut steps =
        vec![single(phrase!("dominoes-puzzle-name-choice"), opening, Picture::pointing(game, options))];
    steps.extend(choice(game, winners(game)));
    steps.push(single(
        phrase!("dominoes-puzzle-name-line"),
        ending,
        Picture::pointing(&after(game, &line), TileSet::EMPTY),
    ));
    steps
}

fn single(name: &str, text: String, picture: Picture) -> Step<Picture> {
    Step { name: name.to_owned(), parts: vec![Part { text, picture }] }
}

/// A step for each tile that loses, the plainest first, and one for what is left.
fn choice(game: &Dominoes, winners: TileSet) -> Vec<Step<Picture>> {
    let endgame = Endgame::of(game);
    let losers = endgame.options() - winners;
    let mut refutations =
        Vec::from_iter(losers.iter().filter_map(|tile| Refutation::of(endgame, tile, LONGEST_PROOF)));
    refutations.sort_by_key(Refutation::size);
    let why_not = |tile, parts| Step {
        name: words!("dominoes-puzzle-name-why-not", tile = as_held(game, tile)),
        parts,
    };
    let mut steps = Vec::new();
    for refutation in &refutations {
        let opening = words!("dominoes-puzzle-try", tile = as_held(game, refutation.tile));
        steps.push(why_not(refutation.tile, walk(game, refutation, opening)));
    }
    for tile in (losers - refutations.iter().map(|refutation| refutation.tile).collect()).iter() {
        steps.push(why_not(tile, vec![best_line_after(game, tile)]));
    }
    let picture = Picture::pointing(game, winners);
    let tiles = named(game, winners);
    let idea = winners
        .iter()
        .next()
        .filter(|_| winners.len() == 1)
        .and_then(|winner| Some((winner, Idea::of(endgame, winner, &refutations)?)));
    steps.push(match idea {
        Some((winner, idea)) => single(text::name(idea, winner), text::idea(idea, winner, game), picture),
        None if losers.is_empty() => single(
            phrase!("dominoes-puzzle-name-no-choice"),
            words!("dominoes-puzzle-all-win", count = winners.len(), tiles),
            picture,
        ),
        None => single(
            phrase!("dominoes-puzzle-name-what-is-left"),
            words!("dominoes-puzzle-these-win", count = winners.len(), tiles),
            picture,
        ),
    });
    steps
}

/// A part for each tile that the refutation lays. The first begins with `opening`.
fn walk(game: &Dominoes, refutation: &Refutation, opening: String) -> Vec<Part<Picture>> {
    let here = after(game, &[refutation.tile]);
    let opening = match game.bag().first() {
        Some(tile) => format!("{opening} {}", words!("dominoes-puzzle-picked-up", tile)),
        None => opening,
    };
    let branches = match &refutation.then {
        Sequel::Choice(branches) => branches,
        Sequel::Doom(doom) => {
            let stranded = match *doom {
                Doom::DeadEnd => here.hand().set(),
                Doom::CutOff(group) => group,
            };
            let text = format!("{opening} {}", text::doom(*doom, &here));
            return vec![Part { text, picture: Picture { game: here, pointed: TileSet::EMPTY, stranded } }];
        }
    };
    let options = Endgame::of(&here).options();
    let fitting = words!("dominoes-puzzle-now-fit", count = options.len(), tiles = named(&here, options));
    let mut parts =
        vec![Part { text: format!("{opening} {fitting}"), picture: Picture::pointing(&here, options) }];
    for (index, branch) in branches.iter().enumerate() {
        let tile = as_held(&here, branch.tile);
        let opening = match index {
            0 if branches.len() == 1 => words!("dominoes-puzzle-lay", tile),
            0 => words!("dominoes-puzzle-try-first", tile),
            _ => words!("dominoes-puzzle-try-instead", tile, back = as_held(game, refutation.tile)),
        };
        parts.extend(walk(&here, branch, opening));
    }
    parts
}

/// The most that can be laid after a tile that loses, and what that leaves.
pub(crate) fn best_line_after(game: &Dominoes, tile: Tile) -> Part<Picture> {
    let rest = Endgame::of(game).lay(tile).best_line();
    let end = after(&after(game, &[tile]), &rest);
    let stranded = Endgame::of(&end).position.unplaced();
    let line = series(rest.iter().map(|tile| as_held(game, *tile)));
    let best = words!("dominoes-puzzle-best-line", tile = as_held(game, tile), count = rest.len(), line);
    let hand = all_of(end.hand().tiles().map(|(_, tile)| tile));
    let left = words!("dominoes-puzzle-left-over", tiles = hand, bag = end.bag().len());
    Part { text: format!("{best} {left}"), picture: Picture { game: end, pointed: TileSet::EMPTY, stranded } }
}
