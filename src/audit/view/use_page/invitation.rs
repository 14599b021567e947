//! The page before there are readings: where to get them, and what to do without.

use egui::{Painter, Rect, Ui, vec2};

use super::Wish;
use crate::ui::widgets::{self, grown};
use crate::ui::{Offer, chart};
use crate::words::phrase;

/// What the words and buttons need, beneath a picture that takes what is left.
const WORDS_HEIGHT: f32 = 270.0;

pub(super) fn show(ui: &mut Ui, room: Rect) -> Option<Wish> {
    let ui = &mut widgets::plate(ui, "invitation", room);
    let inside = ui.max_rect();
    let spare = (inside.height() - grown(ui, WORDS_HEIGHT)).max(0.0);
    let column =
        Rect::from_center_size(inside.center(), vec2(inside.width().min(grown(ui, 680.0)), inside.height()));
    let picture_height = if spare > grown(ui, 60.0) { (spare * 0.8).min(grown(ui, 220.0)) } else { 0.0 };
    let top = column.top() + (spare - picture_height) / 2.0;
    let (above, words) = column.with_min_y(top).split_top_bottom_at_y(top + picture_height);
    if picture_height > 0.0 {
        picture(ui.painter(), above.with_max_y(above.bottom() - grown(ui, 20.0)));
    }
    widgets::column(ui, "words", words, |ui| {
        widgets::heading(ui, phrase!("use-invite-title"));
        ui.label(phrase!("use-invite-why"));
        ui.label(phrase!("use-invite-how"));
        let file = ui.horizontal_wrapped(|ui| {
            let open = widgets::offered(ui, widgets::primary(ui, phrase!("use-invite-open")), Offer::Yes);
            ui.weak(phrase!("use-invite-drop"));
            open.clicked()
        });
        ui.separator();
        ui.label(phrase!("use-invite-bills"));
        let bills = widgets::button(ui, phrase!("use-type-bills"), Offer::Yes);
        file.inner.then_some(Wish::File).or(bills.then_some(Wish::Bills))
    })
}

/// An ornament in the manner of the map: mornings, evenings and weekends, darker towards winter.
fn picture(painter: &Painter, rect: Rect) {
    const DAYS: u8 = 42;
    const ROWS: u8 = 12;
    let heat = chart::heat(painter.ctx());
    let size = rect.size() / vec2(DAYS.into(), ROWS.into());
    let peak = |row: u8, at: f32, width: f32| (-((f32::from(row) - at) / width).powi(2)).exp();
    for day in 0..DAYS {
        let season = 0.55 + 0.45 * (f32::from(day) / f32::from(DAYS) * std::f32::consts::PI).sin();
        for row in 0..ROWS {
            let daytime = if day % 7 < 5 { 0.55 * peak(row, 3.5, 0.9) } else { 0.5 * peak(row, 5.5, 2.0) };
            let ripple = 0.08 * (f32::from(day) * 12.9 + f32::from(row) * 78.2).sin();
            let shade = 0.14 + season * (daytime + 0.8 * peak(row, 9.2, 1.4)) + ripple;
            let cell = Rect::from_min_size(rect.min + size * vec2(day.into(), row.into()), size);
            painter.rect_filled(cell.shrink(size.min_elem() * 0.07), 2, heat(shade));
        }
    }
}
