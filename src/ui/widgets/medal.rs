//! A game's grade, and the badge of a move.

use egui::{Color32, Context, Painter, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{bold, grown, regular, write_fitted};
use crate::engine::grade::{Badge, Skill};
use crate::ui::theme::{self, size};
use crate::ui::{Icon, paint};
use crate::words::words;

/// The grade's letter on a brass disc that fills `rect`.
pub(crate) fn medal(painter: &Painter, rect: Rect, skill: Skill) {
    let radius = rect.height() / 2.0;
    painter.circle_filled(rect.center(), radius, theme::BRASS);
    painter.circle_stroke(rect.center(), radius * 0.84, Stroke::new(radius * 0.06, theme::tiles::SPINNER));
    paint::label(painter, rect.center(), skill.letter(), radius * 1.1, theme::INK);
}

/// The medal, with what it means beside it.
pub(crate) fn grade(ui: &mut Ui, skill: Skill) {
    let (palette, height) = (theme::palette(ui.ctx()), grown(ui, 44.0));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, skill.to_string()));
    super::live(&response);
    medal(ui.painter(), rect.with_max_x(rect.left() + height), skill);
    let (upper, lower) = rect.with_min_x(rect.left() + height * 1.2).split_top_bottom_at_fraction(0.54);
    write_fitted(
        ui.painter(),
        upper,
        egui::Align2::LEFT_BOTTOM,
        &skill.praise(),
        bold(ui, 16.0),
        palette.text,
    );
    let figure = words!("grade-figure", skill = skill.figure());
    write_fitted(
        ui.painter(),
        lower,
        egui::Align2::LEFT_TOP,
        &figure,
        regular(ui, size::SMALL_TEXT),
        palette.weak,
    );
}

fn colours(ctx: &Context, badge: Badge) -> (Color32, Color32) {
    let palette = theme::palette(ctx);
    match badge {
        Badge::Best => (palette.good, palette.on_accent),
        Badge::Slip => (theme::BRASS, theme::INK),
        Badge::Mistake => (palette.warning, palette.on_accent),
        Badge::Blunder => (palette.bad, palette.on_accent),
    }
}

/// A disc that fills `rect`. Each badge has its own sign as well as its own colour.
pub(crate) fn badge(painter: &Painter, rect: Rect, badge: Badge) {
    let (fill, ink) = colours(painter.ctx(), badge);
    painter.circle_filled(rect.center(), rect.height() / 2.0, fill);
    let sign = match badge {
        Badge::Best => return Icon::Check.paint(painter, rect.shrink(rect.height() * 0.16), ink),
        Badge::Slip => "~",
        Badge::Mistake => "!",
        Badge::Blunder => "!!",
    };
    paint::label(painter, rect.center(), sign, rect.height() * 0.66, ink);
}
