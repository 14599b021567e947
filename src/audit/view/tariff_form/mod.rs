//! A tariff while it is being typed in.

mod bands;
mod extras;
mod prices;
mod row;
mod tiers;
mod times;

use egui::{Id, Ui};
use extras::ExtrasForm;
use prices::PricesForm;

use super::checked;
use super::work::Work;
use crate::audit::Shown;
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::field::entered;
use crate::audit::field::{optional, or};
use crate::audit::tariff::{Per, PriceList, Terms, TermsError};
use crate::audit::view::fit;
use crate::audit::view::retyping;
use crate::audit::{
    Audit, Carbon, Currency, Entry, Money, Name, Price, Remark, Standing, Tariff, Tax, Value,
};
use crate::ui::widgets::form::{self, Ask};
use crate::ui::widgets::{self, Check};
use crate::words::{Language, phrase, words};

/// The key of the field for the name.
pub(super) const NAME: &str = "tariff name";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Which {
    Own,
    /// By its place in [`Audit::tariffs`].
    Other(usize),
}

impl Which {
    pub(super) fn at(place: usize) -> Self {
        if place == 0 { Self::Own } else { Self::Other(place) }
    }

    pub(super) fn place(self) -> usize {
        match self {
            Self::Own => 0,
            Self::Other(place) => place,
        }
    }

    pub(super) fn of(self, audit: &Audit) -> &Tariff {
        audit.tariffs().nth(self.place()).unwrap_or(&audit.tariff)
    }
}

/// What the user did to a form in this frame.
#[derive(Default)]
pub(super) struct Touched {
    /// The field that was typed in, or `Id::NULL` for any other change.
    pub(super) changed: Option<Id>,
    pub(super) wants_price_file: bool,
}

impl Touched {
    fn typed(&mut self, touches: &[form::Touch]) {
        self.changed = self.changed.or(form::changed(touches));
    }

    /// Passes on whether a button or a choice has changed the form.
    fn clicked(&mut self, has_changed: bool) -> bool {
        self.changed = self.changed.or(has_changed.then_some(Id::NULL));
        has_changed
    }
}

pub(super) struct TariffForm {
    name: String,
    pub(super) price: String,
    prices: PricesForm,
    standing: ChargeField,
    tax: String,
    carbon: String,
    extras: ExtrasForm,
    /// Why rows that are each right do not make a tariff together.
    clash: Option<TermsError>,
}

pub(super) fn ask_price<'a>(
    key: &str,
    label: &'a str,
    text: &'a mut String,
    currency: &'a Currency,
) -> Ask<'a> {
    let read = |text: &str| Ok(Price::typed(text)?.doubting(|price| price.doubt(currency)));
    checked::in_money(checked::ask(key, label, text, read), currency)
}

impl TariffForm {
    pub(super) fn of(tariff: &Tariff) -> Self {
        let terms = tariff.terms();
        Self {
            name: tariff.name.as_ref().map(Name::to_string).unwrap_or_default(),
            price: tariff.price.shown(),
            prices: PricesForm::of(&terms),
            standing: ChargeField::of(tariff.standing),
            tax: if tariff.tax == Tax::NONE { String::new() } else { tariff.tax.shown() },
            carbon: tariff.carbon.map(|carbon| carbon.shown()).unwrap_or_default(),
            extras: ExtrasForm::of(&terms),
            clash: None,
        }
    }

    /// After the language has changed from the one that it `was`.
    pub(super) fn reword(&mut self, was: Language) {
        for text in [&mut self.price, &mut self.standing.text, &mut self.tax, &mut self.carbon] {
            retyping::figures(text, was);
        }
        self.prices.reword(was);
        self.extras.reword(was);
    }

    fn terms(&self) -> Result<Terms, Remark> {
        self.prices.read(self.extras.read()?)
    }

    pub(super) fn is_valid(&self) -> bool {
        self.clash.is_none()
            && optional::<Name>(&self.name).is_ok()
            && Price::typed(&self.price).is_ok()
            && self.standing.read().is_ok()
            && or(&self.tax, Tax::NONE).is_ok()
            && optional::<Carbon>(&self.carbon).is_ok()
            && self.terms().is_ok()
    }

