//! Rows pasted from a spreadsheet.

use egui::{Event, Ui};

/// Takes this frame's paste if it has a tab between cells. Call it before any text field, which would take
/// the rows for its own text.
pub(crate) fn pasted_rows(ui: &Ui) -> Option<String> {
    ui.input_mut(|input| {
        let is_rows = |event: &Event| matches!(event, Event::Paste(text) if text.trim().contains('\t'));
        match input.events.remove(input.events.iter().position(is_rows)?) {
            Event::Paste(text) => Some(text),
            _ => None,
        }
    })
}
