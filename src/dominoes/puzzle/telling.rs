//! The proof as the player is given it: a tile at a time, each with the table as it would then be.

use super::compose::LONGEST_PROOF;
use super::endgame::{Doom, Endgame};
use super::idea::{Idea, Trap};
use super::refutation::{Refutation, Sequel};
use super::riddle::{LineRiddle, is_winnable};
use super::text::{self, as_held, named};
use crate::dominoes::{Dominoes, Move, Tile, TileSet};
use crate::engine::Game;
use crate::engine::puzzle::{Advice, Part, Step};
use crate::words::{all_of, one_of, phrase, series, words};

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code))]
pub(crate) struct Picture {
    pub(crate) game: Dominoes,
    /// The tiles that are spoken of.
    pub(crate) pointed: TileSet,
    /// Those that cannot be laid, or would lose.
    pub(crate) stranded: TileSet,
    /// Where the supposed line took one of several tiles.
    pub(crate) forks: Vec<Fork>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fork {
    /// The index on the table of the tile that was taken.
    pub(crate) place: usize,
    /// Which of the choices it is, from 1.
    pub(crate) choice: usize,
    pub(crate) choices: usize,
}

impl Picture {
    fn pointing(game: &Dominoes, pointed: TileSet) -> Self {
        Self { game: game.clone(), pointed, stranded: TileSet::EMPTY, forks: Vec::new() }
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
    let choice = Choice::of(game, winners);
    let pointed = if let Some(Trap::LastLink { group, .. }) = choice.idea.as_ref().map(|idea| idea.trap) {
        group
    } else {
        options
    };
    let pointer = (options != winners).then(|| Part {
        text: text::pointer(choice.idea.as_ref(), game),
        picture: Picture::pointing(game, pointed),
    });
    Some(Advice { mv, order: Some(order), pointer, steps: choice.steps() })
}

pub(super) fn explanation(game: &Dominoes) -> Vec<Step<Picture>> {
    let (options, line) = (Endgame::of(game).options(), Endgame::of(game).best_line());
    let opening = words!("dominoes-puzzle-these-fit", count = options.len(), tiles = named(game, options));
    let ending =
        words!("dominoes-puzzle-the-line", line = series(line.iter().map(|tile| as_held(game, *tile))));
    let mut steps =
        vec![single(phrase!("dominoes-puzzle-name-choice"), opening, Picture::pointing(game, options))];
    steps.extend(Choice::of(game, winners(game)).steps());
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

/// The tiles that fit in a position, and why some of them lose.
struct Choice<'a> {
    game: &'a Dominoes,
    winners: TileSet,
    losers: TileSet,
    /// Of the losers that have a short one, the plainest first.
    refutations: Vec<Refutation>,
    /// If just one tile wins.
    idea: Option<Idea>,
}

impl<'a> Choice<'a> {
    fn of(game: &'a Dominoes, winners: TileSet) -> Self {
        let endgame = Endgame::of(game);
        let losers = endgame.options() - winners;
        let mut refutations =
            Vec::from_iter(losers.iter().filter_map(|tile| Refutation::of(endgame, tile, LONGEST_PROOF)));
        refutations.sort_by_key(Refutation::size);
        let winner = winners.iter().next().filter(|_| winners.len() == 1);
        let idea = winner.and_then(|winner| Idea::of(endgame, winner, &refutations));
        Self { game, winners, losers, refutations, idea }
    }

