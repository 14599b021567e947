//! The colours of charts and ships.

use egui::{Color32, Context, Theme};

use crate::ui::theme::{self, rgb};

pub(super) struct ChartColours {
    /// The margin that carries the letters and numbers.
    pub(super) paper: Color32,
    pub(super) ink: Color32,
    /// From the middle to the edge.
    pub(super) water: [Color32; 2],
}

pub(super) fn chart(ctx: &Context) -> ChartColours {
    match ctx.theme() {
        Theme::Light => {
            ChartColours { paper: theme::IVORY, ink: rgb(0x4a4030), water: [rgb(0x2b84ab), rgb(0x1d648c)] }
        }
        Theme::Dark => {
            ChartColours { paper: rgb(0x33424f), ink: rgb(0xe2dcc9), water: [rgb(0x1f6286), rgb(0x154562)] }
        }
    }
}

pub(super) const GRID: Color32 = Color32::from_rgba_premultiplied(38, 42, 44, 44);
pub(super) const FOAM: Color32 = rgb(0xe3f4fb);
/// A hit, from its rim to its heart.
pub(super) const FIRE: [Color32; 3] = [rgb(0x54120a), rgb(0xff5a2b), rgb(0xffe08a)];

/// The fill and the ink of a cell of the heat map, for a heat from 0 to 1. The fill leaps over the
/// middle tones, on which no ink can be read.
pub(super) fn heat(heat: f32) -> (Color32, Color32) {
    const LEAP: f32 = 0.6;
    if heat < LEAP {
        (rgb(0x143f66).lerp_to_gamma(rgb(0x1f7f80), heat / LEAP), Color32::WHITE)
    } else {
        (rgb(0x52b79b).lerp_to_gamma(rgb(0xfbe77a), (heat - LEAP) / (1.0 - LEAP)), theme::INK)
    }
}

/// A ship's outline, side, deck and fittings.
pub(super) type Livery = [Color32; 4];
pub(super) const STEEL: Livery = [rgb(0x18222b), rgb(0xd5dce1), rgb(0x9eabb5), rgb(0x52606c)];
pub(super) const WRECK: Livery = [rgb(0x140c0b), rgb(0x77504a), rgb(0x4d3532), rgb(0x2c1e1c)];
pub(super) const ALLOWED: Livery = [rgb(0x0f3524), rgb(0xd9f7e3), rgb(0x86d6a5), rgb(0x33805a)];
pub(super) const REFUSED: Livery = [rgb(0x4a100b), rgb(0xffd2cb), rgb(0xf08576), rgb(0xa8392c)];
/// An enemy ship that was never sunk, shown at the end.
pub(super) const SURVIVOR: Livery = [rgb(0x3a2a08), rgb(0xfbe9b7), rgb(0xdcb964), rgb(0x8a6b24)];
