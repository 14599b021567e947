//! The button that has the coach check the player's notes, and its verdict.

use egui::Ui;

use super::widgets::Notation;
use super::{Offer, Scene, widgets};
use crate::engine::Mode;
use crate::engine::job::Job;
use crate::words::phrase;

/// Make a new one whenever the notes or the position change.
#[derive(Default)]
pub(crate) struct NotesCheck {
    verdict: Option<Job<String>>,
    is_awaited: bool,
}

impl NotesCheck {
    /// `check` words the verdict, beside the UI thread.
    pub(crate) fn show<G: Mode>(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<G>,
        notation: Notation,
        check: impl FnOnce(&G) -> String + Send + 'static,
    ) {
        if widgets::help_button(ui, phrase!("notes-check"), Offer::Yes) {
            let game = scene.game.clone();
            self.verdict = Some(Job::spawn(&scene.desk.waker, move |_| Some(check(&game))));
            self.is_awaited = true;
            scene.assist();
        }
        if let Some(verdict) = self.verdict.as_mut().and_then(Job::get) {
            let response = widgets::illustrated(ui, verdict, notation, &scene.desk.settings);
            widgets::live(&response);
            if std::mem::take(&mut self.is_awaited) {
                response.scroll_to_me(None);
            }
        }
    }
}
