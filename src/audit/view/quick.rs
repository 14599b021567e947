//! The first page: a price, one appliance, and its cost at once.

use egui::{Rect, Ui, vec2};

use super::checked;
use super::draft::Draft;
use super::meter;
use super::picker::Picker;
use super::tariff_form::{self, TariffForm, Which};
use super::work::Work;
use crate::audit::editor::Edit;
use crate::audit::field::{optional, or};
use crate::audit::text;
use crate::audit::{
    Appliance, Days, Estimated, Hours, Price, Quantity, Rates, Standby, TimeOfDay, Typical, Value,
};
use crate::ui::widgets::form::{self, id_of};
use crate::ui::widgets::{self, grown};
use crate::ui::{Desk, Offer, Tone, keys};
use crate::words::english::counted;

pub(super) const NAME: &str = "Appliance";
pub(super) const SHORT_CALENDAR: &str = "A year is 365 days; a month, a twelfth of it.";
const PRICE: &str = "Price of a kWh";
const POWER: &str = "Power in kW";
const HOURS: &str = "Hours a day";
const LEAST_METER: f32 = 72.0;

#[derive(Default)]
pub(super) struct QuickPage {
    draft: Draft,
    picker: Picker,
    details_open: bool,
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
        // The cost stays in view: in a small window it is the form that scrolls.
        let most = left.height() - grown(ui, LEAST_METER) - foot(ui) - widgets::gutter(ui);
        let (wants_adding, height) = widgets::column(ui, "quick", left.with_max_y(left.top() + most), |ui| {
            let is_roomy = left.height() > grown(ui, 540.0);
            (
                widgets::page_card(ui, 0.0, |ui| self.form(ui, is_roomy, tariff, work, desk)),
                ui.min_rect().height(),
            )
        });
        let (_, rest) = widgets::above(ui, left, height.min(most));
        self.result(&mut widgets::part(ui, "result", rest), wants_adding, tariff, work, desk);
        if let Some(kind) = self.picker.show(ui, right, work, self.draft.kind) {
            self.pick(ui, kind, desk);
        }
    }

    /// Returns whether the user pressed Enter in a last field.
    fn form(
        &mut self,
        ui: &mut Ui,
        is_roomy: bool,
        tariff: &mut TariffForm,
        work: &mut Work,
        desk: &mut Desk,
    ) -> bool {
        if is_roomy {
            ui.label(egui::RichText::new("What does it cost to run?").font(widgets::bold(ui, 22.0)));
        }
        price(ui, tariff, work);
        self.name(ui, desk);
        let hours_entered = self.figures(ui);
        let mut open = self.details_open || self.draft.has_details();
        if widgets::switch(ui, &mut open, "Quantity, days, standby and start time").changed() {
            self.details_open = open;
            let Draft { quantity, days, standby, start, .. } = &mut self.draft;
            [quantity, days, standby, start].into_iter().for_each(String::clear);
        }
        (open && self.details(ui)) || hours_entered
    }

    fn name(&mut self, ui: &mut Ui, desk: &mut Desk) {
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
        let ask = checked::ask(NAME, &mut self.draft.name, Draft::read_name)
            .hint("Search the list, or name your own");
        let [name] = form::row(ui, [ask]);
        if name.changed {
            self.picker.search(&self.draft.name);
            self.draft.kind = Typical::recognise(&self.draft.name);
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

    fn figures(&mut self, ui: &mut Ui) -> bool {
        let doubt = self.draft.appliance().ok().and_then(|appliance| appliance.hours_doubt());
        let Draft { power, hours, kind, estimated, .. } = &mut self.draft;
        let unit = |is_estimate, [own, estimate]: [&'static str; 2]| if is_estimate { estimate } else { own };
        let power = checked::ask(POWER, power, |text| Draft::read_power(text, *kind)).hint("1.5 or 1500 W");
        let hours = checked::ask(HOURS, hours, |text| Ok(Hours::typed(text)?.doubting(|_| doubt.clone())))
            .hint("3 or 45 min");
        let [power, hours] = form::row(
            ui,
            [
                power.suffix(unit(estimated.power(), ["kW", "kW, estimate"])).patient(),
                hours.suffix(unit(estimated.hours(), ["h", "h, estimate"])).patient(),
            ],
        );
        *estimated = Estimated::of(estimated.power() && !power.changed, estimated.hours() && !hours.changed);
        if estimated.hours() && doubt.is_none() {
            widgets::note(ui, "These hours are an average over the whole year.");
        }
        if power.entered {
            widgets::focus(ui.ctx(), hours.id);
        }
        hours.entered
    }

    fn details(&mut self, ui: &mut Ui) -> bool {
        let Draft { quantity, days, standby, start, kind, .. } = &mut self.draft;
        let touches = form::row(
            ui,
            [
                checked::ask("Quantity", quantity, |text| or(text, Quantity::ONE)).hint("1"),
                checked::ask("Days a year", days, |text| or(text, Days::EVERY)).hint("365"),
                checked::ask("Standby", standby, |text| or(text, Standby::NONE))
                    .named("Standby in watts")
                    .hint("0")
                    .suffix("W"),
                checked::ask("Usual start", start, optional::<TimeOfDay>).hint("any time"),
            ],
        );
        if let Some(usual) = kind.and_then(|kind| kind.standby).filter(|_| standby.is_empty())
            && widgets::button(ui, &format!("Use a typical standby of {usual} W"), Offer::Yes)
        {
            *standby = usual.to_string();
        }
        touches.iter().any(|touch| touch.entered)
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
        let appliance = if has_price { self.draft.appliance() } else { Err("Enter the price of a kWh") };
        let line = appliance.as_ref().ok().map(|appliance| work.figures().bill.line_for(appliance, None));
        let caption =
            appliance.as_ref().map_or_else(|&lack| lack.to_owned(), |it| format!("{}, for a year", it.name));

        let height = (widgets::height_left(ui) - foot(ui)).max(0.0);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), height));
        meter::show(ui, rect, &caption, line, work.currency());
        if let Ok(appliance) = &appliance {
            meter::footnote(ui, rect, &working(appliance));
        }

        let offer = appliance.as_ref().map_or_else(|&lack| Offer::No(lack), |_| Offer::Yes);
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
            let count = counted(work.audit().appliances().len(), "appliance", "appliances");
            let total = work.currency().a_year(work.figures().bill.total().cost);
            desk.announce(
                Tone::Good,
                format_args!("Added {name}. My home has {count}, and comes to {total}."),
            );
        }
    }
}

