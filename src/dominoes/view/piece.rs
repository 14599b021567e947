//! Painting a tile, at any place, size and angle, and the bag.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, lerp, vec2};

use crate::dominoes::Tile;
use crate::ui::theme::tiles;
use crate::ui::widgets::Piece;
use crate::ui::{paint, theme};

/// On a narrower tile pips blur, so it carries numerals.
const LEAST_FOR_PIPS: f32 = 21.0;

/// Where a tile is, and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub(super) centre: Pos2,
    /// The side of one half.
    pub(super) width: f32,
    /// At 0 the lower number is on top.
    pub(super) angle: f32,
    /// From 0, on the table, to 1, in the player's fingers.
    pub(super) lift: f32,
}

impl Pose {
    /// `tile` filling `rect`: upright in a tall one, and in a wide one with its top to the left.
    pub(super) fn of(tile: Tile, rect: Rect) -> Self {
        let flipped = if tile.top() > tile.bottom() { PI } else { 0.0 };
        let lying = if rect.width() > rect.height() { FRAC_PI_2 } else { 0.0 };
        Self { centre: rect.center(), width: rect.size().min_elem(), angle: flipped - lying, lift: 0.0 }
    }

    pub(super) fn towards(self, other: Self, part: f32) -> Self {
        Self {
            centre: self.centre.lerp(other.centre, part),
            width: lerp(self.width..=other.width, part),
            angle: lerp(self.angle..=other.angle, part),
            lift: lerp(self.lift..=other.lift, part),
        }
    }

    /// The outline in `colour`, moved down the screen by `drop`.
    fn slab(self, drop: f32, colour: Color32) -> RectShape {
        let rect = Rect::from_center_size(self.centre + vec2(0.0, drop), vec2(1.0, 2.0) * self.width);
        RectShape::filled(rect, corner(self.width), colour).with_angle(self.angle)
    }
}

pub(super) fn corner(width: f32) -> f32 {
    width * 0.14
}

pub(super) fn tile(painter: &Painter, tile: Tile, pose: Pose) {
    let width = pose.width;
    let height = width * (0.07 + 0.16 * pose.lift);
    painter.add(pose.slab(height * 1.4, theme::SHADOW).with_blur_width(height * 2.2));
    painter.add(pose.slab(width * 0.055, tiles::TILE_SIDE));
    let mut face = pose.slab(0.0, theme::IVORY);
    if !paint::is_tiny(painter, width) {
        (face.stroke, face.stroke_kind) = (Stroke::new(width * 0.025, tiles::TILE_GLEAM), StrokeKind::Inside);
    }
    painter.add(face);

    let turn = Rot2::from_angle(pose.angle);
    let at = |offset: Vec2| pose.centre + turn * offset * width;
    let divider = Stroke::new((width * 0.028).max(1.0), tiles::DIVIDER);
    painter.line_segment([at(vec2(-0.37, 0.0)), at(vec2(0.37, 0.0))], divider);
    let (low, high) = (tile.top().min(tile.bottom()), tile.top().max(tile.bottom()));
    for (pips, half) in [(low, vec2(0.0, -0.5)), (high, vec2(0.0, 0.5))] {
        let ink = tiles::PIPS[usize::from(pips)];
        if width < LEAST_FOR_PIPS {
            paint::label(painter, at(half), pips, (width * 0.8).round().max(1.0), ink);
            continue;
        }
        for centre in pattern(pips).iter().map(|&(x, y)| at(half + vec2(x, y) * 0.25)) {
            // A lit lower rim makes the pip a hollow.
            paint::disc(painter, centre + vec2(0.0, width * 0.016), width * 0.096, tiles::TILE_GLEAM);
            paint::disc(painter, centre, width * 0.092, ink);
        }
    }
    if width >= LEAST_FOR_PIPS {
        paint::disc(painter, pose.centre, width * 0.045, tiles::SPINNER);
    }
}

/// Dulls a tile that has been painted.
pub(super) fn shade(painter: &Painter, pose: Pose) {
    painter.add(pose.slab(0.0, tiles::SHADE));
}

fn pattern(pips: u8) -> &'static [(f32, f32)] {
    match pips {
        0 => &[],
        1 => &[(0.0, 0.0)],
        2 => &[(1.0, -1.0), (-1.0, 1.0)],
        3 => &[(1.0, -1.0), (0.0, 0.0), (-1.0, 1.0)],
        4 => &[(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)],
        5 => &[(-1.0, -1.0), (1.0, -1.0), (0.0, 0.0), (-1.0, 1.0), (1.0, 1.0)],
        _ => &[(-1.0, -1.0), (1.0, -1.0), (-1.0, 0.0), (1.0, 0.0), (-1.0, 1.0), (1.0, 1.0)],
    }
}

