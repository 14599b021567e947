//! One game in play: inputs in, events out. It knows no toolkit, clock, thread or file.

mod allowed;
mod coaching;
mod event;
mod help;
#[cfg(feature = "gui")]
mod practice;
#[cfg(test)]
mod tests;

pub(crate) use allowed::{Common, Denial};
#[cfg(feature = "gui")]
pub(crate) use event::Thought;
pub(crate) use event::{Arrival, Event, Input, Jump, Mover};
use help::Ladder;
#[cfg(feature = "gui")]
pub(crate) use practice::{Attempt, Retry};

use super::document::SIZE_LIMIT;
use super::save::Saved;
use super::{Game, History, Mode, Review};

/// A save is measured once in this many moves, which no real game reaches.
const MEASURED_EVERY: usize = 1000;
/// More than any one move takes in a save, in bytes.
const LONGEST_MOVE: usize = 512;

/// What the board is showing.
pub(crate) enum Showing<G: Game> {
    Play,
    /// The coach's copy of the game.
    Watch(Box<History<G>>),
    AwaitingReview,
    /// With the index of the step on the board, once one has been asked for.
    Review(Review, Option<usize>),
    #[cfg(feature = "gui")]
    Retry(Box<Retry<G>>),
    /// The lesson's own game, which is neither kept nor counted.
    #[cfg(feature = "gui")]
    Lesson(Box<History<G>>),
}

pub(crate) struct Session<G: Mode> {
    game: Saved<G>,
    showing: Showing<G>,
    /// The coach's advice for exactly the position shown.
    hint: Option<G::Hint>,
    ladder: Option<Ladder<G>>,
    /// The ticket of the work whose answer is wanted. An answer about an old position has another.
    awaited: Option<u64>,
    tickets: u64,
    took_help: bool,
    /// How many moves are known to fit in a save.
    room: usize,
    events: Vec<Event<G>>,
}

impl<G: Mode> Session<G> {
    pub(crate) fn new(game: Saved<G>) -> Self {
        Self {
            game,
            showing: Showing::Play,
            hint: None,
            ladder: None,
            awaited: None,
            tickets: 0,
            took_help: false,
            room: MEASURED_EVERY,
            events: Vec::new(),
        }
    }

    /// Puts another game on the board.
    pub(crate) fn open(&mut self, game: Saved<G>, arrival: Arrival) {
        *self = Self { tickets: self.tickets, events: self.take_events(), ..Self::new(game) };
        self.changed(Event::Opened(arrival));
    }

    /// The player's own game, whatever the board shows.
    pub(crate) fn history(&self) -> &History<G> {
        &self.game.history
    }

    pub(crate) fn saved(&self) -> &Saved<G> {
        &self.game
    }

    pub(crate) fn showing(&self) -> &Showing<G> {
        &self.showing
    }

    /// The game on the board: the player's own, or a copy, or the lesson's.
    pub(crate) fn shown_history(&self) -> &History<G> {
        match &self.showing {
            Showing::Watch(copy) => copy,
            #[cfg(feature = "gui")]
            Showing::Lesson(lesson) => lesson,
            #[cfg(feature = "gui")]
            Showing::Retry(retry) => &retry.copy,
            Showing::Play | Showing::AwaitingReview | Showing::Review(..) => self.history(),
        }
    }

    /// The position on the board.
    pub(crate) fn shown(&self) -> &G {
        let history = self.shown_history();
        self.reviewed_move().and_then(|at| history.positions().get(at)).unwrap_or(history.game())
    }

    pub(crate) fn hint(&self) -> Option<&G::Hint> {
        self.hint.as_ref()
    }

    #[cfg(any(test, feature = "gui"))]
    pub(crate) fn is_thinking(&self) -> bool {
        self.awaited.is_some()
    }

    /// Whether the player has had help since the game was opened.
    pub(super) fn took_help(&self) -> bool {
        self.took_help
    }

    /// Makes the game assisted, even if it is over, by what was seen of its deal in another playing.
    pub(super) fn spoil(&mut self) {
        self.game.history.assisted = true;
    }

    /// All that has happened since the last call, in order.
    pub(crate) fn take_events(&mut self) -> Vec<Event<G>> {
        std::mem::take(&mut self.events)
    }

    pub(crate) fn apply(&mut self, input: Input<G>) {
        if let Err(denial) = self.try_to_apply(input) {
            self.events.push(Event::Denied(denial));
        }
    }

