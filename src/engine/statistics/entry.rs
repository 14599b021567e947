//! One line of the statistics.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::engine::grade::Skill;
use crate::engine::mode::SOLO;
use crate::engine::puzzle::{self, Try};
use crate::engine::{Activity, Cancel, Deal, Dealt, Game, GameId, History, Mode, ModeId, Status};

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

/// Which of an activity's modes a line is about. From format 3; before it there was only the main one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ModeName(pub(super) String);

impl Default for ModeName {
    fn default() -> Self {
        Self(SOLO.to_owned())
    }
}

impl ModeName {
    pub(crate) fn is_solo(&self) -> bool {
        self.0 == SOLO
    }

    pub(crate) fn is_puzzle(&self) -> bool {
        self.0 == puzzle::MODE
    }
}

/// What the coach makes of a finished game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Appraisal {
    /// Its own result on the same deal.
    pub(crate) coach: Option<Outcome>,
    pub(crate) skill: Option<Skill>,
}

impl Appraisal {
    /// Slow. `None` if cancelled.
    pub(crate) fn of<G: Mode>(history: &History<G>, cancel: &Cancel) -> Option<Self> {
        let Some(coach) = G::coach() else { return Some(Self::default()) };
        let skill = (coach.review)(history, cancel).and_then(|review| review.skill);
        let coach = coach.plays(history.setup(), cancel).map(|game| Outcome::of(&game));
        cancel.check().map(|()| Self { coach, skill })
    }

    pub(crate) fn entries(self, id: GameId) -> impl Iterator<Item = LedgerEntry> {
        let coach = self.coach.map(|outcome| LedgerEntry::Coach(id, outcome));
        coach.into_iter().chain(self.skill.map(|skill| LedgerEntry::Graded(id, skill)))
    }
}

impl Record {
    pub(crate) fn is_of(&self, mode: ModeId) -> bool {
        self.activity == mode.activity && self.mode.0 == mode.name
    }
}

/// A game that the player finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) id: GameId,
    pub(crate) activity: Activity,
    #[serde(default, skip_serializing_if = "ModeName::is_solo")]
    pub(crate) mode: ModeName,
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
    /// From format 3.
    Graded(GameId, Skill),
    /// A daily game that was first opened after its day. From format 3.
    Late(GameId),
    /// How the first try at a puzzle went. From format 4.
    Tried(Try),
}

/// A game on which a streak hangs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stake {
    pub(crate) id: GameId,
    pub(crate) activity: Activity,
    #[serde(default, skip_serializing_if = "ModeName::is_solo")]
    pub(crate) mode: ModeName,
    pub(crate) level: String,
}

impl LedgerEntry {
    pub(crate) fn begun<G: Dealt>(history: &History<G>) -> Self {
        Self::Begun(Stake {
            id: history.id(),
            activity: G::ACTIVITY,
            mode: ModeName(G::MODE.to_owned()),
            level: history.game().level().to_string(),
        })
    }

    pub(crate) fn player<G: Dealt>(history: &History<G>, today: NaiveDate) -> Self {
        Self::Player(Record {
            id: history.id(),
            activity: G::ACTIVITY,
            mode: ModeName(G::MODE.to_owned()),
            level: history.game().level().to_string(),
            deal: history.deal(),
            finished: today,
            outcome: Outcome::of(history.game()),
            assisted: history.is_assisted(),
        })
    }
}
