//! The facts of one game, from which both boards follow.

use super::Round;
use crate::battleship::net::agreement::{Agreement, Feature};
use crate::battleship::net::fair_play::Honesty;
use crate::battleship::{Board, Cell, Fleet, FleetError, Report, Ship, Sinkings};
use crate::link::Secret;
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
    pub(crate) terms: Agreement,
    pub(crate) opener: Side,
    pub(crate) hidden: Option<Hidden>,
    /// True from the start for a peer that has no way to say so.
    pub(crate) they_are_ready: bool,
    pub(crate) commitment: Option<Secret>,
    pub(crate) shots: Vec<Shot>,
    /// Our shots that have no answer yet: one, or a salvo as far as it is aimed.
    pub(crate) fired: Vec<Cell>,
    /// The length in a `sunk` whose `reply` is still to come.
    pub(crate) sinking: Option<u8>,
    /// Their guesses that came too early to answer, or before the rest of their salvo.
    pub(crate) held: Vec<Cell>,
    pub(crate) hand_over_due: bool,
    /// Whether the player has been told that their answers fit no fleet.
    pub(crate) impossible: bool,
    /// Their ships that we have been shown.
    pub(crate) shown: Vec<Ship>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) verdict: Option<Honesty>,
}

impl RoundLog {
    pub(super) fn new(terms: Agreement, opener: Side) -> Self {
        Self {
            they_are_ready: !terms.has(Feature::FairPlay) && !terms.dialect.says_ready(),
            terms,
            opener,
            hidden: None,
            commitment: None,
            shots: Vec::new(),
            fired: Vec::new(),
            sinking: None,
            held: Vec::new(),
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
        let mut round =
            Self { board: fleet.map(Board::new), ..Self::new(record.terms.clone(), record.opener) };
        for &shot in &record.shots {
            let Shot { by, cell, report } = shot;
            let is_in_turn = by == round.next_shooter();
            let legal = round.board.as_mut().is_some_and(|board| match by {
                Side::Us => round.intel.untried().contains(cell),
                Side::Them => report.is_some() && board.shoot(cell).report(Sinkings::Announced) == report,
            });
            if !legal || !is_in_turn {
                return Err(IllegalRecord::Shot(cell));
            }
            if let (Side::Us, Some(report)) = (by, report) {
                round.intel.record(cell, report);
            }
            round.record.shots.push(shot);
        }
        Ok(Self { record, ..round })
    }
}

impl From<Round> for RoundLog {
    fn from(round: Round) -> Self {
        round.record
    }
}
