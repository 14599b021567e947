//! What a game adds to the terminal's loop: its own commands and its own picture.

use super::keeper::Folder;
use super::session::Common;
use super::{Contest, DateOrder, Dealt, Game, History, Mode, Origin, TextGame};
use crate::words::{Language, words};

/// How output may be dressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// Lines for a script or a screen reader: no colour and no drawing.
    Plain,
    /// Colours (anstyle) and boards, for a terminal.
    Rich,
}

/// What clears the screen, and all that has scrolled off it, of a secret.
pub(crate) fn wipe(look: Look) -> &'static str {
    if look == Look::Rich { "\x1b[H\x1b[2J\x1b[3J" } else { "" }
}

/// In English a level or a mode is printed as it is typed, which scripts rely on. Other languages give its name.
pub(crate) fn key_or_name(key: &str, name: impl FnOnce() -> String) -> String {
    if Language::current() == Language::ENGLISH { key.to_owned() } else { name() }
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
    /// The data folder decides: a move to play, or else what to print.
    Consult(Consultation<M>),
}

pub(crate) type Consultation<M> = Box<dyn FnOnce(&Folder) -> Result<M, String>>;

/// A mode's side of the terminal. The loop itself takes `help`, `show`, `undo`, `redo`, `hint`, `nudge`,
/// `review`, `watch`, `new`, `restart`, `giveup`, `share`, `save`, `load` and `quit`.
pub(crate) trait Console: Default {
    type Game: Mode;

    /// Whether the next game starts by itself when one ends.
    const CONTINUES: bool = false;

    /// The rules in a sentence or two, printed at the start and by `help`.
    fn rules() -> &'static str;

    /// The game's own commands, and what each does.
    fn commands() -> Vec<(&'static str, &'static str)>;

    /// Reads a trimmed line, perhaps empty, that is none of the loop's commands. The error is the
    /// reason to print.
    fn read(&mut self, line: &str, game: &Self::Game) -> Result<Intent<MoveOf<Self>>, String>;

    /// The position, for `show`.
    fn show(&self, game: &Self::Game, look: Look) -> String;

    /// What to print after `mv`. If it ended the game, the loop adds the game's situation.
    fn played(&mut self, before: &Self::Game, mv: &MoveOf<Self>, after: &Self::Game, _look: Look) -> String {
        before.narrate(mv, after)
    }

    /// Whether a hint of `mv` is taken for the player, since it only writes down what it says.
    fn is_bookkeeping(_mv: &MoveOf<Self>) -> bool {
        false
    }

    /// The coach has just suggested `mv`.
    fn advised(&mut self, _mv: &MoveOf<Self>) {}

    /// What to print when the position changes by other means: a new game, a load, undo or redo.
    fn jumped(&mut self, game: &Self::Game, look: Look) -> String {
        self.show(game, look)
    }

    /// The first lines of all.
    fn greeting(history: &History<Self::Game>, _look: Look) -> String {
        format!("{}\n{}", Self::heading(history), words!("console-rules", rules = Self::rules()))
    }

    /// The line that names a game when it starts.
    fn heading(history: &History<Self::Game>) -> String {
        let (game, level) = (<Self::Game as Game>::ACTIVITY.title(), history.game().level());
        let level = key_or_name(&level.to_string(), || Self::Game::level_name(&level));
        let deal = history.deal().number.0;
        match history.deal().origin {
            _ if Self::Game::CONTEST != Contest::AgainstTheDeal => {
                words!(
                    "console-heading-undealt",
                    game,
                    mode = key_or_name(<Self::Game as Game>::MODE, || Self::Game::label().to_owned()),
                    level
                )
            }
            Origin::Daily(date) => {
                words!("console-heading-daily", game, level, deal, date = date.to_string())
            }
            Origin::Random | Origin::Chosen => words!("console-heading", game, level, deal),
        }
    }

    /// Something better to print than that the mode has no such command.
    fn in_place_of(&self, _command: Common, _game: &Self::Game, _look: Look) -> Option<String> {
        None
    }

    /// How the player writes dates.
    fn prefer(&mut self, _order: DateOrder) {}

    /// For [`Intent::GoBack`]: how many moves to keep. The error is the reason to print.
    fn way_back(&self, _history: &History<Self::Game>) -> Result<usize, String> {
        Err(words!("console-no-way-back"))
    }
}

pub(crate) type MoveOf<C> = <<C as Console>::Game as Game>::Move;
