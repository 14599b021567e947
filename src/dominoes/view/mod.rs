//! Dominoes in the window.

mod aids;
mod caution;
mod controls;
mod drag;
mod felt;
mod glide;
mod layout;
mod piece;
#[cfg(test)]
mod tests;
mod unseen;

use egui::{CursorIcon, Painter, PointerButton, Rect, Response, Sense, Ui};

use self::aids::Aids;
use self::caution::Caution;
use self::controls::Action;
use self::drag::{Drag, Held, Target};
use self::felt::Felt;
use self::glide::Glides;
use self::layout::Layout;
use super::coach::{Choice, Hint};
use super::{Dominoes, Level, Move, Slot, Tile};
use crate::engine::settings::{Settings, Switch};
use crate::engine::{Dealt, Game, Status, TextGame};
use crate::ui::motion::Once;
use crate::ui::widgets::Piece;
use crate::ui::{BoardView, Change, Command, Cue, Desk, Help, Roving, Scene, Tone, Viewing, paint, widgets};
use crate::words::{all_of, phrase, words};

const KEEP_FILLED: Switch = Switch { key: "dominoes.keep_filled", default: false };

#[derive(Default)]
pub(crate) struct View {
    /// The index of the selected slot.
    selected: usize,
    /// The tile on the table that the keyboard is at.
    table_cursor: usize,
    drag: Option<Drag>,
    glides: Glides,
    aids: Aids,
    caution: Caution,
    /// Whether the selection has been moved to the lesson's or the coach's tile in this position.
    has_pointed: bool,
    /// The line falling over, when the game is won.
    toppling: Once,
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
                ("Space", phrase!("dominoes-key-fill-the-hand")),
                ("P", phrase!("dominoes-key-pick-up")),
                ("Left, Right, 1 to 8", phrase!("dominoes-key-select-a-slot")),
                ("Enter", phrase!("dominoes-key-lay-the-tile-flipping")),
                ("F or Up", phrase!("dominoes-key-flip-the-tile")),
                ("Shift+Left, Shift+Right", phrase!("dominoes-key-move-the-tile-along")),
                ("S", phrase!("dominoes-key-suggest-a-tile")),
                ("Escape", phrase!("dominoes-key-put-a-dragged-tile")),
            ],
        }
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Dominoes>) -> Option<Move> {
        let game = scene.game;
        let layout = Layout::fit(ui.max_rect(), game.level(), game.table().len());
        let advice = scene.hint.map_or(&[][..], |hint| hint.choices());
        let chances = if advice.is_empty() { self.aids.chances(scene) } else { advice.to_vec() };

        let pointed = if let Some(&Move::Place { slot, .. }) = scene.pointed() { Some(slot) } else { None };
        if let Some(slot) = pointed.or(advice.first().map(|best| best.slot))
            && !std::mem::replace(&mut self.has_pointed, true)
        {
            self.selected = slot.index();
        }

        felt::wood(ui.painter(), layout.tray);
        let from_bag = controls::bag(ui, &layout, scene);
        let (slots, from_hand) = self.hand(ui, &layout, scene, &chances);
        let from_buttons = controls::buttons(ui, &layout, Slot::at(self.selected), scene);
        let places = self.table(ui, &layout, game);
        let held = self.drag.and_then(|drag| drag.follow(ui, &layout));
        if held.is_none_or(|held| held.is_released) {
            self.drag = None;
        }

        let dropping = held.and_then(|held| dropping(held, game, refills(scene)));
        // The other tiles make way before the held one is let go.
        let parted =
            dropping.filter(|mv| matches!(mv, Move::Shift { .. })).and_then(|mv| game.play(&mv).ok());
        let selected = match held.and_then(|held| held.target) {
            Some(Target::Slot(slot)) => slot,
            _ => Slot::at(self.selected),
        };
        self.glides.on_board(ui.max_rect());
        Felt {
            layout: &layout,
            game: parted.as_ref().unwrap_or(game),
            selected: scene.is_live().then_some(selected),
            held: held.and_then(|held| Some((game.hand().get(held.from)?, held))),
            chances: &chances,
            suggested: match scene.pointed() {
                Some(&Move::Place { slot, flip, .. }) => {
                    game.hand().get(slot).map(|tile| (tile, if flip { tile.flipped() } else { tile }))
                }
                _ => advice.first().map(|best| (best.tile, best.laid())),
            },
            evidence: scene.fact.filter(|_| scene.hint.is_none()),
            risky: &caution::risky(scene),
            toppling: self.toppling.running(ui, felt::TOPPLING),
            played: match scene.viewing {
                Viewing::Review { played: &Move::Place { slot, .. }, after } => {
                    after.table().last().map(|laid| (slot, *laid))
                }
                _ => None,
            },
        }
        .paint(ui, &mut self.glides);
        if let Some(focused) = slots.iter().chain(&places).find(|cell| cell.has_focus() && held.is_none()) {
            let width = focused.rect.size().min_elem();
            paint::focus_ring(ui.painter(), focused.rect.shrink(1.0), piece::corner(width));
        }

        if let Some(held) = held {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            return self.caution.pass(dropping.filter(|_| held.is_released)?, scene);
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
        (self.drag, self.aids) = (None, Aids::default());
        (self.caution, self.has_pointed, self.toppling) = Default::default();
        match change {
            Change::Played(mv) => {
                self.selected = mv.ends_at().map_or(self.selected, Slot::index);
                if matches!(mv, Move::Place { .. } | Move::Pickup | Move::Fill) {
                    self.select_what_fits(game);
                }
                if *mv != Move::GiveUp {
                    desk.play(if matches!(mv, Move::Place { .. }) { Cue::Tile } else { Cue::Stone });
                }
                if game.status() == Status::Won {
                    self.toppling = Once::start(&desk.ctx);
                }
            }
            Change::Jumped => {}
            Change::Replaced => {
                *self = Self::default();
                if !game.can_pick_up() {
                    self.select_what_fits(game);
                }
            }
        }
    }

    fn first_game(&mut self, desk: &mut Desk) -> Option<Move> {
        desk.settings.set(KEEP_FILLED, true);
        Some(Move::Fill)
    }

    fn piece(word: &str, _: &Settings) -> Option<Piece> {
        piece::written(word)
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
        let twist = match level {
            Level::Puzzle => ", bag shown",
            Level::Chain => ", end to end",
            _ => "",
        };
        words!("dominoes-level-detail", tiles = level.tiles().len(), slots = level.slots()) + twist
    }
}

