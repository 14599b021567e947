//! Typing in a cell. The costs follow each key, and a wrong entry leaves the cell as it was.

use egui::{Align2, Area, EventFilter, Frame, Id, Key, Margin, Order, Rect, Ui, vec2};

use crate::audit::Appliance;
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::field::Field;
use crate::audit::view::checked;
use crate::audit::view::work::Work;
use crate::ui::Desk;
use crate::ui::widgets::{self, Check, grown};
use crate::words::words;

/// How an entry ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// The keyboard goes back to the table, this many rows down and columns right.
    Move(isize, isize),
    /// Something else has the keyboard.
    Away,
}

pub(super) struct CellEntry {
    pub(super) row: usize,
    pub(super) field: Field,
    before: Appliance,
    text: String,
    check: Check,
    /// Where the remark was shown: a press on its button takes the keyboard, but must not end this.
    bubble: Rect,
}

impl CellEntry {
    fn id() -> Id {
        Id::unique("audit cell entry")
    }

    /// Starts with the cell's text selected, or with what was `typed` over it.
    pub(super) fn begin(
        ui: &Ui,
        row: usize,
        field: Field,
        typed: Option<String>,
        work: &mut Work,
    ) -> Option<Self> {
        let before = work.audit().appliances().get(row)?.clone();
        let (text, check) = (field.text(&before), checked::doubt(field.doubt(&before)));
        let mut entry = Self { row, field, before, text, check, bubble: Rect::NOTHING };
        work.end_typing();
        widgets::focus(ui.ctx(), Self::id());
        if let Some(typed) = typed {
            widgets::select(ui.ctx(), Self::id(), typed.chars().count());
            entry.text = typed;
            entry.apply(work);
        }
        Some(entry)
    }

    pub(super) fn is_wrong(&self) -> bool {
        matches!(self.check, Check::Wrong(_))
    }

    fn apply(&mut self, work: &mut Work) {
        let outcome = self.field.set(&self.before, &self.text);
        self.put(outcome.as_ref().ok().map(|entry| entry.value.clone()), work);
        self.check = checked::check(outcome);
    }

    fn put(&self, new: Option<Appliance>, work: &mut Work) {
        let what = Deed::Setting(self.field, self.before.name.clone());
        work.typing(Self::id(), what, |_| {
            Some(Edit::set(self.row, new.unwrap_or_else(|| self.before.clone())))
        });
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        column: &str,
        work: &mut Work,
        desk: &mut Desk,
    ) -> Option<Exit> {
        let pressed = |key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        let vertical = [(Key::ArrowUp, -1), (Key::ArrowDown, 1)].into_iter().find(|&(key, _)| pressed(key));
        let all_keys =
            EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
        let edit = widgets::text_field(&mut self.text)
            .id(Self::id())
            .event_filter(all_keys)
            .font(widgets::regular(ui, 13.0));
        let edit = edit.margin(Margin::symmetric(5, 0)).align(Align2::LEFT_CENTER).min_size(rect.size());
        let response = widgets::part(ui, "entry", rect).add(edit.desired_width(rect.width()));
        if response.changed() {
            self.apply(work);
        }
        widgets::mark(
            ui,
            &response,
            &words!("cell-entry", name = self.before.name.as_str(), column),
            &self.check,
        );
        let on_bubble = ui.ctx().pointer_interact_pos().is_some_and(|at| self.bubble.contains(at));
        self.remark(ui, rect, work);

        if widgets::take_through(ui, Key::Escape) {
            self.put(None, work);
            return Some(Exit::Move(0, 0));
        }
        let sideways = if ui.input(|input| input.modifiers.shift) { -1 } else { 1 };
        let by_key = vertical.map(|(_, down)| Exit::Move(down, 0));
        let by_key = by_key.or_else(|| widgets::take_through(ui, Key::Enter).then_some(Exit::Move(1, 0)));
        let by_key =
            by_key.or_else(|| widgets::take_through(ui, Key::Tab).then_some(Exit::Move(0, sideways)));
        let has_focus = ui.memory(|memory| memory.has_focus(Self::id()));
        if by_key.is_some() && self.is_wrong() || by_key.is_none() && !has_focus && on_bubble {
            widgets::focus(ui.ctx(), Self::id());
            return None;
        }
        by_key.or((!has_focus).then_some(Exit::Away)).inspect(|_| self.report(desk))
    }

    /// Says what became of an entry that is being left.
    pub(super) fn report(&self, desk: &mut Desk) {
        let name = self.before.name.as_str();
        match &self.check {
            Check::Wrong(objection) => desk.refuse(words!(
                "audit-cell-kept",
                name,
                field = self.field.word(),
                reason = objection.message
            )),
            Check::Doubtful(objection) => {
                desk.say(words!("audit-cell-doubted", name, doubt = objection.message))
            }
            Check::Fine => desk.hush(),
        }
    }

    fn remark(&mut self, ui: &Ui, cell: Rect, work: &mut Work) {
        self.bubble = Rect::NOTHING;
        if self.check == Check::Fine || !ui.is_rect_visible(cell) {
            return;
        }
        let area = Area::new(Self::id().with("remark")).order(Order::Foreground).fade_in(false);
        let shown = area.fixed_pos(cell.left_bottom() + vec2(0.0, 4.0)).show(ui.ctx(), |bubble| {
            bubble.set_style(ui.style().clone());
            let contents = |bubble: &mut Ui| {
                bubble.set_width(grown(ui, 270.0));
                widgets::remark(bubble, &self.check)
            };
            Frame::popup(ui.style()).inner_margin(10).show(bubble, contents).inner
        });
        self.bubble = shown.response.rect;
        if let Some(offer) = shown.inner {
            self.text = offer;
            self.apply(work);
            widgets::focus(ui.ctx(), Self::id());
        }
    }
}
