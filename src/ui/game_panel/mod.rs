//! The panel of any game: undo, saves, hints, the review and the statistics around its board.

mod commands;
mod level_picker;
mod review;
mod side;
mod view;
mod watch;

use std::path::Path;

use egui::{Painter, Rect, Ui};

pub(crate) use level_picker::level_picker;
use review::Reviewing;
pub(crate) use view::{BoardView, Change, Mode, Scene};
use view::{LevelOf, MoveOf, Wish};
use watch::Watching;

use super::layout::{self, Surface};
use super::motion::Once;
use super::{Command, Desk, Help, Offer, Panel, Tone, paint};
use crate::engine::job::Job;
use crate::engine::statistics::Entry;
use crate::engine::store::Slot;
use crate::engine::text::TextGame;
use crate::engine::{Coached, Deal, Dealt, Game, History, LoadError, Status};

pub(crate) const COACH_FAILED: &str = "The coach failed, through a fault in Parlour. Your game is as it was.";

type HintOf<V> = <<V as BoardView>::Game as Coached>::Hint;

/// What the board is showing.
enum Showing<G: Coached> {
    Play,
    Watch(Box<Watching<G>>),
    Review(Reviewing),
}

pub(crate) struct GamePanel<V: BoardView> {
    view: V,
    history: History<V::Game>,
    /// The game that New or Load displaced.
    previous: Option<History<V::Game>>,
    showing: Showing<V::Game>,
    /// The coach at work on the position shown. Every change drops it, and `hint` too.
    thinking: Option<Job<HintOf<V>>>,
    hint: Option<HintOf<V>>,
    /// The coach playing finished deals, for the statistics.
    comparisons: Vec<Job<Entry>>,
    celebration: Once,
}

impl<V: BoardView> GamePanel<V> {
    const AUTOSAVE: &str = <V::Game as Game>::ACTIVITY.key();

    /// The panel with the game as it was left, or a new one. The error says why none could be dealt.
    pub(crate) fn new(mut view: V, desk: &mut Desk) -> Result<Self, String> {
        let previous = desk.store.restore(Slot::Autosave(&Self::previous_autosave()), History::from_save);
        let history = match desk.store.restore(Slot::Autosave(Self::AUTOSAVE), History::from_save) {
            Some(history) => history,
            None => view.deal(&Default::default(), Deal::random(), desk)?,
        };
        view.changed(Change::Replaced, history.game(), desk);
        let (comparisons, celebration) = (Vec::new(), Once::default());
        Ok(Self {
            view,
            history,
            previous,
            showing: Showing::Play,
            thinking: None,
            hint: None,
            comparisons,
            celebration,
        })
    }

    fn previous_autosave() -> String {
        format!("{}-previous", Self::AUTOSAVE)
    }

