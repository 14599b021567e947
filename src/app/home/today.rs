//! The cards of today's games, and the one that leads to other days.

use chrono::{Datelike, Days, NaiveDate};
use egui::{Align2, Color32, CornerRadius, Galley, Rect, Ui, Vec2, pos2, vec2};

use super::cards::{button, margin, text_size, title_size};
use crate::app::almanac::{Almanac, Mark};
use crate::engine::{Activity, ModeId};
use crate::ui::theme::{self, calendar::RIBBON};
use crate::ui::{Icon, paint, widgets};
use crate::words::{date, phrase, words};

const WEEK: u8 = 7;

/// Returns whether it was chosen.
pub(super) fn daily(ui: &Ui, rect: Rect, activity: Activity, today: NaiveDate, almanac: &Almanac) -> bool {
    let ((mark, standing), days) = (almanac.standing(activity, today), almanac.streak(activity));
    let streak = words!("home-streak", days);
    let name = words!("home-daily", game = activity.title(), standing, streak);
    let is_chosen = button(ui, rect, ui.scope_id().with(("daily", activity)), &name);

    let (palette, painter) = (theme::palette(ui.ctx()), ui.painter());
    let (title, text) = (title_size(rect), text_size(rect));
    let inside = rect.shrink2(vec2(margin(rect), margin(rect).min(rect.height() * 0.09)));
    let (head, rest) = inside.split_top_bottom_at_y(inside.top() + title * 1.45);
    let (state, rest) = rest.split_top_bottom_at_y(rest.top() + text * 1.5);
    let (above, foot) = rest.split_top_bottom_at_y(rest.bottom() - text * 1.7);
    let heading = |game: Activity| words!("home-daily-title", game = game.title());
    // All in the size at which the longest fits.
    let width = |game| widgets::text_width(painter, &heading(game), theme::bold(title));
    let widest = Activity::ALL.iter().copied().filter(|game| game.is_a_game()).map(width).fold(1.0, f32::max);
    let font = theme::bold(widgets::shrunk(title, widest, head.width()));
    widgets::write_fitted(painter, head, Align2::LEFT_TOP, &heading(activity), font, palette.text);
    let colour = if mark >= Mark::WonLate { palette.good } else { palette.weak };
    widgets::write_fitted(painter, state, Align2::LEFT_TOP, &standing, theme::regular(text), colour);
    if above.height() > text * 2.6 {
        week(ui, above, text, |ago| {
            today.checked_sub_days(Days::new(ago.into())).map(|date| (date, almanac.mark(activity, date)))
        });
    }

    let mut free = foot;
    if mark <= Mark::Begun {
        let words = painter.layout_no_wrap(mark.action(), theme::bold(text), palette.on_accent);
        let pill = foot.with_min_x(foot.right() - words.size().x - text * 1.4);
        painter.rect_filled(pill, pill.height() / 2.0, palette.accent);
        painter.galley(pill.center() - words.size() / 2.0, words, palette.on_accent);
        free.max.x = pill.left() - 4.0;
    } else {
        mark.paint(painter, foot.right_center() - vec2(foot.height() / 2.0, 0.0), foot.height() / 2.0);
        free.max.x -= foot.height();
    }
    if days > 0 {
        let flame =
            Rect::from_center_size(foot.left_center() + vec2(text * 0.5, 0.0), Vec2::splat(text * 1.35));
        Icon::Flame.paint(painter, flame, palette.warning);
        let room = free.with_min_x(flame.right() + 2.0);
        let count = if room.width() > text * 7.5 { streak } else { days.to_string() };
        widgets::write(painter, room, Align2::LEFT_CENTER, count, theme::bold(text), palette.warning);
    }
    is_chosen
}

