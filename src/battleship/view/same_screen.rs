//! Two players at one screen, with a cover between their turns.

use egui::{Align, Key, Layout, Painter, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use super::battle::{Battle, BattleView, Turn};
use super::hull::Hull;
use super::log::{self, Entry, Whose};
use super::placing::{Placed, PlacingView};
use super::rules_form::{self, FleetForm};
use crate::battleship::Direction;
use crate::battleship::duel::{Duel, Move, Phase, Terms};
use crate::engine::{Dealt, Game, TextGame};
use crate::ui::layout::Surface;
use crate::ui::theme::{self, navy, size};
use crate::ui::{
    BoardView, Change, Command, Desk, Help, Offer, RulesForm, Scene, Tone, keys, other_rules, widgets,
};
use crate::words::{phrase, words};

#[derive(Default)]
pub(crate) struct SameScreen {
    /// Whether both fleets are hidden until the player whose turn it is takes the screen.
    is_covered: bool,
    placing: PlacingView,
    battle: BattleView,
}

impl SameScreen {
    fn cover(&mut self, ui: &mut Ui, scene: &mut Scene<Duel>) {
        let (player, other) = (scene.game.player().name(), scene.game.player().other().name());
        let (centre, unit) =
            (ui.max_rect().center(), (ui.max_rect().size() / vec2(520.0, 440.0)).min_elem().max(1.0));
        let first = Rect::from_center_size(centre - vec2(72.0, 100.0) * unit, Vec2::splat(48.0 * unit));
        Hull::new(first, 4, Direction::Across).paint(ui.painter(), navy::STEEL);
        let below = Rect::from_min_size(centre - vec2(200.0, 56.0) * unit, vec2(400.0, 200.0) * unit);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(below).layout(Layout::top_down(Align::Center)));
        widgets::grow_by(ui, unit);
        let title = RichText::new(words!("duel-over-to", player)).font(widgets::bold(ui, size::TITLE_TEXT));
        ui.label(title.color(theme::ON_TABLE));
        let look_away = words!("duel-look-away", shot = scene.game.last_shot(), other);
        ui.label(RichText::new(look_away.trim()).color(theme::ON_TABLE));
        ui.add_space(size::GAP);
        // Space and not Enter, so that a double press after a shot cannot uncover the other fleet.
        let button = widgets::offered(
            ui,
            widgets::brass_sized(words!("duel-i-am", player), size::BODY_TEXT * unit),
            Offer::Yes,
        );
        if button.on_hover_text(phrase!("duel-space")).clicked()
            || (keys::nothing_focused(ui) && keys::pressed(ui, Key::Space))
        {
            self.is_covered = false;
            scene.desk.say(scene.game.situation());
        }
    }
}

impl BoardView for SameScreen {
    type Game = Duel;

    const SURFACE: Surface = Surface::Sea;

    fn help() -> Help {
        super::help()
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Duel>) -> Option<Move> {
        let game = scene.game;
        if self.is_covered {
            self.cover(ui, scene);
            return None;
        }
        let Some((own, enemy)) = game.seas() else {
            let live = scene.is_live();
            return self.placing.show(ui, scene.desk, game.placing(), live).map(|placed| match placed {
                Placed::Edit(edit) => Move::Edit(edit),
                Placed::Ready => Move::Ready,
            });
        };
        let result = game.situation();
        let turn = match game.phase() {
            Phase::Won(_) => Turn::Over(result.trim_end_matches('.')),
            Phase::Fired => Turn::Waiting(phrase!("duel-press-enter")),
            Phase::Placing | Phase::Aiming => Turn::Mine,
        };
        let (own_title, enemy_title) = game.titles();
        let passed = game.phase() == Phase::Fired && keys::pressed(ui, Key::Enter);
        let shot =
            self.battle.show(ui, scene.desk, &Battle::new((&own_title, &own), (&enemy_title, &enemy), turn));
        shot.map(Move::Fire).or(passed.then_some(Move::Pass))
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Duel>) -> Option<Move> {
        let game = scene.game;
        let may_pass = game.phase() == Phase::Fired && !self.is_covered;
        let passed = may_pass
            && widgets::offered(ui, widgets::primary(ui, phrase!("duel-end-turn")), Offer::Yes).clicked();
        if game.phase() == Phase::Placing {
            widgets::card(ui, |ui| {
                widgets::caption(ui, phrase!("battleship-rules-caption"));
                ui.label(rules_form::summary(&game.level().rules, game.level().sinkings));
                widgets::note(ui, super::HOW_TO_PLACE);
                if other_rules::button(ui) {
                    scene.ask_for_other_rules();
                }
            });
        }
        let first = game.log().first().map(|(player, ..)| *player);
        let whose = |player| if Some(player) == first { Whose::Ours } else { Whose::Theirs };
        let shots = game.log().iter().map(|&(player, cell, report)| Entry {
            whose: whose(player),
            shooter: player.name(),
            cell,
            report,
        });
        log::show(ui, &Vec::from_iter(shots));
        passed.then_some(Move::Pass)
    }

    fn picture(painter: &Painter, rect: Rect) {
        super::picture::paint(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, game: &Duel, _: &mut Desk) {
        if matches!(change, Change::Played(Move::Ready | Move::Pass) | Change::Replaced | Change::Jumped) {
            // A cursor left behind would point at a ship.
            *self = Self { is_covered: game.has_secrets(), ..Self::default() };
        }
    }

    /// Anyone may be looking now.
    fn appear(&mut self, game: &Duel) {
        self.is_covered = game.has_secrets();
    }

    fn status(&self, game: &Duel) -> String {
        if self.is_covered {
            words!("duel-hand-over", player = game.player().name())
        } else {
            game.situation()
        }
    }

    fn narrate(&self, before: &Duel, mv: &Move, after: &Duel) -> (Tone, String) {
        let is_told = matches!(mv, Move::Edit(_)) || after.status().is_over();
        (Tone::Plain, if is_told { before.narrate(mv, after) } else { self.status(after) })
    }

    fn other_rules(terms: &Terms) -> Option<Box<dyn RulesForm<Terms>>> {
        Some(Box::new(FleetForm::of(terms.rules, terms.sinkings)))
    }

    fn level_detail(_: &Terms) -> String {
        words!("duel-classic-detail")
    }

    fn claims(&self, command: Command) -> Option<Offer> {
        (command == Command::GiveUp && self.is_covered).then(|| Offer::No(phrase!("duel-only-at-the-screen")))
    }
}
