//! Every colour. Tests check the contrast of text and the palettes under colour blindness.

use egui::{Color32, Context};

pub(crate) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The colours that differ between the light and the dark theme.
pub(crate) struct Palette {
    /// Behind everything.
    pub(crate) window: Color32,
    /// The bars and the side panel.
    pub(crate) panel: Color32,
    pub(crate) card: Color32,
    pub(crate) control: Color32,
    pub(crate) control_hovered: Color32,
    pub(crate) border: Color32,
    /// Text: each of these can be read on any of the surfaces above.
    pub(crate) text: Color32,
    pub(crate) weak: Color32,
    pub(crate) accent: Color32,
    pub(crate) good: Color32,
    pub(crate) warning: Color32,
    pub(crate) bad: Color32,
    /// Text on `accent`, `good`, `warning` or `bad`.
    pub(crate) on_accent: Color32,
    /// A wash of the accent, behind what is selected.
    pub(crate) selected: Color32,
    /// Two series of a chart.
    pub(crate) series: [Color32; 2],
    /// The table, from its middle to its edge.
    pub(crate) felt: [Color32; 2],
    /// Battleship's table.
    pub(crate) sea: [Color32; 2],
}

pub(crate) const LIGHT: Palette = Palette {
    window: rgb(0xf1ebdf),
    panel: rgb(0xf8f4ec),
    card: rgb(0xfffdf9),
    control: rgb(0xeee7d9),
    control_hovered: rgb(0xe6ddca),
    border: rgb(0xd6cbb6),
    text: rgb(0x29251f),
    weak: rgb(0x635a4c),
    accent: rgb(0x1b654c),
    good: rgb(0x1b654c),
    warning: rgb(0x80500a),
    bad: rgb(0xa52f24),
    on_accent: rgb(0xfffdf9),
    selected: rgb(0xd5e8dc),
    series: [rgb(0x1f6f8f), rgb(0xd98a1f)],
    felt: [rgb(0x2f7658), rgb(0x1e523d)],
    sea: [rgb(0x2f6285), rgb(0x1d4260)],
};

pub(crate) const DARK: Palette = Palette {
    window: rgb(0x15181a),
    panel: rgb(0x1d2124),
    card: rgb(0x272c30),
    control: rgb(0x32383d),
    control_hovered: rgb(0x3b4248),
    border: rgb(0x424a50),
    text: rgb(0xeee9df),
    weak: rgb(0xb8b5ac),
    accent: rgb(0xe6bd66),
    good: rgb(0x7fd3a6),
    warning: rgb(0xf0b968),
    bad: rgb(0xff9d90),
    on_accent: rgb(0x201a0c),
    selected: rgb(0x473f2a),
    series: [rgb(0x5cb3d6), rgb(0xe6bd66)],
    felt: [rgb(0x1e4a39), rgb(0x0f271e)],
    sea: [rgb(0x1b3a52), rgb(0x0d1e2d)],
};

pub(crate) fn palette(ctx: &Context) -> &'static Palette {
    if ctx.theme() == egui::Theme::Dark { &DARK } else { &LIGHT }
}

// Things on the table look the same in either theme.

/// Text on felt, sea or wood.
pub(crate) const ON_TABLE: Color32 = rgb(0xfaf6ea);
pub(crate) const ON_TABLE_WEAK: Color32 = rgb(0xe7efe4);
/// What is selected or active on the table.
pub(crate) const BRASS: Color32 = rgb(0xf2cb72);
/// What the coach points at.
pub(crate) const COACH: Color32 = rgb(0x8fe3ff);
pub(crate) const IVORY: Color32 = rgb(0xf8f2e2);
pub(crate) const INK: Color32 = rgb(0x1f1c18);
pub(crate) const SHADOW: Color32 = Color32::from_black_alpha(90);
/// A hollow in the table, such as a tray or an empty slot.
pub(crate) const RECESS: Color32 = Color32::from_black_alpha(56);
pub(crate) const GLINT: Color32 = Color32::from_rgba_premultiplied(60, 60, 60, 60);
pub(crate) const BACKDROP: Color32 = Color32::from_black_alpha(120);

pub(crate) const WOOD: Color32 = rgb(0x6b452b);
pub(crate) const WOOD_LIGHT: Color32 = rgb(0x865a39);
pub(crate) const WOOD_DARK: Color32 = rgb(0x462c1b);
pub(crate) const HOLE: Color32 = rgb(0x26170d);

/// Mastermind's stones in the order of its colours, each with the ink of its mark.
pub(crate) const STONES: [(Color32, Color32); 10] = [
    (rgb(0xd62828), Color32::WHITE),
    (rgb(0x35c08e), INK),
    (rgb(0x1f6be8), Color32::WHITE),
    (rgb(0xffe135), INK),
    (rgb(0xf6f4ef), INK),
    (rgb(0x6a2384), Color32::WHITE),
    (rgb(0xfb8b24), INK),
    (rgb(0x7fdcff), INK),
    (rgb(0x17171b), Color32::WHITE),
    (rgb(0x7d5f4b), Color32::WHITE),
];
pub(crate) const EXACT_PEG: Color32 = rgb(0xff4d42);
pub(crate) const MISPLACED_PEG: Color32 = rgb(0xfaf8f2);
