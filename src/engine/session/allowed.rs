//! Which of the common commands can be carried out, and why not.

use super::{Session, Showing};
use crate::engine::{Contest, Mode};
use crate::words::phrase;

/// The commands that depend on the mode or on the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Common {
    Undo,
    Redo,
    Restart,
    #[cfg(feature = "gui")]
    GiveUp,
    Hint,
    Watch,
    Review,
    #[cfg(feature = "gui")]
    ShareDeal,
    #[cfg(feature = "gui")]
    ShareResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Denial {
    NothingToUndo,
    NothingToRedo,
    AtTheStart,
    #[cfg(feature = "gui")]
    Over,
    OverTryTheReview,
    Unfinished,
    /// A watch or a review is on the board.
    Elsewhere,
    MoveStands,
    CoachTakesNoSide,
    NoCoach,
    /// A puzzle has an explanation in place of a review.
    Explained,
    NoDeal,
    #[cfg(feature = "gui")]
    NoCode,
    #[cfg(feature = "gui")]
    OwnMistake,
    TooLong,
}

impl Denial {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::NothingToUndo => phrase!("session-nothing-to-undo"),
            Self::NothingToRedo => phrase!("session-nothing-to-redo"),
            Self::AtTheStart => phrase!("session-at-the-start"),
            #[cfg(feature = "gui")]
            Self::Over => phrase!("session-over"),
            Self::OverTryTheReview => phrase!("session-over-try-the-review"),
            Self::Unfinished => phrase!("session-unfinished"),
            Self::Elsewhere => phrase!("session-elsewhere"),
            Self::MoveStands => phrase!("session-a-move-stands"),
            Self::CoachTakesNoSide => phrase!("session-coach-takes-no-side"),
            Self::NoCoach => phrase!("session-no-coach"),
            Self::Explained => phrase!("session-explained"),
            #[cfg(feature = "gui")]
            Self::OwnMistake => phrase!("session-own-mistake"),
            Self::NoDeal => phrase!("session-no-deal"),
            #[cfg(feature = "gui")]
            Self::NoCode => phrase!("session-no-code"),
            Self::TooLong => phrase!("session-too-long"),
        }
    }
}

fn require(holds: bool, otherwise: Denial) -> Result<(), Denial> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Common {
    /// Whether the mode has this command at all.
    pub(crate) fn exists_in<G: Mode>(self) -> Result<(), Denial> {
        let is_between_players = G::CONTEST == Contest::BetweenPlayers;
        match self {
            Self::Undo | Self::Redo | Self::Restart => require(!is_between_players, Denial::MoveStands),
            Self::Review if is_between_players => require(G::coach().is_some(), Denial::CoachTakesNoSide),
            Self::Hint | Self::Watch if is_between_players => Err(Denial::CoachTakesNoSide),
            Self::Review if G::ID.is_puzzle() => Err(Denial::Explained),
            Self::Hint | Self::Watch | Self::Review => require(G::coach().is_some(), Denial::NoCoach),
            #[cfg(feature = "gui")]
            Self::ShareDeal => require(G::CONTEST == Contest::AgainstTheDeal, Denial::NoDeal),
            #[cfg(feature = "gui")]
            Self::GiveUp | Self::ShareResult => Ok(()),
        }
    }
}

impl<G: Mode> Session<G> {
    pub(crate) fn allows(&self, command: Common) -> Result<(), Denial> {
        command.exists_in::<G>()?;
        let history = self.history();
        let is_over = history.game().status().is_over();
        let is_elsewhere = !matches!(self.showing, Showing::Play);
        match command {
            Common::Undo | Common::Redo | Common::Hint if is_elsewhere => Err(Denial::Elsewhere),
            Common::Undo => require(self.last_own_move().is_some(), Denial::NothingToUndo),
            Common::Redo => require(history.can_redo(), Denial::NothingToRedo),
            Common::Restart => require(self.last_own_move().is_some(), Denial::AtTheStart),
            #[cfg(feature = "gui")]
            Common::GiveUp => require(!is_elsewhere, Denial::Elsewhere).and(require(!is_over, Denial::Over)),
            Common::Hint => {
                let answers_anyway = G::coach().is_some_and(|coach| coach.hints_after_the_end);
                require(!is_over || answers_anyway, Denial::OverTryTheReview)
            }
            Common::Watch => Ok(()),
            Common::Review => require(is_over, Denial::Unfinished),
            #[cfg(feature = "gui")]
            Common::ShareResult => require(is_over, Denial::Unfinished),
            #[cfg(feature = "gui")]
            Common::ShareDeal => {
                let reason = if G::ID.is_puzzle() { Denial::OwnMistake } else { Denial::NoCode };
                require(G::has_code(&history.game().level()), reason)
            }
        }
    }
}
