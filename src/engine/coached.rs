//! How the session reaches a game's coach.

use super::{Cancel, History, Mode, Review, Rung};

/// Forwards to the game's coach. What may be slow returns `None` when cancelled.
pub(crate) trait Coached: Mode {
    /// All that a person in the player's seat sees, and so all that advice can rest on.
    type Seat;

    /// Whether the coach still answers once the game is over.
    const HINTS_AFTER_THE_END: bool = false;

    /// `None` if there is nothing left to advise on.
    fn seat(&self) -> Option<Self::Seat>;

    fn advise(seat: &Self::Seat, cancel: &Cancel) -> Option<Self::Hint>;

    /// A fact that leads towards `hint`.
    fn deduce(seat: &Self::Seat, hint: &Self::Hint, cancel: &Cancel) -> Option<Self::Fact>;

    /// Whether this rung of a hint would tell the player anything about the deal. If not, it is free.
    fn tells(_seat: &Self::Seat, _rung: Rung) -> bool {
        true
    }

    /// The move that follows `hint`.
    fn follow(&self, hint: &Self::Hint) -> Option<Self::Move>;

    /// For a game whose hints give part of the secret away: the move that does so, played before
    /// the coach speaks.
    fn clue(&self) -> Option<Self::Move> {
        None
    }

    /// The coach's account of the moves played so far.
    fn review(history: &History<Self>, cancel: &Cancel) -> Option<Review>;

    #[cfg(test)]
    fn hint(&self, cancel: &Cancel) -> Option<Self::Hint> {
        (Coach::new().hint)(self, cancel)
    }

    #[cfg(test)]
    fn coach_plays(setup: &Self::Setup, cancel: &Cancel) -> Option<Self> {
        Coach::new().plays(setup, cancel)
    }
}

/// The coach of a mode that has one.
pub(crate) struct Coach<G: Mode> {
    pub(crate) hint: fn(&G, &Cancel) -> Option<G::Hint>,
    pub(crate) deduce: fn(&G, &G::Hint, &Cancel) -> Option<G::Fact>,
    pub(crate) tells: fn(&G, Rung) -> bool,
    pub(crate) follow: fn(&G, &G::Hint) -> Option<G::Move>,
    pub(crate) clue: fn(&G) -> Option<G::Move>,
    pub(crate) review: fn(&History<G>, &Cancel) -> Option<Review>,
    pub(crate) hints_after_the_end: bool,
}

impl<G: Coached> Coach<G> {
    pub(crate) fn new() -> Self {
        Self {
            hint: |game, cancel| G::advise(&game.seat()?, cancel),
            deduce: |game, hint, cancel| G::deduce(&game.seat()?, hint, cancel),
            tells: |game, rung| game.seat().is_some_and(|seat| G::tells(&seat, rung)),
            follow: G::follow,
            clue: G::clue,
            review: G::review,
            hints_after_the_end: G::HINTS_AFTER_THE_END,
        }
    }
}

impl<G: Mode> Coach<G> {
    /// The last position when the coach plays a whole deal.
    pub(crate) fn plays(&self, setup: &G::Setup, cancel: &Cancel) -> Option<G> {
        let mut game = G::start(setup).ok()?;
        while !game.status().is_over() {
            let hint = (self.hint)(&game, cancel)?;
            game = game.play(&(self.follow)(&game, &hint)?).ok()?;
        }
        Some(game)
    }
}
