//! Keys meant for the board, which it takes unless a text field, a menu or a dialog has them.
//!
//! They work on any layout. A key that types a Latin letter or a digit means that. Otherwise the top
//! row means its digits, as on a French keyboard, and a key of another script means the Latin letter
//! that is printed beside it.

use crate::words::phrase;
use egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, ModifierNames, Modifiers, Ui};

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
        let Event::Key { key: logical, physical_key, pressed: true, modifiers, .. } = event else {
            return false;
        };
        // Some layouts type their digits with Shift.
        let modifiers = Modifiers { shift: modifiers.shift && !is_digit(key), ..*modifiers };
        meant(*logical, *physical_key) == key && modifiers.matches_exact(wanted)
    };
    let take = |input: &mut egui::InputState| {
        let at = input.events.iter().position(is_it)?;
        let has_text = symbol(key).is_some() && matches!(input.events.get(at + 1), Some(Event::Text(_)));
        input.events.drain(at..=at + usize::from(has_text));
        Some(())
    };
    let taken = board_has_keys(ui) && ui.input_mut(take).is_some();
    if taken {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    taken
}

/// Takes a press of a command's shortcut, wherever the keyboard is.
pub(crate) fn shortcut(ctx: &Context, shortcut: KeyboardShortcut) -> bool {
    let by_its_place = |event: &Event| {
        matches!(event, Event::Key { key, physical_key, pressed: true, modifiers, .. }
            if meant(*key, *physical_key) == shortcut.logical_key && modifiers.matches_logically(shortcut.modifiers))
    };
    ctx.input_mut(|input| {
        input.consume_shortcut(&shortcut)
            || input.events.extract_if(.., |event| by_its_place(event)).count() > 0
    })
}

/// Takes the keys struck this frame, as capitals and digits. One that means neither comes as it was typed.
pub(crate) fn struck(ui: &Ui) -> Vec<char> {
    let mut struck = Vec::new();
    if board_has_keys(ui) {
        let mut last_key = None;
        let take = |event: &Event| match event {
            Event::Key { key, physical_key, pressed: true, .. } => {
                last_key = symbol(meant(*key, *physical_key));
                true
            }
            Event::Text(text) => {
                struck.extend(read(text, last_key.take()));
                false
            }
            _ => true,
        };
        ui.input_mut(|input| input.events.retain(take));
    }
    struck
}

/// What `text` means, given the letter or digit printed on the key that typed it.
fn read(text: &str, printed: Option<char>) -> Vec<char> {
    let typed: Vec<char> = text.to_uppercase().chars().filter(|typed| !typed.is_whitespace()).collect();
    let is_plain = typed.iter().all(char::is_ascii_alphanumeric);
    // A Latin letter with an accent has a key of its own, on which no other letter is printed.
    let is_other_script = typed.iter().all(|&typed| typed >= '\u{370}');
    match printed {
        Some(printed) if !is_plain && (printed.is_ascii_digit() || is_other_script) => vec![printed],
        _ => typed,
    }
}

/// egui reports the key's place only where it has no name for what the key types.
fn meant(logical: Key, physical: Option<Key>) -> Key {
    use Key::*;
    // The number pad has the digits' places too, and moves about while Num Lock is off.
    let moves = matches!(
        logical,
        ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Home | End | PageUp | PageDown | Insert
    );
    physical.filter(|&place| is_digit(place) && symbol(logical).is_none() && !moves).unwrap_or(logical)
}

/// The capital or the digit, if `key` is one.
fn symbol(key: Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_alphanumeric)
}

fn is_digit(key: Key) -> bool {
    symbol(key).is_some_and(|symbol| symbol.is_ascii_digit())
}

/// Keys written for a PC, as this system names them.
pub(crate) fn named_here(ctx: &Context, keys: &str) -> String {
    if is_mac(ctx) { keys.replace(phrase!("key-ctrl"), phrase!("key-mac-command")) } else { keys.to_owned() }
}

/// Such as "Ctrl+Shift+Z".
pub(crate) fn written(ctx: &Context, shortcut: KeyboardShortcut) -> String {
    let names = ModifierNames {
        ctrl: if is_mac(ctx) { phrase!("key-mac-control") } else { phrase!("key-ctrl") },
        mac_cmd: phrase!("key-mac-command"),
        shift: phrase!("key-shift"),
        ..ModifierNames::NAMES
    };
    let key = match shortcut.logical_key {
        Key::Comma => phrase!("key-comma"),
        Key::Plus => phrase!("key-plus"),
        Key::Minus => phrase!("key-minus"),
        other => other.name(),
    };
    let held = names.format(&shortcut.modifiers, is_mac(ctx));
    if held.is_empty() { key.to_owned() } else { format!("{held}+{key}") }
}

pub(crate) fn is_mac(ctx: &Context) -> bool {
    ctx.os() == egui::os::OperatingSystem::Mac
}

/// Takes a press of the key that removes a thing. A Mac's is marked Delete but is Backspace.
pub(crate) fn delete_pressed(ui: &Ui) -> bool {
    pressed(ui, Key::Delete) || is_mac(ui.ctx()) && pressed(ui, Key::Backspace)
}

/// Takes the text typed this frame.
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