/// Today's puzzles, as a small button each at the right of `line`. Returns the one that was chosen.
pub(super) fn puzzles(ui: &Ui, line: Rect, puzzles: &[(ModeId, Mark)]) -> Option<ModeId> {
    let (palette, painter) = (theme::palette(ui.ctx()), ui.painter());
    let height = (line.height() - 3.0).min(line.height() * 0.86).round();
    let (font, gap) = (theme::bold((height * 0.5).max(11.0).round()), height * 0.3);
    let title = |mode: &ModeId| words!("home-puzzle", game = mode.activity.title());
    let titles = Vec::from_iter(
        puzzles.iter().map(|(mode, _)| painter.layout_no_wrap(title(mode), font.clone(), palette.text)),
    );
    let width = |words: &Galley| (words.size().x + height * 1.5).round();
    let mut left = line.right() + gap - titles.iter().map(|words| width(words) + gap).sum::<f32>();
    let mut chosen = None;
    for (&(mode, mark), words) in puzzles.iter().zip(titles) {
        let rect = Rect::from_min_size(pos2(left.round(), line.top() - 1.0), vec2(width(&words), height));
        left += rect.width() + gap;
        let name = words!("home-daily-puzzle", game = mode.activity.title(), action = mark.action());
        if button(ui, rect, ui.scope_id().with(("puzzle", mode.activity)), &name) {
            chosen = Some(mode);
        }
        mark.paint(painter, rect.left_center() + vec2(height * 0.58, 0.0), height * 0.3);
        painter.galley(rect.left_center() + vec2(height * 1.05, -words.size().y / 2.0), words, palette.text);
    }
    chosen
}

/// The last seven days, each under its weekday's letter. `day` takes how many days ago.
fn week(ui: &Ui, rect: Rect, text: f32, day: impl Fn(u8) -> Option<(NaiveDate, Mark)>) {
    let (palette, pitch) = (theme::palette(ui.ctx()), rect.width() / f32::from(WEEK));
    let radius = (pitch * 0.36).min(rect.height() * 0.22);
    for (ago, (date, mark)) in (0..WEEK).filter_map(|ago| Some((ago, day(ago)?))) {
        let centre = pos2(rect.right() - (f32::from(ago) + 0.5) * pitch, rect.center().y + text * 0.45);
        mark.paint(ui.painter(), centre, radius);
        let letter = words!("calendar-weekday-letter", weekday = date.weekday().number_from_monday());
        let (font, ink) = if ago == 0 {
            (theme::bold(text * 0.85), palette.text)
        } else {
            (theme::regular(text * 0.85), palette.weak)
        };
        ui.painter().text(centre - vec2(0.0, radius + 2.0), Align2::CENTER_BOTTOM, letter, font, ink);
    }
}

/// Returns whether it was chosen.
pub(super) fn calendar(ui: &Ui, rect: Rect, today: NaiveDate) -> bool {
    let (title, detail) = (phrase!("command-calendar"), phrase!("home-past-days"));
    let is_chosen = button(ui, rect, ui.scope_id().with("calendar"), &format!("{title}. {detail}"));
    let (palette, painter) = (theme::palette(ui.ctx()), ui.painter());
    let inside = rect.shrink2(vec2(margin(rect), margin(rect).min(rect.height() * 0.09)));
    let (head, rest) = inside.split_top_bottom_at_y(inside.top() + title_size(rect) * 1.45);
    let (state, rest) = rest.split_top_bottom_at_y(rest.top() + text_size(rect) * 1.5);
    widgets::write_fitted(
        painter,
        head,
        Align2::LEFT_TOP,
        title,
        theme::bold(title_size(rect)),
        palette.text,
    );
    widgets::write_fitted(
        painter,
        state,
        Align2::LEFT_TOP,
        detail,
        theme::regular(text_size(rect)),
        palette.weak,
    );
    if rest.height() > 44.0 {
        let leaf = paint::fit(rest.shrink(4.0), vec2(1.0, 1.0));
        let ((ribbon, page), radius) =
            (leaf.split_top_bottom_at_fraction(0.32), CornerRadius::from(leaf.width() * 0.1));
        paint::shadow(painter, leaf.shrink(1.0), radius, 2.0);
        painter.rect_filled(leaf, radius, Color32::WHITE);
        painter.rect_filled(ribbon, CornerRadius { sw: 0, se: 0, ..radius }, RIBBON);
        paint::label(
            painter,
            ribbon.center(),
            date::short_month(date::month_of(today)),
            ribbon.height() * 0.62,
            Color32::WHITE,
        );
        paint::label(painter, page.center(), today.day(), page.height() * 0.66, theme::INK);
    }
    is_chosen
}