impl View {
    /// Moves the selection to a tile that fits, unless it is on one.
    fn select_what_fits(&mut self, game: &Dominoes) {
        let fits = |slot: Slot| game.hand().get(slot).is_some_and(|tile| game.fit(tile).is_some());
        let mut slots =
            std::iter::once(Slot::at(self.selected)).chain(game.hand().slots().map(|(slot, _)| slot));
        self.selected = slots.find(|slot| fits(*slot)).map_or(self.selected, Slot::index);
    }

    /// The slots as widgets, and what the keys or a double click ask for.
    fn hand(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        scene: &Scene<Dominoes>,
        chances: &[Choice],
    ) -> (Vec<Response>, Option<Action>) {
        let (game, id) = (scene.game, ui.scope_id().with("hand"));
        let count = game.hand().size();
        let grid = if scene.is_live() { Roving::main } else { Roving::new };
        let grid = grid(ui, id, &mut self.selected, count, count);
        let mut action = controls::key(ui, &grid, scene);
        let (mut cells, risky) = (Vec::new(), caution::risky(scene));
        for (slot, tile) in game.hand().slots() {
            let sense = match (scene.is_live(), tile) {
                (false, _) => Sense::hover(),
                (true, None) => Sense::click(),
                (true, Some(_)) => Sense::click_and_drag(),
            };
            let rect = layout.slot(slot);
            let cell = grid.cell(ui, slot.index(), rect, sense, || {
                let name = slot_name(game, slot, chances);
                if risky.contains(&slot) { format!("{name}, {}", phrase!("dominoes-risky")) } else { name }
            });
            let is_selected = slot.index() == self.selected;
            ui.ctx().accesskit_node_builder(cell.id, |node| node.set_selected(is_selected));
            if cell.hovered() && sense.senses_drag() {
                ui.ctx().set_cursor_icon(CursorIcon::Grab);
            }
            if cell.drag_started_by(PointerButton::Primary)
                && let Some(origin) = ui.input(|input| input.pointer.press_origin())
            {
                (self.selected, self.drag) =
                    (slot.index(), Some(Drag { from: slot, grip: origin - rect.center() }));
            }
            if cell.clicked() {
                self.selected = slot.index();
            }
            if cell.double_clicked() && tile.is_some() {
                action = Some(Action::Lay);
            }
            cells.push(cell);
        }
        (cells, action)
    }

