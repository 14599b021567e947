//! The row that the player is filling: by key, wheel, click and drag.

use egui::{Key, Painter, Response, Sense, Stroke, Ui};

use super::cursor::Cursors;
use super::draft::Draft;
use super::layout::Layout;
use super::pieces::{self, Marks};
use super::{palette, rows};
use crate::mastermind::{Board, Clues, Code, Colour};
use crate::ui::{Cue, Desk, Offer, Roving, Wheel, keys, paint, theme, widgets};
use crate::words::{phrase, words};

#[derive(Default)]
pub(super) struct OpenRow {
    pub(super) draft: Draft,
    /// The index of the chosen colour.
    chosen: usize,
    wheel: Wheel,
    cursors: Cursors,
    /// The stone on which a drag from an answered row began.
    lifted: Option<Colour>,
    /// A guess that repeats a row, once the player has been asked about it.
    queried: Option<Code>,
}

/// What the open row lies on, in a game or a puzzle.
pub(super) struct Bench<'a> {
    pub(super) clues: &'a Clues,
    /// A guess that is shown faintly, and that Enter accepts.
    pub(super) ghost: Option<Code>,
    pub(super) is_live: bool,
    /// The label of the button that plays the row.
    pub(super) action: &'static str,
    pub(super) desk: &'a mut Desk,
}

/// A stone in the player's hand, and the hole that it came from if not the tray.
pub(super) struct Carried {
    colour: Colour,
    from: Option<usize>,
    released: bool,
}

impl Carried {
    fn by(response: &Response, colour: Colour, from: Option<usize>) -> Option<Self> {
        // Escape also stops a drag, but with the button still down.
        let released =
            response.drag_stopped() && response.ctx.input(|input| input.pointer.primary_released());
        (response.dragged_by(egui::PointerButton::Primary) || released).then_some(Self {
            colour,
            from,
            released,
        })
    }
}

impl OpenRow {
    pub(super) fn clear(&mut self, board: Board) {
        self.draft = Draft::empty(board.stones());
        self.chosen = self.chosen.min(board.colours() - 1);
        self.queried = None;
    }

    fn colour(&self) -> Colour {
        Colour::from_index(self.chosen).unwrap_or(Colour::ALL[0])
    }

    /// A click copies an answered row. Returns a stone being dragged from one.
    fn old_rows(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        responses: &[Response],
        clues: &Clues,
    ) -> Option<Carried> {
        let mut carried = None;
        for (response, row) in responses.iter().zip(clues.rows()) {
            if response.clicked() {
                self.draft.copy(row.guess);
            }
            if response.drag_started() {
                let origin = ui.input(|input| input.pointer.press_origin());
                let is_under = |(hole, _): &(usize, &Colour)| {
                    origin.is_some_and(|origin| layout.hole(response.rect, *hole).contains(origin))
                };
                self.lifted = row.guess.stones().iter().enumerate().find(is_under).map(|(_, colour)| *colour);
            }
            carried = carried.or(self.lifted.and_then(|colour| Carried::by(response, colour, None)));
        }
        carried
    }

    /// The wheel and the keys. Returns whether Enter asked for the row to be checked.
    fn steer(&mut self, ui: &Ui, holes: &Roving, board: Board, desk: &mut Desk) -> bool {
        let rolled = if ui.rect_contains_pointer(ui.clip_rect()) { self.wheel.steps(ui) } else { 0 };
        let steps = rolled + i32::from(holes.pressed(ui, Key::ArrowDown))
            - i32::from(holes.pressed(ui, Key::ArrowUp));
        if steps != 0 {
            self.chosen = (self.chosen as i32 + steps).rem_euclid(board.colours() as i32) as usize;
            desk.say(words!("mastermind-colour-chosen", colour = self.colour().title()));
        }
        if holes.pressed(ui, Key::Space) {
            self.draft.put(self.draft.cursor, self.colour());
        }
        if keys::pressed(ui, Key::Backspace) {
            self.draft.backspace();
        }
        if keys::pressed(ui, Key::Delete) {
            self.draft.clear(self.draft.cursor);
        }
        for typed in keys::struck(ui).into_iter().filter(|typed| typed.is_alphanumeric()) {
            match Colour::from_char(typed).filter(|colour| board.palette().contains(colour)) {
                Some(colour) => {
                    self.chosen = colour.index();
                    self.draft.put(self.draft.cursor, colour);
                    // Typing a guess means the board, wherever the keyboard was.
                    holes.focus(ui);
                }
                None => {
                    let letters = board.letters();
                    desk.refuse(words!("mastermind-no-such-letter", typed = typed.to_string(), letters));
                }
            }
        }
        holes.pressed(ui, Key::Enter)
    }

    /// Returns a stone being dragged out of one.
    fn holes(&mut self, ui: &Ui, layout: &Layout, holes: &Roving, bench: &Bench) -> Option<Carried> {
        let (number, marks) = (bench.clues.rows().len() + 1, Marks::of(&bench.desk.settings));
        let mut carried = None;
        for (index, stone) in self.draft.holes().to_vec().into_iter().enumerate() {
            let rect = layout.hole(layout.row(number - 1), index);
            let name = || rows::stone_name(number, index, stone);
            let response = holes.cell(ui, index, rect, Sense::click_and_drag(), name);
            if response.secondary_clicked() {
                self.draft.clear(index);
            } else if response.clicked() {
                self.draft.put(index, self.colour());
            }
            let lifted = stone.and_then(|colour| Carried::by(&response, colour, Some(index)));
            if let (Some(colour), None) = (stone, &lifted) {
                pieces::stone(ui.painter(), rect.center(), layout.stone_radius(), colour, marks);
            }
            if response.has_focus() {
                paint::focus_ring(ui.painter(), rect.shrink(layout.unit * 0.05), layout.unit);
            } else if response.contains_pointer() {
                ui.painter().circle_stroke(rect.center(), layout.unit * 0.43, Stroke::new(2.0, theme::BRASS));
            }
            carried = carried.or(lifted);
        }
        carried
    }

