//! What the shell needs from an activity.

use std::path::Path;

use egui::{Painter, Rect, Ui};

use super::{Command, Desk, Offer};
use crate::engine::library::{OpenError, Opening};

/// An activity's page of help, and its line on the home screen.
pub(crate) struct Help {
    /// What it is, in under ten words.
    pub(crate) tagline: &'static str,
    /// A few short paragraphs that teach it.
    pub(crate) rules: &'static [&'static str],
    /// Its own keys, and what each does.
    pub(crate) keys: &'static [(&'static str, &'static str)],
}

/// One mode, or the audit, in the window. It is made when first needed, and opens as it was left.
pub(crate) trait Panel {
    /// Runs every frame, also while another panel is shown: collect what workers have sent.
    fn poll(&mut self, _desk: &mut Desk) {}

    /// Fills the space between the toolbar and the status line.
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk);

    /// The panel's own controls at the left of the toolbar, such as the level; 400 points at most.
    fn toolbar(&mut self, _ui: &mut Ui, _desk: &mut Desk) {}

    /// Whether `command` can be carried out now.
    fn offers(&self, command: Command) -> Offer;

    /// Carries out a command that it offers.
    fn run(&mut self, command: Command, desk: &mut Desk);

    /// What to do now, for the status line when nothing else has been said.
    fn status(&self) -> String;

    /// Opens a save, a deal or a game of the library. On an error nothing changes.
    fn open(&mut self, opening: &Opening, desk: &mut Desk) -> Result<(), OpenError>;

    /// The player has turned to it from another panel.
    fn appear(&mut self, _desk: &mut Desk) {}

    /// Takes up what has been done to its files from elsewhere.
    fn catch_up(&mut self, _desk: &mut Desk) {}

    /// The save that it asked for has been written.
    fn saved(&mut self, _path: &Path, _desk: &mut Desk) {}

    /// The report that it asked for has been written.
    fn reported(&mut self, _path: &Path) {}

    /// Takes a table, chosen or dropped while it offers [`Command::Import`].
    fn import(&mut self, _path: &Path, _bytes: Vec<u8>, _desk: &mut Desk) {}

    /// A few words for the home screen on what is in progress, if anything is.
    fn progress(&self) -> Option<String> {
        None
    }

    /// Why the player should come back from another panel, such as "Your turn".
    fn attention(&self) -> Option<String> {
        None
    }

    /// What closing the window now would interrupt; the player is asked first.
    fn reason_to_stay(&self) -> Option<&'static str> {
        None
    }

    /// Whether Undo and Redo belong to the panel although a text field has the keyboard.
    fn undoes_while_typing(&self) -> bool {
        false
    }

    fn help(&self) -> &'static Help;

    /// Paints a typical moment, for the home screen and the help. `rect` is 1.3 to 2.4 times as wide
    /// as it is high, and the [`surface`](Self::surface) is already there.
    fn picture(&self, painter: &Painter, rect: Rect);

    fn surface(&self) -> super::layout::Surface {
        super::layout::Surface::Felt
    }
}
