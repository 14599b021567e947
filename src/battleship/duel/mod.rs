//! Two players at one screen.

mod console;
pub(crate) mod mode;
mod terms;
#[cfg(test)]
mod tests;
mod text;

use serde::{Deserialize, Serialize};
pub(crate) use terms::Terms;

use super::front::Front;
use super::sea::Sea;
use super::{Cell, Edit, Fleet, FleetError, MoveError, Placing, Report};
use crate::engine::{Activity, DealNumber, Dealt, Game, Status};
use crate::words::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    First,
    Second,
}

impl Player {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::First => phrase!("duel-first-player"),
            Self::Second => phrase!("duel-second-player"),
        }
    }
}

/// Something that the player at the screen does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Move {
    Edit(Edit),
    Ready,
    Fire(Cell),
    /// Hands the screen over, having seen what the shot did.
    Pass,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Placing,
    Aiming,
    /// The shot is fired, and the screen not yet handed over.
    Fired,
    Won(Player),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum DuelError {
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("{}", phrase!("duel-one-shot-a-turn"))]
    AlreadyFired,
    #[error("{}", phrase!("duel-fire-first"))]
    NotFired,
}

/// A position. Whichever player wins, the game counts as won.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Duel {
    terms: Terms,
    phase: Phase,
    /// Who is at the screen.
    player: Player,
    placing: Placing,
    /// Each player's own fleet, once it is ready.
    fronts: [Option<Front>; 2],
    log: Vec<(Player, Cell, Report)>,
}

impl Duel {
    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn player(&self) -> Player {
        self.player
    }

    pub(crate) fn placing(&self) -> &Placing {
        &self.placing
    }

    #[cfg(feature = "gui")]
    pub(crate) fn log(&self) -> &[(Player, Cell, Report)] {
        &self.log
    }

    /// Whether the board shows something that the other player must not see.
    pub(crate) fn has_secrets(&self) -> bool {
        let is_untouched = self.fronts == [None, None] && self.placing == Placing::new(self.terms.rules);
        !is_untouched && !self.status().is_over()
    }

    /// Both waters as the player at the screen sees them, once the battle has begun.
    pub(crate) fn seas(&self) -> Option<(Sea, Sea)> {
        let front = |player: Player| self.fronts[player as usize].as_ref();
        let (own, enemy) = (front(self.player)?, front(self.player.other())?);
        let shown = self.status().is_over().then(|| enemy.board().fleet());
        Some((Sea::own(own.board()), Sea::enemy(enemy.intel()).revealing(shown.map_or(&[], Fleet::ships))))
    }

    fn set_sail(&mut self) -> Result<(), FleetError> {
        let Terms { rules, sinkings } = self.terms;
        self.fronts[self.player as usize] = Some(Front::new(self.placing.fleet()?, rules, sinkings));
        self.placing = Placing::new(rules);
        self.phase = if self.player == Player::Second { Phase::Aiming } else { Phase::Placing };
        self.player = self.player.other();
        Ok(())
    }

    fn fire(&mut self, cell: Cell) -> Result<(), MoveError> {
        let target = self.fronts[self.player.other() as usize].as_mut().ok_or(MoveError::NotReady)?;
        let report = target.shoot(cell).ok_or(MoveError::Repeat(cell))?;
        self.log.push((self.player, cell, report));
        self.phase = if target.board().is_beaten() { Phase::Won(self.player) } else { Phase::Fired };
        Ok(())
    }
}

impl Game for Duel {
    const ACTIVITY: Activity = Activity::Battleship;
    const MODE: &'static str = "same-screen";
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Terms;
    type Move = Move;
    type Error = DuelError;

    fn start(&terms: &Terms) -> Result<Self, DuelError> {
        Ok(Self {
            terms,
            phase: Phase::Placing,
            player: Player::First,
            placing: Placing::new(terms.rules),
            fronts: [None, None],
            log: Vec::new(),
        })
    }

    fn play(&self, mv: &Move) -> Result<Self, DuelError> {
        let mut next = self.clone();
        match (mv, self.phase) {
            (_, Phase::Won(_)) => return Err(MoveError::Over.into()),
            (Move::GiveUp, _) => next.phase = Phase::Won(self.player.other()),
            (Move::Edit(edit), Phase::Placing) => next.placing.apply(edit)?,
            (Move::Ready, Phase::Placing) => next.set_sail()?,
            (Move::Edit(_) | Move::Ready, _) => return Err(MoveError::UnderWay.into()),
            (Move::Fire(_) | Move::Pass, Phase::Placing) => return Err(MoveError::NotReady.into()),
            (Move::Fire(cell), Phase::Aiming) => next.fire(*cell)?,
            (Move::Fire(_), Phase::Fired) => return Err(DuelError::AlreadyFired),
            (Move::Pass, Phase::Aiming) => return Err(DuelError::NotFired),
            (Move::Pass, Phase::Fired) => {
                next.phase = Phase::Aiming;
                next.player = self.player.other();
            }
        }
        Ok(next)
    }

    fn status(&self) -> Status {
        if matches!(self.phase, Phase::Won(_)) { Status::Won } else { Status::Playing }
    }

    fn score(&self) -> u32 {
        self.log.len() as u32
    }

    fn reveals(&self, mv: &Move) -> bool {
        matches!(mv, Move::Fire(_))
    }
}

impl Dealt for Duel {
    type Level = Terms;

    fn levels() -> Vec<Terms> {
        vec![Terms::default()]
    }

    fn deal(&terms: &Terms, _: DealNumber) -> Terms {
        terms
    }

    fn level(&self) -> Terms {
        self.terms
    }
}
