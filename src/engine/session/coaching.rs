//! The session's slow side: hints, watching, the review and the computer's moves.

use super::event::{Idea, Thought, Work};
use super::{Denial, Event, Jump, Mover, Session, Showing};
use crate::engine::{Cancel, Mode};

impl<G: Mode> Session<G> {
    /// The move that follows the hint, if there are both.
    pub(crate) fn suggested(&self) -> Option<G::Move> {
        (G::coach()?.follow)(self.shown(), self.hint.as_ref()?)
    }

    /// The index of the move that the review has on the board.
    pub(crate) fn reviewed_move(&self) -> Option<usize> {
        let Showing::Review(review, Some(index)) = &self.showing else { return None };
        Some(review.steps.get(*index)?.position)
    }

    pub(super) fn think(&mut self, think: impl FnOnce(&Cancel) -> Idea<G> + Send + 'static) {
        self.tickets += 1;
        self.awaited = Some(self.tickets);
        self.events.push(Event::Think(Work { ticket: self.tickets, think: Box::new(think) }));
    }

    pub(super) fn think_of_a_hint(&mut self) {
        let game = self.shown().clone();
        self.think(move |cancel| Idea::Hint(G::coach().and_then(|coach| (coach.hint)(&game, cancel))));
    }

    pub(super) fn think_unasked(&mut self) {
        let game = self.shown();
        match self.showing {
            Showing::Play if game.awaits_computer() => {
                let game = game.clone();
                self.think(move |cancel| Idea::Move(game.computer_move(cancel)));
            }
            Showing::AwaitingReview => {
                let history = self.history().clone();
                self.think(move |cancel| {
                    Idea::Review(G::coach().and_then(|coach| (coach.review)(&history, cancel)))
                });
            }
            Showing::Watch(_) | Showing::Review(..) if !game.status().is_over() => self.think_of_a_hint(),
            _ => {}
        }
    }

    pub(super) fn receive(&mut self, thought: Thought<G>) -> Result<(), Denial> {
        if self.awaited.take_if(|ticket| *ticket == thought.ticket).is_none() {
            return Ok(());
        }
        match thought.idea {
            Idea::Hint(hint) => {
                self.hint = hint;
                self.events.push(Event::HintReady);
            }
            Idea::Ladder(ladder) => {
                if let Some((hint, fact)) = ladder {
                    self.set_ladder(hint, fact);
                }
                self.events.push(Event::HintReady);
            }
            #[cfg(feature = "gui")]
            Idea::Review(review) if matches!(self.showing, Showing::Retry(_)) => self.judge_retry(review),
            Idea::Review(Some(review)) => {
                self.showing = Showing::Review(review, None);
                self.events.push(Event::ReviewReady);
            }
            Idea::Review(None) => {
                self.showing = Showing::Play;
                self.changed(Event::Jumped(Jump::BackToGame));
            }
            Idea::Move(Some(mv)) => self.play(mv, Mover::Computer)?,
            Idea::Move(None) => {}
        }
        Ok(())
    }

    pub(super) fn watch(&mut self) {
        self.assist();
        let mut copy = self.history().clone();
        if copy.game().status().is_over() {
            copy.restart();
        }
        self.showing = Showing::Watch(Box::new(copy));
        self.changed(Event::Jumped(Jump::Watching));
    }

    pub(super) fn follow_hint(&mut self) -> Result<(), Denial> {
        let Some(mv) = self.suggested() else { return Ok(()) };
        match &mut self.showing {
            Showing::Play => self.play(mv, Mover::Player)?,
            Showing::Watch(copy) => {
                let before = copy.game().clone();
                if copy.play(mv.clone()).is_ok() {
                    let after = copy.game().clone();
                    self.changed(Event::Played { by: Mover::Coach, before, mv, after });
                } else {
                    self.hint = None;
                }
            }
            _ => return Err(Denial::Elsewhere),
        }
        Ok(())
    }

    pub(super) fn review(&mut self) {
        self.showing = Showing::AwaitingReview;
        self.changed(Event::Jumped(Jump::Reviewing));
    }
}
