//! Rows of text fields that are checked as they are typed, and say beneath them what is wrong.

use egui::{Align, Align2, Id, Key, Layout, Margin, Rect, RichText, Ui, pos2, vec2};

use super::field::select_all;
use super::{
    Check, bold, fitting, focus, grown, mark, part, regular, remark, take_through, text_field, text_width,
    write_fitted,
};
use crate::ui::theme::{self, size};

/// Under which a field finds the text that the user took from a remark.
const OFFER: &str = "offer taken";

/// At each side of a field's text.
const MARGIN: f32 = 7.0;

/// One field of a form.
pub(crate) struct Ask<'a> {
    id: Id,
    /// What a screen reader calls it.
    name: String,
    /// What stands over it, if anything.
    label: &'a str,
    text: &'a mut String,
    check: Box<dyn Fn(&str) -> Check + 'a>,
    hint: &'a str,
    prefix: &'a str,
    suffix: &'a str,
    /// Whether it may be empty without reproach, because the user has yet to reach it.
    patient: bool,
    /// The most characters that it takes, if more than other fields.
    room: Option<usize>,
}

impl<'a> Ask<'a> {
    /// `key` tells it from the other fields, in every language.
    pub(crate) fn new(
        key: &str,
        label: &'a str,
        text: &'a mut String,
        check: impl Fn(&str) -> Check + 'a,
    ) -> Self {
        let check = Box::new(check);
        Self {
            id: id_of(key),
            name: label.to_owned(),
            label,
            text,
            check,
            hint: "",
            prefix: "",
            suffix: "",
            patient: false,
            room: None,
        }
    }

    pub(crate) fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Puts another label over it, and leaves it the same field.
    pub(crate) fn labelled(self, label: &'a str) -> Self {
        Self { label, ..self }
    }

    pub(crate) fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub(crate) fn prefix(self, prefix: &'a str) -> Self {
        Self { prefix, ..self }
    }

    /// The unit, which gives way to one that is typed.
    pub(crate) fn suffix(self, suffix: &'a str) -> Self {
        Self { suffix, ..self }
    }

    pub(crate) fn patient(self) -> Self {
        Self { patient: true, ..self }
    }

    /// For a list that may be pasted in.
    pub(crate) fn long(self) -> Self {
        Self { room: Some(50_000), ..self }
    }

    /// The hint, as much smaller than the text as it takes to show it whole.
    fn fitting_hint(&self, ui: &Ui, suffix: &str) -> RichText {
        let font = regular(ui, size::BODY_TEXT);
        let width = |text| text_width(ui.painter(), text, font.clone());
        let beside = [self.prefix, suffix].into_iter().filter(|text| !text.is_empty());
        let taken: f32 = beside.map(|text| width(text) + ui.spacing().icon_spacing).sum();
        let room = ui.available_width() - taken - 2.0 * grown(ui, MARGIN) - 2.0;
        RichText::new(self.hint).size(fitting(ui.painter(), self.hint, font, room).size)
    }

    fn show(&mut self, ui: &mut Ui) -> (Touch, Check) {
        let id = self.id;
        let offer = ui.data_mut(|data| data.remove_temp::<String>(id.with(OFFER)));
        let took_offer = offer.map(|offer| *self.text = offer).is_some();
        let weak = theme::palette(ui.ctx()).weak;
        let suffix =
            if self.text.contains(|c: char| c.is_alphabetic() || c == '%') { "" } else { self.suffix };
        let hint = self.fitting_hint(ui, suffix);
        let mut edit = text_field(self.text).id(id).hint_text(hint);
        if let Some(room) = self.room {
            edit = edit.char_limit(room);
        }
        if !self.prefix.is_empty() {
            edit = edit.prefix(RichText::new(self.prefix).color(weak));
        }
        if !suffix.is_empty() {
            edit = edit.suffix(RichText::new(suffix).color(weak));
        }
        let edit = edit.margin(Margin::symmetric(grown(ui, MARGIN) as i8, 2)).align(Align2::LEFT_CENTER);
        let had_focus = ui.memory(|memory| memory.has_focus(id));
        let response = ui.add(edit.min_size(ui.available_size()).desired_width(ui.available_width()));
        let is_clicked = response.is_pointer_button_down_on() || response.clicked();
        if response.gained_focus() && !is_clicked && !response.changed() {
            select_all(ui.ctx(), id);
            response.scroll_to_me(None);
        }
        let is_waiting = self.patient && self.text.trim().is_empty();
        let check = if is_waiting { Check::Fine } else { (self.check)(self.text) };
        mark(ui, &response, &self.name, &check);
        let entered = had_focus && take_through(ui, Key::Enter);
        if entered {
            // The keyboard stays here unless the form sends it on.
            focus(ui.ctx(), id);
        }
        let entered = entered && !matches!(check, Check::Wrong(_));
        (Touch { id, changed: response.changed() || took_offer, entered }, check)
    }
}

