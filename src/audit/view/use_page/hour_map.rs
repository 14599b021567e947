//! The map of hour against day: one small texture, with a pixel for each hour.

use egui::{
    Align2, Color32, ColorImage, Id, Key, Pos2, Rect, Sense, StrokeKind, TextureHandle, TextureOptions,
    Theme, Ui, pos2, vec2,
};

use crate::audit::usage::{HOURS, HourMap, Period, Usage, text};
use crate::audit::view::fit;
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::ui::{Roving, chart, keys, paint};
use crate::words::{date, phrase, words};

/// The days that Page Up and Page Down move by: whole weeks, to stay on a day of the week.
const LEAP: usize = 28;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Direction {
    #[default]
    Import,
    Export,
}

struct Picture {
    of: (Direction, Period, Theme),
    texture: TextureHandle,
    has_holes: bool,
    rhythm: String,
}

#[derive(Default)]
pub(super) struct MapView {
    direction: Direction,
    /// Counted along each hour's row of days.
    cursor: usize,
    picture: Option<Picture>,
}

/// Where the hours of some days are drawn.
#[derive(Clone, Copy)]
struct Grid {
    rect: Rect,
    period: Period,
}

impl Grid {
    fn cell(self, index: usize) -> Rect {
        let days = self.period.count();
        let size = self.rect.size() / vec2(days as f32, HOURS as f32);
        Rect::from_min_size(self.rect.min + size * vec2((index % days) as f32, (index / days) as f32), size)
    }

    fn index_at(self, at: Pos2) -> usize {
        let days = self.period.count();
        let along = (at - self.rect.min) / self.rect.size() * vec2(days as f32, HOURS as f32);
        (along.y as usize).min(HOURS - 1) * days + (along.x as usize).min(days - 1)
    }

    fn reading(self, map: &HourMap, index: usize) -> String {
        let days = self.period.count();
        let date = self.period.days().nth(index % days).unwrap_or(self.period.last);

        let when = words!(
            "use-map-when",
            date = date::with_weekday(date, date::short),
            hour = text::hour(index / days)
        );
        match map.watts(date, index / days) {
            Some(watts) => words!("use-map-reading", when, power = text::power(watts)),
            None => words!("use-map-unread", when),
        }
    }
}

impl MapView {
    pub(super) fn forget_picture(&mut self) {
        self.picture = None;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, usage: &Usage, year: Period) {
        let shown = match (&usage.import_map, &usage.export_map, self.direction) {
            (Some(map), None, _) | (Some(map), _, Direction::Import) => Some((map, Direction::Import)),
            (_, map, _) => map.as_ref().map(|map| (map, Direction::Export)),
        };
        let Some((map, direction)) = shown else { return };
        super::title(ui, phrase!("usage-title-hours"), |ui| {
            if usage.import_map.is_some() && usage.export_map.is_some() {
                self.choose_direction(ui);
            }
        });
        let Some(period) = map.within(year) else {
            ui.weak(phrase!("use-map-none"));
            return;
        };
        let room = ui.available_rect_before_wrap();
        let line = grown(ui, 18.0);
        let (upper, foot) = room.split_top_bottom_at_y(room.bottom() - line);
        let (top, middle) = upper.split_top_bottom_at_y(upper.top() + line);
        let rect =
            Rect::from_min_max(middle.min + vec2(grown(ui, 40.0), 4.0), middle.max - vec2(0.0, line + 4.0));
        let grid = Grid { rect, period };

        let of = (direction, period, ui.ctx().theme());
        let kept = self.picture.take().filter(|picture| picture.of == of);
        let picture = kept.unwrap_or_else(|| Picture::paint(ui, map, of));
        let is_in_view = ui.is_rect_visible(room);
        if is_in_view {
            picture.show(ui, rect);
            axes(ui, grid);
            legend(ui, foot, map, picture.has_holes);
        }

        let palette = theme::palette(ui.ctx());
        let (words, font, colour) = match self.point(ui, grid, map, &picture.rhythm) {
            Some(index) => (grid.reading(map, index), widgets::bold(ui, size::SMALL_TEXT), palette.text),
            None => (picture.rhythm.clone(), widgets::regular(ui, size::SMALL_TEXT), palette.weak),
        };
        if is_in_view {
            widgets::write_fitted(ui.painter(), top, Align2::LEFT_TOP, &words, font, colour);
        }
        self.picture = Some(picture);
    }

