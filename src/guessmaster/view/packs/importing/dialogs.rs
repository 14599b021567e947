//! What the player is asked and told during an import.

use egui::{Button, Context, Ui};

use super::super::{WIDTH, ask_for_file};
use super::{Answer, Outcome, Reading, Rows};
use crate::engine::DateOrder;
use crate::engine::table::Column;
use crate::engine::text::excerpt;
use crate::guessmaster::OpenOrder;
use crate::guessmaster::import::columns;
use crate::guessmaster::text::spelt;
use crate::ui::widgets::ImportReport;
use crate::ui::{Desk, Offer, dialog, widgets};
use crate::words::{grouped, phrase, words};

pub(super) fn ask(ctx: &Context, rows: &Rows, last: Option<&mut Reading>, desk: &mut Desk) -> Option<Answer> {
    let title = phrase!("pack-import-title");
    let answer = match last {
        None => dialog::show(ctx, title, WIDTH, |ui| {
            ui.label(phrase!("pack-import-reading"));
            None
        }),
        Some(Reading { outcome: Outcome::Asking(open), .. }) => {
            dialog::show(ctx, phrase!("pack-import-order-title"), 460.0, |ui| ask_order(ui, open))
        }
        Some(Reading { outcome: Outcome::Refused, mapping: None, report, .. }) => {
            dialog::show(ctx, &refusal_title(rows), WIDTH, |ui| refuse(ui, rows, report, desk))
        }
        Some(reading) => dialog::show(ctx, title, WIDTH, |ui| confirm(ui, rows, reading)),
    };
    answer.unwrap_or(Some(Answer::Close))
}

pub(super) fn refusal_title(rows: &Rows) -> String {
    match rows {
        Rows::File { title, .. } => words!("pack-import-refused", file = excerpt(title, 40)),
        Rows::Pasted(_) => words!("pack-paste-refused"),
    }
}

fn how_many(rows: &Rows, count: usize) -> String {
    let number = grouped(count);
    match rows {
        Rows::File { title, .. } => words!("pack-import-count", file = excerpt(title, 40), count, number),
        Rows::Pasted(_) => words!("pack-paste-count", count, number),
    }
}

fn roles() -> [(Column, &'static str); 8] {
    [
        (columns::NAME, phrase!("pack-role-name")),
        (columns::FIRST_NAME, phrase!("pack-role-first-name")),
        (columns::LAST_NAME, phrase!("pack-role-last-name")),
        (columns::BORN, phrase!("pack-role-born")),
        (columns::YEAR, phrase!("pack-role-year")),
        (columns::MONTH, phrase!("pack-role-month")),
        (columns::DAY, phrase!("pack-role-day")),
        (columns::ABOUT, phrase!("pack-role-about")),
    ]
}

fn confirm(ui: &mut Ui, rows: &Rows, reading: &mut Reading) -> Option<Answer> {
    let Reading { outcome, report, mapping, assignments } = reading;
    let (summary, offer) = match outcome {
        Outcome::Read(imported) => (how_many(rows, imported.pack.entities().len()), Offer::Yes),
        Outcome::Unmapped => (words!("pack-import-unmapped"), Offer::No(phrase!("pack-import-map-first"))),
        Outcome::Asking(_) | Outcome::Refused => (
            words!("pack-import-misread", count = report.line_count()),
            Offer::No(phrase!("pack-import-mend-first")),
        ),
    };
    widgets::live(&ui.label(summary));
    let is_remapped =
        mapping.as_ref().is_some_and(|it| widgets::column_mapping(ui, it, &roles(), assignments));
    let encoding = ui.push_id("report", |ui| report.show(ui)).inner;
    let pressed = dialog::buttons(ui, |ui| {
        let accept = widgets::offered(ui, widgets::primary(ui, phrase!("pack-import-accept")), offer);
        if mapping.is_none() || offer == Offer::Yes {
            dialog::focus_by_default(ui, &accept);
        }
        let is_cancelled = widgets::button(ui, phrase!("pack-import-cancel"), Offer::Yes);
        accept.clicked().then_some(Answer::Accept).or(is_cancelled.then_some(Answer::Close))
    });
    is_remapped.then(|| Answer::Columns(assignments.clone())).or(encoding.map(Answer::Encoding)).or(pressed)
}

fn ask_order(ui: &mut Ui, open: &OpenOrder) -> Option<Answer> {
    widgets::live(&ui.label(words!(
        "pack-import-order-question",
        problem = open.to_string(),
        name = open.name
    )));
    let choices = [
        (DateOrder::MonthFirst, words!("pack-import-month-first", date = spelt(open.month_first))),
        (DateOrder::DayFirst, words!("pack-import-day-first", date = spelt(open.day_first))),
    ];
    let mut answer = None;
    for (order, label) in choices {
        let button = Button::new(label).min_size(egui::vec2(ui.available_width(), 36.0));
        if widgets::offered(ui, button, Offer::Yes).clicked() {
            answer = Some(Answer::Order(order));
        }
    }
    answer
}

fn refuse(ui: &mut Ui, rows: &Rows, report: &mut ImportReport, desk: &mut Desk) -> Option<Answer> {
    widgets::live(&ui.label(words!("pack-import-problems", count = report.line_count())));
    let encoding = report.show(ui);
    let is_closed = dialog::buttons(ui, |ui| {
        let choose = widgets::primary(ui, phrase!("pack-import-choose"));
        if matches!(rows, Rows::File { .. }) && widgets::offered(ui, choose, Offer::Yes).clicked() {
            ask_for_file(desk);
        }
        widgets::button(ui, phrase!("pack-import-cancel"), Offer::Yes)
    });
    encoding.map(Answer::Encoding).or(is_closed.then_some(Answer::Close))
}
