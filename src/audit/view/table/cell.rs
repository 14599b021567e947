//! What a cell of the table says and looks like.

use egui::{Align2, Rect, Ui, vec2};

use super::columns::Column;
use crate::audit::Appliance;
use crate::audit::field::Field;
use crate::audit::text::number;
use crate::audit::view::fit;
use crate::audit::view::quick::working;
use crate::audit::view::work::Work;
use crate::ui::Icon;
use crate::ui::chart::drawn;
use crate::ui::theme;
use crate::ui::widgets::{self, grown};
use crate::words::{phrase, words};

const TEXT: f32 = 13.0;

pub(super) struct Cell<'a> {
    pub(super) work: &'a Work,
    pub(super) row: usize,
    pub(super) column: Column,
    /// False while a wrong entry stands in the row.
    pub(super) has_cost: bool,
}

impl Cell<'_> {
    fn appliance(&self) -> &Appliance {
        &self.work.audit().appliances()[self.row]
    }

    fn text(&self) -> String {
        let (line, currency) = (self.work.figures().bill.lines()[self.row], self.work.currency());
        match self.column {
            Column::Field(Field::Start) if self.appliance().start.is_none() => {
                phrase!("audit-cell-any-time").to_owned()
            }
            Column::Field(Field::Months) if self.is_default() => phrase!("audit-cell-all-months").to_owned(),
            Column::Field(Field::Hours) if self.appliance().routine().runtime.is_unsaid() => "–".to_owned(),
            Column::Field(field) => field.shown(self.appliance()),
            Column::Remove => String::new(),
            _ if !self.has_cost => "–".to_owned(),
            Column::Energy => number(line.energy.kwh_per_year(), 1),
            Column::Month => currency.sum(line.cost.per_month()),
            Column::Year => currency.sum(line.cost.per_year()),
        }
    }

    fn is_estimate(&self) -> bool {
        matches!(self.column, Column::Field(field) if field.is_estimated(self.appliance()))
    }

    /// What is doubtful about it.
    fn doubt(&self) -> Option<String> {
        let Column::Field(field @ (Field::Hours | Field::Days)) = self.column else { return None };
        field.doubt(self.appliance()).map(|doubt| doubt.message)
    }

    pub(super) fn tooltip(&self) -> Option<String> {
        match self.column {
            // Some of its figures may be in columns that are out of view.
            Column::Energy => Some(working(self.appliance())),
            Column::Field(Field::Kind) => self.appliance().kind().map(|kind| kind.shown_name().to_string()),
            _ => self.doubt(),
        }
    }

    pub(super) fn spoken(&self) -> String {
        let name = self.appliance().name.as_str();
        let (column, value) = (self.column.meaning(), self.text());
        let cell = match self.column {
            Column::Remove => words!("cell-remove", name),
            Column::Field(Field::Name) => words!("cell-name", name),
            _ if self.is_estimate() => words!("cell-estimate", name, column, value),
            _ => words!("cell-value", name, column, value),
        };
        match self.doubt() {
            Some(doubt) => words!("cell-doubted", cell, doubt),
            None => cell,
        }
    }

    fn is_default(&self) -> bool {
        let appliance = self.appliance();
        match self.column {
            Column::Field(Field::Kind) => appliance.kind().is_none(),
            Column::Field(Field::Wait) => !appliance.can_wait(),
            Column::Field(field) => field.is_default(appliance),
            _ => false,
        }
    }

    pub(super) fn paint(&self, ui: &Ui, rect: Rect) {
        let (painter, palette) = (ui.painter(), theme::palette(ui.ctx()));
        let inside = rect.shrink2(vec2(grown(ui, 6.0), 0.0));
        match self.column {
            Column::Remove => Icon::Close.paint(
                painter,
                Rect::from_center_size(rect.center(), egui::Vec2::splat(grown(ui, 15.0))),
                palette.weak,
            ),
            Column::Field(Field::Name) => {
                widgets::write(
                    painter,
                    inside,
                    Align2::LEFT_CENTER,
                    self.text(),
                    widgets::regular(ui, TEXT),
                    palette.text,
                );
            }
            Column::Field(Field::Kind) => {
                let colour = if self.is_default() { palette.weak } else { palette.text };
                fit::write(ui, inside, Align2::LEFT_CENTER, &self.text(), widgets::regular(ui, TEXT), colour);
            }
            Column::Year => {
                self.paint_share(ui, rect);
                widgets::write_fitted(
                    painter,
                    inside,
                    Align2::RIGHT_CENTER,
                    &self.text(),
                    widgets::bold(ui, TEXT),
                    palette.text,
                );
            }
            Column::Field(_) | Column::Energy | Column::Month => {
                let (mark, colour) = match (self.doubt(), self.is_estimate()) {
                    (Some(_), true) => ("! ~", palette.warning),
                    (Some(_), false) => ("! ", palette.warning),
                    (None, true) => ("~", palette.weak),
                    (None, false) => ("", if self.is_default() { palette.weak } else { palette.text }),
                };
                let text = format!("{mark}{}", self.text());
                widgets::write_fitted(
                    painter,
                    inside,
                    Align2::RIGHT_CENTER,
                    &text,
                    widgets::regular(ui, TEXT),
                    colour,
                );
            }
        }
    }

    /// A wash behind the cost, as long as the row's share of the costliest.
    fn paint_share(&self, ui: &Ui, rect: Rect) {
        let figures = self.work.figures();
        let cost = |row: usize| figures.bill.lines()[row].cost;
        let share = figures.ranking.first().and_then(|&top| cost(self.row).percent_of(cost(top)));
        if let Some(percent) = share.filter(|_| self.has_cost) {
            let track = rect.with_min_x(rect.left() + grown(ui, 4.0)).shrink2(vec2(2.0, grown(ui, 4.0)));
            let (bar, _) =
                track.split_left_right_at_fraction((drawn(percent) as f32 / 100.0).clamp(0.0, 1.0));
            ui.painter().rect_filled(bar, 3, theme::palette(ui.ctx()).series[0].gamma_multiply(0.23));
        }
    }
}
