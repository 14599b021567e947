//! A game against the computer.

mod coach;
mod console;
pub(super) mod deduction;
#[cfg(feature = "gui")]
mod lesson;
mod level;
pub(crate) mod memory;
pub(crate) mod mode;
mod remarks;
mod review;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use coach::Hint;
pub(crate) use deduction::Deduction;
pub use level::{Level, ParseLevelError};
pub use review::review;

use super::front::Front;
use super::gunner::{Gunner, Habits};
use super::sea::Sea;
use super::{Board, Cell, Edit, Fleet, FleetError, Intel, Placing};
use crate::engine::{Activity, DealNumber, Dealt, Dice, Game, Status};
use crate::words::{phrase, words};

/// Everything that is settled before the player places a ship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// The gunner and the rules.
    pub level: Level,
    /// The computer's fleet.
    pub enemy: Fleet,
    /// Seeds the computer's dice.
    pub seed: u64,
    /// The player's fleets in earlier games, oldest first, for the hard gunner to learn from. A
    /// numbered deal has none.
    #[serde(default)]
    pub earlier_fleets: Vec<Fleet>,
}

/// Something that the player does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Move {
    /// Changes where the player's ships lie.
    Edit(Edit),
    /// Starts the battle.
    Ready,
    /// The player's shot, and the computer's answer unless that shot won. [`Battleship::fire`] makes
    /// one. With the answer on record, a better gunner breaks no save.
    Fire(Cell, Option<Cell>),
    /// Resigns.
    GiveUp,
}

/// Why a setup or a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// Ships cannot lie like that.
    #[error(transparent)]
    Fleet(#[from] FleetError),
    /// A shot before the battle.
    #[error("{}", phrase!("battleship-not-ready"))]
    NotReady,
    /// Placing during the battle.
    #[error("{}", phrase!("battleship-under-way"))]
    UnderWay,
    /// A second shot at one cell.
    #[error("{}", words!("battleship-already-fired", cell = .0.to_string()))]
    Repeat(Cell),
    /// The computer's answer is missing, repeats a shot, or follows the winning shot.
    #[error("{}", phrase!("battleship-bad-answer"))]
    BadAnswer,
    /// A move after the end.
    #[error("{}", phrase!("battleship-game-over"))]
    Over,
}

/// A position in a game against the computer. The player shoots first.
#[derive(Clone, Debug, PartialEq)]
pub struct Battleship {
    level: Level,
    seed: u64,
    habits: Arc<Habits>,
    placing: Placing,
    /// How many edits have been made, so that each random fleet is another.
    edits: u64,
    /// The computer's fleet, under the player's fire.
    away: Front,
    /// The player's fleet, once the battle has begun.
    home: Option<Front>,
    resigned: bool,
}

impl Battleship {
    /// The player's fleet, until the battle begins.
    pub fn placing(&self) -> Option<&Placing> {
        self.home.is_none().then_some(&self.placing)
    }

    /// The player's fleet, once the battle has begun.
    pub fn own_board(&self) -> Option<&Board> {
        self.home.as_ref().map(Front::board)
    }

    /// What the player knows of the computer's fleet.
    pub fn intel(&self) -> &Intel {
        self.away.intel()
    }

    /// What the computer knows of the player's fleet, once the battle has begun.
    pub fn enemy_intel(&self) -> Option<&Intel> {
        self.home.as_ref().map(Front::intel)
    }

    /// The computer's fleet, once the game is over.
    pub fn enemy_fleet(&self) -> Option<&Fleet> {
        self.status().is_over().then(|| self.away.board().fleet())
    }

    /// The move that shoots at `cell`, with the computer's answer.
    pub fn fire(&self, cell: Cell) -> Move {
        let mut target = self.away.board().clone();
        target.shoot(cell);
        let answer = self.enemy_intel().filter(|_| !target.is_beaten()).and_then(|intel| {
            let mut dice = Dice::new(&format!("battleship shot {}", intel.reports().len()), self.seed);
            self.level.gunner.aim_knowing(&self.habits, intel, &mut dice)
        });
        Move::Fire(cell, answer)
    }

    /// Dice for the player's next random fleet, so that a deal plays the same way again.
    fn placing_dice(&self) -> Dice {
        Dice::new(&format!("battleship fleet {}", self.edits), self.seed)
    }

    /// The player's waters and the computer's, as the player sees them.
    pub(crate) fn seas(&self) -> (Sea, Sea) {
        let own = self.own_board().map_or_else(|| Sea::placing(&self.placing), Sea::own);
        (own, Sea::enemy(self.intel()).revealing(self.enemy_fleet().map_or(&[], Fleet::ships)))
    }

    fn exchange(&mut self, shot: Cell, answer: Option<Cell>) -> Result<(), MoveError> {
        let home = self.home.as_mut().ok_or(MoveError::NotReady)?;
        self.away.shoot(shot).ok_or(MoveError::Repeat(shot))?;
        match (answer, self.away.board().is_beaten()) {
            (None, true) => Ok(()),
            (Some(cell), false) if home.shoot(cell).is_some() => Ok(()),
            _ => Err(MoveError::BadAnswer),
        }
    }
}

impl Game for Battleship {
    const ACTIVITY: Activity = Activity::Battleship;
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Setup;
    type Move = Move;
    type Error = MoveError;

    fn start(setup: &Setup) -> Result<Self, MoveError> {
        let Setup { level, ref enemy, seed, ref earlier_fleets } = *setup;
        enemy.check(&level.rules)?;
        let habits =
            if level.gunner == Gunner::Hard { Habits::learn(earlier_fleets) } else { Habits::default() };
        Ok(Self {
            level,
            seed,
            habits: Arc::new(habits),
            placing: Placing::new(level.rules),
            edits: 0,
            away: Front::new(enemy.clone(), level.rules, level.sinkings),
            home: None,
            resigned: false,
        })
    }

    fn play(&self, mv: &Move) -> Result<Self, MoveError> {
        let mut next = self.clone();
        match mv {
            _ if self.status().is_over() => return Err(MoveError::Over),
            Move::Edit(_) | Move::Ready if self.home.is_some() => return Err(MoveError::UnderWay),
            Move::Edit(edit) => {
                next.placing.apply(edit)?;
                next.edits += 1;
            }
            Move::Ready => {
                next.home = Some(Front::new(self.placing.fleet()?, self.level.rules, self.level.sinkings))
            }
            Move::Fire(shot, answer) => next.exchange(*shot, *answer)?,
            Move::GiveUp => next.resigned = true,
        }
        Ok(next)
    }

    fn status(&self) -> Status {
        if self.intel().is_complete() {
            Status::Won
        } else if self.resigned || self.enemy_intel().is_some_and(Intel::is_complete) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn score(&self) -> u32 {
        self.intel().reports().len() as u32
    }

    fn reveals(&self, mv: &Move) -> bool {
        matches!(mv, Move::Fire(..) | Move::GiveUp)
    }
}

impl Dealt for Battleship {
    type Level = Level;

    fn levels() -> Vec<Level> {
        Gunner::ALL.iter().copied().map(Level::from).collect()
    }

    fn deal(&level: &Level, number: DealNumber) -> Setup {
        let mut dice = Dice::new(&format!("battleship {level}"), number.0);
        let enemy = Fleet::random(&level.rules, &mut dice);
        Setup { level, enemy, seed: dice.word(), earlier_fleets: Vec::new() }
    }

    fn level(&self) -> Level {
        self.level
    }
}
