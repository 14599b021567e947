//! The board and side panel of a game against the computer.

use egui::{Painter, Rect, Ui};

use super::battle::{Battle, BattleView, Turn};
use super::favourites::FavouritesCard;
use super::placing::{Placed, PlacingView};
use super::rules_form::{self, FleetForm};
use super::{afloat, log};
use crate::battleship::gunner::{Advice, Gunner, Odds};
use crate::battleship::notes::Notes;
use crate::battleship::text::{Shooter, narrate_salvos};
use crate::battleship::{Battleship, Cells, Hint, Level, Move, Turns};
use crate::engine::job::Job;
use crate::engine::settings::Settings;
use crate::engine::{Dealt, Game, Mode, Rung, Status, TextGame};
use crate::ui::layout::Surface;
use crate::ui::widgets::Piece;
use crate::ui::{
    BoardView, Change, Cue, Desk, Help, NotesCheck, RulesForm, Scene, Tone, Viewing, other_rules, widgets,
};
use crate::words::{phrase, words};

#[derive(Default)]
pub(crate) struct SoloView {
    placing: PlacingView,
    favourites: FavouritesCard,
    battle: BattleView,
    /// Off in each new game, so that none is assisted by oversight.
    wants_heat: bool,
    /// The odds for the position shown, if the coach finds any.
    heat: Option<Job<Option<Odds>>>,
    /// Whether the cursor has been moved to the hint for this position.
    aimed: bool,
    check: NotesCheck,
}

impl SoloView {
    fn aids(&mut self, ui: &mut Ui, scene: &mut Scene<Battleship>) {
        widgets::caption(ui, phrase!("notes"));
        let notes = self.battle.notes.within(scene.game.intel().untried());
        if notes.cells().is_empty() {
            widgets::note(ui, phrase!("battleship-notes-how"));
        } else {
            self.check.show(ui, scene, super::written, move |game| notes.check(game.intel()).to_string());
        }
        let label = phrase!("battleship-heat-map");
        ui.push_id("heat", |ui| widgets::switch(ui, &mut self.wants_heat, label));
        self.heat.take_if(|_| !self.wants_heat);
        if let Some(odds) = self.heat.as_mut().and_then(Job::get) {
            widgets::note(ui, heat_finding(odds.as_ref(), scene.game.intel().untried()));
        }
    }

    fn battle(&mut self, ui: &mut Ui, scene: &mut Scene<Battleship>) -> Option<Move> {
        let game = scene.game;
        let advice = scene.hint.and_then(Hint::advice);
        let advised = scene.hint.map(Hint::cells).or(scene.pointed().map(Move::aimed)).unwrap_or_default();
        if let Some(cell) = advised.first().filter(|_| !std::mem::replace(&mut self.aimed, true)) {
            self.battle.aim_at(cell);
        }
        let turn = match (&scene.viewing, game.status()) {
            (Viewing::Review { .. }, _) if advised.is_empty() => {
                Turn::Waiting(phrase!("battleship-review-key"))
            }
            (Viewing::Review { .. }, _) => Turn::Waiting(phrase!("battleship-review-key-both")),
            (Viewing::Watch, _) => Turn::Waiting(phrase!("watch-caption")),
            (_, Status::Playing) => Turn::Mine,
            (_, Status::Won) => Turn::Over(phrase!("battleship-banner-won")),
            (_, Status::Lost) => Turn::Over(phrase!("battleship-banner-beaten")),
        };
        if self.wants_heat && scene.is_in_earnest() {
            scene.assist();
            let intel = game.intel().clone();
            self.heat.get_or_insert_with(|| Job::spawn(&scene.desk.waker, move |_| Some(Odds::new(&intel))));
        }
        let (own, enemy) = game.seas();
        let mut battle = Battle::new(
            (phrase!("battleship-own-fleet"), &own),
            (phrase!("battleship-enemy-waters"), &enemy),
            turn,
        );
        battle.heat =
            advice.map(Advice::odds).or(self.heat.as_mut().and_then(Job::get).and_then(Option::as_ref));
        battle.advised = advised;
        battle.fact = scene.fact.filter(|(_, rung)| *rung < Rung::Move);
        battle.due = game.shots_due();
        if let Viewing::Review { played, .. } = scene.viewing {
            battle.played = played.aimed();
        }
        let notes = self.battle.notes;
        let shot = self.battle.show(ui, scene.desk, &battle);
        if self.battle.notes != notes {
            self.check = NotesCheck::default();
        }
        shot.map(|cells| game.volley(cells))
    }
}

/// What the heat map shows, in a sentence.
fn heat_finding(odds: Option<&Odds>, untried: Cells) -> String {
    let likeliest = odds.filter(|odds| !odds.is_rough()).and_then(|odds| {
        let cell = untried.iter().max_by(|a, b| odds.chance(*a).total_cmp(&odds.chance(*b)))?;
        Some(words!("battleship-heat-best", cell = cell.to_string(), chance = odds.percent(cell)))
    });
    likeliest.unwrap_or_else(|| words!("battleship-heat-too-crowded"))
}

/// The fleet's form, under a choice of gunner.
struct LevelForm(Gunner, FleetForm);

impl RulesForm<Level> for LevelForm {
    fn show(&mut self, ui: &mut Ui) -> Result<Level, &'static str> {
        widgets::caption(ui, phrase!("battleship-the-computer"));
        let names: Vec<String> = Battleship::levels().iter().map(Battleship::level_name).collect();
        let gunners: Vec<_> = Gunner::ALL.iter().copied().zip(names.iter().map(String::as_str)).collect();
        widgets::segmented(ui, &mut self.0, &gunners);
        self.1.show(ui).map(|terms| Level::of(self.0, terms))
    }
}

