//! Dominoes in the window.

mod aids;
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
use self::controls::Action;
use self::drag::{Drag, Held, Target};
use self::felt::Felt;
use self::glide::Glides;
use self::layout::Layout;
use super::coach::Choice;
use super::{Dominoes, Level, Move, Slot, Tile};
use crate::engine::settings::Switch;
use crate::engine::{Dealt, Game};
use crate::ui::{BoardView, Change, Command, Desk, Help, Roving, Scene, Viewing, paint, widgets};
use crate::words::all_of;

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
}

impl BoardView for View {
    type Game = Dominoes;

    const HELP: &'static Help = &Help {
        tagline: "Lay the whole bag, match by match",
        rules: &[
            "Lay every tile of the bag on the table. A tile may follow the last one if their tops match, \
             or their bottoms do; at the chain level its top must meet the last tile's bottom. Any tile may open.",
            "Click the bag to fill your hand. Drag a tile to the table, or double-click it, and it flips itself \
             if it must. An arrow marks each tile that fits, a round one if it needs flipping. Drag within the \
             hand to plan a run.",
            "You lose when nothing fits and nothing can be picked up. Every deal can be won: keep your hand \
             full, lay doubles early, and never strand the last tiles of a number.",
        ],
        keys: &[
            ("Space", "Fill the hand"),
            ("P", "Pick up one tile"),
            ("Left, Right, 1 to 8", "Select a slot"),
            ("Enter", "Lay the tile, flipping it if it must"),
            ("F or Up", "Flip the tile"),
            ("Shift+Left, Shift+Right", "Move the tile along the hand"),
            ("S", "Suggest a tile"),
            ("Escape", "Put a dragged tile back"),
        ],
    };

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Dominoes>) -> Option<Move> {
        let game = scene.game;
        let layout = Layout::fit(ui.max_rect(), game.level());
        let advice = scene.hint.map_or(&[][..], |hint| hint.choices());
        let chances = if advice.is_empty() { self.aids.chances(scene) } else { advice.to_vec() };

        let from_bag = controls::bag(ui, &layout, scene);
        let (slots, from_hand) = self.hand(ui, &layout, scene, &chances);
        let from_buttons = controls::buttons(ui, layout.buttons, scene);
        let places = self.table(ui, &layout, game);
        let held = self.drag.and_then(|drag| drag.follow(ui, &layout));
        if held.is_none_or(|held| held.is_released) {
            self.drag = None;
        }

        let refill = scene.desk.settings.is_on(KEEP_FILLED);
        let dropping = held.and_then(|held| dropping(held, game, refill));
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
            suggested: advice.first().copied(),
            played: match scene.viewing {
                Viewing::Review { played: &Move::Place { slot, .. }, .. } => Some(slot),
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
            return dropping.filter(|_| held.is_released);
        }
        self.carry_out(from_bag.or(from_hand).or(from_buttons)?, scene)
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Dominoes>) -> Option<Move> {
        self.aids.light_card(ui, scene);
        widgets::card(ui, |ui| unseen::card(ui, scene.game));
        if matches!(scene.viewing, Viewing::Play) {
            aids::switches(ui, scene);
        }
        None
    }

    fn picture(painter: &Painter, rect: Rect) {
        felt::picture(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, _game: &Dominoes, _desk: &mut Desk) {
        (self.drag, self.aids) = (None, Aids::default());
        match change {
            Change::Played(mv) => self.selected = mv.ends_at().map_or(self.selected, Slot::index),
            Change::Jumped => {}
            Change::Replaced => *self = Self::default(),
        }
    }

    fn level_detail(level: &Level) -> String {
        let twist = match level {
            Level::Puzzle => ", bag shown",
            Level::Chain => ", end to end",
            _ => "",
        };
        format!("{} tiles, {} in hand{twist}", level.tiles().len(), level.slots())
    }
}

impl View {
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
        let mut cells = Vec::new();
        for (slot, tile) in game.hand().slots() {
            let sense = match (scene.is_live(), tile) {
                (false, _) => Sense::hover(),
                (true, None) => Sense::click(),
                (true, Some(_)) => Sense::click_and_drag(),
            };
            let rect = layout.slot(slot);
            let cell = grid.cell(ui, slot.index(), rect, sense, || slot_name(game, slot, chances));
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
        let grid = Roving::new(ui, id, &mut self.table_cursor, laid.len(), layout.places.columns);
        let cell = |(index, &tile)| {
            let name = || format!("Position {}: {}", index + 1, spoken(tile));
            grid.cell(ui, index, layout.places.place(index), Sense::hover(), name)
        };
        laid.iter().enumerate().map(cell).collect()
    }

    fn carry_out(&mut self, action: Action, scene: &mut Scene<Dominoes>) -> Option<Move> {
        let (game, slot) = (scene.game, Slot::at(self.selected));
        let refill = scene.desk.settings.is_on(KEEP_FILLED);
        match action {
            Action::Pickup => return Some(Move::Pickup),
            Action::Fill => return Some(Move::Fill),
            Action::Place => return Some(Move::Place { slot, flip: false, refill }),
            Action::Lay => return Some(game.placing(slot, refill)),
            Action::Flip => return Some(Move::Flip(slot)),
            Action::Left => return Some(Move::Left(slot)),
            Action::Right => return Some(Move::Right(slot)),
            Action::Select(slot) => {
                self.selected = slot.index();
                scene.desk.say(slot_name(game, slot, &[]));
            }
            Action::Suggest => scene.desk.run(Command::Hint),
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
