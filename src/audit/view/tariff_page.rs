//! The page on which the tariff is entered, and a second one compared with it.

use egui::{Align2, Id, Rect, Ui, vec2};

use super::checked;
use super::tariff_form::{TariffForm, Which};
use super::work::Work;
use super::{meter, price_chart};
use crate::audit::editor::Edit;
use crate::audit::text::{self, CALENDAR, number};
use crate::audit::{Audit, Bill, Cost, Currency, Value};
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, form, grown};
use crate::ui::{Desk, Offer};

pub(super) struct TariffPage {
    pub(super) own: TariffForm,
    other: TariffForm,
    currency: String,
    pub(super) which: Which,
}

impl TariffPage {
    pub(super) fn of(audit: &Audit, which: Which) -> Self {
        let [own, other] = [Which::Own, Which::Other].map(|which| TariffForm::of(which.of(audit)));
        Self { own, other, currency: audit.currency.to_string(), which }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.own.is_valid() && self.other.is_valid() && Currency::typed(&self.currency).is_ok()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, room: Rect, work: &mut Work, desk: &mut Desk) {
        let width = (room.width() * 0.38).max(grown(ui, 410.0)).min(room.width() * 0.6);
        let (left, right) = widgets::beside(ui, room, width);
        widgets::column(ui, "tariff", left, |ui| self.forms(ui, work, desk));
        widgets::column(ui, "tariff result", right, |ui| self.result(ui, work));
    }

    fn forms(&mut self, ui: &mut Ui, work: &mut Work, desk: &mut Desk) {
        widgets::segmented(
            ui,
            &mut self.which,
            &[(Which::Own, "My tariff"), (Which::Other, "A second tariff")],
        );
        widgets::next_card(ui);
        if self.which == Which::Other && work.audit().other_tariff.is_none() {
            return widgets::page_card(ui, widgets::height_left(ui), |ui| self.invitation(ui, work, desk));
        }
        let (which, currency) = (self.which, work.currency().clone());
        let form = if which == Which::Own { &mut self.own } else { &mut self.other };
        let prices = widgets::page_card(ui, 0.0, |ui| {
            widgets::heading(ui, "Prices");
            form.show_prices(ui, &currency)
        });
        widgets::next_card(ui);
        let removed = widgets::page_card(ui, 0.0, |ui| {
            widgets::heading(ui, "Charges");
            if let Some(field) = form.show_charges(ui, &currency).or(prices) {
                form.apply(which, field, work);
            }
            if which == Which::Own {
                ask_currency(ui, &mut self.currency, work);
            }
            which == Which::Other && widgets::button(ui, "Remove the second tariff", Offer::Yes)
        });
        widgets::next_card(ui);
        widgets::page_card(ui, widgets::height_left(ui), rules);
        if removed {
            work.edit(Edit::Tariffs(vec![work.audit().tariff.clone()]), "removing the second tariff", desk);
            self.other = TariffForm::of(&work.audit().tariff);
        }
    }

    fn invitation(&mut self, ui: &mut Ui, work: &mut Work, desk: &mut Desk) {
        widgets::heading(ui, "Would another tariff be cheaper?");
        ui.label("Enter an offer, and see what the same appliances would cost on it. It starts as a copy of yours.");
        if widgets::offered(ui, widgets::primary(ui, "Compare a second tariff"), Offer::Yes).clicked() {
            let tariff = work.audit().tariff.clone();
            self.other = TariffForm::of(&tariff);
            work.edit(Edit::Tariffs(vec![tariff; 2]), "adding a second tariff", desk);
        }
    }

    fn result(&self, ui: &mut Ui, work: &Work) {
        let (figures, audit) = (work.figures(), work.audit());
        let (bill, caption) = match (self.which, &figures.other_bill) {
            (Which::Other, Some(other)) => (other, "A year on the second tariff"),
            _ => (&figures.bill, "A year on my tariff"),
        };
        let is_valid = self.is_valid();
        let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, 112.0)));
        let caption = if is_valid { caption } else { "Mend the field with a message under it" };
        meter::show(ui, rect, caption, is_valid.then(|| bill.total()), work.currency());
        widgets::next_card(ui);
        widgets::page_card(ui, 0.0, |ui| breakdown(ui, work, is_valid));
        widgets::next_card(ui);
        let height = widgets::height_left(ui).max(grown(ui, 124.0));
        let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), height));
        price_chart::show(
            &mut widgets::plate(ui, "prices", rect),
            self.which.of(audit),
            bill,
            work.currency(),
        );
    }
}

