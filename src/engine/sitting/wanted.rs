//! The next game that the player asks for.

use crate::engine::keeper::Folder;
use crate::engine::library::{Found, OpenError, Opening};
use crate::engine::session::Arrival;
use crate::engine::statistics::LedgerEntry;
use crate::engine::{History, Mode};

pub(crate) enum Wanted<G: Mode> {
    Opening(Opening),
    /// Any deal at this level.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    Level(G::Level),
    /// The game that follows the one on the board.
    Next,
}

impl<G: Mode> Wanted<G> {
    pub(super) fn find(self, current: &History<G>, folder: &Folder) -> Result<Found<G>, OpenError> {
        let dealt = match self {
            Self::Opening(opening) => {
                let found = Found::open(&opening, folder)?;
                let is_past = matches!(opening, Opening::Daily { date, today } if date < today);
                if is_past && found.arrival == Arrival::Dealt {
                    found.bookmark.record(LedgerEntry::Late(found.game.history.id()));
                }
                return Ok(found);
            }
            Self::Level(level) => G::next_game_at(&level, current, folder),
            Self::Next => G::next_game(current, folder),
        };
        Ok(Found::outside(dealt.map_err(OpenError::deal)?.into(), Arrival::Dealt, folder))
    }
}