    /// The table and its tiles as widgets.
    fn table(&mut self, ui: &Ui, layout: &Layout, game: &Dominoes) -> Vec<Response> {
        let (id, laid) = (ui.scope_id().with("table"), game.table());
        if let Some(queue) = layout.queue.filter(|_| !game.bag().is_empty()) {
            let order = || format!("Next in the bag: {}", all_of(game.bag().iter().copied().map(spoken)));
            widgets::describe(ui, id.with("queue"), queue, order);
        }
        widgets::describe(ui, id, layout.table, || {
            let last = laid.last().map(|&last| format!(", ending with {}", spoken(last))).unwrap_or_default();
            format!("Table: {} of {} tiles{last}", laid.len(), game.level().tiles().len())
        });
        let grid = Roving::new(ui, id, &mut self.table_cursor, laid.len(), laid.len());
        let cell = |(index, &tile)| {
            let name = || format!("Position {}: {}", index + 1, spoken(tile));
            grid.cell(ui, index, layout.places.place(index), Sense::hover(), name)
        };
        laid.iter().enumerate().map(cell).collect()
    }

    fn carry_out(&mut self, action: Action, scene: &mut Scene<Dominoes>) -> Option<Move> {
        let (game, slot) = (scene.game, Slot::at(self.selected));
        match action {
            Action::Pickup if !refills(scene) => return Some(Move::Pickup),
            Action::Pickup | Action::Fill => return Some(Move::Fill),
            Action::Lay => return Some(game.placing(slot, refills(scene))),
            Action::Flip => return Some(Move::Flip(slot)),
            Action::Left => return Some(Move::Left(slot)),
            Action::Right => return Some(Move::Right(slot)),
            Action::Select(slot) => {
                self.selected = slot.index();
                scene.desk.say(slot_name(game, slot, &[]));
            }
            Action::Suggest => scene.ask_for_the_move(),
            Action::Restart => scene.desk.run(Command::Restart),
        }
        None
    }
}

/// The move that letting go of `held` would make.
fn dropping(held: Held, game: &Dominoes, refill: bool) -> Option<Move> {
    match held.target? {
        Target::Table => Some(game.placing(held.from, refill)),
        Target::Slot(to) => (to != held.from).then_some(Move::Shift { from: held.from, to }),
    }
}

fn spoken(tile: Tile) -> String {
    format!("{} over {}", tile.top(), tile.bottom())
}

/// "Slot 2: 3 over 5, fits".
fn slot_name(game: &Dominoes, slot: Slot, chances: &[Choice]) -> String {
    let Some(tile) = game.hand().get(slot) else { return format!("Slot {slot}: empty") };
    let fit = match game.fit(tile) {
        Some(way) if way == tile => ", fits",
        Some(_) => ", fits if flipped",
        None => "",
    };
    let choice = chances.iter().find(|choice| choice.slot == slot);
    let chance = choice.map(|choice| format!(", {} to win", choice.chance)).unwrap_or_default();
    format!("Slot {slot}: {}{fit}{chance}", spoken(tile))
}
