//! The grid of notes: a row for each colour, and a column for each hole.

use egui::{Rect, Sense, StrokeKind, Ui, vec2};

use super::pieces::{self, Marks};
use crate::mastermind::notes::{Note, Notes};
use crate::mastermind::{Board, Colour, Mastermind};
use crate::ui::{Icon, NotesCheck, Roving, Scene, paint, theme, widgets};
use crate::words::{phrase, words};

#[derive(Default)]
pub(super) struct Notepad {
    pub(super) notes: Notes,
    pub(super) check: NotesCheck,
    cursor: usize,
}

impl Notepad {
    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<Mastermind>) {
        widgets::caption(ui, phrase!("notes"));
        let before = self.notes.clone();
        self.grid(ui, scene.game.board(), Marks::of(&scene.desk.settings));
        if self.notes != before {
            self.check = NotesCheck::default();
        }
        if self.notes.is_empty() {
            widgets::note(ui, phrase!("mastermind-notes-how"));
        } else {
            let notes = self.notes.clone();
            self.check.show(ui, scene, pieces::written, move |game| notes.check(game.clues()).to_string());
        }
    }

    /// The first column is the colours themselves.
    fn grid(&mut self, ui: &mut Ui, board: Board, marks: Marks) {
        let (palette, columns) = (theme::palette(ui.ctx()), board.stones() + 1);
        let pitch = vec2(ui.available_width() / columns as f32, widgets::grown(ui, 24.0));
        let (id, room) =
            ui.allocate_space(vec2(ui.available_width(), pitch.y * (board.colours() as f32 + 0.7)));
        for hole in 1..columns {
            let centre = room.min + vec2(hole as f32 + 0.5, 0.3) * pitch;
            paint::label(ui.painter(), centre, hole, widgets::grown(ui, 12.0), palette.weak);
        }
        let grid = Roving::new(ui, id, &mut self.cursor, columns * board.colours(), columns);
        for (line, &colour) in board.palette().iter().enumerate() {
            for column in 0..columns {
                let rect =
                    Rect::from_min_size(room.min + vec2(column as f32, line as f32 + 0.7) * pitch, pitch)
                        .shrink(1.0);
                let (hole, index) = (column.checked_sub(1), line * columns + column);
                let note = hole.and_then(|hole| self.notes.get(hole, colour));
                let response = grid.cell(ui, index, rect, Sense::click(), || name(hole, colour, note));
                if hole.is_some() || response.hovered() {
                    let fill = if response.hovered() { palette.control_hovered } else { palette.control };
                    let edge = palette.border.lerp_to_gamma(palette.weak, 0.4);
                    ui.painter().rect(rect, 2, fill, (1.0, edge), StrokeKind::Inside);
                }
                match (hole, note) {
                    (None, _) | (_, Some(Note::Pinned)) => {
                        pieces::stone(ui.painter(), rect.center(), rect.height() * 0.45, colour, marks)
                    }
                    (_, Some(Note::CrossedOut)) => {
                        Icon::Close.paint(ui.painter(), rect.shrink(2.0), palette.text)
                    }
                    (_, None) => {}
                }
                if response.has_focus() {
                    paint::focus_ring(ui.painter(), rect, 4);
                }
                if response.clicked() {
                    self.cursor = index;
                    self.mark(hole, colour, board);
                }
            }
        }
    }

    fn mark(&mut self, hole: Option<usize>, colour: Colour, board: Board) {
        let Some(hole) = hole else {
            let is_out =
                (0..board.stones()).all(|hole| self.notes.get(hole, colour) == Some(Note::CrossedOut));
            return (0..board.stones())
                .for_each(|hole| self.notes.set(hole, colour, (!is_out).then_some(Note::CrossedOut)));
        };
        let next = match self.notes.get(hole, colour) {
            None => Some(Note::CrossedOut),
            Some(Note::CrossedOut) => Some(Note::Pinned),
            Some(Note::Pinned) => None,
        };
        self.notes.set(hole, colour, next);
    }
}

fn name(hole: Option<usize>, colour: Colour, note: Option<Note>) -> String {
    let Some(hole) = hole else { return words!("mastermind-note-colour", colour = colour.name()) };
    let note = match note {
        None => "open",
        Some(Note::CrossedOut) => "crossed",
        Some(Note::Pinned) => "pinned",
    };
    words!("mastermind-note-cell", hole = hole + 1, colour = colour.name(), note)
}