    /// The coach's guess, faint in the empty holes and small beside the stones that differ.
    pub(super) fn suggestion(&self, painter: &Painter, layout: &Layout, guess: Code, bench: &Bench) {
        let (row, marks) = (layout.row(bench.clues.rows().len()), Marks::of(&bench.desk.settings));
        // Or the row would seem to be filled.
        let mut faint = painter.clone();
        faint.multiply_opacity(0.45);
        for (index, (&colour, &stone)) in guess.stones().iter().zip(self.draft.holes()).enumerate() {
            let centre = layout.hole(row, index).center();
            let (centre, radius) = match stone {
                None => (centre, layout.unit * 0.3),
                Some(placed) if placed == colour => continue,
                Some(_) => (centre + egui::vec2(0.3, -0.28) * layout.unit, layout.unit * 0.18),
            };
            pieces::stone(if stone.is_none() { &faint } else { painter }, centre, radius, colour, marks);
            painter.circle_stroke(centre, radius, Stroke::new((layout.unit * 0.05).max(2.0), theme::COACH));
        }
    }

    fn carry(&mut self, ui: &Ui, layout: &Layout, carried: Carried, bench: &Bench) {
        let Some(pointer) = ui.ctx().pointer_interact_pos() else { return };
        if !carried.released {
            let marks = Marks::of(&bench.desk.settings);
            return pieces::stone(ui.painter(), pointer, layout.unit * 0.46, carried.colour, marks);
        }
        let row = layout.row(bench.clues.rows().len());
        let near = |index: &usize| {
            layout.hole(row, *index).expand2(egui::vec2(0.02, 0.4) * layout.unit).contains(pointer)
        };
        match ((0..self.draft.holes().len()).find(near), carried.from) {
            (Some(to), Some(from)) => self.draft.swap(from, to),
            (Some(to), None) => self.draft.put(to, carried.colour),
            (None, Some(from)) => self.draft.clear(from),
            (None, None) => {}
        }
    }

    /// The tray: a click chooses a colour and puts it into the first empty hole.
    pub(super) fn tray(&mut self, ui: &Ui, layout: &Layout, bench: &Bench) -> Option<Carried> {
        let board = bench.clues.board();
        let responses =
            palette::show(ui, layout, board.palette(), &mut self.chosen, Marks::of(&bench.desk.settings));
        let mut carried = None;
        for (response, &colour) in responses.iter().zip(board.palette()).filter(|_| bench.is_live) {
            if response.clicked() || response.drag_started() {
                self.chosen = colour.index();
            }
            if response.clicked()
                && let Some(hole) = self.draft.first_empty()
            {
                self.draft.put(hole, colour);
            }
            carried = carried.or(Carried::by(response, colour, None));
        }
        carried
    }

    pub(super) fn play(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        old_rows: &[Response],
        bench: &mut Bench,
    ) -> Option<Code> {
        let (board, before) = (bench.clues.board(), self.draft.holes().to_vec());
        let (id, stones) = (ui.scope_id().with("holes"), board.stones());
        let holes = Roving::main(ui, id, &mut self.draft.cursor, stones, stones);
        let from_old_row = self.old_rows(ui, layout, old_rows, bench.clues);
        let entered = self.steer(ui, &holes, board, bench.desk);
        let from_row = self.holes(ui, layout, &holes, bench);
        let place = layout.pegs(layout.row(bench.clues.rows().len()));
        let full = Offer::when(self.draft.code().is_some(), phrase!("mastermind-fill-first"));
        let checked = widgets::table_button(ui, place, bench.action, full).clicked();
        let from_tray = self.tray(ui, layout, bench);
        let ghost = bench.ghost;
        if let Some(guess) = ghost {
            self.suggestion(ui.painter(), layout, guess, bench);
        }
        match from_row.or(from_old_row).or(from_tray) {
            Some(carried) => self.carry(ui, layout, carried, bench),
            None if ui.rect_contains_pointer(ui.clip_rect()) => self.cursors.show(ui.ctx(), self.colour()),
            None => {}
        }
        if self.draft.holes() != before {
            bench.desk.say(words!(
                "mastermind-open-row",
                row = bench.clues.rows().len() + 1,
                stones = self.draft.spoken()
            ));
            bench.desk.play(Cue::Stone);
            self.queried = None;
        }
        if !entered && !checked {
            return None;
        }
        let Some(guess) = self.draft.code().or(ghost) else {
            let hole = self.draft.first_empty().unwrap_or_default();
            bench.desk.refuse(words!("mastermind-hole-empty", hole = hole + 1));
            return None;
        };
        match bench.clues.rows().iter().position(|row| row.guess == guess) {
            Some(index) if self.queried.replace(guess) != Some(guess) => {
                bench.desk.refuse(words!("mastermind-repeated", row = index + 1))
            }
            _ => return Some(guess),
        }
        None
    }
}
