//! Two players at one screen, with a cover between their turns.

use egui::{Align, Button, Key, Layout, Painter, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use super::battle::{self, Battle, BattleView, Turn};
use super::hull::Hull;
use super::placing::{Placed, PlacingView};
use super::rules_form::{self, RulesForm};
use crate::battleship::duel::{Duel, Move, PLAYERS, Phase};
use crate::battleship::text::{narrate_edit, narrate_shot};
use crate::battleship::{Direction, FleetRules, Sinkings};
use crate::engine::LoadError;
use crate::engine::store::Slot;
use crate::ui::layout::{self, Surface};
use crate::ui::motion::Once;
use crate::ui::theme::navy;
use crate::ui::theme::{self, size};
use crate::ui::{Command, Desk, Help, Offer, Panel, Tone, dialog, keys, paint, widgets};

const AUTOSAVE: Slot = Slot::Autosave("battleship-same-screen");
const PREVIOUS: Slot = Slot::Autosave("battleship-same-screen-previous");

pub(super) struct SameScreen {
    duel: Duel,
    /// The unfinished game that a new one displaced.
    previous: Option<Duel>,
    /// Whether both fleets are hidden until the player whose turn it is takes the screen.
    covered: bool,
    placing: PlacingView,
    battle: BattleView,
    celebration: Once,
    /// The dialog for other rules, while it is open.
    custom: Option<RulesForm>,
}

impl SameScreen {
    pub(super) fn new(desk: &mut Desk) -> Self {
        let duel = desk.store.restore(AUTOSAVE, Duel::from_save);
        let duel = duel.unwrap_or_else(|| Duel::new(FleetRules::CLASSIC, Sinkings::Announced));
        Self::showing(duel, desk.store.restore(PREVIOUS, Duel::from_save))
    }

    fn showing(duel: Duel, previous: Option<Duel>) -> Self {
        let (covered, (placing, battle, celebration)) = (duel.is_under_way(), Default::default());
        Self { duel, previous, covered, placing, battle, celebration, custom: None }
    }

    /// Hides the fleets, since anyone may be looking when this panel is next shown.
    pub(super) fn cover(&mut self) {
        self.covered = self.duel.is_under_way();
    }

    fn replace(&mut self, duel: Duel, desk: &mut Desk) {
        let displaced = self.duel.is_under_way().then(|| self.duel.clone());
        *self = Self::showing(duel, displaced.or(self.previous.take()));
        match self.previous.clone() {
            Some(previous) => desk.store.keep(PREVIOUS, move || previous.to_save()),
            None => desk.store.forget(PREVIOUS),
        }
        self.autosave(desk);
        desk.say(self.status());
    }

    fn autosave(&self, desk: &Desk) {
        let duel = self.duel.clone();
        desk.store.keep(AUTOSAVE, move || duel.to_save());
    }

    fn play(&mut self, mv: Move, desk: &mut Desk) {
        if let Err(refusal) = self.duel.play(mv.clone()) {
            return desk.refuse(refusal);
        }
        self.autosave(desk);
        self.covered = matches!(mv, Move::Ready | Move::Pass);
        if self.covered {
            // A cursor left behind would point at a ship.
            (self.placing, self.battle) = Default::default();
        }
        match (mv, self.duel.phase()) {
            (Move::Edit(edit), _) => desk.say(narrate_edit(&edit)),
            (_, Phase::Won(_)) => {
                self.celebration = Once::start(&desk.ctx);
                desk.announce(Tone::Good, self.status());
            }
            _ => desk.say(self.status()),
        }
    }

    fn last_shot(&self) -> Option<String> {
        self.duel.log().last().map(|&(shooter, cell, report)| narrate_shot(shooter, cell, report))
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.covered {
            return self.show_cover(ui, desk);
        }
        let mv = match self.duel.seas() {
            None => self.placing.show(ui, desk, self.duel.placing(), true).map(|placed| match placed {
                Placed::Edit(edit) => Move::Edit(edit),
                Placed::Ready => Move::Ready,
            }),
            Some((own, enemy)) => {
                let ((player, other), phase) = (self.duel.names(), self.duel.phase());
                let result = self.status();
                let turn = match phase {
                    Phase::Won(_) => Turn::Over(result.trim_end_matches('.')),
                    Phase::Fired => Turn::Waiting("Press Enter to end your turn"),
                    Phase::Placing | Phase::Aiming => Turn::Mine,
                };
                let titles = (format!("{player}'s fleet"), format!("{other}'s waters"));
                let passed = phase == Phase::Fired && keys::pressed(ui, Key::Enter);
                let shot =
                    self.battle.show(ui, desk, &Battle::new((&titles.0, &own), (&titles.1, &enemy), turn));
                shot.map(Move::Fire).or(passed.then_some(Move::Pass))
            }
        };
        mv.into_iter().for_each(|mv| self.play(mv, desk));
        let progress = self.celebration.progress(ui);
        if progress < 1.0 {
            paint::confetti(ui.painter(), ui.max_rect(), progress);
        }
    }

    fn show_cover(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let ((player, other), centre) = (self.duel.names(), ui.max_rect().center());
        let first = Rect::from_center_size(centre - vec2(72.0, 100.0), Vec2::splat(48.0));
        Hull::new(first, 4, Direction::Across).paint(ui.painter(), navy::STEEL);
        let below = Rect::from_min_size(centre - vec2(200.0, 56.0), vec2(400.0, 200.0));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(below).layout(Layout::top_down(Align::Center)));
        ui.label(
            RichText::new(format!("Over to {player}"))
                .font(theme::bold(size::TITLE_TEXT))
                .color(theme::ON_TABLE),
        );
        let words = self.last_shot().unwrap_or_default();
        ui.label(RichText::new(format!("{words} {other}, look away.").trim()).color(theme::ON_TABLE));
        ui.add_space(size::GAP);
        // Space and not Enter, so that a double press after a shot cannot uncover the other fleet.
        let button = widgets::offered(ui, widgets::brass(format_args!("I am {player}")), Offer::Yes);
        if button.on_hover_text("Space").clicked()
            || (keys::nothing_focused(ui) && keys::pressed(ui, Key::Space))
        {
            self.covered = false;
            desk.say(self.status());
        }
    }

    fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let ((player, _), (rules, sinkings)) = (self.duel.names(), self.duel.terms());
        let primary = |ui: &mut Ui, label: &str| {
            widgets::offered(ui, widgets::primary(ui, label), Offer::Yes).clicked()
        };
        widgets::card(ui, |ui| {
            widgets::caption(
                ui,
                if matches!(self.duel.phase(), Phase::Won(_)) { "Game over" } else { player },
            );
            ui.label(self.status());
            match self.duel.phase() {
                Phase::Fired if !self.covered && primary(ui, "End turn") => self.play(Move::Pass, desk),
                Phase::Won(_) if primary(ui, "New game") => desk.run(Command::New),
                _ => {}
            }
        });
        if self.duel.phase() == Phase::Placing {
            widgets::card(ui, |ui| {
                widgets::caption(ui, "Rules");
                ui.label(rules_form::summary(&rules, sinkings));
                widgets::note(ui, super::HOW_TO_PLACE);
            });
        }
        battle::log(ui, self.duel.log());
    }

    fn custom_rules(&mut self, ui: &Ui, desk: &mut Desk) {
        let Some(form) = &mut self.custom else { return };
        let started = dialog::show(ui.ctx(), "Other rules", 360.0, |ui| {
            form.show(ui);
            dialog::buttons(ui, |ui| {
                widgets::offered(ui, widgets::primary(ui, "Start"), form.offer()).clicked()
            })
        });
        if let (Some(true), Ok((rules, sinkings))) = (started, form.read()) {
            self.replace(Duel::new(rules, sinkings), desk);
        }
        self.custom.take_if(|_| started.is_none());
    }
}

