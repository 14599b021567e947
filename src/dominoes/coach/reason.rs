//! Why one tile is better than another, in terms that a player can use next time.
//!
//! The search ranks the tiles. A reason is a fact, checked here, that speaks for its ranking.

use std::fmt;

use super::{Choice, search};
use crate::dominoes::position::Position;
use crate::dominoes::{Sight, Tile, TileSet};
use crate::engine::text::{counted, listed};

/// What speaks for laying `best` and not `other`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reason {
    best: Tile,
    other: Tile,
    pub(super) fact: Fact,
}

/// Pairs are for the better tile, then the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fact {
    OnlyFit,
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

impl Reason {
    pub(super) fn explain(sight: &Sight, best: Choice, other: Option<Choice>) -> Self {
        let fact = other.map_or(Fact::OnlyFit, |other| Fact::between(sight, best, other));
        Self { best: best.tile, other: other.unwrap_or(best).tile, fact }
    }
}

impl Fact {
    fn between(sight: &Sight, best: Choice, other: Choice) -> Self {
        let before = sight.position();
        let after = [best, other].map(|choice| before.lay(choice.laid()));
        if best.chance.0 == 0.0 {
            Self::NothingWins
        } else if after[1].fitting().is_empty() {
            Self::DeadEnd
        } else if after[1].is_cut() {
            let parts = [after[1].cut_off(), after[1].unplaced() - after[1].cut_off()];
            Self::Cuts(if parts[0].len() <= parts[1].len() { parts[0] } else { parts[1] })
        } else if sight.order.is_some() {
            Self::Solves
        } else if best.chance.0 == 1.0 && before.bag.len() <= search::EXACT_BAG {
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

    /// The habit that would have found the better tile.
    pub(super) fn habit(self) -> &'static str {
        match self {
            Self::DeadEnd | Self::Cuts(_) => {
                "Before you lay one of the last tiles of a number, check that the rest can still be reached."
            }
            Self::FollowUp { .. } => "Before you lay a tile, check that you hold one to follow it.",
            Self::Double => "Lay a double as soon as it fits, unless that leaves you with nothing to follow.",
            Self::LongerRun(_) => {
                "Plan a run through your whole hand, and start with the tile that makes it longest."
            }
            Self::Scarce(_) => "Watch which numbers are running out, and lay their tiles first.",
            Self::Variety(_) => "Keep many different numbers in hand, so that more pickups link up.",
            Self::MoreOptions(_) => "Prefer the tile that leaves you a choice for the next move.",
            Self::Solves => "The bag is shown: trace a path through the coming tiles before you lay one.",
            Self::Certain => "Near the end, work out a path through all the tiles that are left.",
            Self::OnlyFit | Self::NothingWins | Self::Close | Self::Lookahead => {
                "Look at the unseen tiles, and keep those that link them to your hand."
            }
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { best, other, fact } = *self;
        let tiles = |count| counted(count, "tile", "tiles");
        match fact {
            Fact::OnlyFit => write!(f, "It is the only tile in your hand that fits."),
            Fact::NothingWins => write!(f, "No tile wins from here, and none starts a longer run."),
            Fact::Solves => write!(f, "After {best} there is a way through the whole bag."),
            Fact::Certain => write!(f, "After {best} you can lay all the rest, in whatever order they come."),
            Fact::DeadEnd => write!(f, "No tile is left that could follow {other}."),
            Fact::Cuts(part) if part.len() <= 3 => {
                write!(f, "Laying {other} would cut {} off from the other tiles.", listed(part.iter()))
            }
            Fact::Cuts(_) => {
                write!(f, "Laying {other} would split the rest into groups that share no number.")
            }
            Fact::FollowUp { next, outs, unseen } => write!(
                f,
                "Laying {best} leaves you {next} to follow it; after {other} you depend on the bag, \
                 where {outs} of {} would do.",
                tiles(unseen)
            ),
            Fact::Double => {
                write!(f, "The double {best} matches only one number, so it is best laid while it fits.")
            }
            Fact::LongerRun([long, short]) => write!(
                f,
                "After {best} you can lay {long} more from your hand alone; after {other}, only {short}."
            ),
            Fact::Scarce([few, more]) => write!(
                f,
                "It is harder to get back to {best}: it shares a number with {} still to lay, and {other} with {more}.",
                tiles(few)
            ),
            Fact::Variety([more, fewer]) => write!(
                f,
                "Laying {best} keeps {more} different numbers in your hand; laying {other}, only {fewer}."
            ),
            Fact::MoreOptions([more, fewer]) => {
                write!(
                    f,
                    "Laying {best} leaves {} in hand that could come next; {other} leaves {fewer}.",
                    tiles(more)
                )
            }
            Fact::Close => write!(f, "There is little to choose between {best} and {other}."),
            Fact::Lookahead => {
                write!(f, "Over all the tiles that may come next, {other} is the more useful to keep.")
            }
        }
    }
}
