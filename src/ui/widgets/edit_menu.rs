//! The right-click menu of a text field.

use egui::text::CCursorRange;
use egui::{Button, Key, Modifiers, Popup, Response, Ui, ViewportCommand};

use super::field::set_selection;
use super::offered;
use crate::ui::Offer;
use crate::words::phrase;

enum Item {
    /// The window answers with the event of the item's shortcut, which the field then handles.
    Clipboard(ViewportCommand),
    SelectAll,
}

/// `selected` is from before `field` was shown: egui drops a selection at a press of any button, and
/// takes the keyboard from a field at a click on its menu.
pub(super) fn show(field: &Response, text: &str, selected: Option<CCursorRange>) {
    let ctx = &field.ctx;
    let has_selection = selected.is_some_and(|range| !range.is_empty());
    let is_opening = field.secondary_clicked()
        || field.is_pointer_button_down_on() && ctx.input(|input| input.pointer.secondary_down());
    let mut keeps_selection = is_opening && has_selection;
    let mut chosen = None;
    let menu = Popup::context_menu(field).show(|ui| {
        if field.changed() {
            ui.close();
        }
        chosen = items(ui, has_selection, !text.is_empty());
    });
    if let Some(menu) = menu {
        let is_escaped = ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        let is_clicked = menu.response.contains_pointer()
            && ctx.input(|input| input.pointer.any_pressed() || input.pointer.any_click());
        if chosen.is_some() || is_escaped || is_clicked && !is_opening {
            field.request_focus();
            keeps_selection = true;
        }
    }
    if keeps_selection && let Some(range) = selected {
        set_selection(ctx, field.id, range);
    }
    match chosen {
        Some(Item::Clipboard(command)) => ctx.send_viewport_cmd(command),
        Some(Item::SelectAll) => set_selection(ctx, field.id, CCursorRange::select_all_str(text)),
        None => {}
    }
}

fn items(ui: &mut Ui, has_selection: bool, has_text: bool) -> Option<Item> {
    let if_selected = Offer::when(has_selection, phrase!("field-nothing-selected"));
    let items = [
        (phrase!("field-cut"), if_selected, Item::Clipboard(ViewportCommand::RequestCut)),
        (phrase!("field-copy"), if_selected, Item::Clipboard(ViewportCommand::RequestCopy)),
        (phrase!("field-paste"), Offer::Yes, Item::Clipboard(ViewportCommand::RequestPaste)),
        (phrase!("field-select-all"), Offer::when(has_text, phrase!("field-empty")), Item::SelectAll),
    ];
    let mut chosen = None;
    for (label, offer, item) in items {
        if offered(ui, Button::new(label), offer).clicked() {
            chosen = Some(item);
            // A screen reader's click is not the pointer's, which would close it.
            ui.close();
        }
    }
    chosen
}