impl BoardView for SoloView {
    type Game = Battleship;

    const SURFACE: Surface = Surface::Sea;

    fn help() -> Help {
        let mut help = super::help();
        help.rules.push(phrase!("battleship-help-hard"));
        help
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Battleship>) -> Option<Move> {
        let Some(placing) = scene.game.placing().filter(|_| !scene.game.status().is_over()) else {
            return self.battle(ui, scene);
        };
        let live = scene.is_live();
        Some(match self.placing.show(ui, scene.desk, placing, live)? {
            Placed::Edit(edit) => Move::Edit(edit),
            Placed::Ready => scene.game.ready(),
        })
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Battleship>) -> Option<Move> {
        let game = scene.game;
        if let Some(warning) = game.warning() {
            widgets::card(ui, |ui| {
                widgets::caption(ui, phrase!("battleship-has-learned"));
                ui.label(warning);
            });
        }
        match game.enemy_intel() {
            None => {
                widgets::card(ui, |ui| {
                    let starts = [phrase!("battleship-you-start"), phrase!("battleship-computer-starts")];
                    rules_form::summary(ui, &game.level().terms(), game.level().opener.pick(starts));
                    widgets::note(ui, phrase!("battleship-how-to-place"));
                    if other_rules::button(ui) {
                        scene.ask_for_other_rules();
                    }
                });
                let placing = game.placing().filter(|_| scene.is_in_earnest())?;
                return self.favourites.show(ui, scene.desk, placing).map(Move::Edit);
            }
            Some(_) => {
                let (intel, fleet) = (game.intel(), game.level().rules.lengths().len());
                if scene.is_live() && intel.wrecks().len() + intel.afloat().len() < fleet {
                    widgets::card(ui, |ui| ui.label(phrase!("battleship-wreck-unknown")));
                }
                if scene.is_in_earnest() {
                    widgets::card(ui, |ui| self.aids(ui, scene));
                }
                log::show(
                    ui,
                    game.log(),
                    [phrase!("battleship-log-you"), phrase!("battleship-log-computer")],
                );
                let (own, enemy) = game.seas();
                afloat::show(
                    ui,
                    [(phrase!("battleship-enemy-waters"), &enemy), (phrase!("battleship-own-fleet"), &own)],
                );
            }
        }
        None
    }

    fn picture(painter: &Painter, rect: Rect) {
        super::picture::paint(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, _: &Battleship, desk: &mut Desk) {
        self.placing.let_go();
        self.battle.let_go();
        self.heat = None;
        self.aimed = false;
        self.check = NotesCheck::default();
        match change {
            Change::Played(Move::Edit(_)) => desk.play(Cue::Stone),
            Change::Played(_) => {}
            Change::Jumped => self.battle.jump(),
            Change::Replaced => (self.battle, self.wants_heat) = Default::default(),
        }
    }

    fn draft(&self) -> String {
        self.battle.notes.to_text()
    }

    fn resume(&mut self, draft: &str, _: &Battleship) {
        self.battle.notes = Notes::from_text(draft);
    }

    fn piece(word: &str, settings: &Settings) -> Option<Piece> {
        super::written(word, settings)
    }

    fn advice(hint: &Hint) -> String {
        match hint.advice() {
            Some(advice) if !advice.odds().is_rough() => {
                words!("battleship-heat-key", advice = hint.to_string())
            }
            _ => hint.to_string(),
        }
    }

    fn status(&self, game: &Battleship) -> String {
        let (hits, needed) = (game.intel().hits().len(), game.level().rules.cell_count());
        match game.status() {
            Status::Lost => words!("battleship-status-lost"),
            Status::Playing if game.placing().is_none() && game.shots_due() > 1 => game.situation(),
            Status::Playing if game.placing().is_none() => words!("battleship-status-aim", hits, needed),
            Status::Playing => words!("battleship-status-place"),
            Status::Won => game.situation(),
        }
    }

    fn position(&self, game: &Battleship) -> String {
        let (own, enemy) = game.seas();
        let seas = [(phrase!("battleship-enemy-waters"), &enemy), (phrase!("battleship-own-fleet"), &own)];
        afloat::position(seas, self.status(game))
    }

    fn narrate(&self, before: &Battleship, mv: &Move, after: &Battleship) -> (Tone, String) {
        let shots = after.log().get(before.log().len()..).unwrap_or_default();
        let told = match after.level().turns {
            Turns::Salvo if !shots.is_empty() => narrate_salvos(shots, [Shooter::You, Shooter::Computer]),
            _ => before.narrate(mv, after),
        };
        (Tone::Plain, told)
    }

    fn level_detail(level: &Level) -> String {
        match level.gunner {
            Gunner::Easy => words!("battleship-detail-easy"),
            Gunner::Casual => words!("battleship-detail-casual"),
            Gunner::Medium => words!("battleship-detail-medium"),
            Gunner::Hard => words!("battleship-detail-hard"),
        }
    }

    fn level_caption(level: &Level) -> String {
        words!("battleship-caption", level = level.gunner.to_string())
    }

    fn other_rules(level: &Level) -> Option<Box<dyn RulesForm<Level>>> {
        let sides = || [phrase!("battleship-log-you"), phrase!("battleship-the-computer")];
        Some(Box::new(LevelForm(level.gunner, FleetForm::of(level.terms(), sides))))
    }
}
