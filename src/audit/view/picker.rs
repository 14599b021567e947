//! The searchable list of common appliances, with what each would cost.

mod kind_dialog;

use egui::{Align2, Id, Key, Modifiers, Rect, ScrollArea, Sense, Ui, Vec2, vec2};
pub(super) use kind_dialog::KindDialog;

use super::work::Work;
use super::{fit, glyph};
use crate::audit::{Shown, Typical};
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::ui::{Roving, paint};
use crate::words::{phrase, series, words};

const ROW_HEIGHT: f32 = 38.0;
/// What a row gains where some name takes two lines.
const SECOND_LINE: f32 = 12.0;
/// What the sign and the margins take of a column.
const BESIDE_THE_NAME: f32 = 49.0;
const COLUMN_WIDTH: f32 = 270.0;

enum Item {
    Heading(&'static str),
    /// With its place among the kinds.
    Kind(usize, &'static Typical),
}

#[derive(Default)]
pub(super) struct Picker {
    /// What the search found. These come first, and the rest stay in view after them.
    matches: Vec<&'static Typical>,
    /// Whether Enter in the search field would pick the kind at the cursor.
    pointing: bool,
    cursor: usize,
    reveal_cursor: bool,
}

impl Picker {
    pub(super) fn search(&mut self, query: &str) {
        let matches = if query.trim().is_empty() { Vec::new() } else { Typical::search(query) };
        *self = Self { pointing: !matches.is_empty(), matches, cursor: 0, reveal_cursor: true };
    }

    /// Lets Up and Down move through the list while the search field has the keyboard. Returns
    /// the kind that they came to.
    pub(super) fn steer(&mut self, ui: &Ui) -> Option<&'static Typical> {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let (down, up) = (pressed(Key::ArrowDown), pressed(Key::ArrowUp));
        if !down && !up {
            return None;
        }
        let moved = (self.cursor + usize::from(down && self.pointing)).saturating_sub(up.into());
        (self.cursor, self.pointing, self.reveal_cursor) = (moved.min(Typical::all().len() - 1), true, true);
        self.pointed()
    }

    pub(super) fn pointed(&self) -> Option<&'static Typical> {
        self.kinds().nth(self.cursor).filter(|_| self.pointing)
    }

    fn kinds(&self) -> impl Iterator<Item = &'static Typical> {
        let is_other = |kind: &&Typical| !self.matches.iter().any(|found| std::ptr::eq(*found, *kind));
        self.matches.iter().copied().chain(Typical::all().iter().filter(is_other))
    }

    fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        let mut last = None;
        for (place, kind) in self.kinds().enumerate() {
            let group = Some((place >= self.matches.len()).then_some(&kind.category));
            if std::mem::replace(&mut last, group) != group {
                let heading = if place < self.matches.len() {
                    phrase!("picker-matches")
                } else {
                    kind.shown_category()
                };
                items.push(Item::Heading(heading));
            }
            items.push(Item::Kind(place, kind));
        }
        items
    }

    /// Returns the kind that the user picks. `chosen` is the one in the form.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        work: &Work,
        chosen: Option<&Typical>,
    ) -> Option<&'static Typical> {
        let ui = &mut widgets::plate(ui, "picker", rect);
        ui.spacing_mut().item_spacing.y = grown(ui, 3.0);
        widgets::heading(ui, phrase!("picker-title"));
        widgets::note(ui, phrase!("picker-note"));
        let room = ui.available_size();
        let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        list.show(ui, |ui| self.list(ui, room, work, chosen)).inner
    }

    /// Runs down each column in turn, as a newspaper does, so that Down always means the next.
    fn list(
        &mut self,
        ui: &mut Ui,
        room: Vec2,
        work: &Work,
        chosen: Option<&Typical>,
    ) -> Option<&'static Typical> {
        let before = self.cursor;
        let roving = Roving::new(ui, Id::unique("audit picker"), &mut self.cursor, Typical::all().len(), 1);
        let reveal = std::mem::take(&mut self.reveal_cursor) || self.cursor != before;
        let items = self.items();
        let columns = (room.x / grown(ui, COLUMN_WIDTH)).floor().clamp(1.0, 6.0);
        let rows = items.len().div_ceil(columns as usize) + 1;
        let width = room.x.max(0.0) / columns;
        let fits = |kind: &Typical| {
            let font = widgets::regular(ui, size::BODY_TEXT);
            fit::fits_a_line(ui, kind.shown_name().as_str(), font, width - grown(ui, BESIDE_THE_NAME))
        };
        let extra = if Typical::all().iter().all(fits) { 0.0 } else { grown(ui, SECOND_LINE) };
        let cell = vec2(width, (grown(ui, ROW_HEIGHT) + extra).max((room.y / rows as f32).floor()));
        let (_, whole) = ui.allocate_space(vec2(room.x.max(0.0), cell.y * rows as f32));

        let (mut picked, mut slot) = (None, 0);
        for item in items {
            // A heading never ends a column.
            slot += usize::from(matches!(item, Item::Heading(_)) && slot % rows == rows - 1);
            let rect = Rect::from_min_size(
                whole.min + cell * vec2((slot / rows) as f32, (slot % rows) as f32),
                cell,
            );
            let rect = rect.with_max_x(rect.right() - grown(ui, 8.0));
            slot += 1;
            let (place, kind) = match item {
                Item::Heading(heading) => {
                    paint_heading(ui, rect, heading);
                    continue;
                }
                Item::Kind(place, kind) => (place, kind),
            };
            let response = roving.cell(ui, place, rect, Sense::click(), || {
                series([kind.shown_name().to_string(), figures(kind), cost(kind, work)])
            });
            if place == self.cursor && (reveal || response.gained_focus()) {
                ui.scroll_to_rect(rect.expand2(vec2(0.0, cell.y)), None);
            }
            if response.clicked() {
                (picked, self.cursor) = (Some(kind), place);
            }
            if ui.is_rect_visible(rect) {
                let palette = theme::palette(ui.ctx());
                let is_on = if self.pointing {
                    place == self.cursor
                } else {
                    chosen.is_some_and(|it| std::ptr::eq(it, kind))
                };
                if is_on || response.hovered() {
                    ui.painter().rect_filled(
                        rect,
                        size::CONTROL_RADIUS,
                        if is_on { palette.selected } else { palette.control },
                    );
                }
                paint_kind(ui, rect, extra, kind, work);
                if response.has_focus() {
                    paint::focus_ring(ui.painter(), rect.shrink(2.0), size::CONTROL_RADIUS);
                }
            }
        }
        picked
    }

    pub(super) fn stop_pointing(&mut self) {
        self.pointing = false;
    }
}

