//! Typing dated bills, and the list of them.

use egui::{Align2, Button, Context, Role, ScrollArea, Ui, WidgetInfo};

use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::readings::{Reading, Readings};
use crate::audit::text::kwh;
use crate::audit::usage::{Period, bills, text};
use crate::audit::view::checked;
use crate::audit::view::fit;
use crate::audit::view::retyping;
use crate::audit::view::work::Work;
use crate::audit::{Entry, Remark};
use crate::engine::DateOrder;
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, form};
use crate::ui::{Desk, Offer, dialog};
use crate::words::number::figure;
use crate::words::{Language, date, phrase, words};

const WIDTH: f32 = 580.0;

/// What the last press came to.
enum Outcome {
    Done(String),
    Refused(String),
}

enum Press {
    Keep,
    Change(Reading),
    Remove(Reading),
    Leave,
    Done,
}

#[derive(Default)]
pub(super) struct BillsDialog {
    /// The first day, the last day and the energy.
    fields: [String; 3],
    /// The bill that the fields stand for, if it is one of the list.
    changing: Option<Reading>,
    outcome: Option<Outcome>,
    /// The bills, and the readings that they were found among.
    listed: Vec<Reading>,
    source: Readings,
}

/// Those of the fields.
const KEYS: [&str; 3] = ["bill first", "bill last", "bill energy"];

fn focus(ctx: &Context, field: usize) {
    if let Some(key) = KEYS.get(field) {
        widgets::focus(ctx, form::id_of(key));
    }
}

impl BillsDialog {
    /// Its dates need nothing, since the months of every language are read.
    pub(super) fn reword(&mut self, was: Language) {
        retyping::figures(&mut self.fields[2], was);
        self.outcome = None;
    }

    /// Returns itself for as long as it is open.
    pub(super) fn show(mut self, ctx: &Context, work: &mut Work, desk: &mut Desk) -> Option<Self> {
        if self.source != work.audit().readings {
            self.source = work.audit().readings.clone();
            self.listed = bills::listed(&self.source);
            self.changing = self.changing.filter(|bill| self.listed.contains(bill));
        }
        let order = desk.date_order();
        let press = dialog::show(ctx, phrase!("use-bills-title"), WIDTH, |ui| {
            ui.label(phrase!("use-bills-how"));
            let top = ui.cursor().top();
            let typed = self.form(ui, order);
            // The list gives way to what is said under the fields, so that the dialog stays still.
            let both = (ctx.content_rect().height() - 210.0).clamp(150.0, 380.0);
            let chosen = self.list(ui, both - (ui.cursor().top() - top));
            let done = dialog::buttons(ui, |ui| widgets::button(ui, phrase!("use-bills-done"), Offer::Yes));
            typed.or(chosen).or(done.then_some(Press::Done))
        })?;
        match press {
            Some(Press::Keep) => self.keep(ctx, work, desk),
            Some(Press::Change(bill)) => self.change(ctx, bill),
            Some(Press::Remove(bill)) => {
                work.edit(Edit::Readings(bills::without(&self.source, bill)), Deed::RemovingBill, desk);
                self.outcome = Some(Outcome::Done(words!("use-bill-removed", bill = in_words(bill))));
                focus(ctx, 0);
            }
            Some(Press::Leave) => self.clear(ctx),
            // A bill that is typed in full and not yet added would be lost.
            Some(Press::Done) if self.fields.iter().all(|field| !field.trim().is_empty()) => {
                self.keep(ctx, work, desk);
                return matches!(self.outcome, Some(Outcome::Refused(_))).then_some(self);
            }
            Some(Press::Done) => return None,
            None => {}
        }
        Some(self)
    }

    fn form(&mut self, ui: &mut Ui, order: DateOrder) -> Option<Press> {
        let [first, last, energy] = &mut self.fields;
        let [first_key, last_key, energy_key] = KEYS;
        let hint = words!("use-bill-date-hint", order = order.key());
        let has_focus = |key| ui.memory(|memory| memory.has_focus(form::id_of(key)));
        // A date is wrong until its last digit, so it is not judged while it is being typed.
        let date = |key, label, text| {
            let is_typing = has_focus(key);
            let read = move |text: &str| if is_typing { Ok(()) } else { bills::date(text, order).map(drop) };
            checked::ask(key, label, text, move |text| read(text).map(Entry::plain)).hint(&hint).patient()
        };
        let asks = [
            date(first_key, phrase!("use-bill-first"), first),
            date(last_key, phrase!("use-bill-last"), last),
            checked::ask(energy_key, phrase!("use-bill-energy"), energy, bills::energy)
                .suffix(phrase!("use-bill-unit"))
                .patient(),
        ];
        let is_change = self.changing.is_some();
        let mut press = None;
        let width = if is_change {
            fit::buttons_width(ui, &[phrase!("use-bill-keep"), phrase!("use-bill-leave")])
        } else {
            fit::buttons_width(ui, &[phrase!("use-bill-add")])
        };
        let touches = form::row_with(ui, asks, width.max(136.0), |ui| {
            let label = if is_change { phrase!("use-bill-keep") } else { phrase!("use-bill-add") };
            if widgets::offered(ui, widgets::primary(ui, label), Offer::Yes).clicked() {
                press = Some(Press::Keep);
            }
            if is_change && widgets::button(ui, phrase!("use-bill-leave"), Offer::Yes) {
                press = Some(Press::Leave);
            }
        });
        if crate::ui::keys::nothing_focused(ui)
            && !ui.is_sizing_pass()
            && self.outcome.is_none()
            && self.fields[0].is_empty()
        {
            focus(ui.ctx(), 0);
        }
        if form::changed(&touches).is_some() {
            self.outcome = None;
        }
        match touches.iter().position(|touch| touch.entered) {
            Some(2) => press = Some(Press::Keep),
            Some(field) => focus(ui.ctx(), field + 1),
            None => {}
        }
        let palette = theme::palette(ui.ctx());
        let (said, colour) = match &self.outcome {
            Some(Outcome::Done(said)) => (said.as_str(), palette.good),
            Some(Outcome::Refused(said)) => (said.as_str(), palette.bad),
            None => return press,
        };
        widgets::live(&ui.label(egui::RichText::new(said).small().color(colour)));
        press
    }

