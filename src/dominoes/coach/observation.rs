//! A fact about the hand that a player could have counted, and that points the way that the coach goes.

use super::{Choice, Hint};
use crate::dominoes::position::Position;
use crate::dominoes::{Sight, Tile, TileSet};

/// Tiles are as they stand in the hand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Observation {
    /// The hand has a gap, and the bag a tile for it.
    Room,
    OnlyOneFits,
    /// No tile in the hand or the bag could follow this one.
    DeadEnd(Tile),
    /// After this one, no run of matches joins `cut` to the other tiles.
    Cuts {
        tile: Tile,
        cut: TileSet,
    },
    /// No tile in the hand could follow this one, and only `outs` of the `unseen`.
    NoFollower {
        tile: Tile,
        outs: usize,
        unseen: usize,
    },
    /// Only so many other tiles still to lay share a number with this one.
    FewLinks {
        tile: Tile,
        links: usize,
    },
    /// With each tile that fits, the most that can be laid from the hand alone if it goes first.
    Runs(Vec<(Tile, usize)>),
    /// With each tile that fits, how many others still to lay share a number with it.
    Links(Vec<(Tile, usize)>),
}

impl Observation {
    /// `None` where the hint says all that there is to say.
    pub(super) fn of(sight: &Sight, hint: &Hint) -> Option<Self> {
        let (before, choices) = (sight.position(), hint.choices());
        let (best, others) = choices.split_first()?;
        if sight.can_pick_up() {
            return Some(Self::Room);
        }
        if others.is_empty() {
            return Some(Self::OnlyOneFits);
        }
        let links =
            |choice: &Choice| (TileSet::touching(choice.tile) & before.unplaced()).without(choice.tile).len();
        let run = |choice: &Choice| 1 + before.lay(choice.laid()).longest_run();
        // In the order of the hand, which does not give the best away.
        let each = |count: &dyn Fn(&Choice) -> usize| {
            let mut in_order = choices.to_vec();
            in_order.sort_by_key(|choice| choice.slot);
            in_order.iter().map(|choice| (choice.tile, count(choice))).collect()
        };
        let trap = others.iter().find_map(|other| Self::trap(before, *other));
        Some(match trap.filter(|_| Self::trap(before, *best).is_none()) {
            Some(trap) => trap,
            None if others.iter().all(|other| links(other) > links(best)) => {
                Self::FewLinks { tile: best.tile, links: links(best) }
            }
            None if others.iter().any(|other| run(other) < run(best)) => Self::Runs(each(&run)),
            None => Self::Links(each(&links)),
        })
    }

    fn trap(before: Position, choice: Choice) -> Option<Self> {
        let (tile, after) = (choice.tile, before.lay(choice.laid()));
        if after.fitting().is_empty() {
            Some(Self::DeadEnd(tile))
        } else if after.is_cut() {
            let parts = [after.cut_off(), after.unplaced() - after.cut_off()];
            parts.into_iter().min_by_key(|part| part.len()).map(|cut| Self::Cuts { tile, cut })
        } else {
            let (outs, unseen) = (after.fitting().len(), after.bag.len());
            after.playable().is_empty().then_some(Self::NoFollower { tile, outs, unseen })
        }
    }

    /// The figure that it gives for a tile in hand: what follows it, its links, or its run.
    #[cfg(feature = "gui")]
    pub(crate) fn count_for(&self, held: Tile) -> Option<usize> {
        match *self {
            Self::DeadEnd(tile) | Self::NoFollower { tile, .. } if tile == held => Some(0),
            Self::FewLinks { tile, links } if tile == held => Some(links),
            Self::Runs(ref counts) | Self::Links(ref counts) => {
                counts.iter().find(|(tile, _)| *tile == held).map(|(_, count)| *count)
            }
            _ => None,
        }
    }

