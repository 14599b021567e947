//! What the engine needs to know about a game's rules.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Activity;

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There are moves left to make.
    Playing,
    /// The player has won.
    Won,
    /// The player has lost or given up.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }
}

/// A position in a game. Rules touch no clock, file, thread or unseeded randomness, so a setup and
/// a list of moves always lead to the same position.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    /// The game that these rules belong to.
    const ACTIVITY: Activity;
    /// What tells these rules from the activity's others, in a save.
    const MODE: &'static str = super::mode::SOLO;
    /// The move that resigns.
    const GIVE_UP: Self::Move;

    /// Everything that was dealt, secrets included.
    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// One thing that the player does, and that undo takes back.
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// Why a setup or a move is refused, in a sentence for the player.
    type Error: std::error::Error + Send + Sync;

    /// The opening position. A setup may come from a file, so all of it is checked here.
    fn start(setup: &Self::Setup) -> Result<Self, Self::Error>;

    /// The position after `mv`.
    fn play(&self, mv: &Self::Move) -> Result<Self, Self::Error>;

    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// What the game counts: guesses made, tiles laid or shots fired.
    fn score(&self) -> u32;

    /// Whether playing `mv` here shows something hidden, so that taking it back is help.
    fn reveals(&self, mv: &Self::Move) -> bool;

    /// Whether `mv` is help in itself, such as a clue.
    fn is_help(_mv: &Self::Move) -> bool {
        false
    }
}
