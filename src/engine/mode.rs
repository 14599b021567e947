//! A mode: one set of rules under the session. A coach, numbered deals and a second seat are optional.

use std::fmt::Display;

use super::keeper::Folder;
use super::puzzle::{self, Tag};
use super::{Activity, Cancel, Coach, Deal, Dealt, Fact, Game, History, LoadError, Scoring, TextGame};
use crate::words::Language;

/// The name of an activity's main mode, which is the only one that a save need not name.
pub(crate) const SOLO: &str = "solo";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ModeId {
    pub(crate) activity: Activity,
    /// Its name in saves and on the command line, which never changes.
    pub(crate) name: &'static str,
}

impl ModeId {
    pub(crate) const fn of<G: Game>() -> Self {
        Self { activity: G::ACTIVITY, name: G::MODE }
    }

    pub(crate) const fn solo(activity: Activity) -> Self {
        Self { activity, name: SOLO }
    }

    pub(crate) fn is_solo(self) -> bool {
        self.name == SOLO
    }

    pub(crate) fn is_puzzle(self) -> bool {
        self.name == puzzle::MODE
    }

    pub(crate) fn stem(self) -> String {
        stem(self.activity, self.name)
    }
}

/// `mastermind` or `mastermind-reverse`, for the names of files and for deal codes.
pub(super) fn stem(activity: Activity, mode: &str) -> String {
    if mode == SOLO { activity.key().to_owned() } else { format!("{}-{mode}", activity.key()) }
}

/// Who plays, and against what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    /// One player against a numbered deal. Only these games have a daily deal, a code and a record.
    AgainstTheDeal,
    /// The player holds the secret, so nothing is dealt.
    AgainstThePlayer,
    /// Players take turns at one screen, and no move is taken back.
    BetweenPlayers,
}

pub(crate) trait Mode: Dealt + TextGame {
    /// Prints as the advice and its reason, without the word "Hint". The board may show more of it.
    /// `Infallible` where there is no coach.
    type Hint: Clone + Display + Send + 'static;

    /// What the coach points out before it gives the hint. `Infallible` where there is no coach.
    type Fact: Fact;

    const SCORING: Scoring;
    const ID: ModeId = ModeId::of::<Self>();
    const CONTEST: Contest = Contest::AgainstTheDeal;

    /// What tells it from the activity's other modes, in a word or two.
    fn label() -> &'static str;

    fn coach() -> Option<Coach<Self>> {
        None
    }

    /// Its grade, if this is a puzzle.
    fn puzzle(&self) -> Option<Tag> {
        None
    }

    #[cfg(feature = "gui")]
    fn lesson() -> Option<super::lesson::Lesson<Self>> {
        None
    }

    /// The level of a player's very first game.
    #[cfg(feature = "gui")]
    fn first_level() -> Self::Level {
        Self::Level::default()
    }

    /// The level to suggest to a player who keeps winning at `level`.
    #[cfg(feature = "gui")]
    fn level_after(_level: &Self::Level) -> Option<Self::Level> {
        None
    }

    /// The level's name for people.
    fn level_name(level: &Self::Level) -> String;

    /// What tells this game from others in the library, besides its deal. It is stored.
    fn caption(&self) -> String {
        Language::ENGLISH.during(|| Self::level_name(&self.level()))
    }

    /// The stored [`caption`](Self::caption) of a game at `level`, in the language that is being spoken.
    fn shown_caption(level: &Self::Level, caption: &str) -> String {
        let is_the_level = Language::ENGLISH.during(|| Self::level_name(level)) == caption;
        if is_the_level { Self::level_name(level) } else { caption.to_owned() }
    }

    /// Whether the next move is the computer's. Undo and redo pass over such moves.
    fn awaits_computer(&self) -> bool {
        false
    }

    /// The move that is awaited. This may be slow, and is `None` when cancelled.
    fn computer_move(&self, _cancel: &Cancel) -> Option<Self::Move> {
        None
    }

    /// A new game, which may draw on what [`remember`](Self::remember) has kept.
    fn new_game(level: &Self::Level, deal: Deal, _folder: &Folder) -> Result<History<Self>, Self::Error> {
        History::dealt(level, deal)
    }

    /// The level that the player chose, and that New deals again.
    fn series(history: &History<Self>) -> Self::Level {
        history.game().level()
    }

    /// The game that New starts after `history`.
    fn next_game(history: &History<Self>, folder: &Folder) -> Result<History<Self>, Self::Error> {
        Self::new_game(&Self::series(history), Deal::random(), folder)
    }

    /// The game that choosing `level` starts after `history`.
    fn next_game_at(
        level: &Self::Level,
        _: &History<Self>,
        folder: &Folder,
    ) -> Result<History<Self>, Self::Error> {
        Self::new_game(level, Deal::random(), folder)
    }

    /// Keeps what later games should know of one that has just ended.
    fn remember(_history: &History<Self>, _folder: &Folder) {}

    /// How a finished game went, for pasting to friends.
    fn shared(history: &History<Self>) -> String {
        history.game().spoiler_free()
    }

    /// Whether anyone else can play at this level, given a deal code.
    fn has_code(_level: &Self::Level) -> bool {
        true
    }

    /// Which game of its deal this is, where one number deals several. Empty for the first.
    fn part_of_deal(_setup: &Self::Setup) -> String {
        String::new()
    }

    /// Opens a save of format 1, in which two modes had shapes of their own.
    fn from_first_format(text: &str) -> Result<History<Self>, LoadError> {
        History::from_save(text)
    }
}
