//! A puzzle's hint and its explanation, read a part at a time while the board draws that part.

use egui::{Button, Key, TextFormat, Ui};

use super::widgets::Notation;
use super::{Command, Desk, Offer, Scene, Viewing, keys, theme, widgets};
use crate::engine::Status;
use crate::engine::job::Job;
use crate::engine::puzzle::{Advice, Part, Puzzle, Riddle, Step};
use crate::engine::settings::Settings;
use crate::words::{phrase, words};

/// Make a new one whenever the position changes.
pub(crate) struct Teller<R: Riddle> {
    /// The index of the part that is being read, counted through all the steps.
    at: usize,
    /// Whether another part follows it.
    has_more: bool,
    /// Whether the player has gone back to the board from a part that only supposes.
    is_aside: bool,
    /// The puzzle, once it is over and can be explained.
    finished: Option<R>,
    explanation: Option<Job<Vec<Step<R::Picture>>>>,
}

impl<R: Riddle> Default for Teller<R> {
    fn default() -> Self {
        Self { at: 0, has_more: false, is_aside: false, finished: None, explanation: None }
    }
}

fn parts<P>(steps: &[Step<P>]) -> impl DoubleEndedIterator<Item = (&Step<P>, &Part<P>)> {
    steps.iter().flat_map(|step| step.parts.iter().map(move |part| (step, part)))
}

impl<R: Riddle> Teller<R> {
    /// A player who gave up is told why at once. One who solved it may first enjoy that.
    pub(crate) fn new(riddle: &R, desk: &Desk) -> Self {
        let mut teller =
            Self { finished: riddle.status().is_over().then(|| riddle.clone()), ..Self::default() };
        if riddle.status() == Status::Lost {
            teller.explain(desk);
        }
        teller
    }

    fn explain(&mut self, desk: &Desk) {
        if let Some(riddle) = self.finished.clone() {
            self.explanation = Some(Job::spawn(&desk.waker, move |_| Some(riddle.explanation())));
            self.at = 0;
        }
    }

    /// What the board is to draw, if anything.
    pub(crate) fn picture(&mut self, scene: &Scene<Puzzle<R>>) -> Option<R::Picture> {
        let steps = self.explanation.as_mut().and_then(Job::get).or(scene.hint.map(|advice| &advice.steps));
        let part = match steps {
            Some(steps) if matches!(scene.viewing, Viewing::Watch) => parts(steps).next_back()?.1,
            Some(steps) => parts(steps).nth(self.at)?.1,
            None => scene.fact?.0,
        };
        (!self.is_aside).then(|| part.picture.clone())
    }

    /// Clears the board of the picture, until the player reads on.
    pub(crate) fn set_aside(&mut self) {
        self.is_aside = true;
    }

    /// Review begins the explanation, and Hint reads on in a hint.
    pub(crate) fn claims(&self, command: Command) -> Option<Offer> {
        match command {
            Command::Review => self.finished.is_some(),
            Command::Hint => self.has_more && self.finished.is_none(),
            _ => false,
        }
        .then_some(Offer::Yes)
    }

    pub(crate) fn run(&mut self, command: Command, desk: &Desk) {
        if command == Command::Review {
            self.explain(desk);
        } else {
            self.turn_to(self.at + 1);
        }
        desk.ctx.request_repaint();
    }

    fn turn_to(&mut self, at: usize) {
        (self.at, self.is_aside) = (at, false);
    }

    /// For the hint's card. Returns the button that follows the hint, which stands out once all is read.
    pub(crate) fn hint(
        &mut self,
        ui: &mut Ui,
        advice: &Advice<R>,
        follow: &'static str,
        notation: Notation,
        settings: &Settings,
    ) -> Button<'static> {
        self.read(ui, &advice.steps, notation, settings);
        if self.has_more { Button::new(follow) } else { widgets::primary(ui, follow) }
    }

    /// The explanation, once it has been asked for.
    pub(crate) fn card(&mut self, ui: &mut Ui, notation: Notation, settings: &Settings) {
        let Some(mut job) = self.explanation.take() else { return };
        if let Some(steps) = job.get() {
            let card = widgets::card(ui, |ui| {
                widgets::caption(ui, phrase!("teller-explanation"));
                let is_new = !self.has_more && self.at == 0;
                self.read(ui, steps, notation, settings);
                is_new.then(|| ui.min_rect())
            });
            if let Some(rect) = card.filter(|_| self.has_more) {
                ui.scroll_to_rect(rect, None);
            }
        }
        self.explanation = Some(job);
    }

    fn read(&mut self, ui: &mut Ui, steps: &[Step<R::Picture>], notation: Notation, settings: &Settings) {
        let count = parts(steps).count();
        // The buttons come first, so that they stay put while the words change.
        if count > 1 {
            ui.push_id("reading", |ui| ui.horizontal_wrapped(|ui| self.buttons(ui, count)));
        }
        self.has_more = self.at + 1 < count;
        let Some((step, part)) = parts(steps).nth(self.at) else { return };
        let bold = TextFormat::simple(widgets::bold(ui, theme::size::BODY_TEXT), ui.visuals().text_color());
        widgets::illustrated_as(ui, &step.name, bold, usize::MAX, |word| notation(word, settings));
        widgets::live(&widgets::illustrated(ui, &part.text, notation, settings));
    }

    fn buttons(&mut self, ui: &mut Ui, count: usize) {
        let (has_less, has_more) = (self.at > 0, self.at + 1 < count);
        // While the puzzle goes on, the arrows belong to the board.
        let has_arrows = self.finished.is_some();
        let struck =
            |ui: &Ui, page, arrow| keys::pressed(ui, page) || (has_arrows && keys::pressed(ui, arrow));
        let back =
            widgets::button(ui, phrase!("teller-back"), Offer::when(has_less, phrase!("teller-at-first")));
        let next = if has_more {
            widgets::primary(ui, phrase!("teller-next"))
        } else {
            Button::new(phrase!("teller-next"))
        };
        let next = widgets::offered(ui, next, Offer::when(has_more, phrase!("teller-at-last"))).clicked();
        if has_less && (back || struck(ui, Key::PageUp, Key::ArrowLeft)) {
            self.turn_to(self.at - 1);
            ui.ctx().request_repaint();
        } else if has_more && (next || struck(ui, Key::PageDown, Key::ArrowRight)) {
            self.turn_to(self.at + 1);
            ui.ctx().request_repaint();
        }
        widgets::note(ui, words!("teller-place", number = self.at + 1, count));
    }
}
