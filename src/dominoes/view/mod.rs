//! Dominoes in the window.

mod aids;
mod caution;
mod controls;
mod drag;
mod felt;
mod finding;
mod glide;
mod layout;
mod piece;
mod tabletop;
#[cfg(test)]
mod tests;
mod unseen;

use egui::{Painter, Rect, Ui};

use self::aids::Aids;
use self::caution::Caution;
use self::controls::Action;
use self::felt::Marks;
pub(crate) use self::finding::Finding;
use self::layout::Layout;
use self::tabletop::{Fingers, Tabletop, slot_name};
use super::coach::Hint;
use super::text::Bag;
use super::{Dominoes, Level, Move, Slot, Tile};
use crate::engine::settings::{Settings, Switch};
use crate::engine::{Dealt, Game, Status, TextGame};
use crate::ui::widgets::Piece;
use crate::ui::{BoardView, Change, Command, Desk, Help, Offer, Roving, Scene, Tone, Viewing, widgets};
use crate::words::{phrase, words};

const KEEP_FILLED: Switch = Switch { key: "dominoes.keep_filled", default: false };

#[derive(Default)]
pub(crate) struct View {
    top: Tabletop,
    aids: Aids,
    caution: Caution,
    /// Whether the selection has been moved to the lesson's or the coach's tile in this position.
    has_pointed: bool,
}

/// Whether laying a tile fills the hand again.
fn refills(scene: &Scene<Dominoes>) -> bool {
    scene.desk.settings.is_on(KEEP_FILLED) || matches!(scene.viewing, Viewing::Lesson(_))
}

impl BoardView for View {
    type Game = Dominoes;

    fn help() -> Help {
        Help {
            tagline: phrase!("dominoes-tagline"),
            aim: phrase!("dominoes-aim"),
            rules: vec![
                phrase!("dominoes-help-match"),
                phrase!("dominoes-help-losing"),
                phrase!("dominoes-help-mouse"),
            ],
            keys: vec![
                (phrase!("dominoes-keys-space"), phrase!("dominoes-key-fill-the-hand")),
                ("P", phrase!("dominoes-key-pick-up")),
                (phrase!("dominoes-keys-select"), phrase!("dominoes-key-select-a-slot")),
                (phrase!("dominoes-keys-enter"), phrase!("dominoes-key-lay-the-tile-flipping")),
                (phrase!("dominoes-keys-flip"), phrase!("dominoes-key-flip-the-tile")),
                (phrase!("dominoes-keys-move"), phrase!("dominoes-key-move-the-tile-along")),
                ("S", phrase!("dominoes-key-suggest-a-tile")),
                (phrase!("dominoes-keys-escape"), phrase!("dominoes-key-put-a-dragged-tile")),
            ],
        }
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Dominoes>) -> Option<Move> {
        let game = scene.game;
        let layout = Layout::fit(ui.max_rect(), game.level(), game.table().len(), controls::switch_width(ui));
        let advice = scene.hint.map_or(&[][..], |hint| hint.choices());
        let chances = if advice.is_empty() { self.aids.chances(scene) } else { advice.to_vec() };

        let pointed = if let Some(&Move::Place { slot, .. }) = scene.pointed() { Some(slot) } else { None };
        if let Some(slot) = pointed.or(advice.first().map(|best| best.slot))
            && !std::mem::replace(&mut self.has_pointed, true)
        {
            self.top.selected = slot.index();
        }

        felt::wood(ui.painter(), layout.tray);
        let from_bag = controls::bag(ui, &layout, scene);
        let risky = caution::risky(scene);
        let key = |ui: &Ui, hand: &Roving| {
            controls::key(ui, hand, game, |action| controls::offer(action, scene) == Offer::Yes)
        };
        let name = |slot| {
            let name = slot_name(game, slot, &chances);
            if risky.contains(&slot) { words!("dominoes-slot-name-risky", name) } else { name }
        };
        let (slots, from_hand) = self.top.hand(ui, &layout, game, scene.is_live(), key, name);
        let from_buttons = controls::buttons(ui, &layout, Slot::at(self.top.selected), scene);
        let marks = Marks {
            chances: &chances,
            suggested: match scene.pointed() {
                Some(&Move::Place { slot, flip, .. }) => {
                    game.hand().get(slot).map(|tile| (tile, if flip { tile.flipped() } else { tile }))
                }
                _ => advice.first().map(|best| (best.tile, best.laid())),
            },
            evidence: scene.fact.filter(|_| scene.hint.is_none()),
            risky: &risky,
            played: match scene.viewing {
                Viewing::Review { played: &Move::Place { slot, .. }, after } => {
                    after.table().last().map(|laid| (slot, *laid))
                }
                _ => None,
            },
            proof: None,
        };
        if let Fingers::Holding(dropped) = self.top.show(ui, &layout, game, &slots, marks) {
            let mv = match dropped? {
                Move::Place { slot, .. } => game.placing(slot, refills(scene)),
                shift => shift,
            };
            return self.caution.pass(mv, scene);
        }
        let mv = self.carry_out(from_bag.or(from_hand).or(from_buttons)?, scene)?;
        self.caution.pass(mv, scene)
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Dominoes>) -> Option<Move> {
        self.aids.light_card(ui, scene);
        let game = scene.game;
        if !caution::risky(scene).is_empty() {
            widgets::card(ui, |ui| ui.label(phrase!("dominoes-risky-note")));
        }
        if !game.status().is_over() || !game.bag().is_empty() {
            widgets::card(ui, |ui| {
                if !game.status().is_over() {
                    widgets::figure(
                        ui,
                        game.score(),
                        &words!("dominoes-progress", all = game.level().tiles().len()),
                    );
                }
                if !game.bag().is_empty() {
                    unseen::card(ui, game);
                }
            });
        }
        if scene.is_in_earnest() {
            aids::switches(ui, scene);
        }
        None
    }