    fn list(&self, ui: &mut Ui, height: f32) -> Option<Press> {
        let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height.max(56.0)));
        let ui = &mut widgets::plate(ui, "bills", rect);
        if self.listed.is_empty() {
            ui.centered_and_justified(|ui| ui.weak(phrase!("use-bills-none")));
            return None;
        }
        let mut press = None;
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        area.show_rows(ui, size::CONTROL_HEIGHT, self.listed.len(), |ui, rows| {
            for &bill in self.listed.get(rows).unwrap_or_default() {
                let row = |ui: &mut Ui| row(ui, bill, self.changing == Some(bill));
                press = ui
                    .scope_builder(
                        egui::UiBuilder::new().scope_id(egui::Id::unique(("bill", bill.start))),
                        row,
                    )
                    .inner
                    .or(press.take());
            }
        });
        press
    }

    fn change(&mut self, ctx: &Context, bill: Reading) {
        let Period { first, last } = bills::period_of(bill);
        self.fields = [date::short(first), date::short(last), figure(bill.energy.kwh())];
        self.changing = Some(bill);
        self.outcome = None;
        focus(ctx, 2);
    }

    fn clear(&mut self, ctx: &Context) {
        self.fields = Default::default();
        self.changing = None;
        self.outcome = None;
        focus(ctx, 0);
    }

    fn keep(&mut self, ctx: &Context, work: &mut Work, desk: &mut Desk) {
        let (readings, bill) = match self.read(desk.date_order()) {
            Ok(taken) => taken,
            Err((field, refusal)) => {
                focus(ctx, field);
                self.outcome = Some(Outcome::Refused(refusal.message));
                return;
            }
        };
        let was_change = self.changing.is_some();
        let step = if was_change { Deed::ChangingBill } else { Deed::AddingBill };
        // The next bill begins where the latest ends.
        let is_latest = readings.import().last() == Some(&bill);
        work.edit(Edit::Readings(readings), step, desk);
        self.clear(ctx);
        if is_latest && !was_change {
            self.fields[0] = date::short(bill.end().date());
        }
        self.outcome = Some(Outcome::Done(words!("use-bill-kept", bill = in_words(bill))));
    }

    /// The readings with the typed bill among them, or the field to mend and why.
    fn read(&self, order: DateOrder) -> Result<(Readings, Reading), (usize, Remark)> {
        let [first, last, energy] = &self.fields;
        let first = bills::date(first, order).map_err(|refusal| (0, refusal))?;
        let last = bills::date(last, order).map_err(|refusal| (1, refusal))?;
        let energy =
            bills::energy(energy).map_err(|_| (2, Remark::new(phrase!("use-bill-no-energy"))))?.value;
        let others =
            self.changing.map_or_else(|| self.source.clone(), |old| bills::without(&self.source, old));
        bills::with(&others, Period { first, last }, energy).map_err(|refusal| (0, refusal))
    }
}

fn in_words(bill: Reading) -> String {
    words!("use-bill", period = text::period(bills::period_of(bill)), energy = kwh(bill.energy.kwh()))
}

fn row(ui: &mut Ui, bill: Reading, is_changing: bool) -> Option<Press> {
    let palette = theme::palette(ui.ctx());
    let row = |ui: &mut Ui| {
        let buttons =
            fit::buttons_width(ui, &[phrase!("use-bill-change"), phrase!("use-bill-remove")]) + size::GAP;
        let (id, rect) =
            ui.allocate_space(egui::vec2((ui.available_width() - buttons).max(0.0), size::CONTROL_HEIGHT));
        if is_changing {
            ui.painter().rect_filled(rect, size::CONTROL_RADIUS, palette.selected);
        }
        let inside = rect.shrink2(egui::vec2(6.0, 0.0));
        let period = text::period(bills::period_of(bill));
        widgets::write(
            ui.painter(),
            inside,
            Align2::LEFT_CENTER,
            period,
            theme::regular(size::BODY_TEXT),
            palette.text,
        );
        widgets::write(
            ui.painter(),
            inside,
            Align2::RIGHT_CENTER,
            kwh(bill.energy.kwh()),
            theme::bold(size::BODY_TEXT),
            palette.text,
        );
        widgets::describe(ui, id, rect, || in_words(bill));
        let mut button = |label: &str, name: String| {
            let response = widgets::offered(ui, Button::new(label), Offer::Yes);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
            response.clicked()
        };
        let change =
            button(phrase!("use-bill-change"), words!("use-bill-change-named", bill = in_words(bill)));
        let remove =
            button(phrase!("use-bill-remove"), words!("use-bill-remove-named", bill = in_words(bill)));
        change.then_some(Press::Change(bill)).or(remove.then_some(Press::Remove(bill)))
    };
    ui.horizontal(row).inner
}
