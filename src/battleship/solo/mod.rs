//! A game against the computer.

mod coach;
mod console;
pub(super) mod deduction;
#[cfg(feature = "gui")]
mod lesson;
mod level;
pub(crate) mod memory;
pub(crate) mod mode;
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

use super::battle::{Battle, Shot};
use super::gunner::{Gunner, Habits};
use super::sea::Sea;
use super::{Board, Cell, Cells, Edit, Fleet, FleetError, Intel, Placing, Player};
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
    /// Starts the battle, where the player shoots first.
    Ready,
    /// The player's shot, and the computer's answer unless that shot won. [`Battleship::fire`] makes
    /// one. With the answer on record, a better gunner breaks no save.
    Fire(Cell, Option<Cell>),
    /// Resigns.
    GiveUp,
    /// Starts the battle with the computer's first turn. [`Battleship::ready`] makes one.
    ReadyUnderFire(Vec<Cell>),
    /// As [`Fire`](Self::Fire), where either side has several shots. [`Battleship::volley`] makes one.
    Volley(Vec<Cell>, Vec<Cell>),
}

impl Move {
    /// The cells that the player aims at.
    pub(crate) fn aimed(&self) -> Cells {
        match self {
            Self::Fire(cell, _) => Cells::from(*cell),
            Self::Volley(cells, _) => cells.iter().copied().collect(),
            _ => Cells::NONE,
        }
    }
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
    /// This turn has so many shots, and no other number.
    #[error("{}", words!("battleship-volley-size", due = *.0))]
    Volley(usize),
    /// The setup has salvos, whose size would tell of the sinkings that it keeps silent.
    #[error("{}", phrase!("battleship-silent-salvo"))]
    SilentSalvo,
}

/// A position in a game against the computer. It is always the player's turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Battleship {
    level: Level,
    seed: u64,
    habits: Arc<Habits>,
    placing: Placing,
    /// How many edits have been made, so that each random fleet is another.
    edits: u64,
    /// The computer's fleet, under the player's fire.
    away: Board,
    /// The player's fleet, once the battle has begun.
    home: Option<Board>,
    battle: Battle,
    resigned: bool,
}

impl Battleship {
    /// The player's fleet, until the battle begins.
    pub fn placing(&self) -> Option<&Placing> {
        self.home.is_none().then_some(&self.placing)
    }

    /// The player's fleet, once the battle has begun.
    pub fn own_board(&self) -> Option<&Board> {
        self.home.as_ref()
    }

    /// What the player knows of the computer's fleet.
    pub fn intel(&self) -> &Intel {
        self.battle.intel(Player::First)
    }

    /// What the computer knows of the player's fleet, once the battle has begun.
    pub fn enemy_intel(&self) -> Option<&Intel> {
        self.home.is_some().then(|| self.battle.intel(Player::Second))
    }

    /// The computer's fleet, once the game is over.
    pub fn enemy_fleet(&self) -> Option<&Fleet> {
        self.status().is_over().then(|| self.away.fleet())
    }

    /// How many shots the player aims together now.
    pub fn shots_due(&self) -> usize {
        self.battle.volley()
    }

    /// The move that starts the battle, with the computer's first turn if that comes first.
    pub fn ready(&self) -> Move {
        let mut next = self.clone();
        match next.set_sail().map(|()| next.answer()) {
            Ok(answer) if !answer.is_empty() => Move::ReadyUnderFire(answer),
            _ => Move::Ready,
        }
    }

    /// The move that shoots at `cell`, with the computer's answer.
    pub fn fire(&self, cell: Cell) -> Move {
        self.volley(cell.into())
    }

    /// The move that shoots at all of `cells`, with the computer's answer.
    pub fn volley(&self, cells: Cells) -> Move {
        let (mut next, shots) = (self.clone(), Vec::from_iter(cells.iter()));
        let answer = next.shoot(&shots).map(|()| next.answer()).unwrap_or_default();
        match (&shots[..], &answer[..]) {
            (&[shot], [] | [_]) => Move::Fire(shot, answer.first().copied()),
            _ => Move::Volley(shots, answer),
        }
    }

