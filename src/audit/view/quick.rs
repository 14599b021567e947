//! The first page: a price, one appliance, and its cost at once.

mod details;
mod working;

use details::Details;
use egui::{Align2, Id, Label, Rect, RichText, Ui, vec2};
pub(super) use working::working;

use super::draft::{Companion, Draft};
use super::meter;
use super::picker::Picker;
use super::tariff_form::{self, TariffForm, Which};
use super::work::Work;
use crate::audit::editor::Edit;
use crate::audit::field::Field;
use crate::audit::text;
use crate::audit::{Appliance, Estimated, Price, Typical, Value};
use crate::ui::theme::{self, size};
use crate::ui::widgets::form::{Remarks, id_of};
use crate::ui::widgets::{self, grown};
use crate::ui::{Desk, Offer, Tone, keys};
use crate::words::{phrase, words};

pub(super) const NAME: &str = "Appliance";
pub(super) const SHORT_CALENDAR: &str = "A year is 365 days; a month, a twelfth of it.";
const PRICE: &str = "Price of a kWh";
const POWER: &str = "Power in kW";
const LEAST_METER: f32 = 72.0;
/// Down to the power and hours, which no remark may cover.
const LEAST_FORM: f32 = 184.0;
/// A meter lower than this gives way to a line of text.
const LEAST_DRUMS: f32 = 56.0;

#[derive(Default)]
pub(super) struct QuickPage {
    draft: Draft,
    picker: Picker,
    details: Details,
    /// Of the remarks under the form, in the last frame.
    remarks_height: f32,
}

impl QuickPage {
    pub(super) fn resuming(draft: Option<Draft>) -> Self {
        Self { draft: draft.unwrap_or_default(), ..Self::default() }
    }

    /// The appliance that is begun and not yet added.
    pub(super) fn draft(&self) -> Option<&Draft> {
        (!self.draft.is_blank()).then_some(&self.draft)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        tariff: &mut TariffForm,
        work: &mut Work,
        desk: &mut Desk,
    ) {
        let width = (room.width() * 0.36).max(grown(ui, 410.0)).min(room.width() * 0.6);
        let (left, right) = widgets::beside(ui, room, width);
        // The cost and what is wrong stay in view: in a small window it is the form that scrolls.
        let for_form = left.height() - grown(ui, LEAST_METER) - foot(ui) - widgets::gutter(ui);
        let most = (for_form - self.remarks_height).max(for_form.min(grown(ui, LEAST_FORM)));
        let mut remarks = Remarks::default();
        let (wants_adding, height) = widgets::column(ui, "quick", left.with_max_y(left.top() + most), |ui| {
            let entered = widgets::page_card(ui, 0.0, |ui| {
                if left.height() > grown(ui, 540.0) {
                    ui.label(
                        RichText::new("What does it cost to run?")
                            .font(widgets::bold(ui, size::HEADING_TEXT)),
                    );
                }
                price(ui, &mut remarks, tariff, work);
                self.name(ui, &mut remarks, desk);
                let entered = self.figures(ui, &mut remarks);
                self.details.show(ui, &mut remarks, &mut self.draft) || entered
            });
            (entered, ui.min_rect().height())
        });
        let (_, rest) = widgets::above(ui, left, height.min(most));
        let under = &mut widgets::part(ui, "result", rest);
        let remarks_height = remarks.show(under);
        if std::mem::replace(&mut self.remarks_height, remarks_height) != remarks_height {
            ui.ctx().request_repaint();
        }
        self.result(under, wants_adding, tariff, work, desk);
        if let Some(kind) = self.picker.show(ui, right, work, self.draft.kind()) {
            self.pick(ui, kind, desk);
        }
    }

