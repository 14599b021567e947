//! Beside the chart while ships are placed: those still to place, and the buttons.

use egui::{Button, Color32, CursorIcon, Rect, Response, Sense, Stroke, Ui, UiBuilder, Vec2, vec2};

use super::hull::Hull;
use crate::battleship::text::span;
use crate::battleship::{Direction, Placing, Ship};
use crate::ui::theme::navy;
use crate::ui::theme::{self, size};
use crate::ui::{Offer, Roving, paint, widgets};
use crate::words::{phrase, words};

/// The buttons under the ships.
pub(super) struct Buttons {
    pub(super) turn: Response,
    pub(super) random: Response,
    pub(super) clear: Response,
    pub(super) ready: Response,
}

/// One ship's row in the dock.
pub(super) struct Berth {
    pub(super) response: Response,
    /// The first cell of its picture.
    pub(super) first: Rect,
}

const PADDING: f32 = 10.0;
const BUTTON_PADDING: f32 = 3.0;
const HEADING: f32 = 26.0;
/// Of the ship beside the heading.
const LITTLE_CELL: f32 = 10.0;
const BUTTONS: f32 = 3.0 * (size::CONTROL_HEIGHT + size::GAP);

/// Paints the dock in `rect`, marking the ship with the number `chosen`.
pub(super) fn berths(
    ui: &Ui,
    rect: Rect,
    placing: &Placing,
    cursor: &mut usize,
    chosen: Option<usize>,
) -> Vec<Berth> {
    let (painter, inner, count) = (ui.painter(), rect.shrink(PADDING), placing.rules().lengths().len());
    painter.rect_filled(rect, size::CARD_RADIUS, theme::RECESS);
    let write = |text: &str, font, width| widgets::fitted_line(painter, text, font, theme::ON_TABLE, width);
    let room = inner.width() - 6.0 - 4.0 * LITTLE_CELL;
    let heading = write(phrase!("battleship-dock"), theme::bold(size::HEADING_TEXT), room);
    painter.galley(inner.min + vec2(6.0, 0.0), heading, theme::ON_TABLE);
    let longest = f32::from(placing.rules().lengths().first().map_or(5, |&length| length.max(5)));
    let widest = ((inner.width() - 12.0) / longest).max(1.0);
    let height = ((inner.height() - HEADING - BUTTONS) / count as f32).clamp(1.0, widest + 46.0);
    let label = if height >= 34.0 { 16.0 } else { 0.0 };
    let cell = widest.min(height - label);
    let roving = Roving::new(ui, ui.scope_id().with("dock"), cursor, count, 1);

    let berth = |(number, (length, lying)): (usize, (u8, Option<Ship>))| {
        let row = Rect::from_min_size(
            inner.min + vec2(0.0, HEADING + height * number as f32),
            vec2(inner.width(), height),
        );
        let first =
            Rect::from_min_size(row.min + vec2(6.0, (height + label - cell) / 2.0), Vec2::splat(cell));
        let title = words!("battleship-dock-ship", length);
        let name = || match lying {
            Some(ship) => words!("battleship-dock-placed", ship = title, span = span(ship)),
            None => words!("battleship-dock-waiting", ship = title),
        };
        let response =
            roving.cell(ui, number, row, Sense::click_and_drag(), name).on_hover_cursor(CursorIcon::Grab);
        if chosen == Some(number) {
            painter.rect(
                row,
                size::CONTROL_RADIUS,
                theme::RECESS,
                (1.5, theme::BRASS),
                egui::StrokeKind::Inside,
            );
        }
        if label > 0.0 {
            let line = write(&title, theme::regular(size::SMALL_TEXT), row.width() - 12.0);
            painter.galley(first.left_top() + vec2(3.0, 2.0 - line.size().y), line, theme::ON_TABLE);
        }
        let hull = Hull::new(first, length, Direction::Across);
        match lying {
            None => hull.paint(painter, navy::STEEL),
            Some(_) => hull.silhouette(
                painter,
                Color32::TRANSPARENT,
                Stroke::new(1.0, theme::ON_TABLE.gamma_multiply(0.45)),
            ),
        }
        if response.has_focus() {
            paint::focus_ring(painter, row, size::CONTROL_RADIUS);
        }
        Berth { response, first }
    };
    placing.berths().enumerate().map(berth).collect()
}

/// A little ship beside the dock's heading, which lies as the next one will.
pub(super) fn direction(painter: &egui::Painter, rect: Rect, direction: Direction) {
    let middle = rect.right_top() + vec2(-PADDING - 2.0 * LITTLE_CELL, PADDING + LITTLE_CELL - 1.0);
    let back = if direction == Direction::Across { Vec2::LEFT } else { Vec2::UP };
    let first = Rect::from_center_size(middle + back * LITTLE_CELL, Vec2::splat(LITTLE_CELL));
    Hull::new(first, 3, direction).silhouette(painter, theme::BRASS, Stroke::NONE);
}

/// The buttons at the foot of the dock in `rect`.
pub(super) fn buttons(ui: &mut Ui, rect: Rect, placing: &Placing, can_turn: bool) -> Buttons {
    let inner = rect.shrink(PADDING);
    let (width, step) = (inner.width().max(size::GAP), size::CONTROL_HEIGHT + size::GAP);
    let half = (width - size::GAP) / 2.0;
    let painter = ui.painter().clone();
    let plain = |label: &str, width: f32| {
        let font = theme::regular(size::BODY_TEXT);
        Button::new(widgets::fitted_line(
            &painter,
            label,
            font,
            Color32::PLACEHOLDER,
            width - 2.0 * BUTTON_PADDING,
        ))
    };
    let mut add = |button: Button, offer: Offer, rows_up: f32, left: f32, width: f32| {
        let corner = inner.left_bottom() + vec2(left, size::GAP - rows_up * step);
        let place = Rect::from_min_size(corner, vec2(width, size::CONTROL_HEIGHT));
        let layout = egui::Layout::centered_and_justified(egui::Direction::TopDown);
        let mut cell = ui.new_child(UiBuilder::new().max_rect(place).layout(layout));
        cell.spacing_mut().button_padding.x = BUTTON_PADDING;
        widgets::offered(&mut cell, button.truncate(), offer)
    };
    let turn = Offer::when(can_turn, phrase!("battleship-pick-up-first"));
    let clear = Offer::when(!placing.placed().is_empty(), phrase!("battleship-all-in-the-dock"));
    let ready = Offer::when(placing.docked().is_empty(), phrase!("battleship-place-first"));
    let start = match ready {
        Offer::Yes => widgets::brass(phrase!("battleship-ready")),
        _ => plain(phrase!("battleship-ready"), width),
    };
    Buttons {
        turn: add(plain(phrase!("battleship-turn"), half), turn, 3.0, 0.0, half)
            .on_hover_text(phrase!("battleship-turn-tip")),
        clear: add(plain(phrase!("battleship-clear"), half), clear, 3.0, half + size::GAP, half),
        random: add(plain(phrase!("battleship-random"), width), Offer::Yes, 2.0, 0.0, width),
        ready: add(start, ready, 1.0, 0.0, width),
    }
}
