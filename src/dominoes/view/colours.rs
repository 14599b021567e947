//! The colours of the tiles and the bag.

use egui::Color32;

use crate::ui::theme::rgb;

/// The thickness of a tile, seen under its face.
pub(super) const TILE_SIDE: Color32 = rgb(0xc4b693);
pub(super) const TILE_GLEAM: Color32 = rgb(0xfffef8);
pub(super) const DIVIDER: Color32 = rgb(0x9a8c6c);
pub(super) const SPINNER: Color32 = rgb(0xb98f36);
/// Each number has its own ink, so that matches stand out; the count of pips says the same.
pub(super) const PIPS: [Color32; 7] =
    [rgb(0x6b6252), rgb(0x1f1c18), rgb(0x17663f), rgb(0xb3261e), rgb(0x1d4fa3), rgb(0x96520a), rgb(0x5e2a7e)];
/// Laid over a tile that does not fit.
pub(super) const SHADE: Color32 = Color32::from_rgba_premultiplied(14, 9, 0, 46);
/// The outline of a place where a tile may stand.
pub(super) const CHALK: Color32 = Color32::from_rgba_premultiplied(30, 30, 30, 30);
pub(super) const CLOTH: Color32 = rgb(0x7d2a33);
pub(super) const CLOTH_LIT: Color32 = rgb(0x963640);
pub(super) const CLOTH_DARK: Color32 = rgb(0x531a21);
