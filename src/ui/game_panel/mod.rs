//! The panel of any mode: it draws a sitting's session, and turns clicks and commands into its inputs.

mod commands;
mod events;
mod level_picker;
mod review;
mod side;
mod view;
mod watch;

use std::path::Path;

use egui::{Button, Painter, Rect, Ui};

use level_picker::level_picker;
pub(crate) use view::{BoardView, Change, Scene, Viewing};
use view::{LevelOf, MoveOf, Wish};
use watch::Watching;

use super::layout::{self, Surface};
use super::motion::Once;
use super::{Command, Desk, Help, Offer, OtherRules, Panel, paint};
use crate::engine::job::Job;
use crate::engine::library::{Found, OpenError, Opening};
use crate::engine::session::{Input, Session, Showing, Thought};
use crate::engine::sitting::{Seat, Sitting};
use crate::engine::{Deal, Dealt, Game, Mode};
use crate::words::{phrase, words};

pub(crate) struct GamePanel<V: BoardView> {
    view: V,
    sitting: Sitting<V::Game>,
    /// The work that the session last asked for.
    thinking: Option<Job<Thought<V::Game>>>,
    /// The coach playing finished deals, for the statistics.
    comparisons: Vec<Job<()>>,
    watching: Watching,
    other_rules: OtherRules<LevelOf<V>>,
    celebration: Once,
}

impl<V: BoardView> GamePanel<V> {
    /// The panel with the game as it was left, or a new one.
    pub(crate) fn new(desk: &mut Desk) -> Result<Self, OpenError> {
        let folder = desk.keeper.folder();
        let any_deal = || Found::open(&Opening::Deal { level: None, deal: Deal::random() }, folder);
        let found = Found::as_left(folder).map_or_else(any_deal, Ok)?;
        let mut panel = Self {
            view: V::default(),
            sitting: Sitting::new(desk.keeper.clone(), Seat::Window, found),
            thinking: None,
            comparisons: Vec::new(),
            watching: Watching::default(),
            other_rules: OtherRules::default(),
            celebration: Once::default(),
        };
        for event in panel.sitting.take_events() {
            panel.show_event(&event, desk);
            panel.work_on(event, desk);
        }
        Ok(panel)
    }

    fn session(&self) -> &Session<V::Game> {
        self.sitting.session()
    }

    /// The player's own position.
    fn game(&self) -> &V::Game {
        self.sitting.history().game()
    }

    fn is_playing(&self) -> bool {
        matches!(self.session().showing(), Showing::Play)
    }

    fn act(&mut self, input: Input<V::Game>, desk: &mut Desk) {
        self.sitting.apply(input, desk.today());
        self.react(desk);
    }

    /// After asking the sitting for another game.
    fn begin(&mut self, opened: Result<(), OpenError>, desk: &mut Desk) {
        match opened {
            Ok(()) => self.react(desk),
            Err(reason) => desk.refuse(reason),
        }
    }

    fn deal(&mut self, level: &LevelOf<V>, desk: &mut Desk) {
        let opened = self.sitting.deal(level);
        self.begin(opened, desk);
    }

    fn ask_for_other_rules(&mut self) {
        if let Some(form) = V::other_rules(&self.game().level()) {
            self.other_rules.open(form);
        }
    }

    /// Lets the view draw one of its two parts, then does what it asked.
    fn draw(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        part: impl FnOnce(&mut V, &mut Ui, &mut Scene<V::Game>) -> Option<MoveOf<V>>,
    ) {
        let session = self.sitting.session();
        let own = session.history();
        let reviewed = |at: usize| {
            Some(Viewing::Review { played: own.moves().get(at)?, after: own.positions().get(at + 1)? })
        };
        let (history, viewing) = match session.showing() {
            Showing::Watch(copy) => (&**copy, Viewing::Watch),
            _ => (own, session.reviewed_move().and_then(reviewed).unwrap_or(Viewing::Play)),
        };
        let mut wishes = Vec::new();
        let mut scene = Scene {
            game: session.shown(),
            history,
            viewing,
            hint: session.hint(),
            desk,
            wishes: &mut wishes,
        };
        let mv = part(&mut self.view, ui, &mut scene);
        self.keep_draft(desk);
        for wish in wishes {
            match wish {
                Wish::Assist => self.act(Input::Assist, desk),
                Wish::Rewind(kept) => self.act(Input::Rewind(kept), desk),
                Wish::Deal(level) => self.deal(&level, desk),
                Wish::OtherRules => self.ask_for_other_rules(),
            }
        }
        if let Some(mv) = mv.filter(|_| self.is_playing()) {
            self.act(Input::Play(mv), desk);
        }
    }

    fn keep_draft(&mut self, desk: &mut Desk) {
        let draft = self.view.draft();
        if self.is_playing() && draft != self.session().saved().draft {
            self.act(Input::Draft(draft), desk);
        }
    }
}

impl<V: BoardView> Panel for GamePanel<V> {
    fn poll(&mut self, _desk: &mut Desk) {
        self.comparisons.retain_mut(|job| job.take().is_none() && job.is_running());
        self.sitting.heed_the_library();
    }

    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(level) = self.other_rules.show(ui.ctx(), phrase!("panel-start")) {
            self.deal(&level, desk);
        }
        self.collect_thought(desk);
        self.steer_review(ui, desk);
        self.advance_watch(ui, desk);
        let stage = |panel: &mut Self, ui: &mut Ui, desk: &mut Desk| {
            panel.draw(ui, desk, V::board);
            paint::celebrate(ui, &panel.celebration);
        };
        layout::stage_and_side(ui, V::SURFACE, desk, self, stage, Self::side);
    }

    fn toolbar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let level = self.game().level();
        let more = |ui: &mut Ui| {
            self.view.more_levels(ui);
            if V::other_rules(&level).is_some()
                && ui.add(Button::selectable(false, phrase!("other-rules-button"))).clicked()
            {
                self.ask_for_other_rules();
                ui.close();
            }
        };
        if let Some(level) = level_picker::<V>(ui, &level, more) {
            self.deal(&level, desk);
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
        self.view.status(self.game())
    }

    fn open(&mut self, opening: &Opening, desk: &mut Desk) -> Result<(), OpenError> {
        self.sitting.open(opening).map(|()| self.react(desk))
    }

    fn appear(&mut self, _desk: &mut Desk) {
        self.view.appear(self.sitting.history().game());
    }

    fn catch_up(&mut self, desk: &mut Desk) {
        self.sitting.catch_up();
        self.react(desk);
    }

    fn import(&mut self, path: &Path, bytes: Vec<u8>, desk: &mut Desk) {
        self.view.import(path, bytes, desk);
    }

    fn progress(&self) -> Option<String> {
        let game = self.game();
        let score = <V::Game as Game>::ACTIVITY.scoring()?.count(game.score());
        let level = if V::Game::ID.is_solo() {
            V::Game::level_name(&game.level())
        } else {
            V::Game::label().to_owned()
        };
        (self.session().is_begun() && !game.status().is_over())
            .then(|| words!("panel-progress", level, score))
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
