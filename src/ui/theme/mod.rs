//! Every colour, size and font of the window. Tests check the contrast of text, and the colours under
//! colour blindness.

mod palette;
mod pieces;
pub(crate) mod size;
mod style;
#[cfg(test)]
mod tests;

use egui::Color32;
pub(crate) use palette::{DARK, LIGHT, Palette, palette};
pub(crate) use pieces::*;
#[cfg(test)]
pub(crate) use style::fonts;
pub(crate) use style::{bold, install, regular, strong_style};

pub(crate) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}
