//! Two players at one screen. There is no undo, since each turn shows something that was hidden.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::front::Front;
use super::sea::Sea;
use super::{Cell, Edit, Fleet, FleetError, FleetRules, Placing, Report, Sinkings};
use crate::engine::{Activity, LoadError, document, save};

pub(super) const PLAYERS: [&str; 2] = ["Player 1", "Player 2"];

/// Something that the player at the screen does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Move {
    Edit(Edit),
    Ready,
    Fire(Cell),
    /// Hands the screen over, having seen what the shot did.
    Pass,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Placing,
    Aiming,
    /// The shot is fired, and the screen not yet handed over.
    Fired,
    /// This player has won.
    Won(usize),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum DuelError {
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error("You have already fired at {0}. Choose another cell.")]
    Repeat(Cell),
    #[error("That cannot be done at this point of the game.")]
    OutOfTurn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    rules: FleetRules,
    sinkings: Sinkings,
    moves: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
struct Stored<R> {
    version: u32,
    activity: Activity,
    same_screen: R,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Duel {
    record: Record,
    phase: Phase,
    /// Who is at the screen: an index into [`PLAYERS`].
    player: usize,
    placing: Placing,
    /// Each player's own fleet, once it is ready.
    fronts: Vec<Front>,
    log: Vec<(&'static str, Cell, Report)>,
}

impl Duel {
    pub(super) fn new(rules: FleetRules, sinkings: Sinkings) -> Self {
        let (record, placing) = (Record { rules, sinkings, moves: Vec::new() }, Placing::new(rules));
        Self { record, phase: Phase::Placing, player: 0, placing, fronts: Vec::new(), log: Vec::new() }
    }

    /// A refused move changes nothing.
    pub(super) fn play(&mut self, mv: Move) -> Result<(), DuelError> {
        let (Record { rules, sinkings, .. }, other) = (&self.record, 1 - self.player);
        match (&mv, self.phase) {
            (Move::Edit(edit), Phase::Placing) => self.placing.apply(edit)?,
            (Move::Ready, Phase::Placing) => {
                self.fronts.push(Front::new(self.placing.fleet()?, *rules, *sinkings));
                self.phase = if other == 0 { Phase::Aiming } else { Phase::Placing };
                (self.placing, self.player) = (Placing::new(*rules), other);
            }
            (&Move::Fire(cell), Phase::Aiming) => {
                let target = &mut self.fronts[other];
                self.log.push((
                    PLAYERS[self.player],
                    cell,
                    target.shoot(cell).ok_or(DuelError::Repeat(cell))?,
                ));
                self.phase = if target.board().is_beaten() { Phase::Won(self.player) } else { Phase::Fired };
            }
            (Move::Pass, Phase::Fired) => (self.phase, self.player) = (Phase::Aiming, other),
            (Move::GiveUp, Phase::Aiming | Phase::Fired) => self.phase = Phase::Won(other),
            _ => return Err(DuelError::OutOfTurn),
        }
        self.record.moves.push(mv);
        Ok(())
    }

    pub(super) fn terms(&self) -> (FleetRules, Sinkings) {
        (self.record.rules, self.record.sinkings)
    }

    pub(super) fn phase(&self) -> Phase {
        self.phase
    }

    /// Who is at the screen, and who is not.
    pub(super) fn names(&self) -> (&'static str, &'static str) {
        (PLAYERS[self.player], PLAYERS[1 - self.player])
    }

    pub(super) fn placing(&self) -> &Placing {
        &self.placing
    }

    pub(super) fn log(&self) -> &[(&'static str, Cell, Report)] {
        &self.log
    }

    /// Whether there is anything to lose.
    pub(super) fn is_under_way(&self) -> bool {
        !self.record.moves.is_empty() && !matches!(self.phase, Phase::Won(_))
    }

    /// Both waters as the player at the screen sees them, once the battle has begun.
    pub(super) fn seas(&self) -> Option<(Sea, Sea)> {
        let (own, enemy) = (self.fronts.get(self.player)?, self.fronts.get(1 - self.player)?);
        let shown = matches!(self.phase, Phase::Won(_)).then(|| enemy.board().fleet());
        Some((Sea::own(own.board()), Sea::enemy(enemy.intel()).revealing(shown.map_or(&[], Fleet::ships))))
    }

    pub(super) fn to_save(&self) -> String {
        document::write(&Stored {
            version: save::VERSION,
            activity: Activity::Battleship,
            same_screen: &self.record,
        })
    }

    /// Whether `text` claims to be a save of this kind of game.
    pub(super) fn recognises(text: &str) -> bool {
        document::read::<Stored<IgnoredAny>>(text, save::VERSION).is_ok()
    }

    pub(super) fn from_save(text: &str) -> Result<Self, LoadError> {
        let stored: Stored<Record> = document::read_for(Activity::Battleship, text, save::VERSION)?;
        let Record { rules, sinkings, moves } = stored.same_screen;
        let mut duel = Self::new(rules, sinkings);
        for (number, mv) in (1_u32..).zip(moves) {
            duel.play(mv).map_err(|error| LoadError::Illegal(format!("Move {number}: {error}")))?;
        }
        Ok(duel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::Spacing;

    fn fire(cell: &str) -> Move {
        Move::Fire(cell.parse().unwrap())
    }

    fn duel(moves: &[Move]) -> Duel {
        let mut duel = Duel::new(FleetRules::new(&[2], Spacing::MayTouch).unwrap(), Sinkings::Announced);
        let place = |ship| [Move::Edit(Edit::Arrange(Fleet::of(ship))), Move::Ready];
        for mv in [&place("2 A1 across"), &place("2 J9 down"), moves].concat() {
            duel.play(mv).unwrap();
        }
        duel
    }

    #[test]
    fn a_player_sees_only_their_own_fleet_until_the_end() {
        let ships =
            |duel: &Duel| duel.seas().map(|(own, enemy)| (own.ships[0].to_string(), enemy.ships.len()));
        assert_eq!(ships(&duel(&[fire("J9")])), Some(("2 A1 across".to_owned(), 0)));
        assert_eq!(ships(&duel(&[fire("J9"), Move::Pass])), Some(("2 J9 down".to_owned(), 0)));
        assert_eq!(ships(&duel(&[Move::GiveUp])), Some(("2 A1 across".to_owned(), 1)));
    }

    #[test]
    fn each_turn_is_one_shot_and_the_last_hit_wins() {
        let mut game = duel(&[fire("J9"), Move::Pass, fire("A1")]);
        assert_eq!(game.play(fire("B1")), Err(DuelError::OutOfTurn));
        game.play(Move::Pass).unwrap();
        assert!(matches!(game.play(fire("J9")), Err(DuelError::Repeat(_))));
        game.play(fire("J10")).unwrap();
        assert_eq!(game.phase(), Phase::Won(0));
    }

    #[test]
    fn the_first_format_still_opens_and_is_written_the_same() {
        let text = include_str!("../../tests/fixtures/v1/battleship-same-screen.ron");
        assert!(
            Duel::recognises(text)
                && !Duel::recognises(include_str!("../../tests/fixtures/v1/battleship.ron"))
        );
        let game = duel(&[fire("J9"), Move::Pass]);
        assert_eq!(Duel::from_save(text).unwrap(), game);
        assert_eq!(Duel::from_save(&game.to_save()).unwrap(), game);
        assert!(Duel::from_save(&text.replace("Pass", "Ready")).unwrap_err().to_string().contains("Move 6"));
    }
}
