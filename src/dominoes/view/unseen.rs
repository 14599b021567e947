//! The chart of the tiles that are still in the bag.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::dominoes::{Dominoes, Tile};
use crate::engine::{Dealt, Game};
use crate::ui::theme::tiles;
use crate::ui::{paint, theme, widgets};
use crate::words::{all_of, phrase, words};

/// The whole set as a staircase, with the unseen tiles solid and the others in outline. The bag is not empty.
pub(super) fn card(ui: &mut Ui, game: &Dominoes) {
    widgets::caption(
        ui,
        if game.level().shows_bag() { phrase!("dominoes-to-come") } else { phrase!("dominoes-not-seen") },
    );
    let (palette, unseen) = (theme::palette(ui.ctx()), game.sight().unseen());
    let steps = f32::from(game.level().most_pips() + 1);
    let across = (ui.available_width() / steps).clamp(1.0, widgets::grown(ui, 52.0));
    let pitch = vec2(across, (across * 0.5).max(18.0));
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), pitch.y * steps));
    let painter = ui.painter();
    let text_size = (across * 0.3).clamp(10.0, widgets::grown(ui, 14.0)).round();
    for tile in game.level().tiles().iter() {
        let corner = rect.min + vec2(f32::from(tile.top()), f32::from(tile.bottom())) * pitch;
        let cell = Rect::from_min_size(corner, pitch - vec2(2.5, 2.5));
        if !unseen.contains(tile) {
            painter.rect_stroke(cell, 3, Stroke::new(1.0, palette.border), StrokeKind::Inside);
            continue;
        }
        painter.rect(cell, 3, theme::IVORY, Stroke::new(1.0, tiles::DIVIDER), StrokeKind::Inside);
        painter.vline(cell.center().x, cell.y_range().shrink(3.0), Stroke::new(1.0, tiles::TILE_SIDE));
        for (pips, side) in [(tile.top(), -0.24), (tile.bottom(), 0.24)] {
            let centre = cell.center() + vec2(side * cell.width(), 0.0);
            paint::label(painter, centre, pips, text_size, tiles::PIPS[usize::from(pips)]);
        }
    }
    let fitting = unseen.iter().filter(|&tile| game.fit(tile).is_some()).count();
    let is_telling = !game.table().is_empty() && !game.status().is_over();
    let mut lines = vec![words!("dominoes-in-the-bag", count = unseen.len())];
    lines.extend(is_telling.then(|| words!("dominoes-would-fit", count = fitting)));
    let mut summary = egui::text::LayoutJob::simple(
        lines.join("\n"),
        widgets::regular(ui, theme::size::SMALL_TEXT),
        palette.weak,
        f32::INFINITY,
    );
    summary.halign = Align2::RIGHT_TOP.x();
    painter.galley(rect.right_top(), painter.layout_job(summary), palette.weak);
    widgets::describe(ui, id, rect, || {
        let tiles = all_of(unseen.iter().map(Tile::spoken));
        if is_telling {
            words!("dominoes-unseen-name-fitting", count = unseen.len(), fitting, tiles)
        } else {
            words!("dominoes-unseen-name", tiles)
        }
    });
}
