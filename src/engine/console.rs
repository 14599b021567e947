//! What a game adds to the terminal's loop: its own commands and its own picture.

use super::text::TextGame;
use super::{Coached, Deal, Dealt, Game, History};

/// How output may be dressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// Lines for a script or a screen reader: no colour and no drawing.
    Plain,
    /// Colours (anstyle) and boards, for a terminal.
    Rich,
}

/// What a line asks for.
pub(crate) enum Intent<M> {
    Play(M),
    /// Nothing changes in the game; this is printed.
    Say(String),
    /// The same as typing `hint`.
    Hint,
    /// The same as typing `show`.
    Show,
    /// This is printed, and the game then counts as assisted.
    Reveal(String),
    /// Back to the position that [`Console::way_back`] names.
    GoBack,
}

/// A game's side of the terminal. The loop itself takes `help`, `show`, `undo`, `redo`, `hint`,
/// `review`, `watch`, `new`, `restart`, `giveup`, `share`, `save`, `load` and `quit`.
pub(crate) trait Console {
    type Game: Coached;

    /// The rules in a sentence or two, printed at the start and by `help`.
    const RULES: &'static str;
    /// The game's own commands, and what each does.
    const COMMANDS: &'static [(&'static str, &'static str)];
    /// Whether the next game starts by itself when one ends.
    const CONTINUES: bool = false;

    /// Reads a trimmed line, perhaps empty, that is none of the loop's commands. The error is the
    /// reason to print.
    fn read(&mut self, line: &str, game: &Self::Game) -> Result<Intent<MoveOf<Self>>, String>;

    /// The position, for `show`, the start of a game, undo, redo and load.
    fn show(&self, game: &Self::Game, look: Look) -> String;

    /// What to print after `mv`. If it ended the game, the loop adds the game's situation.
    fn played(&mut self, before: &Self::Game, mv: &MoveOf<Self>, after: &Self::Game, _look: Look) -> String {
        before.narrate(mv, after)
    }

    /// The position changed by other means than a move: a new game, a load, undo or redo.
    fn jumped(&mut self, _game: &Self::Game) {}

    /// For [`Intent::GoBack`]: how many moves to keep. The error is the reason to print.
    fn way_back(&self, _history: &History<Self::Game>) -> Result<usize, String> {
        Err("There is no way back.".to_owned())
    }

    /// The player, not the coach, has just ended the game.
    fn finished(&mut self, _history: &History<Self::Game>) {}

    /// The game that follows `history`. The error is the reason to print.
    fn next(&mut self, history: &History<Self::Game>) -> Result<History<Self::Game>, String> {
        History::<Self::Game>::dealt(&history.game().level(), Deal::random())
            .map_err(|error| error.to_string())
    }
}

pub(crate) type MoveOf<C> = <<C as Console>::Game as Game>::Move;
