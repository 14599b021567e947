//! Placing a fleet, by dragging, clicking or keys.

use egui::{CursorIcon, Key, PointerButton, Rect, Response, Sense, Ui, Vec2, pos2, vec2};

use super::chart::{self, Chart};
use super::cursor::Cursor;
use super::dock;
use super::hull::{self, Hull};
use crate::battleship::sea::Sea;
use crate::battleship::{Cell, Direction, Edit, Fleet, Placing, Ship};
use crate::engine::Dice;
use crate::ui::theme::navy;
use crate::ui::{Desk, Wheel, keys};
use crate::words::{phrase, words};

/// What the player asks for. An edit is legal, and `Ready` comes only with a whole fleet.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Placed {
    Edit(Edit),
    Ready,
}

/// A ship in hand. In the model it stays where it was until it is put down.
#[derive(Clone, Copy)]
struct Held {
    number: usize,
    length: u8,
    direction: Direction,
    /// Which of its cells is under the pointer.
    grip: u8,
    /// Whether it is put down by letting go of the button, and not by a click.
    dragged: bool,
}

impl Held {
    /// Where it would lie if held over `cell`, nudged to stay on the board.
    fn over(self, cell: Cell) -> Option<Ship> {
        let back = |line: u8| line.saturating_sub(self.grip).min(Cell::SIDE - self.length);
        let start = match self.direction {
            Direction::Across => Cell::new(back(cell.column()), cell.row()),
            Direction::Down => Cell::new(cell.column(), back(cell.row())),
        };
        Ship::new(self.length, start?, self.direction).ok()
    }

    /// The ship on `cell`, gripped there.
    fn lying_on(placing: &Placing, cell: Cell) -> Option<Self> {
        let number = placing.number_at(cell)?;
        let ship = placing.berths().nth(number)?.1?;
        let grip = ship.cells().iter().position(|part| part == cell)? as u8;
        Some(Self { number, length: ship.length(), direction: ship.direction(), grip, dragged: false })
    }
}

#[derive(Default)]
pub(super) struct PlacingView {
    held: Option<Held>,
    /// The way that the next ship from the dock will lie.
    direction: Direction,
    cursor: Cursor,
    dock_cursor: usize,
    /// Whether the keys, and not the pointer, last chose a cell.
    by_keys: bool,
    wheel: Wheel,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TurnedBy {
    /// Which are over a cell, and so can turn the ship that lies there.
    KeyOrPointer,
    Button,
}

impl PlacingView {
    /// Puts a held ship back where it was.
    pub(super) fn let_go(&mut self) {
        self.held = None;
    }

    /// Fills `ui.max_rect()`. Unless `live`, it only shows the fleet.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        placing: &Placing,
        live: bool,
    ) -> Option<Placed> {
        let (chart, dock) = layout(ui.max_rect());
        self.held =
            self.held.filter(|held| live && placing.rules().lengths().get(held.number) == Some(&held.length));
        let lifted = self.held.and_then(|held| placing.berths().nth(held.number)?.1);
        let mut sea = Sea::placing(placing);
        sea.ships.retain(|&ship| Some(ship) != lifted);
        chart.paint_water(ui.painter());
        chart.paint_sea(ui.painter(), &sea, navy::STEEL, 1.0);

        let id = ui.scope_id().with("placing");
        let before = self.cursor.cell();
        // Before the cursor, to which R would be a column that is not there.
        let turn_key = live && keys::pressed(ui, Key::R);
        if live {
            self.cursor.spell(ui, id, desk);
        }
        let roving = if live { self.cursor.lead(ui, id) } else { self.cursor.follow(ui, id) };
        let name = |cell| chart::own_cell(&sea, cell);
        let cells = chart::cells(ui, chart, &roving, Sense::click_and_drag(), name);
        let chosen = self.held.or_else(|| self.next(placing)).map(|held| held.number);
        let berths = dock::berths(ui, dock, placing, &mut self.dock_cursor, chosen.filter(|_| live));
        if !live {
            return None;
        }
        if chosen.is_some() {
            dock::direction(ui.painter(), dock, self.held.map_or(self.direction, |held| held.direction));
        }
        let buttons = dock::buttons(ui, dock, placing, chosen.is_some());
        if chosen.is_some() && keys::nothing_focused(ui) && keys::pressed(ui, Key::Enter) {
            desk.say(phrase!("battleship-move-by-keys"));
            roving.focus(ui);
        }

        let (pointer, moved) =
            ui.input(|input| (input.pointer.latest_pos(), input.pointer.delta() != Vec2::ZERO));
        let pointed =
            pointer.filter(|_| ui.rect_contains_pointer(chart.water())).and_then(|at| chart.cell_at(at));
        self.by_keys = roving.has_focus()
            && (self.cursor.cell() != before || pointed.is_none() || self.by_keys && !moved);
        let dragging = self.held.is_some_and(|held| held.dragged);
        let target = if self.by_keys && !dragging { Some(self.cursor.cell()) } else { pointed };

        if !dragging && self.take_from_dock(ui, &berths, placing) {
            desk.say(phrase!("battleship-taken-from-the-dock"));
            roving.focus(ui);
        }
        let edit = self
            .turning(ui, turn_key, &buttons)
            .and_then(|by| self.turn(desk, placing, target.filter(|_| by == TurnedBy::KeyOrPointer)));
        let edit = edit.or_else(|| self.remove(ui, desk, placing, target));
        let edit = edit.or_else(|| match dragging {
            true => self.release(ui, desk, placing, target),
            false => self.press(desk, placing, &cells),
        });
        self.paint_in_hand(ui, chart, placing, target);

        if self.by_keys && edit.as_ref().is_some_and(|edit| empties_the_dock(placing, edit)) {
            ui.memory_mut(|memory| memory.request_focus(buttons.ready.id));
        }
        edit.map(Placed::Edit).or_else(|| self.obey(ui, &buttons, placing))
    }

