//! The home screen: today's games, the games to continue, all the games, and the audit apart.

mod cards;
mod today;

use chrono::NaiveDate;
use egui::{Label, Rect, RichText, Ui, vec2};

use super::almanac::Almanac;
use super::panels::Panels;
use crate::engine::job::Job;
use crate::engine::{Activity, calendar};
use crate::ui::layout::{self, Surface};
use crate::ui::theme::size;
use crate::ui::{Command, Desk, widgets};
use crate::words::{date, phrase, words};

/// One for each game, and one at the side for what is not a game.
const COLUMNS: usize = 5;
const GAMES: usize = COLUMNS - 1;
/// In a lower room the headings and the gaps are tighter.
const LOW_ROOM: f32 = 420.0;

#[derive(Default)]
pub(super) struct Home {
    /// With the day on which it was begun.
    reading: Option<(NaiveDate, Job<Almanac>)>,
    /// It stays up while the records are read again.
    almanac: Almanac,
}

/// A heading, and a card in each column under it.
struct Row {
    heading: Rect,
    cards: [Rect; COLUMNS],
}

impl Row {
    fn heading(&self, ui: &mut Ui, column: usize, text: &str) {
        let rect = self.heading.with_min_x(self.cards[column].left());
        let title = RichText::new(text).font(widgets::bold(ui, size::HEADING_TEXT));
        widgets::part(ui, text, rect).add(Label::new(title).truncate());
    }
}

/// Today's row, the one to continue if it is wanted, and that of the games.
fn rows(ui: &Ui, room: Rect, has_unfinished: bool) -> (Row, Option<Row>, Row) {
    let grown = |points| widgets::grown(ui, points);
    let (heading, gap) = if room.height() < LOW_ROOM { (24.0, 7.0) } else { (grown(30.0), grown(16.0)) };
    let width = room.width().min(room.height() * 2.3);
    let across = (width - gap * COLUMNS as f32) / COLUMNS as f32;
    let unfinished = if room.height() < LOW_ROOM { 42.0 } else { grown(54.0) };
    let fixed = 2.0 * heading + gap + if has_unfinished { heading + unfinished + gap } else { 0.0 };
    let free = room.height() - fixed;
    let today = (free * 0.42).min(across * 0.85).round();
    let games = (free - today).min(across * 1.25).round();
    let mut top = (room.center().y - (fixed + today + games) / 2.0).round();
    let mut row = |height: f32| {
        let left = room.center().x - width / 2.0;
        let card = |column: usize| {
            let apart = if column == GAMES { gap } else { 0.0 };
            let corner = egui::pos2(left + (across + gap) * column as f32 + apart, top + heading);
            Rect::from_min_size(corner.round(), vec2(across.round(), height))
        };
        let row = Row {
            heading: Rect::from_min_size((left, top).into(), vec2(width, heading)),
            cards: std::array::from_fn(card),
        };
        top += heading + height + gap;
        row
    };
    (row(today), has_unfinished.then(|| row(unfinished)), row(games))
}

impl Home {
    /// Reads the records again.
    pub(super) fn refresh(&mut self) {
        self.reading = None;
    }

    fn poll(&mut self, panels: &mut Panels, desk: &mut Desk) {
        // The first frame comes first: a long record would compete with it for the processor.
        if desk.ctx.cumulative_frame_nr() == 0 {
            return desk.ctx.request_repaint();
        }
        let today = desk.today();
        self.reading.take_if(|(date, _)| *date != today);
        if let Some(almanac) = self.reading.get_or_insert_with(|| (today, Almanac::read(desk))).1.take() {
            self.almanac = almanac;
        }
        // For its figure.
        let _ = panels.open(panels.last_shown(Activity::Audit, &desk.settings), desk);
        desk.ctx.request_repaint_after(calendar::until_tomorrow() + std::time::Duration::from_secs(1));
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, panels: &mut Panels, desk: &mut Desk) {
        self.poll(panels, desk);
        layout::stage(ui, Surface::Paper, desk, |ui, desk| {
            widgets::grow(ui);
            let (today, unfinished, games) = rows(ui, ui.max_rect(), !self.almanac.unfinished.is_empty());
            self.today(ui, &today, desk);
            if let Some(row) = unfinished {
                self.unfinished(ui, &row, desk);
            }
            for (column, (&activity, rect)) in Activity::ALL.iter().zip(games.cards).enumerate() {
                match column {
                    0 => games.heading(ui, column, phrase!("home-games")),
                    GAMES => games.heading(ui, column, phrase!("home-tool")),
                    _ => {}
                }
                let mode = panels.last_shown(activity, &desk.settings);
                let progress = panels
                    .get(Some(mode))
                    .and_then(|panel| panel.progress())
                    .or(self.almanac.tally(activity));
                if panels
                    .cover(mode)
                    .is_some_and(|cover| cards::activity(ui, rect, activity, cover, progress))
                {
                    desk.run(Command::Open(activity));
                }
            }
        });
    }

    fn today(&self, ui: &mut Ui, row: &Row, desk: &mut Desk) {
        let date = desk.today();
        row.heading(ui, 0, &words!("home-today", date = date::with_weekday(date, date::day_and_month)));
        if let Some(mode) = today::puzzles(ui, row.heading, &self.almanac.puzzles) {
            desk.open_daily_of(mode, date);
        }
        for (&activity, rect) in Activity::ALL.iter().filter(|activity| activity.is_a_game()).zip(row.cards) {
            if today::daily(ui, rect, activity, date, &self.almanac) {
                desk.open_daily(activity, date);
            }
        }
        if today::calendar(ui, row.cards[GAMES], date) {
            desk.run(Command::Calendar);
        }
    }

    fn unfinished(&self, ui: &mut Ui, row: &Row, desk: &mut Desk) {
        row.heading(ui, 0, phrase!("home-continue"));
        for (game, rect) in self.almanac.unfinished.iter().zip(row.cards).take(GAMES) {
            if cards::unfinished(ui, rect, game) {
                desk.resume(game);
            }
        }
        if cards::library(ui, row.cards[GAMES], self.almanac.unfinished.len().saturating_sub(GAMES)) {
            desk.run(Command::Library);
        }
    }
}
