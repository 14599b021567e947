//! The row of one stretch of hours, with its days and months.

use egui::Ui;

use super::Touched;
use super::bands::Setting;
use super::row::Row;
use crate::audit::Shown;
use crate::audit::field::or;
use crate::audit::tariff::{ListedDays, OnDays, When};
use crate::audit::value::Months;
use crate::audit::view::checked;
use crate::audit::view::fit;
use crate::audit::view::retyping;
use crate::audit::{Remark, Span, TimeOfDay, Value, WindowDays};
use crate::ui::Offer;
use crate::ui::theme::size;
use crate::ui::widgets::{self, form, grown};
use crate::words::{Language, phrase, words};

/// A listed kind is known by its place, so that it can be renamed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Days {
    Week(WindowDays),
    Listed(usize),
}

const OF_THE_WEEK: [Days; 3] =
    [Days::Week(WindowDays::Every), Days::Week(WindowDays::Weekdays), Days::Week(WindowDays::Weekends)];

impl Days {
    fn label(self, lists: &[String]) -> String {
        match self {
            Self::Week(WindowDays::Every) => words!("tariff-days-every"),
            Self::Week(WindowDays::Weekdays) => words!("tariff-days-weekdays"),
            Self::Week(WindowDays::Weekends) => words!("tariff-days-weekends"),
            Self::Listed(list) => {
                words!("tariff-days-listed", name = lists.get(list).map_or("", String::as_str))
            }
        }
    }
}

pub(super) struct TimeRow {
    from: String,
    to: String,
    months: String,
    pub(super) days: Days,
}

impl TimeRow {
    pub(super) fn during(span: Span) -> Self {
        let to = if span.end().minute() == 0 { "24:00".to_owned() } else { span.end().to_string() };
        Self {
            from: span.start().to_string(),
            to,
            months: String::new(),
            days: Days::Week(WindowDays::Every),
        }
    }

    pub(super) fn of(when: &When, lists: &[ListedDays]) -> Self {
        let listed = lists.iter().position(|list| when.days == OnDays::Listed(list.name.clone()));
        Self {
            months: if when.months.is_all() { String::new() } else { when.months.shown() },
            days: listed
                .map_or(Days::Week(when.days.of_the_week().unwrap_or(WindowDays::Every)), Days::Listed),
            ..Self::during(when.span)
        }
    }

    pub(super) fn reword(&mut self, was: Language) {
        retyping::value::<Months>(&mut self.months, was);
    }

    pub(super) fn span(&self) -> Result<Span, Remark> {
        Span::new(self.from.parse()?, self.to.parse()?)
    }

    pub(super) fn read(&self, lists: &[ListedDays]) -> Result<When, Remark> {
        let days = match self.days {
            Days::Week(days) => days.into(),
            Days::Listed(list) => {
                lists.get(list).map_or(OnDays::Every, |list| OnDays::Listed(list.name.clone()))
            }
        };
        Ok(When { span: self.span()?, days, months: or(&self.months, Months::ALL)?.value })
    }

    /// Returns whether it is to be removed.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        row: Row,
        is_first: bool,
        setting: &Setting,
        touched: &mut Touched,
    ) -> bool {
        let head = |label| if is_first { label } else { "" };
        let start = self.from.parse::<TimeOfDay>().ok();
        let read_end = |text: &str| {
            let end = TimeOfDay::typed(text)?;
            start.map(|start| Span::new(start, end.value)).transpose().map(|_| end)
        };
        let asks = [
            checked::ask(&row.first_key(), head(phrase!("tariff-from")), &mut self.from, TimeOfDay::typed)
                .named(words!("tariff-field-from", row = row.name())),
            checked::ask(&row.key("to"), head(phrase!("tariff-to")), &mut self.to, read_end)
                .named(words!("tariff-field-to", row = row.name())),
            checked::ask(&row.key("months"), head(phrase!("tariff-months")), &mut self.months, |text| {
                or(text, Months::ALL)
            })
            .named(words!("tariff-field-months", row = row.name()))
            .hint(phrase!("tariff-all-year")),
        ];
        let before = self.days;
        let labels = OF_THE_WEEK.map(|days| days.label(&[]));
        let width = fit::list_width(ui, labels.iter().map(String::as_str)).max(grown(ui, 104.0));
        let hint = fit::text_width(ui, phrase!("tariff-all-year"), widgets::regular(ui, size::BODY_TEXT));
        let is_roomy = (ui.available_width() - width - size::ICON_BUTTON) / 3.0 > hint + grown(ui, 20.0);
        let controls = size::ICON_BUTTON + if is_roomy { width + 2.0 } else { 0.0 };
        let mut is_removed = false;
        touched.typed(&form::row_with(ui, asks, controls, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if is_roomy {
                choose_days(ui, row, &mut self.days, setting.lists, width);
            }
            is_removed = row.remove_button(ui, Offer::Yes);
        }));
        if !is_roomy {
            ui.horizontal(|ui| {
                choose_days(ui, row, &mut self.days, setting.lists, ui.available_width() / 2.0)
            });
        }
        touched.clicked(self.days != before);
        is_removed
    }
}

fn choose_days(ui: &mut Ui, row: Row, days: &mut Days, lists: &[String], width: f32) {
    ui.spacing_mut().button_padding.x = 6.0;
    let list = ui.allocate_ui(egui::vec2(width, ui.available_height()), |ui| {
        widgets::drop_down(&row.key("days")).truncate().width(width).selected_text(days.label(lists)).show_ui(
            ui,
            |ui| {
                for choice in OF_THE_WEEK.into_iter().chain((0..lists.len()).map(Days::Listed)) {
                    if ui.selectable_value(days, choice, choice.label(lists)).clicked() {
                        ui.close();
                    }
                }
            },
        )
    });
    ui.ctx().accesskit_node_builder(list.inner.response.id, |node| {
        node.set_label(words!("tariff-field-days", row = row.name()))
    });
}
