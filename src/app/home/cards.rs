//! The cards of the home screen. Each returns whether it was chosen.

use egui::{Align2, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::engine::Activity;
use crate::engine::library::Listed;
use crate::modes::{Kind, Told};
use crate::ui::theme::{self, size};
use crate::ui::{Cover, motion, paint, widgets};
use crate::words::{phrase, words};

/// Paints an empty card that is one button.
pub(super) fn button(ui: &Ui, rect: Rect, id: Id, name: &str) -> bool {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    let (palette, lift) =
        (theme::palette(ui.ctx()), motion::ease(ui, id, f32::from(u8::from(response.hovered()))));
    if lift > 0.0 {
        let mut faint = ui.painter().clone();
        faint.multiply_opacity(0.4 * lift);
        paint::shadow(&faint, rect, size::CARD_RADIUS, 9.0 * lift);
    }
    let outline = Stroke::new(1.0 + lift, palette.border.lerp_to_gamma(palette.accent, lift));
    ui.painter().rect(rect, size::CARD_RADIUS, palette.card, outline, StrokeKind::Outside);
    if response.has_focus() {
        paint::focus_ring(ui.painter(), rect.expand(2.0), size::CARD_RADIUS + 2);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

/// The space inside a card's edge.
pub(super) fn margin(rect: Rect) -> f32 {
    (rect.width() * 0.06).round()
}

/// The size of a card's title.
pub(super) fn title_size(rect: Rect) -> f32 {
    (rect.width() * 0.08).max(size::BODY_TEXT)
}

/// The size of its other words.
pub(super) fn text_size(rect: Rect) -> f32 {
    (rect.width() * 0.059).max(size::SMALL_TEXT)
}

pub(super) fn activity(
    ui: &Ui,
    rect: Rect,
    activity: Activity,
    cover: Cover,
    progress: Option<String>,
) -> bool {
    let (palette, painter, tagline) = (theme::palette(ui.ctx()), ui.painter(), (cover.help)().tagline);
    let name = match &progress {
        Some(progress) => words!("home-card-in-progress", activity = activity.title(), tagline, progress),
        None => words!("home-card", activity = activity.title(), tagline),
    };
    let is_chosen = button(ui, rect, ui.scope_id().with(activity), &name);
    let (title, text) = (title_size(rect), text_size(rect));
    let has_room_for_more = rect.height() > 170.0 && rect.width() > 170.0;
    let foot = title * 1.9 + if has_room_for_more { text * 2.7 } else { 0.0 };
    let (picture, words) = rect.split_top_bottom_at_y(rect.bottom() - foot);
    cover.paint(ui, picture.shrink(5.0));
    let corner = pos2(words.left() + margin(rect), words.top() + title * 0.15);
    let line = Rect::from_min_max(corner, words.max - vec2(margin(rect), 0.0));
    let title = widgets::write_fitted(
        painter,
        line,
        Align2::LEFT_TOP,
        activity.title(),
        theme::bold(title),
        palette.text,
    );
    if has_room_for_more {
        let (line, colour) =
            progress.map_or((tagline.to_owned(), palette.weak), |progress| (progress, palette.accent));
        let in_size = |size| {
            painter.layout(line.clone(), theme::regular(size), colour, rect.width() - 2.0 * margin(rect))
        };
        let line =
            Some(in_size(text)).filter(|line| line.rows.len() <= 2).unwrap_or_else(|| in_size(text * 0.8));
        painter.galley(title.left_bottom() + vec2(0.0, 2.0), line, colour);
    }
    is_chosen
}

pub(super) fn unfinished(ui: &Ui, rect: Rect, game: &Listed) -> bool {
    let Told { title, which, standing } = Told::of(game);
    let name = words!("library-button", label = phrase!("library-continue"), title, which, standing);
    let is_chosen = button(ui, rect, ui.scope_id().with(game.key), &name);
    let fits = |line: &String| {
        widgets::text_width(ui.painter(), line, theme::regular(text_size(rect)))
            < rect.width() - 2.0 * margin(rect)
    };
    let shortest = || Told::of(&Listed { assisted: false, ..game.clone() }).standing;
    let detail = [format!("{which} · {standing}"), standing].into_iter().find(fits).unwrap_or_else(shortest);
    match Kind::named(game.activity, &game.mode).filter(|kind| !kind.id.is_solo()) {
        // Which way of playing it is tells two cards apart better than how far each has got.
        Some(kind) if rect.width() <= 170.0 => two_lines(ui, rect, game.activity.title(), kind.label),
        _ => two_lines(ui, rect, &title, &detail),
    }
    is_chosen
}

/// Leads to all the games, of which `more` unfinished ones have no card.
pub(super) fn library(ui: &Ui, rect: Rect, more: usize) -> bool {
    let (title, detail) = (phrase!("home-all-games"), words!("home-more-to-continue", more));
    let is_chosen = button(ui, rect, ui.scope_id().with("library"), &format!("{title}. {detail}"));
    two_lines(ui, rect, title, &detail);
    is_chosen
}

fn two_lines(ui: &Ui, rect: Rect, title: &str, detail: &str) {
    let (palette, size) = (theme::palette(ui.ctx()), text_size(rect));
    let (upper, lower) = rect.shrink2(vec2(margin(rect), 0.0)).split_top_bottom_at_fraction(0.5);
    widgets::write_fitted(
        ui.painter(),
        upper,
        Align2::LEFT_BOTTOM,
        title,
        theme::bold(size + 1.0),
        palette.text,
    );
    widgets::write_fitted(ui.painter(), lower, Align2::LEFT_TOP, detail, theme::regular(size), palette.weak);
}
