//! The mouse cursor, as a stone of the chosen colour.

use std::collections::HashMap;

use egui::{Color32, Context, CustomCursorImage, vec2};

use crate::mastermind::Colour;
use crate::ui::theme;

/// Its width in points.
const SIZE: f32 = 26.0;

/// The system caches a cursor by the address of its pixels, so each is made once.
#[derive(Default)]
pub(super) struct Cursors(HashMap<(usize, u16), CustomCursorImage>);

impl Cursors {
    pub(super) fn show(&mut self, ctx: &Context, colour: Colour) {
        let pixels = (SIZE * ctx.pixels_per_point()).clamp(16.0, 128.0) as u16;
        let image = self
            .0
            .entry((colour.index(), pixels))
            .or_insert_with(|| draw(theme::STONES[colour.index()].0, pixels));
        ctx.set_cursor_image(Some(image.clone()));
    }
}

/// A disc within a light and a dark ring, so that it shows on anything.
fn draw(fill: Color32, pixels: u16) -> CustomCursorImage {
    let radius = f32::from(pixels) / 2.0;
    let pixel = |(x, y): (u16, u16)| {
        let at = (vec2(x.into(), y.into()) + vec2(0.5 - radius, 0.5 - radius)) / radius;
        let beyond = |edge: f32| ((at.length() - edge) * radius + 0.5).clamp(0.0, 1.0);
        let gleam = (0.6 - (at + vec2(0.3, 0.34)).length() * 1.8).max(0.0);
        let colour = fill.lerp_to_gamma(Color32::WHITE, gleam).lerp_to_gamma(Color32::WHITE, beyond(0.76));
        let [red, green, blue, _] = colour.lerp_to_gamma(theme::INK, beyond(0.87)).to_array();
        [red, green, blue, (255.0 * (1.0 - beyond(0.96))) as u8]
    };
    let rgba = (0..pixels).flat_map(|y| (0..pixels).map(move |x| (x, y))).flat_map(pixel).collect();
    CustomCursorImage { rgba, size: [pixels; 2], hotspot: [pixels / 2; 2] }
}