    /// The first ship in the dock, which a click on open water lays.
    fn next(&self, placing: &Placing) -> Option<Held> {
        let (number, (length, _)) = placing.berths().enumerate().find(|(_, (_, lying))| lying.is_none())?;
        Some(Held { number, length, direction: self.direction, grip: 0, dragged: false })
    }

    /// Returns whether a ship was picked by a click or a key.
    fn take_from_dock(&mut self, ui: &Ui, berths: &[dock::Berth], placing: &Placing) -> bool {
        for (number, (berth, (length, _))) in berths.iter().zip(placing.berths()).enumerate() {
            let held = Held { number, length, direction: self.direction, grip: 0, dragged: false };
            if berth.response.drag_started_by(PointerButton::Primary) {
                let pressed = ui.input(|input| input.pointer.press_origin()).unwrap_or(berth.first.min);
                let grip = (((pressed.x - berth.first.left()) / berth.first.width()) as u8).min(length - 1);
                self.held = Some(Held { grip, dragged: true, ..held });
            } else if berth.response.clicked() {
                (self.held, self.dock_cursor) = (Some(held), number);
                return true;
            }
        }
        false
    }

    fn turning(&mut self, ui: &Ui, turn_key: bool, buttons: &dock::Buttons) -> Option<TurnedBy> {
        let right_click = ui.input(|input| input.pointer.secondary_pressed());
        let by_pointer =
            (self.wheel.steps(ui) != 0 || right_click) && ui.rect_contains_pointer(ui.max_rect());
        if buttons.turn.clicked() {
            Some(TurnedBy::Button)
        } else {
            (turn_key || by_pointer).then_some(TurnedBy::KeyOrPointer)
        }
    }

    /// Turns the ship in hand, or else the one at `target`, or else the next from the dock.
    fn turn(&mut self, desk: &mut Desk, placing: &Placing, target: Option<Cell>) -> Option<Edit> {
        if let Some(held) = &mut self.held {
            held.direction = held.direction.turned();
            desk.say(match held.direction {
                Direction::Across => phrase!("battleship-held-lies-across"),
                Direction::Down => phrase!("battleship-held-lies-down"),
            });
        } else if let Some(cell) = target
            && let Some(lying) = Held::lying_on(placing, cell)
        {
            // With no room to turn where it lies, it stays in hand.
            self.held = Some(Held { direction: lying.direction.turned(), ..lying });
            return self.put_down(desk, placing, cell);
        } else {
            self.direction = self.direction.turned();
            desk.say(match self.direction {
                Direction::Across => phrase!("battleship-next-lies-across"),
                Direction::Down => phrase!("battleship-next-lies-down"),
            });
        }
        None
    }

    fn remove(&mut self, ui: &Ui, desk: &mut Desk, placing: &Placing, target: Option<Cell>) -> Option<Edit> {
        if self.held.is_some() && keys::pressed(ui, Key::Escape) {
            self.let_go();
            desk.say(phrase!("battleship-let-go"));
        }
        if !(keys::pressed(ui, Key::Delete) || keys::pressed(ui, Key::Backspace)) {
            return None;
        }
        let number = self.held.take().map(|held| held.number).or_else(|| placing.number_at(target?))?;
        back_to_dock(placing, number)
    }

    /// Ends a drag. egui ends its own when any button comes up, but the right one only turns the ship.
    fn release(&mut self, ui: &Ui, desk: &mut Desk, placing: &Placing, target: Option<Cell>) -> Option<Edit> {
        let held = self.held.filter(|_| !ui.input(|input| input.pointer.primary_down()))?;
        let edit = match target {
            Some(cell) => self.put_down(desk, placing, cell),
            None => back_to_dock(placing, held.number),
        };
        self.let_go();
        edit
    }

