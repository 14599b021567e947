//! The save format of every game: the setup and the moves, replayed through the rules on loading.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use super::mode::SOLO;
use super::{Activity, Deal, Game, GameId, History, LoadError, Mode, ModeId, Status, document};
use crate::words::words;

/// The latest format version of a saved game. Format 1 had no `mode`, `card` or `draft`.
pub(super) const VERSION: u32 = 2;
/// The latest format version of a saved audit.
pub(crate) const AUDIT_VERSION: u32 = 2;

/// The extensions of a save: the one that a new save gets, then the one that the first release gave.
pub(crate) const EXTENSIONS: [&str; 2] = ["parlour", "ron"];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<Setup, Moves> {
    version: u32,
    activity: Activity,
    #[serde(default)]
    mode: String,
    id: GameId,
    deal: Deal,
    assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    card: Option<Card>,
    setup: Setup,
    moves: Moves,
    cursor: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    draft: String,
}

/// Where a game in the library stands, so that it can be listed without being replayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub(crate) level: String,
    /// See [`Mode::caption`].
    pub(crate) caption: String,
    pub(crate) status: Status,
    pub(crate) score: u32,
    pub(crate) played: chrono::DateTime<chrono::Utc>,
}

/// Whose save a text is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Heading {
    pub(crate) version: u32,
    pub(crate) activity: Activity,
    /// Not yet known to name a mode of this release.
    pub(crate) mode: String,
}

impl Heading {
    pub(crate) fn read(text: &str) -> Result<Self, LoadError> {
        #[derive(Deserialize)]
        struct Fields {
            version: u32,
            activity: Activity,
            #[serde(default)]
            mode: String,
            // Format 1 tells these two modes by a field of their own.
            #[serde(default, deserialize_with = "is_there")]
            reverse: bool,
            #[serde(default, deserialize_with = "is_there")]
            same_screen: bool,
        }
        fn is_there<'de, D: Deserializer<'de>>(field: D) -> Result<bool, D::Error> {
            IgnoredAny::deserialize(field).map(|_| true)
        }

        let Fields { version, activity, mode, reverse, same_screen } = document::read(text, VERSION)?;
        if activity == Activity::Audit && version > AUDIT_VERSION {
            return Err(LoadError::Newer { found: version, newest: AUDIT_VERSION });
        }
        let mode = match mode.as_str() {
            "" if reverse => "reverse",
            "" if same_screen => "same-screen",
            "" => SOLO,
            named => named,
        };
        Ok(Self { version, activity, mode: mode.to_owned() })
    }

    /// Refuses the save of any other mode.
    pub(crate) fn expect(self, wanted: ModeId) -> Result<Self, LoadError> {
        if self.activity != wanted.activity {
            Err(LoadError::OtherActivity { found: self.activity, wanted: wanted.activity })
        } else if self.mode != wanted.name {
            Err(LoadError::OtherMode { found: self.mode, wanted: wanted.name })
        } else {
            Ok(self)
        }
    }
}

/// A game, and the move that the player has half made, in whatever words its board has for that.
#[derive(Clone, Debug)]
pub(crate) struct Saved<G: Game> {
    pub(crate) history: History<G>,
    pub(crate) draft: String,
}

impl<G: Game> From<History<G>> for Saved<G> {
    fn from(history: History<G>) -> Self {
        Self { history, draft: String::new() }
    }
}

impl<G: Game> Saved<G> {
    pub(crate) fn to_text(&self, card: Option<Card>) -> String {
        write(&self.history, &self.draft, card)
    }

    fn replay(text: &str) -> Result<Self, LoadError> {
        let stored: Stored<G::Setup, Vec<G::Move>> = document::read(text, VERSION)?;
        let (count, cursor) = (stored.moves.len(), stored.cursor);
        if cursor > count {
            return Err(LoadError::Illegal(words!("save-cursor-past-the-end", cursor, count)));
        }
        let mut history = History::replayed(stored.id, stored.deal, stored.setup, stored.moves)?;
        history.rewind(cursor);
        history.assisted |= stored.assisted;
        Ok(Self { history, draft: stored.draft })
    }
}

impl<G: Mode> Saved<G> {
    /// Opens a save of any format.
    pub(crate) fn read(text: &str) -> Result<Self, LoadError> {
        match Heading::read(text)?.expect(G::ID)?.version {
            1 => G::from_first_format(text).map(Self::from),
            _ => Self::replay(text),
        }
    }
}

