//! A puzzle's hint and its explanation, read a part at a time while the board draws that part.

use egui::{Button, Key, TextFormat, Ui};

use super::widgets::Notation;
use super::{Command, Desk, Offer, Scene, Viewing, keys, theme, widgets};
use crate::engine::Status;
use crate::engine::job::Job;
use crate::engine::puzzle::{Advice, Part, Puzzle, Riddle, Step};
use crate::engine::settings::Settings;
use crate::words::{Language, phrase, words};

/// Make a new one whenever the position changes, and [`reword`](Self::reword) it when the language does.
pub(crate) struct Teller<R: Riddle> {
    /// The index of the part that is being read, counted through all the steps.
    at: usize,
    /// Whether another part follows it.
    has_more: bool,
    /// Whether the player has gone back to the board from a part that only supposes.
    is_aside: bool,
    /// The puzzle, once it is over and can be explained.
    finished: Option<R>,
    account: Option<Account<R::Picture>>,
    /// That of its words, once it has been given a position.
    language: Option<Language>,
}

/// Steps that are no hint.
struct Account<P> {
    caption: fn() -> &'static str,
    steps: Steps<P>,
    /// Sets about the same steps again.
    afresh: Box<Start<P>>,
    /// Whether its card has yet to be scrolled into view.
    is_new: bool,
}

type Steps<P> = Job<Vec<Step<P>>>;
type Start<P> = dyn Fn(&Desk) -> Steps<P>;

/// The height of a long part's card, so that one scroll serves for them all.
const READING_ROOM: f32 = 320.0;

impl<R: Riddle> Default for Teller<R> {
    fn default() -> Self {
        Self { at: 0, has_more: false, is_aside: false, finished: None, account: None, language: None }
    }
}

fn parts<P>(steps: &[Step<P>]) -> impl DoubleEndedIterator<Item = (&Step<P>, &Part<P>)> {
    steps.iter().flat_map(|step| step.parts.iter().map(move |part| (step, part)))
}

impl<R: Riddle> Teller<R> {
    /// A player who gave up is told why at once. One who solved it may first enjoy that.
    pub(crate) fn new(riddle: &R, desk: &Desk) -> Self {
        let finished = riddle.status().is_over().then(|| riddle.clone());
        let mut teller = Self { finished, language: Some(Language::current()), ..Self::default() };
        if riddle.status() == Status::Lost {
            teller.explain(desk);
        }
        teller
    }

    fn explain(&mut self, desk: &Desk) {
        if let Some(riddle) = self.finished.clone() {
            self.tell(|| phrase!("teller-explanation"), desk, move || riddle.explanation());
        }
    }

    /// Works `steps` out beside the UI thread, and shows them until they are closed or a hint comes.
    pub(crate) fn tell(
        &mut self,
        caption: fn() -> &'static str,
        desk: &Desk,
        steps: impl FnOnce() -> Vec<Step<R::Picture>> + Clone + Send + 'static,
    ) {
        let afresh = move |desk: &Desk| {
            let steps = steps.clone();
            Job::spawn(&desk.waker, |_| Some(steps()))
        };
        self.account = Some(Account { caption, steps: afresh(desk), afresh: Box::new(afresh), is_new: true });
        self.turn_to(0);
    }

    /// Whether the language has changed. A view is told of that as if the game had been replaced, though it has not.
    pub(crate) fn is_in_another_language(&self) -> bool {
        self.language.is_some_and(|language| language != Language::current())
    }

    /// What is being told stays at its part. A hint is dropped by the panel.
    pub(crate) fn reword(&mut self, desk: &Desk) {
        self.language = Some(Language::current());
        match &mut self.account {
            Some(account) => account.steps = (account.afresh)(desk),
            None => self.close(),
        }
    }

    pub(crate) fn is_telling(&self) -> bool {
        self.account.is_some()
    }

    fn close(&mut self) {
        *self = Self { finished: self.finished.take(), language: self.language, ..Self::default() };
    }

    /// What the board is to draw, if anything.
    pub(crate) fn picture(&mut self, scene: &Scene<Puzzle<R>>) -> Option<R::Picture> {
        if self.is_telling() && (scene.hint.is_some() || scene.fact.is_some()) {
            self.close();
        }
        let told = self.account.as_mut().and_then(|account| account.steps.get());
        let steps = told.or(scene.hint.map(|advice| &advice.steps));
        let part = match steps {
            Some(steps) if matches!(scene.viewing, Viewing::Watch) => parts(steps).next_back()?.1,
            Some(steps) => parts(steps).nth(self.at)?.1,
            None => scene.fact?.0,
        };
        (!self.is_aside).then(|| part.picture.clone())
    }

    /// Clears the board of the picture: of a hint's, only until the player reads on.
    pub(crate) fn set_aside(&mut self) {
        if self.is_telling() { self.close() } else { self.is_aside = true }
    }

    /// Review begins the explanation, and Hint reads on in a hint.
    pub(crate) fn claims(&self, command: Command) -> Option<Offer> {
        match command {
            Command::Review => self.finished.is_some(),
            Command::Hint => self.has_more && !self.is_telling(),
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

    /// For the hint's card. Returns the button that follows the hint, which is `follow` once all is read.
    pub(crate) fn hint(
        &mut self,
        ui: &mut Ui,
        advice: &Advice<R>,
        follow: &str,
        notation: Notation,
        settings: &Settings,
    ) -> Button<'static> {
        self.read(ui, &advice.steps, notation, settings);
        if self.has_more { Button::new(phrase!("teller-skip")) } else { widgets::primary(ui, follow) }
    }

    /// What is being told, and the game that the puzzle comes from.
    pub(crate) fn cards(&mut self, ui: &mut Ui, scene: &Scene<Puzzle<R>>, notation: Notation) {
        let settings = &scene.desk.settings;
        if let Some(mut account) = self.account.take() {
            let stays = account.steps.get().is_none_or(|steps| {
                widgets::lead_card(ui, "account", |ui| {
                    widgets::caption(ui, (account.caption)());
                    if std::mem::take(&mut account.is_new) {
                        ui.scroll_to_rect(ui.min_rect().with_max_y(ui.min_rect().top() + READING_ROOM), None);
                    }
                    self.read(ui, steps, notation, settings);
                    !widgets::button(ui, phrase!("teller-close"), Offer::Yes)
                })
            });
            self.account = Some(account);
            if !stays {
                self.close();
                ui.ctx().request_repaint();
            }
        }
        if let Some(background) = scene.game.riddle().background() {
            widgets::card(ui, |ui| widgets::illustrated(ui, &background, notation, settings));
        }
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
