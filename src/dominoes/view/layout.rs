//! Where everything is on the board, at any size.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::dominoes::{Dominoes, Level, Matching, Slot, Tile};
use crate::engine::Dealt;

/// From one slot to the next, in tile widths.
const SLOT_PITCH: f32 = 1.3;
/// Of the switch under the bag.
const SWITCH_HEIGHT: f32 = 28.0;

pub(super) struct Layout {
    pub(super) bag: Rect,
    pub(super) switch: Rect,
    pub(super) tray: Rect,
    /// For the buttons that reorder the hand.
    pub(super) ends: [Rect; 2],
    pub(super) buttons: Rect,
    /// The order of the bag, at a level that shows it.
    pub(super) queue: Option<Rect>,
    /// How many tiles the queue has room for, so that they keep one size as it shortens.
    queue_places: usize,
    pub(super) table: Rect,
    pub(super) places: Grid,
    first_slot: Rect,
    slots: usize,
}

impl Layout {
    pub(super) fn fit(room: Rect, level: Level, laid: usize, switch_width: f32) -> Self {
        // A board too small to play on is clipped, not turned inside out.
        let room = Rect::from_min_size(room.min, room.size().max(vec2(300.0, 260.0)));
        let gap = (room.height() * 0.02).clamp(6.0, 20.0).round();
        let slots = level.slots();
        let tray_widths = slots as f32 * SLOT_PITCH + 0.3;
        let end = (room.height() * 0.07).clamp(34.0, 60.0).round();
        let width = (room.height() * if level.shows_bag() { 0.105 } else { 0.122 })
            .min((room.width() - switch_width - gap - 2.0 * end) / tray_widths)
            .min((room.width() - gap - 2.0 * end) / (tray_widths + 2.2))
            .floor();
        let (above, below) = ((width * 0.42).max(20.0), (width * 0.54).max(26.0));
        let tray_size = vec2(tray_widths * width + 2.0 * end, above + 2.0 * width + below).round();
        let beside = switch_width.max(2.2 * width);
        let left = (room.center().x - (beside + gap + tray_size.x) / 2.0).round();
        let tray = Rect::from_min_size(pos2(left + beside + gap, room.top()), tray_size);
        let middle = left + beside / 2.0;
        let switch = Rect::from_center_size(
            pos2(middle, tray.bottom() - SWITCH_HEIGHT / 2.0),
            vec2(switch_width, SWITCH_HEIGHT),
        );
        let bag_side = beside.min(tray.height() - SWITCH_HEIGHT - 4.0);
        let bag =
            Rect::from_center_size(pos2(middle, (tray.top() + switch.top()) / 2.0), Vec2::splat(bag_side));

        let buttons =
            vec2((beside + gap + tray_size.x).max(560.0).min(room.width()), (width * 0.46).clamp(28.0, 44.0));
        let buttons =
            Rect::from_center_size(pos2(room.center().x, tray.bottom() + gap + buttons.y / 2.0), buttons);
        let strip = vec2(room.width(), (room.width() / 13.0).min(width * 1.3));
        let queue =
            level.shows_bag().then(|| Rect::from_min_size(pos2(room.left(), buttons.bottom() + gap), strip));
        let table = room.with_min_y(queue.unwrap_or(buttons).bottom() + gap);
        Self {
            bag,
            switch,
            tray,
            ends: [tray.left() + 7.0, tray.right() - 7.0 - end].map(|left| {
                Rect::from_center_size(
                    pos2(left + end / 2.0, tray.top() + above + width),
                    vec2(end, end * 1.4),
                )
            }),
            buttons,
            queue,
            queue_places: level.tiles().len() - slots,
            table,
            places: Grid::fit(
                table.shrink(gap * 1.2),
                places_for(laid, level.tiles().len()),
                shape(level),
                width * 1.15,
            ),
            first_slot: Rect::from_min_size(
                tray.min + vec2(end + 0.3 * width, above),
                vec2(width, 2.0 * width),
            ),
            slots,
        }
    }

