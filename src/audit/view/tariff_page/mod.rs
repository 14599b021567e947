//! The page on which tariffs are entered, each beside what a year on it comes to.

mod breakdown;
mod price_chart;

use egui::{Id, Rect, Ui, vec2};
use price_chart::PriceChart;

use super::tariff_form::{TariffForm, Touched, Which};
use super::work::Work;
use super::{Go, checked, meter};
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::tariff::PriceList;
use crate::audit::view::fit;
use crate::audit::{Audit, Currency, Line, Value};
use crate::engine::text::excerpt;
use crate::ui::widgets::{self, form, grown};
use crate::ui::{Desk, Offer, theme};
use crate::words::{Language, phrase, words};

/// A lower form keeps its buttons at its end, and not in view beneath it.
const ROOM_FOR_A_FOOT: f32 = 400.0;

pub(super) struct TariffPage {
    pub(super) own: TariffForm,
    /// The form of `which`, while that is not the home's own.
    other: TariffForm,
    currency: String,
    pub(super) which: Which,
    chart: PriceChart,
}

impl TariffPage {
    pub(super) fn of(audit: &Audit, which: Which) -> Self {
        let which = Which::at(which.place().min(audit.tariffs().count() - 1));
        let [own, other] = [Which::Own, which].map(|which| TariffForm::of(which.of(audit)));
        Self { own, other, currency: audit.currency.to_string(), which, chart: PriceChart::default() }
    }

    pub(super) fn reword(&mut self, was: Language) {
        self.own.reword(was);
        self.other.reword(was);
    }

    pub(super) fn is_valid(&self) -> bool {
        self.own.is_valid() && self.other.is_valid() && Currency::typed(&self.currency).is_ok()
    }

    fn form(&mut self) -> &mut TariffForm {
        if self.which == Which::Own { &mut self.own } else { &mut self.other }
    }

    pub(super) fn awaits_price_list(&mut self) -> bool {
        self.form().awaits_price_list()
    }

    pub(super) fn take_price_list(&mut self, list: PriceList, work: &mut Work) {
        let which = self.which;
        self.form().take_price_list(list);
        self.form().apply(which, Id::NULL, work);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, room: Rect, work: &mut Work, desk: &mut Desk) -> Option<Go> {
        let width = (room.width() * 0.4).max(grown(ui, 420.0)).min(room.width() * 0.62);
        let (left, right) = widgets::beside(ui, room, width);
        let (top, left) = widgets::above(ui, left, ui.spacing().interact_size.y);
        let chosen =
            widgets::part(ui, "which tariff", top).horizontal(|ui| self.chooser(ui, work.audit())).inner;
        let name = format!("tariff {}", self.which.place());
        let asked = if left.height() < grown(ui, ROOM_FOR_A_FOOT) {
            widgets::column(ui, &name, left, |ui| {
                let asked = self.forms(ui, work);
                widgets::next_card(ui);
                self.buttons(ui).or(asked)
            })
        } else {
            let labels = [phrase!("tariff-save"), phrase!("tariff-adopt"), phrase!("tariff-discard")];
            let (body, foot) =
                fit::above_buttons(ui, left, if self.which == Which::Own { &labels[..1] } else { &labels });
            let asked = widgets::column(ui, &name, body, |ui| self.forms(ui, work));
            self.buttons(&mut widgets::part(ui, "foot", foot)).or(asked)
        };
        work.compare(desk);
        let followed = widgets::column(ui, "tariff result", right, |ui| self.result(ui, work));
        chosen.or(asked).or(followed)
    }

    fn chooser(&self, ui: &mut Ui, audit: &Audit) -> Option<Go> {
        let mut go = None;
        let label = |place| match audit.tariff_name(place) {
            name if place == 0 && audit.tariff.name.is_some() => {
                words!("tariff-mine-named", name = excerpt(&name, 60))
            }
            name => excerpt(&name, 60),
        };
        let width = (ui.available_width()
            - fit::buttons_width(ui, &[phrase!("tariff-add"), phrase!("tariff-import")]))
        .max(60.0);
        let list = ui.allocate_ui(vec2(width, ui.available_height()), |ui| {
            let list = widgets::drop_down("tariffs")
                .truncate()
                .width(width)
                .selected_text(label(self.which.place()));
            list.show_ui(ui, |ui| {
                for place in 0..audit.tariffs().count() {
                    if ui.selectable_label(place == self.which.place(), label(place)).clicked() {
                        go = Some(Go::Tariff(Which::at(place)));
                        ui.close();
                    }
                }
            })
        });
        ui.ctx()
            .accesskit_node_builder(list.inner.response.id, |node| node.set_label(phrase!("tariff-chooser")));
        let add = widgets::button(ui, phrase!("tariff-add"), Offer::Yes).then_some(Go::NewTariff);
        let import = widgets::button(ui, phrase!("tariff-import"), Offer::Yes).then_some(Go::TariffFile);
        go.or(add).or(import)
    }

