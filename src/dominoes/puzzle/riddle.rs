//! The rules of a puzzle: the hand stays full, and a tile that would lose comes back to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::compose;
use super::telling::{self, Picture};
use super::text::as_held;
use crate::dominoes::{Dominoes, Illegal, Level, Move, Setup, Tile, Verdict};
use crate::engine::puzzle::{Advice, Riddle, Step};
use crate::engine::{Activity, Cancel, DealNumber, Game, Grade, History, Status};
use crate::words::words;

/// With more tiles left, judging a move would keep the player waiting.
pub(super) const MOST_LEFT: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Given {
    pub(super) level: Level,
    pub(super) table: Vec<Tile>,
    /// The hand from the left, then the bag in order.
    pub(super) rest: Vec<Tile>,
    /// The tile that the player laid here, if this is from their own game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) mistake: Option<Tile>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    Illegal(#[from] Illegal),
    NoEndgame,
    Unwinnable,
}

/// The order of the bag is in view, whatever the level.
#[derive(Clone, Debug)]
pub(crate) struct LineRiddle {
    as_set: Arc<Dominoes>,
    pub(super) mistake: Option<Tile>,
    game: Dominoes,
    misses: u32,
    /// The tile that has just come back.
    missed: Option<Tile>,
}

impl LineRiddle {
    pub(crate) fn game(&self) -> &Dominoes {
        &self.game
    }

    pub(crate) fn as_set(&self) -> &Dominoes {
        &self.as_set
    }

    pub(crate) fn missed(&self) -> Option<Tile> {
        self.missed
    }
}

pub(super) fn is_winnable(game: &Dominoes) -> bool {
    game.verdict(&Cancel::new()) == Verdict::Winnable
}

impl Game for LineRiddle {
    const ACTIVITY: Activity = Activity::Dominoes;
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Given;
    type Move = Move;
    type Error = Refusal;

    fn start(Given { level, table, rest, mistake }: &Given) -> Result<Self, Refusal> {
        Dominoes::start(&Setup::new(*level, [&table[..], rest].concat()))?;
        let is_a_line = table.windows(2).all(|pair| level.matching().allows(pair[0], pair[1]));
        if table.is_empty() || !is_a_line || !(1..=MOST_LEFT).contains(&rest.len()) {
            return Err(Refusal::NoEndgame);
        }
        let game = Dominoes::midway(*level, table.clone(), rest.clone());
        if !is_winnable(&game) {
            return Err(Refusal::Unwinnable);
        }
        Ok(Self { as_set: Arc::new(game.clone()), mistake: *mistake, game, misses: 0, missed: None })
    }

    fn play(&self, mv: &Move) -> Result<Self, Refusal> {
        let Move::Place { slot, flip, .. } = *mv else {
            return Ok(Self { game: self.game.play(mv)?, missed: None, ..self.clone() });
        };
        let game = self.game.play(&Move::Place { slot, flip, refill: true })?;
        Ok(match is_winnable(&game) {
            true => Self { game, missed: None, ..self.clone() },
            false => Self { misses: self.misses + 1, missed: self.game.hand().get(slot), ..self.clone() },
        })
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn score(&self) -> u32 {
        self.misses + u32::from(self.status() == Status::Won)
    }

    fn reveals(&self, mv: &Move) -> bool {
        self.play(mv).is_ok_and(|after| after.misses > self.misses)
    }
}

impl Riddle for LineRiddle {
    type Picture = Picture;
    type Played = Dominoes;

    fn compose(grade: Grade, number: DealNumber) -> Given {
        compose::given(grade, number)
    }

    fn from_mistake(history: &History<Dominoes>) -> Option<(Given, Grade)> {
        compose::from_mistake(history)
    }

    fn no_mistakes() -> String {
        words!("dominoes-puzzle-no-mistakes", most = MOST_LEFT)
    }

    fn background(&self) -> Option<String> {
        self.mistake.map(|tile| words!("dominoes-puzzle-mistake", tile = as_held(&self.as_set, tile)))
    }

    fn advice(&self, _: &Cancel) -> Option<Advice<Self>> {
        if self.status().is_over() { None } else { telling::advice(&self.game) }
    }

    fn explanation(&self) -> Vec<Step<Picture>> {
        telling::explanation(&self.as_set)
    }
}
