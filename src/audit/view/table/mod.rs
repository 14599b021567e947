//! The editable table of appliances. Only the rows in view are laid out.

mod cell;
mod columns;
mod entry;

use cell::Cell;
pub(super) use columns::Aspect;
use columns::{Column, Needs};
use egui::{
    Align2, EventFilter, Id, Key, Modifiers, Rangef, Rect, Role, ScrollArea, Sense, StrokeKind, Ui,
    WidgetInfo, vec2,
};
use entry::{CellEntry, Exit};

use super::picker::KindDialog;
use super::work::Work;
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::field::{Field, Setting, Waits};
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::ui::{Desk, keys};
use crate::words::words;

const ROW_HEIGHT: f32 = 27.0;

/// A cell, by its place on the screen and not in the audit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Place {
    line: usize,
    column: usize,
}

impl Place {
    fn id(self) -> Id {
        Id::unique(("audit cell", self))
    }
}

#[derive(Default)]
pub(super) struct ApplianceList {
    /// The audit's row on each line. It is not sorted again while cells are edited, so that no row
    /// jumps from under the keyboard.
    order: Vec<usize>,
    sorted_by: Option<Column>,
    cursor: Place,
    entry: Option<CellEntry>,
    /// For the row at the cursor.
    choosing: Option<KindDialog>,
    /// Like the order, they are not worked out again while a cell is being typed in.
    needs: Needs,
    /// Whether to scroll to the cursor.
    reveal: bool,
}

/// The columns and the height of a line, for one frame.
struct Grid {
    columns: Vec<(Column, Rangef)>,
    height: f32,
}

impl ApplianceList {
    /// After the audit was changed from outside the table.
    pub(super) fn reset(&mut self) {
        self.order.clear();
        self.entry = None;
        self.choosing = None;
    }

    pub(super) fn has_wrong_entry(&self) -> bool {
        self.entry.as_ref().is_some_and(CellEntry::is_wrong)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, rect: Rect, aspect: Aspect, work: &mut Work, desk: &mut Desk) {
        let inside = rect.shrink2(vec2(grown(ui, 6.0), 2.0));
        let plate = &mut widgets::plate(ui, "table", rect);
        if self.order.len() != work.audit().appliances().len() {
            self.sort(work);
            self.needs = Needs::of(work.audit().appliances());
        }
        let columns = self.needs.layout(plate, inside.x_range(), aspect);
        let grid = Grid { columns, height: grown(plate, ROW_HEIGHT) };
        let (head, body) = inside.split_top_bottom_at_y(inside.top() + grid.height + 3.0);
        if let Some(entry) = &self.entry {
            // Its column may have moved or gone with the width of the window.
            match grid.columns.iter().position(|(column, _)| *column == Column::Field(entry.field)) {
                Some(column) => self.cursor.column = column,
                None => self.entry = None,
            }
        }
        self.header(plate, head, &grid, work);
        self.cursor.line = self.cursor.line.min(self.order.len().saturating_sub(1));
        self.cursor.column = self.cursor.column.min(grid.columns.len() - 1);

        let mut pressed = self.keys(plate, &grid, (body.height() / grid.height) as isize, work);
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
        area.show_viewport(
            &mut widgets::part(plate, "rows", body.with_max_x(rect.right() - 2.0)),
            |ui, view| {
                pressed = self.lines(ui, view, &grid, work, desk).or(pressed);
            },
        );
        if let Some(place) = pressed {
            self.press(plate, place, &grid, work, desk);
        }
        self.choose_kind(plate, &grid, work, desk);
    }

    fn choose_kind(&mut self, ui: &Ui, grid: &Grid, work: &mut Work, desk: &mut Desk) {
        let (Some(dialog), Some(&row)) = (&mut self.choosing, self.order.get(self.cursor.line)) else {
            return;
        };
        let Some(answer) = dialog.show(ui.ctx(), work.audit().appliances()[row].kind()) else { return };
        if let Some(kind) = answer.kind() {
            set(row, Field::Kind, Setting::Kind(kind), work, desk);
        }
        self.choosing = None;
        self.step(ui, 0, 0, grid);
    }

    fn sort(&mut self, work: &Work) {
        self.order = (0..work.audit().appliances().len()).collect();
        if let Some(column) = self.sorted_by {
            self.order.sort_by(|&first, &second| column.compare(work, first, second));
        }
    }