    /// The history on the board, the position in it, and the mode.
    fn shown<'a>(
        history: &'a History<V::Game>,
        showing: &'a Showing<V::Game>,
    ) -> (&'a History<V::Game>, &'a V::Game, Mode<'a, V::Game>) {
        match showing {
            Showing::Play => (history, history.game(), Mode::Play),
            Showing::Watch(watching) => (&watching.history, watching.history.game(), Mode::Watch),
            Showing::Review(reviewing) => {
                let step = |at: usize| Some((history.positions().get(at..at + 2)?, history.moves().get(at)?));
                match reviewing.position().and_then(step) {
                    Some(([before, after], played)) => (history, before, Mode::Review { played, after }),
                    _ => (history, history.game(), Mode::Play),
                }
            }
        }
    }

    /// Tells the view of a new position on the board, and forgets all advice about the old one.
    fn refresh(&mut self, change: Change<MoveOf<V>>, desk: &mut Desk) {
        (self.thinking, self.hint) = (None, None);
        self.view.changed(change, Self::shown(&self.history, &self.showing).1, desk);
        if !matches!(self.showing, Showing::Play)
            && !Self::shown(&self.history, &self.showing).1.status().is_over()
        {
            self.think(desk);
        }
        desk.ctx.request_repaint();
    }

    fn think(&mut self, desk: &Desk) {
        let game = Self::shown(&self.history, &self.showing).1.clone();
        self.thinking = Some(Job::spawn(&desk.waker, move |cancel| game.hint(cancel)));
    }

    /// After any change to the player's own game.
    fn commit(&mut self, change: Change<MoveOf<V>>, desk: &mut Desk) {
        self.showing = Showing::Play;
        self.autosave(desk);
        self.refresh(change, desk);
    }

    fn autosave(&self, desk: &Desk) {
        let history = self.history.clone();
        desk.store.keep(Slot::Autosave(Self::AUTOSAVE), move || history.to_save());
    }

    fn assist(&mut self, desk: &Desk) {
        self.history.mark_assisted();
        self.autosave(desk);
    }

    fn play(&mut self, mv: &MoveOf<V>, desk: &mut Desk) {
        let before = self.history.game().clone();
        if let Err(refusal) = self.history.play(mv.clone()) {
            desk.refuse(refusal);
            return self.view.refused(mv, desk);
        }
        let after = self.history.game();
        let (words, status) = (before.narrate(mv, after), after.status());
        if status.is_over() && !before.status().is_over() {
            let tone = if status == Status::Won { Tone::Good } else { Tone::Plain };
            desk.announce(tone, format_args!("{words} {}", after.situation()));
            self.finish(desk);
        } else {
            desk.say(words);
        }
        self.commit(Change::Played(mv), desk);
    }

    fn finish(&mut self, desk: &mut Desk) {
        desk.store.record(Entry::player(&self.history, desk.today()));
        self.view.finished(&self.history, desk);
        if self.history.game().status() == Status::Won {
            self.celebration = Once::start(&desk.ctx);
        }
        if !self.history.is_assisted() {
            let history = self.history.clone();
            self.comparisons.push(Job::spawn(&desk.waker, move |cancel| Entry::coach(&history, cancel)));
        }
    }

    /// Puts `history` on the board. The game that was there becomes the previous one, unless it was
    /// untouched and would push out one that is not.
    fn replace(&mut self, history: History<V::Game>, opening: &str, desk: &mut Desk) {
        let displaced = std::mem::replace(&mut self.history, history);
        if displaced.can_undo() || displaced.can_redo() || self.previous.is_none() {
            self.previous = Some(displaced.clone());
            desk.store.keep(Slot::Autosave(&Self::previous_autosave()), move || displaced.to_save());
        }
        self.commit(Change::Replaced, desk);
        self.tell(opening, desk);
    }

    fn begin(&mut self, dealt: Result<History<V::Game>, String>, desk: &mut Desk) {
        match dealt {
            Ok(history) => {
                let opening = format!("Deal {}.", history.deal().number);
                self.replace(history, &opening, desk);
            }
            Err(reason) => desk.refuse(reason),
        }
    }

    fn tell(&self, what_happened: &str, desk: &mut Desk) {
        desk.say(format_args!("{what_happened} {}", self.history.game().situation()));
    }

    fn rewind(&mut self, kept: usize, what_happened: &str, desk: &mut Desk) {
        self.history.rewind(kept);
        self.commit(Change::Jumped, desk);
        self.tell(what_happened, desk);
    }

    /// Lets the view draw one of its two parts, then does what it asked.
    fn draw(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        part: impl FnOnce(&mut V, &mut Ui, &mut Scene<V::Game>) -> Option<MoveOf<V>>,
    ) {
        let mut wishes = Vec::new();
        let (history, game, mode) = Self::shown(&self.history, &self.showing);
        let mut scene = Scene { game, history, mode, hint: self.hint.as_ref(), desk, wishes: &mut wishes };
        let mv = part(&mut self.view, ui, &mut scene);
        for wish in wishes {
            match wish {
                Wish::Assist => self.assist(desk),
                Wish::Rewind(kept) => self.rewind(kept, "Gone back.", desk),
                Wish::Start(history) => self.begin(Ok(*history), desk),
            }
        }
        if let (Some(mv), Showing::Play) = (mv, &self.showing) {
            self.play(&mv, desk);
        }
    }

    fn collect_hint(&mut self, desk: &mut Desk) {
        let Some(job) = &mut self.thinking else { return };
        self.hint = job.take();
        if job.is_running() {
            return;
        }
        let has_failed = job.has_failed();
        self.thinking = None;
        if has_failed {
            if matches!(self.showing, Showing::Watch(_)) {
                self.back_to_game(desk);
            }
            return desk.refuse(COACH_FAILED);
        }
        match (&self.showing, &self.hint) {
            (Showing::Play, Some(hint)) => desk.say(format_args!("Hint: {hint}")),
            (Showing::Play, None) => desk.say("The coach has no move to suggest."),
            (Showing::Watch(_) | Showing::Review(_), _) => {}
        }
    }
}

