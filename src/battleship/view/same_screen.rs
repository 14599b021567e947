//! Two players at one screen: a cover while each places ships, and then both charts for both to watch.

use egui::{Align, Key, Layout, Painter, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use super::battle::{Battle, BattleView, Go, Shared, Turn};
use super::favourites::FavouritesCard;
use super::fetched::Fetched;
use super::hull::Hull;
use super::placing::{Placed, PlacingView};
use super::rules_form::{self, FleetForm};
use super::{afloat, log};
use crate::battleship::duel::{Duel, Move, NAME_LIMIT, Phase, Place, Rivals, tidy_name};
use crate::battleship::text::{Shooter, narrate_salvos};
use crate::battleship::{Direction, Hint, Player, Terms};
use crate::engine::settings::Settings;
use crate::engine::text::excerpt;
use crate::engine::{Dealt, Game, TextGame};
use crate::ui::layout::Surface;
use crate::ui::theme::{self, navy, size};
use crate::ui::widgets::Piece;
use crate::ui::{
    BoardView, Change, Command, Desk, Help, Offer, RulesForm, Scene, Tone, Viewing, keys, other_rules,
    widgets,
};
use crate::words::{phrase, words};

const PLAYERS: [Player; 2] = [Player::First, Player::Second];

#[derive(Default)]
pub(crate) struct SameScreen {
    /// Whether the fleet is hidden until the player who is to place it takes the screen.
    is_covered: bool,
    /// As they are being typed.
    names: [String; 2],
    placing: PlacingView,
    favourites: FavouritesCard,
    battle: BattleView,
    rivals: Fetched<Rivals>,
}

impl SameScreen {
    fn cover(&mut self, ui: &mut Ui, scene: &mut Scene<Duel>) {
        let (player, other) = (
            scene.game.setup().name(scene.game.player()),
            scene.game.setup().name(scene.game.player().other()),
        );
        let (centre, unit) =
            (ui.max_rect().center(), (ui.max_rect().size() / vec2(520.0, 440.0)).min_elem().max(1.0));
        let first = Rect::from_center_size(centre - vec2(72.0, 100.0) * unit, Vec2::splat(48.0 * unit));
        Hull::new(first, 4, Direction::Across).paint(ui.painter(), navy::STEEL);
        let below = Rect::from_min_size(centre - vec2(200.0, 56.0) * unit, vec2(400.0, 200.0) * unit);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(below).layout(Layout::top_down(Align::Center)));
        widgets::grow_by(ui, unit);
        let title = RichText::new(words!("duel-over-to", player)).font(widgets::bold(ui, size::TITLE_TEXT));
        ui.label(title.color(theme::ON_TABLE));
        let look_away = words!("duel-look-away", player, other);
        ui.label(RichText::new(look_away).color(theme::ON_TABLE));
        ui.add_space(size::GAP);
        // Space and not Enter, so that a double press on Ready cannot uncover the other fleet.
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

    fn battle(&mut self, ui: &mut Ui, scene: &mut Scene<Duel>) -> Option<Move> {
        let (game, shooter) = (scene.game, scene.game.battle().shooter());
        let result = words!("duel-banner-won", player = game.setup().name(game.player()));
        let [own, enemy] = [shooter, shooter.other()].map(|owner| (game.title(owner), game.sea(owner)));
        let turn = match (&scene.viewing, game.phase()) {
            (Viewing::Review { .. }, _) => Turn::Waiting(phrase!("duel-review-key")),
            (_, Phase::Won(_)) => Turn::Over(&result),
            _ => Turn::Mine,
        };
        let mut battle = Battle::new((&own.0, &own.1), (&enemy.0, &enemy.1), turn);
        let has_hit = game.battle().log().last().is_some_and(|shot| shot.by == shooter);
        let shared = Shared { shooter, game, go: if has_hit { Go::Again } else { Go::First } };
        (battle.due, battle.shared) = (game.battle().volley(), Some(shared));
        if let Viewing::Review { played, .. } = scene.viewing {
            battle.played = played.aimed();
            battle.advised = scene.hint.map(Hint::cells).unwrap_or_default();
            battle.heat = scene.hint.and_then(Hint::advice).map(|advice| advice.odds());
        }
        self.battle.show(ui, scene.desk, &battle).map(|volley| Move::volley(volley.iter()))
    }

    /// Returns the player whose name is being typed.
    fn name_fields(&mut self, ui: &mut Ui) -> Option<Player> {
        widgets::caption(ui, phrase!("duel-players"));
        let is_typed = |(player, hint): (Player, &str)| {
            let field = widgets::text_field(player.of_mut(&mut self.names)).id_salt(player).hint_text(hint);
            let field = ui.add(field.char_limit(NAME_LIMIT).desired_width(f32::INFINITY));
            field
                .accessible_name(words!("duel-name-of", number = player.pick([1, 2])))
                .has_focus()
                .then_some(player)
        };
        let hints = [phrase!("duel-first-player"), phrase!("duel-second-player")];
        PLAYERS.into_iter().zip(hints).map(is_typed).fold(None, Option::or)
    }

    fn score(&mut self, ui: &mut Ui, scene: &Scene<Duel>) {
        let (game, setup) = (scene.game, scene.game.setup());
        if setup.place == Place::OneScreen {
            widgets::caption(ui, phrase!("duel-games-won"));
            ui.columns_const(|columns: &mut [Ui; 2]| {
                for (ui, player) in columns.iter_mut().zip(PLAYERS) {
                    ui.vertical(|ui| {
                        widgets::figure(ui, player.of(&game.wins()), &excerpt(&setup.name(player), 16))
                    });
                }
            });
        }
        let record = self.rivals.get(scene.desk, Rivals::read).and_then(|rivals| match setup.place {
            Place::OneScreen => rivals.records().into_iter().find(|record| record.is_between(&setup.names)),
            Place::Network => rivals.against(Some(Player::Second.of(&setup.names).as_str())),
        });
        if let Some(record) = record {
            widgets::note(ui, words!("battleship-all-games", record = record.to_string()));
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
        let Some(placing) = game.placing() else { return self.battle(ui, scene) };
        let live = scene.is_live();
        self.placing.show(ui, scene.desk, placing, live).map(|placed| match placed {
            Placed::Edit(edit) => Move::Edit(edit),
            Placed::Ready => Move::Ready,
        })
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Duel>) -> Option<Move> {
        let (game, mut typed, mut edit) = (scene.game, None, None);
        let names = PLAYERS.map(|player| game.setup().name(player));
        if game.placing().is_some() && !self.is_covered {
            let (player, other) = (game.player().of(&names), game.player().other().of(&names));
            widgets::card(ui, |ui| widgets::heading(ui, words!("duel-placing-caption", player, other)));
        }
        if game.placing().is_some() {
            typed = widgets::card(ui, |ui| self.name_fields(ui));
        }
        if game.placing().is_none() || game.wins() != [0; 2] {
            widgets::card(ui, |ui| self.score(ui, scene));
        }
        if let Some(placing) = game.placing() {
            widgets::card(ui, |ui| {
                rules_form::summary(
                    ui,
                    &game.level(),
                    &words!("duel-starts", player = game.level().opener.of(&names)),
                );
                widgets::note(ui, phrase!("battleship-how-to-place"));
                if other_rules::button(ui) {
                    scene.ask_for_other_rules();
                }
            });
            edit = (!self.is_covered).then(|| self.favourites.show(ui, scene.desk, placing)).flatten();
        } else {
            log::show(ui, game.battle().log(), names.each_ref().map(String::as_str));
            let seas = PLAYERS.map(|owner| (game.title(owner), game.sea(owner)));
            afloat::show(ui, seas.each_ref().map(|(title, sea)| (title.as_str(), sea)));
        }
        let renamed = PLAYERS
            .into_iter()
            .filter(|player| typed != Some(*player) && scene.is_live())
            .find_map(|player| {
                let [name, known] =
                    [&self.names, &game.setup().names].map(|names| tidy_name(player.of(names).as_str()));
                (name != known).then_some(Move::Name(player, name))
            });
        edit.map(Move::Edit).or(renamed)
    }

    fn piece(word: &str, settings: &Settings) -> Option<Piece> {
        super::written(word, settings)
    }

    fn picture(painter: &Painter, rect: Rect) {
        super::picture::paint(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, game: &Duel, desk: &mut Desk) {
        self.battle.let_go();
        self.rivals.refresh(desk);
        match change {
            // A cursor left behind would point at a ship.
            Change::Played(Move::Ready) => {
                (self.is_covered, self.placing) = (game.has_secrets(), PlacingView::default())
            }
            Change::Played(_) => {}
            Change::Jumped | Change::Replaced => {
                *self = Self {
                    is_covered: game.has_secrets(),
                    names: game.setup().names.clone(),
                    ..Self::default()
                }
            }
        }
    }

    /// Anyone may be looking now.
    fn appear(&mut self, game: &Duel) {
        self.is_covered = game.has_secrets();
    }

    fn status(&self, game: &Duel) -> String {
        if self.is_covered {
            words!("duel-hand-over", player = game.setup().name(game.player()))
        } else {
            game.situation()
        }
    }

    fn position(&self, game: &Duel) -> String {
        if self.is_covered || game.placing().is_some() {
            return self.status(game);
        }
        let seas = PLAYERS.map(|owner| (game.title(owner), game.sea(owner)));
        afloat::position(seas.each_ref().map(|(title, sea)| (title.as_str(), sea)), self.status(game))
    }

    fn narrate(&self, before: &Duel, mv: &Move, after: &Duel) -> (Tone, String) {
        let told = match mv {
            Move::Ready => self.status(after),
            Move::Salvo(_) if !after.status().is_over() => {
                let names = PLAYERS.map(|player| after.setup().name(player));
                let shots = after.battle().log().get(before.battle().log().len()..).unwrap_or_default();
                let fell = narrate_salvos(shots, names.each_ref().map(|name| Shooter::Named(name)));
                format!("{fell} {}", after.situation())
            }
            Move::Name(..) => format!("{} {}", before.narrate(mv, after), self.status(after)),
            Move::Fire(_) if !after.status().is_over() => {
                format!("{} {}", before.narrate(mv, after), after.situation())
            }
            _ => before.narrate(mv, after),
        };
        (Tone::Plain, told)
    }

    fn other_rules(terms: &Terms) -> Option<Box<dyn RulesForm<Terms>>> {
        Some(Box::new(FleetForm::of(*terms, || {
            [phrase!("duel-first-player"), phrase!("duel-second-player")]
        })))
    }

    fn level_detail(terms: &Terms) -> String {
        words!("duel-detail", turns = terms.turns.to_string())
    }

    fn chosen_level(listed: Terms, current: &Terms) -> Terms {
        Terms { opener: current.opener, ..listed }
    }

    fn claims(&self, command: Command) -> Option<Offer> {
        (command == Command::GiveUp && self.is_covered).then(|| Offer::No(phrase!("duel-only-at-the-screen")))
    }
}
