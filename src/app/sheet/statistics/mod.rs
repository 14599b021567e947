//! The statistics: every game at a glance, then one level in detail, with its past games.

mod charts;
mod digest;

use egui::{Align2, Button, Context, Label, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use self::digest::{Digest, GameDigest, LevelDigest, PastGame};
use crate::engine::job::Job;
use crate::engine::statistics::ledger;
use crate::engine::{ModeId, Origin, Scoring};
use crate::ui::dialog::{self, Answer};
use crate::ui::theme::{self, size};
use crate::ui::{Command, Desk, FileKind, FileRequest, Offer, paint, widgets};
use crate::words::{date, phrase, words};

/// How many more past games each press of the last button lists.
const BATCH: usize = 10;

pub(in crate::app) struct Page {
    digest: Job<Digest>,
    /// Until these are chosen, they are those of the game that was finished last.
    mode: Option<ModeId>,
    level: Option<usize>,
    listed: usize,
    resetting: bool,
    /// The page never shrinks, or its tiles would move from under the pointer.
    height: f32,
}

impl Page {
    pub(super) fn open(mode: Option<ModeId>, desk: &Desk) -> Self {
        Self { digest: Digest::read(desk), mode, level: None, listed: BATCH, resetting: false, height: 0.0 }
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        if self.resetting {
            self.confirm_reset(ctx, desk);
            return true;
        }
        dialog::show(ctx, phrase!("command-statistics"), 860.0, |ui| self.contents(ui, desk)).unwrap_or(false)
    }

    fn confirm_reset(&mut self, ctx: &Context, desk: &mut Desk) {
        let (title, text) = (phrase!("statistics-reset-title"), phrase!("statistics-reset-warning"));
        let answer = dialog::confirm(ctx, title, text, phrase!("statistics-reset-confirm"));
        self.resetting = answer.is_none();
        if answer == Some(Answer::Yes) {
            match ledger::reset(desk.keeper.data()) {
                Ok(words) => desk.say(words),
                Err(error) => desk.alert(phrase!("statistics-not-reset"), error),
            }
            *self = Self::open(self.mode, desk);
        }
    }

    fn contents(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        let Some(digest) = self.digest.get() else {
            ui.weak(if self.digest.has_failed() {
                phrase!("statistics-failed")
            } else {
                phrase!("statistics-adding-up")
            });
            return true;
        };
        // Room for the scroll bar, which floats.
        ui.set_max_width(ui.available_width() - 6.0);
        let find = |mode: Option<ModeId>| digest.games.iter().find(|game| Some(game.kind.id) == mode);
        let Some(game) = find(self.mode).or(find(digest.latest)).or(digest.games.first()) else {
            return true;
        };
        if let Some(chosen) = overview(ui, &digest.games, game.kind.id) {
            (self.mode, self.level, self.listed) = (Some(chosen), None, BATCH);
        }
        let mut index = self.level.unwrap_or(game.latest);
        let mut stays = true;
        if let Some(level) = game.levels.get(index) {
            ui.horizontal(|ui| {
                let name = |index: usize| game.levels.get(index).map_or("", |level| &level.name);
                let picker = widgets::drop_down("level").show_index(ui, &mut index, game.levels.len(), name);
                if picker.accessible_name(phrase!("statistics-level")).changed() {
                    self.level = Some(index);
                }
                let trend = match &game.rating {
                    Some(rating) => words!("statistics-rated", rating = rating.now(), tries = rating.tries()),
                    None => level.summary.trend().unwrap_or_else(|| words!("statistics-too-few")),
                };
                ui.add(Label::new(widgets::strong(trend)).wrap());
            });
            detail(ui, level, game);
            stays = past_games(ui, level, game.kind.scoring, &mut self.listed, desk);
        } else {
            widgets::card(ui, |ui| ui.weak(words!("statistics-none", game = game.kind.title())));
        }
        if let Some(warning) = &digest.warning {
            ui.colored_label(theme::palette(ui.ctx()).warning, warning);
        }
        ui.add_space((self.height - ui.min_rect().height()).max(0.0));
        self.height = self.height.max(ui.min_rect().height().floor() - ui.spacing().item_spacing.y);
        let any =
            Offer::when(digest.games.iter().any(|game| !game.levels.is_empty()), phrase!("statistics-empty"));
        dialog::buttons(ui, |ui| {
            let export = widgets::button(ui, Command::Export.label(), any);
            self.resetting = widgets::button(ui, phrase!("statistics-reset-button"), any);
            if export {
                let (name, bytes) = ("parlour-statistics".to_owned(), digest.csv.clone());
                desk.ask_file(FileRequest::Write { kind: FileKind::Table, name, bytes });
            }
            stays && !export
        })
    }
}

/// A column for each game, with a tile for each of its modes. Returns the one chosen.
fn overview(ui: &mut Ui, games: &[GameDigest], shown: ModeId) -> Option<ModeId> {
    let (palette, gap) = (theme::palette(ui.ctx()), ui.spacing().item_spacing.x);
    let columns = Vec::from_iter(games.chunk_by(|one, other| one.kind.id.activity == other.kind.id.activity));
    let rows = columns.iter().map(|modes| modes.len()).max().unwrap_or_default();
    let pitch = vec2((ui.available_width() + gap) / columns.len() as f32, widgets::grown(ui, 48.0) + gap);
    let (id, room) = ui.allocate_space(vec2(ui.available_width(), pitch.y * rows as f32 - gap));
    let cells = columns.iter().enumerate().flat_map(|(column, modes)| {
        modes.iter().enumerate().map(move |(row, game)| (vec2(column as f32, row as f32), game))
    });
    let mut chosen = None;
    for (index, (cell, game)) in cells.enumerate() {
        let rect = Rect::from_min_size(room.min + cell * pitch, pitch - vec2(gap, gap));
        let summaries = || game.levels.iter().map(|level| &level.summary);
        let played: usize = summaries().map(|summary| summary.played).sum();
        let won: usize = summaries().map(|summary| summary.won_unaided + summary.won_assisted).sum();
        let is_rival = |other: &GameDigest| {
            other.kind.id.activity == game.kind.id.activity
                && !other.kind.id.is_solo()
                && !other.kind.id.is_puzzle()
        };
        let has_sibling = games.iter().any(is_rival);
        let lines = [
            if has_sibling { game.kind.full_title() } else { game.kind.title() },
            crate::app::almanac::tally(played, Some(won).filter(|_| game.kind.scoring != Scoring::Points)),
            words!("home-streak", days = game.daily_streak),
        ];
        let (response, is_shown) = (ui.interact(rect, id.with(index), Sense::click()), game.kind.id == shown);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_shown, lines.join(". ")));
        let (fill, edge) = if is_shown {
            (palette.selected, (2.0, palette.accent))
        } else {
            (palette.card, (1.0, palette.border))
        };
        ui.painter().rect(rect, size::CARD_RADIUS, fill, edge, StrokeKind::Inside);
        let inside = rect.shrink(widgets::grown(ui, 7.0));
        let [title, tally, streak] = &lines;
        let has_room = rect.width() > widgets::grown(ui, 180.0);
        let detail =
            if game.daily_streak > 0 && has_room { format!("{tally} · {streak}") } else { tally.clone() };
        let (bold, small) = (widgets::bold(ui, size::BODY_TEXT), widgets::regular(ui, size::SMALL_TEXT));
        widgets::write_fitted(ui.painter(), inside, Align2::LEFT_TOP, title, bold, palette.text);
        widgets::write_fitted(ui.painter(), inside, Align2::LEFT_BOTTOM, &detail, small, palette.text);
        if response.has_focus() {
            paint::focus_ring(ui.painter(), rect, size::CARD_RADIUS);
        }
        chosen = chosen.or(response.clicked().then_some(game.kind.id));
    }
    chosen
}