    /// Plays the computer's turn, if it is that, and returns its shots.
    fn answer(&mut self) -> Vec<Cell> {
        let mut shots = Vec::new();
        while self.is_under_fire() {
            let intel = self.battle.intel(Player::Second);
            let mut dice = Dice::new(&format!("battleship shot {}", intel.reports().len()), self.seed);
            let volley = self.level.gunner.volley(&self.habits, intel, self.battle.volley(), &mut dice);
            let volley = Vec::from_iter(volley.iter());
            if self.shoot(&volley).is_err() {
                break;
            }
            shots.extend(volley);
        }
        shots
    }

    /// Both sides' shots, in the order fired.
    pub(crate) fn log(&self) -> &[Shot] {
        self.battle.log()
    }

    /// Dice for the player's next random fleet, so that a deal plays the same way again.
    fn placing_dice(&self) -> Dice {
        Dice::new(&format!("battleship fleet {}", self.edits), self.seed)
    }

    /// The player's waters and the computer's, as the player sees them.
    pub(crate) fn seas(&self) -> (Sea, Sea) {
        let own = self.own_board().map_or_else(|| Sea::placing(&self.placing), Sea::own);
        let enemy =
            self.battle.target_of(Player::First).revealing(self.enemy_fleet().map_or(&[], Fleet::ships));
        (Sea { latest: self.battle.latest(Player::Second), ..own }, enemy)
    }

    fn set_sail(&mut self) -> Result<(), MoveError> {
        self.home = Some(Board::new(self.placing.fleet()?));
        Ok(())
    }

    /// A volley of whoever's turn it is.
    fn shoot(&mut self, cells: &[Cell]) -> Result<(), MoveError> {
        let home = self.home.as_mut().ok_or(MoveError::NotReady)?;
        let target = if self.battle.shooter() == Player::First { &mut self.away } else { home };
        self.battle.fire(cells, |cell| target.shoot(cell).report(self.level.sinkings))
    }

    fn is_under_fire(&self) -> bool {
        self.battle.shooter() == Player::Second && self.battle.winner().is_none()
    }

    /// `answer` must be the whole of the computer's turn, and no more.
    fn take_fire(&mut self, mut answer: &[Cell]) -> Result<(), MoveError> {
        while self.is_under_fire() {
            let (volley, rest) = answer.split_at_checked(self.battle.volley()).ok_or(MoveError::BadAnswer)?;
            self.shoot(volley).map_err(|_| MoveError::BadAnswer)?;
            answer = rest;
        }
        if answer.is_empty() { Ok(()) } else { Err(MoveError::BadAnswer) }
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
            away: Board::new(enemy.clone()),
            battle: Battle::new(level.terms())?,
            home: None,
            resigned: false,
        })
    }

    fn play(&self, mv: &Move) -> Result<Self, MoveError> {
        let mut next = self.clone();
        match mv {
            _ if self.status().is_over() => return Err(MoveError::Over),
            Move::Edit(_) | Move::Ready | Move::ReadyUnderFire(_) if self.home.is_some() => {
                return Err(MoveError::UnderWay);
            }
            Move::Edit(edit) => {
                next.placing.apply(edit)?;
                next.edits += 1;
            }
            Move::Ready => next.set_sail().and_then(|()| next.take_fire(&[]))?,
            Move::ReadyUnderFire(answer) => next.set_sail().and_then(|()| next.take_fire(answer))?,
            Move::Fire(shot, answer) => {
                next.shoot(&[*shot]).and_then(|()| next.take_fire(answer.as_slice()))?
            }
            Move::Volley(shots, answer) => next.shoot(shots).and_then(|()| next.take_fire(answer))?,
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
        !matches!(mv, Move::Edit(_) | Move::Ready)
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
