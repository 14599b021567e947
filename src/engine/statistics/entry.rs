//! One line of the statistics.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::engine::{Activity, Cancel, Deal, Dealt, Game, GameId, History, Mode, Status};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) status: Status,
    pub(crate) score: u32,
}

impl Outcome {
    fn of(game: &impl Game) -> Self {
        Self { status: game.status(), score: game.score() }
    }

    pub(crate) fn is_win(self) -> bool {
        self.status == Status::Won
    }
}

/// A game that the player finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) id: GameId,
    pub(crate) activity: Activity,
    pub(crate) level: String,
    pub(crate) deal: Deal,
    pub(crate) finished: NaiveDate,
    pub(crate) outcome: Outcome,
    pub(crate) assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LedgerEntry {
    Player(Record),
    /// The coach's result on the same deal. It is a line of its own because it takes a moment to
    /// work out, and the player's result must not wait for it.
    Coach(GameId, Outcome),
    /// The player has made a move that counts. From format 2.
    Begun(Stake),
    /// The player has gone on to another game without finishing this one. From format 2.
    Left(GameId),
}

/// A game on which a streak hangs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stake {
    pub(crate) id: GameId,
    pub(crate) activity: Activity,
    pub(crate) level: String,
}

impl LedgerEntry {
    pub(crate) fn begun<G: Dealt>(history: &History<G>) -> Self {
        Self::Begun(Stake {
            id: history.id(),
            activity: G::ACTIVITY,
            level: history.game().level().to_string(),
        })
    }

    pub(crate) fn player<G: Dealt>(history: &History<G>, today: NaiveDate) -> Self {
        Self::Player(Record {
            id: history.id(),
            activity: G::ACTIVITY,
            level: history.game().level().to_string(),
            deal: history.deal(),
            finished: today,
            outcome: Outcome::of(history.game()),
            assisted: history.is_assisted(),
        })
    }

    /// Has the coach play the whole deal, which is slow.
    pub(crate) fn coach<G: Mode>(history: &History<G>, cancel: &Cancel) -> Option<Self> {
        Some(Self::Coach(history.id(), Outcome::of(&G::coach()?.plays(history.setup(), cancel)?)))
    }
}
