//! The first rows of a file, as they were understood.

use egui::{Align, Label, Layout, Ui, vec2};

use crate::audit::meter::{Outline, summary};
use crate::audit::readings::{Moment, Reading, Readings};
use crate::audit::text;
use crate::ui::theme::{self, size};
use crate::ui::widgets;
use crate::words::{phrase, words};

const ROWS: usize = 4;
const ROW_HEIGHT: f32 = 19.0;

pub(super) fn readings(ui: &mut Ui, readings: &Readings) {
    let channels = [
        (phrase!("meter-import-taken"), readings.import()),
        (phrase!("meter-import-sent"), readings.export()),
    ];
    let channels: Vec<_> = channels.into_iter().filter(|(_, channel)| !channel.is_empty()).collect();
    let Some(&(_, leading)) = channels.first() else { return };
    let rows = leading.iter().take(ROWS).map(|reading| {
        let energies = channels.iter().map(|(_, channel)| energy_at(channel, reading.start));
        [period(*reading)].into_iter().chain(energies).collect()
    });
    let headers =
        [phrase!("meter-import-first-readings")].into_iter().chain(channels.iter().map(|&(name, _)| name));
    table(ui, headers.collect(), rows.collect());
}

/// What there is to see of a table that cannot be read yet.
pub(super) fn columns(ui: &mut Ui, outline: &Outline) {
    let rows = outline.columns.iter().map(|heading| vec![heading.name.clone(), heading.example.clone()]);
    table(ui, vec![phrase!("meter-import-column"), phrase!("meter-import-first-cell")], rows.collect());
}

fn period(reading: Reading) -> String {
    let is_whole_days = reading.start.minute_of_day() == 0 && reading.end().minute_of_day() == 0;
    let (from, to) = match reading.minutes {
        ..=1440 if is_whole_days => return summary::date(reading.start),
        _ if is_whole_days => (summary::date(reading.start), summary::date(reading.end().plus(-1))),
        ..1440 => (summary::time(reading.start), reading.end().clock().format("%R").to_string()),
        _ => (summary::time(reading.start), summary::time(reading.end())),
    };
    words!("meter-import-period", from, to)
}

fn energy_at(channel: &[Reading], start: Moment) -> String {
    let reading = channel.get(channel.partition_point(|reading| reading.start < start));
    match reading.filter(|reading| reading.start == start) {
        Some(reading) => {
            let decimals = if reading.minutes > 1440 { 1 } else { 3 };
            words!("meter-import-kwh", kwh = text::number(reading.energy.kwh(), decimals))
        }
        None => phrase!("meter-import-no-value").to_owned(),
    }
}

/// The first column takes half the width, and the others stand at the right of theirs.
fn table(ui: &mut Ui, headers: Vec<&str>, rows: Vec<Vec<String>>) {
    let weak = theme::palette(ui.ctx()).weak;
    let header = |text: &&str| egui::RichText::new(*text).font(theme::bold(size::SMALL_TEXT)).color(weak);
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        row(ui, headers.iter().map(header).collect());
        for cells in rows {
            row(ui, cells.into_iter().map(Into::into).collect());
        }
    });
}

fn row(ui: &mut Ui, cells: Vec<egui::RichText>) {
    let half = ui.available_width() / 2.0;
    let others = cells.len().saturating_sub(1).max(1) as f32;
    ui.horizontal(|ui| {
        for (place, cell) in cells.into_iter().enumerate() {
            let (width, layout) = match place {
                0 => (half, Layout::left_to_right(Align::Center)),
                _ => (half / others, Layout::right_to_left(Align::Center)),
            };
            ui.allocate_ui_with_layout(vec2(width.floor(), ROW_HEIGHT), layout, |ui| {
                ui.take_available_width();
                ui.add(Label::new(cell).truncate());
            });
        }
    });
}