    fn forms(&mut self, ui: &mut Ui, work: &mut Work) -> Option<Go> {
        let which = self.which;
        let currency = work.currency().clone();
        let unnamed = Audit::unnamed_tariff(which.place());
        let mut touched = Touched::default();
        widgets::page_card(ui, 0.0, |ui| self.form().show_prices(ui, &unnamed, &currency, &mut touched));
        widgets::next_card(ui);
        widgets::page_card(ui, 0.0, |ui| {
            self.form().show_charges(ui, &currency, &mut touched);
            if which == Which::Own {
                ask_currency(ui, &mut self.currency, work);
            }
        });
        widgets::next_card(ui);
        widgets::page_card(ui, 0.0, |ui| self.form().show_extras(ui, &currency, &mut touched));
        if let Some(field) = touched.changed {
            self.form().apply(which, field, work);
        }
        touched.wants_price_file.then_some(Go::TariffFile)
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Go> {
        ui.horizontal_wrapped(|ui| self.row_of_buttons(ui)).inner
    }

    fn row_of_buttons(&self, ui: &mut Ui) -> Option<Go> {
        let is_right = Offer::when(self.is_valid(), phrase!("tariff-mend-first"));
        let save =
            widgets::button(ui, phrase!("tariff-save"), is_right).then_some(Go::SaveTariff(self.which));
        let Which::Other(place) = self.which else { return save };
        let adopt = widgets::button(ui, phrase!("tariff-adopt"), is_right).then_some(Go::Adopt(place));
        let remove =
            widgets::button(ui, phrase!("tariff-discard"), Offer::Yes).then_some(Go::RemoveTariff(place));
        save.or(adopt).or(remove)
    }

    fn result(&mut self, ui: &mut Ui, work: &Work) -> Option<Go> {
        let audit = work.audit();
        let is_valid = self.is_valid();
        let ranked = work.comparison().and_then(|comparison| comparison.at(self.which.place()));
        let go = if audit.appliances().is_empty() && audit.readings.is_empty() {
            widgets::page_card(ui, 0.0, nothing_to_price)
        } else {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, 112.0)));
            let caption = match self.which {
                _ if !is_valid => words!("tariff-mend"),
                Which::Own => words!("tariff-year-own"),
                Which::Other(place) => {
                    words!("tariff-year-other", name = excerpt(&audit.tariff_name(place), 40))
                }
            };
            let year = ranked
                .filter(|_| is_valid)
                .map(|ranked| Line { energy: ranked.energy, cost: ranked.total() });
            meter::show(ui, rect, &caption, year, work.currency());
            widgets::next_card(ui);
            widgets::page_card(ui, 0.0, |ui| {
                breakdown::show(ui, work, self.which, is_valid);
                next_step(ui, audit)
            })
        };
        let monthly = ranked.map(|ranked| ranked.energy.kwh_per_month()).unwrap_or_default();
        self.chart.show(ui, self.which.of(audit), monthly, work.currency());
        go
    }
}

pub(super) fn nothing_to_price(ui: &mut Ui) -> Option<Go> {
    widgets::heading(ui, phrase!("tariff-nothing-title"));
    ui.label(phrase!("tariff-nothing"));
    ui.horizontal_wrapped(|ui| {
        let file = widgets::offered(ui, widgets::primary(ui, phrase!("tariff-nothing-file")), Offer::Yes);
        let appliance = widgets::button(ui, phrase!("tariff-nothing-appliance"), Offer::Yes);
        file.clicked().then_some(Go::MeterFile).or(appliance.then_some(Go::Add))
    })
    .inner
}

fn next_step(ui: &mut Ui, audit: &Audit) -> Option<Go> {
    let (label, go) = match audit.other_tariff {
        Some(_) => (phrase!("tariff-see-ranking"), Go::Compare),
        None => (phrase!("tariff-add-offer"), Go::NewTariff),
    };
    ui.add_space(theme::size::GAP);
    widgets::offered(ui, widgets::primary(ui, label), Offer::Yes).clicked().then_some(go)
}

fn ask_currency(ui: &mut Ui, text: &mut String, work: &mut Work) {
    const KEY: &str = "currency";
    // A typed price may have changed it.
    let is_typing = ui.memory(|memory| memory.has_focus(form::id_of(KEY)));
    if !is_typing && Currency::typed(text).is_ok() {
        *text = work.currency().to_string();
    }
    let ask = checked::ask(KEY, phrase!("tariff-currency"), text, Currency::typed);
    let [touch] = form::row_with(ui, [ask], ui.available_width() / 2.0 - 4.0, |_| {});
    if touch.changed {
        work.typing(touch.id, Deed::Currency, |_| text.parse().ok().map(Edit::Currency));
    }
}