    /// The hand and the bag's tiles side by side, one button, and the table from the last tile of `as_set` on.
    pub(super) fn for_puzzle(room: Rect, as_set: &Dominoes) -> Self {
        const QUEUE_PITCH: f32 = 0.92;
        let room = Rect::from_min_size(room.min, room.size().max(vec2(300.0, 260.0)));
        let gap = (room.height() * 0.02).clamp(6.0, 20.0).round();
        let (level, queued, laid) = (as_set.level(), as_set.bag().len(), as_set.table().len());
        let tray_widths = level.slots() as f32 * SLOT_PITCH + 0.3;
        // Its label needs the room of three tiles.
        let queue_places = if queued == 0 { 0 } else { queued.max(3) };
        let widths = tray_widths + 0.3 + queue_places as f32 * QUEUE_PITCH;
        let width = (room.height() * 0.122).min(room.width() / widths).floor();
        let (above, below) = ((width * 0.42).max(20.0), (width * 0.54).max(26.0));
        let corner = pos2(room.center().x - widths * width / 2.0, room.top()).round();
        let tray =
            Rect::from_min_size(corner, vec2(tray_widths * width, above + 2.0 * width + below).round());
        let first_slot = Rect::from_min_size(tray.min + vec2(0.3 * width, above), vec2(width, 2.0 * width));
        let queue = Rect::from_min_size(
            pos2(tray.right() + 0.3 * width, first_slot.top() + 0.3 * width),
            vec2(queue_places as f32 * QUEUE_PITCH, 1.7) * width,
        );
        let button = vec2((3.2 * width).max(150.0), (width * 0.46).clamp(28.0, 44.0));
        let buttons =
            Rect::from_center_size(pos2(tray.center().x, tray.bottom() + gap + button.y / 2.0), button);
        let table = room.with_min_y(buttons.bottom() + gap);
        let skipped = laid.saturating_sub(1);
        let places =
            Grid::fit(table.shrink(gap * 1.2), level.tiles().len() - skipped, shape(level), width * 1.15);
        Self {
            bag: Rect::NOTHING,
            switch: Rect::NOTHING,
            tray,
            ends: [Rect::NOTHING; 2],
            buttons,
            queue: Some(queue),
            queue_places,
            table,
            places: Grid { skipped, ..places },
            first_slot,
            slots: level.slots(),
        }
    }

    /// The place of tile `index` of the `count` in a bag that is shown.
    pub(super) fn queued(&self, index: usize, count: usize) -> Option<Rect> {
        let strip = self.queue?;
        let pitch = strip.width() / count.max(self.queue_places).max(1) as f32;
        let width = (pitch / 1.12).min(strip.height() / 2.05);
        let centre = strip.left_center() + vec2((index as f32 + 0.5) * pitch, 0.0);
        Some(Rect::from_center_size(centre, vec2(width, 2.0 * width)))
    }

    pub(super) fn slot(&self, slot: Slot) -> Rect {
        self.first_slot.translate(vec2(slot.index() as f32 * SLOT_PITCH * self.first_slot.width(), 0.0))
    }

    pub(super) fn slot_nearest(&self, x: f32) -> Slot {
        let steps = (x - self.first_slot.center().x) / (SLOT_PITCH * self.first_slot.width());
        Slot::at((steps.round() as usize).min(self.slots - 1))
    }
}

/// A tile on the table, in halves.
fn shape(level: Level) -> Vec2 {
    if level.matching() == Matching::EndToEnd { vec2(2.0, 1.0) } else { vec2(1.0, 2.0) }
}

/// The table has only a few places ahead of the tiles laid, so that they are large for as long as they can be.
fn places_for(laid: usize, all: usize) -> usize {
    const STEP: usize = 7;
    let places = (laid + 2).next_multiple_of(STEP);
    if places + 1 >= all { all } else { places }
}

/// Places for tiles, in rows that snake.
pub(super) struct Grid {
    /// How many tiles were laid before the first that has a place.
    pub(super) skipped: usize,
    pub(super) count: usize,
    columns: usize,
    first: Pos2,
    size: Vec2,
    pitch: Vec2,
}

impl Grid {
    /// The largest places of `shape`, up to `widest` a half, of which `count` fit in `room`.
    pub(super) fn fit(room: Rect, count: usize, shape: Vec2, widest: f32) -> Self {
        let pitch = shape + vec2(0.16, 0.36);
        let extent =
            |columns: usize| pitch * vec2(columns as f32 - 1.0, count.div_ceil(columns) as f32 - 1.0) + shape;
        let width = |columns: usize| (room.size() / extent(columns)).min_elem().min(widest).max(1.0);
        // Full rows look tidier, and are worth slightly smaller tiles.
        let merit =
            |columns: usize| width(columns) * (1.0 - 0.1 * (count.next_multiple_of(columns) - count) as f32);
        let columns = (1..=count).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(1);
        let width = width(columns);
        Self {
            skipped: 0,
            count,
            columns,
            first: room.center() - extent(columns) * width / 2.0,
            size: shape * width,
            pitch: pitch * width,
        }
    }

    pub(super) fn place(&self, index: usize) -> Rect {
        let shown = index.saturating_sub(self.skipped);
        let along = shown % self.columns;
        let column = if self.runs_back(index) { self.columns - 1 - along } else { along };
        Rect::from_min_size(
            self.first + vec2(column as f32, (shown / self.columns) as f32) * self.pitch,
            self.size,
        )
    }

    /// Whether this place's row runs from right to left.
    pub(super) fn runs_back(&self, index: usize) -> bool {
        index.saturating_sub(self.skipped) / self.columns % 2 == 1
    }

    /// `tile` as it lies in this place: end to end, a row that runs back has its tiles turned round.
    pub(super) fn as_it_lies(&self, index: usize, tile: Tile) -> Tile {
        if self.size.x > self.size.y && self.runs_back(index) { tile.flipped() } else { tile }
    }
}
