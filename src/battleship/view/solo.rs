//! The board and side panel of a game against the computer.

use egui::{Painter, Rect, Ui};

use super::battle::{self, Battle, BattleView, Turn};
use super::placing::{Placed, PlacingView};
use super::rules_form::{self, FleetForm};
use crate::battleship::duel::Terms;
use crate::battleship::gunner::{Advice, Gunner, Odds};
use crate::battleship::{Battleship, Cell, Hint, Intel, Level, Move, Report};
use crate::engine::job::Job;
use crate::engine::{Dealt, Game, Mode, Status};
use crate::ui::layout::Surface;
use crate::ui::{BoardView, Change, Desk, Help, RulesForm, Scene, Viewing, other_rules, widgets};
use crate::words::phrase;

#[derive(Default)]
pub(crate) struct SoloView {
    placing: PlacingView,
    battle: BattleView,
    /// Off in each new game, so that none is assisted by oversight.
    wants_heat: bool,
    /// The odds for the position shown.
    heat: Option<Job<Odds>>,
    /// Whether the cursor has been moved to the hint for this position.
    aimed: bool,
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
        let turn = match (&scene.viewing, game.status()) {
            (Viewing::Review { .. }, _) => Turn::Waiting("In review: gold is your shot, blue the coach's"),
            (Viewing::Watch, _) => Turn::Waiting("The coach is playing"),
            (Viewing::Play, Status::Playing) => Turn::Mine,
            (Viewing::Play, Status::Won) => Turn::Over("You won"),
            (Viewing::Play, Status::Lost) => Turn::Over("You lost"),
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
        if let Viewing::Review { played: &Move::Fire(cell, _), .. } = scene.viewing {
            battle.played = Some(cell);
        }
        self.battle.show(ui, scene.desk, &battle).map(|cell| game.fire(cell))
    }
}

/// The fleet's form, under a choice of gunner.
struct LevelForm(Gunner, FleetForm);

impl RulesForm<Level> for LevelForm {
    fn show(&mut self, ui: &mut Ui) -> Result<Level, &'static str> {
        widgets::caption(ui, phrase!("battleship-the-computer"));
        let names: Vec<String> = Battleship::levels().iter().map(Battleship::level_name).collect();
        let gunners: Vec<_> = Gunner::ALL.iter().copied().zip(names.iter().map(String::as_str)).collect();
        widgets::segmented(ui, &mut self.0, &gunners);
        self.1.show(ui).map(|Terms { rules, sinkings }| Level { gunner: self.0, rules, sinkings })
    }
}

impl BoardView for SoloView {
    type Game = Battleship;

    const HELP: &'static Help = super::HELP;
    const SURFACE: Surface = Surface::Sea;

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Battleship>) -> Option<Move> {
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
                ui.label(rules_form::summary(&game.level().rules, game.level().sinkings));
                widgets::note(ui, super::HOW_TO_PLACE);
                if other_rules::button(ui) {
                    scene.ask_for_other_rules();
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

    fn changed(&mut self, change: Change<Move>, _: &Battleship, _desk: &mut Desk) {
        self.placing.let_go();
        self.heat = None;
        self.aimed = false;
        self.wants_heat &= !matches!(change, Change::Replaced);
    }

    fn level_detail(level: &Level) -> String {
        match level.gunner {
            Gunner::Easy => "shoots at random",
            Gunner::Medium => "hunts, then chases",
            Gunner::Hard => "weighs the odds, learns your habits",
        }
        .to_owned()
    }

    fn other_rules(level: &Level) -> Option<Box<dyn RulesForm<Level>>> {
        Some(Box::new(LevelForm(level.gunner, FleetForm::of(level.rules, level.sinkings))))
    }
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
