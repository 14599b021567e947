//! A finished game, as the library keeps it: a game between two, of which one is known by their answers.

use super::fair_play::Honesty;
use super::round::{Round, Side};
use super::session::Session;
use crate::battleship::duel::{Duel, Move, Place, Remote, Rivals, Setup, stored_name};
use crate::battleship::{Edit, Player, Terms};
use crate::engine::keeper::Folder;
use crate::engine::{Deal, Game, GameId, History, library};

#[derive(Clone)]
pub(crate) struct Keepsake {
    history: History<Duel>,
    /// A win by a caught cheat is in no record.
    counts: bool,
}

impl From<Side> for Player {
    fn from(side: Side) -> Self {
        if side == Side::Us { Self::First } else { Self::Second }
    }
}

impl Round {
    /// With us as the first player.
    pub(crate) fn played_by(&self) -> Terms {
        let terms = self.terms();
        Terms {
            rules: terms.rules,
            sinkings: terms.sinkings(),
            turns: terms.turns(),
            opener: self.opener().into(),
        }
    }
}

impl Keepsake {
    /// `None` unless somebody has won.
    pub(super) fn of(session: &Session, our_name: &str) -> Option<Self> {
        let round = session.round();
        let (winner, (fleet, salt)) = (round.outcome()?.winner()?, round.hidden()?);
        let shots =
            Vec::from_iter(round.shots().iter().filter_map(|shot| Some((shot.by, shot.cell, shot.report?))));
        let ours = shots.iter().filter(|(by, ..)| *by == Side::Us);
        let remote = Remote {
            answers: ours.map(|&(_, cell, report)| (cell, report)).collect(),
            shown: round.shown().to_vec(),
        };
        let names = [
            stored_name(Player::First, Some(our_name.trim())),
            stored_name(Player::Second, session.their_name().as_deref()),
        ];
        let setup = Setup { names, place: Place::Network, ..round.played_by().into() };
        let placing = vec![Move::Edit(Edit::Arrange(fleet)), Move::Ready, Move::Remote(remote)];
        // From the salt, so that a game that is resumed after its end is not kept twice.
        let id = GameId::of_text(&salt.to_string());
        let mut history = History::<Duel>::replayed(id, Deal::random(), setup, placing).ok()?;
        let mut rest = &shots[..];
        // False answers can end the replay early.
        while let Some((volley, later)) =
            rest.split_at_checked(history.game().battle().volley().min(rest.len()))
            && volley.first().is_some_and(|(by, ..)| Player::from(*by) == history.game().player())
            && history.play(Move::volley(volley.iter().map(|(_, cell, _)| *cell))).is_ok()
        {
            rest = later;
        }
        if !history.game().status().is_over() {
            history.play(Move::Resign(winner.other().into())).ok()?;
        }
        let has_cheated = winner == Side::Them && matches!(round.verdict(), Some(Honesty::Caught(_)));
        Some(Self { counts: !has_cheated && history.game().player() == winner.into(), history })
    }

    pub(crate) fn keep(self, folder: &Folder) {
        if self.counts {
            Rivals::note(&self.history, folder);
        }
        library::add(self.history, folder);
    }

    #[cfg(feature = "gui")]
    pub(crate) fn key(&self) -> library::GameKey {
        library::GameKey::first_for(self.history.id())
    }

    #[cfg(test)]
    pub(super) fn game(&self) -> &Duel {
        self.history.game()
    }
}