    fn press(&mut self, desk: &mut Desk, placing: &Placing, cells: &[(Cell, Response)]) -> Option<Edit> {
        let used =
            |response: &Response| response.clicked() || response.drag_started_by(PointerButton::Primary);
        let (cell, response) = cells.iter().find(|(_, response)| used(response))?;
        self.cursor.go_to(*cell);
        let lying = Held::lying_on(placing, *cell);
        if !response.clicked() {
            self.held =
                self.held.or(lying).or_else(|| self.next(placing)).map(|held| Held { dragged: true, ..held });
        } else if let (None, Some(lying)) = (self.held, lying) {
            self.held = Some(lying);
            desk.say(words!(
                "battleship-picked-up",
                class = Ship::class(lying.length),
                length = lying.length
            ));
        } else {
            return self.put_down(desk, placing, *cell);
        }
        None
    }

    fn put_down(&mut self, desk: &mut Desk, placing: &Placing, cell: Cell) -> Option<Edit> {
        let held = self.held.or_else(|| self.next(placing))?;
        let ship = held.over(cell)?;
        placing.check(held.number, ship).map_err(|refusal| desk.refuse(refusal)).ok()?;
        self.let_go();
        Some(Edit::Place(held.number, ship))
    }

    fn obey(&mut self, ui: &Ui, buttons: &dock::Buttons, placing: &Placing) -> Option<Placed> {
        let enter = || buttons.ready.enabled() && keys::nothing_focused(ui) && keys::pressed(ui, Key::Enter);
        let placed = if buttons.random.clicked() {
            let mut dice = Dice::new("battleship placing", rand::random());
            Placed::Edit(Edit::Arrange(Fleet::random(placing.rules(), &mut dice)))
        } else if buttons.clear.clicked() {
            Placed::Edit(Edit::Clear)
        } else if buttons.ready.clicked() || enter() {
            Placed::Ready
        } else {
            return None;
        };
        self.let_go();
        Some(placed)
    }

    /// Shows where the ship would go and whether it may, or the dragged ship off the chart.
    fn paint_in_hand(&self, ui: &Ui, chart: Chart, placing: &Placing, target: Option<Cell>) {
        let over_a_ship = target.is_some_and(|cell| placing.number_at(cell).is_some());
        if self.held.is_some_and(|held| held.dragged) {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if over_a_ship && self.held.is_none() && !self.by_keys {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        let Some(held) = self.held.or_else(|| self.next(placing).filter(|_| !over_a_ship)) else { return };
        let mut painter = ui.painter().clone();
        painter.set_opacity(if self.held.is_some() { 0.92 } else { 0.7 });
        let resting = || self.held.filter(|held| !held.dragged).map(|_| self.cursor.cell());
        if let Some(ship) = target.or_else(resting).and_then(|cell| held.over(cell)) {
            let allowed = placing.check(held.number, ship).is_ok();
            chart.hull(ship).paint(&painter, if allowed { navy::ALLOWED } else { navy::REFUSED });
            for cell in ship.cells().iter().filter(|_| !allowed) {
                hull::cross(&painter, chart.square(cell).center(), chart.cell, navy::REFUSED[0]);
            }
        } else if let Some(pointer) = ui.ctx().pointer_latest_pos().filter(|_| held.dragged) {
            let along = if held.direction == Direction::Across { Vec2::X } else { Vec2::Y };
            let first = Rect::from_center_size(
                pointer - along * chart.cell * f32::from(held.grip),
                Vec2::splat(chart.cell),
            );
            Hull::new(first, held.length, held.direction).paint(&painter, navy::STEEL);
        }
    }
}

fn empties_the_dock(placing: &Placing, edit: &Edit) -> bool {
    let mut after = placing.clone();
    placing.fleet().is_err() && after.apply(edit).is_ok() && after.fleet().is_ok()
}

fn back_to_dock(placing: &Placing, number: usize) -> Option<Edit> {
    placing.berths().nth(number)?.1.map(|_| Edit::Lift(number))
}

/// The chart, and the dock at its right.
fn layout(room: Rect) -> (Chart, Rect) {
    const GAP: f32 = 0.4;
    const DOCK: f32 = 4.6;
    const NARROWEST_DOCK: f32 = 156.0;
    let by_width = (room.width() / (Chart::SPAN + GAP + DOCK))
        .min((room.width() - NARROWEST_DOCK) / (Chart::SPAN + GAP));
    let cell = by_width.min(room.height() / Chart::SPAN).floor().max(1.0);
    let (side, dock) = (cell * Chart::SPAN, (cell * DOCK).max(NARROWEST_DOCK));
    let whole = Rect::from_center_size(room.center(), vec2(side + cell * GAP + dock, side));
    let dock = Rect::from_center_size(
        pos2(whole.right() - dock / 2.0, room.center().y),
        vec2(dock, side.max(room.height().min(380.0))),
    );
    (Chart::at(whole.min.round(), cell), dock)
}