    /// One for each tile that loses, and one for what is left.
    fn steps(&self) -> Vec<Step<Picture>> {
        let Self { game, winners, losers, ref refutations, ref idea } = *self;
        let too_long = losers - refutations.iter().map(|refutation| refutation.tile).collect();
        let refuted = refutations.iter().map(|refutation| refuted(game, refutation));
        let searched = too_long.iter().map(|tile| why_not(game, tile, vec![best_line_after(game, tile)]));
        let (count, tiles) = (winners.len(), named(game, winners));
        let first = game.hand().tiles().map(|(_, tile)| tile).find(|tile| winners.contains(*tile));
        let one_wins = words!("dominoes-puzzle-one-wins", tiles = &tiles, losers = losers.len());
        let (name, text) = match (idea, first) {
            (Some(idea), Some(winner)) => {
                (text::name(idea, winner), format!("{one_wins}\n{}", text::trap(idea, winner, game)))
            }
            (_, Some(tile)) if count > 1 => {
                let rest =
                    Endgame::of(game).lay(tile).best_line().into_iter().map(|tile| as_held(game, tile));
                let text = words!(
                    "dominoes-puzzle-several-win",
                    count,
                    tiles = one_of(winners.iter().map(|tile| as_held(game, tile))),
                    tile,
                    line = series(rest)
                );
                (phrase!("dominoes-puzzle-name-free-choice"), text)
            }
            _ if losers.is_empty() => {
                (phrase!("dominoes-puzzle-name-no-choice"), words!("dominoes-puzzle-these-fit", count, tiles))
            }
            _ => (phrase!("dominoes-puzzle-name-what-is-left"), one_wins),
        };
        let verdict = single(name, text, Picture { stranded: losers, ..Picture::pointing(game, winners) });
        refuted.chain(searched).chain([verdict]).collect()
    }
}

fn why_not(game: &Dominoes, tile: Tile, parts: Vec<Part<Picture>>) -> Step<Picture> {
    Step { name: words!("dominoes-puzzle-name-why-not", tile = as_held(game, tile)), parts }
}

fn refuted(game: &Dominoes, refutation: &Refutation) -> Step<Picture> {
    let tile = as_held(game, refutation.tile);
    let mut parts = walk(game, refutation, words!("dominoes-puzzle-try", tile), &tile.to_string());
    if let Some(last) = parts.last_mut() {
        let ways = refutation.endings().len();
        last.text = format!("{}\n{}", last.text, words!("dominoes-puzzle-so-it-loses", tile, ways));
    }
    why_not(game, tile, parts)
}

/// For a player who has laid a wrong tile: how far it could go, and then why no further.
#[cfg(any(test, feature = "gui"))]
pub(crate) fn why_it_loses(game: &Dominoes, tile: Tile) -> Vec<Step<Picture>> {
    let best =
        Step { name: words!("dominoes-puzzle-name-at-best"), parts: vec![best_line_after(game, tile)] };
    let is_more = |refutation: &Refutation| !matches!(refutation.then, Sequel::Doom(Doom::DeadEnd));
    let refutation = Refutation::of(Endgame::of(game), tile, LONGEST_PROOF).filter(is_more);
    [best].into_iter().chain(refutation.map(|refutation| refuted(game, &refutation))).collect()
}

/// A part for each tile that the refutation lays. The first begins with `opening`, and `back` names
/// the tiles that are supposed once it is laid.
fn walk(game: &Dominoes, refutation: &Refutation, opening: String, back: &str) -> Vec<Part<Picture>> {
    let here = after(game, &[refutation.tile]);
    let opening = match game.bag().first() {
        Some(tile) => format!("{opening} {}", words!("dominoes-puzzle-picked-up", tile)),
        None => opening,
    };
    let branches = match &refutation.then {
        Sequel::Choice(branches) => branches,
        Sequel::Doom(doom) => {
            let (stranded, pointed) = match *doom {
                Doom::DeadEnd => (here.hand().set(), TileSet::EMPTY),
                Doom::CutOff(alone) if alone.len() == 1 => (alone, TileSet::EMPTY),
                Doom::CutOff(group) => (group, Endgame::of(&here).position.unplaced() - group),
            };
            let text = format!("{opening}\n{}", text::doom(*doom, &here));
            return vec![Part { text, picture: Picture { stranded, ..Picture::pointing(&here, pointed) } }];
        }
    };
    let options = Endgame::of(&here).options();
    let tiles = all_of(branches.iter().map(|branch| as_held(&here, branch.tile)));
    let fitting = words!("dominoes-puzzle-now-fit", count = options.len(), tiles);
    let mut parts =
        vec![Part { text: format!("{opening}\n{fitting}"), picture: Picture::pointing(&here, options) }];
    let onward = |tile: Tile| words!("dominoes-puzzle-then", before = back, tile);
    if let [only] = &branches[..] {
        let tile = as_held(&here, only.tile);
        parts.extend(walk(&here, only, words!("dominoes-puzzle-lay", tile), &onward(tile)));
        return parts;
    }
    let choices = branches.len();
    for (choice, branch) in (1..).zip(branches) {
        let tile = as_held(&here, branch.tile);
        let opening = match choice {
            1 => words!("dominoes-puzzle-try-first", back, choices, tile),
            _ => words!("dominoes-puzzle-try-instead", back, choice, choices, tile),
        };
        let ways = branch.endings().len();
        let mut branch = walk(&here, branch, opening, &onward(tile));
        for part in &mut branch {
            part.picture.forks.push(Fork { place: here.table().len(), choice, choices });
        }
        if let Some(last) = branch.last_mut().filter(|_| choice < choices) {
            let verdict = match ways {
                1 => words!("dominoes-puzzle-tile-fails", tile),
                _ => words!("dominoes-puzzle-line-fails", line = onward(tile)),
            };
            let left = words!("dominoes-puzzle-choices-left", back, left = choices - choice);
            last.text = format!("{}\n{verdict} {left}", last.text);
        }
        parts.extend(branch);
    }
    parts
}

/// The most that can be laid after a tile that loses, and what that leaves.
pub(super) fn best_line_after(game: &Dominoes, tile: Tile) -> Part<Picture> {
    let rest = Endgame::of(game).lay(tile).best_line();
    let end = after(&after(game, &[tile]), &rest);
    let stranded = Endgame::of(&end).position.unplaced();
    let line = series(rest.iter().map(|tile| as_held(game, *tile)));
    let best = words!("dominoes-puzzle-best-line", tile = as_held(game, tile), count = rest.len(), line);
    let hand = all_of(end.hand().tiles().map(|(_, tile)| tile));
    let left = words!("dominoes-puzzle-left-over", tiles = hand, bag = end.bag().len());
    Part {
        text: format!("{best}\n{left}"),
        picture: Picture { stranded, ..Picture::pointing(&end, TileSet::EMPTY) },
    }
}
