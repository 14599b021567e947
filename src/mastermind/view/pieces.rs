//! Stones, holes and pegs.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use egui::text::LayoutJob;
use egui::{Align, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::engine::settings::Settings;
use crate::mastermind::{Code, Colour, Reply};
use crate::ui::widgets::Piece;
use crate::ui::{paint, theme, widgets};
use crate::words::series;

/// What a stone carries, so that its colour is not the only sign.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marks {
    Letters,
    Symbols,
}

impl Marks {
    pub(super) fn of(settings: &Settings) -> Self {
        if settings.symbols { Self::Symbols } else { Self::Letters }
    }
}

pub(super) fn hole(painter: &Painter, centre: Pos2, radius: f32) {
    paint::disc(painter, centre + vec2(0.0, radius * 0.1), radius * 1.04, theme::GLINT.gamma_multiply(0.6));
    paint::disc(painter, centre, radius, theme::HOLE);
    paint::disc(
        painter,
        centre + vec2(0.0, radius * 0.16),
        radius * 0.8,
        theme::HOLE.lerp_to_gamma(theme::WOOD_DARK, 0.6),
    );
}

pub(super) fn stone(painter: &Painter, centre: Pos2, radius: f32, colour: Colour, marks: Marks) {
    let (fill, ink) = theme::STONES[colour.index()];
    paint::disc(painter, centre + vec2(0.03, 0.12) * radius, radius * 1.02, theme::SHADOW);
    paint::disc(painter, centre, radius, fill.lerp_to_gamma(Color32::BLACK, 0.3));
    if !paint::is_tiny(painter, 2.0 * radius) {
        paint::disc(
            painter,
            centre - vec2(0.02, 0.04) * radius,
            radius * 0.92,
            fill.lerp_to_gamma(Color32::BLACK, 0.12),
        );
    }
    paint::disc(painter, centre - vec2(0.04, 0.09) * radius, radius * 0.81, fill);
    let gleam = |degrees: u8| centre + Vec2::angled(PI + f32::from(degrees).to_radians()) * radius * 0.72;
    painter.line(
        (24..=72).step_by(12).map(gleam).collect(),
        Stroke::new(radius * 0.13, Color32::from_white_alpha(150)),
    );
    match marks {
        Marks::Letters => _ = paint::label(painter, centre, colour.letter(), radius * 0.95, ink),
        Marks::Symbols => symbol(painter, centre, radius * 0.42, colour, ink),
    }
}

fn symbol(painter: &Painter, centre: Pos2, size: f32, colour: Colour, ink: Color32) {
    let pen = Stroke::new(size * 0.42, ink);
    let corners = |count: u8, turn: f32, reach: f32| -> Vec<Pos2> {
        (0..count)
            .map(|corner| {
                centre + Vec2::angled(turn + TAU * f32::from(corner) / f32::from(count)) * size * reach
            })
            .collect()
    };
    let polygon =
        |count, turn, reach| vec![Shape::convex_polygon(corners(count, turn, reach), ink, Stroke::NONE)];
    let strokes = |angles: &[f32]| -> Vec<Shape> {
        let through = |&angle: &f32| {
            Shape::line_segment([1.0, -1.0].map(|way| centre + Vec2::angled(angle) * size * way), pen)
        };
        angles.iter().map(through).collect()
    };
    painter.extend(match colour.index() {
        0 => vec![Shape::circle_filled(centre, size * 0.8, ink)],
        1 => polygon(3, -FRAC_PI_2, 1.1),
        2 => polygon(4, PI / 4.0, 1.05),
        3 => strokes(&[0.0, FRAC_PI_2]),
        4 => vec![Shape::circle_stroke(centre, size * 0.6, pen)],
        5 => polygon(4, 0.0, 1.1),
        6 => strokes(&[PI / 4.0, -PI / 4.0]),
        7 => strokes(&[0.0]),
        8 => polygon(3, FRAC_PI_2, 1.1),
        _ => strokes(&[FRAC_PI_2]),
    });
}