/// What the user did to a field in this frame.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    pub(crate) id: Id,
    pub(crate) changed: bool,
    pub(crate) entered: bool,
}

/// The field among `touches` whose text changed.
pub(crate) fn changed(touches: &[Touch]) -> Option<Id> {
    touches.iter().find(|touch| touch.changed).map(|touch| touch.id)
}

pub(crate) fn id_of(key: &str) -> Id {
    Id::unique(("form field", key))
}

/// Fields of equal width side by side, and under them what is wrong with each.
pub(crate) fn row<const N: usize>(ui: &mut Ui, asks: [Ask; N]) -> [Touch; N] {
    row_with(ui, asks, 0.0, |_| {})
}

/// A [`row`] with `width` at its end for other controls.
pub(crate) fn row_with<const N: usize>(
    ui: &mut Ui,
    asks: [Ask; N],
    width: f32,
    controls: impl FnOnce(&mut Ui),
) -> [Touch; N] {
    let mut remarks = Remarks::default();
    let touches = remarks.row_with(ui, asks, width, controls);
    remarks.show(ui);
    touches
}

/// What is wrong with the fields of several rows. Said under the last, it moves no field as the user types.
#[derive(Default)]
pub(crate) struct Remarks(Vec<(Id, Check)>);

impl Remarks {
    /// A [`row`] whose remarks are kept for [`show`](Self::show).
    pub(crate) fn row<const N: usize>(&mut self, ui: &mut Ui, asks: [Ask; N]) -> [Touch; N] {
        self.row_with(ui, asks, 0.0, |_| {})
    }

    pub(crate) fn row_with<const N: usize>(
        &mut self,
        ui: &mut Ui,
        asks: [Ask; N],
        width: f32,
        controls: impl FnOnce(&mut Ui),
    ) -> [Touch; N] {
        let (gap, palette) = (ui.spacing().item_spacing.x, theme::palette(ui.ctx()));
        let label_height = if asks.iter().all(|ask| ask.label.is_empty()) { 0.0 } else { grown(ui, 19.0) };
        let (_, rect) =
            ui.allocate_space(vec2(ui.available_width().max(0.0), label_height + grown(ui, 30.0)));
        let boxes = rect.with_min_y(rect.top() + label_height);
        let for_fields = if width > 0.0 { rect.width() - width } else { rect.width() + gap };
        let pitch = (for_fields / N as f32).max(gap);

        let mut left = rect.left();
        let touches = asks.map(|mut ask| {
            let place = Rect::from_x_y_ranges(left.round()..=(left + pitch - gap).round(), boxes.y_range());
            left += pitch;
            let over = Rect::from_min_max(pos2(place.left() + 1.0, rect.top()), place.right_top());
            write_fitted(
                ui.painter(),
                over,
                Align2::LEFT_TOP,
                ask.label,
                bold(ui, size::SMALL_TEXT),
                palette.weak,
            );
            let (touch, check) = ask.show(&mut part(ui, &format!("{:?}", ask.id), place));
            self.0.push((touch.id, check));
            touch
        });
        if width > 0.0 {
            let end = egui::UiBuilder::new().max_rect(boxes.with_min_x(left.min(boxes.right())));
            controls(&mut ui.new_child(end.layout(Layout::left_to_right(Align::Center))));
        }
        touches
    }

    /// Returns the height that they take.
    pub(crate) fn show(self, ui: &mut Ui) -> f32 {
        // The scope keeps the ids of what follows steady, whether there are remarks or not.
        let scope = format!("remarks {:?}", self.0.first().map(|(id, _)| id));
        let mut under = part(ui, &scope, ui.available_rect_before_wrap());
        for (id, check) in &self.0 {
            if let Some(offer) = remark(&mut under, check) {
                ui.data_mut(|data| data.insert_temp(id.with(OFFER), offer));
                focus(ui.ctx(), *id);
            }
        }
        let height = under.min_rect().height();
        if height <= 0.0 {
            return 0.0;
        }
        let height = height + ui.spacing().item_spacing.y;
        ui.add_space(height);
        height
    }
}
