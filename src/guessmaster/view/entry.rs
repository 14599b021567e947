//! The field where a date is typed, and the line that spells out how it is read.

use chrono::{Datelike, NaiveDate, TimeDelta};
use egui::text::{CCursor, CCursorRange};
use egui::{Align, Align2, Id, Key, Label, Modifiers, Rect, RichText, TextEdit, Ui, UiBuilder, vec2};

use super::lettering::Lettering;
use crate::engine::DateOrder;
use crate::guessmaster::date_entry::read_within;
use crate::guessmaster::text::spelt;
use crate::guessmaster::{DateError, Span, When};
use crate::ui::{Command, Desk, Offer, keys, theme, widgets};
use crate::words::{date, phrase, words};

/// What counts as a guess.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grain {
    /// A year or a month only moves the marker.
    Days,
    Any,
}

/// An arrow key moves the date by this part of the days that are left.
const STEPS_ACROSS: u32 = 40;

#[derive(Default)]
pub(super) struct DateField {
    text: String,
    /// Whether the keyboard has been sent here since the position last changed.
    has_called: bool,
    /// Whether the text has just been refused, and so is to be selected: typing then replaces it.
    is_refused: bool,
}

impl DateField {
    pub(super) fn with(text: &str) -> Self {
        Self { text: crate::engine::text::excerpt(text, 80), ..Self::default() }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn typed(&self, order: DateOrder, possible: Span) -> Option<When> {
        read_within(&self.text, order, possible).ok()
    }

    /// Returns what the player guesses.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        unit: f32,
        possible: Span,
        grain: Grain,
        desk: &mut Desk,
    ) -> Option<When> {
        let unit = unit.max(0.8);
        let size = vec2((420.0 * unit).min(rect.width()), 42.0 * unit);
        let row = Align2::CENTER_TOP.align_size_within_rect(size, rect);
        let (field, button) = row.split_left_right_at_fraction(0.74);
        let order = desk.date_order();
        let before = self.text.clone();
        let entered =
            self.field(ui, field.with_max_x(field.right() - 8.0 * unit), unit, order, possible, grain);
        if self.text != before && desk.is_refusing() {
            desk.hush();
        }
        let clicked = big_button(ui, button, unit, "guess", phrase!("guessmaster-guess")).clicked();
        // A refusal on the board says the same.
        if !desk.is_refusing() {
            self.reading(ui, rect.with_min_y(row.bottom() + 6.0 * unit), unit, order, possible, grain);
        }
        if !entered && !clicked {
            return None;
        }
        self.has_called = false;
        match read_within(&self.text, order, possible) {
            Ok(period @ (When::Year(_) | When::Month(..))) if grain == Grain::Days => {
                self.move_marker(period, possible, desk)
            }
            // Where there are only three, one is too many to waste.
            Ok(when) if grain == Grain::Any && !when.meets(possible) => {
                desk.refuse(ruled_out(when, possible))
            }
            Ok(when) => return Some(when),
            Err(_) if self.is_quit() => desk.run(Command::Quit),
            Err(error) => desk.refuse(explained(&error)),
        }
        self.is_refused = desk.is_refusing();
        None
    }

    fn move_marker(&mut self, period: When, possible: Span, desk: &mut Desk) {
        match period.span().and_then(|span| span.within(possible)) {
            Some(span) => {
                *self = Self::with(&spelt(span.middle()));
                desk.say(words!("guessmaster-marker-moved", date = self.text));
            }
            None => desk.refuse(ruled_out(period, possible)),
        }
    }

    fn is_quit(&self) -> bool {
        self.text.trim().eq_ignore_ascii_case("quit")
    }

