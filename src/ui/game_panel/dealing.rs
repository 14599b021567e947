//! Turning to another game. A puzzle has to be searched for, which is done beside the UI thread.

use super::{BoardView, GamePanel, LevelOf};
use crate::engine::Mode;
use crate::engine::job::Job;
use crate::engine::library::{OpenError, Opening};
use crate::engine::sitting::Wanted;
use crate::ui::Desk;
use crate::words::phrase;

impl<V: BoardView> GamePanel<V> {
    pub(super) fn deal(&mut self, level: &LevelOf<V>, desk: &mut Desk) {
        self.turn_to(Wanted::Level(level.clone()), desk);
    }

    pub(super) fn turn_to(&mut self, wanted: Wanted<V::Game>, desk: &mut Desk) {
        if let Err(reason) = self.try_to_turn_to(wanted, desk) {
            desk.refuse(reason);
        }
    }

    /// On an error the game on the board stays.
    pub(super) fn try_to_turn_to(
        &mut self,
        wanted: Wanted<V::Game>,
        desk: &mut Desk,
    ) -> Result<(), OpenError> {
        let is_stored = matches!(wanted, Wanted::Opening(Opening::Kept(_) | Opening::Save(_)));
        if V::Game::ID.is_puzzle() && !is_stored {
            let search = self.sitting.search(wanted);
            self.dealing = Some(Job::spawn(&desk.waker, |_| Some(search())));
        } else {
            self.sitting.turn_to(wanted)?;
            self.dealing = None;
            self.react(desk);
        }
        Ok(())
    }

    pub(super) fn collect_puzzle(&mut self, desk: &mut Desk) {
        let Some(job) = &mut self.dealing else { return };
        match job.take() {
            Some(Ok(found)) => self.sitting.replace(found),
            Some(Err(reason)) => desk.refuse(reason),
            None if job.has_failed() => desk.refuse(phrase!("ladder-dealing-failed")),
            None => return,
        }
        self.dealing = None;
        self.react(desk);
    }
}