fn detail(ui: &mut Ui, level: &LevelDigest, game: &GameDigest) {
    let (summary, scoring) = (&level.summary, game.kind.scoring);
    let mut figures = vec![(summary.played.to_string(), words!("statistics-played", count = summary.played))];
    // A quiz is not won or lost.
    if scoring != Scoring::Points {
        figures.extend([
            (summary.won_unaided.to_string(), words!("statistics-won-alone", count = summary.won_unaided)),
            (
                summary.won_assisted.to_string(),
                words!("statistics-won-with-help", count = summary.won_assisted),
            ),
            (summary.streak.to_string(), words!("statistics-run")),
            (summary.best_streak.to_string(), words!("statistics-longest-run")),
        ]);
    }
    figures.extend(
        summary.best.map(|best| (best.to_string(), words!("statistics-at-best", unit = scoring.key()))),
    );
    widgets::card(ui, |ui| {
        ui.columns(figures.len(), |columns| {
            for (ui, (value, meaning)) in columns.iter_mut().zip(&figures) {
                ui.vertical(|ui| widgets::figure(ui, value, meaning));
            }
        });
        for sentence in summary.comparison(scoring).into_iter().chain(summary.reminder()) {
            widgets::note(ui, sentence);
        }
    });
    if !summary.scores.is_empty() || !summary.skills.is_empty() || game.rating.is_some() {
        ui.columns_const(|[left, right]| {
            widgets::card(left, |ui| match &game.rating {
                Some(rating) => charts::rating(ui, rating),
                None => charts::skill(ui, summary),
            });
            widgets::card(right, |ui| charts::spread(ui, summary, scoring));
        });
    }
}

