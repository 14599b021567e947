//! Two people: at one screen, or the record of their game over a network.

mod coach;
mod console;
pub(crate) mod mode;
mod rivals;
mod setup;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use rivals::Rivals;
use serde::{Deserialize, Serialize};
#[cfg(any(test, feature = "gui"))]
pub(crate) use setup::NAME_LIMIT;
pub(crate) use setup::{Place, Setup, stored_name, tidy_name};

use super::battle::Battle;
use super::sea::Sea;
use super::{Board, Cell, Cells, Edit, MoveError, Placing, Player, Report, Ship, Sinkings, Terms, Turns};
use crate::engine::{Activity, DealNumber, Dealt, Game, Status};

/// Something that the player whose turn it is does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Move {
    Edit(Edit),
    Ready,
    Fire(Cell),
    /// Older saves have it after each shot. It changes nothing.
    Pass,
    GiveUp,
    Salvo(Vec<Cell>),
    /// At any time.
    Name(Player, String),
    /// In place of placing ships and [`Ready`](Self::Ready), for an opponent over a network.
    Remote(Remote),
    /// As [`GiveUp`](Self::GiveUp), in or out of turn.
    Resign(Player),
}

impl Move {
    pub(crate) fn volley(cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells = Vec::from_iter(cells);
        if let [cell] = cells[..] { Self::Fire(cell) } else { Self::Salvo(cells) }
    }

    pub(crate) fn aimed(&self) -> Cells {
        match self {
            Self::Fire(cell) => Cells::from(*cell),
            Self::Salvo(cells) => cells.iter().copied().collect(),
            _ => Cells::NONE,
        }
    }
}

/// A fleet that is known only by what its owner said of it, which need not be true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Remote {
    pub(crate) answers: Vec<(Cell, Report)>,
    pub(crate) shown: Vec<Ship>,
}

#[derive(Clone, Debug, PartialEq)]
enum Waters {
    Here(Board),
    Remote(std::sync::Arc<Remote>),
}

impl Waters {
    fn answer(&mut self, cell: Cell, sinkings: Sinkings) -> Option<Report> {
        match self {
            Self::Here(board) => board.shoot(cell).report(sinkings),
            Self::Remote(remote) => {
                remote.answers.iter().find(|(at, _)| *at == cell).map(|(_, report)| *report)
            }
        }
    }

    fn ships(&self) -> &[Ship] {
        match self {
            Self::Here(board) => board.fleet().ships(),
            Self::Remote(remote) => &remote.shown,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Placing(Player),
    Aiming(Player),
    Won(Player),
}

/// A position. Whichever player wins, the game counts as won.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Duel {
    setup: Setup,
    placing: Placing,
    /// Each player's own, once they are ready.
    waters: [Option<Waters>; 2],
    battle: Battle,
    resigned: Option<Player>,
}

impl Duel {
    pub(crate) fn phase(&self) -> Phase {
        match (self.resigned.map(Player::other).or(self.battle.winner()), &self.waters) {
            (Some(winner), _) => Phase::Won(winner),
            (None, [None, _]) => Phase::Placing(Player::First),
            (None, [_, None]) => Phase::Placing(Player::Second),
            (None, _) => Phase::Aiming(self.battle.shooter()),
        }
    }

    /// Whose turn it is, or who has won.
    pub(crate) fn player(&self) -> Player {
        let (Phase::Placing(player) | Phase::Aiming(player) | Phase::Won(player)) = self.phase();
        player
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn placing(&self) -> Option<&Placing> {
        matches!(self.phase(), Phase::Placing(_)).then_some(&self.placing)
    }

    pub(crate) fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Whether the other player must look away.
    pub(crate) fn has_secrets(&self) -> bool {
        let is_untouched = self.waters == [None, None] && self.placing.placed().is_empty();
        self.placing().is_some() && !is_untouched
    }

    /// The waters of `owner`, which both may see: no ship shows until it is sunk or the game is over.
    pub(crate) fn sea(&self, owner: Player) -> Sea {
        let shown = owner.of(&self.waters).as_ref().filter(|_| self.status().is_over());
        self.battle.target_of(owner.other()).revealing(shown.map_or(&[], Waters::ships))
    }

    /// The games that each has won in this sitting, this one included.
    pub(crate) fn wins(&self) -> [u32; 2] {
        let mut wins = self.setup.wins;
        if let Phase::Won(winner) = self.phase() {
            *winner.of_mut(&mut wins) = winner.of(&wins).saturating_add(1);
        }
        wins
    }

    fn set_sail(&mut self, player: Player, waters: Waters) {
        *player.of_mut(&mut self.waters) = Some(waters);
        self.placing = Placing::new(self.setup.rules);
    }

    fn fire(&mut self, cells: &[Cell]) -> Result<(), MoveError> {
        let target =
            self.battle.shooter().other().of_mut(&mut self.waters).as_mut().ok_or(MoveError::NotReady)?;
        self.battle.fire(cells, |cell| target.answer(cell, self.setup.sinkings))
    }
}

impl Game for Duel {
    const ACTIVITY: Activity = Activity::Battleship;
    const MODE: &'static str = "same-screen";
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Setup;
    type Move = Move;
    type Error = MoveError;

    fn start(setup: &Setup) -> Result<Self, MoveError> {
        let (placing, battle) = (Placing::new(setup.rules), Battle::new(setup.terms())?);
        Ok(Self { setup: setup.clone(), placing, waters: [None, None], battle, resigned: None })
    }

    fn play(&self, mv: &Move) -> Result<Self, MoveError> {
        let mut next = self.clone();
        match (mv, self.phase()) {
            (_, Phase::Won(_)) => return Err(MoveError::Over),
            (Move::GiveUp, _) => next.resigned = Some(self.player()),
            (Move::Resign(player), _) => next.resigned = Some(*player),
            (Move::Name(player, name), _) => *player.of_mut(&mut next.setup.names) = tidy_name(name),
            (Move::Edit(edit), Phase::Placing(_)) => next.placing.apply(edit)?,
            (Move::Ready, Phase::Placing(player)) => {
                next.set_sail(player, Waters::Here(Board::new(self.placing.fleet()?)))
            }
            (Move::Remote(remote), Phase::Placing(player)) => {
                next.set_sail(player, Waters::Remote(remote.clone().into()))
            }
            (Move::Edit(_) | Move::Ready | Move::Remote(_), Phase::Aiming(_)) => {
                return Err(MoveError::UnderWay);
            }
            (Move::Fire(_) | Move::Salvo(_) | Move::Pass, Phase::Placing(_)) => {
                return Err(MoveError::NotReady);
            }
            (Move::Fire(cell), Phase::Aiming(_)) => next.fire(&[*cell])?,
            (Move::Salvo(cells), Phase::Aiming(_)) => next.fire(cells)?,
            (Move::Pass, Phase::Aiming(_)) => {}
        }
        Ok(next)
    }

    fn status(&self) -> Status {
        if matches!(self.phase(), Phase::Won(_)) { Status::Won } else { Status::Playing }
    }

    fn score(&self) -> u32 {
        self.battle.log().len() as u32
    }

    fn reveals(&self, mv: &Move) -> bool {
        !mv.aimed().is_empty()
    }
}

impl Dealt for Duel {
    type Level = Terms;

    fn levels() -> Vec<Terms> {
        Turns::ALL.iter().map(|&turns| Terms { turns, ..Terms::default() }).collect()
    }

    fn deal(&terms: &Terms, _: DealNumber) -> Setup {
        terms.into()
    }

    fn level(&self) -> Terms {
        self.setup.terms()
    }
}
