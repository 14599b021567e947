//! The one text field.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, AsIdSalt, Context, Event, EventFilter, FontSelection, Id, IdSalt, IntoAtoms, Key,
    KeyboardShortcut, Margin, Response, TextEdit, Ui, Vec2, Widget,
};

use super::edit_menu;
use crate::ui::right_to_left;

/// A one-line text field of the usual height and a bounded length. Name it with `labelled_by`.
pub(crate) fn text_field(text: &mut String) -> TextField<'_> {
    let is_right_to_left = right_to_left::is_in(text);
    let mut edit = TextEdit::singleline(text).margin(Margin::symmetric(8, 5)).char_limit(1024);
    if is_right_to_left {
        // It must live as long as `text`. A function has no size, so nothing is leaked.
        edit = edit.layouter(Box::leak(Box::new(right_to_left::line_for_editing)));
    }
    TextField { edit, identity: Identity::Automatic }
}

/// egui's [`TextEdit`] with the right-click menu that it lacks.
#[must_use]
pub(crate) struct TextField<'t> {
    edit: TextEdit<'t>,
    /// `TextEdit` tells its id only once it is shown, and the menu needs it before.
    identity: Identity,
}

enum Identity {
    Automatic,
    Salted(IdSalt),
    Fixed(Id),
}

macro_rules! as_in_text_edit {
    ($($option:ident: $value:ty,)*) => {$(
        pub(crate) fn $option(self, value: $value) -> Self {
            Self { edit: self.edit.$option(value), ..self }
        }
    )*};
}

impl TextField<'_> {
    pub(crate) fn id(self, id: Id) -> Self {
        Self { identity: Identity::Fixed(id), ..self }
    }

    pub(crate) fn id_salt(self, salt: impl AsIdSalt) -> Self {
        Self { identity: Identity::Salted(IdSalt::new(salt)), ..self }
    }

    as_in_text_edit! {
        align: Align2,
        char_limit: usize,
        desired_width: f32,
        event_filter: EventFilter,
        font: impl Into<FontSelection>,
        hint_text: impl IntoAtoms<'static>,
        margin: impl Into<Margin>,
        min_size: Vec2,
        prefix: impl IntoAtoms<'static>,
        return_key: Option<KeyboardShortcut>,
        suffix: impl IntoAtoms<'static>,
    }
}

impl Widget for TextField<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let id = match self.identity {
            Identity::Fixed(id) => id,
            Identity::Salted(salt) => ui.make_persistent_id(salt),
            Identity::Automatic => {
                let id = ui.next_auto_id();
                ui.skip_ahead_auto_ids(1);
                id
            }
        };
        let selected = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
        let (output, text) = self.edit.id(id).show_returning_text(ui);
        let response = output.response.response;
        edit_menu::show(&response, text.as_str(), selected);
        response
    }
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
    set_selection(ctx, id, CCursorRange::two(CCursor::new(first), CCursor::new(usize::from(u16::MAX))));
}

pub(super) fn set_selection(ctx: &Context, id: Id, range: CCursorRange) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    state.cursor.set_char_range(Some(range));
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
