//! Moves that count for nothing: those of a lesson, and tries at a better move in a review.

use super::event::Idea;
use super::{Event, Jump, Mover, Session, Showing};
use crate::engine::grade::Badge;
use crate::engine::{History, Mode, Review, ReviewStep, Scoring, Status};

/// The position before a step of the review, to be played again.
pub(crate) struct Retry<G: crate::engine::Game> {
    pub(crate) review: Review,
    pub(crate) index: usize,
    pub(crate) copy: History<G>,
    pub(crate) last: Option<Attempt>,
}

/// A try, as the review would judge it.
pub(crate) enum Attempt {
    Found(ReviewStep),
    /// It wins, but only because the player now knows the secret.
    Hindsight(ReviewStep),
    Closer(ReviewStep),
    NoBetter(ReviewStep),
}

impl<G: Mode> Session<G> {
    pub(super) fn begin_lesson(&mut self) {
        if let Some(history) = G::lesson().and_then(|lesson| (lesson.start)()) {
            self.showing = Showing::Lesson(Box::new(history));
            self.changed(Event::Jumped(Jump::Learning));
        }
    }

    /// The review, whether it is being read or a step of it is being tried again.
    pub(crate) fn open_review(&self) -> Option<&Review> {
        match &self.showing {
            Showing::Review(review, _) => Some(review),
            Showing::Retry(retry) => Some(&retry.review),
            _ => None,
        }
    }

    pub(super) fn show_step(&mut self, index: usize) {
        if let Some(review) = self.open_review().filter(|review| index < review.steps.len()) {
            self.showing = Showing::Review(review.clone(), Some(index));
            self.changed(Event::Jumped(Jump::ReviewStep));
        }
    }

    pub(super) fn retry(&mut self, index: usize) {
        let Some(review) = self.open_review().cloned() else { return };
        let Some(step) = review.steps.get(index) else { return };
        let mut copy = self.history().clone();
        copy.rewind(step.position);
        self.showing = Showing::Retry(Box::new(Retry { review, index, copy, last: None }));
        self.changed(Event::Jumped(Jump::Retrying));
    }

    pub(super) fn practise(&mut self, mv: G::Move) {
        let before = self.shown().clone();
        let after = match before.play(&mv) {
            Ok(after) => after,
            Err(refusal) => return self.events.push(Event::Refused(mv, refusal)),
        };
        let copy = match &mut self.showing {
            Showing::Lesson(copy) => match G::lesson().and_then(|lesson| (lesson.objection)(&before, &after))
            {
                Some(objection) => return self.events.push(Event::Objected(objection)),
                None => &mut **copy,
            },
            Showing::Retry(retry) if !matches!(retry.last, Some(Attempt::Found(_))) => &mut retry.copy,
            _ => return,
        };
        if copy.play(mv.clone()).is_err() {
            return;
        }
        self.changed(Event::Played { by: Mover::Pupil, before, mv, after });
        if let Showing::Retry(retry) = &self.showing {
            let copy = retry.copy.clone();
            self.think(move |cancel| {
                Idea::Review(G::coach().and_then(|coach| (coach.review)(&copy, cancel)))
            });
        }
    }

    /// Takes the review of the copy. Until that has the step, the moves made were no decision yet.
    pub(super) fn judge_retry(&mut self, of_the_copy: Option<Review>) {
        let Showing::Retry(retry) = &mut self.showing else { return };
        let tried = of_the_copy.and_then(|review| review.steps.into_iter().nth(retry.index));
        let (Some(tried), Some(original)) = (tried, retry.review.steps.get(retry.index)) else { return };
        if tried.badge == Badge::Best {
            retry.last = Some(Attempt::Found(tried));
            return self.events.push(Event::ReviewReady);
        }
        let has_won = retry.copy.game().status() == Status::Won && G::SCORING != Scoring::Points;
        retry.copy.rewind(original.position);
        retry.last = Some(match tried.badge < original.badge {
            _ if has_won => Attempt::Hindsight(tried),
            true => Attempt::Closer(tried),
            false => Attempt::NoBetter(tried),
        });
        self.changed(Event::Jumped(Jump::Retrying));
    }
}
