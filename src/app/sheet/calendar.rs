//! A month of daily games, any of which can be opened.

use chrono::{Datelike, Days, Months, NaiveDate};
use egui::{Align2, Button, Context, Rect, Sense, StrokeKind, Ui, vec2};

use crate::app::almanac::{Almanac, Mark};
use crate::engine::Activity;
use crate::engine::job::Job;
use crate::ui::theme::{self, size};
use crate::ui::{Desk, Icon, Offer, Roving, dialog, paint, widgets};
use crate::words::{all_of, date, phrase, words};

const WEEK: usize = 7;
/// No month needs more.
const WEEKS: usize = 6;

pub(in crate::app) struct Page {
    almanac: Job<Almanac>,
    chosen: NaiveDate,
}

fn games() -> impl Iterator<Item = Activity> {
    Activity::ALL.iter().copied().filter(|activity| activity.is_a_game())
}

impl Page {
    pub(super) fn open(desk: &Desk) -> Self {
        Self { almanac: Almanac::read(desk), chosen: desk.today() }
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        let (today, unread) = (desk.today(), Almanac::default());
        let almanac = self.almanac.get().unwrap_or(&unread);
        let page = |ui: &mut Ui| {
            let width = ui.available_width();
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(width * 0.58);
                    turn_months(ui, &mut self.chosen, today);
                    month(ui, &mut self.chosen, today, almanac);
                });
                ui.add_space(size::GAP);
                ui.vertical(|ui| day(ui, self.chosen, today, almanac)).inner
            })
            .inner
        };
        match dialog::show(ctx, phrase!("command-calendar"), 760.0, page) {
            Some(Some(activity)) => desk.open_daily(activity, self.chosen),
            Some(None) => return true,
            None => {}
        }
        false
    }
}

fn turn_months(ui: &mut Ui, chosen: &mut NaiveDate, today: NaiveDate) {
    ui.horizontal(|ui| {
        if widgets::icon_button(ui, Icon::Back, phrase!("calendar-earlier"), Offer::Yes).clicked() {
            *chosen = chosen.checked_sub_months(Months::new(1)).unwrap_or(*chosen);
        }
        let later = Offer::when(chosen.with_day(1) < today.with_day(1), phrase!("calendar-not-yet"));
        if widgets::icon_button(ui, Icon::Forward, phrase!("calendar-later"), later).clicked() {
            *chosen = chosen.checked_add_months(Months::new(1)).unwrap_or(*chosen).min(today);
        }
        ui.label(widgets::strong(date::month_and_year(*chosen)));
    });
}

fn month(ui: &mut Ui, chosen: &mut NaiveDate, today: NaiveDate, almanac: &Almanac) {
    let palette = theme::palette(ui.ctx());
    let first = *chosen - Days::new(chosen.day0().into());
    let days: Vec<NaiveDate> = first.iter_days().take_while(|day| day.month() == first.month()).collect();
    let high =
        ((ui.ctx().content_rect().height() - 190.0) / WEEKS as f32).min(widgets::grown(ui, 54.0)).max(24.0);
    let (pitch, letters) = (vec2(ui.available_width() / WEEK as f32, high.floor()), widgets::grown(ui, 18.0));
    let (id, room) = ui.allocate_space(vec2(ui.available_width(), letters + pitch.y * WEEKS as f32));
    for weekday in 0..WEEK {
        let top = room.min + vec2((weekday as f32 + 0.5) * pitch.x, 0.0);
        let letter = words!("calendar-weekday-letter", weekday = weekday + 1);
        ui.painter().text(top, Align2::CENTER_TOP, letter, widgets::bold(ui, size::SMALL_TEXT), palette.weak);
    }
    // The cursor counts cells, of which the first few may be empty.
    let blanks = first.weekday().num_days_from_monday() as usize;
    let past = days.iter().filter(|day| **day <= today).count();
    let mut cursor = blanks + chosen.day0() as usize;
    let grid = Roving::new(ui, id, &mut cursor, blanks + past, WEEK);
    *chosen = days.get(cursor.saturating_sub(blanks)).copied().unwrap_or(*chosen);
    for (index, &date) in (blanks..).zip(&days) {
        let corner =
            room.min + vec2((index % WEEK) as f32, (index / WEEK) as f32) * pitch + vec2(0.0, letters);
        let rect = Rect::from_min_size(corner, pitch).shrink(2.0);
        let number = rect.center() - vec2(0.0, rect.height() * 0.2);
        if date > today {
            ui.painter().text(
                number,
                Align2::CENTER_CENTER,
                date.day(),
                widgets::regular(ui, 13.0),
                palette.weak,
            );
            continue;
        }
        let name = || {
            let told = |game: Activity| {
                words!("calendar-standing", game = game.title(), standing = almanac.standing(game, date).1)
            };
            format!("{}. {}", date::with_weekday(date, date::day_and_month), all_of(games().map(told)))
        };
        let response = grid.cell(ui, index, rect, Sense::click(), name);
        if response.clicked() {
            *chosen = date;
        }
        let (fill, edge) = match (date == *chosen, response.hovered()) {
            (true, _) => (palette.selected, (2.0, palette.accent)),
            (false, true) => (palette.card, (1.0, palette.weak)),
            (false, false) => (palette.card, (1.0, palette.border)),
        };
        ui.painter().rect(rect, size::CONTROL_RADIUS, fill, edge, StrokeKind::Inside);
        paint::label(ui.painter(), number, date.day(), widgets::grown(ui, 13.0), palette.text);
        let step = (rect.width() - 5.0) / games().count() as f32;
        for (place, game) in games().enumerate() {
            let centre = rect.left_center() + vec2(2.5 + (place as f32 + 0.5) * step, rect.height() * 0.24);
            almanac.mark(game, date).paint(ui.painter(), centre, step * 0.46);
        }
        if response.has_focus() {
            paint::focus_ring(ui.painter(), rect, size::CONTROL_RADIUS);
        }
    }
}

/// Returns the game to open.
fn day(ui: &mut Ui, date: NaiveDate, today: NaiveDate, almanac: &Almanac) -> Option<Activity> {
    ui.add_space(size::GAP);
    ui.label(widgets::strong(date::with_weekday(date, date::day_and_month)));
    let mut chosen = None;
    for game in games() {
        let (mark, standing) = almanac.standing(game, date);
        let words = |ui: &mut Ui| {
            let (_, rect) = ui.allocate_space(egui::Vec2::splat(widgets::grown(ui, 18.0)));
            mark.paint(ui.painter(), rect.center(), rect.width() / 2.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(game.title());
                widgets::note(ui, &standing);
            });
        };
        let open = |ui: &mut Ui| {
            let button = if mark <= Mark::Begun {
                widgets::primary(ui, mark.action())
            } else {
                Button::new(mark.action())
            };
            widgets::offered(ui, button, Offer::Yes)
                .accessible_name(words!("calendar-open", action = mark.action(), game = game.title()))
                .clicked()
        };
        if egui::Sides::new().height(widgets::grown(ui, 36.0)).shrink_left().show(ui, words, open).1 {
            chosen = Some(game);
        }
    }
    widgets::note(ui, if date < today { phrase!("calendar-late") } else { phrase!("calendar-today") });
    chosen
}
