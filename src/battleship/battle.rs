//! The shooting in a game that is held on one machine: whose turn it is, and what each side has been told.

use super::sea::Sea;
use super::{Cell, Cells, Intel, MoveError, Player, Report, Terms, Turns};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shot {
    pub(crate) by: Player,
    pub(crate) cell: Cell,
    pub(crate) report: Report,
}

/// It holds no fleet, so all of it may be shown to both sides.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Battle {
    turns: Turns,
    shooter: Player,
    /// What each player knows of the other's fleet.
    intel: [Intel; 2],
    log: Vec<Shot>,
}

impl Battle {
    pub(crate) fn new(terms: Terms) -> Result<Self, MoveError> {
        let Terms { rules, sinkings, turns, opener } = terms.check().map_err(|_| MoveError::SilentSalvo)?;
        Ok(Self {
            turns,
            shooter: opener,
            intel: [(); 2].map(|()| Intel::new(rules, sinkings)),
            log: Vec::new(),
        })
    }

    /// Whose turn it is, or who has won.
    pub(crate) fn shooter(&self) -> Player {
        self.shooter
    }

    pub(crate) fn intel(&self, player: Player) -> &Intel {
        player.of(&self.intel)
    }

    pub(crate) fn log(&self) -> &[Shot] {
        &self.log
    }

    pub(crate) fn winner(&self) -> Option<Player> {
        Some(self.shooter).filter(|shooter| self.intel(*shooter).is_complete())
    }

    /// How many shots are to be aimed together now.
    pub(crate) fn volley(&self) -> usize {
        let afloat = self.intel(self.shooter.other()).afloat().len();
        self.turns.volley(afloat).min(self.intel(self.shooter).untried().len())
    }

    /// Fires a volley, as far as the shot that wins. After an error the battle must be thrown away.
    pub(crate) fn fire(
        &mut self,
        cells: &[Cell],
        mut answer: impl FnMut(Cell) -> Option<Report>,
    ) -> Result<(), MoveError> {
        let (by, due) = (self.shooter, self.volley());
        if cells.len() > due {
            return Err(MoveError::Volley(due));
        }
        for &cell in cells {
            let intel = by.of_mut(&mut self.intel);
            let report =
                answer(cell).filter(|_| intel.untried().contains(cell)).ok_or(MoveError::Repeat(cell))?;
            intel.record(cell, report);
            self.log.push(Shot { by, cell, report });
            if intel.is_complete() {
                return Ok(());
            }
        }
        if cells.len() < due {
            return Err(MoveError::Volley(due));
        }
        if !self.log.last().is_some_and(|shot| self.turns.goes_on(shot.report)) {
            self.shooter = by.other();
        }
        Ok(())
    }

    /// The cells that `player` fired at in their latest turn.
    pub(crate) fn latest(&self, player: Player) -> Cells {
        let earlier = self.log.iter().rev().skip_while(|shot| shot.by != player);
        earlier.take_while(|shot| shot.by == player).map(|shot| shot.cell).collect()
    }

    /// The other fleet's waters, as `player` knows them.
    pub(crate) fn target_of(&self, player: Player) -> Sea {
        Sea { latest: self.latest(player), ..Sea::enemy(self.intel(player)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::{Board, Fleet, FleetRules, Sinkings, Spacing};

    /// Both sides have a 2 on A1 and B1, and a 1 on J10. Returns the shooter and the volley due after each.
    fn fought(turns: Turns, volleys: &[&str]) -> Result<Vec<(Player, usize)>, MoveError> {
        let rules = FleetRules::new(&[2, 1], Spacing::MayTouch).unwrap();
        let mut battle = Battle::new(Terms { rules, turns, ..Terms::default() })?;
        let mut boards = [(); 2].map(|()| Board::new(Fleet::of("2 A1 across, 1 J10")));
        let fire = |volley: &&str| {
            let cells = Vec::from_iter(volley.split(' ').map(|cell| cell.parse().unwrap()));
            let board = battle.shooter().of_mut(&mut boards);
            battle.fire(&cells, |cell| board.shoot(cell).report(Sinkings::Announced))?;
            Ok((battle.shooter(), battle.volley()))
        };
        volleys.iter().map(fire).collect()
    }

    #[test]
    fn a_hit_shoots_again_only_under_that_rule() {
        use Player::*;
        assert_eq!(fought(Turns::Again, &["A1", "B1", "C1"]), Ok(vec![(First, 1), (First, 1), (Second, 1)]));
        assert_eq!(fought(Turns::Single, &["A1", "B1"]), Ok(vec![(Second, 1), (First, 1)]));
    }

    #[test]
    fn a_salvo_has_a_shot_for_each_ship_afloat() {
        assert_eq!(
            fought(Turns::Salvo, &["A1 J10", "E5"]),
            Ok(vec![(Player::Second, 1), (Player::First, 2)])
        );
        assert_eq!(fought(Turns::Salvo, &["A1"]), Err(MoveError::Volley(2)));
        assert_eq!(fought(Turns::Salvo, &["A1 A2 A3"]), Err(MoveError::Volley(2)));
        assert_eq!(fought(Turns::Salvo, &["A1 A1"]), Err(MoveError::Repeat(Cell::A1)));
    }
}
