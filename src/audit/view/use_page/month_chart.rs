//! Use by month: what the home took stands on a line, and what it gave hangs under it.

use chrono::Month;
use egui::{Align2, Color32, Id, Rect, Sense, Ui, pos2, vec2};
use rust_decimal::Decimal;

use crate::audit::text::number;
use crate::audit::usage::{MonthUse, Usage, text};
use crate::ui::chart::{self, drawn};
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::ui::{Roving, paint};
use crate::words::{date, phrase};

#[derive(Default)]
pub(super) struct MonthChart {
    cursor: usize,
}

/// Where kilowatt-hours are drawn.
#[derive(Clone, Copy)]
struct Scale {
    zero: f32,
    points_a_kwh: f32,
}

impl Scale {
    /// The same for every year, so that turning the page compares them.
    fn of(usage: &Usage, plot: Rect, label_height: f32) -> Self {
        let most = |of: fn(&MonthUse) -> Option<Decimal>| {
            usage.months.iter().filter_map(of).max().map(|kwh| drawn(kwh) as f32)
        };
        let import = most(|month| month.import).unwrap_or(0.0);
        let export = most(|month| month.export);
        let height = plot.height() - if export.is_some() { 2.0 * label_height } else { label_height };
        let points_a_kwh = height.max(0.0) / (import + export.unwrap_or(0.0)).max(0.001);
        Self { zero: (plot.top() + label_height + import * points_a_kwh).round(), points_a_kwh }
    }

    fn length(self, kwh: Decimal) -> f32 {
        (drawn(kwh) as f32 * self.points_a_kwh).round().max(1.0)
    }
}

impl MonthChart {
    pub(super) fn show(&mut self, ui: &mut Ui, year: &[MonthUse], usage: &Usage) {
        let palette = theme::palette(ui.ctx());
        let line = grown(ui, 17.0);
        let mut room = ui.available_rect_before_wrap();
        if usage.has_bills {
            let (font, remark) = (widgets::regular(ui, size::SMALL_TEXT), phrase!("usage-bills-spread"));
            widgets::write_fitted(ui.painter(), room, Align2::LEFT_BOTTOM, remark, font, palette.weak);
            room.max.y -= line;
        }
        let (columns, foot) = room.split_top_bottom_at_y(room.bottom() - line - grown(ui, 3.0));
        let plot = columns.with_max_y(columns.bottom() - line);
        let scale = Scale::of(usage, plot, line);
        let pitch = (plot.width() / year.len() as f32).min(grown(ui, 130.0));
        let left = plot.center().x - pitch * year.len() as f32 / 2.0;

        widgets::describe(ui, Id::unique("use months chart"), room, || text::extremes(year));
        let roving = Roving::new(ui, Id::unique("use months"), &mut self.cursor, year.len(), year.len());
        let mut read = None;
        for (index, month) in year.iter().enumerate() {
            let x = left + pitch * index as f32;
            let column = Rect::from_x_y_ranges(x..=x + pitch, columns.y_range());
            let response = roving.cell(ui, index, column, Sense::hover(), || text::month_in_full(month));

            if response.hovered() || (response.has_focus() && read.is_none()) {
                ui.painter().rect_filled(column, size::CONTROL_RADIUS, palette.control);
                read = Some(month);
            }
            bars(ui, column, month, scale);
            name(ui, column, month, index == 0);
            if response.has_focus() {
                paint::focus_ring(ui.painter(), column, size::CONTROL_RADIUS);
            }
            if response.gained_focus() {
                ui.scroll_to_rect(room, None);
            }
        }
        ui.painter().hline(plot.x_range(), scale.zero, (1.0, palette.border));
        match read {
            Some(month) => {
                let font = widgets::bold(ui, size::SMALL_TEXT);
                widgets::write_fitted(
                    ui.painter(),
                    foot,
                    Align2::LEFT_BOTTOM,
                    &text::month_in_full(month),
                    font,
                    palette.text,
                );
            }
            None => legend(ui, foot, year, usage),
        }
    }
}

fn bars(ui: &Ui, column: Rect, month: &MonthUse, scale: Scale) {
    let palette = theme::palette(ui.ctx());
    let across = column.shrink2(vec2(column.width() * 0.17, 0.0)).x_range();
    let label = |edge: f32, align, text: &str, colour| {
        let place = if align == Align2::CENTER_BOTTOM {
            column.with_max_y(edge - 1.0)
        } else {
            column.with_min_y(edge + 1.0)
        };
        widgets::write_fitted(
            ui.painter(),
            place,
            align,
            text,
            widgets::regular(ui, size::SMALL_TEXT),
            colour,
        );
    };
    match month.import {
        Some(kwh) => {
            let bar = Rect::from_x_y_ranges(across, scale.zero - scale.length(kwh)..=scale.zero);
            fill(ui, bar, palette.series[0], month.is_whole());
            label(bar.top(), Align2::CENTER_BOTTOM, &number(kwh, 0), palette.text);
        }
        None => label(scale.zero, Align2::CENTER_BOTTOM, phrase!("usage-unread"), palette.weak),
    }
    if let Some(kwh) = month.export {
        let bar = Rect::from_x_y_ranges(across, scale.zero..=scale.zero + scale.length(kwh));
        fill(ui, bar, palette.series[1], month.is_whole() || month.import.is_none());
        label(bar.bottom(), Align2::CENTER_TOP, &number(kwh, 0), palette.text);
    }
}

fn fill(ui: &Ui, bar: Rect, colour: Color32, is_whole: bool) {
    ui.painter().rect_filled(bar, 2, colour);
    if !is_whole {
        chart::hatch(ui.painter(), bar, theme::palette(ui.ctx()).card);
    }
}

fn name(ui: &Ui, column: Rect, month: &MonthUse, is_first: bool) {
    let has_year = is_first || month.month() == Month::January;
    let name = if has_year { text::month_briefly(month.first_day) } else { date::short_month(month.month()) };
    let font = widgets::regular(ui, size::SMALL_TEXT);
    widgets::write_fitted(
        ui.painter(),
        column,
        Align2::CENTER_BOTTOM,
        &name,
        font,
        theme::palette(ui.ctx()).weak,
    );
}

fn legend(ui: &Ui, mut room: Rect, year: &[MonthUse], usage: &Usage) {
    let palette = theme::palette(ui.ctx());
    let has_part = year.iter().any(|month| month.import.is_some() && !month.is_whole());
    let keys = [
        usage.import().map(|_| (phrase!("usage-column-import"), palette.series[0], true)),
        usage.export().map(|_| (phrase!("usage-column-export"), palette.series[1], true)),
        has_part.then(|| (phrase!("usage-key-part"), palette.series[0], false)),
    ];
    let font = widgets::regular(ui, size::SMALL_TEXT);
    let side = grown(ui, 12.0);
    for (name, colour, is_whole) in keys.into_iter().flatten() {
        let place = room.with_min_x(room.left() + side * 1.5);
        let written =
            widgets::write(ui.painter(), place, Align2::LEFT_BOTTOM, name, font.clone(), palette.weak);
        let centre = pos2(room.left() + side / 2.0, written.center().y);
        fill(ui, Rect::from_center_size(centre, vec2(side, side)), colour, is_whole);
        room.min.x = written.right() + side * 1.5;
    }
}