    /// Puts what is right in the form into the audit, after a change to `field`.
    pub(super) fn apply(&mut self, which: Which, field: Id, work: &mut Work) {
        if field == Id::NULL {
            work.end_typing();
        }
        work.typing(field, Deed::Tariff, |audit| {
            let old = which.of(audit);
            let plain = Tariff {
                name: optional(&self.name).map_or_else(|_| old.name.clone(), |name| name.value),
                price: entered(&self.price).unwrap_or(old.price),
                standing: self.standing.read().unwrap_or(old.standing),
                tax: or(&self.tax, Tax::NONE).map_or(old.tax, |tax| tax.value),
                carbon: optional(&self.carbon).map_or(old.carbon, |carbon| carbon.value),
                ..old.clone()
            };
            let whole = self.terms().ok().map(|terms| plain.clone().with_terms(terms)).transpose();
            self.clash = whole.as_ref().err().cloned();
            let tariff = whole.ok().flatten().unwrap_or(plain);
            // A price such as `24.5p` sets the currency too, in the same step.
            let named =
                Currency::named_in(&self.price).filter(|_| which == Which::Own && tariff.price != old.price);
            Some(match named.filter(|named| *named != audit.currency) {
                Some(currency) => Edit::Everything(Box::new(Audit { currency, tariff, ..audit.clone() })),
                None => Edit::tariff(audit, which.place(), tariff),
            })
        });
    }

    pub(super) fn awaits_price_list(&self) -> bool {
        self.prices.is_listed()
    }

    pub(super) fn take_price_list(&mut self, list: PriceList) {
        self.prices.list = Some(list);
    }

    /// The name and the prices. `unnamed` is what it is called while it has no name.
    pub(super) fn show_prices(
        &mut self,
        ui: &mut Ui,
        unnamed: &str,
        currency: &Currency,
        touched: &mut Touched,
    ) {
        let name = checked::ask(NAME, phrase!("tariff-name"), &mut self.name, optional::<Name>).hint(unnamed);
        touched.typed(&form::row(ui, [name]));
        let setting =
            bands::Setting { currency, lists: &self.extras.list_names(), usual: self.price.clone() };
        self.prices.show(ui, &mut self.price, &setting, touched);
        if let Some(clash) = &self.clash {
            widgets::remark(ui, &Check::Wrong(Remark::new(clash.to_string()).into()));
        }
    }

    /// The standing charge, the tax and the CO2.
    pub(super) fn show_charges(&mut self, ui: &mut Ui, currency: &Currency, touched: &mut Touched) {
        self.standing.show(ui, "standing", phrase!("bill-standing"), currency, touched);
        let tax = checked::ask("tax", phrase!("bill-tax"), &mut self.tax, |text| or(text, Tax::NONE));
        let carbon = checked::ask("carbon", phrase!("tariff-carbon"), &mut self.carbon, optional::<Carbon>);
        touched.typed(&form::row(
            ui,
            [
                tax.named(phrase!("tariff-tax-name")).hint("0").suffix("%"),
                carbon.hint(phrase!("tariff-carbon-unknown")).suffix("g"),
            ],
        ));
    }

    pub(super) fn show_extras(&mut self, ui: &mut Ui, currency: &Currency, touched: &mut Touched) {
        self.extras.show(ui, currency, |list| self.prices.uses_list(list), touched);
        if let Some(removed) = self.extras.take_removed_list() {
            self.prices.forget_list(removed);
        }
    }
}

/// So much a day, a month or a year.
struct ChargeField {
    text: String,
    per: Per,
}

impl ChargeField {
    fn of(charge: Standing) -> Self {
        let text = if charge.money() == Money::ZERO { String::new() } else { charge.money().shown() };
        Self { text, per: charge.per() }
    }

    fn typed(text: &str, per: Per) -> Result<Entry<Standing>, Remark> {
        Standing::typed(if text.trim().is_empty() { "0" } else { text }, per)
    }

    fn read(&self) -> Result<Standing, Remark> {
        Self::typed(&self.text, self.per).map(|entry| entry.value)
    }

    fn show(&mut self, ui: &mut Ui, key: &str, label: &str, currency: &Currency, touched: &mut Touched) {
        let before = self.read().map_or(self.per, Standing::per);
        self.per = before;
        let read = move |text: &str| Ok(Self::typed(text, before)?.doubting(|charge| charge.doubt(currency)));
        let ask = checked::in_money(checked::ask(key, label, &mut self.text, read), currency).hint("0");
        let periods = [
            (Per::Day, phrase!("tariff-a-day")),
            (Per::Month, phrase!("tariff-a-month")),
            (Per::Year, phrase!("tariff-a-year")),
        ];
        let room = ui.available_width() * 0.6;
        let touches = form::row_with(ui, [ask], fit::choice_width(ui, &periods, room), |ui| {
            fit::choice(ui, key, &words!("tariff-period-of", charge = label), &mut self.per, &periods, room);
        });
        touched.typed(&touches);
        // The click overrules a period that was typed.
        if touched.clicked(self.per != before)
            && let Ok(entry) = Self::typed(&self.text, before)
        {
            *self = Self::of(Standing::new(entry.value.money(), self.per));
        }
    }
}