fn figures(kind: &Typical) -> String {
    words!("picker-figures", power = kind.power.with_unit(), hours = kind.hours.shown())
}

fn cost(kind: &Typical, work: &Work) -> String {
    work.currency().sum(work.figures().bill.line_for(&kind.appliance(), None).cost.per_year())
}

fn paint_heading(ui: &Ui, rect: Rect, heading: &str) {
    let (palette, line) = (theme::palette(ui.ctx()), rect.shrink2(vec2(grown(ui, 6.0), grown(ui, 4.0))));
    let words = line.with_max_y(line.bottom() - grown(ui, 4.0));
    widgets::write_fitted(
        ui.painter(),
        words,
        Align2::LEFT_BOTTOM,
        heading,
        widgets::bold(ui, size::SMALL_TEXT),
        palette.accent,
    );
    ui.painter().hline(line.x_range(), line.bottom(), (1.0, palette.border));
}

/// `extra` is the height that the name has for a second line.
fn paint_kind(ui: &Ui, rect: Rect, extra: f32, kind: &Typical, work: &Work) {
    let (painter, palette) = (ui.painter(), theme::palette(ui.ctx()));
    let inside = rect.shrink2(vec2(grown(ui, 6.0), 0.0));
    let (sign, words) = inside.split_left_right_at_x(inside.left() + grown(ui, 20.0));
    glyph::paint(painter, sign, Some(kind), palette.accent);
    let (upper, lower) = words
        .with_min_x(words.left() + grown(ui, 9.0))
        .split_top_bottom_at_y(rect.center().y + 1.0 + extra / 2.0);
    // Where the column is narrow the name needs the whole width, and the cost goes under it.
    let is_wide = words.width() > grown(ui, 290.0);
    let (line, align) = if is_wide { (words, Align2::RIGHT_CENTER) } else { (lower, Align2::RIGHT_TOP) };
    let font = widgets::bold(ui, size::SMALL_TEXT);
    let sum = widgets::write_fitted(
        painter,
        line.with_min_x(line.center().x),
        align,
        &cost(kind, work),
        font,
        palette.text,
    );
    let upper = if is_wide { upper.with_max_x(sum.left()) } else { upper };
    fit::write(
        ui,
        upper,
        Align2::LEFT_BOTTOM,
        kind.shown_name().as_str(),
        widgets::regular(ui, size::BODY_TEXT),
        palette.text,
    );
    widgets::write_fitted(
        painter,
        lower.with_max_x(sum.left()),
        Align2::LEFT_TOP,
        &figures(kind),
        widgets::regular(ui, size::SMALL_TEXT),
        palette.weak,
    );
}
