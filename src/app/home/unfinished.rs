//! The strip of games to continue.

use chrono::NaiveDate;
use egui::{Align, Button, Layout, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, text::LayoutJob, vec2};

use super::{COLUMNS, backing, gap};
use crate::app::sheet::read_library;
use crate::engine::job::Job;
use crate::engine::library::{Listed, Listing};
use crate::engine::{Activity, Origin};
use crate::modes::Told;
use crate::ui::theme::{self, size};
use crate::ui::{Command, Desk, Offer, motion, paint, widgets};
use crate::words::{phrase, words};

pub(super) const HEIGHT: f32 = 88.0;
const HEADING: f32 = 34.0;

#[derive(Default)]
pub(super) struct Unfinished {
    reading: Option<Job<Listing>>,
    /// The latest few, and how many there are. They stay up while the library is read again.
    found: Option<(Vec<Listed>, usize)>,
    dailies: Vec<Listed>,
}

impl Unfinished {
    pub(super) fn refresh(&mut self) {
        self.reading = None;
    }

    pub(super) fn poll(&mut self, desk: &Desk) {
        // The first frame comes first: a large library would compete with it for the processor.
        if desk.ctx.cumulative_frame_nr() > 0
            && let Some(listing) = self.reading.get_or_insert_with(|| read_library(desk)).take()
        {
            self.found =
                Some((listing.unfinished().take(COLUMNS).cloned().collect(), listing.unfinished().count()));
            let is_todays = |game: &&Listed| game.deal.origin == Origin::Daily(desk.today());
            self.dailies = listing.unfinished().filter(is_todays).cloned().collect();
        }
    }

    /// Where today's deal stands, if it is begun and not finished.
    pub(super) fn daily(&self, activity: Activity, today: NaiveDate) -> Option<String> {
        let is_it = |game: &&Listed| game.activity == activity && game.deal.origin == Origin::Daily(today);
        self.dailies.iter().find(is_it).map(|game| Told::of(game).standing)
    }

    pub(super) fn show(&self, ui: &mut Ui, rect: Rect, desk: &mut Desk) {
        let (head, row) = rect.split_top_bottom_at_y(rect.top() + HEADING);
        self.heading(ui, head.with_max_y(head.bottom() - 6.0), desk);
        let Some((games, _)) = &self.found else { return };
        if games.is_empty() {
            let outline = egui::Stroke::new(1.0, theme::palette(ui.ctx()).border);
            ui.painter().rect_stroke(row, size::CARD_RADIUS, outline, egui::StrokeKind::Inside);
            let middle = Layout::centered_and_justified(egui::Direction::LeftToRight);
            ui.new_child(UiBuilder::new().max_rect(row).layout(middle))
                .weak(phrase!("home-nothing-to-continue"));
        }
        let gap = gap(row.width());
        let step = (row.width() + gap) / COLUMNS as f32;
        for (index, game) in games.iter().enumerate() {
            let corner = row.min + vec2(step * index as f32, 0.0);
            if chip(ui, Rect::from_min_size(corner.round(), vec2(step - gap, row.height()).round()), game) {
                desk.resume(game);
            }
        }
    }

    fn heading(&self, ui: &mut Ui, rect: Rect, desk: &mut Desk) {
        let part = |ui: &mut Ui, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
        let title = egui::RichText::new(phrase!("home-continue")).font(theme::bold(size::HEADING_TEXT));
        part(ui, Layout::left_to_right(Align::Center)).label(title);
        let more = self.found.as_ref().map_or(0, |(games, count)| count - games.len());
        let label = if more > 0 { words!("home-more-to-continue", more) } else { words!("home-all-games") };
        let end = &mut part(ui, Layout::right_to_left(Align::Center));
        if widgets::offered(end, Button::new(label).small(), Offer::Yes).clicked() {
            desk.run(Command::Library);
        }
    }
}

/// Returns whether it was chosen.
fn chip(ui: &mut Ui, rect: Rect, game: &Listed) -> bool {
    let Told { title, which, standing } = Told::of(game);
    let response = ui.interact(rect, ui.scope_id().with(game.key), Sense::click());
    let name = words!("library-button", label = phrase!("library-continue"), title, which, standing);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    backing(ui, rect, motion::ease(ui, response.id, f32::from(u8::from(response.hovered()))));

    let (palette, painter) = (theme::palette(ui.ctx()), ui.painter());
    let line = |text: String, font, colour, top: f32| {
        let mut job = LayoutJob::simple(text, font, colour, rect.width() - 28.0);
        job.wrap.max_rows = 1;
        job.wrap.break_anywhere = true;
        painter.galley(rect.min + vec2(14.0, top), painter.layout_job(job), colour);
    };
    line(format!("{title} · {which}"), theme::bold(size::BODY_TEXT), palette.text, 8.0);
    line(standing, theme::regular(size::BODY_TEXT * 0.96), palette.accent, 28.0);
    if response.has_focus() {
        paint::focus_ring(painter, rect.expand(2.0), size::CARD_RADIUS + 2);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
