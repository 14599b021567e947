//! Help in the player's own game: the rungs of a hint, and what each costs.

use super::event::Idea;
use super::{Denial, Event, Mover, Session};
use crate::engine::{Fact, Mode, Rung};

pub(super) struct Ladder<G: Mode> {
    fact: G::Fact,
    /// Kept from the front end until the last rung.
    hint: G::Hint,
    rung: Rung,
}

impl<G: Mode> Session<G> {
    /// The highest rung reached in this position, and what it says.
    pub(crate) fn rung(&self) -> Option<(Rung, String)> {
        if let Some(hint) = &self.hint {
            return Some((Rung::Move, hint.to_string()));
        }
        let Ladder { fact, rung, .. } = self.ladder.as_ref()?;
        Some((*rung, fact.pointer().filter(|_| *rung == Rung::Look).unwrap_or_else(|| fact.to_string())))
    }

    /// The fact on the ladder, and how far the player has climbed.
    #[cfg(feature = "gui")]
    pub(crate) fn fact(&self) -> Option<(&G::Fact, Rung)> {
        let ladder = self.ladder.as_ref()?;
        Some((&ladder.fact, if self.hint.is_some() { Rung::Move } else { ladder.rung }))
    }

    fn next_rung(&self) -> Rung {
        match &self.ladder {
            _ if self.hint.is_some() => Rung::Move,
            None => Rung::Look,
            Some(Ladder { rung: Rung::Look, .. }) if !G::Fact::ONLY_POINTS => Rung::Fact,
            Some(_) => Rung::Move,
        }
    }

    fn tells(&self, rung: Rung) -> bool {
        G::coach().is_some_and(|coach| (coach.tells)(self.history().game(), rung))
    }

    /// Whether `input` would be the first help in a game that could still be won without any, or in a
    /// puzzle that could still raise the rating.
    #[cfg(feature = "gui")]
    pub(crate) fn would_be_first_help(&self, input: &super::Input<G>) -> bool {
        use super::{Input, Showing};
        use crate::engine::puzzle::{FirstTry, Source};

        let history = self.history();
        let is_at_stake = G::CONTEST == crate::engine::Contest::AgainstTheDeal
            && matches!(self.showing, Showing::Play)
            && !history.is_assisted()
            && !history.game().status().is_over()
            && history
                .game()
                .puzzle()
                .is_none_or(|tag| tag.source != Source::Mistake && FirstTry::of(history).is_none());
        is_at_stake
            && match input {
                Input::Hint => self.tells(Rung::Move),
                Input::Nudge => self.tells(self.next_rung()),
                Input::Watch => true,
                Input::Play(mv) => G::is_help(mv),
                Input::Undo => self.last_own_move().is_some_and(|kept| history.would_unsee(kept)),
                Input::Restart => history.would_unsee(0),
                Input::Rewind(kept) => history.would_unsee(*kept),
                _ => false,
            }
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<(), Denial> {
        if self.tells(Rung::Move) {
            self.assist();
        }
        if let Some(clue) = G::coach().and_then(|coach| (coach.clue)(self.history().game())) {
            self.play(clue, Mover::Player)?;
        }
        self.think_of_a_hint();
        Ok(())
    }

    pub(super) fn nudge(&mut self) {
        let rung = self.next_rung();
        if self.tells(rung) {
            self.assist();
        }
        if let Some(ladder) = &mut self.ladder {
            ladder.rung = rung;
            self.hint = (rung == Rung::Move).then(|| ladder.hint.clone());
        }
        if self.ladder.is_some() || self.hint.is_some() {
            self.events.push(Event::HintReady);
        } else if self.awaited.is_none() {
            let game = self.shown().clone();
            self.think(move |cancel| {
                Idea::Ladder(G::coach().and_then(|coach| {
                    let hint = (coach.hint)(&game, cancel)?;
                    let fact = (coach.deduce)(&game, &hint, cancel);
                    Some((hint, fact))
                }))
            });
        }
    }

    /// Without a fact there is only the move.
    pub(super) fn set_ladder(&mut self, hint: G::Hint, fact: Option<G::Fact>) {
        let Some(fact) = fact else { return self.hint = Some(hint) };
        let rung = if fact.pointer().is_some() { Rung::Look } else { Rung::Fact };
        self.ladder = Some(Ladder { fact, hint, rung });
    }
}
