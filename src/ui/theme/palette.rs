//! The colours of the window itself, in the light and the dark theme.

use egui::{Color32, Context};

use super::rgb;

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
