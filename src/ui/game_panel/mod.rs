//! The panel of any mode: it draws a sitting's session, and turns clicks and commands into its inputs.

mod coach;
mod commands;
mod dealing;
mod events;
mod lesson;
mod level_picker;
mod puzzle;
mod result;
mod review;
mod side;
mod view;
mod watch;

use std::path::Path;

use egui::{Button, Ui};

pub(crate) use coach::ASK_BEFORE_HELP;
use coach::Proposal;
use lesson::Newcomer;
pub(crate) use lesson::OFFER_LESSONS;
use level_picker::level_picker;
use puzzle::Ladder;
use result::Debrief;
pub(crate) use review::ReviewWording;
pub(crate) use view::{BoardView, Change, Scene, Viewing};
use view::{LevelOf, MoveOf, Wish};
use watch::Watching;

use super::layout;
use super::motion::Once;
use super::widgets::Notation;
use super::{Command, Desk, Offer, OtherRules, Panel, Spelling, paint};
use crate::engine::job::Job;
use crate::engine::library::{Found, OpenError, Opening};
use crate::engine::session::{Attempt, Input, Session, Showing, Thought};
use crate::engine::sitting::{Seat, Sitting, Wanted};
use crate::engine::statistics::Appraisal;
use crate::engine::{Deal, Dealt, Mode};
use crate::words::phrase;

pub(crate) struct GamePanel<V: BoardView> {
    view: V,
    sitting: Sitting<V::Game>,
    /// The work that the session last asked for.
    thinking: Option<Job<Thought<V::Game>>>,
    /// The puzzle that is being made.
    dealing: Option<Job<Result<Found<V::Game>, OpenError>>>,
    ladder: Ladder,
    /// The coach playing finished deals, for the statistics.
    comparisons: Vec<Job<Appraisal>>,
    /// For the result sheet of the game on the board.
    debrief: Option<Debrief>,
    proposed: Option<Proposal<V::Game>>,
    /// Whether the hint's button is about to take the keyboard.
    is_pointing_at_the_hint: bool,
    newcomer: Newcomer,
    watching: Watching,
    other_rules: OtherRules<LevelOf<V>>,
    celebration: Once,
}

impl<V: BoardView> GamePanel<V> {
    /// The panel with the game as it was left, or a new one.
    pub(crate) fn new(desk: &mut Desk) -> Result<Self, OpenError> {
        let folder = desk.keeper.folder();
        let left = Found::as_left(folder);
        let is_first_game = left.is_none() && Self::is_new_to(&desk.settings);
        let is_stand_in = left.is_none() && V::Game::ID.is_puzzle();
        let level = (is_first_game || is_stand_in).then(|| V::Game::first_level().to_string());
        let found =
            left.map_or_else(|| Found::open(&Opening::Deal { level, deal: Deal::random() }, folder), Ok)?;
        let mut panel = Self {
            view: V::default(),
            sitting: Sitting::new(desk.keeper.clone(), Seat::Window, found),
            thinking: None,
            dealing: None,
            ladder: Ladder::default(),
            comparisons: Vec::new(),
            debrief: None,
            proposed: None,
            is_pointing_at_the_hint: false,
            newcomer: if is_first_game { Newcomer::Beginning } else { Newcomer::Settled },
            watching: Watching::default(),
            other_rules: OtherRules::default(),
            celebration: Once::default(),
        };
        for event in panel.sitting.take_events() {
            panel.show_event(&event, desk);
            panel.work_on(event, desk);
        }
        // Or a newcomer who closed the window after the lesson would come back to a harder level.
        if is_first_game {
            panel.sitting.keep_untouched();
        }
        // A panel always has a game, so an easy puzzle stands in until the player's own is made.
        if is_stand_in && let Some(level) = V::Game::levels().into_iter().next() {
            panel.turn_to(Wanted::Level(level), desk);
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
        let (history, mut game) = (session.shown_history(), session.shown());
        let pointed = Self::prompt(session).and_then(|prompt| prompt.pointed);
        let looked_back_on = match session.showing() {
            Showing::Retry(retry) if matches!(retry.last, Some(Attempt::Found(_))) => {
                history.moves().len().checked_sub(1)
            }
            _ => session.reviewed_move(),
        };
        let step =
            looked_back_on.and_then(|at| history.moves().get(at).zip(history.positions().get(at..at + 2)));
        let viewing = match (step, session.showing()) {
            (Some((played, [before, after])), _) => {
                game = before;
                Viewing::Review { played, after }
            }
            (_, Showing::Watch(_)) => Viewing::Watch,
            (_, Showing::Lesson(_)) => Viewing::Lesson(pointed.as_ref()),
            (_, Showing::Retry(_)) => Viewing::Retry,
            _ => Viewing::Play,
        };
        let takes_moves =
            !matches!(viewing, Viewing::Watch | Viewing::Review { .. }) && self.dealing.is_none();
        let mut wishes = Vec::new();
        let (hint, fact) = (session.hint(), session.fact());
        let mut scene = Scene { game, history, viewing, hint, fact, desk, wishes: &mut wishes };
        let mv = part(&mut self.view, ui, &mut scene);
        self.keep_draft(desk);
        for wish in wishes {
            match wish {
                Wish::Assist => self.act(Input::Assist, desk),
                Wish::Suggestion => self.propose(Input::Hint, desk),
                Wish::Rewind(kept) => self.propose(Input::Rewind(kept), desk),
                Wish::Deal(level) => self.deal(&level, desk),
                Wish::OtherRules => self.ask_for_other_rules(),
            }
        }
        if let Some(mv) = mv.filter(|_| takes_moves) {
            self.propose(Input::Play(mv), desk);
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
        if let Some(level) = self.other_rules.show(ui.ctx(), V::other_rules_title(), phrase!("panel-start")) {
            self.deal(&level, desk);
        }
        self.receive_newcomer(ui, desk);
        self.collect_puzzle(desk);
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
        let level = V::Game::series(self.sitting.history());
        let more = |ui: &mut Ui| {
            self.view.more_levels(ui);
            if V::other_rules(&level).is_some()
                && ui.add(Button::selectable(false, format!("{}…", V::other_rules_title()))).clicked()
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
        self.view.status(if self.is_playing() { self.game() } else { self.session().shown() })
    }

    fn position(&self) -> String {
        self.view.position(self.session().shown())
    }

    fn open(&mut self, opening: &Opening, desk: &mut Desk) -> Result<(), OpenError> {
        self.try_to_turn_to(Wanted::Opening(opening.clone()), desk)?;
        self.newcomer = Newcomer::Settled;
        Ok(())
    }

    fn welcome(&mut self, desk: &mut Desk) {
        if Self::is_new_to(&desk.settings) && !self.session().is_begun() {
            self.newcomer = Newcomer::Offered;
        }
    }

    fn appear(&mut self, _desk: &mut Desk) {
        self.view.appear(self.sitting.history().game());
    }

    fn catch_up(&mut self, desk: &mut Desk) {
        match self.sitting.catch_up() {
            Some(wanted) => self.turn_to(wanted, desk),
            None => self.react(desk),
        }
    }

    fn reword(&mut self, desk: &mut Desk) {
        self.act(Input::Reword, desk);
    }

    fn import(&mut self, path: &Path, bytes: Vec<u8>, desk: &mut Desk) {
        self.view.import(path, bytes, desk);
    }

    fn undoes_while_typing(&self) -> bool {
        self.view.undoes_while_typing()
    }

    fn notation(&self) -> Notation {
        V::piece
    }

    fn spelling(&self) -> Spelling {
        V::spelt_out
    }
}