/// Returns whether the page stays open.
fn past_games(
    ui: &mut Ui,
    level: &LevelDigest,
    scoring: Scoring,
    listed: &mut usize,
    desk: &mut Desk,
) -> bool {
    widgets::card(ui, |ui| {
        widgets::caption(ui, phrase!("statistics-past"));
        let mut stays = true;
        for game in level.past.iter().take(*listed) {
            if past_game(ui, game, scoring)
                && let Some(kept) = &game.kept
            {
                desk.resume(kept);
                desk.run(Command::Review);
                stays = false;
            }
        }
        if level.past.len() > *listed && widgets::button(ui, phrase!("library-more"), Offer::Yes) {
            *listed += BATCH;
        }
        stays
    })
}

/// Returns whether its review is wanted.
fn past_game(ui: &mut Ui, PastGame { record, skill, kept }: &PastGame, scoring: Scoring) -> bool {
    let score = scoring.count(record.outcome.score);
    let result = match record.outcome.is_win() {
        true if scoring == Scoring::Points => score,
        true => words!("told-won", score),
        false => words!("told-lost", score),
    };
    let result = if record.assisted { words!("told-assisted", standing = result) } else { result };
    let when = match record.deal.origin {
        Origin::Daily(date) => words!("statistics-daily-on", date = date::short(date)),
        Origin::Random | Origin::Chosen => date::short(record.finished),
    };
    let words = |ui: &mut Ui| {
        let (id, rect) = ui.allocate_space(egui::Vec2::splat(widgets::grown(ui, 24.0)));
        if let Some(skill) = skill {
            widgets::medal(ui.painter(), rect, *skill);
            widgets::describe(ui, id, rect, || skill.to_string()).on_hover_text(skill.to_string());
        }
        ui.horizontal_wrapped(|ui| {
            ui.label(&result);
            ui.weak(&when);
        });
    };
    let review = |ui: &mut Ui| {
        let offer = Offer::when(kept.is_some(), phrase!("statistics-not-kept"));
        let name = words!("statistics-review", result, when);
        widgets::offered(ui, Button::new(Command::Review.label()), offer).accessible_name(name).clicked()
    };
    egui::Sides::new().height(ui.spacing().interact_size.y).shrink_left().wrap().show(ui, words, review).1
}