    fn name(&mut self, ui: &mut Ui, remarks: &mut Remarks, desk: &mut Desk) {
        let is_text = |event: &egui::Event| matches!(event, egui::Event::Text(_));
        if keys::nothing_focused(ui)
            && keys::board_has_keys(ui)
            && ui.input(|input| input.events.iter().any(is_text))
        {
            widgets::focus(ui.ctx(), id_of(NAME));
        }
        if ui.memory(|memory| memory.has_focus(id_of(NAME)))
            && let Some(kind) = self.picker.steer(ui)
        {
            desk.say(format_args!("{}. Press Enter to pick it.", kind.name));
        }
        let label_line = ui.available_rect_before_wrap();
        let [name] = self.draft.edit([(Field::Name, NAME)], |[name]| {
            remarks.row(ui, [name.hint("Search the list, or name your own")])
        });
        self.name_kind(ui, label_line.with_max_y(label_line.top() + grown(ui, 17.0)));
        if name.changed {
            self.picker.search(&self.draft.name);
            self.draft.renamed();
            match self.picker.pointed() {
                Some(kind) => {
                    desk.say(format_args!("Enter picks {}. Tab keeps the name that you typed.", kind.name))
                }
                None => desk.hush(),
            }
        }
        match self.picker.pointed() {
            Some(kind) if name.entered => self.pick(ui, kind, desk),
            None if name.entered => widgets::focus(ui.ctx(), id_of(POWER)),
            Some(_) if ui.memory(|memory| memory.has_focus(id_of(POWER))) => self.picker.stop_pointing(),
            _ => {}
        }
    }

    /// Says, at the end of the name's label, what kind the tips will take it for.
    fn name_kind(&self, ui: &Ui, line: Rect) {
        let Some(kind) = self.draft.kind() else { return };
        let text = if self.draft.waits.of(Some(kind)) {
            words!("audit-kind-that-waits", kind = kind.name.as_str())
        } else {
            words!("audit-kind-is", kind = kind.name.as_str())
        };
        let room = line.with_min_x(line.left() + grown(ui, 70.0));
        let (font, colour) = (widgets::regular(ui, size::SMALL_TEXT), theme::palette(ui.ctx()).weak);
        let place = widgets::write(ui.painter(), room, Align2::RIGHT_TOP, &text, font, colour);
        widgets::describe(ui, Id::unique("audit draft kind"), place, || text.clone());
    }

    /// Returns whether the user pressed Enter in the second field.
    fn figures(&mut self, ui: &mut Ui, remarks: &mut Remarks) -> bool {
        let (estimated, companion) = (self.draft.estimated, self.draft.companion());
        let power_unit = if estimated.power() { phrase!("audit-unit-kw-estimate") } else { "kW" };
        let hours_unit = if estimated.hours() { phrase!("audit-unit-h-estimate") } else { "h" };
        let (label, hint, unit) = match companion {
            Companion::Hours => (phrase!("audit-ask-hours"), phrase!("audit-hint-hours"), hours_unit),
            Companion::Cycles => (phrase!("audit-ask-cycles"), phrase!("audit-hint-cycles"), ""),
            Companion::OptionalHours => (phrase!("audit-ask-hours"), phrase!("audit-hint-not-needed"), ""),
        };
        let [power, time] =
            self.draft.edit([(Field::Power, POWER), (Field::Hours, label)], |[power, time]| {
                let power = power.hint(phrase!("audit-hint-power")).suffix(power_unit);
                let power = if companion == Companion::Hours {
                    power
                } else {
                    power.labelled(phrase!("audit-ask-label"))
                };
                remarks.row(ui, [power, time.hint(hint).suffix(unit)])
            });
        let hours_changed = time.changed && companion == Companion::Hours;
        self.draft.estimated =
            Estimated::of(estimated.power() && !power.changed, estimated.hours() && !hours_changed);
        // There is always one line, so that nothing under it moves.
        let note = match companion {
            Companion::Hours if self.draft.estimated.hours() => phrase!("audit-note-average-hours"),
            Companion::Hours => phrase!("audit-note-label"),
            Companion::Cycles => phrase!("audit-note-cycle"),
            Companion::OptionalHours => phrase!("audit-note-no-hours"),
        };
        ui.add(Label::new(RichText::new(note).small().weak()).truncate());
        if power.entered {
            let is_cycle = self.draft.companion() == Companion::Cycles;
            let next = if is_cycle { phrase!("audit-ask-cycles") } else { phrase!("audit-ask-hours") };
            widgets::focus(ui.ctx(), id_of(next));
        }
        time.entered
    }