    /// The tiles in hand that it is about.
    #[cfg(feature = "gui")]
    pub(crate) fn tiles(&self, rung: crate::engine::Rung) -> Vec<Tile> {
        match self {
            // Which tile it is, is the question.
            Self::FewLinks { .. } if rung == crate::engine::Rung::Look => Vec::new(),
            Self::Room | Self::OnlyOneFits => Vec::new(),
            Self::DeadEnd(tile)
            | Self::Cuts { tile, .. }
            | Self::NoFollower { tile, .. }
            | Self::FewLinks { tile, .. } => vec![*tile],
            Self::Runs(counts) | Self::Links(counts) => counts.iter().map(|(tile, _)| *tile).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::mem::discriminant;

    use super::*;
    use crate::dominoes::{Dominoes, Level, Matching, Move, coach};
    use crate::engine::{Cancel, DealNumber, Dealt, Dice, Game};

    fn shares(one: Tile, other: Tile) -> bool {
        [one.top(), one.bottom()].iter().any(|pips| [other.top(), other.bottom()].contains(pips))
    }

    fn without(tiles: &[Tile], gone: Tile) -> Vec<Tile> {
        tiles.iter().copied().filter(|tile| *tile != gone && *tile != gone.flipped()).collect()
    }

    /// By trying every order.
    fn longest(matching: Matching, last: Tile, hand: &[Tile]) -> usize {
        let ways =
            hand.iter().flat_map(|tile| [*tile, tile.flipped()]).filter(|way| matching.allows(last, *way));
        ways.map(|way| 1 + longest(matching, way, &without(hand, way))).max().unwrap_or(0)
    }

    fn holds(observation: &Observation, game: &Dominoes, hint: &Hint) -> bool {
        let matching = game.level().matching();
        let hand: Vec<Tile> = game.hand().tiles().map(|(_, tile)| tile).collect();
        let unplaced = [&hand[..], game.bag()].concat();
        let fitting: Vec<Tile> = hand.iter().copied().filter(|tile| game.fit(*tile).is_some()).collect();
        let laid = |tile: Tile| hint.choices().iter().find(|choice| choice.tile == tile).unwrap().laid();
        let following = |tile: Tile, among: &[Tile]| {
            without(among, tile)
                .iter()
                .filter(|next| matching.fit(Some(laid(tile)), **next).is_some())
                .count()
        };
        let links =
            |tile: Tile| without(&unplaced, tile).iter().filter(|other| shares(tile, **other)).count();
        let lists_all = |counts: &[(Tile, usize)]| counts.iter().map(|(tile, _)| tile).eq(&fitting);
        match observation {
            Observation::Room => hand.len() < game.level().slots() && !game.bag().is_empty(),
            Observation::OnlyOneFits => fitting.len() == 1,
            Observation::DeadEnd(tile) => following(*tile, &unplaced) == 0,
            Observation::Cuts { tile, cut } => {
                let (inside, outside): (Vec<Tile>, Vec<Tile>) =
                    without(&unplaced, *tile).iter().partition(|other| cut.contains(**other));
                let is_apart = inside.iter().all(|one| outside.iter().all(|other| !shares(*one, *other)));
                inside.len() == cut.len() && !inside.is_empty() && !outside.is_empty() && is_apart
            }
            Observation::NoFollower { tile, outs, unseen } => {
                (following(*tile, &hand), following(*tile, game.bag()), game.bag().len())
                    == (0, *outs, *unseen)
            }
            Observation::FewLinks { tile, links: few } => {
                links(*tile) == *few && without(&fitting, *tile).iter().all(|other| links(*other) > *few)
            }
            Observation::Runs(runs) => {
                lists_all(runs)
                    && runs
                        .iter()
                        .all(|(tile, run)| 1 + longest(matching, laid(*tile), &without(&hand, *tile)) == *run)
            }
            Observation::Links(counts) => {
                lists_all(counts) && counts.iter().all(|(tile, count)| links(*tile) == *count)
            }
        }
    }

    #[test]
    fn every_observation_is_what_counting_the_tiles_gives() {
        let mut kinds = HashSet::new();
        for seed in 0..96 {
            let (level, mut dice) = (Level::ALL[seed % 6], Dice::new("observations", seed as u64));
            let mut game = Dominoes::start(&Dominoes::deal(&level, DealNumber(seed as u64)))
                .unwrap()
                .play(&Move::Fill)
                .unwrap();
            while !game.status().is_over() {
                let hint = coach::suggest(&game.sight(), &Cancel::new()).unwrap();
                if let Some(observation) = Observation::of(&game.sight(), &hint) {
                    assert!(holds(&observation, &game, &hint), "{observation:?} in {game:?}");
                    kinds.insert(discriminant(&observation));
                }
                let stray = dice
                    .pick(hint.choices())
                    .filter(|_| dice.below(5) == 0)
                    .map(|choice| game.placing(choice.slot, false));
                game = game.play(&stray.or(hint.next_move()).unwrap()).unwrap();
            }
        }
        assert_eq!(kinds.len(), 8);
    }
}