/// The height under the meter, for the button.
fn foot(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y + ui.spacing().item_spacing.y + 1.0
}

/// How the energy comes about, so that the user can check it.
fn working(appliance: &Appliance) -> String {
    let Appliance { power, hours, days, quantity, standby, .. } = appliance;
    let several = if *quantity == Quantity::ONE { String::new() } else { format!("{quantity} × ") };
    let idle = if *standby == Standby::NONE { "" } else { ", and standby" };
    format!("{several}{} × {hours} h × {days} days{idle}", power.with_unit())
}

fn price(ui: &mut Ui, form: &mut TariffForm, work: &mut Work) {
    let (currency, tariff) = (work.currency().clone(), &work.audit().tariff);
    let aside = match tariff.price {
        _ if tariff.rates != Rates::default() => "Your tariff's other prices count too.".to_owned(),
        price if price == Price::TYPICAL => "A typical price. Yours is on your bill.".to_owned(),
        _ => format!("Your tariff: {}.", text::tariff(tariff, &currency)),
    };
    let ask = tariff_form::ask_price(PRICE, &mut form.price, &currency);
    let [touch] = form::row_with(ui, [ask], ui.available_width() * 0.58, |ui| {
        ui.add(egui::Label::new(egui::RichText::new(aside).small().weak()).truncate());
    });
    if touch.changed {
        form.apply(Which::Own, touch.id, work);
    }
    if touch.entered {
        widgets::focus(ui.ctx(), id_of(NAME));
    }
}
