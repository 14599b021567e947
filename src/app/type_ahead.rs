//! Holds a press back until the screen shows what the one before it did.
//!
//! egui routes input by the last frame's widgets, so a dialog that has just closed would still swallow
//! a key, and a button that has just been enabled would ignore a click.

use egui::{Event, Key, Pos2};

use super::carry_over::{FRAMES_TO_OPEN, NEAR};

#[derive(Clone, Copy)]
enum Press {
    Click(Pos2),
    Shortcut(Key),
    /// A key that can answer a dialog.
    Answer,
    Stroke,
}

impl Press {
    fn of(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::PointerButton { pos, .. } => Self::Click(pos),
            Event::Key { pressed: true, key, modifiers, .. } if modifiers.command => Self::Shortcut(key),
            Event::Key { pressed: true, key: Key::Enter | Key::Escape, .. } => Self::Answer,
            Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_) => Self::Stroke,
            _ => return None,
        })
    }

    /// Double clicks, held shortcuts and typing keep their speed.
    fn holds_back(self, next: Self) -> bool {
        match (self, next) {
            (Self::Click(first), Self::Click(second)) => first.distance(second) > NEAR,
            (Self::Shortcut(first), Self::Shortcut(second)) => first != second,
            (Self::Stroke, next) => matches!(next, Self::Click(_)),
            _ => true,
        }
    }
}

#[derive(Default)]
pub(super) struct TypeAhead {
    /// With the number of its frame.
    last: Option<(Press, u64)>,
}

impl TypeAhead {
    pub(super) fn is_early(&self, event: &Event, frame: u64) -> bool {
        let is_release = matches!(event, Event::PointerButton { pressed: false, .. });
        let next = Press::of(event).filter(|_| !is_release);
        self.last
            .zip(next)
            .is_some_and(|((last, at), next)| frame < at + FRAMES_TO_OPEN && last.holds_back(next))
    }

    /// Takes note of the events that a frame is given.
    pub(super) fn note(&mut self, events: &[Event], frame: u64, is_typing: bool) {
        let is_space = |event: &Event| matches!(event, Event::Key { key: Key::Space, pressed: true, .. });
        let press = if !is_typing && events.iter().any(is_space) {
            Some(Press::Answer)
        } else {
            events.iter().rev().find_map(Press::of)
        };
        self.last = press.map(|press| (press, frame)).or(self.last);
    }
}
