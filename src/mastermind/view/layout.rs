//! Where everything lies. All lengths are multiples of the height of a row.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::mastermind::Board;
use crate::ui::paint;

const RIM: f32 = 0.25;
const NUMBER: f32 = 0.75;
const HOLE_PITCH: f32 = 1.04;
const PEGS: f32 = 1.9;
/// The row that hides the code, with the gap under it.
const HEADER: f32 = 1.3;
/// In a puzzle: the numbers of the holes, over the rows and again over the notes.
const NUMBERS: f32 = 0.45;
const NOTE_LINE: f32 = 0.8;
const NOTES_RIM: f32 = 0.1;
const TRAY_GAP: f32 = 0.55;
/// Below this height of a row, in points, a board with many rows is laid out in two columns.
const CRAMPED: f32 = 27.0;
const LARGEST_UNIT: f32 = 150.0;

pub(super) struct Layout {
    pub(super) unit: f32,
    pub(super) board: Rect,
    /// Beside the board: the colours, or the answers.
    pub(super) tray: Rect,
    stones: usize,
    rows_per_column: usize,
    pub(super) top: Top,
}

/// What lies above the rows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Top {
    HiddenCode,
    /// In a puzzle, whose last row is the code.
    Numbers,
}

impl Top {
    fn height(self) -> f32 {
        if self == Self::HiddenCode { HEADER } else { NUMBERS }
    }
}

impl Layout {
    /// The largest board of `rows` rows of `stones` that fits `room` beside a tray of that size in units.
    pub(super) fn fit(room: Rect, stones: usize, rows: usize, tray: Vec2) -> Self {
        let [single, double] = [1, 2].map(|columns| {
            let rows_per_column = rows.div_ceil(columns).max(1);
            let inside = vec2(row_width(stones) * columns as f32, HEADER + rows_per_column as f32);
            Self::around(room, inside, tray, stones, rows_per_column, Top::HiddenCode)
        });
        if rows > 10 && single.unit < CRAMPED && double.unit > single.unit { double } else { single }
    }

    /// The same with notes under the rows.
    pub(super) fn for_puzzle(room: Rect, board: Board, rows: usize, tray: Vec2) -> Self {
        let height = 2.0 * NUMBERS + rows as f32 + notes_height(board.colours());
        Self::around(room, vec2(row_width(board.stones()), height), tray, board.stones(), rows, Top::Numbers)
    }

    fn around(room: Rect, inside: Vec2, tray: Vec2, stones: usize, rows_per_column: usize, top: Top) -> Self {
        let board = inside + Vec2::splat(2.0 * RIM);
        let gap = if tray == Vec2::ZERO { 0.0 } else { TRAY_GAP };
        let shape = vec2(board.x + gap + tray.x, board.y.max(tray.y));
        let whole =
            paint::fit(Rect::from_center_size(room.center(), room.size().min(shape * LARGEST_UNIT)), shape);
        let unit = whole.width() / shape.x;
        Self {
            unit,
            board: egui::Align2::LEFT_CENTER.anchor_size(whole.left_center(), board * unit),
            tray: egui::Align2::RIGHT_CENTER.anchor_size(whole.right_center(), tray * unit),
            stones,
            rows_per_column,
            top,
        }
    }

    pub(super) fn header(&self) -> Rect {
        let size = vec2(row_width(self.stones), 1.1) * self.unit;
        egui::Align2::CENTER_TOP.anchor_size(self.board.center_top() + vec2(0.0, RIM * self.unit), size)
    }

    pub(super) fn row(&self, index: usize) -> Rect {
        let (column, line) = (index / self.rows_per_column, index % self.rows_per_column);
        let corner =
            vec2(RIM + row_width(self.stones) * column as f32, RIM + self.top.height() + line as f32);
        Rect::from_min_size(
            self.board.min + corner * self.unit,
            vec2(row_width(self.stones), 1.0) * self.unit,
        )
    }

    pub(super) fn number(&self, row: Rect) -> Pos2 {
        pos2(row.left() + NUMBER * 0.52 * self.unit, row.center().y)
    }

    pub(super) fn hole(&self, row: Rect, index: usize) -> Rect {
        let centre =
            pos2(row.left() + (NUMBER + (index as f32 + 0.5) * HOLE_PITCH) * self.unit, row.center().y);
        Rect::from_center_size(centre, Vec2::splat(self.unit))
    }

    pub(super) fn pegs(&self, row: Rect) -> Rect {
        Rect::from_min_max(pos2(row.right() - PEGS * self.unit, row.top()), row.max).shrink(self.unit * 0.12)
    }

    /// In a puzzle, the two strips that number the holes.
    pub(super) fn numbers(&self) -> [Rect; 2] {
        let strip = |top: f32| self.row(0).with_min_y(top).with_max_y(top + NUMBERS * self.unit);
        [self.row(0).top() - NUMBERS * self.unit, self.row(self.rows_per_column - 1).bottom()].map(strip)
    }

    pub(super) fn notes(&self, colours: usize) -> Rect {
        let [_, above] = self.numbers();
        above.with_min_y(above.bottom()).with_max_y(above.bottom() + notes_height(colours) * self.unit)
    }

    /// A cell of the notes. Without a hole, the one in the margin.
    pub(super) fn note(&self, hole: Option<usize>, line: usize) -> Rect {
        let [_, above] = self.numbers();
        let (x, width) = hole
            .map_or((self.number(above).x, NUMBER - 0.15), |hole| (self.hole(above, hole).center().x, 1.0));
        let y = above.bottom() + (NOTES_RIM + (line as f32 + 0.5) * NOTE_LINE) * self.unit;
        Rect::from_center_size(pos2(x, y), vec2(width, NOTE_LINE) * self.unit)
    }

    pub(super) fn stone_radius(&self) -> f32 {
        self.unit * 0.4
    }
}

fn row_width(stones: usize) -> f32 {
    NUMBER + stones as f32 * HOLE_PITCH + PEGS
}

fn notes_height(colours: usize) -> f32 {
    colours as f32 * NOTE_LINE + 2.0 * NOTES_RIM
}