fn rules(ui: &mut Ui) {
    const RULES: [&str; 4] = [
        "Tax falls on energy and standing charge alike. An appliance's cost leaves out both.",
        "Tiers count the whole home's month, and appliances share that cost by their kWh.",
        "Use with no start time is spread evenly over the day. Weekdays are five sevenths of it.",
        CALENDAR,
    ];
    widgets::heading(ui, "How the bill is worked out");
    for rule in RULES {
        ui.weak(rule);
    }
}

fn ask_currency(ui: &mut Ui, text: &mut String, work: &mut Work) {
    let [touch] = form::row_with(
        ui,
        [checked::ask("Currency symbol", text, Currency::typed)],
        ui.available_width() / 2.0 - 4.0,
        |_| {},
    );
    if touch.changed {
        work.typing(touch.id, "changing the currency", |_| text.parse().ok().map(Edit::Currency));
    }
}

/// The parts of a year's bill, on each tariff.
fn breakdown(ui: &mut Ui, work: &Work, is_valid: bool) {
    let (figures, currency) = (work.figures(), work.currency());
    let bills: Vec<&Bill> = [&figures.bill].into_iter().chain(&figures.other_bill).collect();
    let cells = |figure: &dyn Fn(&Bill) -> Option<String>| -> Vec<String> {
        bills.iter().map(|bill| figure(bill).filter(|_| is_valid).unwrap_or_else(|| "–".to_owned())).collect()
    };
    let sums = |part: fn(&Bill) -> Cost| cells(&|bill| Some(currency.sum(part(bill).per_year())));
    let co2 = |bill: &Bill| bill.co2_kg(bill.total().energy).map(|kg| format!("{} kg", number(kg, 0)));

    ui.spacing_mut().item_spacing.y = 0.0;
    if bills.len() > 1 {
        breakdown_row(ui, "A year", &["Mine".to_owned(), "Second".to_owned()], true);
    }
    breakdown_row(ui, "Energy", &sums(Bill::energy_cost), false);
    breakdown_row(ui, "Standing charge", &sums(Bill::standing_charge), false);
    breakdown_row(ui, "Tax", &sums(Bill::tax), false);
    breakdown_row(ui, "Total", &sums(|bill| bill.total().cost), true);
    if bills.iter().any(|bill| co2(bill).is_some()) {
        breakdown_row(ui, "CO2", &cells(&co2), false);
    }
    if let Some(other) = figures.other_bill.as_ref().filter(|_| is_valid) {
        let (saving, palette) = (figures.bill.total().cost - other.total().cost, theme::palette(ui.ctx()));
        ui.add_space(grown(ui, 6.0));
        let colour = if saving > Cost::ZERO { palette.good } else { palette.text };
        widgets::finding(ui, format_args!("The second tariff {}.", text::saving(saving, currency)), colour);
    }
}

fn breakdown_row(ui: &mut Ui, name: &str, cells: &[String], is_strong: bool) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, 23.0)));
    let (painter, palette) = (ui.painter(), theme::palette(ui.ctx()));
    let font =
        if is_strong { widgets::bold(ui, size::BODY_TEXT) } else { widgets::regular(ui, size::BODY_TEXT) };
    if name == "Total" {
        painter.hline(rect.x_range(), rect.top(), (1.0, palette.border));
    }
    let width = rect.width() * 0.28;
    let mut right = rect.right();
    for cell in cells.iter().rev() {
        let place = Rect::from_x_y_ranges(right - width + 4.0..=right, rect.y_range());
        widgets::write_figure(painter, place, Align2::RIGHT_CENTER, cell, font.clone(), palette.text);
        right -= width;
    }
    widgets::write_figure(painter, rect.with_max_x(right), Align2::LEFT_CENTER, name, font, palette.text);
    widgets::describe(ui, Id::unique(("audit breakdown", name)), rect, || {
        format!("{name}: {}", cells.join(", "))
    });
}
