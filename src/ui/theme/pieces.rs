//! The colours of the boards and pieces on the table. All but the sea charts look the same in either theme.

use egui::{Color32, Context};

use super::rgb;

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

/// Dominoes' tiles and bag.
pub(crate) mod tiles {
    use super::{Color32, rgb};

    /// The thickness of a tile, seen under its face.
    pub(crate) const TILE_SIDE: Color32 = rgb(0xc4b693);
    pub(crate) const TILE_GLEAM: Color32 = rgb(0xfffef8);
    pub(crate) const DIVIDER: Color32 = rgb(0x9a8c6c);
    pub(crate) const SPINNER: Color32 = rgb(0xb98f36);
    /// Each number has its own ink, so that matches stand out; the count of pips says the same.
    pub(crate) const PIPS: [Color32; 7] = [
        rgb(0x6b6252),
        rgb(0x1f1c18),
        rgb(0x17663f),
        rgb(0xb3261e),
        rgb(0x1d4fa3),
        rgb(0x96520a),
        rgb(0x5e2a7e),
    ];
    /// Laid over a tile that does not fit.
    pub(crate) const SHADE: Color32 = Color32::from_rgba_premultiplied(14, 9, 0, 46);
    /// The outline of a place where a tile may stand.
    pub(crate) const CHALK: Color32 = Color32::from_rgba_premultiplied(30, 30, 30, 30);
    pub(crate) const CLOTH: Color32 = rgb(0x7d2a33);
    pub(crate) const CLOTH_LIT: Color32 = rgb(0x963640);
    pub(crate) const CLOTH_DARK: Color32 = rgb(0x531a21);
}

/// Battleship's charts and ships.
pub(crate) mod navy {
    use super::{Color32, Context, IVORY, rgb};
    use egui::Theme;

    pub(crate) struct ChartColours {
        /// The margin that carries the letters and numbers.
        pub(crate) paper: Color32,
        pub(crate) ink: Color32,
        /// From the middle to the edge.
        pub(crate) water: [Color32; 2],
    }

    pub(crate) fn chart(ctx: &Context) -> ChartColours {
        match ctx.theme() {
            Theme::Light => {
                ChartColours { paper: IVORY, ink: rgb(0x4a4030), water: [rgb(0x2b84ab), rgb(0x1d648c)] }
            }
            Theme::Dark => ChartColours {
                paper: rgb(0x33424f),
                ink: rgb(0xe2dcc9),
                water: [rgb(0x1f6286), rgb(0x154562)],
            },
        }
    }

    pub(crate) const GRID: Color32 = Color32::from_rgba_premultiplied(38, 42, 44, 44);
    pub(crate) const FOAM: Color32 = rgb(0xe3f4fb);
    /// A hit, from its rim to its heart.
    pub(crate) const FIRE: [Color32; 3] = [rgb(0x54120a), rgb(0xff5a2b), rgb(0xffe08a)];

    /// The fill and the ink of a cell of the heat map, for a heat from 0 to 1. The fill leaps over the
    /// middle tones, on which no ink can be read.
    pub(crate) fn heat(heat: f32) -> (Color32, Color32) {
        const LEAP: f32 = 0.6;
        if heat < LEAP {
            (rgb(0x143f66).lerp_to_gamma(rgb(0x1f7f80), heat / LEAP), Color32::WHITE)
        } else {
            (rgb(0x52b79b).lerp_to_gamma(rgb(0xfbe77a), (heat - LEAP) / (1.0 - LEAP)), super::INK)
        }
    }

    /// A ship's outline, side, deck and fittings.
    pub(crate) type Livery = [Color32; 4];
    pub(crate) const STEEL: Livery = [rgb(0x18222b), rgb(0xd5dce1), rgb(0x9eabb5), rgb(0x52606c)];
    pub(crate) const WRECK: Livery = [rgb(0x140c0b), rgb(0x77504a), rgb(0x4d3532), rgb(0x2c1e1c)];
    pub(crate) const ALLOWED: Livery = [rgb(0x0f3524), rgb(0xd9f7e3), rgb(0x86d6a5), rgb(0x33805a)];
    pub(crate) const REFUSED: Livery = [rgb(0x4a100b), rgb(0xffd2cb), rgb(0xf08576), rgb(0xa8392c)];
    /// An enemy ship that was never sunk, shown at the end.
    pub(crate) const SURVIVOR: Livery = [rgb(0x3a2a08), rgb(0xfbe9b7), rgb(0xdcb964), rgb(0x8a6b24)];
}

/// GuessMaster's card and timeline.
pub(crate) mod calendar {
    use super::{Color32, rgb};

    /// Lesser words on ivory.
    pub(crate) const FADED_INK: Color32 = rgb(0x62594a);
    /// The head of a calendar leaf.
    pub(crate) const RIBBON: Color32 = rgb(0xb23a2e);
    /// The timeline's longer periods take these in turn.
    pub(crate) const BANDS: [Color32; 2] = [rgb(0xecdfbf), rgb(0xe0cfa4)];
    pub(crate) const TICK: Color32 = rgb(0x8b7f66);
    /// Lies over the days that are no longer possible.
    pub(crate) const RULED_OUT: Color32 = Color32::from_rgba_premultiplied(12, 40, 28, 170);
}
