//! Text fields that are checked as they are typed, and say beside them what is wrong.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align, Align2, Context, Event, Id, Key, Label, Layout, Margin, Rect, Response, RichText, StrokeKind,
    TextEdit, Ui, pos2, vec2,
};

use super::look::{self, grown};
use crate::audit::{Entry, Remark};
use crate::ui::theme::{self, size};
use crate::ui::{Offer, widgets};

/// What there is to say about a field's text.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Verdict {
    Fine,
    Doubtful(Remark),
    Wrong(Remark),
}

impl Verdict {
    pub(super) fn of<T>(outcome: Result<Entry<T>, Remark>) -> Self {
        match outcome {
            Ok(entry) => entry.warning.map_or(Self::Fine, Self::Doubtful),
            Err(refusal) => Self::Wrong(refusal),
        }
    }

    pub(super) fn remark(&self, ctx: &Context) -> Option<(&Remark, egui::Color32)> {
        match self {
            Self::Fine => None,
            Self::Doubtful(remark) => Some((remark, theme::palette(ctx).warning)),
            Self::Wrong(remark) => Some((remark, theme::palette(ctx).bad)),
        }
    }
}

/// One field of a form.
pub(super) struct Ask<'a> {
    /// What a screen reader calls it, which is also its identity.
    name: String,
    /// What stands over it, if anything.
    label: &'a str,
    text: &'a mut String,
    check: Box<dyn Fn(&str) -> Verdict + 'a>,
    hint: &'a str,
    prefix: &'a str,
    suffix: &'a str,
    /// Whether it may be empty without reproach, because the user has yet to reach it.
    patient: bool,
}

impl<'a> Ask<'a> {
    pub(super) fn new<T>(
        label: &'a str,
        text: &'a mut String,
        read: impl Fn(&str) -> Result<Entry<T>, Remark> + 'a,
    ) -> Self {
        let check = Box::new(move |text: &str| Verdict::of(read(text)));
        Self { name: label.to_owned(), label, text, check, hint: "", prefix: "", suffix: "", patient: false }
    }

    pub(super) fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub(super) fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub(super) fn prefix(self, prefix: &'a str) -> Self {
        Self { prefix, ..self }
    }

    /// The unit, which gives way to one that is typed.
    pub(super) fn suffix(self, suffix: &'a str) -> Self {
        Self { suffix, ..self }
    }

    pub(super) fn patient(self) -> Self {
        Self { patient: true, ..self }
    }

    fn show(&mut self, ui: &mut Ui) -> (Touch, Verdict) {
        let id = id_of(&self.name);
        let weak = theme::palette(ui.ctx()).weak;
        let suffix =
            if self.text.contains(|c: char| c.is_alphabetic() || c == '%') { "" } else { self.suffix };
        let mut edit = widgets::text_field(self.text).id(id).hint_text(self.hint.to_owned());
        if !self.prefix.is_empty() {
            edit = edit.prefix(RichText::new(self.prefix).color(weak));
        }
        if !suffix.is_empty() {
            edit = edit.suffix(RichText::new(suffix).color(weak));
        }
        let edit = edit.margin(Margin::symmetric(grown(ui, 7.0) as i8, 2)).align(Align2::LEFT_CENTER);
        let had_focus = ui.memory(|memory| memory.has_focus(id));
        let response = ui.add(edit.min_size(ui.available_size()).desired_width(ui.available_width()));
        let is_clicked = response.is_pointer_button_down_on() || response.clicked();
        if response.gained_focus() && !is_clicked && !response.changed() {
            select_all(ui.ctx(), id);
            response.scroll_to_me(None);
        }
        let is_waiting = self.patient && self.text.trim().is_empty();
        let verdict = if is_waiting { Verdict::Fine } else { (self.check)(self.text) };
        mark(ui, &response, &self.name, &verdict);
        let entered = had_focus && take_through(ui, Key::Enter);
        if entered {
            // The keyboard stays here unless the form sends it on.
            focus(ui.ctx(), id);
        }
        let entered = entered && !matches!(verdict, Verdict::Wrong(_));
        (Touch { id, changed: response.changed(), entered }, verdict)
    }
}

/// What the user did to a field in this frame.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub(super) id: Id,
    pub(super) changed: bool,
    pub(super) entered: bool,
}

/// The field among `touches` whose text changed.
pub(super) fn changed(touches: &[Touch]) -> Option<Id> {
    touches.iter().find(|touch| touch.changed).map(|touch| touch.id)
}

pub(super) fn id_of(name: &str) -> Id {
    Id::unique(("audit field", name))
}

/// Gives a field the keyboard, with its text selected so that typing replaces it.
pub(super) fn focus(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| memory.request_focus(id));
    select_all(ctx, id);
    ctx.request_repaint();
}

