//! Where the player answers the computer's guess: so many exact, so many misplaced.

use egui::{Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::layout::Layout;
use super::pieces::{self, Peg};
use crate::mastermind::Reply;
use crate::ui::{Roving, keys, paint, theme};
use crate::words::words;

const RIM: f32 = 0.25;

#[derive(Default)]
pub(super) struct AnswerPad {
    exact: usize,
    misplaced: usize,
    /// Whether the next typed digit is the second of an answer.
    half_typed: bool,
}

impl AnswerPad {
    /// The pad's size, in rows.
    pub(super) fn size(stones: usize) -> Vec2 {
        vec2(2.3, stones as f32 + 2.0) + Vec2::splat(2.0 * RIM)
    }

    pub(super) fn at(reply: Reply) -> Self {
        Self { exact: reply.exact.into(), misplaced: reply.misplaced.into(), half_typed: false }
    }

    pub(super) fn reply(&self) -> Reply {
        Reply::new(self.exact as u8, self.misplaced as u8)
    }

    /// Returns whether Enter was pressed.
    pub(super) fn show(&mut self, ui: &Ui, layout: &Layout, stones: usize) -> bool {
        for digit in keys::struck(ui).into_iter().filter_map(|typed| typed.to_digit(10)) {
            *if self.half_typed { &mut self.misplaced } else { &mut self.exact } =
                (digit as usize).min(stones);
            self.half_typed = !self.half_typed;
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        pieces::slab(ui.painter(), layout.tray, layout.unit);
        let (left, right) = layout.tray.shrink(RIM * layout.unit).split_left_right_at_fraction(0.5);
        let exact = column(ui, left, stones, Peg::Exact, &mut self.exact);
        column(ui, right, stones, Peg::Misplaced, &mut self.misplaced) || exact
    }
}

fn column(ui: &Ui, rect: Rect, stones: usize, peg: Peg, count: &mut usize) -> bool {
    let unit = rect.height() / (stones + 2) as f32;
    let key = match peg {
        Peg::Exact => "exact",
        Peg::Misplaced => "misplaced",
    };
    let place = |line: usize| {
        Rect::from_min_size(rect.min + vec2(0.0, unit * line as f32), vec2(rect.width(), unit))
            .shrink(unit * 0.06)
    };
    pieces::peg(ui.painter(), place(0).center(), unit * 0.25, peg);
    let list = Roving::new(ui, ui.scope_id().with(key), count, stones + 1, 1);
    let entered = list.pressed(ui, egui::Key::Enter);
    for number in 0..=stones {
        let (rect, on) = (place(number + 1), number == *count);
        let response = list.cell(ui, number, rect, Sense::click(), || {
            if on {
                words!("reverse-pad-count-chosen", count = number, peg = key)
            } else {
                words!("reverse-pad-count", count = number, peg = key)
            }
        });
        let (fill, ink) = if on { (theme::BRASS, theme::INK) } else { (theme::WOOD_DARK, theme::ON_TABLE) };
        let outline = if response.hovered() { Stroke::new(1.5, theme::BRASS) } else { Stroke::NONE };
        ui.painter().rect(rect, unit * 0.2, fill, outline, StrokeKind::Inside);
        paint::label(ui.painter(), rect.center(), number, unit * 0.42, ink);
        if response.has_focus() {
            paint::focus_ring(ui.painter(), rect, unit * 0.2);
        }
        if response.clicked() {
            *count = number;
        }
    }
    entered
}