/// An exact peg is solid and a misplaced one is a ring.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Peg {
    Exact,
    Misplaced,
}

pub(super) fn peg(painter: &Painter, centre: Pos2, radius: f32, peg: Peg) {
    match peg {
        Peg::Exact => {
            paint::disc(painter, centre, radius, theme::EXACT_PEG);
            paint::disc(
                painter,
                centre - Vec2::splat(radius * 0.32),
                radius * 0.26,
                Color32::from_white_alpha(150),
            );
        }
        Peg::Misplaced => {
            painter.circle(
                centre,
                radius * 0.56,
                theme::HOLE,
                Stroke::new(radius * 0.44, theme::MISPLACED_PEG),
            );
        }
    }
}

/// The seconds from one peg to the next as they appear.
pub(super) const PEG_PACE: f32 = 0.15;

/// A row's pegs, in a cluster so that they suggest no order. So many have `appeared`.
pub(super) fn pegs(painter: &Painter, rect: Rect, stones: usize, reply: Option<Reply>, appeared: f32) {
    let (pitch, upper) = (rect.height() * 0.57, stones.div_ceil(2));
    let (exact, given) = reply.map_or((0, 0), |reply| (reply.exact.into(), reply.hints()));
    for index in 0..stones {
        let (place, count, down) =
            if index < upper { (index, upper, -0.5) } else { (index - upper, stones - upper, 0.5) };
        let centre = rect.center() + vec2(place as f32 - (count as f32 - 1.0) / 2.0, down) * pitch;
        hole(painter, centre, pitch * 0.17);
        let grown = (2.0 * (appeared - index as f32) + 0.3).min(1.0);
        if index < given && grown > 0.0 {
            peg(
                painter,
                centre,
                pitch * 0.42 * grown,
                if index < exact { Peg::Exact } else { Peg::Misplaced },
            );
        }
    }
}

/// The code that a word of a sentence is, such as `GRBW`. A test keeps such words out of every language's messages.
pub(super) fn code_of(word: &str) -> Option<Code> {
    let is_letters = word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_uppercase());
    word.parse().ok().filter(|_| is_letters)
}

/// The same in words, for a screen reader.
pub(super) fn spelt_out(word: &str) -> Option<String> {
    code_of(word).map(|code| series(code.stones()))
}

/// The stones that a word stands for.
pub(super) fn written(word: &str, settings: &Settings) -> Option<Piece> {
    let (code, marks) = (code_of(word)?, Marks::of(settings));
    let paint = move |painter: &Painter, rect: Rect| {
        for (index, &colour) in code.stones().iter().enumerate() {
            let centre = rect.left_center() + vec2((index as f32 + 0.5) * rect.height(), 0.0);
            stone(painter, centre, rect.height() * 0.48, colour, marks);
        }
    };
    Some(Piece { width: code.stones().len() as f32, paint: Box::new(paint) })
}

/// A word or two in the middle of `room`: on two lines if they must be, and smaller than `size` if a word is too wide.
pub(super) fn inscription(painter: &Painter, room: Rect, text: &str, size: f32, ink: Color32) {
    let width = |word: &str| widgets::text_width(painter, word, theme::bold(size));
    let widest = text.split(' ').map(width).fold(room.width(), f32::max);
    let size = widgets::shrunk(size, widest, room.width());
    let mut job = LayoutJob::simple(text.to_owned(), theme::bold(size), ink, room.width() + 2.0);
    job.halign = Align::Center;
    let galley = painter.layout_job(job);
    painter.galley(room.center() - vec2(0.0, galley.size().y / 2.0), galley, ink);
}

/// A slab of wood lying on the felt.
pub(super) fn slab(painter: &Painter, rect: Rect, unit: f32) {
    let radius = unit * 0.3;
    paint::shadow(painter, rect, radius, unit * 0.2);
    painter.rect_filled(rect.translate(vec2(0.0, unit * 0.07)), radius, theme::WOOD_DARK);
    painter.rect(rect, radius, theme::WOOD, Stroke::new(1.5, theme::WOOD_LIGHT), egui::StrokeKind::Inside);
}