    fn try_to_apply(&mut self, input: Input<G>) -> Result<(), Denial> {
        match input {
            Input::Play(mv) => match self.showing {
                Showing::Play => self.play(mv, Mover::Player)?,
                #[cfg(feature = "gui")]
                Showing::Lesson(_) | Showing::Retry(_) => self.practise(mv),
                _ => return Err(Denial::Elsewhere),
            },
            Input::Undo => {
                self.allows(Common::Undo)?;
                self.rewind(self.last_own_move().unwrap_or_default(), Jump::Undone);
            }
            Input::Redo => self.allows(Common::Redo).map(|()| self.redo())?,
            Input::Restart => {
                Common::Restart.exists_in::<G>()?;
                self.rewind(0, Jump::Restarted);
            }
            Input::Rewind(kept) => {
                Common::Undo.exists_in::<G>().map(|()| self.rewind(kept, Jump::Rewound))?
            }
            #[cfg(any(test, feature = "gui"))]
            Input::Draft(draft) => self.game.draft = draft,
            Input::Assist => self.assist(),
            Input::Hint => self.allows(Common::Hint).and_then(|()| self.ask_for_hint())?,
            Input::Nudge => self.allows(Common::Hint).map(|()| self.nudge())?,
            Input::Watch => self.allows(Common::Watch).map(|()| self.watch())?,
            Input::FollowHint => self.follow_hint()?,
            Input::Review => self.allows(Common::Review).map(|()| self.review())?,
            #[cfg(feature = "gui")]
            Input::ShowStep(index) => self.show_step(index),
            #[cfg(feature = "gui")]
            Input::Retry(index) => self.retry(index),
            #[cfg(feature = "gui")]
            Input::Lesson => self.begin_lesson(),
            Input::PlayOn(kept) => {
                self.allows(Common::Review).map(|()| self.rewind(kept, Jump::PlayingOn))?
            }
            Input::BackToGame => {
                self.showing = Showing::Play;
                self.changed(Event::Jumped(Jump::BackToGame));
            }
            #[cfg(feature = "gui")]
            Input::Reword => {
                if self.open_review().is_some() {
                    self.showing = Showing::AwaitingReview;
                }
                self.changed(Event::Jumped(Jump::Reworded));
            }
            Input::Thought(thought) => self.receive(thought)?,
        }
        Ok(())
    }

    fn play(&mut self, mv: G::Move, by: Mover) -> Result<(), Denial> {
        if mv != G::GIVE_UP && !self.has_room() {
            return Err(Denial::TooLong);
        }
        let before = self.history().game().clone();
        if let Err(refusal) = self.game.history.play(mv.clone()) {
            self.events.push(Event::Refused(mv, refusal));
            return Ok(());
        }
        self.took_help |= G::is_help(&mv);
        self.game.draft.clear();
        let after = self.history().game().clone();
        let has_ended = after.status().is_over() && !before.status().is_over();
        self.changed(Event::Played { by, before, mv, after });
        if has_ended {
            self.events.push(Event::Ended);
        }
        Ok(())
    }

    /// Whatever is saved must load again, so no game grows past the limit on files.
    fn has_room(&mut self) -> bool {
        let moves = self.history().moves().len();
        if moves >= self.room {
            let mut played = self.game.clone();
            played.history.forget_undone();
            self.room = moves + SIZE_LIMIT.saturating_sub(played.to_text(None).len() + 4096) / LONGEST_MOVE;
            // Stopping a little early saves measuring after every move.
            if self.room < moves + MEASURED_EVERY {
                self.room = moves;
            }
        }
        moves < self.room
    }

    /// How many moves came before the last that the player made.
    fn last_own_move(&self) -> Option<usize> {
        let (_, earlier) = self.history().positions().split_last()?;
        earlier.iter().rposition(|before| !before.awaits_computer())
    }

    /// Whether there is anything here to lose.
    pub(crate) fn is_begun(&self) -> bool {
        let history = self.history();
        self.last_own_move().is_some() || history.can_redo() || self.took_help || !self.game.draft.is_empty()
    }

    fn rewind(&mut self, kept: usize, jump: Jump) {
        self.took_help |= self.history().would_unsee(kept);
        self.game.history.rewind(kept);
        self.room = self.room.min(kept + MEASURED_EVERY);
        self.jumped_in_game(jump);
    }

    fn redo(&mut self) {
        self.game.history.redo();
        self.jumped_in_game(Jump::Redone);
    }

    fn jumped_in_game(&mut self, jump: Jump) {
        while self.history().game().awaits_computer() && self.game.history.redo() {}
        self.game.draft.clear();
        self.showing = Showing::Play;
        self.changed(Event::Jumped(jump));
    }

    fn assist(&mut self) {
        self.took_help |= !self.history().game().status().is_over();
        self.game.history.mark_assisted();
    }

    /// The board has changed: all advice about the old position goes, and thought on the new begins.
    fn changed(&mut self, event: Event<G>) {
        self.hint = None;
        self.ladder = None;
        self.awaited = None;
        self.events.push(event);
        self.think_unasked();
    }
}