impl<V: BoardView> Panel for GamePanel<V> {
    fn poll(&mut self, desk: &mut Desk) {
        self.comparisons.retain_mut(|job| {
            job.take().into_iter().for_each(|entry| desk.store.record(entry));
            job.is_running()
        });
    }

    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.collect_hint(desk);
        self.advance_review(ui, desk);
        self.advance_watch(ui, desk);
        layout::stage_and_side(
            ui,
            V::SURFACE,
            desk,
            self,
            |panel, ui, desk| {
                panel.draw(ui, desk, V::board);
                let progress = panel.celebration.progress(ui);
                if progress < 1.0 {
                    paint::confetti(ui.painter(), ui.max_rect(), progress);
                }
            },
            Self::side,
        );
    }

    fn toolbar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(level) =
            level_picker::<V>(ui, &self.history.game().level(), |ui| self.view.more_levels(ui))
        {
            let dealt = self.view.deal(&level, Deal::random(), desk);
            self.begin(dealt, desk);
        }
    }

    fn offers(&self, command: Command) -> Offer {
        self.claimed(command).unwrap_or_else(|| self.own_offer(command))
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        if self.claimed(command).is_some() {
            self.view.run(command, desk)
        } else {
            self.run_own(command, desk)
        }
    }

    fn status(&self) -> String {
        self.history.game().situation()
    }

    fn load(&mut self, text: &str, desk: &mut Desk) -> Result<(), LoadError> {
        self.replace(History::from_save(text)?, "Loaded.", desk);
        Ok(())
    }

    fn import(&mut self, path: &Path, bytes: Vec<u8>, desk: &mut Desk) {
        self.view.import(path, bytes, desk);
    }

    fn deal(&mut self, level: Option<&str>, deal: Deal, desk: &mut Desk) -> Result<(), String> {
        let level = match level {
            Some(name) => name.parse::<LevelOf<V>>().map_err(|error| error.to_string())?,
            None => Default::default(),
        };
        let history = self.view.deal(&level, deal, desk)?;
        self.begin(Ok(history), desk);
        Ok(())
    }

    fn progress(&self) -> Option<String> {
        let game = self.history.game();
        let score = <V::Game as Game>::ACTIVITY.scoring()?.count(game.score());
        let level = V::level_name(&game.level());
        (self.history.can_undo() && !game.status().is_over()).then(|| format!("{level}, {score} so far"))
    }

    fn undoes_while_typing(&self) -> bool {
        self.view.undoes_while_typing()
    }

    fn help(&self) -> &'static Help {
        V::HELP
    }

    fn picture(&self, painter: &Painter, rect: Rect) {
        V::picture(painter, rect);
    }

    fn surface(&self) -> Surface {
        V::SURFACE
    }
}
