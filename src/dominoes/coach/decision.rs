//! One turn of the player's, set against the best.

use super::reason::Comparison;
use super::search::Outlook;
use super::{Chance, Choice, choices};
use crate::dominoes::{Sight, Tile};

/// A difference of fewer percentage points is within the error of the coach's own estimates.
const NOISE: f64 = 1.0;
/// A pickup that moves the chance by this many points is worth a remark.
const NOTABLE: f64 = 5.0;

/// What the player did at one turn, and what the coach makes of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decision {
    /// How many moves came before it.
    pub(crate) position: usize,
    /// The number of the tile that was to be laid, from 1.
    pub(crate) turn: usize,
    pub(crate) played: Played,
    /// The chance with the best play.
    pub(crate) best: Chance,
    /// The chance with the player's.
    pub(crate) taken: Chance,
    pub(crate) remark: Remark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Played {
    /// The tile as it stood in the hand.
    Laid(Tile),
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Remark {
    /// No play could win.
    Hopeless,
    Forced,
    AsGoodAsAny,
    Faulty(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    GaveUpEarly,
    GapInHand,
    WrongTile(Comparison),
    /// A chain was opened with the right tile, which should have lain as `better`.
    WrongWayUp {
        better: Tile,
    },
}

/// What the pickup after a decision did to the chance, in percentage points above 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fortune {
    Gained(f64),
    Lost(f64),
}

impl Decision {
    /// Judges laying `laid`, or giving up if there is none.
    pub(super) fn judge(position: usize, sight: &Sight, outlook: &Outlook, laid: Option<Tile>) -> Self {
        let before = sight.position();
        let choices = choices(sight, outlook);
        let mine = laid.and_then(|laid| {
            let (slot, tile) = sight.hand.find(laid)?;
            let &(_, chance) =
                outlook.moves.iter().find(|(tile, _)| before.lay(*tile) == before.lay(laid))?;
            Some(Choice { slot, tile, flip: tile != laid, chance })
        });
        let best = outlook.best;
        let taken = mine.map_or(Chance::LOST, |mine| mine.chance);
        let remark = match (mine, choices.first()) {
            _ if best == Chance::LOST => Remark::Hopeless,
            (None, _) => Remark::Faulty(Fault::GaveUpEarly),
            _ if best.percent() - taken.percent() < NOISE => {
                if choices.len() == 1 {
                    Remark::Forced
                } else {
                    Remark::AsGoodAsAny
                }
            }
            _ if sight.can_pick_up() => Remark::Faulty(Fault::GapInHand),
            (Some(mine), Some(&better)) if better.slot != mine.slot => {
                Remark::Faulty(Fault::WrongTile(Comparison::of(sight, better, mine)))
            }
            (Some(mine), _) => Remark::Faulty(Fault::WrongWayUp { better: mine.laid().flipped() }),
        };
        let played = mine.map_or(Played::GaveUp, |mine| Played::Laid(mine.tile));
        Self { position, turn: sight.table.len() + 1, played, best, taken, remark }
    }

    pub(super) fn fault(&self) -> Option<Fault> {
        match self.remark {
            Remark::Faulty(fault) => Some(fault),
            Remark::Hopeless | Remark::Forced | Remark::AsGoodAsAny => None,
        }
    }

    /// The percentage points given away.
    pub(super) fn cost(&self) -> f64 {
        if self.fault().is_some() { self.best.percent() - self.taken.percent() } else { 0.0 }
    }
}

impl Fortune {
    /// `None` if `luck` is too small to mention.
    pub(super) fn of(luck: f64) -> Option<Self> {
        match luck {
            NOTABLE.. => Some(Self::Gained(luck)),
            _ if luck <= -NOTABLE => Some(Self::Lost(-luck)),
            _ => None,
        }
    }
}