fn select_all(ctx: &Context, id: Id) {
    select(ctx, id, 0);
}

/// Selects from the character at `first` to the end.
pub(super) fn select(ctx: &Context, id: Id, first: usize) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(CCursor::new(first), CCursor::new(usize::from(u16::MAX)))));
    state.store(ctx, id);
}

/// Takes a press of `key` and what was typed before it, which the next field must not see again.
pub(super) fn take_through(ui: &Ui, key: Key) -> bool {
    let is_it =
        |event: &Event| matches!(event, Event::Key { key: other, pressed: true, .. } if *other == key);
    ui.input_mut(|input| {
        input.events.iter().position(is_it).map(|at| drop(input.events.drain(..=at))).is_some()
    })
}

/// Names a field for a screen reader, and outlines it if something is amiss.
pub(super) fn mark(ui: &Ui, field: &Response, name: &str, verdict: &Verdict) {
    let remark = verdict.remark(ui.ctx());
    ui.ctx().accesskit_node_builder(field.id, |node| {
        node.set_label(name);
        if let Some((remark, _)) = remark {
            node.set_description(remark.message.as_str());
        }
        if matches!(verdict, Verdict::Wrong(_)) {
            node.set_invalid(egui::accesskit::Invalid::True);
        }
    });
    if let Some((_, colour)) = remark {
        ui.painter().rect_stroke(field.rect, size::CONTROL_RADIUS, (2.0, colour), StrokeKind::Inside);
    }
}

/// Fields of equal width side by side, and under them what is wrong with each.
pub(super) fn row<const N: usize>(ui: &mut Ui, asks: [Ask; N]) -> [Touch; N] {
    row_with(ui, asks, 0.0, |_| {})
}

/// A [`row`] with `width` at its end for other controls.
pub(super) fn row_with<const N: usize>(
    ui: &mut Ui,
    mut asks: [Ask; N],
    width: f32,
    controls: impl FnOnce(&mut Ui),
) -> [Touch; N] {
    let (gap, palette) = (ui.spacing().item_spacing.x, theme::palette(ui.ctx()));
    let label_height = if asks.iter().all(|ask| ask.label.is_empty()) { 0.0 } else { grown(ui, 19.0) };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), label_height + grown(ui, 30.0)));
    let boxes = rect.with_min_y(rect.top() + label_height);
    let for_fields = if width > 0.0 { rect.width() - width } else { rect.width() + gap };
    let pitch = (for_fields / N as f32).max(gap);

    let mut left = rect.left();
    let mut shown = asks.each_mut().map(|ask| {
        let place = Rect::from_x_y_ranges(left.round()..=(left + pitch - gap).round(), boxes.y_range());
        left += pitch;
        let over = Rect::from_min_max(pos2(place.left() + 1.0, rect.top()), place.right_top());
        look::write(
            ui.painter(),
            over,
            Align2::LEFT_TOP,
            ask.label,
            look::bold(ui, size::SMALL_TEXT),
            palette.weak,
        );
        ask.show(&mut look::part(ui, &ask.name, place))
    });
    if width > 0.0 {
        let end = boxes.with_min_x(left.min(boxes.right()));
        controls(
            &mut ui
                .new_child(egui::UiBuilder::new().max_rect(end).layout(Layout::left_to_right(Align::Center))),
        );
    }
    // The scope keeps the ids of what follows steady, whether there are remarks or not.
    let mut under = look::part(
        ui,
        &format!("remarks {:?}", asks.first().map(|ask| &ask.name)),
        ui.available_rect_before_wrap(),
    );
    for (ask, (touch, verdict)) in asks.iter_mut().zip(&mut shown) {
        if let Some(offer) = remark(&mut under, verdict) {
            (*ask.text, touch.changed) = (offer, true);
            focus(ui.ctx(), touch.id);
        }
    }
    if under.min_rect().height() > 0.0 {
        ui.add_space(under.min_rect().height() + ui.spacing().item_spacing.y);
    }
    shown.map(|(touch, _)| touch)
}

/// Says what is amiss. Returns the offered text if the user takes it.
pub(super) fn remark(ui: &mut Ui, verdict: &Verdict) -> Option<String> {
    let (remark, colour) = verdict.remark(ui.ctx())?;
    let words = Label::new(RichText::new(&remark.message).small().color(colour)).wrap();
    let Some(offer) = &remark.offer else {
        widgets::live(&ui.add(words));
        return None;
    };
    let room = vec2(ui.available_width(), ui.spacing().interact_size.y);
    let line = ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Min), |ui| {
        let taken = look::button(ui, &format!("Use {offer}"), Offer::Yes);
        ui.vertical(|ui| widgets::live(&ui.add(words)));
        taken
    });
    line.inner.then(|| offer.clone())
}
