//! The page of help, and the picture on it and on the home screen.

use egui::{Painter, Rect, vec2};
use rust_decimal::Decimal;

use super::{glyph, meter};
use crate::audit::{Currency, Typical};
use crate::ui::layout::Surface;
use crate::ui::{Cover, Help, theme};
use crate::words::phrase;

pub(crate) const COVER: Cover = Cover { help, surface: Surface::Paper, picture };

fn help() -> Help {
    Help {
        tagline: phrase!("audit-tagline"),
        aim: phrase!("audit-aim"),
        rules: vec![phrase!("audit-help-cost"), phrase!("audit-help-use"), phrase!("audit-help-compare")],
        keys: vec![
            (phrase!("audit-keys-pages"), phrase!("audit-key-turn-the-page")),
            (phrase!("audit-keys-list"), phrase!("audit-key-pick-from-the-list")),
            (phrase!("audit-keys-enter"), phrase!("audit-key-next-field-then-add")),
            (phrase!("audit-keys-arrows"), phrase!("audit-key-move-in-the-table")),
            (phrase!("audit-keys-change"), phrase!("audit-key-change-the-cell")),
            (phrase!("audit-keys-escape"), phrase!("audit-key-put-the-cell-back")),
            ("F3", phrase!("audit-key-sort-by-the-column")),
            (phrase!("audit-keys-delete"), phrase!("audit-key-remove-the-row")),
        ],
    }
}

/// A meter over a ranked chart.
pub(super) fn picture(painter: &Painter, rect: Rect) {
    const BARS: [(&str, f32, f32); 3] =
        [("Refrigerator (old, large)", 1.0, 0.62), ("Clothes dryer", 0.62, 0.3), ("LED bulb", 0.26, 0.0)];
    let palette = theme::palette(painter.ctx());
    let (face, chart) = rect.shrink(rect.height() * 0.07).split_top_bottom_at_fraction(0.46);
    meter::face(painter, face);
    meter::drums(
        painter,
        face.shrink2(face.size() * vec2(0.1, 0.2)),
        &phrase!("audit-picture-currency").parse::<Currency>().unwrap_or_default(),
        Some(Decimal::new(124_638, 2)),
    );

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
