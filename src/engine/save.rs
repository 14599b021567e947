//! The save format of every game: the setup and the moves, replayed through the rules on loading.

use serde::{Deserialize, Serialize};

use super::{Activity, Deal, Game, GameId, History, LoadError, document};

/// The latest format version of saves and audits.
pub(crate) const VERSION: u32 = 1;

/// The extensions of a save: the one that a new save gets, then the one that the first release gave.
pub(crate) const EXTENSIONS: [&str; 2] = ["parlour", "ron"];

/// Bounds the memory that a save can ask for. A real game has a few hundred moves.
const MOVE_LIMIT: usize = 100_000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save<Setup, Moves> {
    version: u32,
    activity: Activity,
    id: GameId,
    deal: Deal,
    assisted: bool,
    setup: Setup,
    moves: Moves,
    cursor: usize,
}

impl<G: Game> History<G> {
    /// The text of a save. Anyone who reads it sees the game's secrets.
    pub fn to_save(&self) -> String {
        document::write(&Save {
            version: VERSION,
            activity: G::ACTIVITY,
            id: self.id,
            deal: self.deal(),
            assisted: self.assisted,
            setup: self.setup(),
            moves: self.all_moves(),
            cursor: self.cursor,
        })
    }

    /// The game in the text of a save, with its undo and redo.
    pub fn from_save(text: &str) -> Result<Self, LoadError> {
        let save: Save<G::Setup, Vec<G::Move>> = document::read_for(G::ACTIVITY, text, VERSION)?;
        let count = save.moves.len();
        if count > MOVE_LIMIT {
            return Err(LoadError::Illegal(format!("It has {count} moves; the limit is {MOVE_LIMIT}.")));
        }
        if save.cursor > count {
            return Err(LoadError::Illegal(format!("Its cursor is at move {} of {count}.", save.cursor)));
        }
        let mut history = Self::new(save.setup, save.deal)
            .map_err(|error| LoadError::Illegal(format!("The setup: {error}")))?;
        for (number, mv) in (1..).zip(save.moves) {
            history.play(mv).map_err(|error| LoadError::Illegal(format!("Move {number}: {error}")))?;
        }
        history.id = save.id;
        history.rewind(save.cursor);
        history.assisted |= save.assisted;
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
        let text = saved();
        for length in 1..text.trim_end().len() {
            let error = refusal(&text[..length]);
            assert!(matches!(error, LoadError::CutShort), "{:?}: {error}", &text[..length]);
        }
    }

    #[test]
    fn each_bad_save_is_refused_by_its_cause() {
        let edited = |from, to| refusal(&saved().replace(from, to));
        assert!(matches!(refusal(" \n"), LoadError::Empty));
        assert!(matches!(refusal("name,born\n"), LoadError::NotOurs));
        assert!(matches!(refusal("{\"version\": 1}"), LoadError::NotOurs));
        assert!(matches!(refusal(&" ".repeat(document::SIZE_LIMIT + 1)), LoadError::TooLarge));
        assert!(matches!(refusal("(version: 2, activity: chess)"), LoadError::Newer { found: 2, .. }));
        assert!(matches!(edited("mastermind", "dominoes"), LoadError::OtherActivity { .. }));
        assert!(matches!(edited("Wait", "Dance"), LoadError::Damaged { line: 13, .. }));
        assert!(edited("Guess(1)", "Guess(11)").to_string().contains("Move 1: That is not a digit."));
        assert!(edited("setup: 7", "setup: 70").to_string().contains("The setup"));
        assert!(edited("cursor: 2", "cursor: 3").to_string().contains("move 3 of 2"));
    }
}