impl Panel for SameScreen {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.custom_rules(ui, desk);
        layout::stage_and_side(ui, Surface::Sea, desk, self, Self::stage, Self::side);
    }

    fn toolbar(&mut self, ui: &mut Ui, _desk: &mut Desk) {
        if widgets::offered(ui, Button::new("Other rules…"), Offer::Yes).clicked() {
            let (rules, sinkings) = self.duel.terms();
            self.custom = Some(RulesForm::of(rules, sinkings));
        }
    }

    fn offers(&self, command: Command) -> Offer {
        let fighting = matches!(self.duel.phase(), Phase::Aiming | Phase::Fired);
        match command {
            Command::New => Offer::Yes,
            Command::Previous => Offer::when(self.previous.is_some(), "No game has been put aside yet."),
            Command::GiveUp => Offer::when(
                fighting && !self.covered,
                "Only the player at the screen can give up, in battle.",
            ),
            Command::Undo | Command::Redo | Command::Restart => {
                Offer::No("Between two players, a move stands.")
            }
            Command::Hint => Offer::No("The coach takes no side between two players."),
            Command::Save => Offer::No("This game is kept by itself after every move."),
            _ => Offer::Never,
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        let (rules, sinkings) = self.duel.terms();
        match command {
            Command::New => self.replace(Duel::new(rules, sinkings), desk),
            Command::Previous => self.previous.take().into_iter().for_each(|duel| self.replace(duel, desk)),
            Command::GiveUp => self.play(Move::GiveUp, desk),
            _ => {}
        }
    }

    fn status(&self) -> String {
        let (player, other) = self.duel.names();
        match self.duel.phase() {
            Phase::Won(winner) => format!("{} won.", PLAYERS[winner]),
            _ if self.covered => format!("Hand the screen to {player}, who presses Space."),
            Phase::Placing => format!("{player}, place your ships while {other} looks away."),
            Phase::Aiming => format!("{player}, choose a cell in {other}'s waters."),
            Phase::Fired => {
                format!(
                    "{} Press Enter to end your turn and hide your fleet.",
                    self.last_shot().unwrap_or_default()
                )
            }
        }
    }

    fn load(&mut self, text: &str, desk: &mut Desk) -> Result<(), LoadError> {
        Duel::from_save(text).map(|duel| self.replace(duel, desk))
    }

    fn progress(&self) -> Option<String> {
        self.duel.is_under_way().then(|| format!("Two players, {} to move", self.duel.names().0))
    }

    fn help(&self) -> &'static Help {
        super::HELP
    }

    fn picture(&self, painter: &Painter, rect: Rect) {
        super::picture::paint(painter, rect);
    }
}
