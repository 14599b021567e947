//! Committing to a fleet before the first shot, and checking every answer after the last.

use crate::battleship::{Answer, Board, Cell, Fleet, FleetRules, Report, Ship, Sinkings};
use crate::link::Secret;
use crate::link::joined;

/// A salt and a fleet, as the text of a `reveal` line. It may be any text at all.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reveal(String);

impl Reveal {
    pub(super) fn of(salt: &Secret, ships: &[Ship]) -> Self {
        Self(format!("{salt}, {}", joined(ships, "; ")))
    }

    pub(super) fn from_text(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub(super) fn text(&self) -> &str {
        &self.0
    }

    /// The hash that `commit` carries.
    pub(super) fn commitment(&self) -> Secret {
        Secret::digest(&self.0.split_whitespace().collect::<String>().to_ascii_lowercase())
    }

    /// The fleet, if it is the one committed to and obeys `rules`.
    pub(super) fn open(&self, commitment: &Secret, rules: &FleetRules) -> Result<Fleet, Lie> {
        if self.commitment() != *commitment {
            return Err(Lie::OtherFleet);
        }
        let (_salt, ships) = self.0.split_once(',').ok_or(Lie::IllegalFleet)?;
        let ships: Result<Vec<Ship>, _> = ships.split(';').map(str::parse).collect();
        ships.ok().and_then(|ships| Fleet::new(rules, ships).ok()).ok_or(Lie::IllegalFleet)
    }
}

/// What the opponent said about one of our shots.
pub(super) struct Claim {
    pub(super) cell: Cell,
    /// `None` is REPEAT.
    pub(super) report: Option<Report>,
    pub(super) win: bool,
}

/// Replays our shots at `fleet`, and finds the first whose answer was false.
pub(super) fn first_lie(
    fleet: Fleet,
    sinkings: Sinkings,
    claims: impl Iterator<Item = Claim>,
) -> Option<Lie> {
    let mut board = Board::new(fleet);
    (1..).zip(claims).find_map(|(shot, Claim { cell, report: said, win })| {
        let answer = board.shoot(cell);
        let truth = answer.report(sinkings)?;
        let honest = said == Some(truth) && win == matches!(answer, Answer::Win(_));
        (!honest).then_some(Lie::Answer { shot, cell, said, truth })
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lie {
    /// Our shots count from 1. Where `said` is the truth, the lie was whether it won.
    Answer {
        shot: u32,
        cell: Cell,
        said: Option<Report>,
        truth: Report,
    },
    OtherFleet,
    IllegalFleet,
}

/// Whether the opponent's answers were true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Honesty {
    Verified,
    Caught(Lie),
    Unverified,
}