    fn result(
        &mut self,
        ui: &mut Ui,
        wants_adding: bool,
        tariff: &TariffForm,
        work: &mut Work,
        desk: &mut Desk,
    ) {
        let has_price = Price::typed(&tariff.price).is_ok();
        let appliance = if has_price { self.draft.appliance() } else { Err(words!("audit-lack-price")) };
        let line = appliance.as_ref().ok().map(|appliance| work.figures().bill.line_for(appliance, None));
        let caption = appliance.as_ref().map_or_else(String::clone, |it| format!("{}, for a year", it.name));

        let height = (widgets::height_left(ui) - foot(ui)).max(0.0);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), height));
        if height >= grown(ui, LEAST_DRUMS) {
            meter::show(ui, rect, &caption, line, work.currency());
        } else if let Some(line) = line.filter(|_| height > grown(ui, 16.0)) {
            let costs = Label::new(widgets::strong(text::costs(line, work.currency()))).truncate();
            widgets::live(&widgets::part(ui, "cost", rect).add(costs));
        }
        if let Ok(appliance) = &appliance {
            meter::footnote(ui, rect, &working(appliance));
        }

        let offer = Offer::when(appliance.is_ok(), phrase!("audit-add-needs-figures"));
        let clicked = ui.horizontal(|ui| {
            let clicked = widgets::offered(ui, widgets::primary(ui, "Add to my home"), offer).clicked();
            widgets::note(ui, SHORT_CALENDAR);
            clicked
        });
        match appliance {
            Ok(appliance) if clicked.inner || wants_adding => self.add(ui, appliance, work, desk),
            Err(lack) if wants_adding => desk.refuse(format_args!("{lack}.")),
            _ => {}
        }
    }

    fn pick(&mut self, ui: &Ui, kind: &'static Typical, desk: &mut Desk) {
        self.draft = Draft::of(kind);
        self.picker.stop_pointing();
        widgets::focus(ui.ctx(), id_of(POWER));
        desk.say(format_args!("{}: these are estimates. Type your own figures if you know them.", kind.name));
    }

    fn add(&mut self, ui: &Ui, appliance: Appliance, work: &mut Work, desk: &mut Desk) {
        let name = appliance.name.clone();
        if work.edit(Edit::add(vec![appliance]), format!("adding {name}"), desk) {
            self.draft = Draft::default();
            self.picker.search("");
            widgets::focus(ui.ctx(), id_of(NAME));
            let count = work.audit().appliances().len();
            let sum = work.currency().sum(work.figures().bill.energy_cost().per_year());
            desk.announce(Tone::Good, words!("quick-added", name = name.as_str(), count, sum));
        }
    }
}

/// The height under the meter, for the button.
fn foot(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y + ui.spacing().item_spacing.y + 1.0
}

fn price(ui: &mut Ui, remarks: &mut Remarks, form: &mut TariffForm, work: &mut Work) {
    let (currency, tariff) = (work.currency().clone(), &work.audit().tariff);
    let aside = match tariff.price {
        _ if !tariff.has_one_price() => words!("quick-other-prices"),
        price if price == Price::TYPICAL => words!("quick-typical-price"),
        _ => words!("quick-own-price"),
    };
    let ask = tariff_form::ask_price(PRICE, &mut form.price, &currency);
    let [touch] = remarks.row_with(ui, [ask], ui.available_width() * 0.58, |ui| {
        ui.add(Label::new(RichText::new(aside).small().weak()).truncate());
    });
    if touch.changed {
        form.apply(Which::Own, touch.id, work);
    }
    if touch.entered {
        widgets::focus(ui.ctx(), id_of(NAME));
    }
}