/// A brass bar between the halves by which `tile`, in `rect`, matches `last`, in `before`. At the end of a
/// row it bends round the outside.
pub(super) fn link(
    painter: &Painter,
    (last, before): (Tile, Rect),
    (tile, rect): (Tile, Rect),
    outwards: f32,
) {
    let width = rect.size().min_elem();
    let down = match rect.width() > rect.height() {
        true => 0.0,
        false if last.top() == tile.top() => -0.5,
        false => 0.5,
    };
    let [from, to] = [before, rect].map(|place| place.center() + vec2(0.0, down * width));
    if from.y == to.y {
        painter.line_segment([from, to], Stroke::new(width * 0.16, theme::BRASS));
    } else {
        let beyond = vec2((rect.width() / 2.0 + width * 0.14) * outwards, 0.0);
        painter.line(vec![from, from + beyond, to + beyond, to], Stroke::new(width * 0.09, theme::BRASS));
    }
}

/// The tile that a word such as `6|5` stands for, lying on its side.
pub(super) fn written(word: &str) -> Option<Piece> {
    let written: Tile = word.parse().ok()?;
    let paint = move |painter: &Painter, rect: Rect| {
        let face = rect.shrink(rect.height() * 0.04);
        painter.rect(face, corner(face.height()), theme::IVORY, (1.0, tiles::DIVIDER), StrokeKind::Inside);
        painter.vline(face.center().x, face.y_range().shrink(2.0), (1.0, tiles::DIVIDER));
        for (pips, side) in [(written.top(), -0.25), (written.bottom(), 0.25)] {
            for &(x, y) in pattern(pips) {
                let centre =
                    face.center() + vec2(side * face.width(), 0.0) + vec2(y, x) * face.height() * 0.26;
                paint::disc(painter, centre, face.height() * 0.105, tiles::PIPS[usize::from(pips)]);
            }
        }
    };
    Some(Piece { width: 2.0, paint: Box::new(paint) })
}

/// A drawstring bag that fills the square `rect`, with how many tiles it holds.
pub(super) fn bag(painter: &Painter, rect: Rect, count: usize, is_lit: bool) {
    let size = rect.width();
    let at = |x: f32, y: f32| rect.center_top() + vec2(x, y) * size;
    let cloth = if is_lit { tiles::CLOTH_LIT } else { tiles::CLOTH };
    let foot = Rect::from_two_pos(at(-0.36, 0.7), at(0.36, 0.96));
    paint::shadow(painter, foot, size * 0.13, size * 0.06);
    for (x, colour) in [(-0.17, tiles::CLOTH_DARK), (0.17, tiles::CLOTH_DARK), (0.0, cloth)] {
        let top = 0.06 + f32::abs(x) * 0.2;
        let fold = vec![at(x - 0.1, top + 0.01), at(x, top - 0.025), at(x + 0.1, top + 0.01), at(0.0, 0.42)];
        painter.add(Shape::convex_polygon(fold, colour, Stroke::NONE));
    }
    // An egg, wider and flatter at the foot.
    let body = |scale: f32, shift: Vec2| -> Vec<Pos2> {
        let point = |step: u8| {
            let (sin, cos) = (f32::from(step) / 40.0 * TAU).sin_cos();
            let (x, y) = (cos * (0.4 + 0.09 * sin), sin * (0.36 - 0.05 * sin));
            at(x * scale + shift.x, 0.66 + y * scale + shift.y)
        };
        (0..40).map(point).collect()
    };
    painter.add(Shape::convex_polygon(body(1.0, Vec2::ZERO), tiles::CLOTH_DARK, Stroke::NONE));
    painter.add(Shape::convex_polygon(body(0.94, vec2(-0.012, -0.012)), cloth, Stroke::NONE));
    let cord = Stroke::new(size * 0.022, theme::BRASS);
    for end in [at(0.3, 0.36), at(0.2, 0.43)] {
        painter.line_segment([at(0.09, 0.26), end], cord);
        paint::disc(painter, end, size * 0.028, theme::BRASS);
    }
    painter.rect_filled(Rect::from_two_pos(at(-0.13, 0.235), at(0.13, 0.285)), size * 0.025, theme::BRASS);
    paint::label(painter, at(0.0, 0.67), count, (size * 0.27).round().max(1.0), theme::ON_TABLE);
}
