//! A grid of painted widgets that is one tab stop, with the arrow keys moving inside it.

use egui::{Id, Key, Rect, Response, Role, Sense, Ui, WidgetInfo};

use super::keys;

/// Lasts one frame; the view keeps the cursor.
pub(crate) struct Roving {
    id: Id,
    cursor: usize,
    focused: bool,
}

impl Roving {
    /// A grid of `count` cells in rows of `columns`. Moves `cursor` by the arrows, Home and End while
    /// the grid has the keyboard.
    pub(crate) fn new(ui: &Ui, id: Id, cursor: &mut usize, count: usize, columns: usize) -> Self {
        Self::begin(ui, id, cursor, count, columns, false)
    }

    /// As [`new`](Self::new), for a board's main grid: it takes those keys also when nothing has the
    /// keyboard.
    pub(crate) fn main(ui: &Ui, id: Id, cursor: &mut usize, count: usize, columns: usize) -> Self {
        Self::begin(ui, id, cursor, count, columns, keys::nothing_focused(ui))
    }

    fn begin(ui: &Ui, id: Id, cursor: &mut usize, count: usize, columns: usize, eager: bool) -> Self {
        let focus = ui.memory(|memory| memory.focused());
        let mut focused = focus.is_some_and(|focus| (0..count).any(|index| id.with(index) == focus));
        *cursor = (*cursor).min(count.saturating_sub(1));
        if (focused || eager)
            && let Some(target) = step(ui, *cursor, count, columns.max(1))
        {
            (*cursor, focused) = (target, true);
        }
        // The focus follows the cursor, whoever moved it.
        if focused && focus != Some(id.with(*cursor)) {
            ui.memory_mut(|memory| memory.request_focus(id.with(*cursor)));
            ui.ctx().request_repaint();
        }
        Self { id, cursor: *cursor, focused }
    }

    pub(crate) fn has_focus(&self) -> bool {
        self.focused
    }

    /// Takes Enter or Space meant for the cell at the cursor, with the grid focused or nothing.
    /// Call it before the cells, which otherwise report these keys as a click.
    pub(crate) fn pressed(&self, ui: &Ui, key: Key) -> bool {
        (self.focused || keys::nothing_focused(ui)) && keys::pressed(ui, key)
    }

    /// Gives the keyboard to the cell at the cursor.
    pub(crate) fn focus(&self, ui: &Ui) {
        ui.memory_mut(|memory| memory.request_focus(self.id.with(self.cursor)));
    }

    /// One named cell. Paint a `paint::focus_ring` when its response has the focus.
    pub(crate) fn cell(
        &self,
        ui: &Ui,
        index: usize,
        rect: Rect,
        sense: Sense,
        name: impl Fn() -> String,
    ) -> Response {
        let sense = if index == self.cursor { sense | Sense::FOCUSABLE } else { sense - Sense::FOCUSABLE };
        let response = ui.interact(rect, self.id.with(index), sense);
        let role = if sense.senses_click() { Role::Button } else { Role::Image };
        response.widget_info(|| WidgetInfo::labeled(role, ui.is_enabled(), name()));
        response
    }
}

fn step(ui: &Ui, cursor: usize, count: usize, columns: usize) -> Option<usize> {
    let row_start = cursor - cursor % columns;
    let row_end = (row_start + columns).min(count).saturating_sub(1);
    let across = [
        (Key::ArrowLeft, cursor.saturating_sub(1).max(row_start)),
        (Key::ArrowRight, (cursor + 1).min(row_end)),
        (Key::Home, row_start),
        (Key::End, row_end),
    ];
    let down = [
        (Key::ArrowUp, cursor.checked_sub(columns).unwrap_or(cursor)),
        (Key::ArrowDown, if cursor + columns < count { cursor + columns } else { cursor }),
    ];
    // A single row leaves Up and Down to the board, and a single column Left and Right.
    let mut moves =
        across.into_iter().filter(|_| columns > 1).chain(down.into_iter().filter(|_| count > columns));
    moves.find(|(key, _)| keys::pressed(ui, *key)).map(|(_, target)| target)
}
