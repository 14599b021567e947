//! Hands key presses to the window one a frame.
//!
//! A view reads its keys in its own order and yields one move a frame. If a slow frame gathered
//! `R`, Enter and Ctrl+Z, they would be reordered or lost.

use std::collections::VecDeque;

use egui::{Context, Event, Key, RawInput};

use super::carry_over::{CarryOver, Fate};
use super::type_ahead::TypeAhead;

/// With more than this waiting, catching up matters more than order.
const BACKLOG_LIMIT: usize = 1024;

#[derive(Default)]
pub(super) struct Pacing {
    waiting: VecDeque<Event>,
    typing: bool,
    /// When the first of the waiting events came.
    since: f64,
    carry_over: CarryOver,
    type_ahead: TypeAhead,
}

impl Pacing {
    /// How many of the waiting events belong to this frame.
    fn share(&self) -> usize {
        let mut full = false;
        for (index, event) in self.waiting.iter().enumerate() {
            match event {
                Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. } if full => {
                    return index;
                }
                // A text field takes any amount of text in order.
                Event::Key { pressed: true, key, modifiers, .. } => {
                    full = !self.typing
                        || modifiers.command
                        || matches!(key, Key::Enter | Key::Tab | Key::Escape);
                }
                Event::PointerButton { pressed: false, .. } => full = true,
                Event::PointerMoved(_) if full => return index,
                _ => {}
            }
        }
        self.waiting.len()
    }
}

impl egui::Plugin for Pacing {
    fn debug_name(&self) -> &'static str {
        "pacing"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if self.waiting.is_empty() {
            self.since = input.time.unwrap_or(ctx.time());
        }
        self.waiting.extend(input.events.drain(..));
        let share = if self.waiting.len() > BACKLOG_LIMIT { self.waiting.len() } else { self.share() };
        let frame = ctx.cumulative_frame_nr();
        for _ in 0..share {
            let next = self.waiting.front().filter(|event| !self.type_ahead.is_early(event, frame));
            match next.map(|event| self.carry_over.judge(event, ctx, self.since)) {
                Some(Fate::Pass) => input.events.extend(self.waiting.pop_front()),
                Some(Fate::Drop) => _ = self.waiting.pop_front(),
                Some(Fate::Wait) | None => break,
            }
        }
        self.type_ahead.note(&input.events, frame, self.typing);
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        self.carry_over.note_click(ui.ctx());
        self.typing = ui.ctx().text_edit_focused();
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
