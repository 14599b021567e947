//! From what the player asks for to a game, with its bookmark.

use std::path::PathBuf;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::seen::DealKey;
use super::{Bookmark, FOLDER, GameKey};
use crate::engine::keeper::Folder;
use crate::engine::save::Saved;
use crate::engine::session::{Arrival, Denial};
use crate::engine::{Contest, Deal, GameId, History, LoadError, Mode, ModeId, Origin, document};
use crate::words::phrase;

/// A game of any mode, as a front end asks for it.
#[derive(Clone, Debug)]
pub(crate) enum Opening {
    /// From its first move, at the level of this name or else the default one.
    Deal {
        level: Option<String>,
        deal: Deal,
    },
    /// The daily deal of `date`, as it was left if it has been begun. If not, a past day's is played late.
    Daily {
        date: NaiveDate,
        today: NaiveDate,
    },
    Kept(GameKey),
    /// The text of a save.
    Save(String),
}

impl Opening {
    pub(crate) const fn todays(today: NaiveDate) -> Self {
        Self::Daily { date: today, today }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    /// Why no game can be dealt so.
    #[error("{0}")]
    Deal(String),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("{}", phrase!("library-gone"))]
    Gone,
}

impl OpenError {
    pub(crate) fn deal(reason: impl ToString) -> Self {
        Self::Deal(reason.to_string())
    }
}

/// A game that is ready for the board.
pub(crate) struct Found<G: Mode> {
    pub(in crate::engine) game: Saved<G>,
    pub(in crate::engine) bookmark: Bookmark,
    pub(in crate::engine) arrival: Arrival,
}

impl<G: Mode> Found<G> {
    pub(crate) fn open(opening: &Opening, folder: &Folder) -> Result<Self, OpenError> {
        match opening {
            Opening::Deal { level, deal } => {
                if G::CONTEST != Contest::AgainstTheDeal && deal.origin != Origin::Random {
                    return Err(OpenError::deal(Denial::NoDeal.words()));
                }
                let level = level.as_deref().map(str::parse).transpose().map_err(OpenError::deal)?;
                let history =
                    G::new_game(&level.unwrap_or_default(), *deal, folder).map_err(OpenError::deal)?;
                Ok(Self::outside(history.into(), Arrival::Dealt, folder))
            }
            Opening::Daily { date, .. } => {
                let deal = Deal::daily(*date);
                let begun = Self::kept(GameKey::first_for(GameId::of::<G>(deal)), folder);
                begun.or_else(|_| Self::open(&Opening::Deal { level: None, deal }, folder))
            }
            Opening::Kept(key) => Self::kept(*key, folder),
            Opening::Save(text) => Ok(Self::outside(Saved::read(text)?, Arrival::Loaded, folder)),
        }
    }

    /// A game that is not in the library, though its deal may have been played.
    pub(crate) fn outside(mut game: Saved<G>, arrival: Arrival, folder: &Folder) -> Self {
        let history = &mut game.history;
        let bookmark = Bookmark::new(history, None);
        let is_fresh = arrival == Arrival::Dealt && history.deal().origin == Origin::Random;
        if !is_fresh {
            bookmark.judge_opened(history, folder);
            if DealKey::of(history).was_finished_earlier(folder) {
                history.mark_assisted();
            }
        }
        Self { game, bookmark, arrival }
    }

    pub(crate) fn into_history(self) -> History<G> {
        self.game.history
    }

    fn kept(key: GameKey, folder: &Folder) -> Result<Self, OpenError> {
        let text = folder.read(key.file())?.ok_or(OpenError::Gone)?;
        let game = Saved::read(&text)?;
        let bookmark = Bookmark::new(&game.history, Some((key, &text)));
        bookmark.judge_opened(&game.history, folder);
        Ok(Self { game, bookmark, arrival: Arrival::Resumed })
    }
}

const POINTER_VERSION: u32 = 1;

/// Which game the window has open in a mode.
#[derive(Serialize, Deserialize)]
struct Pointer {
    version: u32,
    game: GameKey,
}

fn pointer_file(mode: ModeId) -> PathBuf {
    [FOLDER, "open", &format!("{}.ron", mode.stem())].iter().collect()
}

/// Notes the game that the window has open: its key, or the whole of one that is not yet begun.
pub(crate) fn remember_open<G: Mode>(bookmark: &Bookmark, untouched: Option<History<G>>, folder: &Folder) {
    let text = match (bookmark.key(), untouched) {
        (Some(game), _) => document::write(&Pointer { version: POINTER_VERSION, game }),
        (None, Some(history)) => history.to_save(),
        (None, None) => return,
    };
    let file = pointer_file(G::ID);
    if folder.read(&file).ok().flatten().as_ref() != Some(&text) {
        folder.write(file, text);
    }
}

#[cfg(any(test, feature = "gui"))]
impl<G: Mode> Found<G> {
    /// The game that the window had open, if it is still there.
    pub(crate) fn as_left(folder: &Folder) -> Option<Self> {
        let key_or_game = |text: &str| match document::read::<Pointer>(text, POINTER_VERSION) {
            Ok(pointer) => Ok((pointer.game, None)),
            Err(_) => Saved::<G>::read(text).map(|game| (GameKey::first_for(game.history.id()), Some(game))),
        };
        let (key, untouched) = folder.restore(pointer_file(G::ID), key_or_game)?;
        match Self::kept(key, folder) {
            Ok(found) => Some(found),
            Err(OpenError::Gone) => untouched.map(|game| Self::outside(game, Arrival::Dealt, folder)),
            Err(_) => folder.restore(key.file(), Saved::<G>::read).and(None),
        }
    }
}
