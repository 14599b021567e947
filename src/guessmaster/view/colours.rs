//! The colours that only GuessMaster uses.

use egui::Color32;

use crate::ui::theme::rgb;

/// Lesser words on ivory.
pub(super) const FADED_INK: Color32 = rgb(0x62594a);
/// The head of a calendar leaf.
pub(super) const RIBBON: Color32 = rgb(0xb23a2e);
/// The timeline's longer periods take these in turn.
pub(super) const BANDS: [Color32; 2] = [rgb(0xecdfbf), rgb(0xe0cfa4)];
pub(super) const TICK: Color32 = rgb(0x8b7f66);
/// Lies over the days that are no longer possible.
pub(super) const RULED_OUT: Color32 = Color32::from_rgba_premultiplied(12, 40, 28, 170);
