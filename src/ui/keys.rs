//! Keys meant for the board, which it takes unless a text field, a menu or a dialog has them.

use egui::{Event, FocusDirection, Key, Modifiers, Ui};

pub(crate) fn board_has_keys(ui: &Ui) -> bool {
    let ctx = ui.ctx();
    let covered = !ctx.memory(|memory| memory.allows_interaction(ui.layer_id()));
    // Not `Context::any_popup_open`, which counts tooltips too.
    ui.is_enabled() && !covered && !ctx.text_edit_focused() && !egui::Popup::is_any_open(ctx)
}

/// Takes a press of `key` with no modifier.
pub(crate) fn pressed(ui: &Ui, key: Key) -> bool {
    pressed_with(ui, Modifiers::NONE, key)
}

/// Takes a press of `key` with exactly `wanted`. An arrow taken here does not also move the focus.
pub(crate) fn pressed_with(ui: &Ui, wanted: Modifiers, key: Key) -> bool {
    let is_it = |event: &Event| {
        matches!(event, Event::Key { key: other, pressed: true, modifiers, .. }
            if *other == key && modifiers.matches_exact(wanted))
    };
    let taken = board_has_keys(ui)
        && ui.input_mut(|input| {
            input.events.iter().position(is_it).map(|at| input.events.remove(at)).is_some()
        });
    if taken {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    taken
}

/// Takes the characters typed this frame.
pub(crate) fn typed(ui: &Ui) -> String {
    let mut typed = String::new();
    if board_has_keys(ui) {
        ui.input_mut(|input| {
            input.events.retain(|event| {
                let Event::Text(text) = event else { return true };
                typed.push_str(text);
                false
            });
        });
    }
    typed
}

/// Whether no widget has the keyboard, so that Enter and Space are free for the board.
pub(crate) fn nothing_focused(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
}
