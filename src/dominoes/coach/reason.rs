//! Why one tile is better than another, in terms that a player can use next time.
//!
//! The search ranks the tiles. A reason is a fact, checked here, that speaks for its ranking.

use super::{Chance, Choice};
use crate::dominoes::position::Position;
use crate::dominoes::{Sight, Tile, TileSet};

/// Why the coach advises what it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    OnlyFit,
    /// The best tile, set against the next best.
    Better(Comparison),
    NothingToLay,
    /// Nothing fits, and nothing can be picked up.
    Stuck,
    GaveUp,
    Won,
}

/// What speaks for laying `best` and not `other`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comparison {
    pub(crate) best: Tile,
    pub(crate) other: Tile,
    pub(crate) fact: Fact,
}

/// Pairs are for the better tile, then the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fact {
    NothingWins,
    /// The bag is shown, and it leads to a win.
    Solves,
    /// It wins in every order of the bag.
    Certain,
    /// No tile at all could follow the other.
    DeadEnd,
    /// The other would cut these tiles off from the rest.
    Cuts(TileSet),
    /// It leaves `next` to lay; the other needs one of `outs` tiles among the `unseen`.
    FollowUp {
        next: Tile,
        outs: usize,
        unseen: usize,
    },
    Double,
    /// The tiles that can then be laid from the hand alone.
    LongerRun([usize; 2]),
    /// The unplaced tiles that share a number with it.
    Scarce([usize; 2]),
    /// The different numbers left in hand.
    Variety([usize; 2]),
    /// The tiles in hand that could come next.
    MoreOptions([usize; 2]),
    Close,
    Lookahead,
}

impl Comparison {
    pub(super) fn of(sight: &Sight, best: Choice, other: Choice) -> Self {
        Self { best: best.tile, other: other.tile, fact: Fact::between(sight, best, other) }
    }
}

impl Fact {
    fn between(sight: &Sight, best: Choice, other: Choice) -> Self {
        let before = sight.position();
        let after = [best, other].map(|choice| before.lay(choice.laid()));
        if best.chance == Chance::LOST {
            Self::NothingWins
        } else if after[1].fitting().is_empty() {
            Self::DeadEnd
        } else if after[1].is_cut() {
            let parts = [after[1].cut_off(), after[1].unplaced() - after[1].cut_off()];
            Self::Cuts(if parts[0].len() <= parts[1].len() { parts[0] } else { parts[1] })
        } else if sight.order.is_some() {
            Self::Solves
        } else if best.chance == Chance::WON {
            Self::Certain
        } else if let Some(fact) = Self::of_shape(before, [best.tile, other.tile], after) {
            fact
        } else if best.chance.percent() - other.chance.percent() < 1.0 {
            Self::Close
        } else {
            Self::Lookahead
        }
    }

    fn of_shape(before: Position, tiles: [Tile; 2], after: [Position; 2]) -> Option<Self> {
        if let (Some(next), true) = (after[0].playable().iter().next(), after[1].playable().is_empty()) {
            return Some(Self::FollowUp { next, outs: after[1].fitting().len(), unseen: before.bag.len() });
        }
        let runs = after.map(Position::longest_run);
        let neighbours = tiles.map(|tile| (TileSet::touching(tile) & before.unplaced()).without(tile).len());
        let in_hand =
            |hand: TileSet| (0..=Tile::MOST_PIPS).filter(|&pips| hand.meets(TileSet::showing(pips))).count();
        let numbers = after.map(|position| in_hand(position.hand));
        let options = after.map(|position| position.playable().len());
        let facts = [
            (tiles[0].is_double() && !tiles[1].is_double(), Self::Double),
            (runs[0] > runs[1] && runs[0] > 1, Self::LongerRun(runs)),
            (neighbours[0] + 1 < neighbours[1], Self::Scarce(neighbours)),
            (numbers[0] > numbers[1], Self::Variety(numbers)),
            (options[0] > options[1], Self::MoreOptions(options)),
            (neighbours[0] < neighbours[1], Self::Scarce(neighbours)),
        ];
        facts.into_iter().find_map(|(holds, fact)| holds.then_some(fact))
    }
}
