//! The home screen: the games to continue, a card for each activity, and today's deals.

mod unfinished;

use egui::{Align2, Button, Rect, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use super::panels::Panels;
use super::sheet::read_statistics;
use crate::engine::job::Job;
use crate::engine::statistics::Statistics;
use crate::engine::{Activity, LoadError};
use crate::ui::layout::{self, Surface};
use crate::ui::theme::{self, size};
use crate::ui::{Command, Desk, Offer, Panel, motion, paint, widgets};
use crate::words::{phrase, words};
use unfinished::Unfinished;

const COLUMNS: usize = 3;
/// The cards stop growing at this size.
const LARGEST: egui::Vec2 = vec2(1560.0, 900.0);
/// In a lower window the toolbar leads to the unfinished games.
const ROOM_TO_CONTINUE: f32 = 430.0;
/// The height that a daily deal needs to show where it stands under its name.
const TWO_LINES: f32 = 33.0;

#[derive(Default)]
pub(super) struct Home {
    /// Each game's standing today, read when the screen is opened.
    dailies: Option<(chrono::NaiveDate, Job<Vec<Daily>>)>,
    unfinished: Unfinished,
}

/// Where one game's daily deal stands.
#[derive(Clone)]
struct Daily {
    activity: Activity,
    /// `None` until it is finished.
    result: Option<String>,
    streak: usize,
}

impl Daily {
    fn all(statistics: Result<Statistics, LoadError>, today: chrono::NaiveDate) -> Vec<Self> {
        let statistics = statistics.unwrap_or_default();
        let standing = |&activity: &Activity| {
            let scoring = activity.scoring()?;
            let result = statistics.daily(activity, today).map(|record| match record.outcome {
                outcome if outcome.is_win() => format!("Won, {}", scoring.count(outcome.score)),
                _ => "Lost".to_owned(),
            });
            Some(Self { activity, result, streak: statistics.daily_streak(activity, today) })
        };
        Activity::ALL.iter().filter_map(standing).collect()
    }
}

impl Home {
    /// Reads the records again.
    pub(super) fn refresh(&mut self) {
        self.dailies = None;
        self.unfinished.refresh();
    }

    fn dailies(&mut self, desk: &Desk) -> Vec<Daily> {
        // The first frame comes first: a long record would compete with it for the processor.
        if desk.ctx.cumulative_frame_nr() == 0 {
            desk.ctx.request_repaint();
            return Vec::new();
        }
        let today = desk.today();
        self.dailies.take_if(|(date, _)| *date != today);
        let read = || (today, read_statistics(desk, move |statistics| Daily::all(statistics, today)));
        self.dailies.get_or_insert_with(read).1.get().cloned().unwrap_or_default()
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, panels: &mut Panels, desk: &mut Desk) {
        let dailies = self.dailies(desk);
        self.unfinished.poll(desk);
        layout::stage(ui, Surface::Paper, desk, |ui, desk| {
            let (strip, cards) = divide(ui.max_rect());
            if let Some(strip) = strip {
                self.unfinished.show(ui, strip, desk);
            }
            let mut places = places(cards, Activity::ALL.len() + 1);
            for (&activity, place) in Activity::ALL.iter().zip(&mut places) {
                if let Ok(panel) = panels.open(panels.last_shown(activity, &desk.settings), desk)
                    && card(ui, place, activity, panel)
                {
                    desk.run(Command::Open(activity));
                }
            }
            places.for_each(|place| today_card(ui, place, &dailies, &self.unfinished, desk));
        });
    }
}

/// The room of the games to continue, if there is any to spare, and that of the cards.
fn divide(room: Rect) -> (Option<Rect>, Rect) {
    let width = room.width().min(LARGEST.x);
    let strip = if room.height() < ROOM_TO_CONTINUE { 0.0 } else { unfinished::HEIGHT + gap(width) };
    let cards = (room.height() - strip).min(LARGEST.y).min(width * 0.68);
    let whole = Rect::from_center_size(room.center(), vec2(width, strip + cards));
    let above = (strip > 0.0).then(|| whole.with_max_y(whole.top() + unfinished::HEIGHT));
    (above, whole.with_min_y(whole.top() + strip))
}

fn gap(width: f32) -> f32 {
    (width * 0.018).round()
}

fn places(whole: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let grid = vec2(COLUMNS as f32, count.div_ceil(COLUMNS) as f32);
    let gap = gap(whole.width());
    let step = (whole.size() + vec2(gap, gap)) / grid;
    (0..count).map(move |index| {
        let corner = whole.min + step * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        Rect::from_min_size(corner.round(), (step - vec2(gap, gap)).max(vec2(1.0, 1.0)).round())
    })
}

fn backing(ui: &Ui, rect: Rect, lift: f32) {
    let palette = theme::palette(ui.ctx());
    let mut painter = ui.painter().clone();
    painter.multiply_opacity(0.4);
    paint::shadow(&painter, rect, size::CARD_RADIUS, 3.0 + 6.0 * lift);
    let outline = Stroke::new(1.0 + lift, palette.border.lerp_to_gamma(palette.accent, lift));
    ui.painter().rect(rect, size::CARD_RADIUS, palette.card, outline, StrokeKind::Outside);
}

/// Returns whether it was chosen.
fn card(ui: &mut Ui, rect: Rect, activity: Activity, panel: &dyn Panel) -> bool {
    let response = ui.interact(rect, ui.scope_id().with(activity), Sense::click());
    let (tagline, progress) = (panel.help().tagline, panel.progress());
    let state = progress.as_ref().map(|words| format!(". In progress: {words}")).unwrap_or_default();
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{activity}. {tagline}{state}")));

    let (palette, painter) = (theme::palette(ui.ctx()), ui.painter());
    backing(ui, rect, motion::ease(ui, response.id, f32::from(u8::from(response.hovered()))));
    let scale = (rect.width() / 320.0).clamp(0.9, 1.3);
    let (picture, words) = rect.split_top_bottom_at_y(rect.bottom() - 70.0 * scale.max(0.95));
    super::sheet::picture(ui, picture.shrink(6.0), panel);
    let corner = words.min + vec2(14.0, 2.0);
    let name = painter.text(
        corner,
        Align2::LEFT_TOP,
        activity,
        theme::bold(size::HEADING_TEXT * scale),
        palette.text,
    );
    let (line, colour) = progress
        .map_or((tagline.to_owned(), palette.weak), |words| (format!("Continue: {words}"), palette.accent));
    let line =
        painter.layout(line, theme::regular(size::BODY_TEXT * scale * 0.96), colour, words.width() - 28.0);
    painter.galley(pos2(corner.x, name.bottom() + 3.0), line, colour);
    if response.has_focus() {
        paint::focus_ring(painter, rect.expand(2.0), size::CARD_RADIUS + 2);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

fn today_card(ui: &mut Ui, rect: Rect, dailies: &[Daily], unfinished: &Unfinished, desk: &mut Desk) {
    backing(ui, rect, 0.0);
    let palette = theme::palette(ui.ctx());
    let scale = (rect.width() / 320.0).clamp(0.9, 1.3);
    let (inside, roomy) = (rect.shrink(13.0 * scale), rect.height() > 240.0);
    let (head, list) = inside.split_top_bottom_at_y(inside.top() + if roomy { 46.0 } else { 28.0 } * scale);
    let mut heading = ui.new_child(UiBuilder::new().max_rect(head));
    heading.spacing_mut().item_spacing.y = 0.0;
    heading.label(egui::RichText::new("Today's deals").font(theme::bold(size::HEADING_TEXT * scale)));
    if roomy {
        widgets::note(&mut heading, desk.today().format("%A, %B %-d"));
    }

    let height = list.height() / dailies.len().max(1) as f32;
    for (index, daily) in dailies.iter().enumerate() {
        let row =
            Rect::from_min_size(list.min + vec2(0.0, height * index as f32), vec2(list.width(), height));
        ui.painter().hline(row.x_range(), row.top(), (1.0, palette.border));
        let begun = unfinished.daily(daily.activity, desk.today());
        let streak = (daily.streak > 0).then(|| words!("home-daily-streak", days = daily.streak));
        let standing: Vec<String> =
            daily.result.clone().or(begun.clone()).into_iter().chain(streak).collect();
        let standing =
            if standing.is_empty() { words!("home-daily-not-played") } else { standing.join(" · ") };
        let (painter, middle) = (ui.painter_at(row), row.left_center() + vec2(0.0, 1.0));
        let bold = theme::bold(size::BODY_TEXT * scale);
        if height < TWO_LINES {
            painter.text(middle, Align2::LEFT_CENTER, daily.activity, bold, palette.text);
            ui.interact(row, ui.scope_id().with(("standing", index)), Sense::hover())
                .on_hover_text(&standing);
        } else {
            painter.text(middle, Align2::LEFT_BOTTOM, daily.activity, bold, palette.text);
            let small = theme::regular(size::SMALL_TEXT * scale.max(0.96));
            painter.text(middle, Align2::LEFT_TOP, &standing, small, palette.weak);
        }

        let name = format!("Daily {}: {standing}", daily.activity);
        if daily.result.is_some() {
            let tick = Rect::from_center_size(row.right_center() - vec2(10.0, 0.0), vec2(20.0, 20.0));
            crate::ui::Icon::Check.paint(ui.painter(), tick, palette.good);
            widgets::describe(ui, ui.scope_id().with(("daily", index)), row, || name.clone());
            continue;
        }
        let mut end = ui.new_child(
            UiBuilder::new().max_rect(row).layout(egui::Layout::right_to_left(egui::Align::Center)),
        );
        if height < TWO_LINES {
            let spacing = end.spacing_mut();
            (spacing.interact_size.y, spacing.button_padding.y) = ((height - 6.0).max(21.0), 0.0);
        }
        let label = if begun.is_some() { phrase!("library-continue") } else { phrase!("home-daily-play") };
        let play = widgets::offered(&mut end, Button::new(label), Offer::Yes);
        play.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        if play.clicked() {
            desk.run(Command::Open(daily.activity));
            desk.run(Command::Daily);
        }
    }
}
