//! The page of help, and the picture on it and on the home screen.

use egui::{Painter, Rect, vec2};

use super::{glyph, meter};
use crate::audit::Typical;
use crate::ui::{Help, theme};

pub(super) const HELP: Help = Help {
    tagline: "Where your money goes, and which tariff to take",
    rules: &[
        "Enter your price, an appliance, its power and its hours: the cost appears at once. Add appliances to \
         My home to see what to replace first. The list's figures are estimates.",
        "Drop in the file of readings from your utility, or type your bills, and My use shows when your home \
         uses power and what is always on.",
        "Enter your own prices under Tariff, then each offer. Compare ranks them by a year's bill, says why, \
         and saves a report. Nothing leaves this computer.",
    ],
    keys: &[
        ("Ctrl+PgUp, PgDn", "Turn the page"),
        ("Up, Down, Enter", "Pick from the list"),
        ("Enter", "Next field, then add"),
        ("Arrows", "Move in the table"),
        ("Type, Enter, F2", "Change the cell"),
        ("Escape", "Put the cell back"),
        ("F3", "Sort by the column"),
        ("Delete", "Remove the row"),
    ],
};

/// A meter over a ranked chart.
pub(super) fn picture(painter: &Painter, rect: Rect) {
    const BARS: [(&str, f32, f32); 3] =
        [("Refrigerator (old, large)", 1.0, 0.62), ("Clothes dryer", 0.62, 0.3), ("LED bulb", 0.26, 0.0)];
    let palette = theme::palette(painter.ctx());
    let (face, chart) = rect.shrink(rect.height() * 0.07).split_top_bottom_at_fraction(0.46);
    meter::face(painter, face);
    meter::drums(painter, face.shrink2(face.size() * vec2(0.1, 0.2)), "$", Some("1246.38"));

    let pitch = chart.height() / 3.2;
    for (place, (name, cost, saving)) in (0_u8..).zip(BARS) {
        let line = Rect::from_min_size(
            chart.min + vec2(0.0, pitch * (f32::from(place) + 0.25)),
            vec2(chart.width(), pitch),
        );
        let (sign, track) = line.split_left_right_at_x(line.left() + pitch * 1.1);
        glyph::paint(painter, sign.shrink(pitch * 0.12), Typical::named(name), palette.accent);
        let track = track.shrink2(vec2(pitch * 0.1, pitch * 0.27));
        for (length, colour) in
            [(1.0, palette.border), (cost, palette.series[1]), (cost - saving, palette.series[0])]
        {
            painter.rect_filled(track.split_left_right_at_fraction(length).0, pitch * 0.12, colour);
        }
    }
}
