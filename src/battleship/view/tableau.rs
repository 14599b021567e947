//! What stands round the two charts of a battle: their places, their titles, the banner and the ships afloat.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};

use super::chart::Chart;
use super::hull::{self, Hull};
use crate::battleship::sea::Sea;
use crate::battleship::{Direction, Player};
use crate::ui::theme::{self, navy, size};
use crate::ui::widgets;

/// Round the banner's words.
const PILL: Vec2 = vec2(18.0, 6.0);

pub(super) struct Layout {
    pub(super) banner: Pos2,
    pub(super) own: Chart,
    pub(super) enemy: Chart,
}

impl Layout {
    const BANNER: f32 = 44.0;
    const TITLE: f32 = 28.0;
    /// In a room lower than this the banner moves to the end of the titles' line, which is then this high.
    const LOW_ROOM: f32 = 400.0;
    const SHARED_LINE: f32 = 34.0;
    /// Between the charts, and under each for its roll of ships, in cells.
    const GAP: f32 = 0.6;
    const ROLL: f32 = 1.3;

    /// Where the room is narrow, the chart that is shot at gets more of it. At a shared screen both are shot
    /// at, and stay where they are while `shooter` changes.
    pub(super) fn fit(room: Rect, shooter: Option<Player>) -> Self {
        let is_low = room.height() < Self::LOW_ROOM;
        let head = if is_low { Self::SHARED_LINE } else { Self::BANNER + Self::TITLE };
        let tallest = (room.height() - head) / (Chart::SPAN + Self::ROLL);
        let both = room.width() / (Chart::SPAN + Self::GAP / 2.0);
        let share = if shooter.is_some() { 0.5 } else { 0.61 };
        let enemy = (both * share).min(tallest).floor().max(1.0);
        let own = (both - enemy).min(enemy).floor().max(1.0);
        // Nearly equal would look like a mistake.
        let even = ((own + enemy) / 2.0).floor();
        let (own, enemy) = if own > enemy * 0.85 { (even, even) } else { (own, enemy) };
        let size = vec2((own + enemy) * Chart::SPAN + enemy * Self::GAP, enemy * (Chart::SPAN + Self::ROLL));
        let whole = Rect::from_center_size(room.center(), size + vec2(0.0, head));
        let top = (whole.top() + head).round();
        let left = Chart::at(pos2(whole.left().round(), top), own);
        let right = Chart::at(pos2((whole.right() - enemy * Chart::SPAN).round(), top), enemy);
        let (own, enemy) = if shooter == Some(Player::Second) { (right, left) } else { (left, right) };
        let banner = match is_low {
            true => pos2(enemy.rect.right(), whole.top() + 14.0),
            false => pos2(enemy.rect.center().x, whole.top() + 18.0),
        };
        Self { banner, own, enemy }
    }
}

/// Returns the place that it took.
pub(super) fn banner(ui: &Ui, layout: &Layout, words: &str, [ink, fill]: [Color32; 2]) -> Rect {
    let centre = layout.banner;
    let right = layout.enemy.rect.right().min(ui.max_rect().right());
    let room = ui.max_rect().width() - 2.0 * PILL.x;
    let galley = widgets::fitted_line(ui.painter(), words, theme::bold(size::BODY_TEXT), ink, room);
    let reach = galley.size().x / 2.0 + PILL.x;
    let middle = centre.x.min(right - reach).max(ui.max_rect().left() + reach);
    let place = Rect::from_center_size(pos2(middle, centre.y), galley.size());
    let pill = place.expand2(PILL);
    ui.painter().rect_filled(pill, pill.height() / 2.0, fill);
    ui.painter().galley(place.min, galley, ink);
    widgets::describe(ui, ui.scope_id().with("turn"), pill, || words.to_owned());
    pill
}

/// The title over a chart, unless the banner is there, and its ships under it.
pub(super) fn caption(ui: &Ui, id: &str, chart: Chart, (title, sea): (&str, &Sea), banner: Rect) {
    let (painter, font) =
        (ui.painter(), theme::bold(if chart.cell < 30.0 { size::BODY_TEXT } else { size::HEADING_TEXT }));
    let galley = widgets::fitted_line(painter, title, font, theme::ON_TABLE, chart.rect.width() - 2.0);
    let place = Align2::LEFT_BOTTOM.anchor_size(chart.rect.left_top() + vec2(2.0, -6.0), galley.size());
    if !place.intersects(banner) {
        painter.galley(place.min, galley, theme::ON_TABLE);
    }
    let roll = Rect::from_min_size(
        chart.rect.left_bottom() + vec2(0.0, chart.cell * 0.3),
        vec2(chart.rect.width(), chart.cell),
    );
    painter.rect_filled(roll, chart.cell * 0.25, theme::RECESS);
    if sea.silent {
        let tally = widgets::fitted_line(
            painter,
            &sea.tally(),
            theme::bold(size::BODY_TEXT),
            theme::ON_TABLE,
            roll.width(),
        );
        painter.galley(roll.center() - tally.size() / 2.0, tally, theme::ON_TABLE);
    } else {
        paint_roll(painter, roll.shrink2(vec2(chart.cell * 0.3, 0.0)), &sea.roll);
    }
    widgets::describe(ui, ui.scope_id().with(id), roll, || format!("{title}. {}", sea.tally()));
}

/// Ships afloat are solid, with a dot for each cell; sunk ones are outlines, crossed out.
fn paint_roll(painter: &Painter, room: Rect, roll: &[(u8, bool)]) {
    const SPACE: f32 = 0.7;
    let cells = roll.iter().map(|&(length, _)| f32::from(length) + SPACE).sum::<f32>() - SPACE;
    let cell = (room.width() / cells).min(room.height() * 0.6);
    let mut first =
        Rect::from_center_size(room.center() - vec2((cells - 1.0) * cell / 2.0, 0.0), Vec2::splat(cell));
    for &(length, sunk) in roll {
        let hull = Hull::new(first, length, Direction::Across);
        let at = |cells: f32| first.center() + vec2(cells * cell, 0.0);
        if sunk {
            hull.silhouette(
                painter,
                Color32::TRANSPARENT,
                Stroke::new(1.0, theme::ON_TABLE.gamma_multiply(0.45)),
            );
            hull::cross(painter, at(f32::from(length - 1) / 2.0), cell * 1.8, navy::FIRE[1]);
        } else {
            hull.silhouette(painter, navy::STEEL[1], Stroke::NONE);
            for dot in 0..length {
                painter.circle_filled(at(f32::from(dot) * 0.9), cell * 0.11, navy::STEEL[3]);
            }
        }
        first = first.translate(vec2((f32::from(length) + SPACE) * cell, 0.0));
    }
}
