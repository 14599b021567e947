//! A tile in the player's fingers.

use egui::{Key, Rect, Ui, Vec2};

use super::layout::Layout;
use crate::dominoes::Slot;

/// A tile with this much of itself over the table counts as on it.
const ENOUGH_OVERLAP: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Drag {
    pub(super) from: Slot,
    /// From the tile's centre to where it is held.
    pub(super) grip: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Table,
    Slot(Slot),
}

/// A drag as it stands this frame.
#[derive(Clone, Copy)]
pub(super) struct Held {
    pub(super) from: Slot,
    pub(super) rect: Rect,
    pub(super) target: Option<Target>,
    pub(super) is_released: bool,
}

impl Drag {
    /// `None` if the drag has been called off, by Escape or by losing the pointer.
    pub(super) fn follow(self, ui: &Ui, layout: &Layout) -> Option<Held> {
        let (pointer, is_down, is_released, escaped) = ui.input(|input| {
            let pointer = &input.pointer;
            (
                pointer.interact_pos(),
                pointer.primary_down(),
                pointer.primary_released(),
                input.key_pressed(Key::Escape),
            )
        });
        let pointer = pointer.filter(|_| (is_down || is_released) && !escaped)?;
        let rect = Rect::from_center_size(pointer - self.grip, layout.slot(self.from).size());
        let over_table = rect.intersect(layout.table).size().max(Vec2::ZERO);
        let target = if !ui.ctx().content_rect().contains(pointer) {
            None
        } else if layout.table.contains(pointer)
            || over_table.x * over_table.y >= ENOUGH_OVERLAP * rect.area()
        {
            Some(Target::Table)
        } else {
            let is_over_hand = layout.tray.contains(pointer) || layout.tray.contains(rect.center());
            is_over_hand.then(|| Target::Slot(layout.slot_nearest(rect.center().x)))
        };
        Some(Held { from: self.from, rect, target, is_released })
    }
}
