//! The tiles in the player's reach, in a game or a puzzle: selecting them, dragging them and watching them move.

use egui::{CursorIcon, PointerButton, Response, Sense, Ui};

use super::controls::Action;
use super::drag::{Drag, Held, Target};
use super::felt::{self, Felt, Marks};
use super::glide::Glides;
use super::layout::Layout;
use super::piece;
use crate::dominoes::coach::Choice;
use crate::dominoes::text::Bag;
use crate::dominoes::{Dominoes, Move, Slot, Tile};
use crate::engine::{Dealt, Game, Status};
use crate::ui::motion::Once;
use crate::ui::{Change, Cue, Desk, Roving, paint, widgets};
use crate::words::{all_of, words};

#[derive(Default)]
pub(super) struct Tabletop {
    /// The index of the selected slot.
    pub(super) selected: usize,
    /// The tile on the table that the keyboard is at.
    table_cursor: usize,
    drag: Option<Drag>,
    glides: Glides,
    /// The line falling over, when the game is won.
    toppling: Once,
}

/// What the player's fingers are doing.
pub(super) enum Fingers {
    Free,
    /// With the move that letting go has just made.
    Holding(Option<Move>),
}

impl Tabletop {
    pub(super) fn changed(&mut self, change: &Change<Move>, game: &Dominoes, desk: &Desk) {
        (self.drag, self.toppling) = Default::default();
        match *change {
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

    /// Moves the selection to a tile that fits, unless it is on one.
    fn select_what_fits(&mut self, game: &Dominoes) {
        let fits = |slot: Slot| game.hand().get(slot).is_some_and(|tile| game.fit(tile).is_some());
        let mut slots =
            std::iter::once(Slot::at(self.selected)).chain(game.hand().slots().map(|(slot, _)| slot));
        self.selected = slots.find(|slot| fits(*slot)).map_or(self.selected, Slot::index);
    }

    /// The slots as widgets, and what the keys or a double click ask for.
    pub(super) fn hand(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        game: &Dominoes,
        is_live: bool,
        key: impl FnOnce(&Ui, &Roving) -> Option<Action>,
        name: impl Fn(Slot) -> String,
    ) -> (Vec<Response>, Option<Action>) {
        let id = ui.scope_id().with("hand");
        let count = game.hand().size();
        let grid = if is_live { Roving::main } else { Roving::new };
        let grid = grid(ui, id, &mut self.selected, count, count);
        let mut action = key(ui, &grid);
        let mut cells = Vec::new();
        for (slot, tile) in game.hand().slots() {
            let sense = match (is_live, tile) {
                (false, _) => Sense::hover(),
                (true, None) => Sense::click(),
                (true, Some(_)) => Sense::click_and_drag(),
            };
            let rect = layout.slot(slot);
            let cell = grid.cell(ui, slot.index(), rect, sense, || name(slot));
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
            widgets::describe(ui, id.with("queue"), queue, || queue_name(game));
        }
        widgets::describe(ui, id, layout.table, || table_name(game));
        let skipped = layout.places.skipped;
        let shown = laid.len().saturating_sub(skipped);
        let grid = Roving::new(ui, id, &mut self.table_cursor, shown, shown);
        let cell = |(index, &tile): (usize, &Tile)| {
            let name = || words!("dominoes-position-name", position = index + 1, tile = tile.spoken());
            grid.cell(ui, index - skipped, layout.places.place(index), Sense::hover(), name)
        };
        laid.iter().enumerate().skip(skipped).map(cell).collect()
    }

    /// Paints it all, and follows a drag. `slots` are the [hand's](Self::hand).
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        game: &Dominoes,
        slots: &[Response],
        marks: Marks,
    ) -> Fingers {
        let places = self.table(ui, layout, game);
        let held = self.drag.and_then(|drag| drag.follow(ui, layout));
        if held.is_none_or(|held| held.is_released) {
            self.drag = None;
        }
        let dropping = held.and_then(|held| dropping(held, game));
        // The other tiles make way before the held one is let go.
        let parted =
            dropping.filter(|mv| matches!(mv, Move::Shift { .. })).and_then(|mv| game.play(&mv).ok());
        let selected = match held.and_then(|held| held.target) {
            Some(Target::Slot(slot)) => slot,
            _ => Slot::at(self.selected),
        };
        self.glides.on_board(ui.max_rect());
        Felt {
            layout,
            game: parted.as_ref().unwrap_or(game),
            selected: slots.iter().any(|slot| slot.sense.senses_click()).then_some(selected),
            held: held.and_then(|held| Some((game.hand().get(held.from)?, held))),
            toppling: self.toppling.running(ui, felt::TOPPLING),
            marks,
        }
        .paint(ui, &mut self.glides);
        if let Some(focused) = slots.iter().chain(&places).find(|cell| cell.has_focus() && held.is_none()) {
            let width = focused.rect.size().min_elem();
            paint::focus_ring(ui.painter(), focused.rect.shrink(1.0), piece::corner(width));
        }
        let Some(held) = held else { return Fingers::Free };
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        Fingers::Holding(dropping.filter(|_| held.is_released))
    }
}

/// The move that letting go of `held` would make. It leaves the hand to be filled.
fn dropping(held: Held, game: &Dominoes) -> Option<Move> {
    match held.target? {
        Target::Table => Some(game.placing(held.from, false)),
        Target::Slot(to) => (to != held.from).then_some(Move::Shift { from: held.from, to }),
    }
}

fn queue_name(game: &Dominoes) -> String {
    words!("dominoes-queue-name", tiles = all_of(game.bag().iter().copied().map(Tile::spoken)))
}

fn table_name(game: &Dominoes) -> String {
    let (laid, all) = (game.table(), game.level().tiles().len());
    match laid.last() {
        Some(last) => words!("dominoes-table-name", laid = laid.len(), all, last = last.spoken()),
        None => words!("dominoes-table-name-empty", all),
    }
}

/// For a screen reader: the table, the tiles in hand, the bag, and then the `status`.
pub(super) fn position(game: &Dominoes, bag: Bag, status: &str) -> String {
    let mut parts = vec![table_name(game)];
    parts.extend(game.hand().tiles().map(|(slot, _)| slot_name(game, slot, &[])));
    parts.push(match bag {
        Bag::Shown if !game.bag().is_empty() => queue_name(game),
        Bag::Shown | Bag::Hidden => words!("dominoes-console-bag", count = game.bag().len()),
    });
    format!("{}. {status}", parts.join(". "))
}

/// "Slot 2: 3 over 5, fits".
pub(super) fn slot_name(game: &Dominoes, slot: Slot, chances: &[Choice]) -> String {
    let Some(tile) = game.hand().get(slot) else { return words!("dominoes-slot-name-empty", slot) };
    let fit = match game.fit(tile) {
        Some(way) if way == tile => "fits",
        Some(_) => "flipped",
        None => "no",
    };
    let name = words!("dominoes-slot-name", slot, tile = tile.spoken(), fit);
    match chances.iter().find(|choice| choice.slot == slot) {
        Some(Choice { chance, .. }) => words!("dominoes-slot-name-chance", name, chance),
        None => name,
    }
}
