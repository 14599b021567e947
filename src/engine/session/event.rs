//! What a front end tells a session, and what it hears back.

use super::Denial;
use crate::engine::{Cancel, Mode, Review};

pub(crate) enum Input<G: Mode> {
    Play(G::Move),
    Undo,
    Redo,
    Restart,
    /// Takes back all but this many moves.
    Rewind(usize),
    /// The move that is half made, in the board's own words.
    #[cfg(any(test, feature = "gui"))]
    Draft(String),
    /// The front end is showing the player help of its own.
    Assist,
    /// The move at once.
    Hint,
    /// The next rung of the hint.
    Nudge,
    Watch,
    /// Plays the hint: in the player's game, or in the copy that is being watched.
    FollowHint,
    Review,
    /// Shows the review's step of this index.
    #[cfg(feature = "gui")]
    ShowStep(usize),
    /// Lets the player look for a better move than the review's step of this index.
    #[cfg(feature = "gui")]
    Retry(usize),
    #[cfg(feature = "gui")]
    Lesson,
    /// Keeps this many moves of a finished game, to play on from there. The library keeps both.
    PlayOn(usize),
    /// Leaves a watch, a review or a lesson.
    BackToGame,
    /// The language has changed, so what the coach has said is thought of afresh.
    #[cfg(feature = "gui")]
    Reword,
    /// What came of an [`Event::Think`].
    Thought(Thought<G>),
}

pub(crate) enum Event<G: Mode> {
    /// Another game is on the board.
    Opened(Arrival),
    Played {
        by: Mover,
        before: G,
        mv: G::Move,
        after: G,
    },
    /// The rules refuse this move.
    Refused(G::Move, G::Error),
    Denied(Denial),
    /// The lesson wants another move, for this reason.
    #[cfg(feature = "gui")]
    Objected(String),
    /// The player's game has ended, by the move just played.
    Ended,
    /// The board shows another position, and no move led to it.
    Jumped(Jump),
    /// Slow work, for the front end to run wherever suits it. It replaces any work before it.
    Think(Work<G>),
    /// The session has the coach's advice, or another rung of it, or there is none to give.
    HintReady,
    ReviewReady,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Player,
    /// The player's opponent, in a mode where it takes turns of its own.
    Computer,
    /// The coach, in the copy that is being watched.
    Coach,
    /// The player, in a lesson or in looking for a better move.
    #[cfg(feature = "gui")]
    Pupil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Jump {
    Undone,
    Redone,
    Restarted,
    Rewound,
    PlayingOn,
    Watching,
    Reviewing,
    #[cfg(feature = "gui")]
    ReviewStep,
    #[cfg(feature = "gui")]
    Retrying,
    #[cfg(feature = "gui")]
    Learning,
    #[cfg(feature = "gui")]
    Reworded,
    BackToGame,
}

/// Where a game on the board has come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Dealt,
    Loaded,
    /// From the library.
    Resumed,
    /// The same game, as another program has since left it.
    #[cfg(any(test, feature = "gui"))]
    CaughtUp,
}

pub(crate) struct Work<G: Mode> {
    pub(super) ticket: u64,
    pub(super) think: Thinking<G>,
}

type Thinking<G> = Box<dyn FnOnce(&Cancel) -> Idea<G> + Send>;

impl<G: Mode> Work<G> {
    pub(crate) fn run(self, cancel: &Cancel) -> Thought<G> {
        Thought { ticket: self.ticket, idea: (self.think)(cancel) }
    }
}

pub(crate) struct Thought<G: Mode> {
    pub(super) ticket: u64,
    pub(super) idea: Idea<G>,
}

pub(super) enum Idea<G: Mode> {
    Hint(Option<G::Hint>),
    Ladder(Option<(G::Hint, Option<G::Fact>)>),
    Review(Option<Review>),
    Move(Option<G::Move>),
}