    /// Whether to take the keyboard now: once after each change, unless a menu or a dialog has it.
    fn calls(&mut self, ui: &Ui) -> bool {
        keys::board_has_keys(ui) && !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_called, true)
    }

    /// Returns whether Enter was pressed in it.
    fn field(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        unit: f32,
        order: DateOrder,
        possible: Span,
        grain: Grain,
    ) -> bool {
        let id = ui.scope_id().with("date");
        let is_focused = ui.memory(|memory| memory.has_focus(id));
        let is_typing =
            |event: &egui::Event| matches!(event, egui::Event::Text(text) if !text.trim().is_empty());
        let is_called = self.calls(ui) || is_focused && !std::mem::replace(&mut self.has_called, true);
        let is_wanted = keys::board_has_keys(ui) && ui.input(|input| input.events.iter().any(is_typing));
        let is_free = keys::nothing_focused(ui) && keys::board_has_keys(ui);
        let is_nudged = (is_focused || is_free) && self.nudge(ui, order, possible, grain);
        if is_nudged || is_called || (is_wanted && !is_focused) {
            focus_at_end(ui, id, &self.text);
        }
        if std::mem::take(&mut self.is_refused) {
            widgets::select(ui.ctx(), id, 0);
        }
        let example = match (grain, order) {
            (Grain::Any, _) => invitation(possible).0,
            (Grain::Days, DateOrder::MonthFirst) => phrase!("guessmaster-field-month-first"),
            (Grain::Days, DateOrder::DayFirst) => phrase!("guessmaster-field-day-first"),
        };
        let edit = widgets::text_field(&mut self.text)
            .id(id)
            .char_limit(60)
            .font(theme::regular(18.0 * unit))
            .hint_text(RichText::new(example).font(theme::regular(18.0 * unit)))
            .align(Align2::LEFT_CENTER)
            .margin(vec2(14.0 * unit, 0.0))
            .return_key(None);
        let response = ui
            .place(rect, edit.desired_width(rect.width()))
            .accessible_name(phrase!("guessmaster-your-guess"));
        if response.has_focus() {
            // The theme's own ring is lost against the felt.
            ui.painter().rect_stroke(
                response.rect,
                theme::size::CONTROL_RADIUS,
                (5.0, theme::BRASS),
                egui::StrokeKind::Middle,
            );
        }
        (response.has_focus() || (is_free && !self.text.is_empty()))
            && take(ui, Modifiers::NONE, Key::Enter) > 0
    }

    /// Moves the date by the arrow keys, from the middle if there is none. Returns whether it did.
    fn nudge(&mut self, ui: &Ui, order: DateOrder, possible: Span, grain: Grain) -> bool {
        let typed = self.typed(order, possible).and_then(When::span);
        let stride = i64::from(
            (possible.days() / STEPS_ACROSS).max(typed.filter(|_| grain == Grain::Any).map_or(1, Span::days)),
        );
        let presses = [(Modifiers::SHIFT, 1), (Modifiers::NONE, stride)]
            .map(|(held, days)| (take(ui, held, Key::ArrowUp) - take(ui, held, Key::ArrowDown)) * days);
        if presses == [0, 0] {
            return false;
        }
        let moved = |date: NaiveDate| date.checked_add_signed(TimeDelta::days(presses.iter().sum()));
        let date = typed
            .map(Span::middle)
            .and_then(moved)
            .unwrap_or(possible.middle())
            .clamp(possible.first(), possible.last());
        let is_coarse = grain == Grain::Any && presses[0] == 0;
        self.text = if is_coarse { When::coarsest(date, possible) } else { When::Day(date) }.to_string();
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        true
    }

    fn reading(&self, ui: &mut Ui, rect: Rect, unit: f32, order: DateOrder, possible: Span, grain: Grain) {
        let (words, colour) = match (read_within(&self.text, order, possible), grain) {
            (Ok(when), _) if !when.meets(possible) => (ruled_out(when, possible), theme::ON_TABLE),
            (Ok(When::Day(date)), _) => (in_full(date), theme::ON_TABLE),
            (Ok(period), Grain::Days) => (
                words!("guessmaster-moves-marker", period = period.to_string(), grain = period.grain()),
                theme::ON_TABLE,
            ),
            (Ok(period), Grain::Any) => (
                words!("guessmaster-enter-guesses", period = period.to_string(), grain = period.grain()),
                theme::ON_TABLE,
            ),
            (Err(DateError::Empty), Grain::Days) => {
                (words!("guessmaster-write-it-out"), theme::ON_TABLE_WEAK)
            }
            (Err(DateError::Empty), Grain::Any) => (invitation(possible).1.to_owned(), theme::ON_TABLE_WEAK),
            (Err(_), _) if self.is_quit() => (words!("guessmaster-enter-quits"), theme::ON_TABLE),
            (Err(error), _) => (explained(&error), theme::ON_TABLE_WEAK),
        };
        let font = theme::regular((14.0 * unit).max(12.0));
        let text = Lettering { font, colour, width: rect.width(), rows: 2 }.fitted(
            ui.painter(),
            &words,
            Align::Center,
        );
        let mut under =
            ui.new_child(UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(Align::Center)));
        let response = under.add(Label::new(text));
        // A screen reader would otherwise recite a refusal at every keystroke.
        if self.typed(order, possible).is_some() {
            widgets::live(&response);
        }
    }
}

/// What an empty field asks for where any grain will do, and the line under it.
fn invitation(possible: Span) -> (&'static str, &'static str) {
    let (first, last) = (possible.first(), possible.last());
    match (first.year() == last.year(), first.month() == last.month()) {
        (false, _) => (phrase!("guessmaster-field-year"), phrase!("guessmaster-year-will-do")),
        (true, false) => (phrase!("guessmaster-field-month"), phrase!("guessmaster-year-is-settled")),
        (true, true) => (phrase!("guessmaster-field-day"), phrase!("guessmaster-month-is-settled")),
    }
}

fn ruled_out(when: When, possible: Span) -> String {
    words!("guessmaster-ruled-out", date = when.to_string(), possible = possible.to_string())
}

/// "Saturday, March 30, 1968".
pub(super) fn in_full(date: NaiveDate) -> String {
    date::with_weekday(date, spelt)
}

/// A refusal, with where the date order is set if that is its cause.
pub(super) fn explained(error: &DateError) -> String {
    match error {
        DateError::OtherOrder { .. } => words!("guessmaster-see-settings", reason = error.to_string()),
        _ => error.to_string(),
    }
}

/// `name` tells it from other widgets, in any language.
pub(super) fn big_button(ui: &mut Ui, rect: Rect, unit: f32, name: &str, label: &str) -> egui::Response {
    let size =
        widgets::fitting(ui.painter(), label, theme::bold(16.0 * unit), rect.width() - 12.0 * unit).size;
    widgets::offered_in(ui, rect, name, widgets::brass_sized(label, size), Offer::Yes)
}

fn focus_at_end(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
    TextEdit::store_state(ui.ctx(), id, state);
    if !ui.memory(|memory| memory.has_focus(id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}

/// Takes the presses of `key`, and counts them.
fn take(ui: &Ui, held: Modifiers, key: Key) -> i64 {
    ui.input_mut(|input| input.count_and_consume_key(held, key)) as i64
}
