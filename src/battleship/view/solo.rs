//! The board and side panel of a game against the computer.

use egui::{Button, Painter, Rect, Ui};

use super::battle::{self, Battle, BattleView, Turn};
use super::placing::{Placed, PlacingView};
use super::rules_form::{self, RulesForm};
use crate::battleship::gunner::{Advice, Gunner, Odds};
use crate::battleship::solo::memory::Memory;
use crate::battleship::{Battleship, Cell, Hint, Intel, Level, Move, Report};
use crate::engine::job::Job;
use crate::engine::store::Slot;
use crate::engine::text::capitalised;
use crate::engine::{Deal, Dealt, Game, History, Status};
use crate::ui::layout::Surface;
use crate::ui::{BoardView, Change, Desk, Help, Mode, Offer, Scene, dialog, widgets};

const MEMORY: Slot = Slot::Common(Memory::FILE);

#[derive(Default)]
pub(super) struct SoloView {
    placing: PlacingView,
    battle: BattleView,
    /// Off in each new game, so that none is assisted by oversight.
    wants_heat: bool,
    /// The odds for the position shown.
    heat: Option<Job<Odds>>,
    /// Whether the cursor has been moved to the hint for this position.
    aimed: bool,
    level: Level,
    /// The dialog for other rules, while it is open.
    custom: Option<(Gunner, RulesForm)>,
}

impl SoloView {
    fn battle(&mut self, ui: &mut Ui, scene: &mut Scene<Battleship>) -> Option<Move> {
        let game = scene.game;
        let advice: Option<&Advice> = match scene.hint {
            Some(Hint::Fire(advice)) => Some(advice),
            _ => None,
        };
        if let Some(advice) = advice.filter(|_| !std::mem::replace(&mut self.aimed, true)) {
            self.battle.aim_at(advice.cell());
        }
        let turn = match (&scene.mode, game.status()) {
            (Mode::Review { .. }, _) => Turn::Waiting("In review: gold is your shot, blue the coach's"),
            (Mode::Watch, _) => Turn::Waiting("The coach is playing"),
            (Mode::Play, Status::Playing) => Turn::Mine,
            (Mode::Play, Status::Won) => Turn::Over("You won"),
            (Mode::Play, Status::Lost) => Turn::Over("You lost"),
        };
        if self.wants_heat && scene.is_live() {
            scene.assist();
            let intel = game.intel().clone();
            self.heat.get_or_insert_with(|| Job::spawn(&scene.desk.waker, move |_| Odds::new(&intel)));
        }
        let (own, enemy) = game.seas();
        let mut battle = Battle::new(("Your fleet", &own), ("Enemy waters", &enemy), turn);
        battle.heat = advice.map(Advice::odds).or(self.heat.as_mut().and_then(Job::get));
        battle.advised = advice.map(Advice::cell);
        if let Mode::Review { played: &Move::Fire(cell, _), .. } = scene.mode {
            battle.played = Some(cell);
        }
        self.battle.show(ui, scene.desk, &battle).map(|cell| game.fire(cell))
    }

    fn custom_level(&mut self, ui: &Ui, scene: &mut Scene<Battleship>) {
        let Some((gunner, form)) = &mut self.custom else { return };
        let started = dialog::show(ui.ctx(), "Other rules", 360.0, |ui| {
            widgets::caption(ui, "The computer");
            widgets::segmented(
                ui,
                gunner,
                &[(Gunner::Easy, "Easy"), (Gunner::Medium, "Medium"), (Gunner::Hard, "Hard")],
            );
            form.show(ui);
            dialog::buttons(ui, |ui| {
                widgets::offered(ui, widgets::primary(ui, "Start"), form.offer()).clicked()
            })
        });
        if let (Some(true), Ok((rules, sinkings))) = (started, form.read()) {
            let level = Level { gunner: *gunner, rules, sinkings };
            match self.deal(&level, Deal::random(), scene.desk) {
                Ok(history) => scene.start(history),
                Err(reason) => scene.desk.refuse(reason),
            }
        }
        self.custom.take_if(|_| started != Some(false));
    }