fn write<G: Game>(history: &History<G>, draft: &str, card: Option<Card>) -> String {
    document::write(&Stored {
        version: VERSION,
        activity: G::ACTIVITY,
        mode: G::MODE.to_owned(),
        id: history.id,
        deal: history.deal(),
        assisted: history.assisted,
        card,
        setup: history.setup(),
        moves: history.all_moves(),
        cursor: history.cursor,
        draft: draft.to_owned(),
    })
}

impl<G: Game> History<G> {
    /// The text of a save. Anyone who reads it sees the game's secrets.
    pub fn to_save(&self) -> String {
        write(self, "", None)
    }

    /// The game in the text of a save, with its undo and redo.
    pub fn from_save(text: &str) -> Result<Self, LoadError> {
        Heading::read(text)?.expect(ModeId::of::<G>())?;
        Ok(Saved::replay(text)?.history)
    }

    /// The game that stored moves lead to. The error names the first that breaks the rules.
    pub(crate) fn replayed(
        id: GameId,
        deal: Deal,
        setup: G::Setup,
        moves: Vec<G::Move>,
    ) -> Result<Self, LoadError> {
        let mut history = Self::new(setup, deal)
            .map_err(|error| LoadError::Illegal(words!("save-illegal-setup", reason = error.to_string())))?;
        for (number, mv) in (1_usize..).zip(moves) {
            history.play(mv).map_err(|error| {
                LoadError::Illegal(words!("save-illegal-move", number, reason = error.to_string()))
            })?;
        }
        history.id = id;
        Ok(history)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::toy::{Move, Toy, toy};

    fn saved() -> String {
        toy(&[Move::Guess(1), Move::Wait]).to_save()
    }

    fn refusal(text: &str) -> LoadError {
        History::<Toy>::from_save(text).unwrap_err()
    }

    #[test]
    fn a_save_keeps_identity_undo_and_redo() {
        let mut history = toy(&[Move::Guess(1), Move::Wait]);
        history.undo();
        let mut loaded = History::<Toy>::from_save(&history.to_save()).unwrap();
        assert_eq!((loaded.id(), loaded.game(), loaded.is_assisted()), (history.id(), history.game(), false));
        assert!(loaded.redo() && loaded.undo() && loaded.undo());
    }

    #[test]
    fn an_editor_may_add_a_byte_order_mark_and_crlf() {
        let edited = format!("\u{feff}{}", saved().replace('\n', "\r\n"));
        assert_eq!(History::<Toy>::from_save(&edited).unwrap().moves().len(), 2);
    }

    #[test]
    fn a_save_cut_anywhere_is_called_cut_short() {
        for text in [&saved(), include_str!("../../tests/fixtures/v1/battleship.ron")] {
            for length in 1..text.trim_end().len() {
                let error = refusal(&text[..length]);
                assert!(matches!(error, LoadError::CutShort), "{:?}: {error}", &text[..length]);
            }
        }
    }

    #[test]
    fn each_bad_save_is_refused_by_its_cause() {
        let edited = |from, to| refusal(&saved().replace(from, to));
        assert!(matches!(refusal(" \n"), LoadError::Empty));
        assert!(matches!(refusal("name,born\n"), LoadError::NotOurs));
        assert!(matches!(refusal("{\"version\": 1}"), LoadError::NotOurs));
        assert!(matches!(refusal(&" ".repeat(document::SIZE_LIMIT + 1)), LoadError::TooLarge));
        assert!(matches!(refusal("(version: 3, activity: chess)"), LoadError::Newer { found: 3, .. }));
        assert!(matches!(edited("solo", "reverse"), LoadError::OtherMode { .. }));
        assert!(matches!(edited("mastermind", "dominoes"), LoadError::OtherActivity { .. }));
        assert!(matches!(edited("Wait", "Dance"), LoadError::Damaged { line: 14, .. }));
        assert!(edited("Guess(1)", "Guess(11)").to_string().contains("Move 1: That is not a digit."));
        assert!(edited("setup: 7", "setup: 70").to_string().contains("The setup"));
        assert!(edited("cursor: 2", "cursor: 3").to_string().contains("move 3 of 2"));
    }
}