    fn header(&mut self, ui: &Ui, rect: Rect, grid: &Grid, work: &Work) {
        let palette = theme::palette(ui.ctx());
        ui.painter().hline(rect.x_range(), rect.bottom(), (1.5, palette.border));
        for &(column, span) in grid.columns.iter().filter(|(column, _)| *column != Column::Remove) {
            let (cell, is_on) = (Rect::from_x_y_ranges(span, rect.y_range()), self.sorted_by == Some(column));
            let response = ui.interact(cell, Id::unique(("audit heading", column)), Sense::CLICK);
            let name = || words!("cell-sort", column = column.meaning());
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_on, name()));
            let align = if column.is_text() { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
            let colour = if is_on || response.hovered() { palette.accent } else { palette.weak };
            let words = cell.shrink2(vec2(grown(ui, 6.0), 0.0));
            widgets::write_fitted(
                ui.painter(),
                words,
                align,
                self.needs.heading(column),
                widgets::bold(ui, size::SMALL_TEXT),
                colour,
            );
            if is_on {
                ui.painter().hline(words.x_range(), rect.bottom(), (2.5, palette.accent));
            }
            if response.on_hover_text(name()).clicked() {
                self.toggle_sort(column, work);
            }
        }
    }

    fn toggle_sort(&mut self, column: Column, work: &Work) {
        self.sorted_by = (self.sorted_by != Some(column)).then_some(column);
        (self.entry, self.cursor.line, self.reveal) = (None, 0, true);
        self.sort(work);
    }

    /// Moves the cursor, or starts an entry with what is typed. Returns a cell that a key presses.
    fn keys(&mut self, ui: &Ui, grid: &Grid, page: isize, work: &mut Work) -> Option<Place> {
        let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
        if keys::nothing_focused(ui) && arrows.into_iter().any(|key| keys::pressed(ui, key)) {
            self.step(ui, 0, 0, grid);
        }
        if self.entry.is_some() || !ui.memory(|memory| memory.has_focus(self.cursor.id())) {
            return None;
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(self.cursor.id(), arrows));
        let (plain, ctrl, far) = (Modifiers::NONE, Modifiers::COMMAND, isize::from(i16::MAX));
        let moves = [
            (plain, Key::ArrowUp, -1, 0),
            (plain, Key::ArrowDown, 1, 0),
            (plain, Key::ArrowLeft, 0, -1),
            (plain, Key::ArrowRight, 0, 1),
            (plain, Key::PageUp, -page, 0),
            (plain, Key::PageDown, page, 0),
            (plain, Key::Home, 0, -far),
            (plain, Key::End, 0, far),
            (ctrl, Key::Home, -far, 0),
            (ctrl, Key::End, far, 0),
        ];
        for (modifiers, key, down, right) in moves {
            while keys::pressed_with(ui, modifiers, key) {
                self.step(ui, down, right, grid);
            }
        }
        let column = grid.columns[self.cursor.column].0;
        if keys::pressed(ui, Key::F3) {
            self.toggle_sort(column, work);
            self.step(ui, 0, 0, grid);
        }
        if keys::delete_pressed(ui) {
            return Some(Place { column: grid.columns.len() - 1, ..self.cursor });
        }
        let typed = keys::typed(ui);
        if let (Column::Field(field), false) = (column, typed.trim().is_empty()) {
            self.entry = CellEntry::begin(ui, *self.order.get(self.cursor.line)?, field, Some(typed), work);
            self.reveal = true;
        }
        keys::pressed(ui, Key::F2).then_some(self.cursor).filter(|_| column != Column::Remove)
    }

    fn step(&mut self, ui: &Ui, down: isize, right: isize, grid: &Grid) {
        let line = self.cursor.line.saturating_add_signed(down).min(self.order.len().saturating_sub(1));
        let column = self.cursor.column.saturating_add_signed(right).min(grid.columns.len() - 1);
        (self.cursor, self.reveal) = (Place { line, column }, true);
        ui.memory_mut(|memory| {
            memory.move_focus(egui::FocusDirection::None);
            memory.request_focus(self.cursor.id());
        });
        ui.ctx().request_repaint();
    }

    /// Returns the cell that was clicked.
    fn lines(
        &mut self,
        ui: &mut Ui,
        view: Rect,
        grid: &Grid,
        work: &mut Work,
        desk: &mut Desk,
    ) -> Option<Place> {
        let (_, whole) =
            ui.allocate_space(vec2(ui.available_width().max(0.0), grid.height * self.order.len() as f32));
        let span = Rangef::new(whole.left(), grid.columns.last().map_or(whole.right(), |(_, span)| span.max));
        let band = |line: usize| {
            Rect::from_min_size(
                whole.min + vec2(0.0, grid.height * line as f32),
                vec2(span.span(), grid.height),
            )
        };
        let in_view = (view.top().max(0.0) / grid.height) as usize
            ..(view.bottom().max(0.0) / grid.height).ceil() as usize;
        // The stripes go on past the last row, as in a ledger.
        for line in in_view.clone().filter(|line| line % 2 == 1) {
            ui.painter().rect_filled(band(line), 4, theme::palette(ui.ctx()).panel);
        }
        // The cursor's line is laid out even out of view, or it would lose the keyboard.
        let cursor_line = Some(self.cursor.line).filter(|line| !in_view.contains(line));
        let mut clicked = None;
        for line in in_view.chain(cursor_line) {
            clicked = self.line(ui, line, band(line), grid, work).or(clicked);
        }
        if let Some(entry) = &mut self.entry {
            let (column, span) = grid.columns[self.cursor.column];
            let rect = Rect::from_x_y_ranges(span, band(self.cursor.line).y_range());
            let exit = entry.show(ui, rect, &column.meaning(), work, desk);
            if let Some(Exit::Move(down, right)) = exit {
                self.step(ui, down, right, grid);
            }
            if self.entry.take_if(|_| exit.is_some()).is_some() {
                self.needs = Needs::of(work.audit().appliances());
            }
        }
        if std::mem::take(&mut self.reveal) {
            ui.scroll_to_rect_animation(band(self.cursor.line), None, egui::style::ScrollAnimation::none());
        }
        clicked
    }

    fn line(&mut self, ui: &Ui, line: usize, band: Rect, grid: &Grid, work: &Work) -> Option<Place> {
        let (row, palette) = (*self.order.get(line)?, theme::palette(ui.ctx()));
        let entry = self.entry.as_ref().filter(|entry| entry.row == row);
        let has_cost = !entry.is_some_and(CellEntry::is_wrong);
        let mut clicked = None;
        for (index, &(column, span)) in grid.columns.iter().enumerate() {
            if entry.is_some_and(|entry| Column::Field(entry.field) == column) {
                continue;
            }
            let (place, rect) = (Place { line, column: index }, Rect::from_x_y_ranges(span, band.y_range()));
            let cell = Cell { work, row, column, has_cost };
            let response = ui.interact(
                rect,
                place.id(),
                if place == self.cursor { Sense::click() } else { Sense::CLICK },
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, cell.spoken()));
            if response.has_focus() {
                ui.painter().rect(rect, 5, palette.selected, (2.0, palette.accent), StrokeKind::Inside);
            } else if response.hovered() && matches!(column, Column::Field(_) | Column::Remove) {
                ui.painter().rect_filled(rect, 5, palette.control);
            }
            cell.paint(ui, rect);
            self.reveal |= response.gained_focus();
            clicked = clicked.or(response.clicked().then_some(place));
            if let Some(tooltip) = response.hovered().then(|| cell.tooltip()).flatten() {
                response.on_hover_text(tooltip);
            }
        }
        clicked
    }

    fn press(&mut self, ui: &Ui, place: Place, grid: &Grid, work: &mut Work, desk: &mut Desk) {
        let Some(&row) = self.order.get(place.line) else { return };
        self.entry.take().inspect(|entry| entry.report(desk));
        match grid.columns[place.column].0 {
            Column::Field(Field::Kind) => {
                self.cursor = place;
                self.choosing = Some(KindDialog::open(ui.ctx()));
            }
            Column::Field(Field::Wait) => {
                let waits = Waits::said(!work.audit().appliances()[row].can_wait());
                set(row, Field::Wait, Setting::Waits(waits), work, desk);
                self.cursor = place;
                self.step(ui, 0, 0, grid);
            }
            Column::Field(field) => {
                (self.cursor, self.entry) = (place, CellEntry::begin(ui, row, field, None, work))
            }
            Column::Remove => {
                let name = work.audit().appliances()[row].name.clone();
                work.edit(Edit::remove(row), Deed::Removing(name.clone()), desk);
                desk.say(words!("cell-removed", name = name.as_str()));
                self.order.remove(place.line);
                self.order.iter_mut().filter(|later| **later > row).for_each(|later| *later -= 1);
                self.cursor.line = place.line;
                self.step(ui, 0, 0, grid);
            }
            Column::Energy | Column::Month | Column::Year => {
                self.cursor = place;
                self.step(ui, 0, 0, grid);
            }
        }
    }
}

/// Changes a field that is chosen and not typed.
fn set(row: usize, field: Field, setting: Setting, work: &mut Work, desk: &mut Desk) {
    let old = work.audit().appliances()[row].clone();
    let what = Deed::Setting(field, old.name.clone());
    match old.with(setting) {
        Ok(new) => {
            work.edit(Edit::set(row, new), what, desk);
        }
        Err(refusal) => desk.refuse(refusal),
    }
}