    fn choose_direction(&mut self, ui: &mut Ui) {
        let choices =
            [(Direction::Import, phrase!("use-map-import")), (Direction::Export, phrase!("use-map-export"))];
        // The title's right side runs from the right, and would turn the choices round.
        let room = vec2(fit::choice_width(ui, &choices, f32::INFINITY) + 2.0, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(room, egui::Layout::top_down(egui::Align::Min), |ui| {
            widgets::segmented(ui, &mut self.direction, &choices)
        });
    }

    /// Follows the pointer and the keys, and returns the hour that they are at.
    fn point(&mut self, ui: &Ui, grid: Grid, map: &HourMap, rhythm: &str) -> Option<usize> {
        let days = grid.period.count();
        let id = Id::unique("use map");
        let whole = ui.interact(grid.rect, id, Sense::CLICK);
        chart::describe(&whole, || words!("use-map-summary", period = text::period(grid.period), rhythm));
        let pointed = whole.hover_pos().map(|at| grid.index_at(at));
        let clicked = pointed.filter(|_| whole.clicked());
        self.cursor = clicked.unwrap_or(self.cursor);

        // Only the hour at the cursor is a widget.
        let roving = Roving::new(ui, id, &mut self.cursor, days * HOURS, days);
        if clicked.is_some() {
            roving.focus(ui);
        }
        let cursor = self.cursor;
        let cell = roving.cell(ui, cursor, grid.cell(cursor), Sense::hover(), || grid.reading(map, cursor));
        ui.ctx().accesskit_node_builder(cell.id, |node| node.set_description(phrase!("use-map-keys")));
        if cell.has_focus() {
            ui.scroll_to_rect(grid.cell(cursor), None);
            paint::focus_ring(ui.painter(), grid.cell(cursor).expand(3.0), 2);
            self.leap(ui, days);
        }
        if let Some(index) = pointed {
            let text = theme::palette(ui.ctx()).text;
            ui.painter().rect_stroke(grid.cell(index).expand(1.0), 1, (1.5, text), StrokeKind::Outside);
        }
        let keyed = cell.has_focus().then_some(cursor);
        // After a click the pointer is still over the map, and must not hide what the arrows find.
        if ui.input(|input| input.pointer.is_still()) { keyed.or(pointed) } else { pointed.or(keyed) }
    }

    fn leap(&mut self, ui: &Ui, days: usize) {
        let day = self.cursor % days;
        for (key, to) in
            [(Key::PageUp, day.saturating_sub(LEAP)), (Key::PageDown, (day + LEAP).min(days - 1))]
        {
            if keys::pressed(ui, key) {
                self.cursor = self.cursor / days * days + to;
                ui.ctx().request_repaint();
            }
        }
    }
}

impl Picture {
    fn paint(ui: &Ui, map: &HourMap, of: (Direction, Period, Theme)) -> Self {
        let (_, period, _) = of;
        let heat = chart::heat(ui.ctx());
        let hours = (0..HOURS).flat_map(|hour| period.days().map(move |date| map.watts(date, hour)));
        let pixels: Vec<Color32> =
            hours.map(|watts| watts.map_or(Color32::TRANSPARENT, |watts| heat(map.shade(watts)))).collect();
        let has_holes = map.has_holes(period);
        let image = ColorImage::new([period.count(), HOURS], pixels);
        let texture = ui.ctx().load_texture("use map", image, TextureOptions::NEAREST);
        Self { of, texture, has_holes, rhythm: text::rhythm(map, period).unwrap_or_default() }
    }

    fn show(&self, ui: &Ui, rect: Rect) {
        if self.has_holes {
            hole(ui, rect);
        }
        ui.painter().image(
            self.texture.id(),
            rect,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        ui.painter().rect_stroke(rect, 0, (1.0, theme::palette(ui.ctx()).border), StrokeKind::Outside);
    }
}

fn hole(ui: &Ui, rect: Rect) {
    let palette = theme::palette(ui.ctx());
    chart::hatch(ui.painter(), rect, palette.weak.lerp_to_gamma(palette.card, 0.45));
}

fn axes(ui: &Ui, Grid { rect, period }: Grid) {
    let palette = theme::palette(ui.ctx());
    let font = widgets::regular(ui, size::SMALL_TEXT);
    for hour in (0..=HOURS).step_by(6) {
        let y = egui::lerp(rect.y_range(), hour as f32 / HOURS as f32)
            .clamp(rect.top() + 5.0, rect.bottom() - 5.0);
        ui.painter().text(
            pos2(rect.left() - 6.0, y),
            Align2::RIGHT_CENTER,
            text::o_clock(hour),
            font.clone(),
            palette.weak,
        );
    }
    for (day, name) in text::marks(period) {
        let x = egui::lerp(rect.x_range(), day as f32 / period.count() as f32);
        ui.painter().vline(x, rect.bottom()..=rect.bottom() + 5.0, (1.0, palette.weak));
        let name = ui.painter().layout_no_wrap(name, font.clone(), palette.weak);
        if x + 3.0 + name.size().x <= rect.right() {
            ui.painter().galley(pos2(x + 3.0, rect.bottom() + 2.0), name, palette.weak);
        }
    }
}

fn legend(ui: &Ui, room: Rect, map: &HourMap, has_holes: bool) {
    const STEPS: u8 = 32;
    let palette = theme::palette(ui.ctx());
    let font = widgets::regular(ui, size::SMALL_TEXT);
    let gap = grown(ui, 6.0);
    let write = |x: f32, words: &str| {
        widgets::write(
            ui.painter(),
            room.with_min_x(x),
            Align2::LEFT_CENTER,
            words,
            font.clone(),
            palette.weak,
        )
        .right()
            + gap
    };
    let swatch = |x: f32, width: f32| {
        Rect::from_x_y_ranges(x..=x + width, room.center().y - gap..=room.center().y + gap)
    };
    let heat = chart::heat(ui.ctx());
    let [least, middle, most] = text::legend(map);

    // Each half of the colours stands between the figures for its ends.
    let mut x = write(room.left() + grown(ui, 40.0), &least);
    for (steps, end) in [(0..STEPS / 2, middle), (STEPS / 2..STEPS, most)] {
        x = x.round();
        for step in steps {
            let width = grown(ui, 4.0);
            ui.painter().rect_filled(swatch(x, width), 0, heat(f32::from(step) / f32::from(STEPS - 1)));
            x += width;
        }
        x = write(x + gap, &end);
    }
    if has_holes {
        let key = swatch(x + 2.0 * gap, 3.0 * gap);
        hole(ui, key);
        ui.painter().rect_stroke(key, 0, (1.0, palette.border), StrokeKind::Outside);
        write(key.right() + gap, phrase!("usage-key-unread"));
    }
}
