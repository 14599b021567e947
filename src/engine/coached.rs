//! How the window and the terminal reach a game's coach.

use std::fmt::Display;

use super::text::TextGame;
use super::{Cancel, Dealt, History, Review};

/// Forwards to the game's coach, which is plain functions of what the player can see.
/// Each of these may be slow, and returns `None` when cancelled.
pub(crate) trait Coached: Dealt + TextGame {
    /// Prints as the advice and its reason, without the word "Hint". The board may show more of it.
    type Hint: Clone + Display + Send + 'static;

    /// The coach's advice here; `None` also if there is nothing to advise.
    fn hint(&self, cancel: &Cancel) -> Option<Self::Hint>;

    /// The move that follows `hint`.
    fn follow(&self, hint: &Self::Hint) -> Option<Self::Move>;

    /// For a game whose hints give part of the secret away: the move that does so, played before
    /// the coach speaks.
    fn clue(&self) -> Option<Self::Move> {
        None
    }

    /// The coach's account of the moves played so far.
    fn review(history: &History<Self>, cancel: &Cancel) -> Option<Review>;

    /// The last position when the coach plays the same deal.
    fn coach_plays(setup: &Self::Setup, cancel: &Cancel) -> Option<Self> {
        let mut game = Self::start(setup).ok()?;
        while !game.status().is_over() {
            game = game.play(&game.follow(&game.hint(cancel)?)?).ok()?;
        }
        Some(game)
    }
}
