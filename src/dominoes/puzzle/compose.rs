//! Making puzzles: by number, and from a game that was played.
//!
//! What is accepted here decides which endgame a number deals, so none of it may change.

use super::endgame::Endgame;
use super::refutation::Refutation;
use super::riddle::{Given, MOST_LEFT};
use crate::dominoes::position::Position;
use crate::dominoes::{Dominoes, Level, Move, Tile, TileSet, Verdict};
use crate::engine::{Cancel, DealNumber, Dealt, Dice, Game, Grade, History};

const LEVEL: Level = Level::Puzzle;
/// The tiles left by one table are shuffled so often before another is laid.
const SHUFFLES: usize = 8;
/// A proof that lays more tiles than this is too long to read.
pub(super) const LONGEST_PROOF: usize = 16;

/// What makes a grade.
pub(crate) struct Recipe {
    pub(crate) tiles_left: usize,
    /// The most tiles that must be laid, the wrong one first, before a wrong tile is seen to lose.
    pub(crate) reach: usize,
    fitting: usize,
    /// The most tiles that are laid, in all lines together, to refute the wrong ones.
    proof: usize,
}

impl Recipe {
    pub(crate) fn of(grade: Grade) -> Self {
        let (tiles_left, reach, fitting, proof) = match grade {
            Grade::ONE => (6, 1, 2, 3),
            Grade::TWO => (7, 2, 3, 5),
            Grade::THREE => (8, 3, 3, 7),
            Grade::FOUR => (10, 4, 3, 10),
            _ => (12, 6, 3, 14),
        };
        Self { tiles_left, reach, fitting, proof }
    }

    fn is_met_by(&self, endgame: Endgame) -> bool {
        endgame.options().len() >= self.fitting
            && reach(endgame, self.proof) == Some(self.reach)
            && is_won_within(endgame, self.reach)
    }
}

/// What a double does among the tiles that fit. Left to chance it would mostly win, and could be guessed.
#[derive(Clone, Copy, PartialEq)]
enum Doubles {
    NoneFits,
    Wins,
    Loses,
}

impl Doubles {
    const MIX: [Self; 4] = [Self::NoneFits, Self::Wins, Self::Loses, Self::Loses];

    /// In `endgame` every wrong tile fails within `reach`.
    fn of(endgame: Endgame, reach: usize) -> Self {
        let doubles = Vec::from_iter(endgame.options().iter().filter(|tile| tile.is_double()));
        match doubles.iter().all(|tile| endgame.lay(*tile).fails_within(reach - 1)) {
            _ if doubles.is_empty() => Self::NoneFits,
            true => Self::Loses,
            false => Self::Wins,
        }
    }
}

/// Puzzle `number` of `grade`: an endgame of [`Level::Puzzle`] with a full hand, in which several tiles fit
/// and exactly one wins. It never changes from one release to the next.
pub fn puzzle(grade: Grade, number: DealNumber) -> Dominoes {
    let Given { level, table, rest, .. } = given(grade, number);
    Dominoes::midway(level, table, rest)
}

pub(super) fn given(grade: Grade, number: DealNumber) -> Given {
    let mut dice = Dice::new(&format!("dominoes-puzzle/{}", grade.number()), number.0);
    let (recipe, doubles) = (Recipe::of(grade), Doubles::MIX[dice.below(Doubles::MIX.len())]);
    loop {
        let Some(table) = random_table(LEVEL.tiles().len() - recipe.tiles_left, &mut dice) else { continue };
        let mut rest = Vec::from_iter((LEVEL.tiles() - table.iter().copied().collect()).iter());
        for _ in 0..SHUFFLES {
            dice.shuffle(&mut rest);
            let (hand, bag) = rest.split_at(LEVEL.slots());
            let [hand, unseen] = [hand, bag].map(|tiles| tiles.iter().copied().collect::<TileSet>());
            let position = Position::new(LEVEL.matching(), table.last().copied(), hand, unseen);
            let endgame = Endgame { position, bag };
            if recipe.is_met_by(endgame) && Doubles::of(endgame, recipe.reach) == doubles {
                let any_way_up = |tile: &Tile| if dice.below(2) == 0 { *tile } else { tile.flipped() };
                return Given {
                    level: LEVEL,
                    table,
                    rest: rest.iter().map(any_way_up).collect(),
                    mistake: None,
                };
            }
        }
    }
}

/// `None` if the line comes to a dead end.
fn random_table(length: usize, dice: &mut Dice) -> Option<Vec<Tile>> {
    let mut position = Position::new(LEVEL.matching(), None, LEVEL.tiles(), TileSet::EMPTY);
    let mut table: Vec<Tile> = Vec::with_capacity(length);
    while table.len() < length {
        let tile = position.playable().iter().nth(dice.below(position.playable().len()))?;
        table.push(LEVEL.matching().fit(table.last().copied(), tile)?);
        position = position.lay(tile);
    }
    Some(table)
}

/// How far one must look, if all tiles but one are refuted by laying at most `proof` tiles.
fn reach(endgame: Endgame, proof: usize) -> Option<usize> {
    let refute = |tile| Refutation::of(endgame, tile, proof);
    let wrong = Vec::from_iter(endgame.options().iter().filter_map(refute));
    let is_readable = wrong.iter().map(Refutation::size).sum::<usize>() <= proof;
    wrong
        .iter()
        .map(Refutation::reach)
        .max()
        .filter(|_| is_readable && wrong.len() + 1 == endgame.options().len())
}

/// Whether a player who looks `reach` tiles ahead is sure to win: no later choice is harder than the first.
fn is_won_within(endgame: Endgame, reach: usize) -> bool {
    let afterwards = endgame.options().iter().map(|tile| endgame.lay(tile));
    let mut hopeful = afterwards.filter(|after| !after.fails_within(reach - 1)).peekable();
    endgame.is_won() || (hopeful.peek().is_some() && hopeful.all(|after| is_won_within(after, reach)))
}

/// The position in which the player laid the tile that lost, if that can be shown briefly. More than one
/// of the others may win.
pub(super) fn from_mistake(history: &History<Dominoes>) -> Option<(Given, Grade)> {
    let cancel = Cancel::new();
    let is_late = |game: &Dominoes| game.level().tiles().len() - game.table().len() <= MOST_LEFT;
    let layings = history.positions().windows(2).filter(|pair| pair[1].score() > pair[0].score());
    let mut layings = layings.rev().take_while(|pair| is_late(&pair[0]));
    let [before, after] = layings.find(|pair| pair[0].verdict(&cancel) == Verdict::Winnable)? else {
        return None;
    };
    if after.verdict(&cancel) != Verdict::Unwinnable || before.table().is_empty() {
        return None;
    }
    let game = before.play(&Move::Fill).unwrap_or_else(|_| before.clone());
    let mistake = *after.table().last()?;
    let reach = Refutation::of(Endgame::of(&game), mistake, LONGEST_PROOF)?.reach();
    let grade = Grade::ALL.into_iter().find(|grade| Recipe::of(*grade).reach >= reach).unwrap_or(Grade::FIVE);
    let rest = game.hand().tiles().map(|(_, tile)| tile).chain(game.bag().iter().copied()).collect();
    Some((Given { level: game.level(), table: game.table().to_vec(), rest, mistake: Some(mistake) }, grade))
}