    fn open_custom(&mut self) {
        self.custom = Some((self.level.gunner, RulesForm::of(self.level.rules, self.level.sinkings)));
    }
}

impl BoardView for SoloView {
    type Game = Battleship;

    const HELP: &'static Help = super::HELP;
    const SURFACE: Surface = Surface::Sea;

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Battleship>) -> Option<Move> {
        self.custom_level(ui, scene);
        let Some(placing) = scene.game.placing().filter(|_| !scene.game.status().is_over()) else {
            return self.battle(ui, scene);
        };
        let live = scene.is_live();
        Some(match self.placing.show(ui, scene.desk, placing, live)? {
            Placed::Edit(edit) => Move::Edit(edit),
            Placed::Ready => Move::Ready,
        })
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Battleship>) -> Option<Move> {
        let game = scene.game;
        if let Some(warning) = game.warning() {
            widgets::card(ui, |ui| {
                widgets::caption(ui, "The computer has learned");
                ui.label(warning);
            });
        }
        match game.enemy_intel() {
            None => widgets::card(ui, |ui| {
                widgets::caption(ui, "Rules");
                ui.label(rules_form::summary(&self.level.rules, self.level.sinkings));
                widgets::note(ui, super::HOW_TO_PLACE);
                if widgets::offered(ui, Button::new("Other rules…"), Offer::Yes).clicked() {
                    self.open_custom();
                }
            }),
            Some(theirs) => {
                if scene.is_live() {
                    widgets::card(ui, |ui| {
                        widgets::switch(ui, &mut self.wants_heat, "Heat map");
                        widgets::note(ui, "Each cell's chance of a ship, in percent. It counts as help.");
                    });
                    self.heat.take_if(|_| !self.wants_heat);
                }
                battle::log(ui, &shots(game.intel(), theirs));
            }
        }
        None
    }

    fn picture(painter: &Painter, rect: Rect) {
        super::picture::paint(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, game: &Battleship, _desk: &mut Desk) {
        self.placing.let_go();
        (self.heat, self.aimed, self.level) = (None, false, game.level());
        self.wants_heat &= !matches!(change, Change::Replaced);
    }

    fn finished(&mut self, history: &History<Battleship>, desk: &mut Desk) {
        let mut memory = memory(desk);
        if memory.note(history) {
            desk.store.keep(MEMORY, move || memory.to_text());
        }
    }

    fn deal(&mut self, level: &Level, deal: Deal, desk: &mut Desk) -> Result<History<Battleship>, String> {
        memory(desk).deal(level, deal).map_err(|error| error.to_string())
    }

    fn level_name(level: &Level) -> String {
        let gunner = capitalised(&level.gunner.to_string());
        if *level == Level::from(level.gunner) { gunner } else { format!("{gunner}, custom") }
    }

    fn level_detail(level: &Level) -> String {
        match level.gunner {
            Gunner::Easy => "shoots at random",
            Gunner::Medium => "hunts, then chases",
            Gunner::Hard => "weighs the odds, learns your habits",
        }
        .to_owned()
    }

    fn more_levels(&mut self, ui: &mut Ui) {
        if ui.add(Button::selectable(false, "Other rules…")).clicked() {
            self.open_custom();
            ui.close();
        }
    }
}

/// Read afresh each time, since a terminal or another window may have added to it.
fn memory(desk: &mut Desk) -> Memory {
    desk.store.restore(MEMORY, Memory::parse).unwrap_or_default()
}

/// Both sides' shots, in the order fired.
fn shots(mine: &Intel, theirs: &Intel) -> Vec<(&'static str, Cell, Report)> {
    let by = |shooter, intel: &Intel, turn: usize| {
        intel.reports().get(turn).map(|&(cell, report)| (shooter, cell, report))
    };
    (0..mine.reports().len())
        .flat_map(|turn| [by("You", mine, turn), by("Computer", theirs, turn)])
        .flatten()
        .collect()
}
