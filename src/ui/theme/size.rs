//! Sizes, in points.

use egui::{Vec2, vec2};

/// What every screen is laid out to fit, and so the smallest window: it suits 1920x1080 at 200% with a
/// task bar. Zoom never leaves less room, and on a smaller screen zooms out to make it.
pub(crate) const LEAST_ROOM: Vec2 = vec2(720.0, 440.0);
pub(crate) const FIRST_WINDOW: Vec2 = vec2(1120.0, 780.0);

pub(crate) const SMALL_TEXT: f32 = 12.0;
pub(crate) const BODY_TEXT: f32 = 14.0;
pub(crate) const HEADING_TEXT: f32 = 17.0;
pub(crate) const TITLE_TEXT: f32 = 24.0;

/// Between neighbouring controls.
pub(crate) const GAP: f32 = 8.0;
/// Inside a card or a panel.
pub(crate) const MARGIN: i8 = 12;
pub(crate) const CONTROL_HEIGHT: f32 = 28.0;
pub(crate) const ICON_BUTTON: f32 = 32.0;
pub(crate) const CONTROL_RADIUS: u8 = 7;
pub(crate) const CARD_RADIUS: u8 = 12;
pub(crate) const FOCUS_RING: f32 = 2.5;

/// The coach's panel takes this share of the window, within these widths.
pub(crate) const SIDE_SHARE: f32 = 0.27;
pub(crate) const SIDE_WIDTH: std::ops::RangeInclusive<f32> = 224.0..=400.0;

/// How long anything takes to move, in seconds.
pub(crate) const MOTION: f32 = 0.16;
