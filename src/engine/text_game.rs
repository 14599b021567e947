//! Games in words, for the terminal, the status line and screen readers alike.

use super::Game;

/// A game that can say what is going on.
pub(crate) trait TextGame: Game {
    /// What the player can do now, in a sentence. Once the game is over it begins `You won` or
    /// `You lost`, and shows the secret.
    fn situation(&self) -> String;

    /// What `mv` did, in a sentence, given the position before and after it.
    fn narrate(&self, mv: &Self::Move, after: &Self) -> String;

    /// How the game went, in a few lines that spoil nothing for someone yet to play the deal.
    fn spoiler_free(&self) -> String;
}
