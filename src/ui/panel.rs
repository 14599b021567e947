//! What the shell needs from an activity.

use std::path::Path;

use egui::{Painter, Rect, Ui};

use super::layout::Surface;
use super::theme::size;
use super::widgets::Notation;
use super::{BoardView, Command, Desk, Offer, Spelling, paint};
use crate::engine::library::{OpenError, Opening};
use crate::link::Ticket;

/// An activity's page of help, and its line on the home screen.
pub(crate) struct Help {
    /// What it is, in under ten words.
    pub(crate) tagline: &'static str,
    /// How it is won, in a sentence.
    pub(crate) aim: &'static str,
    /// A few short paragraphs that teach it.
    pub(crate) rules: Vec<&'static str>,
    /// Its own keys, and what each does.
    pub(crate) keys: Vec<(&'static str, &'static str)>,
}

/// What the home screen and the help show of a mode, without opening it.
#[derive(Clone, Copy)]
pub(crate) struct Cover {
    pub(crate) help: fn() -> Help,
    pub(crate) surface: Surface,
    /// Paints a typical moment on the surface, in a rectangle 1.3 to 2.4 times as wide as it is high.
    pub(crate) picture: fn(&Painter, Rect),
}

impl Cover {
    pub(crate) fn of<V: BoardView>() -> Self {
        Self { help: V::help, surface: V::SURFACE, picture: V::picture }
    }

    pub(crate) fn paint(self, ui: &Ui, rect: Rect) {
        if rect.size().min_elem() > 16.0 {
            let [middle, edge] = self.surface.colours(ui.ctx());
            ui.painter().rect_filled(rect, size::CARD_RADIUS - 4, middle.lerp_to_gamma(edge, 0.25));
            let shape = egui::vec2(rect.aspect_ratio().clamp(1.3, 2.4), 1.0);
            (self.picture)(&ui.painter_at(rect), paint::fit(rect, shape));
        }
    }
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

    /// All that there is to see, in words, for a player who cannot.
    fn position(&self) -> String {
        self.status()
    }

    /// Opens a save, a deal or a game of the library. On an error nothing changes.
    fn open(&mut self, opening: &Opening, desk: &mut Desk) -> Result<(), OpenError>;

    /// The player has turned to it from another panel.
    fn appear(&mut self, _desk: &mut Desk) {}

    /// The player has chosen it in the window, and not on the command line: a newcomer can be offered a lesson.
    fn welcome(&mut self, _desk: &mut Desk) {}

    /// Takes up what has been done to its files from elsewhere.
    fn catch_up(&mut self, _desk: &mut Desk) {}

    /// The language has changed: whatever it has already put into words must be said afresh.
    fn reword(&mut self, _desk: &mut Desk) {}

    /// The save that it asked for has been written.
    fn saved(&mut self, _path: &Path, _desk: &mut Desk) {}

    /// The report that it asked for has been written.
    fn reported(&mut self, _path: &Path) {}

    /// Takes a table, chosen or dropped while it offers [`Command::Import`].
    fn import(&mut self, _path: &Path, _bytes: Vec<u8>, _desk: &mut Desk) {}

    /// Joins a friend's game, if it is the panel for that.
    fn join(&mut self, _ticket: Ticket, _desk: &mut Desk) {}

    /// A few words for the home screen on what is in progress, if that is not in the library.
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

    /// What its sentences write in letters and the window draws as pieces.
    fn notation(&self) -> Notation {
        |_, _| None
    }

    /// The same pieces in words, for a screen reader.
    fn spelling(&self) -> Spelling {
        |_| None
    }
}
