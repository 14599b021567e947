//! The cell that the keyboard is on. Arrows move it, and so does typing a cell's name.

use egui::{Id, Key, Ui};

use crate::battleship::Cell;
use crate::ui::{Desk, Roving, keys};
use crate::words::phrase;

/// How far the name being typed has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Spelling {
    /// A digit now goes to its row, and 0 to row 10.
    #[default]
    NotBegun,
    Column,
    /// Row 1, which a 0 makes row 10.
    RowOne,
    Whole,
    /// It names no cell, so wherever the cursor is, that is not what was meant.
    Astray,
}

#[derive(Default)]
pub(super) struct Cursor {
    index: usize,
    spelling: Spelling,
}

impl Cursor {
    pub(super) fn cell(&self) -> Cell {
        Cell::all().nth(self.index).unwrap_or(Cell::A1)
    }

    pub(super) fn go_to(&mut self, cell: Cell) {
        *self = Self { index: cell.index(), spelling: Spelling::NotBegun };
    }

    /// Follows what is typed, and keeps Enter and Space from a cell that was not named.
    pub(super) fn spell(&mut self, ui: &Ui, id: Id, desk: &mut Desk) {
        for struck in keys::struck(ui) {
            self.take(struck);
            if self.spelling != Spelling::Astray {
                ui.memory_mut(|memory| memory.request_focus(id.with(self.index)));
            }
        }
        let is_on_the_chart =
            keys::nothing_focused(ui) || ui.memory(|memory| memory.has_focus(id.with(self.index)));
        let takes = |key| is_on_the_chart && keys::pressed(ui, key);
        match self.spelling {
            Spelling::Astray if takes(Key::Enter) => {
                desk.refuse(phrase!("battleship-typed-no-cell"));
                self.spelling = Spelling::NotBegun;
            }
            // The space in "B 7" is no shot.
            Spelling::Astray | Spelling::Column if takes(Key::Space) => {}
            _ if ui.input(|input| {
                [Key::Enter, Key::Space, Key::Escape].into_iter().any(|key| input.key_pressed(key))
            }) =>
            {
                self.spelling = Spelling::NotBegun;
            }
            _ => {}
        }
    }

    fn take(&mut self, struck: char) {
        let here = self.cell();
        let in_row =
            |digit: char| Cell::new(here.column(), (digit as u8 - b'0' + Cell::SIDE - 1) % Cell::SIDE);
        let (cell, spelling) = match (struck, self.spelling) {
            ('A'..='J', _) => (Cell::new(struck as u8 - b'A', here.row()), Spelling::Column),
            ('0'..='9', Spelling::NotBegun) => (in_row(struck), Spelling::NotBegun),
            ('1', Spelling::Column) => (in_row(struck), Spelling::RowOne),
            ('0'..='9', Spelling::Column) | ('0', Spelling::RowOne) => (in_row(struck), Spelling::Whole),
            _ => (None, Spelling::Astray),
        };
        *self = Self { index: cell.unwrap_or(here).index(), spelling };
    }

    /// For the chart that the player is working on, which takes keys also when nothing has the focus.
    pub(super) fn lead(&mut self, ui: &Ui, id: Id) -> Roving {
        self.rove(|index| Roving::main(ui, id, index, Cell::COUNT, usize::from(Cell::SIDE)))
    }

    /// For a chart that is only looked at.
    pub(super) fn follow(&mut self, ui: &Ui, id: Id) -> Roving {
        self.rove(|index| Roving::new(ui, id, index, Cell::COUNT, usize::from(Cell::SIDE)))
    }

    fn rove(&mut self, arrows: impl FnOnce(&mut usize) -> Roving) -> Roving {
        let before = self.index;
        let roving = arrows(&mut self.index);
        if self.index != before {
            self.spelling = Spelling::NotBegun;
        }
        roving
    }
}
