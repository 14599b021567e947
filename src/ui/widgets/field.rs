//! The one text field.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Event, Id, Key, Margin, TextEdit, Ui};

/// A one-line text field of the usual height and a bounded length. Name it with `labelled_by`.
pub(crate) fn text_field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).margin(Margin::symmetric(8, 5)).char_limit(1024)
}

/// Gives a field the keyboard, with its text selected so that typing replaces it.
pub(crate) fn focus(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| memory.request_focus(id));
    select_all(ctx, id);
    ctx.request_repaint();
}

pub(super) fn select_all(ctx: &Context, id: Id) {
    select(ctx, id, 0);
}

/// Selects from the character at `first` to the end.
pub(crate) fn select(ctx: &Context, id: Id, first: usize) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(CCursor::new(first), CCursor::new(usize::from(u16::MAX)))));
    state.store(ctx, id);
}

/// Takes a press of `key` and what was typed before it, which the next field must not see again.
pub(crate) fn take_through(ui: &Ui, key: Key) -> bool {
    let is_it =
        |event: &Event| matches!(event, Event::Key { key: other, pressed: true, .. } if *other == key);
    ui.input_mut(|input| {
        input.events.iter().position(is_it).map(|at| drop(input.events.drain(..=at))).is_some()
    })
}
