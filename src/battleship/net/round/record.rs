//! The facts of one game, from which both boards follow.

use super::Round;
use crate::battleship::net::fair_play::Honesty;
use crate::battleship::net::secret::Secret;
use crate::battleship::net::terms::{Dialect, Feature, Terms};
use crate::battleship::{Board, Cell, Fleet, FleetError, Intel, Report, Ship, Sinkings};
use crate::words::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Us,
    Them,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Us => Self::Them,
            Self::Them => Self::Us,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shot {
    pub(crate) by: Side,
    pub(crate) cell: Cell,
    /// `None` if the answer was REPEAT.
    pub(crate) report: Option<Report>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
    GaveUp,
    TheyGaveUp,
    /// Two resignations crossed on the way.
    BothGaveUp,
}

impl Outcome {
    pub(crate) fn winner(self) -> Option<Side> {
        match self {
            Self::Won | Self::TheyGaveUp => Some(Side::Us),
            Self::Lost | Self::GaveUp => Some(Side::Them),
            Self::BothGaveUp => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hidden {
    pub(crate) fleet: Fleet,
    pub(crate) salt: Secret,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoundLog {
    pub(crate) terms: Terms,
    pub(crate) opener: Side,
    pub(crate) hidden: Option<Hidden>,
    /// True from the start for a peer that has no way to say so.
    pub(crate) they_are_ready: bool,
    pub(crate) commitment: Option<Secret>,
    pub(crate) shots: Vec<Shot>,
    /// Our shot that has no answer yet.
    pub(crate) fired: Option<Cell>,
    /// The length in a `sunk` whose `reply` is still to come.
    pub(crate) sinking: Option<u8>,
    /// Their guess that came too early to answer.
    pub(crate) held: Option<Cell>,
    pub(crate) hand_over_due: bool,
    /// Whether the player has been told that their answers fit no fleet.
    pub(crate) impossible: bool,
    /// Their ships that we have been shown.
    pub(crate) shown: Vec<Ship>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) verdict: Option<Honesty>,
}

impl RoundLog {
    pub(super) fn new(terms: Terms, opener: Side) -> Self {
        Self {
            they_are_ready: !terms.has(Feature::FairPlay) && terms.dialect != Dialect::Kde,
            terms,
            opener,
            hidden: None,
            commitment: None,
            shots: Vec::new(),
            fired: None,
            sinking: None,
            held: None,
            hand_over_due: false,
            impossible: false,
            shown: Vec::new(),
            outcome: None,
            verdict: None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum IllegalRecord {
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error("{}", words!("net-illegal-shot", cell = .0.to_string()))]
    Shot(Cell),
}

impl TryFrom<RoundLog> for Round {
    type Error = IllegalRecord;

    fn try_from(record: RoundLog) -> Result<Self, IllegalRecord> {
        let fleet = record.hidden.as_ref().map(|hidden| hidden.fleet.clone());
        fleet.iter().try_for_each(|fleet| fleet.check(&record.terms.rules))?;
        let (mut board, mut shooter) = (fleet.map(Board::new), record.opener);
        let mut intel = Intel::new(record.terms.rules, record.terms.sinkings());
        for &Shot { by, cell, report } in &record.shots {
            let legal = board.as_mut().is_some_and(|board| match by {
                Side::Us => intel.untried().contains(cell),
                Side::Them => report.is_some() && board.shoot(cell).report(Sinkings::Announced) == report,
            });
            if !legal || by != shooter {
                return Err(IllegalRecord::Shot(cell));
            }
            let Some(report) = report else { continue };
            if by == Side::Us {
                intel.record(cell, report);
            }
            shooter = by.other();
        }
        Ok(Self { record, board, intel })
    }
}

impl From<Round> for RoundLog {
    fn from(round: Round) -> Self {
        round.record
    }
}