    fn picture(painter: &Painter, rect: Rect) {
        felt::picture(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, game: &Dominoes, desk: &mut Desk) {
        (self.aids, self.caution, self.has_pointed) = Default::default();
        self.top.changed(&change, game, desk);
    }

    fn first_game(&mut self, desk: &mut Desk) -> Option<Move> {
        desk.settings.set(KEEP_FILLED, true);
        Some(Move::Fill)
    }

    fn piece(word: &str, _: &Settings) -> Option<Piece> {
        piece::written(word)
    }

    fn spelt_out(word: &str) -> Option<String> {
        word.parse().ok().map(Tile::spoken)
    }

    fn position(&self, game: &Dominoes) -> String {
        tabletop::position(game, Bag::at(game.level()), &self.status(game))
    }

    fn advice(hint: &Hint) -> String {
        hint.plainly()
    }

    fn status(&self, game: &Dominoes) -> String {
        if game.status() == Status::Lost { super::text::loss(game) } else { game.situation() }
    }

    fn narrate(&self, before: &Dominoes, mv: &Move, after: &Dominoes) -> (Tone, String) {
        let event = match (mv, after.table().last()) {
            (Move::Place { .. }, Some(tile)) => words!("dominoes-plain-placed", tile),
            (Move::Fill, _) => {
                words!("dominoes-plain-filled", count = before.bag().len() - after.bag().len())
            }
            _ => before.narrate(mv, after),
        };
        (Tone::Plain, if after.status().is_over() { event } else { format!("{event} {}", after.situation()) })
    }

    fn level_detail(level: &Level) -> String {
        let (tiles, slots) = (level.tiles().len(), level.slots());
        match level {
            Level::Puzzle => words!("dominoes-level-detail-bag-shown", tiles, slots),
            Level::Chain => words!("dominoes-level-detail-chain", tiles, slots),
            _ => words!("dominoes-level-detail", tiles, slots),
        }
    }
}

impl View {
    fn carry_out(&mut self, action: Action, scene: &mut Scene<Dominoes>) -> Option<Move> {
        let (game, slot) = (scene.game, Slot::at(self.top.selected));
        match action {
            Action::Pickup if !refills(scene) => return Some(Move::Pickup),
            Action::Pickup | Action::Fill => return Some(Move::Fill),
            Action::Lay => return Some(game.placing(slot, refills(scene))),
            Action::Flip => return Some(Move::Flip(slot)),
            Action::Left => return Some(Move::Left(slot)),
            Action::Right => return Some(Move::Right(slot)),
            Action::Select(slot) => {
                self.top.selected = slot.index();
                scene.desk.say(slot_name(game, slot, &[]));
            }
            Action::Suggest => scene.ask_for_the_move(),
            Action::Restart => scene.desk.run(Command::Restart),
        }
        None
    }
}
