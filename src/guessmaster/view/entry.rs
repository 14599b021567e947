//! The field where a date is typed, and the line that spells out how it is read.

use chrono::{NaiveDate, TimeDelta};
use egui::text::{CCursor, CCursorRange};
use egui::{Align, Align2, Id, Key, Label, Modifiers, Rect, RichText, TextEdit, Ui, UiBuilder, vec2};

use crate::engine::{DateOrder, Game};
use crate::guessmaster::text::{spelt, what_is_left};
use crate::guessmaster::{DateError, GuessMaster, Span, read_date};
use crate::ui::{Command, Offer, Scene, Viewing, keys, theme, widgets};

/// An arrow key moves the date by this part of the days that are left.
const STEPS_ACROSS: u32 = 40;

#[derive(Default)]
pub(super) struct DateField {
    text: String,
    /// Whether the keyboard has been sent here since the position last changed.
    has_called: bool,
}

impl DateField {
    pub(super) fn with(text: &str) -> Self {
        Self { text: crate::engine::text::excerpt(text, 80), has_called: false }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn date(&self, order: DateOrder) -> Option<NaiveDate> {
        read_date(&self.text, order).ok()
    }

    /// Returns the date that the player guesses.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        unit: f32,
        scene: &mut Scene<GuessMaster>,
    ) -> Option<NaiveDate> {
        let unit = unit.max(0.8);
        let size = vec2((420.0 * unit).min(rect.width()), 42.0 * unit);
        let row = Align2::CENTER_TOP.align_size_within_rect(size, rect);
        if !scene.is_live() {
            if matches!(scene.viewing, Viewing::Play) && scene.game.status().is_over() {
                self.next_button(ui, row.shrink2(vec2(row.width() / 4.0, 0.0)), unit, scene);
            }
            return None;
        }
        let (field, button) = row.split_left_right_at_fraction(0.74);
        let (order, possible) = (scene.desk.date_order(), scene.game.possible());
        let entered = self.field(ui, field.with_max_x(field.right() - 8.0 * unit), unit, order, possible);
        let clicked = big_button(ui, button, unit, "Guess").clicked();
        self.reading(ui, rect.with_min_y(row.bottom() + 6.0 * unit), unit, order, possible);
        if !entered && !clicked {
            return None;
        }
        self.has_called = false;
        match read_date(&self.text, order) {
            Ok(date) => return Some(date),
            Err(_) if self.is_quit() => scene.desk.run(Command::Quit),
            Err(error) => scene.desk.refuse(explained(&error)),
        }
        None
    }

    fn is_quit(&self) -> bool {
        self.text.trim().eq_ignore_ascii_case("quit")
    }

    /// Whether to take the keyboard now: once after each change, unless a menu or a dialog has it.
    fn calls(&mut self, ui: &Ui) -> bool {
        keys::board_has_keys(ui) && !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_called, true)
    }

    fn next_button(&mut self, ui: &mut Ui, rect: Rect, unit: f32, scene: &mut Scene<GuessMaster>) {
        let response = big_button(ui, rect, unit, "Next one");
        if self.calls(ui) {
            response.request_focus();
        }
        if response.clicked() || (keys::nothing_focused(ui) && keys::pressed(ui, Key::Enter)) {
            scene.desk.run(Command::New);
        }
    }

    /// Returns whether Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui, rect: Rect, unit: f32, order: DateOrder, possible: Span) -> bool {
        let id = ui.scope_id().with("date");
        let is_focused = ui.memory(|memory| memory.has_focus(id));
        let is_typing =
            |event: &egui::Event| matches!(event, egui::Event::Text(text) if !text.trim().is_empty());
        let is_wanted = self.calls(ui)
            || (keys::board_has_keys(ui) && ui.input(|input| input.events.iter().any(is_typing)));
        let is_free = keys::nothing_focused(ui) && keys::board_has_keys(ui);
        let is_nudged = (is_focused || is_free) && self.nudge(ui, order, possible);
        if is_nudged || (is_wanted && !is_focused) {
            focus_at_end(ui, id, &self.text);
        }
        let example = match order {
            DateOrder::MonthFirst => "month/day/year",
            DateOrder::DayFirst => "day/month/year",
        };
        let edit = widgets::text_field(&mut self.text)
            .id(id)
            .char_limit(60)
            .font(theme::regular(18.0 * unit))
            .hint_text(RichText::new(example).font(theme::regular(18.0 * unit)))
            .align(Align2::LEFT_CENTER)
            .margin(vec2(14.0 * unit, 0.0))
            .return_key(None);
        let response = ui.place(rect, edit.desired_width(rect.width())).accessible_name("Your guess");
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
    fn nudge(&mut self, ui: &Ui, order: DateOrder, possible: Span) -> bool {
        let stride = i64::from((possible.days() / STEPS_ACROSS).max(1));
        let presses = [(Modifiers::SHIFT, 1), (Modifiers::NONE, stride)]
            .map(|(held, days)| (take(ui, held, Key::ArrowUp) - take(ui, held, Key::ArrowDown)) * days);
        if presses == [0, 0] {
            return false;
        }
        let moved = |date: NaiveDate| date.checked_add_signed(TimeDelta::days(presses.iter().sum()));
        let date = self.date(order).and_then(moved).unwrap_or(possible.middle());
        self.text = spelt(date.clamp(possible.first(), possible.last())).to_string();
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        true
    }

    fn reading(&self, ui: &mut Ui, rect: Rect, unit: f32, order: DateOrder, possible: Span) {
        let (words, colour) = match read_date(&self.text, order) {
            Ok(date) if possible.contains(date) => (in_full(date), theme::ON_TABLE),
            Ok(date) => {
                (format!("{} is ruled out. {}", spelt(date), what_is_left(possible)), theme::ON_TABLE)
            }
            Err(DateError::Empty) => {
                ("Or write it out, as in March 9, 2009.".to_owned(), theme::ON_TABLE_WEAK)
            }
            Err(_) if self.is_quit() => {
                ("Enter closes Parlour. The game is kept.".to_owned(), theme::ON_TABLE)
            }
            Err(error) => (explained(&error), theme::ON_TABLE_WEAK),
        };
        let text = RichText::new(words).font(theme::regular((14.0 * unit).max(12.0))).color(colour);
        let mut under =
            ui.new_child(UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(Align::Center)));
        let response = under.add(Label::new(text).wrap());
        // A screen reader would otherwise recite a refusal at every keystroke.
        if self.date(order).is_some() {
            widgets::live(&response);
        }
    }
}

/// "Saturday, March 30, 1968".
pub(super) fn in_full(date: NaiveDate) -> String {
    format!("{}, {}", date.format("%A"), spelt(date))
}

/// A refusal, with where the date order is set if that is its cause.
pub(super) fn explained(error: &DateError) -> String {
    match error {
        DateError::OtherOrder { .. } => format!("{error} See Date order."),
        _ => error.to_string(),
    }
}

fn big_button(ui: &mut Ui, rect: Rect, unit: f32, label: &str) -> egui::Response {
    widgets::offered_in(ui, rect, label, widgets::brass_sized(label, 16.0 * unit), Offer::Yes)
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
